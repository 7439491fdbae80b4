//! Whether the judge could have issued a case.

use std::ops::RangeInclusive;

use super::rules::{Official, relics};
use super::{Case, WallRanOut, solve};
use crate::Position;

pub(crate) const JUDGE_TURNS: RangeInclusive<usize> = 1..=10;
pub(crate) const JUDGE_WALL_LENGTH: RangeInclusive<usize> = 10..=300;

/// A promise of the judge's that a case breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Violation {
    /// K, given here, is not 1 to 10.
    Turns(usize),
    /// M, given here, is not 10 to 300.
    WallLength(usize),
    /// The first board holds a relic, with a piece in this cell.
    RelicAtStart(Position),
    /// No rotation makes a relic in turn 1.
    FirstTurnScoresNothing,
    /// The game needs more pieces than the wall has.
    WallRanOut(WallRanOut),
}

/// Every promise that the case breaks. If there is none, the judge could have issued it.
pub fn validate(case: &Case) -> Vec<Violation> {
    violations(case, &solve(case))
}

/// As [`validate`], for a caller that has solved the case already.
pub(crate) fn violations(case: &Case, outcome: &Result<Vec<u32>, WallRanOut>) -> Vec<Violation> {
    let mut violations = Vec::new();
    if !JUDGE_TURNS.contains(&case.turns) {
        violations.push(Violation::Turns(case.turns));
    }
    if !JUDGE_WALL_LENGTH.contains(&case.wall.len()) {
        violations.push(Violation::WallLength(case.wall.len()));
    }
    if super::fast::has_relic(&case.board) {
        let cell = relics(&Official, &case.board).find_map(|relic| relic.first());
        violations.extend(cell.map(Violation::RelicAtStart));
    }
    match outcome {
        Ok(totals) if totals.is_empty() => violations.push(Violation::FirstTurnScoresNothing),
        Ok(_) => {}
        Err(error) => violations.push(Violation::WallRanOut(error.clone())),
    }
    violations
}
