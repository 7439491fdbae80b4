//! The ways in which a program's game leaves the right one, and whose code each makes suspect.

use std::ops::Range;

use super::game::Place;
use crate::grid::{Cells, Position};
use crate::judge::Suspect;
use crate::program::Location;
use crate::puzzles::ruins::divergence::Progress;
use crate::puzzles::ruins::roles::{
    CHAIN, CHOICE, INPUT, OUTPUT, REFILL, REMOVAL, ROTATION, SEARCH, TURNS,
};
use crate::ruins::rules::relic_cells;
use crate::ruins::{Board, Candidate};

#[derive(Clone)]
pub enum Comparison {
    Wrong(WrongBoard),
    /// No wrong board was seen. This is the last right one, which may end the game.
    RightUpTo {
        place: Place,
        is_the_end: bool,
    },
}

#[derive(Clone)]
pub struct WrongBoard {
    pub turn: usize,
    pub slip: Slip,
    pub actual: Board,
    pub expected: Board,
    /// The right board before the step.
    pub before: Option<Board>,
    /// The statement that last changed the board.
    pub writer: Option<Location>,
    /// The steps of the trace in which it went wrong.
    pub steps: Option<Range<usize>>,
}

/// Waves count from 0. What only a trace can show is optional.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    /// A board that no rotation gives, with the candidate that it seems to stand for.
    Rotation(Candidate),
    /// It turns the board that it searched last, which was this.
    PiledUp(Board),
    /// It goes on from an earlier board than the latest.
    StaleBoard,
    /// It refills the turn's first board, and not that of this winner.
    Unturned(Candidate),
    /// It plays another candidate, or none.
    Choice {
        right: Candidate,
        played: Option<Candidate>,
        tried: Option<Tried>,
    },
    /// It goes on although no rotation makes a relic.
    PlaysOn,
    /// It takes the relics of a right board to be worth something else.
    Miscount {
        place: Place,
        counted: i64,
    },
    Removal {
        wave: usize,
        removed: Option<Cells>,
        counted: Option<i64>,
    },
    /// It puts so many pieces into fewer holes.
    FilledTwice {
        wave: usize,
        pieces: usize,
    },
    /// It ends a turn on a board that still has relics.
    LeavesRelics {
        wave: usize,
        was_searched: Option<bool>,
    },
    Refill {
        wave: usize,
    },
}

/// How far a program got with the best candidate's board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tried {
    /// It searched the boards of so many other candidates.
    Never {
        others: usize,
    },
    Held,
    Searched,
    /// It found what that is worth, and what its own move is.
    Counted,
}

impl WrongBoard {
    pub fn new(turn: usize, slip: Slip, actual: Board, expected: Board) -> Self {
        Self { turn, slip, actual, expected, before: None, writer: None, steps: None }
    }

    /// What the program counted on the board before the step, if that is wrong.
    pub fn wrong_count(&self) -> Option<i64> {
        match self.slip {
            Slip::Miscount { counted, .. } => Some(counted),
            Slip::Removal { counted, .. } => counted.filter(|&counted| {
                self.before.is_some_and(|it| counted != i64::from(relic_cells(&it).len()))
            }),
            _ => None,
        }
    }

    /// Whether the board has the right pieces, in other cells.
    pub fn is_shuffled(&self) -> bool {
        let sorted = |board: &Board| {
            let mut pieces = Vec::from_iter(Position::all().map(|cell| board[cell]));
            pieces.sort_unstable();
            pieces
        };
        sorted(&self.actual) == sorted(&self.expected)
    }

    /// Whether it is a board of the program's game, and not one of its trials.
    pub fn is_played(&self) -> bool {
        !matches!(self.slip, Slip::Rotation(_) | Slip::PiledUp(_) | Slip::Miscount { .. })
    }

    /// The step that went wrong, as JSON names it.
    pub fn step(&self) -> &'static str {
        match self.slip {
            _ if self.wrong_count().is_some() => "search",
            Slip::Rotation(_) | Slip::PiledUp(_) | Slip::StaleBoard => "rotation",
            Slip::Choice { .. } | Slip::Unturned(_) | Slip::PlaysOn => "choice",
            Slip::Miscount { .. } | Slip::FilledTwice { .. } => "search",
            Slip::Removal { .. } | Slip::LeavesRelics { .. } => "removal",
            Slip::Refill { .. } => "refill",
        }
    }
}

