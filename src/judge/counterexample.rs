//! Shrinks a failure into a counterexample that is small enough to follow by hand.

use std::time::Duration;

use super::diagnose::{Diagnosis, fits, shows};
use super::evidence::{Evidence, Stage};
use super::{Counterexample, Judged, Verdict};
use crate::run::Ending;

/// What shrinking with real runs may cost.
const MAX_RUNS: usize = 80;
const MAX_TIME: Duration = Duration::from_secs(8);

/// Shrinks in memory against the model, then runs the program on the result.
///
/// Returns nothing if the program contradicts the model there, which refutes the diagnosis.
pub fn for_diagnosis<P: Judged>(
    evidence: &mut Evidence<P>,
    diagnosis: &Diagnosis<P>,
) -> Option<Counterexample<P>> {
    let (model, mistake) = (&diagnosis.model[..], diagnosis.named[0]);
    let showing = evidence.observations.iter().enumerate().filter(|(_, seen)| {
        P::size(&seen.case) <= P::SMALL
            && evidence.verdict(seen) == Verdict::WrongAnswer
            && shows::<P>(model, mistake, &seen.case)
    });
    // Small numbers mean few steps to follow.
    let (start, _) = showing.min_by_key(|(_, seen)| {
        let numbers =
            [&seen.output.expected[..], evidence.actual(seen).unwrap_or_default()].concat();
        (P::size(&seen.case), seen.output.expected.len(), numbers.iter().sum::<i64>())
    })?;

    // A program that crashes at every case of one size cannot show its mistake there.
    let answering = evidence.observations.iter().filter(|seen| seen.run.ending == Ending::Finished);
    let sizes: Vec<_> = answering.map(|seen| P::size(&seen.case)).collect();
    let mut fails =
        |case: &P::Case| sizes.contains(&P::size(case)) && shows::<P>(model, mistake, case);
    let small = P::shrink(evidence.observations[start].case.clone(), &mut fails);
    let output = P::predict(model, &small);
    let trimmed = P::trimmed(&small).into_iter().find(|case| P::predict(model, case) == output);

    let mut shown = start;
    for case in trimmed.iter().chain([&small]) {
        let index = evidence.observe_one(Stage::Shrink, case)?;
        match evidence.actual(&evidence.observations[index]) {
            Some(actual) if fits::<P>(model, case, actual) => {
                shown = index;
                break;
            }
            // A program may well read further than the model does, into what was trimmed.
            Some(_) if *case == small => return None,
            _ => {}
        }
    }
    Some(describe(evidence, shown, model))
}

/// Shrinks by running the program, while it fails in the same way.
pub fn by_running<P: Judged>(evidence: &mut Evidence<P>, start: usize) -> Counterexample<P> {
    let (first_new, costly_runs) = (evidence.observations.len(), evidence.costly_runs());
    let verdict = evidence.verdict(&evidence.observations[start]);
    let too_costly = evidence.observations[start].run.is_costly();
    let is_finding = evidence.observations[start].run.ending == Ending::Finding;
    let observe = |evidence: &mut Evidence<P>, case: &P::Case| {
        let is_spent = evidence.observations.len() >= first_new + MAX_RUNS
            || evidence.time_since(first_new) > MAX_TIME
            || evidence.costly_runs() > costly_runs;
        if too_costly || is_spent {
            return None;
        }
        let index = match is_finding {
            true => evidence.observe(Stage::Sanitize, None, std::slice::from_ref(case)).next()?,
            false => evidence.observe_one(Stage::Shrink, case)?,
        };
        let seen = &evidence.observations[index];
        (evidence.verdict(seen) == verdict && is_finding == (seen.run.ending == Ending::Finding))
            .then_some(index)
    };

    let mut shown = start;
    let small = P::shrink(evidence.observations[start].case.clone(), &mut |case| {
        observe(evidence, case).inspect(|&index| shown = index).is_some()
    });
    // A different failure on a trimmed case could be the trim's doing.
    let streams = |evidence: &Evidence<P>, index: usize| {
        let run = &evidence.observations[index].run;
        (run.stdout.clone(), run.stderr.clone())
    };
    let before = streams(evidence, shown);
    let trimmed = P::trimmed(&small);
    let same = trimmed.iter().find_map(|case| {
        observe(evidence, case).filter(|&index| streams(evidence, index) == before)
    });
    describe(evidence, same.unwrap_or(shown), &[])
}

pub fn describe<P: Judged>(
    evidence: &Evidence<P>,
    index: usize,
    model: &[P::Mistake],
) -> Counterexample<P> {
    let seen = &evidence.observations[index];
    let wrong = evidence.actual(seen).filter(|actual| *actual != seen.output.expected);
    Counterexample {
        case: seen.case.clone(),
        expected: seen.output.expected.clone(),
        run: seen.run.clone(),
        moment: wrong.map(|actual| P::moment(&seen.case, model, actual)),
    }
}
