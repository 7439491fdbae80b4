//! Sums a program's accesses up as its searches and its refills, in order.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::accesses::BoardAccess;
use super::game::{Game, emptied, fits, holes};
use crate::grid::{Cells, Position};
use crate::program::{Location, StatementKind, Trace};
use crate::puzzles::ruins::roles::{REFILL, REMOVAL, ROTATION, SEARCH};
use crate::ruins::Board;

/// Even a search from one cell looks at this many.
const FEWEST_READS: usize = 3;

/// A search of a board, or a refill that made it.
pub struct Deed {
    pub board: Board,
    pub refill: Option<Refill>,
    /// The steps from the end of the deed before it, and its own with what follows them.
    pub made_in: Range<usize>,
    pub steps: Range<usize>,
    /// The statement that last changed the board.
    pub writer: Option<Location>,
    /// What the program took its relics to be worth, if its variables show that.
    pub counted: Option<i64>,
    pub first: BoardAccess,
    /// The step of its last access.
    pub last_step: usize,
    reads: usize,
}

pub struct Refill {
    /// The board before it, with a hole at least where the first piece went.
    pub from: Board,
    /// The same as it was last seen without holes. The program may never have made any.
    pub whole: Board,
    /// The cells that got a piece, in order.
    pub filled: Vec<Position>,
}

impl Refill {
    pub fn removed(&self) -> Cells {
        holes(&self.from) | self.filled.iter().copied().collect()
    }
}

pub fn deeds(trace: &Trace, accesses: &[BoardAccess], has_ended: bool) -> Vec<Deed> {
    let mut deeds: Vec<Deed> = Vec::new();
    // The latest board without holes, and the statement that last wrote each board.
    let (mut whole, mut writers) = (Board::default(), HashMap::new());
    // What the latest removal left.
    let (mut is_open, mut emptier) = (false, None);
    for (at, &each) in accesses.iter().enumerate() {
        let BoardAccess { board, step, role, cell, .. } = each;
        whole = if holes(&board).is_empty() { board } else { whole };
        emptier = if role == Some(REMOVAL) { Some(board) } else { emptier };
        // A search may empty cells as it goes, and is then still one of the whole board.
        let is_of = |searched: &Board| {
            board == *searched || (emptier == Some(board) && fits(&board, searched))
        };
        if role == Some(ROTATION) || role == Some(REFILL) {
            writers.insert(board, trace.statement(step).header);
        }
        let made_in = deeds.last().map_or(0, |last| last.steps.end).min(step)..step + 1;
        let new = |board, refill| {
            let writer = writers.get(&board).copied();
            Deed {
                board,
                refill,
                made_in,
                steps: step..step + 1,
                writer,
                counted: None,
                first: each,
                last_step: step,
                reads: 0,
            }
        };
        match deeds.last_mut().filter(|_| is_open) {
            Some(Deed { refill: Some(refill), board: result, steps, writer, .. })
                if role == Some(REFILL) =>
            {
                refill.filled.extend(cell);
                (*result, steps.end, *writer) = (board, step + 1, writers.get(&board).copied());
            }
            _ if role == Some(REFILL) => {
                let from = emptied(&board, cell.into_iter().collect());
                let mut earlier = accesses[..at].iter().rev().map(|it| it.board);
                let whole =
                    earlier.find(|it| fits(&from, it) && holes(it).is_empty()).unwrap_or(from);
                deeds.push(new(board, Some(Refill { from, whole, filled: Vec::from_iter(cell) })));
            }
            Some(open) if role == Some(SEARCH) && open.refill.is_none() && is_of(&open.board) => {
                (open.reads, open.steps.end) = (open.reads + 1, open.steps.end.max(step + 1));
            }
            // A refill may test each cell against a constant.
            Some(Deed { refill: Some(_), .. })
                if role == Some(SEARCH) && !holes(&board).is_empty() => {}
            _ if role == Some(SEARCH) => {
                deeds.push(new(if is_of(&whole) { whole } else { board }, None))
            }
            Some(open) if role == Some(REMOVAL) && open.refill.is_none() => {}
            _ if role == Some(ROTATION) || role == Some(REMOVAL) => {
                is_open = false;
                continue;
            }
            _ => continue,
        }
        is_open = true;
    }
    deeds.retain(|deed| deed.refill.is_some() || deed.reads >= FEWEST_READS);
    let ends = Vec::from_iter(
        deeds.iter().skip(1).map(|next| next.steps.start).chain([trace.steps.len()]),
    );
    for (deed, end) in deeds.iter_mut().zip(ends) {
        (deed.last_step, deed.steps.end) = (deed.steps.end - 1, deed.steps.end.max(end));
    }
    // A refill that the end of the run cut short has not shown which cells it was for.
    let own_loop = |step| {
        trace
            .ancestors(step)
            .find(|&it| trace.statement(it).kind == StatementKind::Loop)
            .map(|it| trace.steps[it].statement)
    };
    deeds.pop_if(|last| {
        last.refill.is_some()
            && (trace.has_gap || own_loop(last.last_step) == own_loop(trace.steps.len() - 1))
            && !has_ended
    });
    deeds
}

/// The loops and calls around the trials of a program that plays each trial out. They hold refills,
/// and so would pass for the turns' own.
pub fn steps_that_look_ahead(trace: &Trace, deeds: &[Deed], game: &Game) -> Vec<usize> {
    let mut steps = Vec::new();
    for round in &game.rounds {
        let is_a_trial =
            |deed: &&Deed| deed.refill.is_none() && round.candidate(&deed.board).is_some();
        let mut boards = HashSet::new();
        let trials = Vec::from_iter(
            deeds
                .iter()
                .filter(is_a_trial)
                .filter(|it| boards.insert(it.board))
                .map(|it| it.first.step),
        );
        let (Some(&first), Some(&last)) = (trials.first(), trials.last()) else { continue };
        let refills =
            deeds.iter().filter(|it| it.refill.is_some() && (first..last).contains(&it.first.step));
        let around =
            |one: usize, other: usize| trace.ancestors(other).filter(move |&step| step <= one);
        let outermost = around(first, last).next().filter(|_| refills.count() > 0);
        for pair in trials.windows(2).filter(|_| outermost.is_some()) {
            steps.extend(around(pair[0], pair[1]).take_while(|&step| Some(step) >= outermost));
        }
    }
    steps
}
