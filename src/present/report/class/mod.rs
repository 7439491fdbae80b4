//! The reports on many files together: for a terminal, as a page, for a spreadsheet, or as JSON.

mod data;
mod page;
mod terminal;

pub use data::{csv, json};
pub use page::page;
pub use terminal::terminal;

use super::context::Context;
use super::{leads, text};
use crate::judge::{Checkable, Issue, Lead, Report, Verdict};
use crate::language::{Language, printable, say};

pub struct Row<P: Checkable> {
    /// The report, or why there is none.
    pub report: Result<Report<P>, String>,
    pub context: Context,
    /// The path of its page from the class's, with no character that a link must escape.
    pub link: Option<String>,
}

impl<P: Checkable> Row<P> {
    pub fn new(report: Result<Report<P>, String>, context: Context) -> Self {
        Self { report, context, link: None }
    }

    pub fn is_accepted(&self) -> bool {
        self.report.as_ref().is_ok_and(|report| report.verdict == Verdict::Accepted)
    }

    fn name(&self) -> String {
        printable(self.context.name.as_deref().unwrap_or_default())
    }

    fn mistakes(&self) -> Vec<&'static str> {
        self.report.iter().flat_map(|report| &report.mistakes).map(|form| form.mistake.id).collect()
    }

    /// What goes under the [`titles`].
    fn cells(&self) -> [String; 4] {
        let language = self.context.language;
        let rung = self.report.as_ref().ok().and_then(Report::first_failing_rung);
        let named = Some(self.mistakes().join(", ")).filter(|ids| !ids.is_empty());
        let lines = || Some(leads::sentence(self.first_lead()?, language));
        let trouble = self.other_puzzle().or(named).or_else(lines).unwrap_or_default();
        [self.name(), self.result(), trouble, rung.map_or("", |rung| rung.name(language)).into()]
    }

    fn result(&self) -> String {
        let language = self.context.language;
        match &self.report {
            Ok(report) if report.is_logic_right() && !self.is_accepted() => {
                text::verdict(report.verdict, language)
                    + &say!(language, " (logic right)", " (논리는 맞음)")
            }
            Ok(report) => text::verdict(report.verdict, language),
            Err(_) => say!(language, "Not checked", "검사 못 함"),
        }
    }

    fn first_lead(&self) -> Option<&Lead> {
        self.report.as_ref().ok()?.leads.first()
    }

    fn other_puzzle(&self) -> Option<String> {
        let language = self.context.language;
        self.report.as_ref().ok()?.submission_issues.iter().find_map(|issue| match issue.kind {
            Issue::OtherPuzzle { name } => Some(say!(
                language,
                "It solves the other puzzle, {name}",
                "다른 문제({name})의 풀이"
            )),
            _ => None,
        })
    }
}

fn tally<P: Checkable>(rows: &[Row<P>], language: Language) -> String {
    let (accepted, all) = (rows.iter().filter(|row| row.is_accepted()).count(), rows.len());
    say!(language, "Accepted: {accepted} of {all}.", "{all}개 중 {accepted}개가 맞았습니다.")
}

fn titles(language: Language) -> [String; 4] {
    [
        say!(language, "file", "파일"),
        say!(language, "verdict", "결과"),
        say!(language, "mistakes", "실수"),
        say!(language, "first failing rung", "처음 실패한 단계"),
    ]
}
