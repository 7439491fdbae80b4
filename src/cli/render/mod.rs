//! Turns traces and reports into terminal text, JSON and replay pages.

pub mod atelier;
pub mod layout;
pub mod page;
pub mod report;
pub mod ruins;
pub mod style;

/// One JSON object on one line.
pub fn json_line(value: &serde_json::Value) -> String {
    format!("{value}\n")
}
