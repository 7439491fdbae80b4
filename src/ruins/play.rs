//! The readable engine: plays a game under any [`Rules`] and records what it did.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::rules::{ANGLES, Official, Rules, centres, relics, rotate};
use super::{Board, Candidate, Case, End, Trace, Turn, Wave};

/// Plays the game and records every step.
///
/// A turn takes about 1 kB. For games far longer than the judge's, see [`trace_part`].
pub fn trace(case: &Case) -> Trace {
    play(&Official, case)
}

/// Plays the whole game, but records only these `turns`, and stops recording after `max_waves`.
pub fn trace_part(case: &Case, turns: RangeInclusive<usize>, max_waves: usize) -> Trace {
    record(&Official, case, turns, max_waves)
}

pub(crate) fn play(rules: &impl Rules, case: &Case) -> Trace {
    record(rules, case, 1..=case.turns, usize::MAX)
}

pub(crate) fn record(
    rules: &impl Rules,
    case: &Case,
    kept: RangeInclusive<usize>,
    mut waves_left: usize,
) -> Trace {
    let mut site = Site { board: case.board, wall: &case.wall };
    let mut trace = Trace { turns: Vec::new(), totals: Vec::new(), end: End::LastTurn };

    for number in 1..=rules.turns(case.turns) {
        site.wall = rules.wall_for_turn(site.wall, &case.wall);
        let Some(candidates) = site.ranked_candidates(rules) else {
            trace.end = End::WallRanOut;
            break;
        };
        let (board, winner) = (site.board, candidates[0]);

        if winner.value == 0 {
            let dead_turn = rules.dead_turn();
            trace.totals.extend(dead_turn.prints_zero.then_some(0));
            if dead_turn.ends_game {
                trace.end = End::NoRelic { board, candidates };
                break;
            }
            site.board = if dead_turn.rotates { winner.board } else { board };
            continue;
        }

        let wall_used = case.wall.len() - site.wall.len();
        let waves_to_keep = if kept.contains(&number) { waves_left } else { 0 };
        site.board = winner.board;
        let Chain { waves, waves_omitted, total, finished } = site.excavate(rules, waves_to_keep);
        if waves_to_keep > 0 {
            waves_left -= waves.len();
            let turn = Turn { number, board, wall_used, candidates, waves, waves_omitted, total };
            trace.turns.push(turn);
        }
        if !finished {
            trace.end = End::WallRanOut;
            break;
        }
        trace.totals.push(total);
    }
    trace
}

/// A board and the wall pieces that are still unused.
#[derive(Clone, Copy)]
pub(crate) struct Site<'a> {
    pub board: Board,
    pub wall: &'a [u8],
}

#[derive(Default)]
struct Chain {
    waves: Vec<Wave>,
    waves_omitted: usize,
    total: u32,
    /// False if the wall ran out.
    finished: bool,
}

impl Site<'_> {
    /// What the turn would total if the board were rotated into `rotated`, if the wall lasts.
    pub fn total_after(self, rules: &impl Rules, rotated: Board) -> Option<u32> {
        let chain = Self { board: rotated, ..self }.excavate(rules, 0);
        chain.finished.then_some(chain.total)
    }

    /// The candidates, best first. None, if the rules look ahead and that exhausts the wall.
    fn ranked_candidates(self, rules: &impl Rules) -> Option<Vec<Candidate>> {
        let mut ranked = Vec::with_capacity(27);
        for centre in centres().filter(|&centre| rules.tries(centre)) {
            for angle in ANGLES {
                let rotation = rules.rotation(angle);
                let board = rotate(&self.board, centre, rotation);
                let value = match rules.looks_ahead() {
                    false => rules.collect(relics(rules, &board)).value,
                    true => self.total_after(rules, board)?,
                };
                let rank = (Reverse(value), rules.tie_key(centre, angle));
                ranked.push((rank, Candidate { centre, rotation, board, value }));
            }
        }
        ranked.sort_unstable_by_key(|&(rank, _)| rank);
        Some(ranked.into_iter().map(|(_, candidate)| candidate).collect())
    }

    /// Removes relics and refills the holes until no relic is left.
    fn excavate(&mut self, rules: &impl Rules, waves_to_keep: usize) -> Chain {
        let mut chain = Chain { finished: true, ..Chain::default() };
        loop {
            let before = self.board;
            let haul = rules.collect(relics(rules, &before));
            if haul.cells.is_empty() {
                return chain;
            }
            let mut holes: Vec<_> = haul.cells.iter().collect();
            holes.sort_unstable_by_key(|&hole| rules.refill_key(hole));
            let pieces;
            (pieces, self.wall) = self.wall.split_at(holes.len().min(self.wall.len()));
            for (order, &hole) in holes.iter().enumerate() {
                self.board[hole] = pieces.get(order).copied().unwrap_or(0);
            }

            chain.total += haul.value;
            chain.finished = pieces.len() == holes.len();
            if chain.waves.len() < waves_to_keep {
                chain.waves.push(Wave {
                    before,
                    holes,
                    pieces: pieces.to_vec(),
                    after: self.board,
                });
            } else {
                chain.waves_omitted += 1;
            }
            if !chain.finished || !rules.chains() {
                return chain;
            }
        }
    }
}