impl Comparison {
    /// How much of the right game the program was seen to play.
    pub fn progress(&self) -> Progress {
        match *self {
            Self::RightUpTo { place: Place::Refilled { turn, wave, .. }, .. } => {
                Progress::up_to_removal(turn, wave + 1)
            }
            Self::RightUpTo { place, .. } => Progress::up_to_move(place.turn()),
            Self::Wrong(WrongBoard { turn, slip, .. }) => match slip {
                Slip::Removal { wave, .. }
                | Slip::FilledTwice { wave, .. }
                | Slip::LeavesRelics { wave, .. } => Progress::up_to_removal(turn, wave),
                Slip::Refill { wave } => Progress::up_to_refill(turn, wave),
                _ => Progress::up_to_move(turn),
            },
        }
    }

    pub fn suspects(&self) -> Vec<Suspect> {
        let wrong = match self {
            Self::Wrong(wrong) => wrong,
            Self::RightUpTo { is_the_end: true, .. } => {
                return vec![OUTPUT.suspect(1.0), TURNS.suspect(0.9), CHAIN.suspect(0.8)];
            }
            Self::RightUpTo { .. } => return vec![TURNS.suspect(1.0), CHOICE.suspect(0.4)],
        };
        let roles: &[_] = match wrong.slip {
            _ if wrong.wrong_count().is_some() => &[(SEARCH, 1.0), (REMOVAL, 0.6)],
            Slip::Rotation(_) => &[(ROTATION, 1.0), (CHOICE, 0.3), (TURNS, 0.2)],
            Slip::PlaysOn => &[(TURNS, 1.0), (CHOICE, 0.4)],
            Slip::PiledUp(_) => &[(CHOICE, 1.0), (ROTATION, 0.9)],
            Slip::StaleBoard | Slip::Unturned(_) => {
                &[(TURNS, 1.0), (CHAIN, 0.7), (CHOICE, 0.6), (ROTATION, 0.4)]
            }
            Slip::Choice { tried: Some(Tried::Never { .. }), .. } => {
                &[(CHOICE, 1.0), (ROTATION, 0.8)]
            }
            Slip::Choice { tried: Some(Tried::Held), .. } => {
                &[(CHOICE, 1.0), (SEARCH, 0.8), (ROTATION, 0.5)]
            }
            Slip::Choice { played: None, tried: Some(Tried::Counted), .. } => {
                &[(CHOICE, 1.0), (TURNS, 0.7)]
            }
            Slip::Choice { tried: Some(Tried::Counted), .. } => {
                &[(CHOICE, 1.0), (TURNS, 0.3), (ROTATION, 0.3)]
            }
            Slip::Choice { right, played: Some(played), .. } if right.value == played.value => {
                &[(CHOICE, 1.0), (SEARCH, 0.3)]
            }
            Slip::Choice { .. } => &[(CHOICE, 1.0), (SEARCH, 0.9)],
            // The first wave's cells may be those that were stored with the best trial.
            Slip::Removal { wave: 0, counted: Some(_), .. } => {
                &[(REMOVAL, 1.0), (SEARCH, 0.9), (CHOICE, 0.6)]
            }
            Slip::Miscount { .. } | Slip::Removal { .. } | Slip::FilledTwice { .. } => {
                &[(SEARCH, 1.0), (REMOVAL, 1.0), (CHAIN, 0.4)]
            }
            Slip::LeavesRelics { was_searched: Some(true), .. } => {
                &[(CHAIN, 1.0), (TURNS, 0.7), (SEARCH, 0.9)]
            }
            Slip::LeavesRelics { .. } => &[(CHAIN, 1.0), (TURNS, 0.7), (SEARCH, 0.3)],
            Slip::Refill { .. } if wrong.is_shuffled() => &[(REFILL, 1.0)],
            Slip::Refill { .. } => &[(REFILL, 1.0), (CHAIN, 0.3), (TURNS, 0.3), (INPUT, 0.2)],
        };
        // The loops around the step may have gone wrong at any time.
        let during = |role| {
            wrong.steps.clone().filter(|_| [ROTATION, SEARCH, REMOVAL, REFILL].contains(&role))
        };
        roles.iter().map(|&(role, weight)| Suspect { role, weight, during: during(role) }).collect()
    }
}
