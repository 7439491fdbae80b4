//! A game of ruins as JSON. `docs/scripting.md` lists the fields.

use serde_json::{Value, json};

use super::recording::Recording;
use crate::present::json_line;
use crate::ruins::{Candidate, DecidedBy, End, Turn, Wave};

pub fn json(recording: &Recording) -> String {
    let Recording { case, trace } = recording;
    let (finished, unfinished): (Vec<_>, Vec<_>) =
        trace.turns.iter().partition(|turn| recording.is_finished(turn));
    json_line(&json!({
        "schema": 1,
        "puzzle": "ruins",
        "answer": trace.totals,
        "board": case.board().rows(),
        "turns": finished.into_iter().map(turn).collect::<Value>(),
        "complete": recording.is_whole(),
        "end": match trace.end {
            End::LastTurn => "last-turn",
            End::NoRelic { .. } => "no-relic",
            End::WallRanOut => "wall-ran-out",
        },
        "unfinished_turn": unfinished.first().copied().map(turn),
    }))
}

fn turn(turn: &Turn) -> Value {
    let winner = turn.winner();
    json!({
        "turn": turn.number,
        "row": winner.centre.row(),
        "col": winner.centre.col(),
        "degrees": winner.rotation.degrees(),
        "total": turn.total,
        "decided_by": match turn.decided_by() {
            DecidedBy::Value => "value",
            DecidedBy::Angle => "angle",
            DecidedBy::Column => "column",
            DecidedBy::Row => "row",
        },
        "candidates": turn.candidates.iter().map(candidate).collect::<Value>(),
        "rotated": winner.board.rows(),
        "waves": turn.waves.iter().map(wave).collect::<Value>(),
        "waves_omitted": turn.waves_omitted,
    })
}

fn candidate(candidate: &Candidate) -> Value {
    json!({
        "row": candidate.centre.row(),
        "col": candidate.centre.col(),
        "degrees": candidate.rotation.degrees(),
        "value": candidate.value,
    })
}

fn wave(wave: &Wave) -> Value {
    let filled = wave.holes.iter().zip(&wave.pieces);
    let filled =
        filled.map(|(hole, piece)| json!({"row": hole.row(), "col": hole.col(), "piece": piece}));
    json!({"filled": filled.collect::<Value>(), "board": wave.after.rows()})
}
