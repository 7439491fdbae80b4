//! Holds the program's side of each frame of a replay to its log and its output.

use serde_json::Value;

use super::list;
use super::log::{Log, board_in, fits};
use super::witness::{Witness, numbers};
use crate::grid::{Position, Rotation};
use crate::program::Ending;
use crate::ruins::rules::rotate;

const NO_STEP: &str = "No such step";

pub fn faults(replay: &Value, witness: &Witness) -> Vec<String> {
    let frames =
        Vec::from_iter(list(&replay["frames"]).iter().filter(|it| !it["theirs"].is_null()));
    let is_seen = replay["sides"][1] == "Yours";
    if !frames.is_empty() && !is_seen && replay["sides"][1] != "Predicted" {
        return vec![format!("the program's side is called {}", replay["sides"][1])];
    }
    let log = witness.log.filter(|_| is_seen || witness.is_model_exact);
    let holds = |frame: &Value| {
        numbers_hold(frame, witness)
            && log.is_none_or(|log| boards_hold(frame, &frames, log, witness) == Some(true))
    };
    let wrong = frames.iter().find(|frame| !holds(frame));
    Vec::from_iter(wrong.map(|it| {
        format!(
            "{}, {}: {} is false of\n{}",
            it["chapter"], it["title"], it["theirs"], witness.input
        )
    }))
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn numbers_hold(frame: &Value, witness: &Witness) -> bool {
    let (printed, caption) = (witness.printed(), text(&frame["theirs"]["caption"]));
    let mut totals =
        list(&frame["theirs"]["tally"]).iter().filter(|it| text(&it[0]).starts_with("Turn"));
    let last_line = caption.lines().next_back().unwrap_or_default();
    // Beside the best recipe stands what the program would make of that, which it need not print.
    let spoilt = text(&frame["note"]).split_once("It would make only").map(|it| numbers(it.1));
    let caption_holds = match last_line.split([' ', ':']).next() {
        Some("Score") => numbers(last_line) == *spoilt.as_ref().unwrap_or(&printed),
        Some("Prints") => numbers(last_line) == printed,
        Some("Total") => printed.contains(&numbers(last_line)[0]),
        _ => true,
    };
    let mut rest = printed.iter();
    let is_late = text(&frame["chapter"]) != "End" || printed.len() > 10;
    let all_in_order =
        totals.clone().all(|it| rest.any(|number| numbers(text(&it[1])) == [*number]));
    caption_holds && all_in_order && (is_late || totals.next().is_none() || rest.next().is_none())
}

fn boards_hold(frame: &Value, all: &[&Value], log: &Log, witness: &Witness) -> Option<bool> {
    let (board, caption) =
        (board_in(&frame["theirs"]["scene"]["values"])?, text(&frame["theirs"]["caption"]));
    let turn = numbers(text(&frame["chapter"])).first().and_then(|&it| log.turn(it as usize));
    if let Some(dated) = caption.lines().find(|line| line.starts_with("The board after turn")) {
        let dated = log.turn(numbers(dated)[0] as usize)?;
        let after = dated.waves.last().map_or(dated.played, |wave| wave.after);
        if after.is_some_and(|it| it != board) {
            return Some(false);
        }
    }
    if caption.starts_with("Takes no relic") {
        return Some(turn.is_none_or(|it| it.waves.is_empty()));
    } else if caption == NO_STEP {
        let is_its_refill = |it: &&&Value| {
            it["chapter"] == frame["chapter"]
                && it["title"] == "Refill"
                && it["theirs"]["caption"] != NO_STEP
        };
        return Some(
            turn.map_or(0, |it| it.waves.len()) == all.iter().filter(is_its_refill).count(),
        );
    }
    if let (true, &[row, col, degrees]) = (caption.starts_with("row"), &numbers(caption)[..]) {
        let (centre, angle) =
            (Position::at(row as usize, col as usize), Rotation::ALL[degrees as usize / 90]);
        if Some(rotate(&turn?.start, centre, angle)) != turn?.played {
            return Some(false);
        }
    }
    Some(match text(&frame["title"]) {
        "Rotate" if caption == "No relic" => {
            let number = numbers(text(&frame["chapter"]))[0] as usize;
            turn.is_none_or(|it| it.waves.is_empty()) && log.turn(number + 1)?.start == board
        }
        "Rotate" => turn?.played? == board,
        "Refill" => turn?.waves.iter().any(|wave| wave.after == Some(board)),
        // A crash may come between a refill and its line of the log.
        _ => {
            log.boards().any(|real| fits(&board, &real))
                || log.turns.is_empty()
                || witness.run.ending != Ending::Finished
        }
    })
}
