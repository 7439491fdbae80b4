//! Walks through a traced program's searches and refills beside the right game, to the first slip.

use std::collections::HashSet;

use super::deeds::{Deed, Refill};
use super::game::{
    Game, Line, Place, Round, block, differences, emptied, fits, holes, is_a_rotation_of, is_near,
};
use super::{Comparison, Slip, Tried, WrongBoard};
use crate::grid::Cells;
use crate::ruins::rules::relic_cells;
use crate::ruins::{Board, Candidate};

/// A board with more wrong cells than this is no closer to one angle than to another.
const FEW_CELLS: u32 = 2;

/// `held` has every board that it was seen to hold. If it `has_ended`, it did nothing more.
pub fn compare(
    game: &Game,
    deeds: &[Deed],
    held: &HashSet<Board>,
    has_ended: bool,
) -> Option<Comparison> {
    let mut walk = Walk {
        game,
        held,
        round: &game.rounds[0],
        done: 0,
        searches: Vec::new(),
        stray: None,
        latest: None,
        looks_ahead: false,
    };
    let wrong = (0..deeds.len()).find_map(|at| walk.take(&deeds[at], &deeds[at + 1..]));
    match wrong.or_else(|| walk.at_the_end(has_ended)) {
        Some(wrong) => Some(Comparison::Wrong(wrong)),
        None => walk.right_up_to(has_ended),
    }
}

struct Walk<'a> {
    game: &'a Game,
    held: &'a HashSet<Board>,
    round: &'a Round,
    /// How many of the winner's waves it has played rightly.
    done: usize,
    /// Its searches of this round's boards.
    searches: Vec<&'a Deed>,
    /// The first board of this round that it searched and no rotation gives. It may do no harm.
    stray: Option<&'a Deed>,
    /// Its latest search, unless that was a trial's first.
    latest: Option<&'a Deed>,
    /// Whether it has gone on to a new trial after a refill, and so plays its trials out.
    looks_ahead: bool,
}

impl<'a> Walk<'a> {
    fn take(&mut self, deed: &'a Deed, later: &[Deed]) -> Option<WrongBoard> {
        match &deed.refill {
            Some(refill) => self.refill(deed, refill, later),
            None if holes(&deed.board).is_empty() => self.search(deed, later),
            None => None,
        }
    }

    fn search(&mut self, deed: &'a Deed, later: &[Deed]) -> Option<WrongBoard> {
        let (round, board) = (self.round, &deed.board);
        let is_of = |round: &Round| round.candidate(board).is_some();
        let is_done = self.is_done();
        let is_new_trial = is_of(round) && self.search_of(board).is_none();
        self.latest = Some(deed).filter(|_| !is_new_trial);
        if *board != self.board()
            && let Some(next) = self.game.rounds.get(round.number).filter(|it| is_of(it))
            && (is_done || !(is_of(round) || round.has_wave(board)))
        {
            (self.round, self.done, self.searches) = (next, 0, vec![deed]);
            (self.stray, self.latest) = (None, None);
            return None;
        }
        self.looks_ahead |= is_new_trial && self.done > 0;
        if is_new_trial
            || *board == self.board()
            || round.has_wave(board)
            || self.done == 0 && is_of(round)
        {
            // Refills that no probe saw show in the boards that it goes on to search.
            let next_wave = round.winner().waves.get(self.done);
            self.done +=
                usize::from(next_wave.is_some_and(|it| it.after == *board && it.before != *board));
            self.searches.push(deed);
            return None;
        }
        // After a refill, one more look at a trial's board is harmless. To go through them again is not.
        let goes_on = later
            .first()
            .is_some_and(|next| next.refill.is_some() || round.candidate(&next.board).is_some());
        if is_of(round) && (!goes_on || self.looks_ahead) {
            return None;
        }
        self.foreign_board(deed, later)
    }

