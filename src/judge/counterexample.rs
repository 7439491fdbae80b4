//! Chooses the failures that a report shows: one of each kind, the verdict's first.

use super::diagnose::Diagnosis;
use super::evidence::{Evidence, Observation, Origin};
use super::findings;
use super::judged::Judged;
use super::report::{Exhibit, Finding, Role};
use super::shrink::{self, BRIEF_RUNS, FULL_RUNS, Named, complexity};
use super::verdict::Verdict;
use crate::program::{Program, Run, Stage};
use crate::random::Random;

/// How often a failure is run again, to see whether it is steady.
const REPEATS: usize = 3;

pub async fn choose<P: Judged>(
    evidence: &mut Evidence<'_, P, impl Program>,
    named: Option<&Named<P>>,
    random: &mut Random,
) -> Vec<Exhibit<P>> {
    let mut shown = Vec::new();
    for first in first_of_each_kind(evidence, named) {
        let is_wrong = evidence.outcome(&evidence.observations[first]) == Verdict::WrongAnswer;
        if let Some(named) = named.filter(|_| is_wrong) {
            shown.push(for_mistakes(evidence, named).await);
            shown.extend(beyond_the_mistakes(evidence, &named.diagnosis).await);
            continue;
        }
        let start = if is_wrong { simplest_like(evidence, first) } else { first };
        let small = shrink::by_running(
            evidence,
            start,
            if shown.is_empty() { FULL_RUNS } else { BRIEF_RUNS },
            |_| true,
        )
        .await;
        let mut exhibit = findings::exhibit(evidence, small, Role::Logic);
        exhibit.findings.extend(repeat(evidence, small, &mut exhibit.run).await);
        findings::add_patterns(evidence, first, &mut exhibit, random).await;
        shown.push(exhibit);
    }
    if shown.is_empty() {
        shown.extend(after_the_answer(evidence).await);
    }
    shown
}

/// What the judge would reject in a run whose numbers are right.
async fn after_the_answer<P: Judged>(
    evidence: &mut Evidence<'_, P, impl Program>,
) -> Option<Exhibit<P>> {
    let first = evidence.first_rejected()?;
    let small = shrink::by_running(evidence, first, BRIEF_RUNS, |_| true).await;
    let [first, small] = [first, small].map(|index| &evidence.observations[index]);
    let verdict = evidence.verdict(first);
    let seen = if evidence.verdict(small) == verdict { small } else { first };
    Some(findings::bare(evidence, seen, verdict, Role::AfterTheAnswer))
}

fn first_of_each_kind<P: Judged>(
    evidence: &Evidence<'_, P, impl Program>,
    named: Option<&Named<P>>,
) -> Vec<usize> {
    // A crash where the named mistake runs out of input is that mistake again.
    let is_explained = |seen: &Observation<P>| {
        evidence.outcome(seen) == Verdict::RuntimeError
            && P::size(&seen.case) <= P::SMALL
            && named.is_some_and(|named| P::predict(&named.diagnosis.model, &seen.case).is_none())
    };
    let (mut outcomes, mut firsts) = (Vec::new(), Vec::new());
    for (index, seen) in evidence.tests().filter(|(_, seen)| evidence.is_fault(seen)) {
        let outcome = evidence.outcome(seen);
        if firsts.is_empty()
            || !(outcomes.contains(&outcome) || seen.is_excused || is_explained(seen))
        {
            outcomes.push(outcome);
            firsts.push(index);
        }
    }
    firsts
}

/// The simplest wrong answer on the rung of the one at `first`.
fn simplest_like<P: Judged>(evidence: &Evidence<'_, P, impl Program>, first: usize) -> usize {
    let origin = evidence.observations[first].origin;
    let alike = evidence.tests().filter(|(_, seen)| {
        matches!(origin, Origin::Suite(_))
            && seen.origin == origin
            && evidence.outcome(seen) == Verdict::WrongAnswer
    });
    alike.min_by_key(|(_, seen)| complexity(seen)).map_or(first, |(index, _)| index)
}

async fn for_mistakes<P: Judged>(
    evidence: &mut Evidence<'_, P, impl Program>,
    named: &Named<P>,
) -> Exhibit<P> {
    let mut exhibit = findings::exhibit(evidence, named.shown, Role::Mistakes);
    // Under a model that is only partly settled, the program's move would be a guess.
    if let Some(rules) = named.diagnosis.rules() {
        let actual = P::output(&rules, &exhibit.case).unwrap_or_default();
        exhibit.moment = Some(P::moment(&exhibit.case, Some(&rules), &actual));
    }
    if !exhibit.run.stderr.is_empty() {
        exhibit.findings.extend(repeat(evidence, named.shown, &mut exhibit.run).await);
    }
    exhibit
}

/// A wrong answer that the named mistakes do not predict, on a case that they would get right.
async fn beyond_the_mistakes<P: Judged>(
    evidence: &mut Evidence<'_, P, impl Program>,
    Diagnosis { named, is_partial, .. }: &Diagnosis<P>,
) -> Option<Exhibit<P>> {
    let is_harmless = |case: &P::Case| P::predict(named, case) == Some(P::answer(case));
    let wrong = evidence.tests().filter(|(_, seen)| {
        *is_partial
            && evidence.outcome(seen) == Verdict::WrongAnswer
            && P::size(&seen.case) <= P::SMALL
            && P::predict(named, &seen.case)
                .is_some_and(|it| !seen.output.is(&it, evidence.reading))
    });
    let (start, _) = wrong.min_by_key(|(_, seen)| (!is_harmless(&seen.case), complexity(seen)))?;
    let small = shrink::by_running(evidence, start, FULL_RUNS, is_harmless).await;
    let mut exhibit = findings::exhibit(evidence, small, Role::Logic);
    exhibit.findings.push(Finding::SomethingElse);
    exhibit.findings.extend(repeat(evidence, small, &mut exhibit.run).await);
    Some(exhibit)
}

/// Runs a failure again. If it is steady, `run` becomes one that has all its prints.
async fn repeat<P: Judged>(
    evidence: &mut Evidence<'_, P, impl Program>,
    index: usize,
    run: &mut Run,
) -> Option<Finding> {
    if run.ends_batch() {
        return None;
    }
    let case = evidence.observations[index].case.clone();
    for _ in 0..if P::size(&case) <= P::SMALL { REPEATS } else { 1 } {
        evidence.inquire(Stage::Repeat, &case).await?;
        // It is not kept, since findings count the observations as so many different cases.
        let after = evidence.observations.pop()?;
        let result = |seen| (evidence.outcome(seen), evidence.actual(seen));
        if result(&evidence.observations[index]) != result(&after) {
            return Some(Finding::Unsteady {
                verdict: evidence.outcome(&after),
                output: after.run.stdout,
            });
        } else if run.is_abridged || after.run.stdout == run.stdout {
            *run = after.run;
        }
    }
    None
}
