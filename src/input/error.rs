//! The error of an input: its cause and its place.

use std::fmt;
use std::ops::Range;

use super::cause::Cause;
use crate::language::{Language, printable};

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

    #[cfg(feature = "cli")]
    pub(crate) fn is_unreadable(&self) -> bool {
        matches!(self.0.0, Cause::Unreadable(_))
    }

    #[cfg(all(feature = "judge", any(test, target_family = "wasm")))]
    pub(crate) fn cause(&self) -> &Cause {
        &self.0.0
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

/// A stretch of one line, with enough of the line to show it.
#[derive(Clone, Debug)]
pub struct Place {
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
