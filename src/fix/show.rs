//! What came of a search, for a terminal, a page and a script.

use serde::Serialize;
use serde_json::{Value, json};
use similar::{ChangeTag, TextDiff};

use super::search::{Fix, Outcome};
use crate::language::{Language, printable, say};
use crate::present::layout::{INDENT, hang, wrap};
use crate::present::style::{BAD, GOOD, HEADING, WARNING, paint};

/// The unchanged lines on each side of a change.
const CONTEXT: usize = 2;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "FixOutline"))]
pub struct Outline {
    title: String,
    /// Where each edit is, and what it does.
    edits: Vec<(String, String)>,
    hunks: Vec<Vec<Row>>,
    conclusion: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "DiffRow"))]
struct Row {
    /// A new line has none.
    number: Option<usize>,
    #[cfg_attr(test, ts(type = r#"" " | "-" | "+""#))]
    sign: char,
    text: String,
}

/// `old` is the learner's text.
pub fn outline(outcome: &Outcome, old: &str, language: Language) -> Outline {
    let nothing = |conclusion| Outline {
        title: say!(language, "No fix was found", "고칠 방법을 찾지 못했습니다"),
        edits: Vec::new(),
        hunks: Vec::new(),
        conclusion,
    };
    let Fix { edits, text, cases, is_accepted } = match outcome {
        Outcome::Found(fix) => fix,
        Outcome::OutOfTime(tried) => {
            return nothing(say!(
                language,
                "The search ran out of time. It tried {tried} small edits, and none made your program pass.",
                "찾는 시간이 끝났습니다. 작은 수정 {tried}가지를 시도했지만 통과하는 것은 없었습니다.",
            ));
        }
        Outcome::OutOfEdits(tried) => {
            return nothing(say!(
                language,
                "The search tried {tried} small edits, and none made your program pass.",
                "작은 수정 {tried}가지를 시도했지만 통과하는 것은 없었습니다.",
            ));
        }
    };
    let edits = edits.iter().map(|(location, sentence)| {
        let line = location.first_line;
        (say!(language, "Line {line}:", "{line}번째 줄:"), printable(sentence.get(language)))
    });
    let conclusion = match is_accepted {
        true => say!(
            language,
            "With this change it passes {cases} cases.",
            "이렇게 고치면 {cases}개 케이스를 통과합니다.",
        ),
        false => say!(
            language,
            "With this change its logic passes {cases} cases. Check it again to see what to change before you submit.",
            "이렇게 고치면 풀이 논리는 {cases}개 케이스를 통과합니다. 제출 전에 바꿀 곳이 남아 있으니 고친 코드를 다시 검사하세요.",
        ),
    };
    let title = say!(language, "A change that passes", "통과하는 수정");
    Outline { title, edits: edits.collect(), hunks: hunks(old, text), conclusion }
}

/// Each without the indentation that its lines share.
fn hunks(old: &str, new: &str) -> Vec<Vec<Row>> {
    let [old, new] = [old, new].map(|text| Vec::from_iter(text.lines()));
    let diff = TextDiff::from_slices(&old, &new);
    let hunk = |ops: Vec<similar::DiffOp>| {
        let changes = ops.iter().flat_map(|op| diff.iter_changes(op));
        let mut rows = Vec::from_iter(changes.map(|change| Row {
            number: change.old_index().map(|index| index + 1),
            sign: match change.tag() {
                ChangeTag::Equal => ' ',
                ChangeTag::Delete => '-',
                ChangeTag::Insert => '+',
            },
            text: printable(&change.value().trim_end().replace('\t', "    ")),
        }));
        let shared = rows.iter().filter_map(|row| row.text.find(|it| it != ' ')).min();
        rows.iter_mut().for_each(|it| _ = it.text.drain(..shared.unwrap_or(0).min(it.text.len())));
        rows
    };
    diff.grouped_ops(CONTEXT).into_iter().map(hunk).collect()
}

impl Outline {
    pub fn terminal(&self) -> String {
        let Self { title, edits, hunks, conclusion } = self;
        let numbers = hunks.iter().flatten().filter_map(|row| row.number);
        let digits = numbers.max().unwrap_or(0).to_string().len();
        let draw = |Row { number, sign, text }: &Row| {
            let number = number.map_or(String::new(), |it| it.to_string());
            let line = format!("{sign} {text}").trim_end().to_owned();
            let line = match sign {
                '-' => paint(BAD, line),
                '+' => paint(GOOD, line),
                _ => line,
            };
            let gutter = paint(WARNING, format!("{number:>digits$} |"));
            format!("{:INDENT$}{gutter} {line}", "").trim_end().to_owned() + "\n"
        };
        let edits =
            edits.iter().map(|(place, does)| hang(&format!("{:INDENT$}{place} ", ""), does));
        let mut parts =
            vec![paint(HEADING, format!("{title}:")) + "\n" + &String::from_iter(edits)];
        parts.extend(hunks.iter().map(|rows| String::from_iter(rows.iter().map(draw))));
        let gap = if hunks.is_empty() { "" } else { "\n" };
        parts.join("\n") + gap + &wrap(conclusion, if hunks.is_empty() { INDENT } else { 0 })
    }
}

/// The texts have the file's own line endings, so that the diff applies to it.
pub fn json(fix: &Fix, name: &str, old: &str, new: &str) -> Value {
    let diff = TextDiff::from_lines(old, new).unified_diff().header(name, name).to_string();
    json!({"diff": diff, "source": new, "cases": fix.cases})
}
