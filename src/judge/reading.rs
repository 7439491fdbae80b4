//! Finds a program's answer in its output.
//!
//! One output cannot show whether a stray number is a debug print or a wrong answer. So there are
//! several ways to read, and the one that fits most of a program's outputs applies to all of them.

use super::{Numbers, answer_line};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Everything,
    LastLine,
    /// The last line without its first number, as in `#1 17 3`.
    AfterLabel,
    FirstLine,
    /// The lines that hold nothing but numbers.
    BareLines,
}

impl Reading {
    pub const ALL: [Self; 5] =
        [Self::Everything, Self::LastLine, Self::AfterLabel, Self::FirstLine, Self::BareLines];

    pub fn apply(self, output: &str) -> Numbers {
        let mut lines = output.lines().filter(|line| !line.trim().is_empty());
        match self {
            _ if is_bare_line(output.trim()) => numbers(output).collect(),
            Self::Everything => numbers(output).collect(),
            Self::LastLine => lines.next_back().into_iter().flat_map(numbers).collect(),
            Self::AfterLabel => lines.next_back().into_iter().flat_map(numbers).skip(1).collect(),
            Self::FirstLine => lines.next().into_iter().flat_map(numbers).collect(),
            Self::BareLines => lines.filter(|line| is_bare_line(line)).flat_map(numbers).collect(),
        }
    }
}

/// Whether the judge would accept the output. It forgives only white space at the end.
pub fn is_exact(output: &str, expected: &[i64]) -> bool {
    output.trim_ascii_end() == answer_line(expected).trim_end()
}

/// Whether the expected numbers stand in order among other prints.
pub fn is_scattered(output: &str, expected: &[i64]) -> bool {
    let mut printed = numbers(output);
    let has_other_prints = !output.lines().all(is_bare_line)
        || output.lines().filter(|line| numbers(line).count() > 1).count() > 1;
    has_other_prints && expected.iter().all(|&wanted| printed.any(|number| number == wanted))
}

fn is_bare_line(text: &str) -> bool {
    !text.contains('\n') && text.split_ascii_whitespace().all(|word| word.parse::<i64>().is_ok())
}

fn numbers(text: &str) -> impl Iterator<Item = i64> {
    let words = text.split(|character: char| !character.is_ascii_digit() && character != '-');
    words.filter_map(|word| word.parse().ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_trailing_white_space_is_forgiven() {
        for output in ["17 3", "17 3 \r\n", "17 3\n\n"] {
            assert!(is_exact(output, &[17, 3]), "{output:?}");
        }
        for output in ["17\n3\n", " 17 3", "17  3", "[17, 3]", "17 3 0"] {
            assert!(!is_exact(output, &[17, 3]), "{output:?}");
        }
    }

    #[test]
    fn a_plain_line_of_numbers_is_never_read_as_a_debug_print() {
        for reading in Reading::ALL {
            assert_eq!(reading.apply("0 17 3\n"), [0, 17, 3]);
        }
        assert!(!is_scattered("17 3 0\n", &[17, 3]));
        assert!(!is_scattered("17\n3\n0\n", &[17, 3]));
    }

    #[test]
    fn each_reading_finds_the_answer_in_its_kind_of_output() {
        let outputs = ["17\n3\n", "1 2\n17 3\n", "#1 17 3\n", "17 3\n9 ms\n", "t=1\n17\nt=2\n3\n"];
        for (reading, output) in Reading::ALL.into_iter().zip(outputs) {
            assert_eq!(reading.apply(output), [17, 3], "{reading:?}");
        }
    }
}
