//! A change of a text, as stretches to replace.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

impl Splice {
    pub fn new(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: text.into() }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::new(at..at, text)
    }
}

/// The splices in order. Nothing, if two overlap.
pub fn ordered(mut splices: Vec<Splice>) -> Option<Vec<Splice>> {
    splices.sort_by_key(|it| (it.range.start, it.range.end));
    splices.is_sorted_by(|one, next| one.range.end <= next.range.start).then_some(splices)
}

/// A part of the text, with splices that are in order and lie in it.
pub fn apply(text: &str, part: Range<usize>, splices: &[Splice]) -> String {
    let (mut result, mut copied) = (String::new(), part.start);
    for Splice { range, text: new } in splices {
        result.extend([&text[copied..range.start], new]);
        copied = range.end;
    }
    result + &text[copied..part.end]
}

/// Where a byte of the changed text was before. New text counts as the start of what it replaced.
pub fn origin(splices: &[Splice], mut byte: usize) -> usize {
    let mut copied = 0;
    for Splice { range, text } in splices {
        let kept = range.start - copied;
        if byte < kept + text.len() {
            return copied + byte.min(kept);
        }
        (byte, copied) = (byte - kept - text.len(), range.end);
    }
    copied + byte
}
