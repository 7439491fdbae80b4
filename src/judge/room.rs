//! Tells a crash from a wrong rule that used up the input and then ran off its end.

use super::evidence::{Evidence, Origin};
use super::judged::Judged;
use super::shrink::{self, FULL_RUNS};
use super::verdict::Verdict;
use crate::program::{Ending, Program, Stage};

/// After this many crashes that were wrong answers underneath, the others are taken to be so too.
const MAX_RETRIES: usize = 6;

/// Puts a wrong answer in the place of each crash that turns into one when it is given room.
pub async fn retry_crashes<P: Judged>(evidence: &mut Evidence<'_, P, impl Program>) {
    let is_crash = |outcome| matches!(outcome, Verdict::RuntimeError | Verdict::TimeLimit);
    let crashes = evidence.tests().filter(|(_, seen)| {
        is_crash(evidence.outcome(seen))
            && seen.run.ending != Ending::Finding
            && seen.origin != Origin::Own
    });
    let crashes: Vec<_> = crashes.map(|(index, _)| index).collect();
    if crashes.len() == evidence.tests().count() {
        return;
    }

    let mut crashes = crashes.into_iter();
    for index in crashes.by_ref().take(MAX_RETRIES) {
        if !retry(evidence, index).await {
            return;
        }
    }
    for index in crashes {
        let seen = &mut evidence.observations[index];
        seen.is_excused = !seen.run.hit_limit();
    }
}

/// Returns whether the crash is accounted for.
async fn retry<P: Judged>(evidence: &mut Evidence<'_, P, impl Program>, index: usize) -> bool {
    let seen = &evidence.observations[index];
    let (case, is_hang) = (seen.case.clone(), seen.run.hit_limit());
    let roomier = P::with_room(&case);
    let retried = match &roomier {
        Some(roomier) => evidence.inquire(Stage::Shrink, roomier).await,
        None => Some(index),
    };
    let Some(mut retried) = retried else { return false };

    let still_crashes = evidence.outcome(&evidence.observations[retried]) == Verdict::RuntimeError;
    if still_crashes && !P::has_room(roomier.as_ref().unwrap_or(&case)) {
        // No legal case of this game has more room, but a part of the game may.
        if evidence.first_with(Verdict::WrongAnswer).is_some_and(|wrong| wrong < index) {
            evidence.observations[index].is_excused = true;
            return true;
        }
        retried =
            shrink::while_it_gives(evidence, retried, Verdict::WrongAnswer, FULL_RUNS, |_| true)
                .await;
    }
    if evidence.outcome(&evidence.observations[retried]) != Verdict::WrongAnswer
        || evidence.observations[retried].origin != Origin::Inquiry
    {
        return false;
    }
    evidence.replace(index, retried);
    if is_hang {
        // The user has waited for it, so it is still shown, after the wrong answer.
        evidence.observations[retried].origin = Origin::Random;
    }
    true
}
