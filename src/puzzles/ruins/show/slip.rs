//! Says, in terms of cells, how a program's game left the right one.

use crate::grid::Cells;
use crate::language::{Language, say};
use crate::puzzles::ruins::boards::{Place, Slip, Tried, WrongBoard, differences, holes};
use crate::puzzles::ruins::narration as text;
use crate::ruins::rules::{neighbours, relic_cells, relics};
use crate::ruins::{Board, Candidate};

/// More cells than this are only counted. The picture shows which they are.
const MOST_LISTED: u32 = 3;

pub fn sentence(wrong: &WrongBoard, language: Language) -> String {
    let turn = wrong.turn;
    let refilled = |wave| text::place(Place::Refilled { turn, wave, of: None }, language);
    match wrong.slip {
        Slip::Rotation(nearest) => {
            let (name, cells) = (text::candidate(&nearest, language), wrong_cells(wrong, language));
            say!(
                language,
                "In turn {turn} it makes a board that none of the 27 rotations gives. It differs from that of {name} in {cells}.",
                "{turn}턴에 27가지 회전 중 어느 것으로도 나올 수 없는 격자를 만듭니다. {name} 회전의 결과와 비교하면 다른 곳은 {cells}입니다.",
            )
        }
        Slip::PiledUp(_) => say!(
            language,
            "In turn {turn} it rotates a board that is rotated already. Each of the 27 trials, and the move that it plays, must start from the turn's own board.",
            "{turn}턴에 이미 회전해 둔 격자를 그대로 또 회전합니다. 27가지 시도도, 실제로 적용하는 회전도 모두 그 턴의 처음 격자에서 시작해야 합니다.",
        ),
        Slip::StaleBoard => say!(
            language,
            "In turn {turn} it goes on from another board than the one that its last refill left.",
            "{turn}턴에 마지막으로 채운 격자가 아니라 다른 격자에서 이어 갑니다.",
        ),
        Slip::Unturned(best) => {
            let best = text::candidate(&best, language);
            say!(
                language,
                "In turn {turn} it puts wall pieces into a board that is not rotated. The best move is {best}.",
                "{turn}턴에 회전하지 않은 격자에 벽면의 조각을 채웁니다. 가장 좋은 회전은 {best}입니다.",
            )
        }
        Slip::PlaysOn => say!(
            language,
            "In turn {turn} no rotation makes a relic, so the game is over. But your program goes on, and puts more wall pieces in.",
            "{turn}턴에는 어떻게 회전해도 유물이 생기지 않으므로 탐사가 끝나야 합니다. 그런데 계속 진행해서 벽면의 조각을 더 채웁니다.",
        ),
        Slip::Choice { right, played, tried } => choice(turn, right, played, tried, language),
        Slip::Miscount { place, counted } => {
            let (place, worth) = (text::place(place, language), relic_cells(&wrong.actual).len());
            say!(
                language,
                "This board is right ({place}), and its relics have {worth} pieces. But your search of it counts {counted}.",
                "이 격자({place})는 맞고, 여기에 있는 유물의 조각은 {worth}개입니다. 그런데 내 프로그램은 {counted}개로 셉니다.",
            )
        }
        Slip::Removal { wave, removed, .. } => removal(wrong, wave, removed, language),
        Slip::FilledTwice { wave, pieces } => {
            let (wave, holes) =
                (text::wave(wave, language), wrong.before.map_or(0, |it| relic_cells(&it).len()));
            say!(
                language,
                "Turn {turn}, {wave}: {pieces} wall pieces go into {holes} holes, so a cell is filled more than once. Check whether the search lists a cell twice.",
                "{turn}턴 {wave} 뒤에 빈칸 {holes}개에 벽면의 조각 {pieces}개를 넣습니다. 같은 칸을 두 번 이상 채운 것이니, 탐색에서 한 칸을 중복해서 담지 않는지 확인하세요.",
            )
        }
        Slip::LeavesRelics { wave, was_searched } => {
            let place = refilled(wave - 1);
            let left = say!(
                language,
                "This board is right ({place}), but the relic on it is not removed and refilled.",
                "이 격자({place})까지는 맞지만, 여기에 남은 유물을 제거하고 채우지 않습니다.",
            );
            match was_searched {
                Some(false) => say!(
                    language,
                    "{left} Your program was not seen to search this board.",
                    "{left} 이 격자를 탐색한 기록은 없습니다."
                ),
                _ => left,
            }
        }
        Slip::Refill { wave } => {
            let place = refilled(wave);
            let first = say!(
                language,
                "Its first wrong board comes in {place}.",
                "격자가 처음 틀리는 때는 {place}입니다."
            );
            [Some(first), refill(wrong, language)]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(" ")
        }
    }
}

