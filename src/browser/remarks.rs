//! Says where this page's compiler may be what makes the difference.

use super::build::Cause;
use crate::judge::{Checkable, Report, Verdict};
use crate::language::{Text, text};
use crate::program::{Source, pattern};

const LACKS_A_FEATURE: Text = text!(
    "This page's compiler lacks something that the program uses, such as exceptions (`try` and `throw`) or a header of GCC's. That is no fault of the program. Leave it out for this check, or use the rotagrid command.",
    "예외(`try`, `throw`)나 GCC 전용 헤더처럼 이 페이지의 컴파일러에는 없는 기능을 사용합니다. 코드가 잘못된 것은 아닙니다. 그 부분을 빼고 검사하거나 rotagrid 명령을 쓰세요.",
);
const MAY_BE_STRICTER: Text = text!(
    "This page's Clang refuses the line below, but a judge's GCC often takes such code. The usual cases are an `operator<` that is not `const`, an array of variable size with `= {0}`, and a name that the standard library has too. Change that line for this check, or use the rotagrid command.",
    "이 페이지의 Clang은 아래 줄을 거부하지만, 채점기의 GCC는 이런 코드를 받아 주는 경우가 많습니다. `const`가 아닌 `operator<`, 크기가 변수인 배열의 `= {0}`, 표준 라이브러리와 겹치는 이름이 흔한 경우입니다. 그 줄을 고쳐서 검사하거나 rotagrid 명령을 쓰세요.",
);
const IS_CLANG: Text = text!(
    "This page compiles with Clang. A judge's GCC takes a few things that Clang refuses.",
    "이 페이지는 Clang으로 컴파일합니다. Clang이 거부하는 코드를 채점기의 GCC는 받아 주는 경우가 드물게 있습니다.",
);
const LENIENT_HEADERS: Text = text!(
    "This page compiles with Clang, which may let a missing `#include` pass that a judge's GCC does not.",
    "이 페이지는 Clang으로 컴파일합니다. 빠뜨린 `#include`가 여기서는 넘어가도 채점기의 GCC에서는 오류가 될 수 있습니다.",
);
const SHORT_LONG: Text = text!(
    "In this page a `long` has 32 bits, and on most judges it has 64. If the program needs more than 32, write `long long` and check again.",
    "이 페이지에서 `long`은 32비트이고, 대부분의 채점기에서는 64비트입니다. 32비트보다 큰 값이 필요하다면 `long long`으로 바꾸고 다시 검사하세요.",
);

pub fn on_a_refusal(cause: Cause) -> Text {
    match cause {
        Cause::Source => IS_CLANG,
        Cause::Page => LACKS_A_FEATURE,
        Cause::Either => MAY_BE_STRICTER,
    }
}

pub fn on_the_runs<P: Checkable>(source: &Source, report: &Report<P>) -> Option<Text> {
    let has_a_lone_long = || {
        let kinds = pattern(r"\blong\b(\s+long\b|\s+double\b)?");
        kinds.captures_iter(&source.code).any(|found| found.get(1).is_none())
    };
    match report.verdict {
        Verdict::Accepted if !report.cases.is_empty() => None,
        Verdict::Accepted => (!source.text.contains("bits/stdc++.h")).then_some(LENIENT_HEADERS),
        _ if report.is_logic_right() || !report.mistakes.is_empty() => None,
        _ => has_a_lone_long().then_some(SHORT_LONG),
    }
}
