//! Picks the first errors from a compiler's output. The later ones mostly follow from them.

use super::excerpt::quote;
use crate::language::{Language, say};
use crate::present::layout::wrap;
use crate::program::pattern;

const MAX_ERRORS: usize = 3;
const LINES_OF_AN_ERROR: usize = 7;
const LINES_OF_A_NOTE: usize = 3;
/// For output in which no error can be told from the next, such as an interpreter's.
const MAX_LINES: usize = 15;

pub fn first_errors(output: &str, language: Language) -> String {
    let error =
        pattern(r"^(?:\S.*?: (?:fatal )?error:|error(?:\[\w+\])?:|.*: undefined reference)");
    let other =
        pattern(r"^(?:\S.*?: )?warning:|^In file included|: (?:In|At) \w|^\d+ (?:error|warning)");
    let is_summary = |line: &str| line.starts_with("collect2:") || line.contains("aborting due to");
    let lines: Vec<_> = output.lines().filter(|line| !is_summary(line)).collect();
    let starts: Vec<_> = (0..lines.len()).filter(|&at| error.is_match(lines[at])).collect();

    let mut shown = Vec::new();
    for (rank, &start) in starts.iter().enumerate().take(MAX_ERRORS) {
        // An error inside a template names the user's line only above it.
        let above = &lines[rank.checked_sub(1).map_or(0, |before| starts[before])..start];
        shown.extend(above.iter().rfind(|line| line.ends_with("required from here")));
        let is_own = |line: &&&str| {
            !error.is_match(line) && !other.is_match(line) && !line.contains("required from")
        };
        shown.push(&lines[start]);
        shown.extend(lines[start + 1..].iter().take_while(is_own).take(LINES_OF_AN_ERROR - 1));
        // Clang names that line below the error, in the last of its notes of this kind.
        let below = &lines[start..starts.get(rank + 1).map_or(lines.len(), |&next| next)];
        let note = below.iter().rposition(|line| line.ends_with("requested here"));
        let note = note.filter(|&at| at >= LINES_OF_AN_ERROR).map_or(&[][..], |at| &below[at..]);
        shown.extend(note.iter().take(LINES_OF_A_NOTE));
    }
    let rest = match (starts.len(), lines.len()) {
        (0, count) => {
            shown.extend(lines.iter().take(MAX_LINES));
            count.checked_sub(MAX_LINES).map(|count| {
                say!(language, "Further lines, not shown: {count}.", "나머지 {count}줄은 생략했습니다.")
            })
        }
        (count, _) => count.checked_sub(MAX_ERRORS).filter(|&count| count > 0).map(|count| {
            say!(
                language,
                "Further errors, not shown: {count}. They may follow from these, so fix these first.",
                "나머지 오류 {count}개는 생략했습니다. 위의 오류 때문에 생겼을 수 있으니 위에서부터 고치세요.",
            )
        }),
    };
    let mut out: String = shown.into_iter().map(|line| quote(line) + "\n").collect();
    out.extend(rest.map(|rest| format!("\n{}", wrap(&rest, 0))));
    out
}
