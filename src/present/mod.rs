//! Turns reports, traces and statements into terminal text, JSON and pages. It knows no puzzle.

pub mod catalogue;
pub mod layout;
pub mod page;
pub mod report;
pub mod statement;
pub mod style;

/// One JSON object on one line.
pub fn json_line(value: &serde_json::Value) -> String {
    format!("{value}\n")
}
