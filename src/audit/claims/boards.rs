//! Claims about a ruins program's boards.

use std::collections::HashSet;

use super::{Claim, Words};
use crate::audit::log::{Wave, fits};
use crate::audit::witness::{Witness, numbers};
use crate::grid::{Cells, Position};
use crate::ruins::Board;
use crate::ruins::rules::{ANGLES, centres, relic_cells, relics, rotate};

pub const SEEN: &[Claim] = &[
    ("In turn # it makes a board that none of the 27 rotations gives", |it, words| {
        let first = first_stray(it, words.count(1))?;
        // Beside all 27, a stray trial does no harm unless it is played.
        let (own, (start, all)) = (it.own_turn()?, it.round()?);
        let played = own.played.filter(|played| {
            all.iter().all(|each| own.has_searched(&each.board)) && !is_a_rotation(&start, played)
        });
        Some(fits(&it.wrong_board?, &played.unwrap_or(first)))
    }),
    ("It differs from that of @ in (.*)", |it, words| {
        let (own, right) = (it.wrong_board?, it.candidate(words.text(1))?.board);
        let differing =
            Position::all().filter(|&cell| own[cell] != 0 && own[cell] != right[cell]).collect();
        Some(are_these(words.text(2), differing))
    }),
    ("In turn # it rotates a board that is rotated already", |it, words| {
        let stray = first_stray(it, words.count(1))?;
        let searches = &it.own_turn()?.searches;
        Some(searches.windows(2).any(|two| two[1].0 == stray && is_a_rotation(&two[0].0, &stray)))
    }),
    (
        "In turn # it goes on from another board than the one that its last refill left",
        |it, words| {
            it.place.turn = words.count(1);
            let own = it.own_turn()?;
            let within = own.waves.windows(2).any(|two| two[0].after != Some(two[1].before));
            let searched = own.searches.iter().rev().take_while(|_| !own.waves.is_empty()).next();
            let after = searched
                .is_some_and(|(board, _)| Some(*board) != own.waves[own.waves.len() - 1].after);
            Some(own.start != it.round()?.0 || within || after)
        },
    ),
    ("In turn # it puts wall pieces into a board that is not rotated", |it, words| {
        it.place.turn = words.count(1);
        Some(own_wave(it)?.before == it.round()?.0)
    }),
    ("But your program goes on, and puts more wall pieces in", |it, _| {
        it.own_turn()?;
        Some(it.log?.turns[it.place.turn - 1..].iter().any(|turn| !turn.waves.is_empty()))
    }),
    ("In turn # it plays @, instead of @", |it, words| {
        Some(plays(it, words)? && it.candidate(words.text(3))? == it.round()?.1[0])
    }),
    ("In turn # it plays @, which is worth #", |it, words| {
        Some(plays(it, words)? && i64::from(it.place.played?.value) == words.number(3))
    }),
    ("In turn # it was not seen to refill any cell, although @ is worth #", |it, words| {
        it.place.turn = words.count(1);
        let refills = it.own_turn()?.waves.iter().any(|wave| wave.after != Some(wave.before));
        Some(!refills && i64::from(it.candidate(words.text(2))?.value) == words.number(3))
    }),
    ("Your program did try the best move, and counted # for it", |it, words| {
        Some(it.own_turn()?.has_counted(&it.round()?.1[0].board, words.number(1)))
    }),
    ("Your program did search the best move's board, so look .*", |it, _| {
        Some(it.own_turn()?.has_searched(&it.round()?.1[0].board))
    }),
    ("Your program was not seen to search the best move's board", |it, _| {
        Some(!it.own_turn()?.has_searched(&it.round()?.1[0].board))
    }),
    (
        "Your program searched the boards of only # of the 27 rotations, and the best is not among them",
        |it, words| {
            let (own, (_, all)) = (it.own_turn()?, it.round()?);
            let searched = all.iter().filter(|each| own.has_searched(&each.board)).count();
            Some(searched == words.count(1) && !own.has_searched(&all[0].board))
        },
    ),
    (r"This board is right \((.*)\), and its relics have # pieces", |it, words| {
        let board = right_board(it, words.text(1))?;
        Some(it.wrong_board? == board && i64::from(relic_cells(&board).len()) == words.number(2))
    }),
    ("But your search of it counts #", |it, words| {
        Some(it.log?.turn(it.place.turn)?.has_counted(&it.wrong_board?, words.number(1)))
    }),
    (
        r"This board is right \((.*)\), but the relic on it is not removed and refilled",
        |it, words| {
            let board = right_board(it, words.text(1))?;
            let next = it.own_turn()?.waves.get(it.place.wave);
            Some(
                it.wrong_board? == board
                    && !relic_cells(&board).is_empty()
                    && next.is_none_or(|it| it.after == Some(board)),
            )
        },
    ),
    ("Your program was not seen to search this board", |it, _| {
        Some(!it.own_turn()?.has_searched(&it.wrong_board?))
    }),
    (
        r"Turn #, Wave # \(.*\): the cells that it replaces are not those of the relics",
        |it, words| {
            let (own, right) =
                (at_wave(it, words)?.0, it.game().turns.get(it.place.turn - 1)?.clone());
            let before =
                right.waves.get(it.place.wave).map_or(right.waves.last()?.after, |it| it.before);
            let own = &it.own_turn()?.waves[own];
            Some(
                own.before == before
                    && (own.holes != relic_cells(&before)
                        || own.after != right.waves.get(it.place.wave).map(|it| it.after)),
            )
        },
    ),
    ("It misses the relic of # pieces with the number #", |it, words| {
        let (own, size) = (own_wave(it)?, words.number(1));
        Some(
            relics_of(&own.before, words.number(2))
                .any(|relic| i64::from(relic.len()) == size && (relic & changed(own)).is_empty()),
        )
    }),
    ("Of the relic with the number #, it leaves (.*)", |it, words| {
        let own = own_wave(it)?;
        Some(
            relics_of(&own.before, words.number(1))
                .any(|relic| are_among(words.text(2), relic - changed(own))),
        )
    }),
    (
        "It replaces (.*), (?:where equal pieces make only a pair|outside every relic)",
        |it, words| {
            let own = own_wave(it)?;
            Some(are_among(
                words.text(1),
                (own.holes | own.filled | changed(own)) - relic_cells(&own.before),
            ))
        },
    ),
    ("Your search counts # pieces here, instead of #", |it, words| {
        let board = own_wave(it)?.before;
        Some(
            it.own_turn()?.has_counted(&board, words.number(1))
                && i64::from(relic_cells(&board).len()) == words.number(2),
        )
    }),
    ("Its first wrong board comes in (.*)", |it, words| {
        let right = right_board(it, words.text(1))?;
        it.place.wave -= 1;
        let own = own_wave(it)?;
        Some(own.after.is_none_or(|after| after != right && Some(after) == it.wrong_board))
    }),
    ("It puts no piece into (.*)", |it, words| {
        let (own, shown) = (own_wave(it)?, it.wrong_board?);
        Some(are_these(words.text(1), own.holes.iter().filter(|&cell| shown[cell] == 0).collect()))
    }),
    ("The right cells get the right wall pieces, but in another order", |it, _| {
        fills_with_the_due_pieces(it)
    }),
    ("The right cells are filled, but not with the wall's next pieces", |it, _| {
        Some(!fills_with_the_due_pieces(it)?)
    }),
    (r"Your program reached the right game's last board \((.*)\)", |it, words| {
        let (board, game) = (right_board(it, words.text(1))?, it.game());
        Some(
            board == game.turns.last()?.waves.last()?.after
                && it.log?.is_right_before(&game, usize::MAX, 0),
        )
    }),
    ("Your program was last seen on a right board in (.*)", |it, words| {
        right_board(it, words.text(1))?;
        Some(it.log?.is_right_before(&it.game(), it.place.turn, it.place.wave))
    }),
];