fn choice(
    turn: usize,
    right: Candidate,
    played: Option<Candidate>,
    tried: Option<Tried>,
    language: Language,
) -> String {
    let (best, value) = (text::candidate(&right, language), right.value);
    let plays = match played.map(|it| (text::candidate(&it, language), it.value, it)) {
        None => say!(
            language,
            "In turn {turn} it was not seen to refill any cell, although {best} is worth {value}.",
            "{turn}턴에 1차 획득 가치가 {value}인 회전({best})이 있는데도 조각을 채운 기록이 없습니다.",
        ),
        Some((theirs, their_value, played)) if their_value == value => {
            let rule = text::deciding_rule(right.beats(&played), language);
            say!(
                language,
                "In turn {turn} it plays {theirs}, instead of {best}. Both are worth {value}. {rule}",
                "{turn}턴에 {best} 대신 {theirs} 회전을 적용합니다. 둘의 1차 획득 가치는 똑같이 {value}입니다. {rule}",
            )
        }
        Some((theirs, their_value, _)) => say!(
            language,
            "In turn {turn} it plays {theirs}, which is worth {their_value}. The best is {best}, worth {value}.",
            "{turn}턴에 {theirs} 회전을 적용하는데, 이 회전의 1차 획득 가치는 {their_value}입니다. 가장 좋은 회전은 가치가 {value}인 {best}입니다.",
        ),
    };
    match tried {
        Some(Tried::Counted) => say!(
            language,
            "{plays} Your program did try the best move, and counted {value} for it. So look at how the trials are compared, and how the winner is stored and played.",
            "{plays} 내 프로그램은 가장 좋은 회전도 시도했고, 그 유물 조각을 {value}개로 셌습니다. 후보를 비교하는 곳, 고른 회전을 저장하고 적용하는 곳을 확인하세요.",
        ),
        Some(Tried::Searched) => say!(
            language,
            "{plays} Your program did search the best move's board, so look at how it counts that, compares it and stores it.",
            "{plays} 가장 좋은 회전의 격자도 탐색은 했으므로, 그 가치를 세고 비교하고 저장하는 곳을 확인하세요.",
        ),
        Some(Tried::Never { others: others @ 1.. }) => say!(
            language,
            "{plays} Your program searched the boards of only {others} of the 27 rotations, and the best is not among them.",
            "{plays} 27가지 회전 중 {others}가지에서만 유물을 찾아보았고, 가장 좋은 회전은 빠져 있습니다.",
        ),
        Some(Tried::Held | Tried::Never { .. }) => say!(
            language,
            "{plays} Your program was not seen to search the best move's board.",
            "{plays} 가장 좋은 회전의 격자를 탐색한 기록은 없습니다.",
        ),
        None => plays,
    }
}

fn removal(wrong: &WrongBoard, wave: usize, removed: Option<Cells>, language: Language) -> String {
    let (turn, wave) = (wrong.turn, text::wave(wave, language));
    let mut sentences = vec![say!(
        language,
        "Turn {turn}, {wave}: the cells that it replaces are not those of the relics.",
        "{turn}턴 {wave}에서 바꾸는 칸이 실제 유물의 칸과 다릅니다.",
    )];
    let Some((board, removed)) = wrong.before.zip(removed) else { return sentences.remove(0) };
    let (worth, extra) = (relic_cells(&board).len(), removed - relic_cells(&board));
    for relic in relics(&board).filter(|&relic| !(relic - removed).is_empty()) {
        let piece = relic.first().map_or(0, |cell| board[cell]);
        let (size, left) = (relic.len(), cells(relic - removed, language));
        sentences.push(match relic - removed == relic {
            true => say!(
                language,
                "It misses the relic of {size} pieces with the number {piece}.",
                "숫자가 {piece}인 조각 {size}개짜리 유물을 놓칩니다."
            ),
            false => say!(
                language,
                "Of the relic with the number {piece}, it leaves {left}.",
                "{piece}번 조각으로 된 유물 중 지우지 않고 남긴 칸은 {left}입니다."
            ),
        });
    }
    if !extra.is_empty() {
        let named = cells(extra, language);
        sentences.push(
            match extra.iter().all(|cell| has_an_equal_neighbour(&board, cell.into())) {
                true => say!(
                    language,
                    "It replaces {named}, where equal pieces make only a pair.",
                    "같은 조각이 둘만 붙어 있어 유물이 아닌 칸도 바꿉니다({named})."
                ),
                false => say!(
                    language,
                    "It replaces {named}, outside every relic.",
                    "유물에 속하지 않는 칸도 바꿉니다({named})."
                ),
            },
        );
    }
    sentences.extend(wrong.wrong_count().map(|counted| {
        say!(
            language,
            "Your search counts {counted} pieces here, instead of {worth}.",
            "내 프로그램은 이 격자의 유물 조각 {worth}개를 {counted}개로 셉니다."
        )
    }));
    sentences.join(" ")
}

fn has_an_equal_neighbour(board: &Board, cell: Cells) -> bool {
    cell.iter().any(|own| neighbours(cell).iter().any(|other| board[other] == board[own]))
}

/// Nothing, unless the right cells are known to have been emptied.
fn refill(wrong: &WrongBoard, language: Language) -> Option<String> {
    let left = wrong.before.map(|_| holes(&wrong.actual))?;
    Some(if !left.is_empty() {
        let left = cells(left, language);
        say!(language, "It puts no piece into {left}.", "채우지 않은 빈칸이 있습니다({left}).")
    } else if wrong.is_shuffled() {
        say!(
            language,
            "The right cells get the right wall pieces, but in another order.",
            "채우는 칸과 조각은 맞지만 순서가 다릅니다."
        )
    } else {
        say!(
            language,
            "The right cells are filled, but not with the wall's next pieces.",
            "채우는 칸은 맞지만, 벽면의 다음 차례가 아닌 조각을 넣습니다."
        )
    })
}

fn wrong_cells(wrong: &WrongBoard, language: Language) -> String {
    cells(differences(&wrong.actual, &wrong.expected), language)
}

fn cells(cells: Cells, language: Language) -> String {
    let count = cells.len();
    let name = |cell: crate::Position| {
        let (row, col) = (cell.row(), cell.col());
        say!(language, "(row {row}, column {col})", "{row}행 {col}열")
    };
    match count {
        ..=MOST_LISTED => Vec::from_iter(cells.iter().map(name)).join(", "),
        _ => say!(language, "{count} cells", "{count}칸"),
    }
}