    /// A board that is not due now.
    fn foreign_board(&mut self, deed: &'a Deed, later: &[Deed]) -> Option<WrongBoard> {
        let (round, board) = (self.round, &deed.board);
        let turns_from = |start: &Board| is_a_rotation_of(board, start) || board == start;
        let goes_on_from =
            |line: &&Line| line.candidate.value > 0 && is_a_rotation_of(board, &line.end());
        let is_done = self.is_done();
        if self.done > 0 {
            if !is_done && turns_from(&self.board()) {
                return Some(self.leaves_relics());
            } else if let Some(line) = round.lines[1..].iter().find(goes_on_from) {
                return Some(self.choice(Some(line.candidate), deed));
            }
            let next = self.game.rounds.get(round.number).filter(|_| is_done)?;
            if let Some(&start) = self
                .game
                .boards()
                .chain(round.lines.iter().map(|it| &it.candidate.board))
                .find(|it| **it != next.board && turns_from(it))
            {
                let stale = WrongBoard::new(next.number, Slip::StaleBoard, start, next.board);
                return Some(WrongBoard { steps: Some(deed.made_in.clone()), ..stale });
            }
            (self.round, self.done, self.searches, self.stray) = (next, 0, Vec::new(), None);
        }
        let follows_on =
            self.searches.last().is_some_and(|last| is_a_rotation_of(board, &last.board));
        if !follows_on && !is_near(board, &self.round.board) {
            return None;
        }
        // A right program may search a board of its own beside all 27. A wrong one lacks one of those.
        let is_searched = |line: &&Line| {
            let board = &line.candidate.board;
            self.search_of(board).is_some()
                || later.iter().any(|it| it.board == *board)
                || *board == self.round.board
        };
        let mut missing = Vec::from_iter(
            self.round.lines.iter().filter(|it| !is_searched(it)).map(|it| it.candidate),
        );
        // This is the first wrong trial, and nearly every program tries the smaller angle first.
        missing.sort_by_key(|it| it.rotation);
        if missing.is_empty()
            && self.round.winner().waves.is_empty()
            && later.iter().any(|it| it.refill.is_some())
        {
            return Some(self.plays_on(*board));
        }
        self.stray.get_or_insert(deed);
        self.wrong_rotation(deed, *board, missing)
    }

    /// The board as a failed attempt at one of these candidates, of which the likeliest is first.
    fn wrong_rotation(
        &self,
        deed: &Deed,
        board: Board,
        among: Vec<Candidate>,
    ) -> Option<WrongBoard> {
        let start = self.round.board;
        let outside = |it: &Candidate| (differences(&board, &start) - block(it.centre)).len();
        let nearest = among.into_iter().min_by_key(|it| {
            (outside(it), differences(&board, &it.board).len().min(FEW_CELLS + 1))
        })?;
        let earlier = self
            .searches
            .last()
            .map(|it| it.board)
            .filter(|it| outside(&nearest) > 0 && is_a_rotation_of(&board, it));
        let slip = earlier.map_or(Slip::Rotation(nearest), Slip::PiledUp);
        let wrong = WrongBoard::new(self.round.number, slip, board, nearest.board);
        Some(WrongBoard {
            before: Some(start),
            writer: deed.writer,
            steps: Some(deed.made_in.clone()),
            ..wrong
        })
    }

