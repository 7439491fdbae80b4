//! Repeats, in processes of their own, the resident runs that a report rests on.
//!
//! The program's runner compares each with what it gave before, and fails if they differ.

use std::rc::Rc;

use crate::judge::evidence::{Evidence, Observation, Seen, Setup, Tester};
use crate::judge::{Checkable, Finding, Purpose, ShownCase, Verdict};
use crate::program::{Program, Run, Stage};

/// Before a program is accepted, one of this many passes is repeated too.
const ONE_PASS_IN: usize = 64;

/// Confirms a failure under the judge's own setup.
pub async fn as_it_stands<P: Checkable, R: Program>(
    tester: &mut Tester<'_, P, R>,
    mut failure: Option<Observation<P>>,
) -> Result<Option<Observation<P>>, R::Error> {
    if let Some(seen) = failure.as_mut().filter(|seen| is_provisional(&seen.run)) {
        let input = [seen.case.to_string()];
        let fresh = tester.run_texts(Stage::Confirm, &Setup::default(), &input).await?;
        fresh.into_iter().for_each(|run| seen.run = run);
    }
    Ok(failure)
}

/// Confirms the counterexamples, the first failure of each rung, and a sample of the passes.
pub async fn in_fresh_processes<P: Checkable, R: Program>(
    tester: &mut Tester<'_, P, R>,
    mut all: Vec<ShownCase<P>>,
) -> Result<Vec<ShownCase<P>>, R::Error> {
    let is_named = all.iter().any(|shown| shown.purpose == Purpose::Mistakes)
        && !all.iter().any(|shown| shown.findings.contains(&Finding::SomethingElse));
    if !is_named {
        test_for_a_leak(tester).await?;
    }
    let tests = tests_to_confirm(tester.evidence(), is_named);
    let shown = Vec::from_iter(all.iter_mut().filter(|shown| is_provisional(&shown.run)));
    let cases = shown.iter().map(|shown| &shown.case).chain(tests.iter().map(|seen| &seen.case));
    let mut fresh = tester.run(Stage::Confirm, cases).await?.into_iter();
    shown.into_iter().zip(&mut fresh).for_each(|(shown, run)| shown.run = run);
    tests.iter().zip(fresh).for_each(|(test, run)| tester.amend(test, |seen| seen.run = run));
    Ok(all)
}

/// A leak can hide a mistake from all but a host's first run, and few passes would show that. A wrong
/// answer does, if it is repeated in a used host and in a process of its own.
async fn test_for_a_leak<P: Checkable, R: Program>(
    tester: &mut Tester<'_, P, R>,
) -> Result<(), R::Error> {
    let evidence = tester.evidence();
    let has_resided = evidence.tests().any(|seen| seen.run.is_resident);
    let wrong = evidence.tests().find(|seen| {
        seen.is_small() && evidence.is_fault(seen) && evidence.verdict(seen) == Verdict::WrongAnswer
    });
    if let Some(seen) = wrong.filter(|_| has_resided).cloned() {
        for stage in [Stage::Diagnose, Stage::Confirm] {
            tester.run(stage, [&seen.case]).await?;
        }
    }
    Ok(())
}

fn is_provisional(run: &Run) -> bool {
    run.is_resident || run.is_abridged
}

/// The resident tests behind the verdict, the ladder and the figures.
fn tests_to_confirm<P: Checkable>(evidence: &Evidence<P>, is_named: bool) -> Vec<Seen<P>> {
    // A named mistake's model has predicted every wrong answer, so its counterexample vouches for them.
    let is_predicted = |seen: &Seen<P>| is_named && evidence.verdict(seen) == Verdict::WrongAnswer;
    let (faults, passes): (Vec<_>, Vec<_>) =
        evidence.tests().partition(|seen| evidence.is_fault(seen));

    let firsts =
        faults.iter().filter_map(|it| faults.iter().find(|first| first.origin == it.origin));
    let mut chosen = Vec::from_iter(firsts.copied().chain(evidence.first_rejected()));
    chosen.retain(|seen| is_provisional(&seen.run) && !is_predicted(seen));

    // The last pass has had the most runs before it to leak into it.
    let passes = passes.into_iter().rev().filter(|seen| seen.run.is_resident);
    chosen.extend(passes.clone().step_by(if faults.is_empty() { ONE_PASS_IN } else { usize::MAX }));
    let is_in = |list: &[&Seen<P>], seen: &Seen<P>| list.iter().any(|it| Rc::ptr_eq(it, seen));
    // Only a report of right logic gives the slowest time.
    let others = passes.filter(|seen| faults.is_empty() && !is_in(&chosen, seen));
    let slowest = others.max_by_key(|seen| seen.run.time);
    chosen.extend(slowest);

    evidence.tests().filter(|seen| is_in(&chosen, seen)).cloned().collect()
}
