//! Picks out of a trace what a program did to its boards, and tells what each such statement is for.

use std::collections::{HashMap, HashSet};

use super::game::{Game, block, differences, emptied, fits, is_near};
use crate::grid::{Cells, Grid, Position};
use crate::judge::Role;
use crate::program::{Access, EventKind, Trace};
use crate::puzzles::layout::Layout;
use crate::puzzles::ruins::roles::{COPY, REFILL, REMOVAL, ROTATION, SEARCH};
use crate::ruins::Board;
use crate::ruins::rules::centres;

/// With fewer comparisons than this, a program must be reading its cells into variables first.
const FEWEST_COMPARISONS: usize = 20;
/// A statement that writes this many cells in one go copies: it covers at least the rim of a block.
const CELLS_OF_A_COPY: u32 = 16;
/// A rotation moves all but the centre.
const CELLS_OF_A_ROTATION: u32 = 8;
/// A statement that writes before this many of the first turn's searches makes the trials.
const TRIALS_OF_A_ROTATION: usize = 5;
const TRIALS: usize = 27;
const SMALLEST_RELIC: u32 = 3;

/// A read or a write of a board.
#[derive(Clone, Copy)]
pub struct BoardAccess {
    /// Its place among the trace's events.
    pub event: usize,
    pub probe: usize,
    pub step: usize,
    access: Access,
    pub board: Board,
    pub cell: Option<Position>,
    /// Nothing for a read that is no part of a search.
    pub role: Option<&'static Role>,
}

impl BoardAccess {
    fn piece(&self) -> Option<u8> {
        Some(self.board[self.cell?])
    }
}

pub fn accesses(trace: &Trace, game: &Game) -> Vec<BoardAccess> {
    let mut all = on_boards(trace, game);
    let writing: HashSet<_> =
        all.iter().filter(|it| it.access == Access::Write).map(|it| it.step).collect();
    let compares =
        all.iter().filter(|it| it.access == Access::Compare).count() >= FEWEST_COMPARISONS;
    for each in &mut all {
        let reads_for_itself =
            each.access == Access::Read && !compares && !writing.contains(&each.step);
        each.role = (each.access == Access::Compare || reads_for_itself).then_some(SEARCH);
    }
    let roles = roles_of_writes(trace, &all, &game.rounds[0].wall);
    all.iter_mut().for_each(|each| each.role = roles.get(&each.probe).copied().or(each.role));
    all
}

/// Whatever is no piece is a hole. A piece may be held as its digit.
fn pieces(cells: &Grid<i32>) -> Board {
    Board::from_fn(|cell| match cells[cell] {
        piece @ 1..=7 => piece as u8,
        digit @ 49..=55 => digit as u8 - b'0',
        _ => 0,
    })
}

fn on_boards(trace: &Trace, game: &Game) -> Vec<BoardAccess> {
    // Any other grid is a table of marks.
    let is_of_the_game = |board: &Board| game.boards().any(|it| is_near(board, it));
    let layout = Layout::of(&trace.grids, |cells| is_of_the_game(&pieces(cells)));
    let boards = Vec::from_iter(trace.grids.iter().map(|grid| Some(pieces(&layout.cells(grid)?))));
    let are_of_the_game =
        Vec::from_iter(boards.iter().map(|it| it.as_ref().is_some_and(is_of_the_game)));

    let (mut all, mut probes) = (Vec::new(), HashSet::new());
    for (index, event) in trace.events.iter().enumerate() {
        if let EventKind::Grid { access, grid, cell } = event.kind
            && let Some(board) = boards[grid]
        {
            let (probe, step) = (event.probe, event.step);
            let cell = cell.and_then(|cell| layout.position(&trace.grids[grid], cell));
            probes.extend(are_of_the_game[grid].then_some(probe));
            all.push(BoardAccess { event: index, probe, step, access, board, cell, role: None });
        }
    }
    // A program that empties much of a board may write only to boards that are far from the game's.
    let mut latest = Board::default();
    for each in &all {
        let is_one_write_on = each.access == Access::Write
            && latest != Board::default()
            && each.cell.is_some_and(|cell| differences(&each.board, &latest) == cell.into());
        if is_one_write_on || probes.contains(&each.probe) {
            probes.insert(each.probe);
            latest = each.board;
        }
    }
    all.retain(|each| probes.contains(&each.probe));
    all
}

/// Each writing probe is judged by what it did the first time, between one search and the next.
fn roles_of_writes(
    trace: &Trace,
    all: &[BoardAccess],
    wall: &[u8],
) -> HashMap<usize, &'static Role> {
    let is_write = |it: &&BoardAccess| it.access == Access::Write;
    let mut stretches = Vec::new();
    let mut searched = None;
    for same in all.chunk_by(|_, next| next.role.is_none()) {
        searched = same.first().filter(|it| it.role.is_some()).map(|it| it.board).or(searched);
        let writes = Vec::from_iter(same.iter().filter(is_write));
        // To empty cells in the middle of a search does not end it.
        if writes.iter().any(|it| it.piece() != Some(0)) {
            stretches.push((searched, writes));
        }
    }

    let mut roles = HashMap::new();
    for (searched, writes) in &stretches {
        let cells_of = |probe| {
            writes.iter().filter(|it| it.probe == probe).flat_map(|it| it.cell).collect::<Cells>()
        };
        for first in writes {
            roles.entry(first.probe).or_insert_with(|| {
                let own = |it: &&BoardAccess| it.probe == first.probe;
                let pieces = Vec::from_iter(
                    all.iter()
                        .filter(own)
                        .map_while(BoardAccess::piece)
                        .take(SMALLEST_RELIC as usize),
                );
                let (cells, function) =
                    (cells_of(first.probe), trace.statement(first.step).function);
                let turns_a_block = centres().map(block).any(|block| {
                    let beside =
                        writes.iter().filter(|it| trace.statement(it.step).function == function);
                    let inside =
                        beside.map(|it| cells_of(it.probe)).filter(|&it| (it - block).is_empty());
                    (cells - block).is_empty()
                        && inside.fold(cells, |all, it| all | it).len() >= CELLS_OF_A_ROTATION
                });
                let trials =
                    stretches.iter().take(TRIALS).filter(|(_, writes)| writes.iter().any(own));
                let puts_back = searched.is_some_and(|board| {
                    writes
                        .iter()
                        .copied()
                        .filter(own)
                        .all(|it| it.cell.map(|cell| board[cell]) == it.piece())
                });
                // A refill that skips holes may place too few pieces to be known by them alone.
                let unfilled = emptied(&first.board, first.cell.into_iter().collect());
                let fills_a_hole = unfilled != first.board
                    && searched.is_some_and(|board| fits(&unfilled, &board))
                    && all.iter().any(|it| it.board == unfilled);
                let is_enough = pieces.len() == SMALLEST_RELIC as usize || fills_a_hole;
                match () {
                    _ if searched.is_some() && wall.starts_with(&pieces) && is_enough => REFILL,
                    _ if cells.len() >= CELLS_OF_A_COPY => COPY,
                    _ if first.piece() == Some(0) && pieces.iter().all(|&it| it == 0) => REMOVAL,
                    _ if searched.is_none() || turns_a_block || cells.is_empty() => ROTATION,
                    _ if puts_back => COPY,
                    _ if trials.count() >= TRIALS_OF_A_ROTATION || cells.len() < SMALLEST_RELIC => {
                        ROTATION
                    }
                    _ => REFILL,
                }
            });
        }
    }
    for each in all.iter().filter(is_write) {
        roles.entry(each.probe).or_insert(REMOVAL);
    }
    roles
}