    fn refill(&mut self, deed: &'a Deed, refill: &Refill, later: &[Deed]) -> Option<WrongBoard> {
        let (round, from, whole) = (self.round, &refill.from, refill.whole);
        let due = round.winner().board_after(self.done);
        let line = round.lines.iter().find(|line| line.boards().any(|it| fits(from, it)));
        // A program that plays each trial out goes on to a trial that it has not made yet.
        let mut next_trials =
            later.iter().skip_while(|it| it.refill.is_some() || round.has_wave(&it.board));
        let looks_ahead = next_trials.next().is_some_and(|it| {
            round.candidate(&it.board).is_some() && self.search_of(&it.board).is_none()
        });

        if round.winner().waves.is_empty() && !looks_ahead && self.searches.len() > 1 {
            Some(self.plays_on(whole))
        } else if fits(from, &due) && !(self.looks_ahead && self.is_done()) {
            let wave = round.winner().waves.get(self.done);
            let is_right = wave
                .is_some_and(|it| it.after == deed.board && refill.filled.len() <= it.holes.len());
            if !is_right {
                let wrong_move = self.wrong_move(from, deed).filter(|_| self.done == 0);
                return wrong_move.or_else(|| Some(self.wrong_wave(deed, refill, due)));
            }
            self.done += 1;
            None
        } else if looks_ahead
            || line.is_some_and(|it| it.candidate.board == round.winner().candidate.board)
        {
            let stale = WrongBoard::new(round.number, Slip::StaleBoard, whole, due);
            // To play the winner once more, from its start, is how looking ahead ends.
            let replays = round.winner().waves.iter().any(|it| it.after == deed.board);
            (!looks_ahead && !replays)
                .then_some(WrongBoard { steps: Some(deed.made_in.clone()), ..stale })
        } else if let Some(line) = line {
            Some(self.choice(Some(line.candidate), deed))
        } else if self.done == 0 && fits(from, &round.board) {
            let slip = Slip::Unturned(round.winner().candidate);
            let wrong = WrongBoard::new(round.number, slip, round.board, due);
            Some(WrongBoard { steps: Some(deed.made_in.clone()), ..wrong })
        } else if self.done == 0 {
            let made = self.stray.filter(|it| fits(from, &it.board));
            let mut wrong = self.wrong_rotation(
                made.unwrap_or(deed),
                made.map_or(whole, |it| it.board),
                self.likely_moves(),
            )?;
            wrong.writer = made.and_then(|it| it.writer);
            Some(wrong)
        } else {
            let stale = WrongBoard::new(round.number, Slip::StaleBoard, whole, due);
            Some(WrongBoard { steps: Some(deed.made_in.clone()), ..stale })
        }
    }

    /// A board that was played may differ from the winner's only in cells that it then lost.
    fn wrong_move(&self, from: &Board, refill: &Deed) -> Option<WrongBoard> {
        let right = self.round.winner().candidate;
        let played = self.latest.filter(|it| it.board != right.board && fits(from, &it.board))?;
        match self.round.candidate(&played.board) {
            Some(other) => Some(self.choice(Some(other), refill)),
            None => self.wrong_rotation(played, played.board, vec![right]),
        }
    }

    /// The winner first.
    fn likely_moves(&self) -> Vec<Candidate> {
        self.round.lines.iter().map(|line| line.candidate).collect()
    }

    fn wrong_wave(&self, deed: &Deed, refill: &Refill, before: Board) -> WrongBoard {
        let (turn, wave, removed) = (self.round.number, self.done, refill.removed());
        let (relics, search) = (relic_cells(&before), self.search_of(&before));
        let after = self.round.winner().board_after(wave + 1);
        let filled: Cells = refill.filled.iter().copied().collect();
        let wrong = if removed != relics {
            let slip = Slip::Removal {
                wave,
                removed: Some(removed),
                counted: search.and_then(|it| it.counted),
            };
            WrongBoard::new(turn, slip, emptied(&before, removed), emptied(&before, relics))
        } else if refill.filled.len() > filled.len() as usize {
            WrongBoard::new(
                turn,
                Slip::FilledTwice { wave, pieces: refill.filled.len() },
                deed.board,
                after,
            )
        } else {
            let wrong = WrongBoard::new(turn, Slip::Refill { wave }, deed.board, after);
            return WrongBoard {
                before: Some(before),
                writer: deed.writer,
                steps: Some(deed.made_in.start..deed.steps.end),
                ..wrong
            };
        };
        let start =
            search.map_or(deed.made_in.start, |it| it.made_in.start).min(deed.made_in.start);
        // The trials before the one that it played did not choose these cells.
        let steps = search.filter(|_| wave > 0).map(|_| start..deed.steps.end);
        WrongBoard { before: Some(before), steps, ..wrong }
    }

