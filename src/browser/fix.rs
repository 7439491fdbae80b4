//! The search for a fix, which the page drives as it does a check.

use std::convert::Infallible;
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;

use super::Bilingual;
use super::build::SourceLanguage;
use super::check::{self, Cases, Check, SEED, Submission};
use super::machine::Machine;
use super::page::{self, Page, Step};
use crate::fix::{self, Dialect, Outcome, Workshop};
use crate::judge::{Report, Verdict};
use crate::program::{Content, Source};
use crate::puzzles::{Job, Puzzle};

/// Twice the command's, since a page builds more slowly and makes one run at a time.
const TIME: Duration = Duration::from_secs(60);

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "FixRequest"))]
pub struct Request {
    submission: Submission,
}

impl Job for Request {
    type Output = Check;

    fn run<P: Puzzle>(self) -> Check {
        Check::new(async |page| json!(Step::Fix(&search::<P>(self.submission, &page).await)))
    }
}

async fn search<P: Puzzle>(submission: Submission, page: &Page) -> page::Fix {
    let Submission { source_language, name, text } = submission;
    let source = source_language.source(name, &text);
    let dialect = match source_language {
        SourceLanguage::Python => &Dialect::PYTHON,
        SourceLanguage::C | SourceLanguage::Cpp => &Dialect::C,
    };
    // The core that made the page's report is gone.
    let report = report::<P>(&source, source_language, SEED, page).await;
    let workshop = &mut Browser { page, source_language };
    let Ok(outcome) = fix::search(workshop, &source, dialect, &report).await;
    page::Fix {
        outlines: Bilingual::new(|language| fix::outline(&outcome, &source.text, language)),
        text: if let Outcome::Found(fix) = outcome { Some(fix.text) } else { None },
    }
}

async fn report<P: Puzzle>(
    source: &Source,
    language: SourceLanguage,
    seed: u64,
    page: &Page,
) -> Report<P> {
    let judged = check::judge(source, language, Cases::All { seed }, page).await;
    judged.map_or_else(|_| Report::new(Verdict::CompileError), |(report, _)| report)
}

struct Browser<'a> {
    page: &'a Page,
    source_language: SourceLanguage,
}

impl<'a, P: Puzzle> Workshop<P> for Browser<'a> {
    type Error = Infallible;
    type Variants = Machine<'a>;

    async fn build(&mut self, source: &Source) -> Result<Result<Machine<'a>, String>, Infallible> {
        let limits = check::limits::<P>(self.source_language);
        let built = self.source_language.build(source, Content::Variants, self.page).await;
        Ok(built.map(|program| Machine::new(self.page, program, limits)).map_err(|it| it.errors))
    }

    async fn check(&mut self, source: &Source, _: Content) -> Result<Report<P>, Infallible> {
        Ok(report(source, self.source_language, SEED + 1, self.page).await)
    }

    async fn has_time(&mut self) -> bool {
        self.page.has_time(TIME).await
    }
}
