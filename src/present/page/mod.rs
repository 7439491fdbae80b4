//! Pages: one file that shows a replay, or a check's report with its replays. They know no rules.
//!
//! `data.d.ts` is generated from the data's types, for the scripts, which the site uses too. All
//! text, the user's too, travels in that data and is shown as text nodes, so nothing here needs
//! HTML escaping.

mod labels;
mod replay;

pub use labels::labels;
pub use replay::{
    Block, Candidate, Card, Frame, Headings, Mark, Queue, Rank, Replay, Scene, Side, cell_number,
    cell_numbers, digits,
};

use serde::Serialize;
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

/// The data in a saved page.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Saved<'a> {
    title: &'a str,
    source: &'a str,
    #[serde(flatten)]
    content: Content<'a>,
    #[cfg_attr(test, ts(type = "Labels"))]
    labels: Value,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
enum Content<'a> {
    Replay { replay: &'a Replay },
    Report { report: &'a Outline, failure: usize },
}

pub fn of_replay(replay: &Replay, source: &str, language: Language) -> String {
    html(&replay.title, source, Content::Replay { replay }, language)
}

/// It opens on the failure at this place.
pub fn of_report(outline: &Outline, failure: usize, source: &str, language: Language) -> String {
    html(&outline.title, source, Content::Report { report: outline, failure }, language)
}

/// It has no script. The `body` is HTML, and the `title` is ours.
pub fn of_article(body: &str, title: &str, language: Language) -> String {
    format!(
        include_str!("article.html"),
        language = say!(language, "en", "ko"),
        title = title,
        style = [STYLES[0], STYLES[1], include_str!("article.css")].concat(),
        body = body,
    )
}

fn html(title: &str, source: &str, content: Content, language: Language) -> String {
    let data = json!(Saved { title, source, content, labels: labels(language) });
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

#[test]
fn each_import_is_one_line_so_that_it_can_be_dropped() {
    for line in SCRIPTS.iter().flat_map(|script| script.lines()) {
        assert!(!line.starts_with("import ") || line.ends_with(';'), "split this import: {line}");
    }
}
