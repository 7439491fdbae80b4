//! How a program finds relics and counts them.

use std::ops::RangeInclusive;

use super::Fill;
use crate::grid::{Cells, Position};
use crate::ruins::Board;
use crate::ruins::rules::{Haul, SMALLEST_RELIC, groups, neighbours};

pub struct Search {
    pub neighbours: fn(Cells) -> Cells,
    /// Stands in for `neighbours`, where the slip is in the fill's own steps.
    pub fill: Option<Fill>,
    pub sizes: RangeInclusive<u32>,
    pub measure: Measure,
    pub ignored_piece: Option<u8>,
    /// Whether holes that were left on the board make relics.
    pub joins_holes: bool,
}

/// What a program takes for a group's size.
#[derive(Clone, Copy)]
pub enum Measure {
    Cells,
    /// Cells are marked as they leave the queue. Its outer loop is over this coordinate.
    Visits(fn(Position) -> usize),
    /// The fill's depth decides what is a relic, and perhaps what it is worth.
    Depth {
        is_the_value: bool,
    },
}

#[derive(Clone, Copy, Default)]
pub struct Count {
    pub pick: Pick,
    pub worth: Worth,
}

/// Which of a board's relics count.
#[derive(Clone, Copy, Default)]
pub enum Pick {
    #[default]
    All,
    First,
    Last,
    Largest,
    /// All go, but only the last one's value is kept.
    AllButLastValue,
}

#[derive(Clone, Copy, Default)]
pub enum Worth {
    #[default]
    Size,
    SizePlus(i32),
    One,
    /// The sum of the numbers on its pieces.
    Faces,
}

impl Default for Search {
    fn default() -> Self {
        Self {
            neighbours,
            fill: None,
            sizes: SMALLEST_RELIC..=u32::MAX,
            measure: Measure::Cells,
            ignored_piece: None,
            joins_holes: false,
        }
    }
}

impl Search {
    pub fn haul(&self, board: &Board, count: Count) -> Haul {
        let mut haul = Haul::default();
        self.each_relic(board, |cells, size| {
            let value = match count.worth {
                Worth::Size => size,
                Worth::SizePlus(more) => size.saturating_add_signed(more),
                Worth::One => 1,
                Worth::Faces => cells.iter().map(|cell| u32::from(board[cell])).sum(),
            };
            haul = match count.pick {
                Pick::All => Haul { cells: haul.cells | cells, value: haul.value + value },
                Pick::AllButLastValue => Haul { cells: haul.cells | cells, value },
                Pick::First if !haul.cells.is_empty() => haul,
                Pick::Largest if haul.cells.len() >= cells.len() => haul,
                Pick::First | Pick::Largest | Pick::Last => Haul { cells, value },
            };
        });
        haul
    }

    /// Calls `found` with each relic's cells, and the size that the program takes it to have.
    fn each_relic(&self, board: &Board, mut found: impl FnMut(Cells, u32)) {
        let mut weigh = |cells: Cells, depth: u32| {
            let Some(piece) = cells.first().map(|cell| board[cell]) else { return };
            let tested = if let Measure::Depth { .. } = self.measure { depth } else { cells.len() };
            let is_piece = (piece > 0 || self.joins_holes) && Some(piece) != self.ignored_piece;
            if is_piece && self.sizes.contains(&tested) {
                let size = match self.measure {
                    Measure::Visits(outer) => self.visits(cells, outer),
                    Measure::Depth { is_the_value: true } => depth,
                    Measure::Depth { .. } | Measure::Cells => cells.len(),
                };
                found(cells, size);
            }
        };
        let Some(fill) = &self.fill else {
            return groups(board, self.neighbours).for_each(|group| weigh(group, 0));
        };
        let (mut group, mut deepest) = (Cells::default(), 0);
        fill.scan(board, |cell, depth| {
            if depth == 1 {
                weigh(std::mem::take(&mut group), std::mem::take(&mut deepest));
            }
            (group, deepest) = (group | cell.into(), deepest.max(depth));
        });
        weigh(group, deepest);
    }

    /// A breadth-first search that marks cells as they leave the queue reaches each cell once for
    /// every shortest path to it.
    fn visits(&self, relic: Cells, outer: fn(Position) -> usize) -> u32 {
        let start = relic.iter().min_by_key(|&cell| outer(cell));
        let (mut queue, mut unmarked, mut visits) = (Vec::from_iter(start), relic, 0);
        while !queue.is_empty() {
            visits += queue.len() as u32;
            unmarked = unmarked - queue.iter().copied().collect();
            let next = |&cell: &Position| ((self.neighbours)(cell.into()) & unmarked).iter();
            queue = queue.iter().flat_map(next).collect();
        }
        visits
    }
}
