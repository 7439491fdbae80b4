//! One check, which the page drives a step at a time.

use std::pin::Pin;
use std::rc::Rc;
use std::task::{self, Poll, Waker};
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::build::{Cause, Refused, SourceLanguage};
use super::machine::Machine;
use super::page::{self, Page, Step};
use super::{Bilingual, remarks};
use crate::fix::can_search;
use crate::input;
use crate::judge::{self, Report, Reveal, Status, Verdict};
use crate::language::Language;
use crate::present::report::{Context, outline};
use crate::program::{Content, ExtensionKind, Limits, Sanitizers, Source, Subject};
use crate::puzzles::{Job, Puzzle};

/// A judge's second may not be enough for a phone to get going.
const LEAST_TIME: Duration = Duration::from_secs(5);
/// The command's own, so that the two make the same runs.
pub const SEED: u64 = 0;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Submission {
    pub source_language: SourceLanguage,
    pub name: String,
    pub text: String,
}

pub struct Check {
    page: Rc<Page>,
    /// Its result is the last step.
    work: Pin<Box<dyn Future<Output = Value>>>,
}

impl Job for Submission {
    type Output = Check;

    fn run<P: Puzzle>(self) -> Check {
        Check::reporting::<P>(self, Cases::All { seed: SEED })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rerun {
    submission: Submission,
    input: String,
}

impl Job for Rerun {
    type Output = Check;

    fn run<P: Puzzle>(self) -> Check {
        let cases = input::Cases::stream(self.input.as_bytes()).flatten().collect();
        Check::reporting::<P>(self.submission, Cases::Only(cases))
    }
}

/// What a program is run on.
pub enum Cases<C> {
    All { seed: u64 },
    Only(Vec<C>),
}

impl Check {
    pub fn new<F: Future<Output = Value> + 'static>(start: impl FnOnce(Rc<Page>) -> F) -> Self {
        let page = Rc::<Page>::default();
        Self { work: Box::pin(start(Rc::clone(&page))), page }
    }

    fn reporting<P: Puzzle>(submission: Submission, cases: Cases<P::Case>) -> Self {
        Self::new(async |page| json!(Step::Report(&report::<P>(submission, cases, &page).await)))
    }

    /// Returns the next order for the page, or the result.
    pub fn advance(&mut self, reply: Option<Value>) -> Value {
        self.page.reply.set(reply);
        match self.work.as_mut().poll(&mut task::Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => result,
            Poll::Pending => self.page.order.take().expect("a check waits only for the page"),
        }
    }
}

pub fn limits<P: Puzzle>(source_language: SourceLanguage) -> Limits {
    let limits = source_language.allowance().on(P::LIMITS);
    Limits { time: limits.time.max(LEAST_TIME), ..limits }
}

/// The report, and the sanitizers that took part in it.
pub async fn judge<P: Puzzle>(
    source: &Source,
    source_language: SourceLanguage,
    cases: Cases<P::Case>,
    page: &Page,
) -> Result<(Report<P>, Option<Sanitizers>), Refused> {
    let limits = limits::<P>(source_language);
    let mut program = source_language.build(source, Content::OneProgram, page).await?;
    let extensions = std::mem::take(&mut program.extensions);
    let subject = Subject { source: Some(source), extensions, ..Subject::unknown(limits) };
    let mut machine = Machine::new(page, program, limits);
    let Ok(mut report) = match cases {
        Cases::All { seed } => judge::check::<P, _>(&mut machine, &subject, &[], seed).await,
        Cases::Only(cases) => judge::rerun(&mut machine, &subject, &cases).await,
    };
    let loses_input = ExtensionKind::MixedStreams { is_input: true };
    if report.verdict == Verdict::Accepted
        && subject.extensions.iter().any(|it| it.kind == loses_input)
    {
        report.verdict = Verdict::Undecided;
    }
    Ok((report, machine.sanitizers()))
}

async fn report<P: Puzzle>(
    Submission { source_language, name, text }: Submission,
    cases: Cases<P::Case>,
    page: &Page,
) -> page::Report {
    let (source, limits) = (source_language.source(name, &text), limits::<P>(source_language));
    let mut context =
        Context { is_in_a_browser: true, ..Context::new(None, limits, Language::English) };

    let (mut report, remark) = match judge::<P>(&source, source_language, cases, page).await {
        Ok((report, sanitizers)) => {
            context.sanitizers = sanitizers;
            let remark = remarks::on_the_runs(&source, &report);
            (report, remark)
        }
        Err(Refused { errors, extensions, cause }) => {
            context.compiler_output = Some(errors);
            let verdict =
                if cause == Cause::Source { Verdict::CompileError } else { Verdict::Undecided };
            let submission_issues = extensions.into_iter().map(Into::into).collect();
            (
                Report { submission_issues, ..Report::new(verdict) },
                Some(remarks::on_a_refusal(cause)),
            )
        }
    };

    let remark = remark.filter(|_| source_language != SourceLanguage::Python);
    context.source = Some(source);
    let offers_a_fix = can_search(&report);
    let passes_nothing = report.first_failing_rung().is_some()
        && report.mistakes.is_empty()
        && report.ladder.iter().all(|&(_, status)| status != Status::Pass);
    // What is withheld is gone, so the levels are made from the top down.
    let outlines = Reveal::LEVELS.into_iter().rev().map(|level| {
        report.withhold_beyond(level, context.source.as_ref());
        Bilingual::new(|language| {
            context.language = language;
            let mut outline = outline(&report, &context);
            outline.paragraphs.extend(remark.map(|remark| remark.get(language).into()));
            outline
        })
    });
    let mut outlines = Vec::from_iter(outlines);
    outlines.reverse();
    page::Report { outlines, verdict: report.verdict.id(), offers_a_fix, passes_nothing }
}
