//! A check's report in each form.

mod json;
mod terminal;

use std::path::PathBuf;

pub use json::json;
pub use terminal::{mistake, terminal};

use crate::Language;
use crate::judge::{Judged, Note, Report};
use crate::runner::{Limits, Source, Toolchain};

/// What the command knows of a check, and the judge does not.
pub struct Context<'a> {
    pub source: Option<&'a Source>,
    pub toolchain: Option<Toolchain>,
    pub limits: Limits,
    pub has_sanitizers: bool,
    pub compiler_output: Option<String>,
    /// One for each counterexample, unless saving failed.
    pub saved: Vec<Saved>,
    pub language: Language,
}

pub struct Saved {
    pub input: PathBuf,
    pub answer: PathBuf,
    pub page: PathBuf,
}

/// Whether a program fails because it reads a file of its own, and on which line if that is known.
fn local_file<P: Judged>(report: &Report<P>, context: &Context) -> Option<Option<usize>> {
    const NOT_FOUND: [&str; 4] = ["FileNotFound", "NoSuchFile", "ENOENT", "kind: NotFound"];
    let is_suspect = report.notes.contains(&Note::FailsFromTheStart)
        && !report.notes.contains(&Note::ExpectsCaseCount)
        && report.mistakes.is_empty();
    let stderr = &report.counterexamples.first().filter(|_| is_suspect)?.run.stderr;
    let line = context.source.and_then(Source::line_opening_a_file);
    (line.is_some() || NOT_FOUND.iter().any(|words| stderr.contains(words))).then_some(line)
}

/// The start of an output, which can be megabytes long.
fn head(output: &str, bytes: usize) -> &str {
    &output[..output.floor_char_boundary(bytes)]
}

fn last_lines(text: &str, count: usize) -> Vec<&str> {
    let mut lines: Vec<_> = text.trim_end().lines().rev().take(count).collect();
    lines.reverse();
    lines
}
