//! What a program's own boards show, side by side and as JSON. [`super::slip`] has the words.

use serde_json::{Value, json};

use super::slip;
use super::terminal::{differing, relics};
use crate::grid::Cells;
use crate::language::{Language, say};
use crate::present::layout::Panel;
use crate::present::report::Figure;
use crate::puzzles::ruins::boards::{BoardTrace, Comparison, Place, Sighting, Slip, WrongBoard};
use crate::puzzles::ruins::narration as text;
use crate::ruins::rules::relic_cells;

pub fn json(board_trace: &BoardTrace) -> Option<Value> {
    let wrong = board_trace.wrong_board()?;
    Some(json!({
        "step": wrong.step(),
        "turn": wrong.turn,
        "line": wrong.writer.map(|it| it.first_line),
        "actual": wrong.actual.rows(),
        "expected": wrong.expected.rows(),
    }))
}

pub fn figure(board_trace: &BoardTrace, language: Language) -> Option<Figure> {
    Some(match &board_trace.comparison {
        Some(Comparison::Wrong(wrong)) => Figure {
            sentence: sentence(board_trace, wrong, language),
            panels: panels(wrong, language),
        },
        &Some(Comparison::RightUpTo { place, is_the_end }) => {
            Figure::words(right_up_to(board_trace, place, is_the_end, language))
        }
        None if board_trace.has_ended => Figure::words(advice(language)),
        None => return None,
    })
}

pub fn sentence(board_trace: &BoardTrace, wrong: &WrongBoard, language: Language) -> String {
    let source = match board_trace.is_traced {
        true => say!(
            language,
            "rotagrid followed your program's boards as it ran.",
            "실행 중인 내 프로그램의 격자를 따라가 보았습니다."
        ),
        false => say!(
            language,
            "rotagrid followed the boards that your program printed.",
            "내 프로그램이 출력한 격자를 따라가 보았습니다."
        ),
    };
    format!("{source} {}", slip::sentence(wrong, language))
}

fn panels(wrong: &WrongBoard, language: Language) -> Vec<Panel> {
    let with_relics = |title, board| {
        let mut panel = relics(title, board, relic_cells(board));
        panel.0.extend(
            (!relic_cells(board).is_empty()).then(|| say!(language, "[ ] a relic", "[ ] 유물")),
        );
        panel
    };
    if let Slip::Miscount { .. } | Slip::LeavesRelics { .. } = wrong.slip {
        return vec![with_relics(say!(language, "Your board", "내 격자"), &wrong.actual)];
    }
    if wrong.slip == Slip::PlaysOn {
        let title = say!(language, "Where the game should end", "탐사가 끝나야 할 때의 격자");
        return vec![with_relics(title, &wrong.expected)];
    }
    let before = match (wrong.slip, &wrong.before) {
        (Slip::PiledUp(trial), _) => Some(relics(
            say!(language, "Your trial before", "직전에 시도한 격자"),
            &trial,
            Cells::default(),
        )),
        (_, before) => before.as_ref().map(|it| with_relics(say!(language, "Before", "직전"), it)),
    };
    let [right, theirs] = text::sides(language);
    if let Slip::Choice { played: None, .. } = wrong.slip {
        return before.into_iter().chain([with_relics(right, &wrong.expected)]).collect();
    }
    let mut compared = [
        differing(right, &wrong.expected, &wrong.actual),
        differing(theirs, &wrong.actual, &wrong.expected),
    ];
    if wrong.actual != wrong.expected {
        compared[0].0.push(say!(language, "{{ }} differs", "{{ }} 서로 다른 칸"));
    }
    if wrong.actual.rows().as_flattened().contains(&0) {
        compared[1].0.push(say!(language, " .  a hole", " .  빈칸"));
    }
    before.into_iter().chain(compared).collect()
}

fn right_up_to(
    board_trace: &BoardTrace,
    place: Place,
    is_the_end: bool,
    language: Language,
) -> String {
    let last = text::place(place, language);
    if is_the_end {
        return say!(
            language,
            "Your program reached the right game's last board ({last}). So look at what it counts and prints, and at when it stops.",
            "올바른 진행의 마지막 격자({last})까지는 맞게 만들었습니다. 개수를 세는 곳, 출력하는 곳, 끝내는 조건을 확인하세요.",
        );
    }
    let seen = last_seen(place, language);
    if board_trace.is_traced { seen } else { seen + " " + &advice(language) }
}

pub fn last_seen(place: Place, language: Language) -> String {
    let last = text::place(place, language);
    say!(
        language,
        "Your program was last seen on a right board in {last}.",
        "내 프로그램의 격자가 맞는 것을 마지막으로 확인한 때는 {last}입니다.",
    )
}

fn advice(language: Language) -> String {
    say!(
        language,
        "To find the first wrong board, print your board to standard error, five numbers a line: after the rotation that you play, after each removal and after each refill. Then check again.",
        "처음 틀리는 격자를 찾으려면, 고른 회전을 적용한 뒤와 제거하고 채울 때마다 격자를 한 줄에 다섯 개씩 표준 에러로 출력하고 다시 검사하세요.",
    )
}

/// What to write beside each printed board, with the line of the prints on which that ends.
pub fn labels(board_trace: &BoardTrace, language: Language) -> Vec<(usize, String)> {
    let wrong = board_trace.wrong_board().map(|wrong| wrong.actual);
    let label = |&(seen, place): &(Sighting, Option<Place>)| match place {
        Some(place) => Some((seen.line, text::place(place, language))),
        None if Some(seen.board) == wrong => {
            Some((seen.line, say!(language, "the first wrong board", "처음으로 틀린 격자")))
        }
        None => None,
    };
    board_trace.labels.boards.iter().filter_map(label).collect()
}
