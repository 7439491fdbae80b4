//! `rotagrid mistakes`: lists the catalogue.

use serde_json::{Value, json};

use crate::Language;
use crate::cli::Answer;
use crate::cli::args::{Mistakes, ReportFormat};
use crate::cli::console::{self, Failure};
use crate::cli::puzzle::Puzzle;
use crate::cli::render::{json_line, report};
use crate::judge::{Mistake, Rung};

pub fn run<P: Puzzle>(args: &Mistakes, language: Language) -> Result<Answer, Failure> {
    let entries = P::Mistake::entries().into_iter();
    console::print(&match args.format {
        Some(ReportFormat::Json) => {
            let mistakes: Value = entries.map(entry::<P>).collect();
            json_line(&json!({"schema": 1, "puzzle": P::NAME, "mistakes": mistakes}))
        }
        Some(ReportFormat::Text) | None => {
            entries.map(|each| report::mistake::<P>(each, language)).collect::<Vec<_>>().join("\n")
        }
    })?;
    Ok(Answer::Yes)
}

/// JSON is the same in every language, so it holds both.
fn entry<P: Puzzle>(mistake: P::Mistake) -> Value {
    let [en, ko] = [Language::English, Language::Korean].map(|language| {
        let text = P::describe_mistake(mistake, language);
        json!({"does": text.does, "rule": text.rule, "code": text.code})
    });
    json!({"id": mistake.id(), "rung": mistake.rung().id(), "en": en, "ko": ko})
}
