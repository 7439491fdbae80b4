//! The replay of a failed check: the right game, beside as much of the program's as is known.

use std::collections::BTreeMap;

use super::board_trace;
use super::divergence::{self, prediction};
use super::frames::{Beat, Frames, Part, Phase, beats, block, tally};
use super::recording::Recording;
use crate::judge::{ShownCase, answer_line};
use crate::language::{Language, say};
use crate::present::page::{Frame, Replay, Scene, Side};
use crate::puzzles::ruins::boards::{Comparison, Place, Slip, WrongBoard};
use crate::puzzles::ruins::model::Flawed;
use crate::puzzles::ruins::{Ruins, narration as text};
use crate::ruins::{Board, Candidate, Case, Turn, trace};

/// The program's side comes from its own boards. Without those, its `rules` give a prediction.
pub fn side_by_side(
    shown: &ShownCase<Ruins>,
    rules: Option<&Flawed>,
    language: Language,
) -> Replay {
    let (case, seen) = (&shown.case, shown.board_trace.as_ref());
    let wrong = seen.and_then(|seen| Some((seen, seen.wrong_board()?)));
    let is_confirmed = seen.zip(rules).is_some_and(|(seen, rules)| seen.confirms(rules, case));
    let game = rules.zip(shown.divergence.as_ref()).filter(|_| is_confirmed || wrong.is_none());

    let their_move = wrong.and_then(|(_, wrong)| match wrong.slip {
        Slip::Choice { played, .. } => Some((wrong.turn, played?.board)),
        _ => None,
    });
    let recording = Recording { case, trace: trace(case) };
    let Frames { mut replay, mut frames, .. } = Frames::of(&recording, their_move, language);
    let parting = game
        .and_then(|(rules, it)| add_their_game(&mut frames, case, rules, &it.printed, language));

    let remark = match (wrong, &shown.divergence) {
        (Some((seen, wrong)), _) => Some((
            parting.unwrap_or_else(|| add_the_wrong_board(&mut frames, wrong, language)),
            board_trace::sentence(seen, wrong, language),
        )),
        (None, Some(wrong)) => {
            let total = Beat { turn: wrong.turn, phase: Phase::Total };
            let of_the_output = || {
                let beat = if frames.contains_key(&total) { total } else { Beat::END };
                (beat, divergence::of_the_output(wrong, language).sentence)
            };
            let predicted = wrong.prediction.as_ref().and_then(|it| prediction(it, language));
            Some(parting.zip(predicted.map(|it| it.sentence)).unwrap_or_else(of_the_output))
        }
        (None, None) => None,
    };
    if let Some((beat, sentence)) = remark {
        replay.divergence = frames.keys().position(|&each| each == beat);
        frames.entry(beat).and_modify(|frame| frame.note = Some(sentence));
    } else if let Some(&Comparison::RightUpTo { place, .. }) =
        seen.filter(|it| !it.has_ended).and_then(|it| it.comparison.as_ref())
    {
        replay.start = frames.range(..beat_of(place)).count();
        if let Some(frame) = frames.values_mut().nth(replay.start) {
            frame.note = Some(board_trace::last_seen(place, language));
        }
    }
    replay.sides = match game {
        Some(_) if !is_confirmed => Some(text::predicted_sides(language)),
        _ => (game.is_some() || wrong.is_some()).then(|| text::sides(language)),
    };
    Replay { frames: frames.into_values().collect(), ..replay }
}

/// The step of the right game that a board belongs to. Every trial is a part of the choice.
fn beat_of(place: Place) -> Beat {
    let phase = match place {
        Place::Removed { wave, of: None, .. } | Place::Refilling { wave, of: None, .. } => {
            Phase::Wave(wave, Part::Order)
        }
        Place::Refilled { wave, of: None, .. } => Phase::Wave(wave, Part::Refill),
        _ => Phase::Choose,
    };
    Beat { turn: place.turn(), phase }
}

