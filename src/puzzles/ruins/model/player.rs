//! Plays by [`Flawed`] rules, and remembers what such a program fails to forget.

use super::{Carry, Flawed, Kept, Leftover, Move, Replay, Supply, Tried};
use crate::grid::{Cells, Rotation};
use crate::judge::Numbers;
use crate::ruins::play::Site;
use crate::ruins::rules::{DeadTurn, Haul, Refill, Rules};
use crate::ruins::{Board, Candidate, Case};

/// A chain that is longer than any wall allows has stopped using the wall up, and never ends.
const ENDLESS: usize = 300;

pub struct Player<'a> {
    rules: &'a Flawed,
    moves: Vec<Move>,
    most_waves: usize,
    turn: usize,
    best: Option<Tried>,
    /// The trials of all turns that are still in its heap, if that is not cleared.
    heap: Vec<Tried>,
    /// What the first wave takes, if not what is on the board.
    promised: Option<Haul>,
    first_size: usize,
    /// The board that the next turn starts from, if not the last one.
    kept: Option<Board>,
    pub waves: Numbers,
}

impl<'a> Player<'a> {
    pub fn new(rules: &'a Flawed) -> Self {
        Self { moves: rules.choice.moves(), ..Self::for_a_chain(rules, rules.chain.most_waves) }
    }

    fn for_a_chain(rules: &'a Flawed, most_waves: usize) -> Self {
        Self {
            rules,
            moves: Vec::new(),
            most_waves,
            turn: 0,
            best: None,
            heap: Vec::new(),
            promised: None,
            first_size: 0,
            kept: None,
            waves: Vec::new(),
        }
    }

    /// The winner of this turn's trials, and the board that they leave.
    fn try_all(&mut self, site: Site) -> Option<(Tried, Board)> {
        let Flawed { search, scored, choice, chain, .. } = self.rules;
        let (mut board, mut best, mut scoring) = (site.board, None, Cells::default());
        for &(mut what) in &self.moves {
            if choice.settles && scoring.contains(what.centre) {
                continue;
            }
            if choice.tries_the_turn {
                what.quarters = self.turn % 4;
            }
            board = match choice.leftover {
                Leftover::ForTheCentre if what.quarters > 1 => {
                    choice.make(Move { quarters: 1, ..what }, &board)
                }
                Leftover::ForGood => choice.make(what, &board),
                Leftover::ForTheCentre | Leftover::Never => choice.make(what, &site.board),
            };
            let mut tried = Tried { what, board, haul: search.haul(&board, *scored) };
            if choice.foresight > 1 && tried.haul.value > 0 {
                let waves = choice.foresight.min(chain.most_waves);
                let trial = &mut Self::for_a_chain(self.rules, waves);
                tried.haul.value = site.total_after(trial, board)?;
            }
            if tried.haul.value > 0 {
                scoring = scoring | what.centre.into();
            }
            if choice.erases {
                tried.haul.cells.iter().for_each(|cell| board[cell] = 0);
            }
            self.heap.extend(choice.carries_losers.then_some(tried));
            if choice.prefers(&tried, best.as_ref()) {
                best = Some(tried);
            }
        }
        Some((best?, board))
    }

    fn pop(&mut self) -> Option<Tried> {
        let (choice, heap) = (&self.rules.choice, &self.heap);
        let better = |best: usize, at: usize| {
            if choice.prefers(&heap[at], Some(&heap[best])) { at } else { best }
        };
        Some(self.heap.remove((0..heap.len()).reduce(better)?))
    }

    /// The last turn's best, if it is carried over and this turn's does not replace it.
    fn stale_best(&self, new: &Tried) -> Option<Tried> {
        let (choice, old) = (&self.rules.choice, self.best?);
        let wins_the_tie = choice.carry == Carry::Value || choice.prefers(new, Some(&old));
        let is_replaced = new.haul.value > old.haul.value
            || (new.haul.value == old.haul.value && choice.carry_yields_ties && wins_the_tie);
        (choice.carry != Carry::Nothing && !is_replaced).then_some(old)
    }
}

impl Rules for Player<'_> {
    fn turns(&self, k: usize) -> usize {
        (self.rules.turns)(k)
    }

    fn begin_turn<'a>(&mut self, mut site: Site<'a>, case: &'a Case) -> Site<'a> {
        self.turn += 1;
        let supply = self.rules.chain.supply;
        if self.turn == 1
            || self.rules.restarts_wall
            || supply == (Supply::AnewEachWave { from_the_start: true })
        {
            site.wall = &case.wall()[usize::from(supply == Supply::AllButTheFirst)..];
        }
        site.board = match self.rules.kept {
            Kept::Nothing => *case.board(),
            _ => self.kept.take().unwrap_or(site.board),
        };
        site
    }

    fn rank(&mut self, site: Site) -> Option<Vec<Candidate>> {
        let choice = &self.rules.choice;
        let (new, left) = self.try_all(site)?;
        let stale = if choice.carries_losers { self.pop() } else { self.stale_best(&new) };
        let mut best = stale.unwrap_or(new);
        if let (0, Some(idles), Some(last)) = (best.haul.value, choice.idles, self.best) {
            best.what = idles(last.what);
        }
        self.best = Some(best);

        let played = (choice.plays)(best.what, self.turn);
        let start = if choice.leftover == Leftover::ForGood { left } else { site.board };
        let board = match choice.replay {
            _ if stale.is_some() && choice.carry == Carry::Board => best.board,
            Replay::Saved => best.board,
            Replay::AsLeft => left,
            Replay::Afresh | Replay::WithScoredCells => choice.make(played, &start),
        };
        self.promised = (choice.replay == Replay::WithScoredCells).then_some(best.haul);
        self.kept = (self.rules.kept == Kept::Rotation).then_some(board);
        let is_beaten = stale.is_some() && choice.carry == Carry::Value;
        let value = if is_beaten { 0 } else { best.haul.value };
        let rotation = Rotation::ALL[played.quarters];
        Some(vec![Candidate { centre: played.centre, rotation, board, value }])
    }

    fn take(&mut self, board: &Board, wave: usize) -> Haul {
        match self.promised.take() {
            _ if wave >= self.most_waves => Haul::default(),
            Some(promised) => promised,
            None => self.rules.search.haul(board, self.rules.played),
        }
    }

    fn refill(&mut self, site: &mut Site, taken: Cells, wave: usize) -> Refill {
        let (chain, wall) = (&self.rules.chain, site.wall);
        if wave == 0 {
            self.first_size = taken.len() as usize;
        }
        let refill = chain.refill(site, taken, wave, self.first_size);
        if let Supply::AnewEachWave { from_the_start } = chain.supply {
            let is_last = self.rules.search.haul(&site.board, self.rules.played).cells.is_empty();
            site.wall = if is_last && !from_the_start { site.wall } else { wall };
        }
        if wave == 0 && self.rules.kept == Kept::FirstRefill {
            self.kept = Some(site.board);
        }
        Refill { ran_out: refill.ran_out || wave > ENDLESS, ..refill }
    }

    fn add(&mut self, total: u32, value: u32, wave: usize) -> u32 {
        self.waves.push(value.into());
        let total = (self.rules.chain.add)(total, value, wave);
        if let Some(best) = self.best.as_mut().filter(|_| self.rules.choice.carries_the_total) {
            best.haul.value = total;
        }
        total
    }

    fn dead_turn(&self, winner: &Candidate) -> DeadTurn {
        self.rules.barren_turn.filter(|_| winner.value > 0).unwrap_or(self.rules.dead_turn)
    }
}
