//! Says what a check really ran, and within which limits.

use super::{counted, list, seconds};
use crate::judge::{Coverage, Extent, Verdict};
use crate::language::{Language, say};
use crate::present::report::Context;
use crate::program::{Limits, Sanitizers};

pub fn coverage(coverage: &Coverage, context: &Context) -> Vec<String> {
    let (&Coverage { suite, own, random, skipped, .. }, language) = (coverage, context.language);
    let kinds = [
        (suite, say!(language, "{suite} from the suite", "기본 테스트 {suite}개")),
        (own, say!(language, "{own} of your own", "내 입력 {own}개")),
        (random, say!(language, "{random} random", "무작위 입력 {random}개")),
    ];
    let kinds = kinds.into_iter().filter(|&(count, _)| count > 0).map(|(_, words)| words);
    let (kinds, total) = (list(&Vec::from_iter(kinds), language), suite + own + random);
    let sizes =
        list(&Vec::from_iter(coverage.extents.iter().map(|each| extent(each, language))), language);
    let cases = counted(total, "case");
    let mut sentences = vec![say!(
        language,
        "Every answer was right, on {cases}: {kinds}. They had {sizes}.",
        "입력 {total}개({kinds})에서 모두 맞는 답을 구했습니다. 입력의 크기는 {sizes}입니다.",
    )];
    if skipped > 0 {
        sentences.push(say!(
            language,
            "To save time, {skipped} of the suite's large cases were not run.",
            "시간이 오래 걸려서 기본 테스트 중 큰 입력 {skipped}개는 실행하지 않았습니다.",
        ));
    }
    sentences.extend(context.sanitizers.map(|kind| sanitized(coverage, kind, context)));
    let (time, megabytes) = (seconds(coverage.worst_time), coverage.worst_memory.div_ceil(1 << 20));
    sentences.push(match megabytes {
        0 => say!(language, "The slowest run took {time} s.", "최대 실행 시간은 {time}초입니다."),
        _ => say!(
            language,
            "The slowest run took {time} s, and the most memory was {megabytes} MB.",
            "최대 실행 시간은 {time}초, 최대 메모리는 {megabytes} MB입니다.",
        ),
    });
    sentences
}

fn extent(
    &Extent { name, least, most, cases_at_most: count }: &Extent,
    language: Language,
) -> String {
    match least == most {
        true => format!("{name} = {most}"),
        false => say!(
            language,
            "{name} = {least} to {most} ({count} at {name} = {most})",
            "{name} = {least}~{most}({name} = {most}인 입력 {count}개)",
        ),
    }
}

fn sanitized(coverage: &Coverage, kind: Sanitizers, context: &Context) -> String {
    let language = context.language;
    let (count, runs) = (coverage.sanitized_runs, counted(coverage.sanitized_runs, "run"));
    let found = match kind {
        Sanitizers::Unavailable if count == 0 => {
            return say!(
                language,
                "No sanitizer works on this machine, so memory errors were not looked for.",
                "이 컴퓨터에서는 검사 도구(sanitizer)를 쓸 수 없어서 메모리 오류는 검사하지 못했습니다.",
            );
        }
        _ if count == 0 => {
            return say!(
                language,
                "No run under the sanitizers was completed, so memory errors were not looked for.",
                "검사 도구(sanitizer)를 켠 실행이 끝나지 않아서 메모리 오류는 검사하지 못했습니다.",
            );
        }
        Sanitizers::AddressAndUndefined => say!(
            language,
            "The address and undefined-behaviour sanitizers found nothing in {runs}.",
            "검사 도구(sanitizer)를 켜고 {count}회 실행했고, 메모리 오류나 정의되지 않은 동작은 나오지 않았습니다.",
        ),
        _ if context.is_in_a_browser => say!(
            language,
            "The undefined-behaviour sanitizer found nothing in {runs}. A browser has no address sanitizer, so a memory error could be missed.",
            "검사 도구(sanitizer)를 켜고 {count}회 실행했고, 정의되지 않은 동작은 나오지 않았습니다. 다만 브라우저에서는 주소 검사를 쓸 수 없어서 메모리 오류를 놓쳤을 수 있습니다.",
        ),
        Sanitizers::UndefinedOnly | Sanitizers::Unavailable => say!(
            language,
            "The undefined-behaviour sanitizer found nothing in {runs}. The address sanitizer does not work on this machine, so a memory error could be missed.",
            "검사 도구(sanitizer)를 켜고 {count}회 실행했고, 정의되지 않은 동작은 나오지 않았습니다. 다만 이 컴퓨터에서는 주소 검사를 쓸 수 없어서 메모리 오류를 놓쳤을 수 있습니다.",
        ),
    };
    match coverage.is_largest_sanitized {
        true => found,
        false => say!(
            language,
            "{found} None of those runs was of the largest size.",
            "{found} 가장 큰 입력은 이 검사에 포함되지 않았습니다.",
        ),
    }
}

pub fn limits(Limits { time, megabytes }: Limits, is_official: bool, language: Language) -> String {
    let seconds = time.as_secs_f64();
    match is_official {
        true => say!(
            language,
            "The limits are {seconds} s and {megabytes} MB.",
            "제한은 {seconds}초, {megabytes} MB입니다.",
        ),
        false => say!(
            language,
            "The limits are {seconds} s and {megabytes} MB (the real judge's are unknown).",
            "제한은 {seconds}초, {megabytes} MB로 두었습니다(실제 채점기의 제한은 알려져 있지 않습니다).",
        ),
    }
}

/// What became of each of the user's cases.
pub fn own_cases(outcomes: &[Option<Verdict>], language: Language) -> String {
    let count = |is_wanted: fn(Option<Verdict>) -> bool| {
        outcomes.iter().filter(|&&each| is_wanted(each)).count()
    };
    let (right, unrun) =
        (count(|each| each.is_some_and(Verdict::has_right_numbers)), count(|each| each.is_none()));
    let failed = outcomes.len() - right - unrun;
    let mut parts = vec![say!(language, "{right} right", "정답 {right}개")];
    if let Some(first) =
        outcomes.iter().position(|each| each.is_some_and(|verdict| !verdict.has_right_numbers()))
    {
        let first = first + 1;
        parts.push(say!(
            language,
            "{failed} failed (the first is number {first})",
            "실패 {failed}개(처음 실패한 것은 {first}번째)"
        ));
    }
    if unrun > 0 {
        parts.push(say!(
            language,
            "{unrun} not run, because a run before them hit a limit",
            "앞선 실행이 제한에 걸려 실행하지 못한 것 {unrun}개",
        ));
    }
    let parts = list(&parts, language);
    say!(language, "Your own cases: {parts}.", "내 입력의 결과: {parts}.")
}
