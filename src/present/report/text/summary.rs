//! What a report says of the check as a whole.

use super::{browser, counted, coverage};
use crate::judge::{Checkable, Report, Reveal, Verdict};
use crate::language::{Language, say};
use crate::present::report::Context;

pub fn tally<P: Checkable>(report: &Report<P>, language: Language) -> String {
    let (name, count, runs) = (P::NAME, report.runs, counted(report.runs, "run"));
    say!(language, "{name}, {runs}", "{name}, {count}회 실행")
}

/// For right logic that the judge would reject: the praise, and the words before the verdict.
pub fn praise<P: Checkable>(report: &Report<P>, language: Language) -> Option<[String; 2]> {
    (!matches!(report.verdict, Verdict::Accepted | Verdict::Undecided) && report.is_logic_right())
        .then(|| {
            [
                say!(language, "Your logic is right.", "풀이 논리는 맞았습니다."),
                say!(
                    language,
                    "But as the file stands, the judge would reject it:",
                    "하지만 이대로 제출하면 다음 이유로 통과하지 못합니다."
                ),
            ]
        })
}

/// What the claim of right logic rests on.
pub fn what_was_run<P: Checkable>(report: &Report<P>, context: &Context) -> Option<String> {
    report.is_logic_right().then(|| {
        let mut sentences = coverage::coverage(&report.coverage, context);
        sentences.push(match context.is_in_a_browser {
            true => browser::limits(context.language),
            false => coverage::limits(context.limits, P::LIMITS_ARE_OFFICIAL, context.language),
        });
        sentences.join(" ")
    })
}

/// Says so, if the logic was tested in another way than the judge runs the file.
pub fn workarounds<P: Checkable>(report: &Report<P>, language: Language) -> Option<String> {
    let is_worked_around = report.submission_issues.iter().any(|each| each.kind.is_worked_around());
    let has_a_rest = report.runs > 0 && report.reveal > Reveal::Verdict;
    (has_a_rest && is_worked_around && !report.is_logic_right()).then(|| say!(
        language,
        "That verdict is for the file as it stands. The rest is about its logic, which was tested by working around what is listed under \"Before you submit\".",
        "위의 판정은 파일을 그대로 제출했을 때의 결과입니다. 나머지는 「제출하기 전에 고칠 것」을 우회해서 풀이 논리만 검사한 결과입니다.",
    ))
}

pub fn own<P: Checkable>(report: &Report<P>, language: Language) -> Option<String> {
    (report.runs > 0 && !report.own.is_empty() && !report.is_logic_right())
        .then(|| coverage::own_cases(&report.own, language))
}
