//! Edits of what is printed.

use tree_sitter::Node;

use super::Edits;
use crate::fix::code::{Code, Place};
use crate::fix::tree::is_a_loop;
use crate::instrument::nodes::children;
use crate::language::phrase;
use crate::program::pattern;

/// Ways in which a print may put a space after each number. A print's own language picks among them.
const SPACED: [(&str, &str); 9] = [
    (r#"^print\(([^=*]+)\)$"#, r#"print($1, end=" ")"#),
    (r"^print\(([^=*,]+)\)$", "print(*$1)"),
    (r#"(end\s*=\s*)(?:""|'')"#, r#"$1" ""#),
    (r"println\((.+)\)", r#"print($1 + " ")"#),
    (r"\.(print|append)\((\w+)\);", r#".$1($2 + " ");"#),
    (r"\\n", " "),
    (r"(?:std::)?endl", r#"" ""#),
    (r"(<<\s*\w+);", r#"$1 << " ";"#),
    (r#"%d""#, r#"%d ""#),
];

fn spaced(code: &Code, print: Node) -> Vec<String> {
    let old = code.of(print);
    let all = SPACED.iter().map(|&(sought, new)| pattern(sought).replace(old, new).into_owned());
    all.filter(|new| new != old).collect()
}

pub fn space(code: &Code, edits: &mut Edits) {
    for print in code.prints() {
        for new in spaced(code, print) {
            let sentence = phrase!(
                "Print the numbers on one line, with spaces between them.",
                "수를 한 줄에 공백으로 구분해서 출력합니다."
            );
            edits.add(print, 1.0, [code.replace(print, new)], sentence);
        }
    }
}

/// Moves the print of a total into the loop before it.
pub fn each_round(code: &Code, edits: &mut Edits) {
    for print in code.prints() {
        let earlier = print.parent().map(children).unwrap_or_default().into_iter();
        let Some(around) = earlier.take_while(|&it| it != print).filter(|&it| is_a_loop(it)).last()
        else {
            continue;
        };
        let totals = code.variables_in(print);
        for name in totals.filter(|it| it.may_be_a_number()).map(|it| it.name) {
            let moved = spaced(code, print).into_iter().next().unwrap_or(code.of(print).into());
            let reset = code.dialect.statement(&format!("{name} = 0"));
            let stop = code.dialect.guarded(&format!("{name} == 0"), "break");
            let choices = [
                (
                    format!("{moved}\n{reset}"),
                    phrase!(
                        "Print `{name}` at the end of each round, and set it back to 0.",
                        "반복할 때마다 마지막에 `{name}` 값을 출력하고 0으로 되돌립니다."
                    ),
                ),
                (
                    moved.clone(),
                    phrase!(
                        "Print `{name}` at the end of each round.",
                        "반복할 때마다 마지막에 `{name}` 값을 출력합니다."
                    ),
                ),
                (
                    format!("{stop}\n{moved}\n{reset}"),
                    phrase!(
                        "At the end of each round, stop if `{name}` is 0. If not, print it and set it back to 0.",
                        "반복할 때마다 마지막에 `{name}` 값이 0이면 끝내고, 아니면 출력한 뒤 0으로 되돌립니다."
                    ),
                ),
            ];
            for (new, sentence) in choices {
                let place = Place::end_of(around).and_then(|place| code.insert(&new, place));
                edits.add(print, 1.0, [place, code.remove(print)], sentence);
            }
        }
    }
}
