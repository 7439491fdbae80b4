//! What the commands need of a puzzle, beyond what the judge does.
//!
//! A new puzzle implements this, and gets a name in `args::PuzzleName` and an arm in `dispatch`.

mod atelier;
mod ruins;

use std::ops::RangeInclusive;

use super::args::TraceFormat;
use super::console::Failure;
use super::text::MistakeText;
use crate::Language;
use crate::input::Format;
use crate::judge::Judged;

pub trait Puzzle: Judged<Case: Format> {
    /// Appends the judge's answer line to `out`. Returns the promises that the case breaks.
    fn write_answer(
        case: &Self::Case,
        out: &mut Vec<u8>,
        language: Language,
    ) -> Result<Vec<String>, Unplayable>;

    fn violations(case: &Self::Case, language: Language) -> Vec<String>;

    fn families() -> Vec<&'static str>;

    fn generate(family: &str, seed: u64) -> Option<impl Iterator<Item = Self::Case>>;

    fn explain(case: &Self::Case, request: &Request) -> Result<Explanation, Failure>;

    fn describe_mistake(mistake: Self::Mistake, language: Language) -> MistakeText;

    /// What a rung of the ladder tests.
    fn describe_rung(rung: Self::Rung, language: Language) -> String;

    /// The deciding moment of a report, as lines.
    fn render_moment(moment: &Self::Moment, language: Language) -> String;

    /// A counterexample in few lines, and still valid as an input if it can be.
    fn render_case(case: &Self::Case, language: Language) -> String;
}

pub struct Request<'a> {
    pub format: TraceFormat,
    pub turns: Option<RangeInclusive<usize>>,
    /// What to call the input.
    pub source: &'a str,
    pub language: Language,
}

pub struct Explanation {
    pub document: String,
    pub warnings: Vec<String>,
    /// Set if the document stops short because the case has no answer.
    pub unplayable: Option<Unplayable>,
}

/// Why a well-formed case has no answer.
pub struct Unplayable {
    what: String,
    fix: String,
}

impl Unplayable {
    pub fn of(self, label: &str) -> Failure {
        Failure::new(format!("{label}: {}", self.what), self.fix)
    }
}
