//! `check --fix`: has the search build and judge its edits on this machine.

use std::time::{Duration, Instant};

use super::Request;
use super::failure::failure;
use super::progress::Progress;
use super::save::{Store, save_fixed};
use super::session::Session;
use super::target::{Contents, Target};
use crate::cli::args::CheckFormat;
use crate::cli::console::{self, Answer, Failure};
use crate::fix::{self, Dialect, Outcome, Workshop};
use crate::judge::{Report, Reveal, Verdict};
use crate::language::{Language, say};
use crate::present::layout::wrap;
use crate::present::{json_line, report};
use crate::program::{Batch, Content, Program, Run, Source, decode_file};
use crate::puzzles::Puzzle;
use crate::runner::{self, Builder, Executable};

const DEFAULT_TIME: Duration = Duration::from_secs(30);

/// The usual report comes first, so that it can be read during the search.
pub fn run<P: Puzzle>(
    target: Target,
    request: &Request<P>,
    store: &mut Store,
) -> Result<Answer, Failure> {
    let Request { args, language, .. } = *request;
    let (contents, format) = (target.read(args, language)?, args.format.unwrap_or_default());
    let Contents::Source(source, toolchain, bytes) = contents else {
        return Err(unsupported(language));
    };
    let dialect = Dialect::of_file(&source.name).ok_or_else(|| unsupported(language))?;
    if format == CheckFormat::Csv {
        let what =
            say!(language, "CSV has no room for a fix", "CSV에는 수정 내용을 담을 수 없습니다");
        let fix = say!(language, "use --format text or json", "--format text 또는 json을 쓰세요");
        return Err(Failure::new(what, fix));
    }
    if args.reveal.unwrap_or_default() < Reveal::All {
        let what = say!(
            language,
            "a fix shows more than --reveal allows",
            "수정 내용은 --reveal로 정한 범위를 넘습니다",
        );
        let fix =
            say!(language, "leave out --reveal or --fix", "--reveal과 --fix 중 하나를 빼세요");
        return Err(Failure::new(what, fix));
    }
    let progress = Progress::new(language);
    let builder = &progress
        .compile(|| Builder::new(toolchain, request.limits(Some(toolchain))))
        .map_err(|error| failure(&error, Some(toolchain), language))?;
    let mut session = Session::of_a_source(
        &source,
        builder,
        Content::OneProgram,
        target.name(),
        request,
        progress,
    )?;
    let report = session.test()?;
    let mut context = session.close();
    let mut saving = super::save(&report, &mut context, target, request, store);
    if format == CheckFormat::Text {
        console::print(&report::terminal(&report, &context))?;
    }

    let (mut fields, mut words) = (report::json(&report, &context), Vec::new());
    if fix::can_search(&report) {
        let time = args.fix_time.unwrap_or(DEFAULT_TIME);
        let (progress, deadline) = (&Progress::of_a_search(time, language), Instant::now() + time);
        let machine = &mut Machine { request, builder, progress, deadline };
        let outcome = pollster::block_on(fix::search(machine, &source, dialect, &report))?;
        words.push(fix::outline(&outcome, &source.text, language).terminal());
        if let Outcome::Found(found) = outcome {
            let edited = fix::saved_like(&bytes, &found.text);
            fields["fix"] =
                fix::json(&found, &source.name, &decode_file(&bytes), &decode_file(&edited));
            match context.saved.first().map(|it| save_fixed(it, &source.name, &edited, language)) {
                Some(Ok(path)) => {
                    words.push(report::saved_copy(&path, language));
                    fields["saved"]
                        .as_array_mut()
                        .into_iter()
                        .for_each(|it| it.push(path.to_string_lossy().into()));
                }
                Some(Err(failure)) => saving = Err(failure),
                None => {}
            }
        }
    } else if report.verdict != Verdict::Accepted {
        words.push(wrap(
            &say!(
                language,
                "--fix made no search, since no run showed a wrong answer to test an edit on.",
                "수정을 시험해 볼 오답 사례가 없어서 --fix로 찾지 않았습니다.",
            ),
            0,
        ));
    }
    console::print(&match format {
        CheckFormat::Json => json_line(&fields),
        _ => words.iter().map(|part| format!("\n{part}")).collect(),
    })?;
    saving.map(|()| super::answer(&report))
}

fn unsupported(language: Language) -> Failure {
    let what = say!(
        language,
        "--fix needs a source file in Python, Java, C or C++",
        "--fix는 Python, Java, C, C++ 소스 파일에만 쓸 수 있습니다",
    );
    Failure::new(what, None)
}

#[derive(Clone)]
struct Machine<'a, P: Puzzle> {
    request: &'a Request<'a, P>,
    builder: &'a Builder,
    progress: &'a Progress,
    deadline: Instant,
}

struct Variants<'a, P: Puzzle> {
    executable: Executable,
    machine: Machine<'a, P>,
}

impl<P: Puzzle> Machine<'_, P> {
    fn failure(&self, error: &runner::Error) -> Failure {
        failure(error, Some(self.builder.toolchain), self.request.language)
    }
}

impl<'a, P: Puzzle> Workshop<P> for Machine<'a, P> {
    type Error = Failure;
    type Variants = Variants<'a, P>;

    async fn build(&mut self, source: &Source) -> Result<Result<Self::Variants, String>, Failure> {
        let may_reside = !self.request.args.fresh;
        let build =
            || Executable::compile(source, self.builder.clone(), may_reside, Content::Variants);
        match self.progress.compile(build) {
            Ok(executable) => Ok(Ok(Variants { executable, machine: self.clone() })),
            Err(runner::Error::Compile(errors, _)) => Ok(Err(errors)),
            Err(error) => Err(self.failure(&error)),
        }
    }

    async fn check(&mut self, source: &Source, content: Content) -> Result<Report<P>, Failure> {
        let progress = self.progress.clone();
        let session =
            Session::of_a_source(source, self.builder, content, None, self.request, progress)?;
        session.with_the_next_seed().test()
    }

    async fn has_time(&mut self) -> bool {
        Instant::now() < self.deadline
    }
}

impl<P: Puzzle> Program for Variants<'_, P> {
    type Error = Failure;

    async fn run(&mut self, batch: Batch<'_>) -> Result<Vec<Run>, Failure> {
        let runs = self.machine.progress.run(&mut self.executable, batch);
        runs.map_err(|error| self.machine.failure(&error))
    }
}
