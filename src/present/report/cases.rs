//! The report on the user's cases alone, with all that the program printed.

use super::context::{Context, Presentable};
use super::counterexample::{Detail, draw, explanation, figures, prints};
use super::leads;
use super::submission_issues::submission_issues;
use super::terminal::{self, paragraphs, saved, verdict, workarounds};
use crate::judge::{Report, ShownCase};
use crate::language::{Language, say};
use crate::present::layout::{INDENT, indent, wrap};
use crate::present::style::{HEADING, paint};

pub fn cases<P: Presentable>(report: &Report<P>, context: &Context) -> String {
    if report.cases.is_empty() {
        return terminal::terminal(report, context);
    }
    let language = context.language;
    let (verdict, tally, name) =
        (verdict(report.verdict, language), tally(report, language), P::NAME);
    let mut parts = vec![format!("{verdict} ({name}, {tally})\n"), workarounds(report, language)];
    parts.extend(
        (1..).zip(&report.cases).map(|(number, shown)| case(number, shown, report, context)),
    );
    parts.push(leads::terminal(report, context));
    if report.cases.iter().all(|shown| shown.verdict.has_right_numbers()) {
        let advice = say!(
            language,
            "Only these cases were run. Check again without --only before you submit.",
            "이 입력만 실행한 결과입니다. 제출하기 전에 --only 없이 다시 검사하세요.",
        );
        parts.push(wrap(&advice, 0));
    }
    parts.extend([
        saved(&context.saved, report.reveal, language),
        submission_issues(&report.submission_issues, context),
    ]);
    paragraphs(parts)
}

/// What has become of the last check's counterexamples, in a few lines.
pub fn recap<P: Presentable>(report: &Report<P>, language: Language) -> String {
    let line = |shown: &ShownCase<P>| match shown.verdict.has_right_numbers() {
        true => say!(
            language,
            "The last counterexample now gets the right answer.\n",
            "지난번 반례는 이제 맞습니다.\n"
        ),
        false => {
            let (verdict, prints) =
                (verdict(shown.verdict, language), prints(shown, report, Detail::Brief, language));
            say!(
                language,
                "The last counterexample still fails: {verdict}\n{prints}",
                "지난번 반례에서 아직 실패합니다: {verdict}\n{prints}"
            )
        }
    };
    report.cases.iter().map(line).collect()
}

pub(super) fn tally<P: Presentable>(report: &Report<P>, language: Language) -> String {
    let (right, all) = (
        report.cases.iter().filter(|shown| shown.verdict.has_right_numbers()).count(),
        report.cases.len(),
    );
    say!(language, "right numbers on {right} of {all}", "입력 {all}개 중 {right}개의 답이 맞음")
}

pub(super) fn title(number: usize, language: Language) -> String {
    say!(language, "Case {number}:", "{number}번 입력:")
}

fn case<P: Presentable>(
    number: usize,
    shown: &ShownCase<P>,
    report: &Report<P>,
    context: &Context,
) -> String {
    let language = context.language;
    let title = paint(HEADING, title(number, language));
    let mut out = format!("{title} {}\n", verdict(shown.verdict, language));
    out += &explanation(shown, context);
    out += &indent(&P::show_case(shown, language));
    out += &prints(shown, report, Detail::Whole, language);
    if shown.has_a_wrong_board() {
        out.extend(figures(shown, language).into_iter().map(draw));
    }
    if shown.run.hit_limit() && shown.run.stdout.is_empty() {
        let hint = say!(
            language,
            "Prints that were still in a buffer are lost when a program is stopped. Flush them, or print to standard error.",
            "프로그램을 강제로 멈추면 버퍼에 남은 출력은 사라집니다. 출력 후 flush하거나 표준 에러로 출력하세요.",
        );
        out += &wrap(&hint, INDENT);
    }
    out
}
