//! A check's report as data for a page, with the same sentences as the terminal's.

use serde::Serialize;

use super::context::{Context, Presentable};
use super::counterexample::{self, Detail};
use super::excerpt::numbered_lines;
use super::{cases, compiler, leads, mistakes, submission_issues, text};
use crate::judge::{Purpose, Report, Reveal, Rung, ShownCase, Status, Verdict, answer_line};
use crate::language::say;
use crate::present::catalogue::Entry;
use crate::present::page::Replay;
use crate::program::Location;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
    leads: Option<Section<Remark>>,
    submission_issues: Option<Section<Remark>>,
    /// Every line that an editor should mark, the most important first.
    marked_lines: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "LadderStep"))]
struct Step {
    name: &'static str,
    #[cfg_attr(test, ts(type = r#""pass" | "fail" | "untested""#))]
    status: &'static str,
    word: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Section<T> {
    title: String,
    items: Vec<T>,
}

/// A paragraph, and the lines of the source that it is about.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Remark {
    text: String,
    lines: Vec<(usize, String)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Failure {
    title: String,
    remarks: Vec<Remark>,
    input: String,
    expected: String,
    output: String,
    is_right: bool,
    /// The title of its other prints, and those.
    errors: Option<(String, String)>,
    replay: Option<Replay>,
}

pub fn outline<P: Presentable>(report: &Report<P>, context: &Context) -> Outline {
    let (language, was_run) = (context.language, report.runs > 0);
    let ladder = report.ladder.iter().filter(|_| was_run && report.cases.is_empty());
    let step = |&(rung, status): &(&Rung, Status)| {
        let is_untimed = context.is_in_a_browser && P::TIMED_RUNG == Some(rung);
        let status = if is_untimed && status == Status::Pass { Status::Untested } else { status };
        Step {
            name: rung.name(language),
            status: status.id(),
            word: text::status(status, language),
        }
    };
    let paragraphs = [
        text::what_was_run(report, context),
        text::workarounds(report, language),
        text::own(report, language),
    ];
    let errors = context.compiler_output.as_deref().filter(|_| !was_run);
    let entries = mistakes::mistakes(report, language);
    let items = submission_issues::items(&report.submission_issues, language).into_iter();
    let whole = Outline {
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
            .map(|(number, shown)| {
                failure(title(number, shown, report, context), shown, Detail::Page, report, context)
            })
            .collect(),
        leads: section(
            leads::title(language),
            leads::unquoted(report)
                .map(|it| remark(leads::sentence(it, language), [it.location], context))
                .collect(),
        ),
        marked_lines: locations(report, context).flat_map(Location::lines).collect(),
        submission_issues: section(
            submission_issues::title(language),
            items.map(|(text, lines)| remark(text, lines, context)).collect(),
        ),
    };
    // The command prints those cases, and saves a page only for the one that fails.
    match context.is_in_a_browser && !report.cases.is_empty() {
        true => with_every_case(whole, report, context),
        false => whole,
    }
}

/// The report on the user's cases alone, with all that the program printed.
fn with_every_case<P: Presentable>(
    mut outline: Outline,
    report: &Report<P>,
    context: &Context,
) -> Outline {
    let (language, is_alone) = (context.language, report.cases.len() == 1);
    let case = |(number, shown): (usize, &ShownCase<P>)| {
        let verdict = text::verdict(shown.verdict, language);
        let title = match is_alone {
            true => say!(language, "The run", "실행 결과"),
            false => format!("{} {verdict}", cases::title(number, language)),
        };
        failure(title, shown, Detail::Whole, report, context)
    };
    outline.failures = (1..).zip(&report.cases).map(case).collect();
    outline.tally = if is_alone { String::new() } else { cases::tally(report, language) };
    outline.paragraphs = Vec::from_iter(text::workarounds(report, language));
    if report.verdict == Verdict::Accepted {
        outline.verdict = say!(language, "Right on this input", "이 입력에서는 맞았습니다");
        outline.paragraphs.push(say!(
            language,
            "No other input was run. Check your program before you submit it.",
            "다른 입력은 실행하지 않았습니다. 제출하기 전에 검사해 보세요.",
        ));
    }
    outline
}

/// Every place in the source that the report points at.
fn locations<P: Presentable>(
    report: &Report<P>,
    context: &Context,
) -> impl Iterator<Item = Location> {
    let crashes =
        report.counterexamples.iter().filter_map(|it| counterexample::sentences(it, context).1);
    let issues = report.submission_issues.iter().filter_map(|issue| issue.location);
    leads::all(report, context).into_iter().map(|lead| lead.location).chain(crashes).chain(issues)
}

fn section<T>(title: String, items: Vec<T>) -> Option<Section<T>> {
    (!items.is_empty()).then(|| Section { title: title.trim_end_matches(':').into(), items })
}

fn remark(text: String, lines: impl IntoIterator<Item = Location>, context: &Context) -> Remark {
    Remark {
        text,
        lines: lines.into_iter().flat_map(|line| numbered_lines(context, line)).collect(),
    }
}

fn title<P: Presentable>(
    number: usize,
    shown: &ShownCase<P>,
    report: &Report<P>,
    context: &Context,
) -> String {
    let language = context.language;
    let (title, verdict) =
        (counterexample::title(shown, language), text::verdict(shown.verdict, language));
    match (title.trim_end_matches(':'), report.counterexamples.len()) {
        (title, 1) if shown.verdict == report.verdict => title.into(),
        (title, 1) => format!("{title}: {verdict}"),
        (title, _) => format!("{title} {number}: {verdict}"),
    }
}

fn failure<P: Presentable>(
    title: String,
    shown: &ShownCase<P>,
    detail: Detail,
    report: &Report<P>,
    context: &Context,
) -> Failure {
    let language = context.language;
    let (sentences, line) = counterexample::sentences(shown, context);
    let figures =
        counterexample::figures(shown, language).into_iter().map(|it| (it.sentence, None));
    let remarks =
        [(sentences, line)].into_iter().chain(figures).filter(|(text, _)| !text.is_empty());
    let (output, errors) = counterexample::streams(shown, detail, language);
    let rules = report.model.as_ref().filter(|_| shown.purpose == Purpose::Mistakes);
    Failure {
        title,
        remarks: remarks.map(|(text, line)| remark(text, line, context)).collect(),
        input: shown.case.to_string(),
        expected: answer_line(&shown.expected),
        output: output.join("\n"),
        is_right: shown.verdict == Verdict::Accepted,
        errors: (!errors.is_empty()).then(|| {
            (
                counterexample::side_title(shown, report, language).trim_end_matches(':').into(),
                errors.join("\n"),
            )
        }),
        replay: (report.reveal >= Reveal::Cause).then(|| replay(shown, rules, context)),
    }
}

fn replay<P: Presentable>(
    shown: &ShownCase<P>,
    rules: Option<&P::Model>,
    context: &Context,
) -> Replay {
    let mut replay = P::replay(shown, rules, context.language);
    if replay.sides.is_none() {
        replay.notice = Some(say!(
            context.language,
            "These steps are those of the right answer, not those of your program.",
            "내 프로그램의 진행이 아니라, 정답이 나오는 과정입니다.",
        ));
    }
    replay
}