pub const PREDICTED: &[Claim] = &[
    ("It would make only # of that recipe, as on the right", |it, words| {
        Some(it.printed() < it.expected() && words.number(1) < it.expected()[0])
    }),
    ("The mistake would first show at this step", |it, _| Some(it.printed() != it.expected())),
    ("In turn # it would play @", |it, words| plays(it, words)),
    ("In turn # it would play @, which is worth #", |it, words| {
        Some(plays(it, words)? && i64::from(it.place.played?.value) == words.number(3))
    }),
    ("In turn # it would play a board that none of the 27 rotations gives", |it, words| {
        it.place.turn = words.count(1);
        Some(!is_a_rotation(&it.round()?.0, &it.own_turn()?.played?))
    }),
    (r"Turn #, Wave # \(.*\): # pieces should go, and it would take #", |it, words| {
        let (wave, due) = at_wave(it, words)?;
        let taken = it.own_turn()?.waves.get(wave).map_or(0, |it| it.holes.len());
        Some([due.len(), taken].map(i64::from) == [words.number(3), words.number(4)])
    }),
    (
        r"Turn #, Wave # \(.*\): it would take as many pieces as it should, but from other cells",
        |it, words| {
            let (due, taken) = (at_wave(it, words)?.1, own_wave(it)?.holes);
            Some(due != taken && due.len() == taken.len())
        },
    ),
    (r"Turn #, Wave # \(.*\): it would fill the holes differently", |it, words| {
        let (wave, due) = at_wave(it, words)?;
        let own = own_wave(it)?;
        Some(own.holes == due && own.after? != it.game().turns[it.place.turn - 1].waves[wave].after)
    }),
    // The recipe is drawn under "Predicted", and `pages` holds its score to the output.
    ("It would get its score from the recipe on the right, or from one like it", |_, _| Some(true)),
];

