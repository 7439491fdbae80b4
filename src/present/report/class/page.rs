//! A class as one page: who needs help with what, and a link to each report.

use std::cmp::Reverse;

use pulldown_cmark::Event;

use super::{Row, tally, titles};
use crate::language::{Language, printable, say};
use crate::present::page;
use crate::present::report::Presentable;

pub fn page<P: Presentable>(rows: &[Row<P>], language: Language) -> String {
    let group = |(topic, rows): &(String, Vec<&Row<P>>)| {
        let files = String::from_iter(rows.iter().map(|row| format!("<li>{}</li>", link(row))));
        format!("<dt>{} ({})</dt>\n<dd><ul>{files}</ul></dd>\n", escaped(topic), rows.len())
    };
    let line = |row: &Row<P>| {
        let [_, cells @ ..] = row.cells().map(|cell| format!("<td>{}</td>", escaped(&cell)));
        format!("<tr><th scope=\"row\">{}</th>{}</tr>\n", link(row), cells.concat())
    };
    let title = P::title(language);
    let help = match &groups(rows, language)[..] {
        [] => String::new(),
        groups => format!(
            "<h2>{}</h2>\n<dl>\n{}</dl>\n",
            say!(language, "Who needs help with what", "누가 어디서 막혔나"),
            String::from_iter(groups.iter().map(group)),
        ),
    };
    let body = format!(
        "<h1>{title}</h1>\n<p>{}</p>\n{help}<h2>{}</h2>\n<table class=\"roster\">\n<tr>{}</tr>\n{}</table>\n",
        tally(rows, language),
        say!(language, "Everyone", "전체 결과"),
        titles(language).map(|title| format!("<th scope=\"col\">{title}</th>")).concat(),
        String::from_iter(rows.iter().map(line)),
    );
    page::of_article(&body, &title, language)
}

/// Each topic with its rows, the commonest first.
fn groups<P: Presentable>(rows: &[Row<P>], language: Language) -> Vec<(String, Vec<&Row<P>>)> {
    let mut groups: Vec<(String, Vec<_>)> = Vec::new();
    for row in rows.iter().filter(|row| !row.is_accepted()) {
        for topic in topics(row, language) {
            match groups.iter_mut().find(|(known, _)| *known == topic) {
                Some((_, rows)) => rows.push(row),
                None => groups.push((topic, vec![row])),
            }
        }
    }
    groups.sort_by_key(|(_, rows)| Reverse(rows.len()));
    groups
}

/// The most that its report says: its mistakes, or else the code to look at, or else its verdict.
fn topics<P: Presentable>(row: &Row<P>, language: Language) -> Vec<String> {
    let result = row.result();
    match (&row.report, row.other_puzzle(), row.first_lead()) {
        (Err(reason), ..) => vec![format!("{result}: {}", printable(reason))],
        (_, Some(other), _) => vec![other],
        (Ok(report), ..) if !report.mistakes.is_empty() => {
            let mistakes = report.mistakes.iter().map(|form| form.mistake);
            mistakes.map(|it| format!("{}: {}", it.id, it.does.get(language))).collect()
        }
        (.., Some(lead)) => {
            let job = lead.role.job.get(language);
            vec![say!(language, "{result}. Where to look: {job}", "{result}. 살펴볼 곳: {job}")]
        }
        _ => vec![result],
    }
}

fn link<P: Presentable>(row: &Row<P>) -> String {
    let name = escaped(&row.name());
    row.link.as_ref().map_or(name.clone(), |link| format!("<a href=\"{link}\">{name}</a>"))
}

fn escaped(text: &str) -> String {
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, [Event::Text(text.into())].into_iter());
    html
}
