//! What a front end needs of a puzzle, beyond judging it and showing a report.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::UnknownFamily;
use crate::input::Format;
use crate::language::{Language, Text};
use crate::present::page::Replay;
use crate::present::report::Presentable;
use crate::present::statement::{self, Statement, Strip};

pub trait Puzzle: Presentable<Case: Format> {
    type Family: FromStr<Err = UnknownFamily> + ToString + Copy;

    /// The judge that sets it, and its title there.
    const ORIGIN: Text;
    const FAMILIES: &[Self::Family];
    /// Pages of the docs, in Markdown.
    const STATEMENT: Text;
    #[allow(dead_code, reason = "only the site shows it")]
    const LESSON: Text;
    #[cfg(feature = "cli")]
    const PACKAGE: super::package::Parts;

    /// How the answer to a sample comes about.
    fn picture(case: &Self::Case, language: Language) -> Vec<Strip>;

    /// What its cases are like, in a few words.
    #[allow(dead_code, reason = "only the site shows it")]
    fn family_title(family: Self::Family) -> Text;

    /// Appends the judge's answer line to `out`. Returns the promises that the case breaks.
    fn write_answer(
        case: &Self::Case,
        out: &mut Vec<u8>,
        language: Language,
    ) -> Result<Vec<String>, Refusal>;

    fn violations(case: &Self::Case, language: Language) -> Vec<String>;

    fn generate(family: Self::Family, seed: u64) -> impl Iterator<Item = Self::Case>;

    fn explain(case: &Self::Case, request: &Request) -> Result<Explanation, Refusal>;

    fn statement(language: Language) -> Statement {
        let source = Self::STATEMENT.get(language);
        let first = statement::samples(source).find_map(|sample| sample.parse().ok());
        Statement { source, picture: Self::picture(&first.expect("it has samples"), language) }
    }

    /// The input and the output of each sample of the statement.
    fn samples() -> impl Iterator<Item = (&'static str, &'static str)> {
        statement::samples(Self::STATEMENT.en).zip(statement::blocks(Self::STATEMENT.en, "output"))
    }

    fn family_names() -> Vec<String> {
        Self::FAMILIES.iter().map(ToString::to_string).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Text,
    Json,
    Html,
}

pub struct Request {
    pub medium: Medium,
    pub turns: Option<RangeInclusive<usize>>,
    pub language: Language,
}

pub enum Document {
    Written(String),
    /// For [`Medium::Html`].
    Replay(Box<Replay>),
}

pub struct Explanation {
    pub document: Document,
    pub warnings: Vec<String>,
    /// Set if the document stops short because the case has no answer.
    pub unplayable: Option<Refusal>,
}

/// Why a well-formed case has no answer, or cannot be shown as asked.
pub struct Refusal {
    pub what: String,
    pub fix: Option<String>,
}

impl Refusal {
    /// The same, said of the input with this label.
    pub fn of(self, label: &str) -> Self {
        Self { what: format!("{label}: {}", self.what), ..self }
    }
}
