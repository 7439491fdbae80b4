//! A game of ruins in each form.

pub mod board_trace;
mod divergence;
mod frames;
mod json;
mod picture;
mod recording;
mod side_by_side;
mod slip;
mod terminal;

pub use divergence::divergence;
pub use picture::picture;
pub use side_by_side::side_by_side;

use crate::language::{Language, say};
use crate::puzzles::puzzle::{Document, Explanation, Medium, Refusal, Request};
use crate::ruins::{self, Case, Violation, WallRanOut};
use recording::Recording;

/// The most that one explanation holds. The judge's longest game has 10 turns and 100 waves.
const MAX_TURNS: usize = 200;
const MAX_WAVES: usize = 2000;

pub fn explain(case: &Case, request: &Request) -> Result<Explanation, Refusal> {
    let Request { medium, language, .. } = *request;
    let (first, last) = request.turns.clone().unwrap_or(1..=usize::MAX).into_inner();
    let last = last.min(first.saturating_add(MAX_TURNS - 1));
    let recording = Recording { case, trace: ruins::trace_part(case, first..=last, MAX_WAVES) };
    if first > recording.last_turn().max(1) {
        let last = recording.last_turn();
        let what = say!(
            language,
            "there is no turn {first}: the game has {last} turn(s)",
            "{first}턴은 없습니다. 탐사는 {last}턴까지 진행됩니다",
        );
        return Err(Refusal { what, fix: None });
    }

    let mut violations = ruins::validate(case);
    violations.retain(|violation| !matches!(violation, Violation::WallRanOut(_)));
    let mut warnings = describe(&violations, language);
    let asked_for = request.turns.as_ref().map_or(usize::MAX, |turns| *turns.end());
    if recording.stops_before(asked_for) {
        warnings.push(say!(
                language,
                "one explanation holds at most {MAX_TURNS} turns and {MAX_WAVES} waves; --turns FIRST-LAST shows other turns",
                "한 번에 {MAX_TURNS}턴, 획득 {MAX_WAVES}회까지만 보여 줍니다. 다른 턴은 --turns 시작-끝 옵션으로 보세요",
            ));
    }
    let document = match medium {
        Medium::Text => Document::Written(terminal::terminal(&recording, language)),
        Medium::Json => Document::Written(json::json(&recording)),
        Medium::Html => Document::Replay(frames::replay(&recording, language).into()),
    };
    let unplayable = recording.trace.answer().err().map(|error| unplayable(&error, language));
    Ok(Explanation { document, warnings, unplayable })
}

pub fn describe(violations: &[Violation], language: Language) -> Vec<String> {
    violations.iter().map(|violation| violation.describe(language)).collect()
}

pub fn unplayable(error: &WallRanOut, language: Language) -> Refusal {
    let fix = say!(
        language,
        "add pieces to the wall and raise M, or lower K; the judge's wall never runs out",
        "벽면의 조각과 M을 늘리거나 K를 줄이세요. 채점 데이터에서는 조각이 모자라지 않습니다",
    );
    Refusal { what: error.describe(language), fix: Some(fix) }
}