/// Returns the first beat at which the boards of the two games differ.
fn add_their_game(
    frames: &mut BTreeMap<Beat, Frame>,
    case: &Case,
    rules: &Flawed,
    printed: &[i64],
    language: Language,
) -> Option<Beat> {
    let turns = rules.trace(case).turns;
    // Its totals are what it printed, if that is one number for each turn.
    let totals = turns.iter().map(|turn| turn.number).zip(printed.iter().copied());
    let totals = Vec::from_iter(totals.filter(|_| printed.len() == turns.len()));
    let mut theirs = BTreeMap::from_iter(turns.iter().flat_map(|it| beats(it, &totals, language)));
    // A turn without a relic is not on record, but the next one's board shows what it turned.
    for (last, next) in
        turns.iter().zip(turns.iter().skip(1)).filter(|(last, next)| last.number + 1 < next.number)
    {
        let known = totals.partition_point(|&(number, _)| number <= last.number);
        let side = Side {
            scene: Scene::of(&next.board),
            caption: say!(language, "No relic", "유물 없음"),
            tally: tally(&totals[..known], language),
        };
        theirs.insert(Beat { turn: next.number - 1, phase: Phase::Rotate }, side);
    }
    // A later turn may have rotated it to no avail, which no output shows.
    let dated = |before: usize| match turns.iter().rfind(|turn| turn.number < before) {
        Some(&Turn { number, .. }) => {
            say!(language, "The board after turn {number}", "{number}턴이 끝난 뒤의 격자")
        }
        None => say!(language, "The first board", "처음 격자"),
    };
    let board = theirs
        .values()
        .next_back()
        .map_or(Scene::of(case.board()), |last: &Side| last.scene.clone());
    let prints = text::printed(answer_line(printed).trim_end(), language);
    let caption = format!("{}\n{prints}", dated(usize::MAX));
    theirs.insert(Beat::END, Side { scene: board, caption, tally: tally(&totals, language) });

    let lacks = |last: Option<&Side>| Side {
        scene: Scene {
            values: last.map_or(Scene::of(case.board()), |it| it.scene.clone()).values,
            ..Scene::default()
        },
        caption: say!(language, "No such step", "이 단계가 없음"),
        tally: last.map_or(Vec::new(), |it| it.tally.clone()),
    };
    for &beat in theirs.keys() {
        if let Some((_, before)) =
            frames.range(..=beat).next_back().filter(|(known, _)| **known != beat)
        {
            let frame = Frame {
                chapter: text::turn(beat.turn, language),
                title: beat.title(language),
                text: say!(
                    language,
                    "The right game has no such step.",
                    "올바른 진행에는 이 단계가 없습니다."
                ),
                right: lacks(Some(&before.right)),
                ..Frame::clone(before)
            };
            frames.insert(beat, frame);
        }
    }

    let mut first_difference = None;
    for (&beat, frame) in frames.iter_mut() {
        let last = || {
            if turns.iter().any(|turn| turn.number == beat.turn) {
                return lacks(theirs.range(..beat).next_back().map(|(_, side)| side));
            }
            let earlier = theirs.range(..beat).rfind(|(beat, _)| beat.phase == Phase::Total);
            let none = say!(language, "Takes no relic", "유물을 얻지 못함");
            let caption = format!("{none}\n{}", dated(beat.turn));
            Side { caption, ..lacks(earlier.map(|(_, side)| side)) }
        };
        let mut side = theirs.get(&beat).cloned().unwrap_or_else(last);
        if side.scene != frame.right.scene {
            first_difference.get_or_insert(beat);
        }
        // Once the two have parted, marks would soon cover the board.
        if first_difference.is_some_and(|it| it.is_near(beat)) {
            side.scene.contrast(&mut frame.right.scene);
        }
        frame.theirs = Some(side);
    }
    first_difference
}

/// Adds a frame for it after the step that it stands in for, and returns that.
fn add_the_wrong_board(
    frames: &mut BTreeMap<Beat, Frame>,
    wrong: &WrongBoard,
    language: Language,
) -> Beat {
    let (phase, moves) = match wrong.slip {
        Slip::Rotation(right) | Slip::Unturned(right) => (Phase::Trial, [Some(right), None]),
        Slip::Choice { right, played, .. } => (Phase::Trial, [Some(right), played]),
        Slip::Miscount { place: Place::Refilled { wave, of: None, .. }, .. }
        | Slip::Removal { wave, .. }
        | Slip::FilledTwice { wave, .. }
        | Slip::LeavesRelics { wave, .. }
        | Slip::Refill { wave } => (Phase::Wave(wave, Part::Compared), [None; 2]),
        Slip::PlaysOn | Slip::PiledUp(_) | Slip::StaleBoard | Slip::Miscount { .. } => {
            (Phase::Trial, [None; 2])
        }
    };
    let beat = Beat { turn: wrong.turn, phase };
    let mut frame =
        frames.range(..beat).next_back().map(|(_, frame)| frame.clone()).unwrap_or_default();
    let side = |board: &Board, candidate: Option<Candidate>| Side {
        scene: Scene { block: candidate.map(|it| block(&it, false)), ..Scene::of(board) },
        caption: candidate.map_or(String::new(), |it| text::candidate(&it, language)),
        tally: frame.right.tally.clone(),
    };
    let [mut right, mut theirs] = [side(&wrong.expected, moves[0]), side(&wrong.actual, moves[1])];
    // The board may be right only for a move that the right game does not play.
    if let Slip::Miscount { place, .. } = wrong.slip {
        right.caption = text::place(place, language);
    }
    // What it had added up by then was not seen.
    theirs.tally.clear();
    // A game that goes on may first show that in a later turn, whose board is not this turn's.
    let has_a_board = !matches!(wrong.slip, Slip::Choice { played: None, .. } | Slip::PlaysOn);
    if has_a_board {
        right.scene.contrast(&mut theirs.scene);
    }
    (frame.right, frame.theirs) = (right, has_a_board.then_some(theirs));
    (frame.chapter, frame.title, frame.text) =
        (text::turn(wrong.turn, language), beat.title(language), String::new());
    frames.insert(beat, frame);
    beat
}
