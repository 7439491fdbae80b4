//! A class as a table in a terminal.

use std::cmp::Reverse;

use super::{Row, tally, titles};
use crate::judge::Checkable;
use crate::language::{Language, printable, say};
use crate::present::layout::{hang, pad, width};
use crate::present::report::terminal::paragraphs;
use crate::present::style::{BAD, GOOD, HEADING, WARNING, paint};

const MAX_COMMONEST: usize = 5;

pub fn terminal<P: Checkable>(rows: &[Row<P>], language: Language) -> String {
    let cells = |row: &Row<P>| {
        let [name, result, trouble, rung] = row.cells();
        let style = match row.report {
            Ok(_) if row.is_accepted() => GOOD,
            Ok(_) => BAD,
            Err(_) => WARNING,
        };
        [name, paint(style, result), trouble, rung]
    };
    let heading = titles(language).map(|title| paint(HEADING, title));
    let lines: Vec<_> = [heading].into_iter().chain(rows.iter().map(cells)).collect();
    let widest = |column: usize| lines.iter().map(|line| width(&line[column])).max().unwrap_or(0);
    let widths = [0, 1, 2, 3].map(|column| widest(column) + 2);
    let line = |cells: &[String; 4]| {
        let cells = cells
            .iter()
            .zip(widths)
            .map(|(cell, width)| pad(if cell.is_empty() { "-" } else { cell }, width));
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };

    let reasons = rows.iter().filter_map(|row| {
        Some(format!("{}: {}\n", row.name(), printable(row.report.as_ref().err()?)))
    });
    paragraphs(vec![
        lines.iter().map(line).collect(),
        tally(rows, language) + "\n",
        commonest(rows, language),
        reasons.collect(),
    ])
}

fn commonest<P: Checkable>(rows: &[Row<P>], language: Language) -> String {
    let count = |id| rows.iter().filter(|row| row.mistakes().contains(&id)).count();
    let mut counted: Vec<_> = P::mistakes()
        .map(|mistake| (count(mistake.id), mistake))
        .filter(|&(count, _)| count > 0)
        .collect();
    counted.sort_by_key(|&(count, _)| Reverse(count));
    let lines = counted.iter().take(MAX_COMMONEST).map(|(count, mistake)| {
        hang(
            &format!("{count:4}  "),
            &format!("{}: {}", paint(WARNING, mistake.id), mistake.does.get(language)),
        )
    });
    let title = paint(HEADING, say!(language, "The commonest mistakes:", "많이 나온 실수:"));
    if counted.is_empty() { String::new() } else { title + "\n" + &lines.collect::<String>() }
}
