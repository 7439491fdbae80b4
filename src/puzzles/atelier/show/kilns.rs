//! What a program's own kilns show.

use serde_json::{Value, json};

use crate::language::{Language, say};
use crate::present::layout::Panel;
use crate::present::report::Figure;
use crate::present::style::{BAD, paint};
use crate::puzzles::atelier::kilns::{KilnTrace, Qualities};

/// The corners and the rotations of three ingredients.
const WAYS: usize = 16 * 16 * 16;

pub fn json(trace: &KilnTrace) -> Option<Value> {
    let KilnTrace::Wrong { actual, expected, line } = trace else { return None };
    Some(json!({"actual": actual.rows(), "expected": expected.rows(), "line": line}))
}

pub fn figure(trace: &KilnTrace, language: Language) -> Figure {
    Figure::words(match *trace {
        KilnTrace::Wrong { actual, expected, line } => {
            return wrong(&actual, &expected, line, language);
        }
        KilnTrace::Misread(character) => say!(
            language,
            "Your program misreads the input: it paints a cell with {character:?}, which is no element. The letters of a row have spaces between them, as above.",
            "입력을 잘못 읽고 있습니다. 원소가 아닌 문자({character:?})로 가마의 칸을 칠합니다. 위의 입력처럼 원소 사이에는 공백이 있습니다.",
        ),
        KilnTrace::BestNeverMade => say!(
            language,
            "rotagrid followed your program's kilns as it ran. It never made a kiln that a best recipe leaves.",
            "실행 중인 내 프로그램의 가마를 따라가 보았습니다. 최고 점수를 내는 가마는 한 번도 나오지 않았습니다.",
        ),
        KilnTrace::NoWrongKiln { .. } => say!(
            language,
            "rotagrid followed your program's kilns as it ran, and saw no qualities that a recipe could not give.",
            "실행 중인 내 프로그램의 가마를 따라가 보았지만, 나올 수 없는 품질은 보이지 않았습니다.",
        ),
        KilnTrace::Scored { ingredients: n, kilns } => {
            let (recipes, needed) =
                (n * (n - 1) * (n - 2) * WAYS, n * (n - 1) * (n - 2) * WAYS / 4);
            say!(
                language,
                "With n = {n}, your program scored {kilns} kilns. There are {recipes} recipes, and {needed} are enough, since turning the whole kiln keeps its score.",
                "n = {n}인 입력에서 내 프로그램은 가마의 점수를 {kilns}번 계산했습니다. 가능한 경우는 모두 {recipes}가지이고, 가마 전체를 돌려도 점수가 같으므로 {needed}가지만 계산해도 됩니다.",
            )
        }
    })
}

fn wrong(
    actual: &Qualities,
    expected: &Qualities,
    line: Option<usize>,
    language: Language,
) -> Figure {
    let panel = |title, own: &Qualities| {
        Panel::grid(title, |cell| match actual[cell] == expected[cell] {
            true => format!("{:3} ", own[cell]),
            false => paint(BAD, format!("{:>4}", format!("{{{}}}", own[cell]))),
        })
    };
    let mut nearest =
        panel(say!(language, "Nearest right kiln", "가장 비슷한 올바른 가마"), expected);
    nearest.0.push(say!(language, "{{ }} differs", "{{ }} 서로 다른 칸"));
    let when = match line {
        Some(line) => say!(language, "After line {line}", "{line}번째 줄을 실행한 뒤"),
        None => say!(language, "At one point", "어느 순간"),
    };
    Figure {
        sentence: say!(
            language,
            "rotagrid followed your program's kilns as it ran. {when} it holds qualities that no recipe gives, not even half way through an ingredient.",
            "실행 중인 내 프로그램의 가마를 따라가 보았습니다. {when}, 재료를 어떻게 넣어도(넣는 도중에도) 나올 수 없는 품질이 됩니다.",
        ),
        panels: vec![nearest, panel(say!(language, "Your kiln", "내 가마"), actual)],
    }
}
