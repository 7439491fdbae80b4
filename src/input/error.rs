//! What can be wrong with an input, as data. `text::input` has the sentences.

use std::ops::{Range, RangeInclusive};
use std::{fmt, io};

use crate::Language;

/// Why text or values do not make a case.
///
/// ```
/// use rotagrid::{Language, ruins};
///
/// let error = "3 10\n1 2 3 4 5\n1 2 9 4 5".parse::<ruins::Case>().unwrap_err();
/// assert_eq!((error.line(), error.column()), (Some(3), Some(5)));
/// assert_eq!(error.describe(Language::English), "a piece must be 1 to 7, but this is 9");
/// ```
#[derive(Debug)]
pub struct InputError(Box<(Cause, Option<Place>)>);

impl InputError {
    /// The line of the fault, from 1, if it lies at one place in a text.
    pub fn line(&self) -> Option<usize> {
        self.place().map(|place| place.line)
    }

    /// The column of the fault, in characters from 1, if it lies at one place in a text.
    pub fn column(&self) -> Option<usize> {
        self.place().map(|place| place.column)
    }

    /// What is wrong. The wording may change between releases.
    pub fn describe(&self, language: Language) -> String {
        self.0.0.describe(language)
    }

    /// How to put it right.
    pub fn suggest(&self, language: Language) -> String {
        self.0.0.suggest(language)
    }

    pub(crate) fn is_unreadable(&self) -> bool {
        matches!(self.0.0, Cause::Unreadable(_))
    }

    pub(crate) fn place(&self) -> Option<&Place> {
        self.0.1.as_ref()
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column, .. }) = self.place() {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.describe(Language::English))
    }
}

impl std::error::Error for InputError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match &self.0.0 {
            Cause::Unreadable(error) => Some(error),
            _ => None,
        }
    }
}

#[derive(Debug)]
pub(crate) enum Cause {
    Unreadable(io::Error),
    NotText,
    TooLarge,
    Empty,
    NoCase,
    NoValues,
    OtherPuzzle { name: &'static str },
    MissingHeader { header: &'static str },
    HeaderLength { header: &'static str, found: usize },
    NotANumber { field: Field, text: String },
    OutOfRange { field: Field, text: String, range: RangeInclusive<i64> },
    NotAnElement { text: String },
    RowLength { expected: usize, found: usize },
    WallLength { declared: usize, found: usize, looks_swapped: bool },
    IngredientCount { declared: usize, found: usize },
    EndsEarly { missing: Part },
    CaseCount { declared: usize },
    SecondCase,
    TrailingValues,
    SeveralCases,
}

impl Cause {
    pub fn at(self, place: Place) -> InputError {
        InputError(Box::new((self, Some(place))))
    }
}

impl From<Cause> for InputError {
    fn from(cause: Cause) -> Self {
        Self(Box::new((cause, None)))
    }
}

/// A kind of number in an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    CaseCount,
    Turns,
    WallLength,
    Piece,
    WallPiece,
    Ingredients,
    Efficacy,
}

impl Field {
    pub fn check(self, value: i64, range: RangeInclusive<i64>) -> Result<i64, Cause> {
        if range.contains(&value) {
            return Ok(value);
        }
        Err(Cause::OutOfRange { field: self, text: value.to_string(), range })
    }
}

/// A part of an input. Numbers count from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Part {
    Case { number: usize, of: usize },
    BoardRow(usize),
    Wall,
    Efficacies { ingredient: usize, row: usize },
    Elements { ingredient: usize, row: usize },
}

/// A stretch of one line, with enough of the line to show it.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub line: usize,
    pub column: usize,
    pub excerpt: String,
    /// The stretch, as bytes of `excerpt`.
    pub span: Range<usize>,
}

impl Place {
    /// Bytes kept before and after the start of the stretch. A line can be megabytes long.
    const CONTEXT: usize = 34;

    pub fn new(line: usize, text: &str, span: Range<usize>) -> Self {
        let from = text.floor_char_boundary(span.start.saturating_sub(Self::CONTEXT));
        let to = text.ceil_char_boundary(span.start + Self::CONTEXT);
        let opening = if from > 0 { "..." } else { "" };
        let closing = if to < text.len() { "..." } else { "" };
        let before = format!("{opening}{}", printable(&text[from..span.start]));
        let stretch = printable(&text[span.start..span.end.min(to)]);
        let after = printable(&text[span.end.min(to)..to]);
        Self {
            line,
            column: text[..span.start].chars().count() + 1,
            span: before.len()..before.len() + stretch.len(),
            excerpt: format!("{before}{stretch}{after}{closing}"),
        }
    }
}

/// The text without control characters, which a terminal would obey instead of showing.
pub(crate) fn printable(text: &str) -> String {
    let shown = |character: char| match character {
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(shown).collect()
}
