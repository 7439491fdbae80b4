//! Mistakes in valuing and comparing the candidates.

use std::cmp::Ordering;

use super::WrongRules;
use crate::judge::{Mistake, WrongRule};
use crate::language::{Language, Text, say, text};
use crate::puzzles::ruins::model::{Axis, Decision::*, Flawed, Pick, Tried, Worth};
use crate::puzzles::ruins::{ladder, roles};

pub const MISTAKES: &[Mistake<Flawed>] = &[
    Mistake {
        id: "choose-by-chain-total",
        rung: ladder::CHOICE,
        roles: &[roles::CHOICE, roles::CHAIN],
        changes: &[Appraisal],
        common: &[|rules| rules.choice.foresight = usize::MAX],
        rare: Vec::new,
        does: Text {
            en: "Candidates are compared by their whole chain.",
            ko: "후보를 연쇄 획득까지 합한 가치로 비교합니다.",
        },
        rule: Text {
            en: "Only the relics straight after the rotation decide. Chains do not count.",
            ko: "회전 직후의 1차 획득 가치만 비교합니다. 연쇄 획득은 넣지 않습니다.",
        },
        cause: Text {
            en: "The trial of a candidate refills and chains. Count its relics once, and chain only the winner.",
            ko: "후보를 평가할 때 연쇄까지 돌리는 경우입니다. 평가할 때는 유물을 한 번만 세고, 연쇄 획득은 회전을 고른 뒤에 진행하세요.",
        },
    },
    Mistake {
        id: "choose-by-other-value",
        rung: ladder::CHOICE,
        roles: &[roles::CHOICE, roles::SEARCH],
        changes: &[Appraisal, Value],
        common: &[],
        rare: appraisals,
        does: Text {
            en: "Candidates are compared by something else than the pieces in their relics.",
            ko: "후보를 유물 조각의 개수가 아닌 값으로 비교합니다.",
        },
        rule: Text {
            en: "A candidate's value is the number of pieces in all its relics, straight after the rotation.",
            ko: "후보의 가치는 회전 직후에 생긴 모든 유물의 조각 수입니다.",
        },
        cause: Text {
            en: "The trial keeps a `max`, counts relics, or has `=` for `+=`. Add up the sizes of all relics.",
            ko: "평가할 때 `max`만 남기거나, 유물의 개수를 세거나, `+=` 자리에 `=`를 쓴 경우입니다. 모든 유물의 크기를 더하세요.",
        },
    },
    Mistake {
        id: "wrong-comparison",
        rung: ladder::CHOICE,
        roles: &[roles::CHOICE],
        changes: &[Loops, CentreOrder, AngleOrder, TiePriority],
        common: &[],
        rare: comparisons,
        does: Text {
            en: "The test that replaces the best candidate so far does not put candidates in order.",
            ko: "최선의 후보를 갱신하는 조건이 우선순위대로 비교하지 않습니다.",
        },
        rule: Text {
            en: "The greater value wins. Only on equal values does the angle count, only on equal angles the column, and only on equal columns the row.",
            ko: "가치가 큰 쪽을 고릅니다. 가치가 같을 때만 각도를, 각도도 같을 때만 열을, 열도 같을 때만 행을 비교합니다.",
        },
        cause: Text {
            en: "Conditions are joined with `and`, `or` or `elif` without testing that the earlier ones are equal. Compare one tuple: `(-value, angle, col, row)`.",
            ko: "앞의 기준이 같은지 확인하지 않고 `and`, `or`, `elif`로 조건을 이은 경우입니다. `(-가치, 각도, 열, 행)` 튜플 하나로 비교하세요.",
        },
    },
];

fn appraisals() -> WrongRules {
    let picks = [
        (
            Pick::Largest,
            text!(
                "Candidates are compared by their largest relic alone.",
                "후보를 가장 큰 유물 하나의 크기로 비교합니다."
            ),
        ),
        (
            Pick::First,
            text!(
                "Candidates are compared by their first relic alone.",
                "후보를 처음 찾은 유물 하나의 크기로 비교합니다."
            ),
        ),
        (
            Pick::Last,
            text!(
                "Candidates are compared by their last relic alone.",
                "후보를 마지막에 찾은 유물 하나의 크기로 비교합니다."
            ),
        ),
    ];
    let worths = [
        (
            Worth::One,
            text!(
                "Candidates are compared by how many relics they make.",
                "후보를 유물의 개수로 비교합니다."
            ),
        ),
        (
            Worth::Faces,
            text!(
                "Candidates are compared by the numbers on their relics' pieces.",
                "후보를 유물 조각에 적힌 수의 합으로 비교합니다."
            ),
        ),
    ];
    let mut forms = Vec::from(picks.map(|(pick, does)| {
        WrongRule::new(does, move |rules: &mut Flawed| rules.scored.pick = pick)
    }));
    forms.extend(worths.map(|(worth, does)| {
        WrongRule::new(does, move |rules: &mut Flawed| rules.scored.worth = worth)
    }));
    forms.push(WrongRule::new(
        text!(
            "Candidates are compared by their first two waves.",
            "후보를 1차 획득과 첫 연쇄 획득의 합으로 비교합니다."
        ),
        |rules: &mut Flawed| rules.choice.foresight = 2,
    ));
    forms
}