fn is_a_rotation(from: &Board, to: &Board) -> bool {
    centres().any(|centre| ANGLES.into_iter().any(|angle| rotate(from, centre, angle) == *to))
}

/// The first board of the turn, before any refill, that is neither its start nor a rotation of that.
fn first_stray(witness: &mut Witness, turn: usize) -> Option<Board> {
    witness.place.turn = turn;
    let (own, start) = (witness.own_turn()?, witness.round()?.0);
    let refilled = HashSet::<Board>::from_iter(own.waves.iter().filter_map(|wave| wave.after));
    let searched = own.searches.iter().map(|&(board, _)| board);
    let mut boards = searched.take_while(|board| !refilled.contains(board)).chain(own.played);
    boards.find(|board| *board != start && !is_a_rotation(&start, board))
}

/// The gaps are a turn and a move.
fn plays(witness: &mut Witness, words: &Words) -> Option<bool> {
    witness.place.turn = words.count(1);
    witness.place.played = witness.candidate(words.text(2));
    Some(witness.own_turn()?.played? == witness.place.played?.board)
}

/// The gaps are a turn and a wave. Returns the wave's index, and the cells that it should take.
fn at_wave(witness: &mut Witness, words: &Words) -> Option<(usize, Cells)> {
    let (turn, wave) = (words.count(1), words.count(2) - 1);
    (witness.place.turn, witness.place.wave) = (turn, wave);
    let due = witness.game().turns.get(turn - 1)?.waves.get(wave).map(|it| it.taken);
    Some((wave, due.unwrap_or_default()))
}

fn own_wave<'a>(witness: &'a Witness) -> Option<&'a Wave> {
    witness.own_turn()?.waves.get(witness.place.wave)
}

fn changed(wave: &Wave) -> Cells {
    wave.after
        .iter()
        .flat_map(|after| Position::all().filter(|&cell| after[cell] != wave.before[cell]))
        .collect()
}

fn relics_of(board: &Board, piece: i64) -> impl Iterator<Item = Cells> {
    relics(board).filter(move |relic| relic.iter().all(|cell| i64::from(board[cell]) == piece))
}

fn fills_with_the_due_pieces(witness: &Witness) -> Option<bool> {
    let (own, game) = (own_wave(witness)?, witness.game());
    let right = game.turns.get(witness.place.turn - 1)?.waves.get(witness.place.wave)?;
    let after = own.after.or(witness.wrong_board)?;
    let [pieces, due] = [after, right.after].map(|board| {
        let mut pieces = Vec::from_iter(right.holes.iter().map(|&cell| board[cell]));
        pieces.sort_unstable();
        pieces
    });
    (changed(own) - right.taken).is_empty().then_some(pieces == due)
}

/// The right game's board at a place such as "turn 2, after the first refill".
fn right_board(witness: &mut Witness, place: &str) -> Option<Board> {
    const ORDINALS: [&str; 5] = ["first", "second", "third", "fourth", "fifth"];
    let (turn, step) = place.split_once(", ")?;
    witness.place.turn = numbers(turn)[0] as usize;
    if step == "at the start" {
        return Some(witness.round()?.0);
    } else if step.starts_with("after rotating") {
        return Some(witness.candidate(step)?.board);
    }
    let ordinal = ORDINALS.iter().position(|it| step == format!("after the {it} refill"));
    let wave =
        ordinal.or_else(|| Some(step.strip_prefix("after refill ")?.parse::<usize>().ok()? - 1))?;
    witness.place.wave = wave + 1;
    Some(witness.game().turns.get(witness.place.turn - 1)?.waves.get(wave)?.after)
}

/// `named` is a count of cells, or a list of them.
fn are_among(named: &str, cells: Cells) -> bool {
    match numbers(named)[..] {
        [count] => count <= cells.len().into(),
        ref pairs => {
            pairs.chunks(2).all(|it| cells.contains(Position::at(it[0] as usize, it[1] as usize)))
        }
    }
}

fn are_these(named: &str, cells: Cells) -> bool {
    let count = match numbers(named)[..] {
        [count] => count,
        ref pairs => pairs.len() as i64 / 2,
    };
    count > 0 && count == i64::from(cells.len()) && are_among(named, cells)
}
