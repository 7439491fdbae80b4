//! Connects ruins to the commands.

use super::{Explanation, Puzzle, Request, Unplayable};
use crate::cli::args::TraceFormat;
use crate::cli::console::Failure;
use crate::cli::render::ruins::{self as render, Replay};
use crate::cli::text::{self, MistakeText};
use crate::judge::Ruins;
use crate::language::{Language, say};
use crate::ruins::{self, Case, Family, Violation, WallRanOut};

/// The most that one explanation holds. The judge's longest game has 10 turns and 100 waves.
const MAX_TURNS: usize = 200;
const MAX_WAVES: usize = 2000;

impl Puzzle for Ruins {
    #[inline]
    fn write_answer(
        case: &Case,
        out: &mut Vec<u8>,
        language: Language,
    ) -> Result<Vec<String>, Unplayable> {
        let outcome = ruins::solve(case);
        let totals = outcome.as_ref().map_err(|error| unplayable(error, language))?;
        for (turn, &total) in totals.iter().enumerate() {
            if turn > 0 {
                out.push(b' ');
            }
            out.extend_from_slice(itoa::Buffer::new().format(total).as_bytes());
        }
        out.push(b'\n');
        Ok(describe(&ruins::validate::violations(case, &outcome), language))
    }

    fn violations(case: &Case, language: Language) -> Vec<String> {
        describe(&ruins::validate(case), language)
    }

    fn families() -> Vec<&'static str> {
        Family::ALL.iter().map(|family| family.name()).collect()
    }

    fn generate(name: &str, seed: u64) -> Option<impl Iterator<Item = Case>> {
        let family = Family::ALL.iter().find(|family| family.name() == name)?;
        Some(ruins::generate(*family, seed))
    }

    fn explain(case: &Case, request: &Request) -> Result<Explanation, Failure> {
        let Request { format, source, language, .. } = *request;
        let (first, last) = request.turns.clone().unwrap_or(1..=usize::MAX).into_inner();
        let last = last.min(first.saturating_add(MAX_TURNS - 1));
        let replay = Replay { case, trace: ruins::trace_part(case, first..=last, MAX_WAVES) };
        if first > replay.last_turn().max(1) {
            let last = replay.last_turn();
            let what = say!(
                language,
                "there is no turn {first}: the game has {last} turn(s)",
                "{first}턴은 없습니다. 탐사는 {last}턴까지 진행됩니다",
            );
            return Err(Failure::new(what, None));
        }

        let mut violations = ruins::validate(case);
        violations.retain(|violation| !matches!(violation, Violation::WallRanOut(_)));
        let mut warnings = describe(&violations, language);
        let asked_for = request.turns.as_ref().map_or(usize::MAX, |turns| *turns.end());
        if replay.stops_before(asked_for) {
            warnings.push(say!(
                language,
                "one explanation holds at most {MAX_TURNS} turns and {MAX_WAVES} waves; --turns FIRST-LAST shows other turns",
                "한 번에 {MAX_TURNS}턴, 획득 {MAX_WAVES}회까지만 보여 줍니다. 다른 턴은 --turns 시작-끝 옵션으로 보세요",
            ));
        }
        let document = match format {
            TraceFormat::Text => render::terminal(&replay, language),
            TraceFormat::Json => render::json(&replay),
            TraceFormat::Html => render::page(&replay, source, language),
        };
        let unplayable = replay.trace.answer().err().map(|error| unplayable(&error, language));
        Ok(Explanation { document, warnings, unplayable })
    }

    fn describe_mistake(mistake: Self::Mistake, language: Language) -> MistakeText {
        text::ruins_mistakes::describe(mistake, language)
    }

    fn describe_rung(rung: Self::Rung, language: Language) -> String {
        text::ladder::ruins(rung, language)
    }

    fn render_moment(moment: &Self::Moment, language: Language) -> String {
        render::moment(moment, language)
    }

    fn render_case(case: &Case, _: Language) -> String {
        case.to_string()
    }
}

fn describe(violations: &[Violation], language: Language) -> Vec<String> {
    violations.iter().map(|violation| violation.describe(language)).collect()
}

fn unplayable(error: &WallRanOut, language: Language) -> Unplayable {
    let fix = say!(
        language,
        "add pieces to the wall and raise M, or lower K; the judge's wall never runs out",
        "벽면의 조각과 M을 늘리거나 K를 줄이세요. 채점 데이터에서는 조각이 모자라지 않습니다",
    );
    Unplayable { what: error.describe(language), fix }
}
