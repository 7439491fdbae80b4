//! Repeats, in processes of their own, the resident runs that a report rests on.
//!
//! The program's runner compares each with what it gave before, and gives up if they differ.

use super::evidence::{Evidence, Observation, Origin};
use super::judged::Judged;
use super::report::{Exhibit, Finding, Role};
use super::setup::Setup;
use super::verdict::Verdict;
use crate::program::{Program, Run, Stage};

/// Before a program is accepted, one of this many passes is repeated too.
const ONE_PASS_IN: usize = 64;

/// Confirms the counterexamples, the first failure of each rung, and a sample of the passes.
pub async fn in_fresh_processes<P: Judged>(
    evidence: &mut Evidence<'_, P, impl Program>,
    as_it_stands: Option<&mut Observation<P>>,
    shown: &mut [Exhibit<P>],
) {
    if let Some(seen) = as_it_stands.filter(|seen| is_provisional(&seen.run)) {
        let fresh = evidence.run(Stage::Confirm, &Setup::default(), &[seen.case.to_string()]).await;
        fresh.into_iter().for_each(|run| seen.run = run);
    }

    let tests = grounds(evidence, shown);
    let shown = Vec::from_iter(shown.iter_mut().filter(|exhibit| is_provisional(&exhibit.run)));
    let cases = shown.iter().map(|exhibit| &exhibit.case);
    let cases = cases.chain(tests.iter().map(|&index| &evidence.observations[index].case));
    let setup = evidence.setup.clone();
    let inputs = Vec::from_iter(cases.map(|case| setup.input(case)));

    let fresh = evidence.run(Stage::Confirm, &setup, &inputs).await;
    let mut fresh = fresh.into_iter().map(|run| setup.collect(run));
    shown.into_iter().zip(&mut fresh).for_each(|(exhibit, run)| exhibit.run = run);
    tests.into_iter().zip(fresh).for_each(|(index, run)| evidence.observations[index].run = run);
}

fn is_provisional(run: &Run) -> bool {
    run.is_resident || run.is_abridged
}

/// The resident tests behind the verdict, the ladder and the figures.
fn grounds<P: Judged>(
    evidence: &Evidence<'_, P, impl Program>,
    shown: &[Exhibit<P>],
) -> Vec<usize> {
    let is_named = shown.iter().any(|exhibit| exhibit.role == Role::Mistakes)
        && !shown.iter().any(|exhibit| exhibit.findings.contains(&Finding::SomethingElse));
    // A named mistake's model has predicted every wrong answer, so its counterexample vouches for them.
    let is_predicted =
        |seen: &Observation<P>| is_named && evidence.verdict(seen) == Verdict::WrongAnswer;
    let (faults, passes): (Vec<_>, Vec<_>) =
        evidence.tests().partition(|(_, seen)| evidence.is_fault(seen));

    let mut chosen = Vec::from_iter(evidence.first_rejected());
    let mut origins: Vec<Origin> = Vec::new();
    for &(index, seen) in &faults {
        if !origins.contains(&seen.origin) {
            origins.push(seen.origin);
            chosen.push(index);
        }
    }
    chosen.retain(|&index| {
        let seen = &evidence.observations[index];
        is_provisional(&seen.run) && !is_predicted(seen)
    });

    // The last pass has had the most runs before it to leak into it.
    let passes = passes.into_iter().rev().filter(|(_, seen)| seen.run.is_resident);
    let stride = if faults.is_empty() { ONE_PASS_IN } else { usize::MAX };
    chosen.extend(passes.clone().step_by(stride).map(|(index, _)| index));
    // Only a report of right logic gives the slowest time.
    let others = passes.filter(|(index, _)| faults.is_empty() && !chosen.contains(index));
    let slowest = others.max_by_key(|(_, seen)| seen.run.time);
    chosen.extend(slowest.map(|(index, _)| index));

    chosen.sort_unstable();
    chosen.dedup();
    chosen
}
