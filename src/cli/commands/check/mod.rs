//! `rotagrid check`: builds a learner's program, has the judge test it, and reports.

mod class;
mod failure;
mod fix;
mod neighbours;
mod other_puzzle;
mod progress;
mod save;
mod session;
mod target;
mod watch;

use std::path::PathBuf;

use crate::cli::args::{Check, CheckFormat};
use crate::cli::console::{self, Answer, Failure};
use crate::cli::files::Input;
use crate::fix::{Dialect, can_search};
use crate::judge::{Report, Reveal, Verdict};
use crate::language::{Language, say};
use crate::present::json_line;
use crate::present::report::class::{Row, csv};
use crate::present::report::{self, Context};
use crate::program::Limits;
use crate::puzzles::Puzzle;
use crate::runner::Toolchain;
use progress::Progress;
pub use save::Store;
use session::Session;
use target::Target;

/// What the user asked for, whichever program it is asked of.
struct Request<'a, P: Puzzle> {
    args: &'a Check,
    /// The cases of `--input` or `--only`.
    own: Vec<P::Case>,
    language: Language,
}

impl<P: Puzzle> Request<'_, P> {
    fn limits(&self, toolchain: Option<&Toolchain>) -> Limits {
        let limits = toolchain.map_or(P::LIMITS, |toolchain| toolchain.allowance.on(P::LIMITS));
        Limits { time: self.args.time_limit.unwrap_or(limits.time), ..limits }
    }
}

pub fn run<P: Puzzle>(
    args: &Check,
    store: &mut Store,
    language: Language,
) -> Result<Answer, Failure> {
    let own = own_cases::<P>(&[&args.input[..], &args.only].concat(), language)?;
    let request = &Request::<P> { args, own, language };
    let target = match &args.sources[..] {
        [] => Target::Command(&args.command),
        [file] if !file.is_dir() && !class::is_archive(file) => Target::File(file),
        _ if !args.watch && !args.fix => return class::run(request, store),
        _ => {
            let flag = if args.fix { "--fix" } else { "--watch" };
            let what =
                say!(language, "{flag} takes one file", "{flag}는 파일 하나에만 쓸 수 있습니다");
            return Err(Failure::new(what, None));
        }
    };
    if let (true, Target::File(file)) = (args.watch, target) {
        return watch::run(file, request, store);
    }
    if args.fix {
        return fix::run(target, request, store);
    }
    let mut session = Session::open(target, request, Progress::new(language))?;
    let report = session.test()?;
    publish(report, session.close(), target, request, store)
}

/// Saves the counterexamples and prints the report, which is worth having even if saving fails.
fn publish<P: Puzzle>(
    report: Report<P>,
    mut context: Context,
    target: Target,
    request: &Request<P>,
    store: &mut Store,
) -> Result<Answer, Failure> {
    let Request { args, language, .. } = *request;
    let (unsaved, answer) =
        (save(&report, &mut context, target, request, store).err(), answer(&report));
    let dialect = context.source.as_ref().and_then(|source| Dialect::of_file(&source.name));
    context.offers_a_fix =
        dialect.is_some() && can_search(&report) && !args.watch && report.reveal == Reveal::All;
    console::print(&match args.format.unwrap_or_default() {
        CheckFormat::Json => json_line(&report::json(&report, &context)),
        CheckFormat::Csv => csv(&[Row::new(Ok(report), context)], language),
        CheckFormat::Text if args.only.is_empty() => report::terminal(&report, &context),
        CheckFormat::Text => report::cases(&report, &context),
    })?;
    unsaved.map_or(Ok(answer), Err)
}

fn save<P: Puzzle>(
    report: &Report<P>,
    context: &mut Context,
    target: Target,
    Request { args, .. }: &Request<P>,
    store: &mut Store,
) -> Result<(), Failure> {
    // The cases of `--only` are in files already.
    if args.only.is_empty() || args.out.is_some() {
        context.saved = store.save(report, context, None)?;
        context.rerun = target.rerun_command::<P>(args, &context.saved);
    }
    Ok(())
}

fn answer<P: Puzzle>(report: &Report<P>) -> Answer {
    if report.verdict == Verdict::Accepted { Answer::Yes } else { Answer::No }
}

/// A program owes nothing on an input that the judge could not issue, so those are refused.
fn own_cases<P: Puzzle>(paths: &[PathBuf], language: Language) -> Result<Vec<P::Case>, Failure> {
    let mut cases = Vec::new();
    for path in paths {
        let (mut input, before) = (Input::open(path, language)?, cases.len());
        while let Some(case) = input.next_case()? {
            if let Some(violation) = P::violations(&case, language).first() {
                let label = input.label(cases.len() - before + 1, language);
                let fix = say!(
                    language,
                    "--input and --only take only cases that the judge could issue",
                    "--input과 --only에는 문제의 조건을 지키는 입력만 쓸 수 있습니다",
                );
                return Err(Failure::new(format!("{label}: {violation}"), fix));
            }
            cases.push(case);
        }
    }
    Ok(cases)
}
