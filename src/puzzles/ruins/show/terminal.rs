//! A game of ruins as text that reads the same with or without colour.

use anstyle::Style;

use super::recording::{Recording, in_table_order, is_in_block};
use crate::grid::{Cells, Position};
use crate::language::{Language, say};
use crate::present::layout::{INDENT, Panel, heading, pad, side_by_side, wrap};
use crate::present::style::{BAD, FAINT, GOOD, HEADING, MARKED, WARNING, paint};
use crate::puzzles::ruins::narration as text;
use crate::ruins::{Board, Candidate, End, Turn, Wave};

pub fn terminal(recording: &Recording, language: Language) -> String {
    let Recording { case, trace } = recording;
    let (title, turns, length) = (text::title(language), case.turns(), case.wall().len());
    let mut out = paint(HEADING, format!("{title}: K = {turns}, M = {length}")) + "\n";
    let legend = say!(
        language,
        "Rows and columns count from 1. Marks: (rotating block) [relic] <new piece>",
        "행과 열은 1부터 셉니다. 표시: (회전하는 3x3 격자) [유물] <새 조각>",
    );
    out += &wrap(&legend, 0);
    out.extend(recording.notice(language).map(|notice| wrap(&notice, 0)));

    for turn in &trace.turns {
        out += &heading(&text::turn(turn.number, language));
        out += &choice(turn, language);
        out += &waves(turn, language);
        if recording.is_finished(turn) {
            out += &format!("\n{}", wrap(&text::total(turn, language), INDENT));
        }
    }

    out += &heading(&say!(language, "End", "종료"));
    if let End::NoRelic { board, candidates } = &trace.end {
        let title = say!(language, "The board that is left", "남은 격자");
        out += &side_by_side(&[Panel::grid(title, |cell| piece(board, cell))]);
        out += &format!("\n{}\n", table(candidates, language));
    }
    out += &wrap(&text::end(trace, language), INDENT);
    if let Ok(totals) = trace.answer() {
        out += &format!("\n{}", wrap(&paint(GOOD, text::answer(totals, language)), 0));
    }
    out
}

fn choice(turn: &Turn, language: Language) -> String {
    let winner = turn.winner();
    let block = |title, board: &Board| {
        Panel::grid(title, |cell| match is_in_block(winner.centre, cell) {
            true => marked(board, cell, ['(', ')'], MARKED),
            false => piece(board, cell),
        })
    };
    let degrees = winner.rotation.degrees();
    let boards = side_by_side(&[
        block(say!(language, "Before", "회전 전"), &turn.board),
        block(
            say!(language, "After {degrees}° clockwise", "시계 방향 {degrees}도 회전 후"),
            &winner.board,
        ),
    ]);
    let (table, choice) = (table(&turn.candidates, language), text::choice(turn, language));
    format!("{table}\n{}\n{boards}", wrap(&choice, INDENT))
}

/// The value of each candidate, laid out like its centre on the board.
fn table(candidates: &[Candidate], language: Language) -> String {
    let winner = candidates[0];
    let value = |candidate: &Candidate| match candidate.value {
        0 => paint(FAINT, "   0 "),
        value if *candidate == winner => paint(GOOD, format!("{value:4}*")),
        value => format!("{value:4} "),
    };
    let angle = |nine: &[Candidate]| {
        let degrees = nine[0].rotation.degrees();
        // The degree sign is two columns wide on a Korean console, so it stays out of tables.
        let mut lines = vec![
            say!(language, "{degrees} degrees", "{degrees}도"),
            say!(language, "  col   2    3    4", "      2열  3열  4열"),
        ];
        lines.extend(nine.chunks(3).map(|three| {
            let row = three[0].centre.row();
            pad(&say!(language, "row {row}", "{row}행"), 5)
                + &three.iter().map(value).collect::<String>()
        }));
        Panel(lines)
    };
    let caption = say!(
        language,
        "The 27 candidates by centre, with their values after rotating (* wins):",
        "중심과 각도에 따른 후보 27가지의 1차 획득 가치 (*는 선택된 회전):",
    );
    let panels: Vec<_> = in_table_order(candidates).chunks(9).map(angle).collect();
    wrap(&caption, INDENT) + &side_by_side(&panels)
}

fn waves(turn: &Turn, language: Language) -> String {
    let (mut out, mut used) = (String::new(), turn.wall_used);
    for (index, wave) in turn.waves.iter().enumerate() {
        let name = paint(HEADING, text::wave(index, language));
        out += &format!("\n{}", wrap(&format!("{name}: {}", text::relics(wave, language)), INDENT));
        out += &side_by_side(&[
            relics(say!(language, "Relics", "유물"), &wave.before, wave.taken),
            refill_order(say!(language, "Refill order", "채우는 순서"), wave),
            refilled(say!(language, "Refilled", "채운 뒤"), wave),
        ]);
        let taken = (1..).zip(&wave.pieces).map(|(order, piece)| format!(" #{order}={piece}"));
        out += &wrap(&(text::refill(wave, used, language) + &taken.collect::<String>()), INDENT);
        used += wave.pieces.len();
    }
    if turn.waves_omitted > 0 {
        out += &format!("\n{}", wrap(&text::waves_omitted(turn, language), INDENT));
    }
    out
}

pub(super) fn relics(title: String, board: &Board, cells: Cells) -> Panel {
    Panel::grid(title, |cell| match cells.contains(cell) {
        true => marked(board, cell, ['[', ']'], WARNING),
        false => piece(board, cell),
    })
}

/// The board, with the cells marked in which the other has something else.
pub(super) fn differing(title: String, board: &Board, other: &Board) -> Panel {
    Panel::grid(title, |cell| match (board[cell] == other[cell], board[cell]) {
        (true, 0) => " .  ".to_owned(),
        (true, _) => piece(board, cell),
        (false, 0) => paint(BAD, "{.}") + " ",
        (false, _) => marked(board, cell, ['{', '}'], BAD),
    })
}

fn refill_order(title: String, wave: &Wave) -> Panel {
    Panel::grid(title, |cell| match wave.holes.iter().position(|&hole| hole == cell) {
        Some(order) => paint(WARNING, format!("#{:<3}", order + 1)),
        None => paint(FAINT, " .  "),
    })
}

pub(super) fn refilled(title: String, wave: &Wave) -> Panel {
    Panel::grid(title, |cell| match (wave.holes.contains(&cell), wave.after[cell]) {
        (true, 0) => "< > ".to_owned(),
        (true, _) => marked(&wave.after, cell, ['<', '>'], GOOD),
        (false, _) => piece(&wave.after, cell),
    })
}

pub(super) fn piece(board: &Board, cell: Position) -> String {
    format!(" {}  ", board[cell])
}

fn marked(board: &Board, cell: Position, [open, close]: [char; 2], style: Style) -> String {
    paint(style, format!("{open}{}{close}", board[cell])) + " "
}
