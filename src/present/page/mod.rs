//! Pages: one file that shows a replay, or a check's report with its replays. They know no rules.
//!
//! `data.d.ts` describes the data to the scripts, which the site uses too. All text, the user's
//! too, travels in that data and is shown as text nodes, so nothing here needs HTML escaping.

mod labels;
mod replay;

pub use labels::labels;
pub use replay::{
    Block, Candidate, Card, Frame, Headings, Mark, Queue, Rank, Replay, Scene, Side, cell_number,
    cell_numbers, digits,
};

use serde_json::{Value, json};

use super::report::Outline;
use crate::language::{Language, say};

const STYLES: [&str; 4] = [
    include_str!("base.css"),
    include_str!("board.css"),
    include_str!("player.css"),
    include_str!("report.css"),
];
/// Each after those that it imports.
const SCRIPTS: [&str; 7] = [
    include_str!("dom.js"),
    include_str!("theme.js"),
    include_str!("board.js"),
    include_str!("panels.js"),
    include_str!("player.js"),
    include_str!("report.js"),
    include_str!("saved.js"),
];

pub fn of_replay(replay: &Replay, source: &str, language: Language) -> String {
    html(json!({"title": replay.title, "source": source, "replay": replay}), language)
}

/// It opens on the failure at this place.
pub fn of_report(outline: &Outline, failure: usize, source: &str, language: Language) -> String {
    html(
        json!({"title": outline.title, "source": source, "report": outline, "failure": failure}),
        language,
    )
}

fn html(mut data: Value, language: Language) -> String {
    data["labels"] = labels(language);
    // Joined into one module, the scripts have nothing left to import.
    let lines = SCRIPTS.iter().flat_map(|script| script.split_inclusive('\n'));
    format!(
        include_str!("page.html"),
        language = say!(language, "en", "ko"),
        style = STYLES.concat(),
        script = String::from_iter(lines.filter(|line| !line.starts_with("import "))),
        // Without `<`, no text can close the script element or open a comment in it.
        data = data.to_string().replace('<', "\\u003c"),
    )
}
