//! Mistakes in breaking ties, and the one order that they add up to.

use super::WrongRules;
use crate::judge::{Mistake, WrongRule};
use crate::language::{Language, Text, say, text};
use crate::present::report::Synopsis;
use crate::puzzles::ruins::model::{Axis, Decision::*, Flawed, Key, Ties};
use crate::puzzles::ruins::{ladder, roles};

const TIES: Text = Text {
    en: "Ties go to the smaller clockwise angle, then the smaller column, then the smaller row.",
    ko: "동점이면 시계 방향 각도, 중심의 열, 중심의 행 순으로 작은 쪽을 고릅니다.",
};

const CAUSE: Text = Text {
    en: "A sort key has a wrong order or sign, or the loops do not suit the comparison. The best has the least `(-value, angle, col, row)`. With no such key, nest the loops as angle, column, row, and replace the best on `>` if they count up, or on `>=` if they count down.",
    ko: "정렬 기준의 순서나 부호가 틀렸거나, 반복문이 비교 조건과 맞지 않는 경우입니다. `(-가치, 각도, 열, 행)`이 가장 작은 후보를 골라야 합니다. 정렬 기준을 쓰지 않는다면 반복문을 바깥부터 각도, 열, 행 순으로 두고, 작은 값부터 돌면 `>`일 때, 큰 값부터 돌면 `>=`일 때 갱신하세요.",
};

const ROW_FIRST: [Key; 2] = [Key::ROW, Key::COLUMN];
const LAST: [[Key; 2]; 2] =
    [[Key::ROW.reversed(), Key::COLUMN.reversed()], [Key::COLUMN.reversed(), Key::ROW.reversed()]];
const SMALLEST: [usize; 3] = [1, 2, 3];
const LARGEST: [usize; 3] = [3, 2, 1];

pub const MISTAKES: &[Mistake<Flawed>] = &[
    Mistake {
        id: "tie-row-before-column",
        rung: ladder::TIE_BREAK,
        roles: &[roles::CHOICE],
        changes: &[CentreOrder],
        common: &[|rules| rules.choice.ties.centre = ROW_FIRST],
        rare: Vec::new,
        does: Text {
            en: "Ties compare the row before the column.",
            ko: "동점일 때 열보다 행을 먼저 비교합니다.",
        },
        rule: TIES,
        cause: Text {
            en: "The row comes before the column, in the loops or in a sort key. Nest the loops as angle, column, row, or take the least `(-value, angle, col, row)`.",
            ko: "반복문이나 정렬 기준에서 행이 열보다 먼저인 경우입니다. 바깥부터 각도, 열, 행 순으로 돌거나 `(-가치, 각도, 열, 행)`이 가장 작은 후보를 고르세요.",
        },
    },
    Mistake {
        id: "tie-last-centre",
        rung: ladder::TIE_BREAK,
        roles: &[roles::CHOICE],
        changes: &[CentreOrder],
        common: &[
            |rules| rules.choice.ties.centre = LAST[0],
            |rules| rules.choice.ties.centre = LAST[1],
        ],
        rare: Vec::new,
        does: Text {
            en: "Among equal values and angles, the larger column and row win.",
            ko: "가치와 각도가 같으면 열과 행이 큰 쪽을 고릅니다.",
        },
        rule: TIES,
        cause: Text {
            en: "A sort key has a wrong sign, or the comparison does not suit the loops' direction. The best has the least `(-value, angle, col, row)`. With no such key, nest the loops as angle, column, row, and replace the best on `>` if they count up, or on `>=` if they count down.",
            ko: "정렬 기준의 부호가 틀렸거나, 비교 조건이 반복 방향과 맞지 않는 경우입니다. `(-가치, 각도, 열, 행)`이 가장 작은 후보를 골라야 합니다. 정렬 기준을 쓰지 않는다면 반복문을 바깥부터 각도, 열, 행 순으로 두고, 작은 값부터 돌면 `>`일 때, 큰 값부터 돌면 `>=`일 때 갱신하세요.",
        },
    },
    Mistake {
        id: "tie-largest-angle",
        rung: ladder::TIE_BREAK,
        roles: &[roles::CHOICE],
        changes: &[AngleOrder],
        common: &[|rules| rules.choice.ties.angles = LARGEST],
        rare: Vec::new,
        does: Text {
            en: "Ties prefer the larger angle, or the block turns counter-clockwise. Both give the same outputs.",
            ko: "동점일 때 큰 각도를 고르거나, 반시계 방향으로 회전합니다. 두 실수는 출력이 같습니다.",
        },
        rule: TIES,
        cause: Text {
            en: "Check the rotation: clockwise is `new[j][2 - i] = old[i][j]`. Then the comparison: an angle loop that counts up needs `>`, and one that counts down `>=`.",
            ko: "회전 방향을 확인하세요. 시계 방향은 `new[j][2 - i] = old[i][j]`입니다. 각도를 작은 값부터 돌면 `>`일 때, 큰 값부터 돌면 `>=`일 때 갱신해야 합니다.",
        },
    },
    Mistake {
        id: "tie-angle-after-centre",
        rung: ladder::TIE_BREAK,
        roles: &[roles::CHOICE],
        changes: &[TiePriority],
        common: &[|rules| rules.choice.ties.angle_place = 2],
        rare: Vec::new,
        does: Text {
            en: "Ties compare the centre before the angle.",
            ko: "동점일 때 각도보다 중심 위치를 먼저 비교합니다.",
        },
        rule: TIES,
        cause: Text {
            en: "The angle comes last, in the loops or in a sort key. Nest the loops as angle, column, row, or take the least `(-value, angle, col, row)`.",
            ko: "반복문이나 정렬 기준에서 각도가 마지막인 경우입니다. 바깥부터 각도, 열, 행 순으로 돌거나 `(-가치, 각도, 열, 행)`이 가장 작은 후보를 고르세요.",
        },
    },
    Mistake {
        id: "tie-other-order",
        rung: ladder::TIE_BREAK,
        roles: &[roles::CHOICE],
        changes: &[CentreOrder, AngleOrder, TiePriority],
        common: &[],
        rare: other_orders,
        does: Text {
            en: "Ties follow another order of angle, column and row.",
            ko: "동점일 때 각도, 열, 행을 비교하는 순서나 방향이 다릅니다.",
        },
        rule: TIES,
        cause: CAUSE,
    },
];