    /// It plays another candidate than the winner, or none.
    fn choice(&self, played: Option<Candidate>, deed: &Deed) -> WrongBoard {
        let right = self.round.winner().candidate;
        let [of_right, of_played] = [Some(right), played].map(|it| self.search_of(&it?.board));
        if let Some(wrong) =
            [of_right, of_played].into_iter().flatten().find_map(|it| self.miscount(it))
        {
            return wrong;
        }
        let is_counted = |search: Option<&Deed>| search.is_some_and(|it| it.counted.is_some());
        let tried = match of_right {
            Some(_) if is_counted(of_right) && (played.is_none() || is_counted(of_played)) => {
                Tried::Counted
            }
            Some(_) => Tried::Searched,
            None if self.held.contains(&right.board) => Tried::Held,
            None => {
                let is_searched = |line: &&Line| self.search_of(&line.candidate.board).is_some();
                Tried::Never { others: self.round.lines.iter().filter(is_searched).count() }
            }
        };
        let slip = Slip::Choice { right, played, tried: Some(tried) };
        let actual = played.map_or(self.round.board, |it| it.board);
        let wrong = WrongBoard::new(self.round.number, slip, actual, right.board);
        WrongBoard {
            before: Some(self.round.board),
            steps: Some(self.first_step(deed)..deed.steps.end),
            ..wrong
        }
    }

    fn plays_on(&self, board: Board) -> WrongBoard {
        let miscount = self.searches.iter().find_map(|it| self.miscount(it));
        miscount.unwrap_or_else(|| {
            WrongBoard::new(self.round.number, Slip::PlaysOn, board, self.round.board)
        })
    }

    fn first_step(&self, deed: &Deed) -> usize {
        self.searches.first().map_or(deed.made_in.start, |it| it.made_in.start)
    }

    fn miscount(&self, search: &Deed) -> Option<WrongBoard> {
        let (board, worth) = (search.board, relic_cells(&search.board).len());
        let counted = search.counted.filter(|&counted| counted != i64::from(worth))?;
        let place = self.game.place_of(&board, self.round.number)?;
        let wrong =
            WrongBoard::new(self.round.number, Slip::Miscount { place, counted }, board, board);
        Some(WrongBoard { steps: Some(search.made_in.start..search.steps.end), ..wrong })
    }

    fn leaves_relics(&self) -> WrongBoard {
        let (board, search) = (self.board(), self.search_of(&self.board()));
        search.and_then(|it| self.miscount(it)).unwrap_or_else(|| {
            let slip = Slip::LeavesRelics { wave: self.done, was_searched: Some(search.is_some()) };
            WrongBoard::new(self.round.number, slip, board, emptied(&board, relic_cells(&board)))
        })
    }

    /// What it shows that the program did no more.
    fn at_the_end(&self, has_ended: bool) -> Option<WrongBoard> {
        let (last, waves) = (self.searches.last()?, self.round.winner().waves.len());
        let of_the_game =
            |it: &&&Deed| self.round.winner().boards().any(|board| *board == it.board);
        let miscount = || self.searches.iter().filter(of_the_game).find_map(|it| self.miscount(it));
        let stray =
            || self.stray.and_then(|it| self.wrong_rotation(it, it.board, self.likely_moves()));
        match self.done {
            _ if !has_ended => miscount(),
            0 if waves > 0 => stray().or_else(|| Some(self.choice(None, last))),
            0 => self.searches.iter().find_map(|it| self.miscount(it)),
            done if done < waves => Some(self.leaves_relics()),
            _ => miscount(),
        }
    }

    fn right_up_to(&self, has_ended: bool) -> Option<Comparison> {
        let (turn, waves) = (self.round.number, self.round.winner().waves.len());
        let place = match self.done.checked_sub(1) {
            Some(wave) => Place::Refilled { turn, wave, of: None },
            None => Place::Start { turn },
        };
        let is_last = self.game.rounds.get(turn).is_none_or(|next| next.winner().waves.is_empty());
        self.searches.first().map(|_| Comparison::RightUpTo {
            place,
            is_the_end: has_ended && is_last && self.done == waves,
        })
    }

    /// Whether it has played all of the winner's waves.
    fn is_done(&self) -> bool {
        self.done == self.round.winner().waves.len()
    }

    /// The right game's board by now.
    fn board(&self) -> Board {
        if self.done == 0 { self.round.board } else { self.round.winner().board_after(self.done) }
    }

    /// The latest, unless an earlier one miscounted.
    fn search_of(&self, board: &Board) -> Option<&'a Deed> {
        let worth = i64::from(relic_cells(board).len());
        let searches = self.searches.iter().copied().filter(|it| it.board == *board);
        searches.max_by_key(|it| it.counted.map(|counted| counted != worth))
    }
}
