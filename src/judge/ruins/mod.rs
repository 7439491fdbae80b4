//! How ruins is judged.

mod mistakes;
mod moment;
mod shapes;
mod shrink;
mod suite;

pub use mistakes::Mistake;
pub use moment::{Moment, Parting};

use super::suite::Search;
use super::{Judged, Numbers};
use crate::random::Random;
use crate::ruins::generate::{ALL_PIECES, board_without_relics, draw};
use crate::ruins::play::record;
use crate::ruins::{self, Case, End, Family};
use mistakes::Flawed;

/// A wall that outlasts a short game even under wrong rules, so that they show as wrong answers.
const SPARE_WALL: usize = 100;

pub struct Ruins;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rung {
    Groups,
    Rotation,
    Refill,
    Choice,
    TieBreak,
    Turns,
    Stop,
    Limits,
}

impl super::Rung for Rung {
    const ALL: &[Self] = &[
        Self::Groups,
        Self::Rotation,
        Self::Refill,
        Self::Choice,
        Self::TieBreak,
        Self::Turns,
        Self::Stop,
        Self::Limits,
    ];

    fn id(self) -> &'static str {
        match self {
            Self::Groups => "groups",
            Self::Rotation => "rotation",
            Self::Refill => "refill",
            Self::Choice => "choice",
            Self::TieBreak => "tie-break",
            Self::Turns => "turns",
            Self::Stop => "stop",
            Self::Limits => "limits",
        }
    }
}

impl Judged for Ruins {
    type Case = Case;
    type Rung = Rung;
    type Mistake = Mistake;
    type Moment = Moment;

    const NAME: &str = "ruins";
    const SECONDS: u64 = 2;
    const MEGABYTES: u64 = 256;
    const LIMITS_ARE_OFFICIAL: bool = false;
    const PROBE_ATTEMPTS: usize = 2000;

    fn answer(case: &Case) -> Numbers {
        let totals = ruins::solve(case).unwrap_or_else(|ran_out| ran_out.totals);
        totals.into_iter().map(i64::from).collect()
    }

    fn predict(mistakes: &[Mistake], case: &Case) -> Option<Numbers> {
        let trace = record(&Flawed(mistakes), case, 0..=0, 0);
        (trace.end != End::WallRanOut).then(|| trace.totals.into_iter().map(i64::from).collect())
    }

    fn build_rung(search: &mut Search<Self>) {
        suite::build(search);
    }

    fn probe(_: usize, random: &mut Random) -> Case {
        loop {
            let turns = random.pick(&[1, 2, 3, 5, 8]);
            if let Some(case) = uniform(turns, 2 * SPARE_WALL, random) {
                return case;
            }
        }
    }

    fn random_case(random: &mut Random) -> Case {
        draw(random.pick(Family::ALL), random)
    }

    fn shrink(case: Case, fails: &mut impl FnMut(&Case) -> bool) -> Case {
        shrink::to_fewest_turns(case, fails)
    }

    fn trimmed(case: &Case) -> Vec<Case> {
        shrink::with_shorter_walls(case)
    }

    fn moment(case: &Case, mistakes: &[Mistake], actual: &[i64]) -> Moment {
        match mistakes {
            [] => moment::from_output(case, actual),
            _ => moment::from_model(case, &Flawed(mistakes)),
        }
    }
}

/// The case, if the judge could have issued it.
fn legal(turns: usize, board: &ruins::Board, wall: Vec<u8>) -> Option<Case> {
    Case::new(turns, *board.rows(), wall).ok().filter(|case| ruins::validate(case).is_empty())
}

fn random_wall(length: usize, random: &mut Random) -> Vec<u8> {
    (0..length).map(|_| random.pick(&ALL_PIECES)).collect()
}

fn uniform(turns: usize, wall_length: usize, random: &mut Random) -> Option<Case> {
    let board = board_without_relics(random, &ALL_PIECES);
    legal(turns, &board, random_wall(wall_length, random))
}
