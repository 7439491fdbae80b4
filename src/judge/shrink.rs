//! Shrinks a failure into a case that is small enough to follow by hand.

use std::time::Duration;

use super::diagnose::Diagnosis;
use super::evidence::{Evidence, Observation};
use super::inquiry::shows;
use super::judged::Judged;
use super::verdict::Verdict;
use crate::program::{Ending, Program, Stage};

/// What shrinking with real runs may cost: for the verdict's failure, and for a further one.
pub const FULL_RUNS: usize = 80;
pub const BRIEF_RUNS: usize = 12;
const MAX_TIME: Duration = Duration::from_secs(8);

/// A diagnosis, with the observation that shows it.
pub struct Named<P: Judged> {
    pub diagnosis: Diagnosis<P>,
    pub shown: usize,
}

/// Small numbers mean few steps to follow.
pub fn complexity<P: Judged>(seen: &Observation<P>) -> (usize, usize, i64) {
    let expected = &seen.output.expected;
    (P::size(&seen.case), expected.len(), expected.iter().sum())
}

/// Shrinks in memory against the model, then runs the program on the result.
///
/// Returns nothing if the program contradicts the model there, which refutes the diagnosis.
pub async fn by_model<P: Judged>(
    evidence: &mut Evidence<'_, P, impl Program>,
    diagnosis: Option<Diagnosis<P>>,
) -> Option<Named<P>> {
    let diagnosis = diagnosis?;
    let (model, mistake) = (&diagnosis.model[..], diagnosis.named[0]);
    let showing = evidence.observations.iter().enumerate().filter(|(_, seen)| {
        P::size(&seen.case) <= P::SMALL
            && evidence.outcome(seen) == Verdict::WrongAnswer
            && evidence.actual(seen).is_some()
            && P::predict(model, &seen.case).is_some_and(|it| seen.output.is(&it, evidence.reading))
            && shows::<P>(model, mistake, &seen.case)
    });
    let (start, _) = showing.min_by_key(|(_, seen)| {
        let (size, length, sum) = complexity(seen);
        (size, length, sum + evidence.actual(seen).unwrap_or_default().iter().sum::<i64>())
    })?;

    // A program that crashes at every case of one size cannot show its mistake there.
    let answering = evidence.observations.iter().filter(|seen| evidence.actual(seen).is_some());
    let sizes: Vec<_> = answering.map(|seen| P::size(&seen.case)).collect();
    let mut fails =
        async |case: &P::Case| sizes.contains(&P::size(case)) && shows::<P>(model, mistake, case);
    let small = P::shrink(evidence.observations[start].case.clone(), &mut fails).await;
    let output = P::predict(model, &small)?;
    let trimmed = P::trimmed(&small)
        .into_iter()
        .find(|case| P::predict(model, case).as_ref() == Some(&output));

    for case in trimmed.iter().chain([&small]) {
        let shown = evidence.inquire(Stage::Shrink, case).await?;
        let seen = &evidence.observations[shown];
        match evidence.actual(seen) {
            Some(_) if seen.output.is(&output, evidence.reading) => {
                return Some(Named { diagnosis, shown });
            }
            // A program may well read further than the model does, into what was trimmed.
            Some(_) if *case == small && !diagnosis.is_partial => return None,
            _ => {}
        }
    }
    Some(Named { diagnosis, shown: start })
}

/// Shrinks by running the program, and then trims what makes no difference to it.
pub async fn by_running<P: Judged>(
    evidence: &mut Evidence<'_, P, impl Program>,
    start: usize,
    max_runs: usize,
    is_fit: impl Fn(&P::Case) -> bool,
) -> usize {
    let outcome = evidence.outcome(&evidence.observations[start]);
    let small = while_it_gives(evidence, start, outcome, max_runs, is_fit).await;
    let Observation { case, run, .. } = &evidence.observations[small];
    if run.is_costly() {
        return small;
    }
    // Any other failure on a trimmed case could be the trim's doing.
    let (stage, before, costly_runs) = (stage_for(run.ending), run.clone(), evidence.costly_runs());
    for case in P::trimmed(case) {
        let Some(index) = evidence.inquire(stage, &case).await else { break };
        let seen = &evidence.observations[index];
        if evidence.outcome(seen) == outcome && seen.run.prints_like(&before) {
            return index;
        } else if evidence.costly_runs() > costly_runs {
            break;
        }
    }
    small
}

/// The smallest fit case that was found, from `start` on, to have this outcome. Else `start`.
pub async fn while_it_gives<P: Judged>(
    evidence: &mut Evidence<'_, P, impl Program>,
    start: usize,
    outcome: Verdict,
    max_runs: usize,
    is_fit: impl Fn(&P::Case) -> bool,
) -> usize {
    let Observation { case, run, .. } = &evidence.observations[start];
    if run.is_costly() {
        return start;
    }
    let (case, stage, source) = (case.clone(), stage_for(run.ending), evidence.subject.source);
    let blame = |stderr: &str| source.and_then(|source| source.blamed_line(stderr));
    let line = blame(&run.stderr);
    let (first_new, costly_runs) = (evidence.observations.len(), evidence.costly_runs());

    let mut smallest = start;
    let mut fails = async |case: &P::Case| {
        let is_spent = evidence.observations.len() >= first_new + max_runs
            || evidence.time_since(first_new) > MAX_TIME
            || evidence.costly_runs() > costly_runs;
        let index =
            if is_spent || !is_fit(case) { None } else { evidence.inquire(stage, case).await };
        let is_alike = |&index: &usize| {
            let seen = &evidence.observations[index];
            evidence.outcome(seen) == outcome
                && (outcome != Verdict::RuntimeError || blame(&seen.run.stderr) == line)
        };
        index.filter(is_alike).inspect(|&index| smallest = index).is_some()
    };
    P::shrink(case, &mut fails).await;
    smallest
}

fn stage_for(ending: Ending) -> Stage {
    if ending == Ending::Finding { Stage::Sanitize } else { Stage::Shrink }
}