/// How a candidate compares with the best so far. `Less` is the smaller number.
struct Against {
    value: Ordering,
    angle: Ordering,
    col: Ordering,
    row: Ordering,
}

fn against(new: &Tried, best: &Tried) -> Against {
    let (one, other) = (new.what, best.what);
    Against {
        value: new.haul.value.cmp(&best.haul.value),
        angle: one.quarters.cmp(&other.quarters),
        col: one.centre.col().cmp(&other.centre.col()),
        row: one.centre.row().cmp(&other.centre.row()),
    }
}

/// A test over the four orderings, which a greater value passes if it follows `tied`.
macro_rules! test {
    (tied |$angle:pat_param, $col:pat_param, $row:pat_param| $test:expr) => {
        test!(|value, $angle, $col, $row| value.is_gt() || (value.is_eq() && $test))
    };
    (|$value:pat_param, $angle:pat_param, $col:pat_param, $row:pat_param| $test:expr) => {
        |new, best| {
            let Against { value: $value, angle: $angle, col: $col, row: $row } = against(new, best);
            $test
        }
    };
}

type Test = (fn(&Tried, &Tried) -> bool, Text);

/// Each test, with the places in [`Axis::LOOPS`] of the nestings under which it is no plain order.
const TESTS: [(Test, &[usize]); 10] = [
    (
        (
            test!(|value, angle, _, _| value.is_gt() && angle.is_lt()),
            text!(
                "its value is greater and its angle smaller too",
                "가치가 더 크고 각도까지 더 작을"
            ),
        ),
        &[0, 1],
    ),
    (
        (
            test!(|value, angle, _, _| value.is_gt() && angle.is_le()),
            text!(
                "its value is greater and its angle no larger",
                "가치가 더 크고 각도가 크지 않을"
            ),
        ),
        &[0, 1, 2, 3],
    ),
    (
        (
            test!(|value, angle, _, _| value.is_ge() && angle.is_lt()),
            text!(
                "its value is no less and its angle is smaller",
                "가치가 작지 않고 각도가 더 작을"
            ),
        ),
        &[0, 1],
    ),
    (
        (
            test!(|value, angle, _, _| value.is_ge() && angle.is_le()),
            text!(
                "its value is no less and its angle no larger",
                "가치가 작지 않고 각도가 크지 않을"
            ),
        ),
        &[0, 1],
    ),
    (
        (
            test!(|value, angle, _, _| value.is_gt() || angle.is_lt()),
            text!("its value is greater, or its angle smaller", "가치가 더 크거나 각도가 더 작을"),
        ),
        &[0, 1],
    ),
    (
        (
            test!(|_, _, _, _| false),
            text!("none before it made a relic", "앞에서 유물을 만든 후보가 없을"),
        ),
        &[0, 1, 2, 3],
    ),
    ((test!(|_, _, _, _| true), text!("it makes any relic", "유물이 생기기만 할")), &[0, 1, 2, 3]),
    (
        (
            test!(|value, angle, col, row| value.then(angle).then(col).then(row).is_lt()),
            text!("its value is smaller, though not 0", "가치가 0이 아니면서 더 작을"),
        ),
        &[3],
    ),
    (
        (
            test!(tied | angle, col, row | angle.is_lt() || col.is_lt() || row.is_lt()),
            text!(
                "its value is greater, or is equal while any one of angle, column and row is smaller",
                "가치가 더 크거나, 가치가 같고 각도, 열, 행 중 하나라도 더 작을"
            ),
        ),
        &[0, 1, 2, 3],
    ),
    (
        (
            test!(tied | angle, col, _ | angle.is_le() && col.is_lt()),
            text!(
                "its value is greater, or is equal while the column is smaller and the angle no larger",
                "가치가 더 크거나, 가치가 같고 열이 더 작으면서 각도가 크지 않을"
            ),
        ),
        &[0],
    ),
];

fn comparisons() -> WrongRules {
    let member = |(test, when): Test, loops: [Axis; 3]| {
        WrongRule::worded(
            |language: Language| {
                let when = when.get(language);
                say!(
                    language,
                    "It chooses as if a candidate replaced the best so far only when {when}.",
                    "{when} 때만 최선의 후보를 갱신하는 것처럼 동작합니다."
                )
            },
            move |rules: &mut Flawed| {
                (rules.choice.replaces, rules.choice.loops) = (Some(test), loops)
            },
        )
    };
    let nested = |(test, places): (Test, &'static [usize])| {
        places.iter().map(move |&place| member(test, Axis::LOOPS[place]))
    };
    TESTS.into_iter().flat_map(nested).collect()
}
