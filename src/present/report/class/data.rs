//! A class for a spreadsheet or a script.

use serde_json::{Value, json};

use super::{Row, titles};
use crate::judge::{Checkable, Report, Verdict};
use crate::language::{Language, printable, say};
use crate::present::report::json::notes;
use crate::present::report::{self, Presentable};

const NOT_CHECKED: &str = "not-checked";

/// The byte order mark tells Excel that this is UTF-8. Values are ids, as in JSON.
pub fn csv<P: Checkable>(rows: &[Row<P>], language: Language) -> String {
    let cells = |row: &Row<P>| {
        let (verdict, rung, notes) = match &row.report {
            Ok(report) => {
                (report.verdict.id(), report.first_failing_rung(), notes(report).join(" "))
            }
            Err(reason) => (NOT_CHECKED, None, printable(reason)),
        };
        vec![
            row.name(),
            verdict.into(),
            row.mistakes().join(" "),
            rung.map_or("", |rung| rung.id).into(),
            notes,
        ]
    };
    let heading = titles(language).into_iter().chain([say!(language, "notes", "비고")]).collect();
    let line = |cells: Vec<String>| {
        Vec::from_iter(cells.iter().map(|cell| csv_field(cell))).join(",") + "\r\n"
    };
    "\u{feff}".to_owned()
        + &[heading].into_iter().chain(rows.iter().map(cells)).map(line).collect::<String>()
}

/// A spreadsheet takes a cell for a formula by its first sign, even in quotes or at full width.
fn csv_field(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("\"{}{}\"", if is_formula { "'" } else { "" }, text.replace('"', "\"\""))
}

pub fn json<P: Presentable>(rows: &[Row<P>]) -> Value {
    let report = |Row { report, context, .. }: &Row<P>| match report {
        Ok(report) => report::json(report, context),
        Err(reason) => {
            let mut blank = report::json(&Report::<P>::new(Verdict::CompileError), context);
            (blank["verdict"], blank["error"]) = (NOT_CHECKED.into(), reason.as_str().into());
            blank
        }
    };
    json!({"schema": 1, "puzzle": P::NAME, "reports": rows.iter().map(report).collect::<Value>()})
}
