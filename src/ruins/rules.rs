//! The rules of ruins, stated once.
//!
//! Each method of [`Rules`] is a step of a turn, and its default is the official rule. The judge
//! models a wrong program by overriding them.

use std::cmp::Reverse;

use super::play::Site;
use super::{Board, Candidate, Case};
use crate::grid::{Cells, Position, Rotation, square};

pub(crate) const SMALLEST_RELIC: u32 = 3;

pub(crate) trait Rules {
    /// The most turns that are played when the input says `k`.
    fn turns(&self, k: usize) -> usize {
        k
    }

    /// What a turn starts from, when the last one left `site`.
    fn begin_turn<'a>(&mut self, site: Site<'a>, _case: &'a Case) -> Site<'a> {
        site
    }

    /// The candidates, with the one to play first. None, if weighing them exhausts the wall.
    fn rank(&mut self, site: Site) -> Option<Vec<Candidate>> {
        let mut candidates = Vec::with_capacity(27);
        for centre in centres() {
            candidates.extend(ANGLES.map(|rotation| {
                let board = rotate(&site.board, centre, rotation);
                Candidate { centre, rotation, board, value: relic_cells(&board).len() }
            }));
        }
        candidates.sort_unstable_by_key(|each| {
            (Reverse(each.value), tie_key(each.centre, each.rotation))
        });
        Some(candidates)
    }

    /// What a wave takes. Waves count from 0, and the first to take nothing ends the turn.
    fn take(&mut self, board: &Board, _wave: usize) -> Haul {
        let cells = relic_cells(board);
        Haul { cells, value: cells.len() }
    }

    fn refill(&mut self, site: &mut Site, taken: Cells, _wave: usize) -> Refill {
        let mut holes = Vec::from_iter(taken.iter());
        holes.sort_unstable_by_key(|hole| (hole.col(), Reverse(hole.row())));
        site.fill(holes)
    }

    /// The turn's total after a wave of this value.
    fn add(&mut self, total: u32, value: u32, _wave: usize) -> u32 {
        total + value
    }

    /// What happens when a turn totals nothing, though its winner may have been worth something.
    fn dead_turn(&self, _winner: &Candidate) -> DeadTurn {
        DeadTurn { prints_zero: false, rotates: false, ends_game: true }
    }
}

pub(crate) struct Official;

impl Rules for Official {}

/// The cells that a wave takes, and what they are worth.
#[derive(Clone, Copy, Default)]
pub struct Haul {
    pub cells: Cells,
    pub value: u32,
}

pub struct Refill {
    /// In the order in which they were filled.
    pub holes: Vec<Position>,
    pub pieces: Vec<u8>,
    pub ran_out: bool,
}

#[derive(Clone, Copy)]
pub struct DeadTurn {
    pub prints_zero: bool,
    pub rotates: bool,
    pub ends_game: bool,
}

/// The nine cells that a 3×3 block can have as its centre.
pub(crate) fn centres() -> impl Iterator<Item = Position> + Clone {
    square(3).map(|(row, col)| Position::at(row + 2, col + 2))
}

pub(crate) const ANGLES: [Rotation; 3] =
    [Rotation::Quarter, Rotation::Half, Rotation::ThreeQuarters];

/// Among candidates of equal value, the one with the least key wins.
pub(crate) fn tie_key(centre: Position, angle: Rotation) -> (Rotation, usize, usize) {
    (angle, centre.col(), centre.row())
}

/// The cell of the block round `centre` that has this offset from its top left.
pub(crate) fn block_cell(centre: Position, (row, col): (usize, usize)) -> Position {
    Position::at(centre.row() - 1 + row, centre.col() - 1 + col)
}

/// The board with the block round `centre` turned.
pub(crate) fn rotate(board: &Board, centre: Position, rotation: Rotation) -> Board {
    let mut rotated = *board;
    for offset in square(3) {
        rotated[block_cell(centre, rotation.carry(offset, 3))] = board[block_cell(centre, offset)];
    }
    rotated
}

/// The cells that touch any of these.
pub(crate) fn neighbours(cells: Cells) -> Cells {
    cells.beside() | cells.above_or_below()
}

fn cells_of_each_piece(board: &Board) -> [Cells; 8] {
    let mut cells_of_piece = [Cells::default(); 8];
    for cell in Position::all() {
        let equals = &mut cells_of_piece[usize::from(board[cell])];
        *equals = *equals | cell.into();
    }
    cells_of_piece
}

fn sociable(cells_of_piece: &[Cells], neighbours: impl Fn(Cells) -> Cells) -> Cells {
    cells_of_piece.iter().fold(Cells::default(), |all, &equals| all | equals & neighbours(equals))
}

/// The cells that touch an equal piece.
#[cfg(feature = "judge")]
pub(crate) fn sociable_cells(board: &Board) -> Cells {
    sociable(&cells_of_each_piece(board), neighbours)
}

/// Every group of two or more equal pieces that are joined through their `neighbours`.
pub(crate) fn groups(
    board: &Board,
    neighbours: impl Fn(Cells) -> Cells,
) -> impl Iterator<Item = Cells> {
    let cells_of_piece = cells_of_each_piece(board);
    let mut ungrouped = sociable(&cells_of_piece, &neighbours);

    std::iter::from_fn(move || {
        let seed = ungrouped.first()?;
        let equals = cells_of_piece[usize::from(board[seed])];
        let (mut group, mut frontier) = (Cells::default(), Cells::from(seed));
        while !frontier.is_empty() {
            group = group | frontier;
            frontier = (neighbours(frontier) & equals) - group;
        }
        ungrouped = ungrouped - group;
        Some(group)
    })
}

pub(crate) fn relics(board: &Board) -> impl Iterator<Item = Cells> {
    groups(board, neighbours).filter(|group| group.len() >= SMALLEST_RELIC)
}

pub(crate) fn relic_cells(board: &Board) -> Cells {
    relics(board).fold(Cells::default(), |all, relic| all | relic)
}
