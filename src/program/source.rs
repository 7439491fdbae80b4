//! A source file as a learner saved it, and what can be read from it.

use std::ops::RangeInclusive;

use encoding_rs::{EUC_KR, Encoding, UTF_8};
use regex_lite::{Captures, Regex};

/// Some whole lines of a source, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Location {
    pub first_line: usize,
    pub last_line: usize,
}

impl Location {
    pub fn line(number: usize) -> Self {
        Self { first_line: number, last_line: number }
    }

    pub fn lines(self) -> RangeInclusive<usize> {
        self.first_line..=self.last_line
    }
}

/// What a source holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    OneProgram,
    /// An edit that is expected to pass. It will need its sanitizers rather than its probes.
    LikelyFix,
    /// Many edits of a program in one. It is built quickly, and its compile errors are expected.
    Variants,
}

#[derive(Clone)]
pub struct Source {
    /// The file's own name, for messages.
    pub name: String,
    /// Its text, with `\n` line ends.
    pub text: String,
    /// The same with comments and the insides of strings blanked, byte for byte.
    pub code: String,
    not_code: &'static str,
}

impl Source {
    /// `not_code` is the pattern of the language's comments and strings.
    pub fn new(name: String, bytes: &[u8], not_code: &'static str) -> Self {
        let text = decode_file(bytes).replace("\r\n", "\n").replace('\r', "\n");
        let blank = |found: &Captures| {
            let last = found[0].len() - 1;
            let is_string = found[0].starts_with(['"', '\'', '`']);
            let is_kept = |at, byte: u8| {
                byte == b'\n' || (is_string && byte.is_ascii() && (at == 0 || at == last))
            };
            let bytes = found[0].bytes().enumerate();
            bytes
                .map(|(at, byte)| if is_kept(at, byte) { char::from(byte) } else { ' ' })
                .collect::<String>()
        };
        let code = pattern(not_code).replace_all(&text, blank).into();
        Self { name, text, code, not_code }
    }

    /// The same file with another text.
    pub fn rewritten(&self, text: String) -> Self {
        Self::new(self.name.clone(), text.as_bytes(), self.not_code)
    }

    /// The text with matches replaced, unless they lie wholly in a comment or a string.
    pub fn replace_in_code(
        &self,
        sought: &str,
        replace: impl Fn(&Captures) -> Option<String>,
    ) -> String {
        let replacement = |found: &Captures| {
            let whole = found.get(0).expect("group 0 is the match");
            let is_code = !self.code[whole.range()].trim().is_empty();
            replace(found).filter(|_| is_code).unwrap_or_else(|| whole.as_str().into())
        };
        pattern(sought).replace_all(&self.text, replacement).into()
    }

    /// The line that this byte is on.
    pub fn line_at(&self, byte: usize) -> Location {
        Location::line(1 + memchr::memchr_iter(b'\n', &self.text.as_bytes()[..byte]).count())
    }

    /// The text of a line, counted from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }

    /// The line of this file that a stack trace or a sanitizer blames.
    pub fn blamed_line(&self, stderr: &str) -> Option<Location> {
        let number_at = |start: usize, before: &str| {
            let rest = stderr[start + self.name.len()..].strip_prefix(before)?;
            rest.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
        };
        let places = || stderr.match_indices(&self.name).map(|(start, _)| start);
        // Python lists the innermost call last, and everything else lists it first.
        let python = places().filter_map(|start| number_at(start, "\", line ")).last();
        python.or_else(|| places().find_map(|start| number_at(start, ":"))).map(Location::line)
    }

    /// Standard error without the lines that point into this file, or that stand under one of those.
    pub fn without_stack_trace(&self, stderr: &str) -> String {
        let mut is_in_a_frame = false;
        let is_kept = |line: &&str| {
            is_in_a_frame = self.blamed_line(line).is_some()
                || (is_in_a_frame && line.starts_with([' ', '\t']));
            !is_in_a_frame
        };
        stderr.split_inclusive('\n').filter(is_kept).collect()
    }

    /// The line of the first error that a compiler reports in this file.
    pub fn first_error(&self, compiler_output: &str) -> Option<Location> {
        let is_error = |line: &&str| line.contains("error") || line.contains("File ");
        // An error inside a template is in a header, and the notes after it lead to the source.
        let notes = compiler_output.lines().skip_while(|line| !is_error(line));
        compiler_output
            .lines()
            .filter(is_error)
            .chain(notes)
            .find_map(|line| self.blamed_line(line))
    }
}

/// The encoding is that of the byte order mark, if there is one.
pub fn decode_file(bytes: &[u8]) -> String {
    match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding.decode(bytes).0.into_owned(),
        None => decode(bytes),
    }
}

/// UTF-8 if the bytes are that, or else CP949 if they are that, or else UTF-8 with gaps.
pub fn decode(bytes: &[u8]) -> String {
    let strictly = |encoding: &'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes)
    };
    let text = strictly(UTF_8).or_else(|| strictly(EUC_KR));
    text.unwrap_or_else(|| String::from_utf8_lossy(bytes)).into_owned()
}

pub fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("patterns are constant or escaped")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(text: &str) -> Source {
        Source::new("풀이 (1).py".into(), text.as_bytes(), r#"#.*|"[^"]*""#)
    }

    #[test]
    fn code_keeps_its_places_without_comments_and_strings() {
        let source = source("f(\"가\") # 나\r\ng()");
        assert_eq!(source.code, "f(\"   \")      \ng()");
        assert_eq!(source.line_at(source.code.find('g').unwrap()), Location::line(2));
    }

    #[test]
    fn every_kind_of_line_end_is_one_line_end() {
        assert_eq!(source("a\r\nb\rc\n").text, "a\nb\nc\n");
    }

    #[test]
    fn the_innermost_call_is_blamed() {
        let python = "File \"풀이 (1).py\", line 9\nFile \"풀이 (1).py\", line 4\n";
        assert_eq!(source("").blamed_line(python), Some(Location::line(4)));
        assert_eq!(
            source("").blamed_line("at f(풀이 (1).py:7)\nat g(풀이 (1).py:2)"),
            Some(Location::line(7))
        );
    }
}
