//! Connects atelier to the commands.

use super::{Explanation, Puzzle, Request, Unplayable};
use crate::atelier::{self, Case, Family};
use crate::cli::args::TraceFormat;
use crate::cli::console::Failure;
use crate::cli::render::atelier as render;
use crate::cli::text::{self, MistakeText};
use crate::judge::Atelier;
use crate::language::{Language, say};

impl Puzzle for Atelier {
    fn write_answer(
        case: &Case,
        out: &mut Vec<u8>,
        language: Language,
    ) -> Result<Vec<String>, Unplayable> {
        out.extend_from_slice(format!("{}\n", atelier::solve(case)).as_bytes());
        Ok(Self::violations(case, language))
    }

    fn violations(case: &Case, language: Language) -> Vec<String> {
        atelier::validate(case).iter().map(|violation| violation.describe(language)).collect()
    }

    fn families() -> Vec<&'static str> {
        Family::ALL.iter().map(|family| family.name()).collect()
    }

    fn generate(name: &str, seed: u64) -> Option<impl Iterator<Item = Case>> {
        let family = Family::ALL.iter().find(|family| family.name() == name)?;
        Some(atelier::generate(*family, seed))
    }

    fn explain(case: &Case, request: &Request) -> Result<Explanation, Failure> {
        let Request { format, source, language, .. } = *request;
        if request.turns.is_some() {
            let what = say!(
                language,
                "--turns is for ruins; atelier has no turns",
                "--turns는 ruins 전용입니다. atelier에는 턴이 없습니다",
            );
            return Err(Failure::new(what, None));
        }
        let trace = atelier::trace(case);
        let document = match format {
            TraceFormat::Text => render::terminal(case, &trace, language),
            TraceFormat::Json => render::json(&trace),
            TraceFormat::Html => render::page(case, &trace, source, language),
        };
        Ok(Explanation { document, warnings: Self::violations(case, language), unplayable: None })
    }

    fn describe_mistake(mistake: Self::Mistake, language: Language) -> MistakeText {
        text::atelier_mistakes::describe(mistake, language)
    }

    fn describe_rung(rung: Self::Rung, language: Language) -> String {
        text::ladder::atelier(rung, language)
    }

    fn render_moment(moment: &Self::Moment, language: Language) -> String {
        render::moment(moment, language)
    }

    fn render_case(case: &Case, language: Language) -> String {
        render::ingredients(case, language)
    }
}
