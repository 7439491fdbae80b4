//! The readable engine: plays a game under any [`Rules`] and records what it did.

use std::ops::RangeInclusive;

use super::rules::{Official, Refill, Rules};
use super::{Board, Case, End, Trace, Turn, Wave};
use crate::Position;

/// Plays the game and records every step.
///
/// A turn takes about 1 kB. For games far longer than the judge's, see [`trace_part`].
pub fn trace(case: &Case) -> Trace {
    record(&mut Official, case, 1..=case.turns, usize::MAX)
}

/// Plays the whole game, but records only these `turns`, and stops recording after `max_waves`.
pub fn trace_part(case: &Case, turns: RangeInclusive<usize>, max_waves: usize) -> Trace {
    record(&mut Official, case, turns, max_waves)
}

pub(crate) fn record(
    rules: &mut impl Rules,
    case: &Case,
    kept: RangeInclusive<usize>,
    mut waves_left: usize,
) -> Trace {
    let mut site = Site { board: case.board, wall: &case.wall };
    let mut trace = Trace { turns: Vec::new(), totals: Vec::new(), end: End::LastTurn };

    for number in 1..=rules.turns(case.turns) {
        site = rules.begin_turn(site, case);
        let Some(candidates) = rules.rank(site) else {
            trace.end = End::WallRanOut;
            break;
        };
        let (board, winner) = (site.board, candidates[0]);
        let wall_used = case.wall.len() - site.wall.len();

        if winner.value > 0 {
            let waves_to_keep = if kept.contains(&number) { waves_left } else { 0 };
            site.board = winner.board;
            let Chain { waves, waves_omitted, total, ran_out } =
                site.excavate(rules, waves_to_keep);
            if waves_to_keep > 0 {
                waves_left -= waves.len();
                let candidates = candidates.clone();
                let turn =
                    Turn { number, board, wall_used, candidates, waves, waves_omitted, total };
                trace.turns.push(turn);
            }
            if ran_out {
                trace.end = End::WallRanOut;
                break;
            } else if total > 0 {
                trace.totals.push(total);
                continue;
            }
        }

        let dead_turn = rules.dead_turn(&winner);
        trace.totals.extend(dead_turn.prints_zero.then_some(0));
        if dead_turn.ends_game {
            trace.end = End::NoRelic { board, candidates };
            break;
        } else if dead_turn.rotates {
            site.board = winner.board;
        }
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
    ran_out: bool,
}

impl Site<'_> {
    /// What the turn would total if the board were rotated into `rotated`, if the wall lasts.
    #[cfg(feature = "judge")]
    pub fn total_after(self, rules: &mut impl Rules, rotated: Board) -> Option<u32> {
        let chain = Self { board: rotated, ..self }.excavate(rules, 0);
        (!chain.ran_out).then_some(chain.total)
    }

    /// The waves that follow the rotation into `rotated`, as far as the wall lasts.
    #[cfg(feature = "judge")]
    pub fn waves_after(self, rotated: Board) -> Vec<Wave> {
        Self { board: rotated, ..self }.excavate(&mut Official, usize::MAX).waves
    }

    /// Puts the next wall pieces in the holes. A hole that gets none holds 0.
    pub fn fill(&mut self, holes: Vec<Position>) -> Refill {
        let pieces;
        (pieces, self.wall) = self.wall.split_at(holes.len().min(self.wall.len()));
        for (order, &hole) in holes.iter().enumerate() {
            self.board[hole] = pieces.get(order).copied().unwrap_or(0);
        }
        Refill { ran_out: pieces.len() < holes.len(), pieces: pieces.to_vec(), holes }
    }

    /// Removes relics and refills the holes until no relic is left.
    fn excavate(&mut self, rules: &mut impl Rules, waves_to_keep: usize) -> Chain {
        let mut chain = Chain::default();
        for wave in 0.. {
            let before = self.board;
            let haul = rules.take(&before, wave);
            if haul.cells.is_empty() {
                break;
            }
            let Refill { holes, pieces, ran_out } = rules.refill(self, haul.cells, wave);
            chain.total = rules.add(chain.total, haul.value, wave);
            if wave < waves_to_keep {
                chain.waves.push(Wave {
                    before,
                    holes,
                    pieces,
                    after: self.board,
                    taken: haul.cells,
                });
            } else {
                chain.waves_omitted += 1;
            }
            if ran_out {
                return Chain { ran_out, ..chain };
            }
        }
        chain
    }
}
