//! How a program refills holes and goes on with a chain.

use super::{Fill, Key};
use crate::grid::{Cells, Position, SIDE};
use crate::ruins::Board;
use crate::ruins::play::Site;
use crate::ruins::rules::{Refill, relics};

pub struct Chain {
    pub most_waves: usize,
    /// For the first wave, and for the later ones.
    pub fillings: [Filling; 2],
    pub falls: bool,
    /// The cells that a refill reaches.
    pub reach: Cells,
    /// The most holes that a wave fills, given its number and the first wave's size.
    pub cap: fn(usize, usize) -> usize,
    pub supply: Supply,
    /// The total after a wave, given the total before, the wave's value and its number.
    pub add: fn(u32, u32, usize) -> u32,
}

/// The order in which holes are filled.
#[derive(Clone)]
pub enum Filling {
    Sorted([Key; 2]),
    /// Each relic's holes in the right order, but one relic after another.
    ByRelic,
    AsFound(Fill),
}

/// Which wall pieces a refill takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Supply {
    Next,
    FromTheEnd,
    AllButTheFirst,
    /// Each wave starts where the turn did, or at the wall's start.
    AnewEachWave {
        from_the_start: bool,
    },
}

impl Filling {
    pub const KEYS: [Key; 2] = [Key::COLUMN, Key::ROW.reversed()];
}

impl Default for Chain {
    fn default() -> Self {
        Self {
            most_waves: usize::MAX,
            fillings: [const { Filling::Sorted(Filling::KEYS) }; 2],
            falls: false,
            reach: Position::all().collect(),
            cap: |_, _| usize::MAX,
            supply: Supply::Next,
            add: |total, value, _| total + value,
        }
    }
}

impl Chain {
    pub fn refill(&self, site: &mut Site, taken: Cells, wave: usize, first_size: usize) -> Refill {
        let before = site.board;
        taken.iter().for_each(|cell| site.board[cell] = 0);
        if self.falls {
            fall(&mut site.board);
        }
        let mut holes = Vec::from_iter(self.reach.iter().filter(|&cell| site.board[cell] == 0));
        self.fillings[wave.min(1)].sort(&mut holes, &before);
        holes.truncate((self.cap)(wave, first_size));
        if self.supply != Supply::FromTheEnd {
            return site.fill(holes);
        }
        let (rest, end) = site.wall.split_at(site.wall.len().saturating_sub(holes.len()));
        let backwards = Vec::from_iter(end.iter().rev().copied());
        let mut turned = Site { board: site.board, wall: &backwards };
        let refill = turned.fill(holes);
        *site = Site { board: turned.board, wall: rest };
        refill
    }
}

impl Filling {
    fn sort(&self, holes: &mut [Position], before: &Board) {
        let keys = if let Self::Sorted(keys) = self { *keys } else { Self::KEYS };
        holes.sort_unstable_by_key(|&hole| keys.map(|key| key.of(hole)));
        match self {
            Self::Sorted(_) => {}
            Self::ByRelic => {
                holes.sort_by_key(|&hole| relics(before).position(|relic| relic.contains(hole)))
            }
            Self::AsFound(fill) => {
                let (mut places, mut found) = (Board::default(), 0);
                fill.scan(before, |cell, _| (places[cell], found) = (found, found + 1));
                holes.sort_by_key(|&hole| places[hole]);
            }
        }
    }
}

fn fall(board: &mut Board) {
    for col in 1..=SIDE {
        let mut column: [u8; SIDE] = std::array::from_fn(|row| board[Position::at(row + 1, col)]);
        column.sort_by_key(|&piece| piece > 0);
        (1..).zip(column).for_each(|(row, piece)| board[Position::at(row, col)] = piece);
    }
}
