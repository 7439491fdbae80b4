//! `rotagrid check`: builds a learner's program, has the judge test it, and reports.

mod progress;
mod save;

use std::path::Path;
use std::thread;
use std::time::Duration;

use crate::cli::Answer;
use crate::cli::args::{Check, ReportFormat};
use crate::cli::console::{self, Failure};
use crate::cli::files::{self, Input};
use crate::cli::puzzle::Puzzle;
use crate::cli::render::report::{self, Context};
use crate::cli::text::toolchain as text;
use crate::judge::{self, Report, Stage, Test, Verdict};
use crate::language::{Language, say};
use crate::runner::{self, Limits, Program, Source, Toolchain};
use progress::Progress;

pub fn run<P: Puzzle>(args: &Check, language: Language) -> Result<Answer, Failure> {
    let own = own_cases::<P>(args, language)?;
    let source =
        args.source.as_deref().map(|path| read_source(path, args.pypy, language)).transpose()?;
    let command = args.command.split_first().map(|(name, rest)| (Path::new(name), rest));
    let toolchain = match &source {
        Some((_, toolchain)) => Some(*toolchain),
        None => command.and_then(|(name, _)| Toolchain::of_command(name)),
    };
    let base = Limits { time: Duration::from_secs(P::SECONDS), megabytes: P::MEGABYTES };
    let mut limits = toolchain.map_or(base, |toolchain| toolchain.allow(base));
    limits.time = args.time_limit.unwrap_or(limits.time);

    let progress = Progress::start(language);
    let suite = thread::spawn(judge::suite::<P>);
    let built = match (&source, command) {
        (Some((source, toolchain)), _) => Program::compile(source, *toolchain, limits),
        (None, command) => {
            let (name, arguments) = command.unwrap_or((Path::new(""), &[]));
            Program::command(name, arguments, limits)
        }
    };
    let mut context = Context {
        source: source.as_ref().map(|(source, _)| source),
        toolchain,
        limits,
        has_sanitizers: built.as_ref().is_ok_and(Program::has_sanitizers),
        compiler_output: None,
        saved: Vec::new(),
        language,
    };
    let suite = suite.join().expect("no search panics");
    let report = match built.and_then(|program| test(&program, &suite, &own, args.seed, &progress))
    {
        Ok(report) => report,
        Err(runner::Error::Compile(output)) => {
            context.compiler_output = Some(output);
            Report::compile_error()
        }
        Err(error) => return Err(text::failure(&error, language)),
    };
    drop(progress);

    // The report is worth having even if its files cannot be written.
    let saved = save::counterexamples(&report, args.out.as_deref(), language);
    let unsaved = saved.map(|saved| context.saved = saved).err();
    console::print(&match args.format {
        Some(ReportFormat::Json) => report::json(&report, &context),
        Some(ReportFormat::Text) | None => report::terminal(&report, &context),
    })?;
    let answer = if report.verdict == Verdict::Accepted { Answer::Yes } else { Answer::No };
    unsaved.map_or(Ok(answer), Err)
}

fn test<P: Puzzle>(
    program: &Program,
    suite: &[Test<P>],
    own: &[P::Case],
    seed: Option<u64>,
    progress: &Progress,
) -> Result<Report<P>, runner::Error> {
    let mut failure = None;
    let mut run = |stage, inputs: &[String]| {
        if failure.is_some() {
            return Vec::new();
        }
        let on_run = progress.enter(stage, inputs.len());
        let runs = match stage {
            Stage::Sanitize => program.run_sanitized(inputs, &on_run),
            _ => program.run(inputs, &on_run),
        };
        runs.map_err(|error| failure = Some(error)).unwrap_or_default()
    };
    let report = judge::check(&mut run, suite, own, seed.unwrap_or(0));
    failure.map_or(Ok(report), Err)
}

fn read_source(
    path: &Path,
    pypy: bool,
    language: Language,
) -> Result<(Source, Toolchain), Failure> {
    let source = Source::read(path).map_err(|error| files::cannot_read(path, &error, language))?;
    match (Toolchain::of_source(path), pypy) {
        (Some(Toolchain::Python), true) => Ok((source, Toolchain::PyPy)),
        (Some(toolchain), false) => Ok((source, toolchain)),
        (Some(_), true) => Err(Failure::new(
            say!(language, "--pypy needs a .py file", "--pypy는 .py 파일에만 쓸 수 있습니다"),
            None,
        )),
        (None, _) => Err(text::unknown_language(&files::shown(path), language)),
    }
}

/// A program owes nothing on an input that the judge could not issue, so those are refused.
fn own_cases<P: Puzzle>(args: &Check, language: Language) -> Result<Vec<P::Case>, Failure> {
    let mut cases = Vec::new();
    for path in &args.input {
        let (mut input, before) = (Input::open(path, language)?, cases.len());
        while let Some(case) = input.next_case()? {
            if let Some(violation) = P::violations(&case, language).first() {
                let label = input.label(cases.len() - before + 1, language);
                let fix = say!(
                    language,
                    "--input takes only cases that the judge could issue",
                    "--input에는 문제의 조건을 지키는 입력만 쓸 수 있습니다",
                );
                return Err(Failure::new(format!("{label}: {violation}"), fix));
            }
            cases.push(case);
        }
    }
    Ok(cases)
}
