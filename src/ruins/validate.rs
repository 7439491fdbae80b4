//! Whether the judge could have issued a case.

use std::ops::RangeInclusive;

use super::rules::relics;
use super::{Case, WallRanOut, solve};
use crate::Position;
use crate::language::{Language, display_in_english, say};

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
        let cell = relics(&case.board).find_map(|relic| relic.first());
        violations.extend(cell.map(Violation::RelicAtStart));
    }
    match outcome {
        Ok(totals) if totals.is_empty() => violations.push(Violation::FirstTurnScoresNothing),
        Ok(_) => {}
        Err(error) => violations.push(Violation::WallRanOut(error.clone())),
    }
    violations
}

impl Violation {
    /// The broken promise. The wording may change between releases.
    pub fn describe(&self, language: Language) -> String {
        match self {
            Self::Turns(turns) => say!(
                language,
                "K is {turns}, but the judge keeps it from 1 to 10",
                "K = {turns}입니다. 채점 데이터에서는 1 이상 10 이하입니다",
            ),
            Self::WallLength(length) => say!(
                language,
                "M is {length}, but the judge keeps it from 10 to 300",
                "M = {length}입니다. 채점 데이터에서는 10 이상 300 이하입니다",
            ),
            Self::RelicAtStart(cell) => {
                let (row, col) = (cell.row(), cell.col());
                say!(
                    language,
                    "the first board has a relic at row {row}, column {col}, but the judge's never has one",
                    "처음 격자의 {row}행 {col}열에 이미 유물이 있습니다. 채점 데이터에는 이런 경우가 없습니다",
                )
            }
            Self::FirstTurnScoresNothing => say!(
                language,
                "no rotation makes a relic in turn 1, but the judge promises that one does",
                "1턴에 어떻게 회전해도 유물이 생기지 않습니다. 채점 데이터에는 이런 경우가 없습니다",
            ),
            Self::WallRanOut(error) => error.describe(language),
        }
    }
}

display_in_english!(Violation);