/// Every order that one or two of the mistakes above do not make.
fn other_orders() -> WrongRules {
    let right = Ties::default();
    let is_listed = |ties: &Ties| {
        let changes =
            [ties.centre != right.centre, ties.angles != right.angles, ties.angle_place > 0];
        [right.centre, ROW_FIRST, LAST[0], LAST[1]].contains(&ties.centre)
            && [SMALLEST, LARGEST].contains(&ties.angles)
            && ties.angle_place != 1
            && changes.contains(&false)
    };
    let mut orders = Vec::new();
    for angle_place in 0..3 {
        for angles in [SMALLEST, LARGEST] {
            orders.extend(Key::pairs().map(|centre| Ties { centre, angles, angle_place }));
        }
    }
    // Rotations that pile up, or are numbered wrongly, shuffle the angles.
    for angles in [[1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2]] {
        orders.extend([right.centre, ROW_FIRST].map(|centre| Ties { centre, angles, ..right }));
    }
    let member = |ties: Ties| {
        WrongRule::worded(
            |language| describe(&ties, language),
            move |rules: &mut Flawed| rules.choice.ties = ties,
        )
    };
    orders.into_iter().filter(|ties| !is_listed(ties)).map(member).collect()
}

pub fn synopsis(rules: &Flawed, language: Language) -> Synopsis {
    Synopsis { rung: ladder::TIE_BREAK, does: describe(&rules.choice.ties, language), cause: CAUSE }
}

fn describe(ties: &Ties, language: Language) -> String {
    let side = |name: Text, is_descending| match (is_descending, name.get(language)) {
        (false, name) => say!(language, "the smaller {name}", "{name} 작은 쪽"),
        (true, name) => say!(language, "the larger {name}", "{name} 큰 쪽"),
    };
    let [major, minor] = ties.centre.map(|key| match key.axis {
        Axis::Row => side(text!("row", "행이"), key.is_descending),
        _ => side(text!("column", "열이"), key.is_descending),
    });
    let angle = match (ties.angles, ties.angles.map(|quarters| 90 * quarters)) {
        (SMALLEST | LARGEST, _) => {
            side(text!("clockwise angle", "시계 방향 각도가"), ties.angles == LARGEST)
        }
        (_, [a, b, c]) => say!(
            language,
            "{a}° before {b}° before {c}°",
            "각도가 {a}도, {b}도, {c}도 순으로 앞선 쪽"
        ),
    };
    let mut order = [angle, major, minor];
    order[..=ties.angle_place].rotate_left(1);
    let [first, second, third] = order;
    say!(
        language,
        "Your program gives ties to {first}, then {second}, then {third}.",
        "내 프로그램은 동점이면 {first}, {second}, {third} 순으로 고릅니다."
    )
}
