//! The judges' promises that a case can break.

use std::fmt;

use crate::language::say;
use crate::{Language, atelier, ruins};

impl ruins::WallRanOut {
    /// What happened. The wording may change between releases.
    pub fn describe(&self, language: Language) -> String {
        /// A game can have a million turns, so only the last totals are quoted.
        const QUOTED: usize = 20;
        let turn = self.turn();
        let skipped = self.totals().len().saturating_sub(QUOTED);
        let totals = ruins::format_answer(&self.totals()[skipped..]);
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

impl ruins::Violation {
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

impl atelier::Violation {
    /// The broken promise. The wording may change between releases.
    pub fn describe(&self, language: Language) -> String {
        match self {
            Self::Ingredients(count) => say!(
                language,
                "n is {count}, but the judge keeps it from 3 to 10",
                "n = {count}입니다. 채점 데이터에서는 3 이상 10 이하입니다",
            ),
        }
    }
}

macro_rules! display_in_english {
    ($($kind:ty),*) => {$(
        impl fmt::Display for $kind {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&self.describe(Language::English))
            }
        }
    )*};
}
display_in_english!(ruins::WallRanOut, ruins::Violation, atelier::Violation);
