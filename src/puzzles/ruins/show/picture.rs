//! The first turn of a sample, for the statement.

use super::recording::is_in_block;
use crate::grid::{Position, SIDE};
use crate::language::{Language, say};
use crate::present::statement::{Cell, Drawing, Strip};
use crate::puzzles::ruins::narration as text;
use crate::ruins::{Board, Case, Wave, trace};

pub fn picture(case: &Case, language: Language) -> Vec<Strip> {
    let turn = &trace(case).turns[0];
    let winner = turn.winner();
    let in_block = |cell| is_in_block(winner.centre, cell);
    let rotation = Strip {
        caption: text::choice(turn, language),
        drawings: vec![
            board(say!(language, "Before", "회전 전"), &turn.board, in_block),
            board(say!(language, "Rotated", "회전 후"), &winner.board, in_block),
        ],
    };
    let mut strips = vec![rotation];
    strips.extend(turn.waves.iter().map(|wave| removal(wave, language)));
    strips.push(Strip { caption: text::total(turn, language), drawings: Vec::new() });
    strips
}

fn removal(wave: &Wave, language: Language) -> Strip {
    let place = |cell| wave.holes.iter().position(|&hole| hole == cell);
    let is_taken = |cell| place(cell).is_some();
    let order = |row: usize, col: usize| Cell {
        text: place(Position::at(row + 1, col + 1)).map_or(".".into(), |it| format!("#{}", it + 1)),
        hue: None,
        is_marked: false,
    };
    let count = wave.holes.len();
    let pieces = Vec::from_iter(wave.pieces.iter().map(u8::to_string)).join(" ");
    Strip {
        caption: say!(
            language,
            "The relics are worth {count}. Their holes take the wall's next pieces: {pieces}.",
            "유물을 없애고 {count}만큼의 가치를 얻습니다. 빈칸에는 벽면의 다음 조각({pieces})이 들어갑니다.",
        ),
        drawings: vec![
            board(say!(language, "Relics", "유물"), &wave.before, is_taken),
            Drawing::square(say!(language, "Order of filling", "채우는 순서"), SIDE, order),
            board(say!(language, "Filled", "채운 뒤"), &wave.after, is_taken),
        ],
    }
}

fn board(title: String, board: &Board, is_marked: impl Fn(Position) -> bool) -> Drawing {
    Drawing::square(title, SIDE, |row, col| {
        let cell = Position::at(row + 1, col + 1);
        let digit = char::from(b'0' + board[cell]);
        Cell { text: digit.into(), hue: Some(digit), is_marked: is_marked(cell) }
    })
}
