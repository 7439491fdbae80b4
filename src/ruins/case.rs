//! A game to play, checked when it is made.

use std::fmt;
use std::ops::RangeInclusive;

use crate::Grid;
use crate::input::{Field, InputError};
use crate::language::{Language, Text, display_in_english, say};

pub(super) const TURNS: RangeInclusive<i64> = 1..=1_000_000;
pub(super) const WALL_LENGTH: RangeInclusive<i64> = 0..=10_000_000;
pub(super) const PIECES: RangeInclusive<i64> = 1..=7;

pub(super) const K: Field = Field::new(&Text { en: "K (the number of turns)", ko: "턴 수 K는" });
pub(super) const M: Field =
    Field::new(&Text { en: "M (the wall's length)", ko: "벽면의 조각 수 M은" });
pub(super) const PIECE: Field = Field::new(&Text { en: "a piece", ko: "유물 조각은" });
pub(super) const WALL_PIECE: Field =
    Field::new(&Text { en: "a wall piece", ko: "벽면의 조각은" });

/// Twenty-five pieces, each from 1 to 7.
pub type Board = Grid<u8>;

/// One game: the number of turns, the first board and the wall.
///
/// Every value is in range, though perhaps not in the judge's narrower one: see
/// [`validate`](super::validate). `Display` writes the judge's format, and `FromStr` reads it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    pub(super) turns: usize,
    pub(super) board: Board,
    pub(super) wall: Vec<u8>,
}

impl Case {
    /// Makes a case.
    ///
    /// # Errors
    ///
    /// Unless `turns` is 1 to 1,000,000, every piece is 1 to 7, and the wall has at most
    /// 10,000,000 pieces.
    pub fn new(turns: usize, board: [[u8; 5]; 5], wall: Vec<u8>) -> Result<Self, InputError> {
        K.check(turns.try_into().unwrap_or(i64::MAX), TURNS)?;
        M.check(wall.len() as i64, WALL_LENGTH)?;
        for (field, pieces) in [(PIECE, board.as_flattened()), (WALL_PIECE, &wall)] {
            for &piece in pieces {
                field.check(piece.into(), PIECES)?;
            }
        }
        Ok(Self { turns, board: Grid(board), wall })
    }

    /// K, the most turns that are played.
    pub fn turns(&self) -> usize {
        self.turns
    }

    /// The first board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The M pieces on the wall, in the order of use.
    pub fn wall(&self) -> &[u8] {
        &self.wall
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.turns, self.wall.len())?;
        for pieces in self.board.rows().iter().map(|row| &row[..]).chain([&self.wall[..]]) {
            let line: String =
                pieces.iter().flat_map(|&piece| [char::from(b'0' + piece), ' ']).collect();
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

/// The totals as the judge wants them, without the line end.
pub(crate) fn format_answer(totals: &[u32]) -> String {
    totals.iter().map(u32::to_string).collect::<Vec<_>>().join(" ")
}

/// A game needed more pieces than its wall has, so it has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WallRanOut {
    pub(crate) totals: Vec<u32>,
}

impl WallRanOut {
    /// The turn that could not be finished, from 1.
    pub fn turn(&self) -> usize {
        self.totals.len() + 1
    }

    /// The totals of the turns before it.
    pub fn totals(&self) -> &[u32] {
        &self.totals
    }

    /// What happened. The wording may change between releases.
    pub fn describe(&self, language: Language) -> String {
        /// A game can have a million turns, so only the last totals are quoted.
        const QUOTED: usize = 20;
        let turn = self.turn();
        let skipped = self.totals().len().saturating_sub(QUOTED);
        let totals = format_answer(&self.totals()[skipped..]);
        let totals = if skipped > 0 { format!("... {totals}") } else { totals };
        if turn == 1 {
            return say!(
                language,
                "the wall ran out in turn 1",
                "1턴에 벽면의 조각이 바닥났습니다"
            );
        }
        say!(
            language,
            "the wall ran out in turn {turn} (totals so far: {totals})",
            "{turn}턴에 벽면의 조각이 바닥났습니다 (그 전까지의 결과: {totals})",
        )
    }
}

impl std::error::Error for WallRanOut {}
display_in_english!(WallRanOut);
