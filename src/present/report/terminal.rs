//! A check's report on about one screen.

use std::path::Path;

use super::context::{Context, Presentable, Saved};
use super::counterexample::{counterexample, explanation};
use super::submission_issues::submission_issues;
use super::{compiler, leads, mistakes, text};
use crate::judge::{Purpose, Report, Reveal, Rung, ShownCase, Status, Verdict};
use crate::language::{Language, printable, say};
use crate::present::layout::{pad, wrap};
use crate::present::style::{BAD, FAINT, GOOD, HEADING, paint};

const RUNGS_IN_A_ROW: usize = 4;
const RUNG_COLUMNS: usize = 19;

pub fn terminal<P: Presentable>(report: &Report<P>, context: &Context) -> String {
    let language = context.language;
    if report.runs == 0 {
        return unbuilt(report, context);
    }
    let mut parts = vec![headline(report, language) + &ladder(report, language)];
    parts.extend(text::what_was_run(report, context).map(|text| wrap(&text, 0)));
    parts.push(workarounds(report, language));
    for (rank, shown) in report.counterexamples.iter().enumerate() {
        let cause = match shown.purpose {
            Purpose::Mistakes => named(report, language),
            _ => String::new(),
        };
        parts.push(
            subheading(report, rank, shown, language) + &cause + &explanation(shown, context),
        );
        parts.push(counterexample(shown, report, rank < context.saved.len(), context));
    }
    parts.push(leads::terminal(report, context));
    parts.extend(text::own(report, language).map(|text| wrap(&text, 0)));
    parts.extend([
        saved(&context.saved, report.reveal, language),
        submission_issues(&report.submission_issues, context),
        next_hint(report, language),
    ]);
    parts.extend(context.offers_a_fix.then(|| {
        say!(
            language,
            "Still stuck? Add --fix to search for a small edit that makes it pass.\n",
            "그래도 막히면 --fix를 붙여 보세요. 통과하게 만드는 작은 수정을 찾아봅니다.\n",
        )
    }));
    parts.push(rerun(context));
    paragraphs(parts)
}

fn next_hint<P: Presentable>(report: &Report<P>, language: Language) -> String {
    let next = report.reveal.next().filter(|_| !report.is_logic_right());
    next.map(Reveal::id).map_or_else(String::new, |level| {
        say!(
            language,
            "For the next hint, check again with --reveal {level}.\n",
            "다음 힌트를 보려면 --reveal {level} 옵션으로 다시 검사하세요.\n",
        )
    })
}

pub(super) fn paragraphs(mut parts: Vec<String>) -> String {
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

pub(super) fn verdict(verdict: Verdict, language: Language) -> String {
    paint(if verdict == Verdict::Accepted { GOOD } else { BAD }, text::verdict(verdict, language))
}

fn unbuilt<P: Presentable>(report: &Report<P>, context: &Context) -> String {
    let (language, output) = (context.language, context.compiler_output.as_deref());
    let own = (!report.own.is_empty()).then(|| {
        say!(language, "Your own cases were not run.\n", "내 입력은 실행하지 못했습니다.\n")
    });
    paragraphs(vec![
        verdict(report.verdict, language) + "\n",
        compiler::first_errors(output.unwrap_or_default(), language),
        own.unwrap_or_default(),
        submission_issues(&report.submission_issues, context),
    ])
}

fn headline<P: Presentable>(report: &Report<P>, language: Language) -> String {
    let line =
        format!("{} ({})\n", verdict(report.verdict, language), text::tally(report, language));
    match text::praise(report, language) {
        Some([praise, but]) => format!("{} {but}\n{line}", paint(GOOD, praise)),
        None => line,
    }
}

fn named<P: Presentable>(report: &Report<P>, language: Language) -> String {
    let entries = mistakes::mistakes(report, language);
    let title = paint(HEADING, mistakes::title(report, entries.len(), language));
    let gap = if entries.len() == 1 { " " } else { "\n" };
    title + gap + &String::from_iter(entries.iter().map(|entry| entry.terminal(language)))
}

fn ladder<P: Presentable>(report: &Report<P>, language: Language) -> String {
    let rung = |&(rung, status): &(&Rung, Status)| {
        let style = match status {
            Status::Pass => GOOD,
            Status::Fail => BAD,
            Status::Untested => FAINT,
        };
        let status = paint(style, text::status(status, language));
        pad(&format!("{} {status}", rung.name(language)), RUNG_COLUMNS)
    };
    let row =
        |rungs: &[_]| format!("  {}\n", rungs.iter().map(rung).collect::<String>().trim_end());
    report.ladder.chunks(RUNGS_IN_A_ROW).map(row).collect()
}

pub(super) fn workarounds<P: Presentable>(report: &Report<P>, language: Language) -> String {
    text::workarounds(report, language).map_or_else(String::new, |text| wrap(&text, 0))
}

/// Names a failure whose kind is not the headline's.
fn subheading<P: Presentable>(
    report: &Report<P>,
    rank: usize,
    shown: &ShownCase<P>,
    language: Language,
) -> String {
    let kind = verdict(shown.verdict, language);
    match (rank, shown.purpose) {
        (1.., _) => say!(language, "On another input: {kind}\n", "다른 입력의 결과: {kind}\n"),
        (0, Purpose::Logic) if shown.verdict != report.verdict => {
            say!(language, "Its logic: {kind}\n", "풀이 논리: {kind}\n")
        }
        _ => String::new(),
    }
}

pub(super) fn saved(saved: &[Saved], reveal: Reveal, language: Language) -> String {
    let page = match reveal >= Reveal::Cause {
        true => say!(language, "a replay", "풀이 과정"),
        false => say!(language, "this report", "검사 결과"),
    };
    let files = |(rank, saved): (usize, &Saved)| {
        let title = match (rank, &saved.log) {
            (0, None) => say!(
                language,
                "Saved: the input, its answer, and {page} for your browser",
                "저장한 파일: 입력, 정답, 브라우저로 보는 {page}",
            ),
            (0, Some(_)) => say!(
                language,
                "Saved: the input, its answer, {page} for your browser, and the prints",
                "저장한 파일: 입력, 정답, 브라우저로 보는 {page}, 내 프로그램의 출력",
            ),
            _ => say!(language, "And for the next counterexample:", "그다음 반례의 파일:"),
        };
        let paths = [&saved.input, &saved.answer, &saved.page].into_iter().chain(&saved.log);
        let paths = paths.map(|path| format!("  {}\n", printable(&path.to_string_lossy())));
        paint(HEADING, title) + "\n" + &paths.collect::<String>()
    };
    saved.iter().enumerate().map(files).collect()
}

pub fn saved_copy(path: &Path, language: Language) -> String {
    let title = say!(
        language,
        "Saved: a copy with this change. Your own file is as it was.",
        "저장한 파일: 이렇게 고친 사본. 원래 파일은 그대로입니다.",
    );
    format!("{}\n  {}\n", paint(HEADING, title), printable(&path.to_string_lossy()))
}

fn rerun(context: &Context) -> String {
    let title = say!(
        context.language,
        "To run it on what was saved, and see all that it prints:",
        "저장한 입력만 다시 실행하고 출력을 모두 보려면:",
    );
    context.rerun.as_ref().map_or_else(String::new, |command| {
        format!("{}\n  {}\n", paint(HEADING, title), printable(command))
    })
}
