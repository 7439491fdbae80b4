//! How a program tries its candidates, and which one it then plays.

use super::{Axis, Motion, Ties};
use crate::grid::{Cells, Position, Rotation};
use crate::ruins::Board;
use crate::ruins::rules::{ANGLES, Haul, centres};

/// A candidate, as the program means it.
#[derive(Clone, Copy)]
pub struct Move {
    pub centre: Position,
    pub quarters: usize,
}

#[derive(Clone, Copy)]
pub struct Tried {
    pub what: Move,
    pub board: Board,
    pub haul: Haul,
}

pub struct Choice {
    pub centres: Cells,
    /// What 90°, 180° and 270° do, unless they are never tried.
    pub motions: [Option<Motion>; 3],
    /// Whether the turn's number stands in for each angle.
    pub tries_the_turn: bool,
    /// Whether a centre's later angles are left out once one has made a relic.
    pub settles: bool,
    /// From the outermost loop in.
    pub loops: [Axis; 3],
    pub leftover: Leftover,
    /// Whether scoring a candidate empties its relics' cells.
    pub erases: bool,
    /// How many waves a candidate's value counts.
    pub foresight: usize,
    pub ties: Ties,
    /// Whether a candidate replaces the best so far, if value and ties do not decide that.
    pub replaces: Option<fn(&Tried, &Tried) -> bool>,
    pub carry: Carry,
    /// Whether a best that is carried over gives way to an equal value, where ties say so.
    pub carry_yields_ties: bool,
    /// Whether it is the best of all that were tried and not played, as in a heap.
    pub carries_losers: bool,
    /// Whether its value has grown to the turn's total, since one variable holds both.
    pub carries_the_total: bool,
    /// The move that is played, given the winner and the turn's number.
    pub plays: fn(Move, usize) -> Move,
    pub replay: Replay,
    /// The move of a turn without a relic, given the last turn's, if not the winner of the tie.
    pub idles: Option<fn(Move) -> Move>,
}

/// How long a trial stays on the board that later ones start from.
#[derive(Clone, Copy, PartialEq)]
pub enum Leftover {
    Never,
    /// The next angle of the same centre turns it by a further 90°.
    ForTheCentre,
    ForGood,
}

/// What is left of the best candidate when the next turn begins.
#[derive(Clone, Copy, PartialEq)]
pub enum Carry {
    Nothing,
    /// Its value. A turn that cannot beat it ends the game.
    Value,
    Move,
    Board,
}

/// Where the board that is played comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Replay {
    Afresh,
    /// As `Afresh`, but the first wave takes the cells that were scored.
    WithScoredCells,
    Saved,
    /// It is the board as the last trial left it.
    AsLeft,
}

impl Default for Choice {
    fn default() -> Self {
        Self {
            centres: centres().collect(),
            motions: ANGLES.map(|angle| Some(Motion::turn(angle))),
            tries_the_turn: false,
            settles: false,
            loops: Axis::LOOPS[0],
            leftover: Leftover::Never,
            erases: false,
            foresight: 1,
            ties: Ties::default(),
            replaces: None,
            carry: Carry::Nothing,
            carry_yields_ties: false,
            carries_losers: false,
            carries_the_total: false,
            plays: |winner, _| winner,
            replay: Replay::Afresh,
            idles: None,
        }
    }
}

impl Choice {
    /// The moves that are tried, in the order of the loops.
    pub fn moves(&self) -> Vec<Move> {
        let nth = |number: usize| {
            let mut counters = [0; 3];
            for (axis, stride) in self.loops.into_iter().zip([9, 3, 1]) {
                counters[axis as usize] = number / stride % 3;
            }
            let [angle, col, row] = counters;
            Move { centre: Position::at(row + 2, col + 2), quarters: angle + 1 }
        };
        let is_tried = |each: &Move| {
            self.centres.contains(each.centre) && self.motions[each.quarters - 1].is_some()
        };
        (0..27).map(nth).filter(is_tried).collect()
    }

    pub fn make(&self, Move { centre, quarters }: Move, board: &Board) -> Board {
        let motion = quarters.checked_sub(1).and_then(|angle| self.motions[angle]);
        motion.unwrap_or_else(|| Motion::turn(Rotation::ALL[quarters])).apply(board, centre)
    }

    pub fn prefers(&self, new: &Tried, best: Option<&Tried>) -> bool {
        match (self.replaces, best) {
            (_, None) => true,
            // Such programs start from a best of 0, which any relic beats.
            (Some(_), Some(best)) if new.haul.value == 0 || best.haul.value == 0 => {
                new.haul.value > 0
            }
            (Some(replaces), Some(best)) => replaces(new, best),
            (None, Some(best)) if new.haul.value != best.haul.value => {
                new.haul.value > best.haul.value
            }
            (None, Some(best)) => self.ties.key(new.what) < self.ties.key(best.what),
        }
    }
}
