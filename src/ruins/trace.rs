//! What the readable engine records of a game.

use super::{Board, WallRanOut, relics};
use crate::grid::Cells;
use crate::{Position, Rotation};

/// A game, step by step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// The turns that made a relic, or those that [`trace_part`](super::trace_part) kept. If the
    /// wall ran out, the unfinished turn is the last.
    pub turns: Vec<Turn>,
    /// The total of every finished turn, kept in `turns` or not.
    pub totals: Vec<u32>,
    /// Why the game ended.
    pub end: End,
}

impl Trace {
    /// What [`solve`](super::solve) returns for the same case.
    ///
    /// # Errors
    ///
    /// If the wall ran out.
    pub fn answer(&self) -> Result<&[u32], WallRanOut> {
        match self.end {
            End::WallRanOut => Err(WallRanOut { totals: self.totals.clone() }),
            End::LastTurn | End::NoRelic { .. } => Ok(&self.totals),
        }
    }
}

/// Why a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// All K turns were played.
    LastTurn,
    /// No candidate made a relic.
    #[non_exhaustive]
    NoRelic {
        /// The board that was left.
        board: Board,
        /// Its candidates, each worth nothing.
        candidates: Vec<Candidate>,
    },
    /// A refill needed more pieces than the wall had left.
    WallRanOut,
}

/// One turn: a rotation and the waves that follow it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The turn's number, from 1.
    pub number: usize,
    /// The board before the rotation.
    pub board: Board,
    /// How many wall pieces earlier turns used.
    pub wall_used: usize,
    /// All 27 candidates, best first.
    pub candidates: Vec<Candidate>,
    /// The first removal and each link of the chain after it.
    pub waves: Vec<Wave>,
    /// How many more waves there were than [`trace_part`](super::trace_part) kept.
    pub waves_omitted: usize,
    /// The number of pieces removed in all waves.
    pub total: u32,
}

impl Turn {
    /// The candidate that was played.
    pub fn winner(&self) -> &Candidate {
        &self.candidates[0]
    }

    /// The candidate that came second.
    pub fn runner_up(&self) -> &Candidate {
        &self.candidates[1]
    }

    /// The rule that put the winner ahead of the runner-up.
    pub fn decided_by(&self) -> DecidedBy {
        self.winner().beats(self.runner_up())
    }
}

/// The rules that compare two candidates, in the order that they apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum DecidedBy {
    /// The greater value straight after the rotation.
    Value,
    /// The smaller angle.
    Angle,
    /// The smaller centre column.
    Column,
    /// The smaller centre row.
    Row,
}

/// One way to rotate a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidate {
    /// The centre of the 3×3 block.
    pub centre: Position,
    /// How far it turns.
    pub rotation: Rotation,
    /// The board after that.
    pub board: Board,
    /// The number of pieces in that board's relics.
    pub value: u32,
}

impl Candidate {
    /// The cells of each relic that the rotation leaves on the board.
    pub fn relics(&self) -> Vec<Vec<Position>> {
        relics(&self.board)
    }

    /// The first rule that tells this candidate from a worse one.
    pub(crate) fn beats(&self, other: &Self) -> DecidedBy {
        if self.value != other.value {
            DecidedBy::Value
        } else if self.rotation != other.rotation {
            DecidedBy::Angle
        } else if self.centre.col() != other.centre.col() {
            DecidedBy::Column
        } else {
            DecidedBy::Row
        }
    }
}

/// One removal of relics, and the refill after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wave {
    /// The board with its relics still on it.
    pub before: Board,
    /// The cells that were emptied, in refill order.
    pub holes: Vec<Position>,
    /// The wall pieces that they took. There are fewer than holes only if the wall ran out.
    pub pieces: Vec<u8>,
    /// The board after the refill. A hole that got no piece holds 0.
    pub after: Board,
    /// The cells that were removed. Only wrong rules refill others.
    pub(crate) taken: Cells,
}

impl Wave {
    /// The cells of each relic that was removed.
    pub fn relics(&self) -> Vec<Vec<Position>> {
        relics(&self.before)
    }
}
