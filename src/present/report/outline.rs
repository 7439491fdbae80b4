//! A check's report as data for a page, with the same sentences as the terminal's.

use serde::Serialize;

use super::context::{Context, Presented};
use super::counterexample::{self, Detail};
use super::excerpt::numbered_line;
use super::{compiler, mistakes, obstacles, text};
use crate::judge::{Exhibit, Report, Role, Rung, Status, Verdict, answer_line};
use crate::present::catalogue::Entry;
use crate::present::page::Replay;

#[derive(Serialize)]
pub struct Outline {
    pub title: String,
    praise: Option<String>,
    verdict: String,
    tone: &'static str,
    tally: String,
    ladder: Vec<Step>,
    pub paragraphs: Vec<String>,
    compiler_errors: Option<String>,
    mistakes: Option<Section<Entry>>,
    failures: Vec<Failure>,
    obstacles: Option<Section<Remark>>,
}

impl Outline {
    /// The lines of the source that it quotes, in its own order.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "for the site's editor"))]
    pub fn lines(&self) -> impl Iterator<Item = usize> {
        let remarks = self.failures.iter().flat_map(|failure| &failure.remarks);
        let remarks = remarks.chain(self.obstacles.iter().flat_map(|section| &section.items));
        remarks.flat_map(|remark| &remark.lines).map(|&(number, _)| number)
    }
}

#[derive(Serialize)]
struct Step {
    name: &'static str,
    status: &'static str,
    word: String,
}

#[derive(Serialize)]
struct Section<T> {
    title: String,
    items: Vec<T>,
}

/// A paragraph, and the lines of the source that it is about.
#[derive(Serialize)]
struct Remark {
    text: String,
    lines: Vec<(usize, String)>,
}

#[derive(Serialize)]
struct Failure {
    title: String,
    remarks: Vec<Remark>,
    input: String,
    expected: String,
    output: String,
    /// The title of its other prints, and those.
    errors: Option<(String, String)>,
    replay: Replay,
}

pub fn outline<P: Presented>(report: &Report<P>, context: &Context) -> Outline {
    let (language, was_run) = (context.language, report.runs > 0);
    let ladder = report.ladder.iter().filter(|_| was_run && report.cases.is_empty());
    let step = |&(rung, status): &(&Rung, Status)| Step {
        name: rung.name(language),
        status: status.id(),
        word: text::status(status, language),
    };
    let paragraphs = [
        text::what_was_run(report, context),
        text::workarounds(report, language),
        text::own(report, language),
    ];
    let errors = context.compiler_output.as_deref().filter(|_| !was_run);
    let entries = mistakes::mistakes(report, language);
    let items = obstacles::items(&report.obstacles, language).into_iter();
    Outline {
        title: P::title(language),
        praise: text::praise(report, language).map(|sentences| sentences.join(" ")),
        verdict: text::verdict(report.verdict, language),
        tone: match report.verdict {
            Verdict::Accepted => "accepted",
            Verdict::Undecided => "undecided",
            _ => "rejected",
        },
        tally: if was_run { text::tally(report, language) } else { String::new() },
        ladder: ladder.map(step).collect(),
        paragraphs: paragraphs.into_iter().flatten().collect(),
        compiler_errors: errors.map(|output| compiler::first_errors(output, language)),
        mistakes: section(mistakes::title(report, entries.len(), language), entries),
        failures: (1..)
            .zip(&report.counterexamples)
            .map(|(number, shown)| failure(number, shown, report, context))
            .collect(),
        obstacles: section(
            obstacles::title(language),
            items.map(|(text, lines)| remark(text, lines, context)).collect(),
        ),
    }
}

fn section<T>(title: String, items: Vec<T>) -> Option<Section<T>> {
    (!items.is_empty()).then(|| Section { title: title.trim_end_matches(':').into(), items })
}

fn remark(text: String, lines: impl IntoIterator<Item = usize>, context: &Context) -> Remark {
    Remark {
        text,
        lines: lines.into_iter().filter_map(|line| numbered_line(context, line)).collect(),
    }
}

fn failure<P: Presented>(
    number: usize,
    shown: &Exhibit<P>,
    report: &Report<P>,
    context: &Context,
) -> Failure {
    let language = context.language;
    let (title, verdict) =
        (counterexample::title(shown, language), text::verdict(shown.verdict, language));
    let title = match (title.trim_end_matches(':'), report.counterexamples.len()) {
        (title, 1) if shown.verdict == report.verdict => title.into(),
        (title, 1) => format!("{title}: {verdict}"),
        (title, _) => format!("{title} {number}: {verdict}"),
    };
    let (sentences, line) = counterexample::sentences(shown, context);
    let figures =
        counterexample::figures(shown, language).into_iter().map(|it| (it.sentence, it.line));
    let remarks =
        [(sentences, line)].into_iter().chain(figures).filter(|(text, _)| !text.is_empty());
    let (output, errors) = counterexample::streams(shown, Detail::Page, language);
    let rules = report.model.as_ref().filter(|_| shown.role == Role::Mistakes);
    Failure {
        title,
        remarks: remarks.map(|(text, line)| remark(text, line, context)).collect(),
        input: shown.case.to_string(),
        expected: answer_line(&shown.expected),
        output: output.join("\n"),
        errors: (!errors.is_empty()).then(|| {
            (
                counterexample::side_title(shown, report, language).trim_end_matches(':').into(),
                errors.join("\n"),
            )
        }),
        replay: P::replay(shown, rules, language),
    }
}
