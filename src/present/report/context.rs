//! What a report is shown with.

use std::path::PathBuf;

use crate::judge::{Checkable, Rung, ShownCase};
use crate::language::{Language, Text};
use crate::present::layout::Panel;
use crate::present::page::Replay;
use crate::program::{Limits, Sanitizers, Source};

/// The parts of a report that a puzzle shows in its own way.
pub trait Presentable: Checkable {
    /// The field of JSON that holds its [wrong board](Self::wrong_board_json).
    const WRONG_BOARD_FIELD: &str = "first_wrong_board";
    /// The rung that is about speed, of which a browser can tell nothing.
    const TIMED_RUNG: Option<&Rung> = None;
    /// What to try when a right program is too slow.
    const SPEED_ADVICE: Option<Text> = None;
    /// What it means that a failing case's [`parts`](Checkable::parts) all pass.
    const PARTS_PASS: Option<Text> = None;

    fn title(language: Language) -> String;

    fn show_divergence(divergence: &Self::Divergence, language: Language) -> Figure;

    /// What the program's own boards show.
    fn show_board_trace(_board_trace: &Self::BoardTrace, _language: Language) -> Option<Figure> {
        None
    }

    /// Whether the printed boards are on standard error, and the label for each line that ends one.
    fn label_boards(
        _board_trace: &Self::BoardTrace,
        _language: Language,
    ) -> (bool, Vec<(usize, String)>) {
        (false, Vec::new())
    }

    fn wrong_board_json(_board_trace: &Self::BoardTrace) -> Option<serde_json::Value> {
        None
    }

    /// The right game on a counterexample, beside the program's if its `rules` are known.
    fn replay(shown: &ShownCase<Self>, rules: Option<&Self::Model>, language: Language) -> Replay;

    /// A counterexample in few lines, and still valid as an input if it can be.
    fn show_case(shown: &ShownCase<Self>, _language: Language) -> String {
        shown.case.to_string()
    }

    fn synopsis(_model: &Self::Model, _language: Language) -> Option<Synopsis> {
        None
    }
}

/// A paragraph, and boards for a terminal.
pub struct Figure {
    pub sentence: String,
    pub panels: Vec<Panel>,
}

impl Figure {
    pub fn words(sentence: String) -> Self {
        Self { sentence, panels: Vec::new() }
    }
}

/// The one rule that a program's mistakes on a rung add up to.
pub struct Synopsis {
    pub rung: &'static Rung,
    pub does: String,
    pub cause: Text,
}

/// What the command knows of a check, and the judge does not.
pub struct Context {
    /// The file as the user named it.
    pub name: Option<String>,
    pub source: Option<Source>,
    /// What its language offers a program that is too slow.
    pub speed_advice: Option<Text>,
    pub limits: Limits,
    /// Whether the runs were made in a page, whose limits are not a judge's.
    pub is_in_a_browser: bool,
    /// Nothing, if its language has none.
    pub sanitizers: Option<Sanitizers>,
    pub compiler_output: Option<String>,
    /// The version of Python, if a judge's takes things that it fails on.
    pub old_runtime: Option<String>,
    /// One for each counterexample, unless saving failed.
    pub saved: Vec<Saved>,
    /// The command that runs the program on those alone.
    pub rerun: Option<String>,
    /// Whether to mention `--fix`.
    pub offers_a_fix: bool,
    pub language: Language,
}

impl Context {
    pub fn new(name: Option<String>, limits: Limits, language: Language) -> Self {
        Self {
            name,
            source: None,
            speed_advice: None,
            limits,
            is_in_a_browser: false,
            sanitizers: None,
            compiler_output: None,
            old_runtime: None,
            saved: Vec::new(),
            rerun: None,
            offers_a_fix: false,
            language,
        }
    }
}

pub struct Saved {
    pub input: PathBuf,
    pub answer: PathBuf,
    pub page: PathBuf,
    /// All that the program printed, if that is more than a line.
    pub log: Option<PathBuf>,
}
