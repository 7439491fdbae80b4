//! The part of a game that an explanation shows.

use crate::puzzles::ruins::narration as text;
use crate::ruins::{Candidate, Case, End, Trace, Turn};
use crate::{Language, Position};

/// A case and the recorded part of its game.
pub struct Recording<'a> {
    pub case: &'a Case,
    pub trace: Trace,
}

impl Recording<'_> {
    /// The last turn that was begun, finished or not.
    pub fn last_turn(&self) -> usize {
        self.trace.totals.len() + usize::from(self.trace.end != End::LastTurn)
    }

    /// Whether the record breaks off before the end of this turn, though the game goes on.
    pub fn stops_before(&self, number: usize) -> bool {
        let last_scoring = self.trace.totals.len() + usize::from(self.trace.end == End::WallRanOut);
        let is_short =
            |turn: &Turn| turn.waves_omitted > 0 || turn.number < number.min(last_scoring);
        self.trace.turns.last().is_some_and(is_short)
    }

    pub fn is_whole(&self) -> bool {
        let first = self.trace.turns.first().map_or(self.last_turn(), |turn| turn.number);
        first <= 1 && !self.stops_before(usize::MAX)
    }

    pub fn is_finished(&self, turn: &Turn) -> bool {
        turn.number <= self.trace.totals.len()
    }

    /// Says which turns are shown, unless all are.
    pub fn notice(&self, language: Language) -> Option<String> {
        let number = |turn: Option<&Turn>| turn.map_or(self.last_turn(), |turn| turn.number);
        let (first, last) = (number(self.trace.turns.first()), number(self.trace.turns.last()));
        (!self.is_whole()).then(|| text::part(first, last, self.last_turn(), language))
    }
}

/// The candidates by angle, then row, then column: three tables of nine.
pub fn in_table_order(candidates: &[Candidate]) -> Vec<Candidate> {
    let mut candidates = candidates.to_vec();
    candidates.sort_by_key(|candidate| (candidate.rotation, candidate.centre));
    candidates
}

pub fn is_in_block(centre: Position, cell: Position) -> bool {
    centre.row().abs_diff(cell.row()) <= 1 && centre.col().abs_diff(cell.col()) <= 1
}
