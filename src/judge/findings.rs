//! Draws conclusions about a failure: from its own run, and from the others beside it.

use std::collections::BTreeSet;
use std::time::Duration;

use super::evidence::{Evidence, Observation, Origin};
use super::judged::Judged;
use super::reading::Reading;
use super::report::{Exhibit, Finding, Role};
use super::trial::{PROBES, VARIED};
use super::verdict::Verdict;
use crate::program::{Ending, Program, Stage};
use crate::random::Random;

/// A run is quick if it takes less than this part of the limit.
const QUICK_SHARE: u32 = 4;
/// So many cases of a size must crash before the size is blamed.
const CASES_OF_A_SIZE: usize = 3;

/// An observation, with what its own run shows.
pub fn exhibit<P: Judged>(
    evidence: &Evidence<'_, P, impl Program>,
    index: usize,
    role: Role,
) -> Exhibit<P> {
    let seen = &evidence.observations[index];
    let verdict = evidence.outcome(seen);
    let is_readable = verdict == Verdict::WrongAnswer && evidence.reading != Reading::Joined;
    let wrong = evidence.actual(seen).filter(|_| is_readable);
    Exhibit {
        moment: wrong.map(|actual| P::moment(&seen.case, None, actual)),
        ..bare(evidence, seen, verdict, role)
    }
}

pub fn bare<P: Judged>(
    evidence: &Evidence<'_, P, impl Program>,
    Observation { case, run, output, .. }: &Observation<P>,
    verdict: Verdict,
    role: Role,
) -> Exhibit<P> {
    let lacks_return =
        run.ending == Ending::Finding && run.stderr.contains("without returning a value");
    let findings = [
        run.overflowed_stack.then_some(Finding::OverflowsStack),
        lacks_return.then_some(Finding::MissingReturn),
        run.lost_a_thread().then_some(Finding::LosesAThread),
    ];
    let has_trace = run.ending != Ending::Finished || run.has_exception();
    let source = evidence.subject.source.filter(|_| has_trace);
    Exhibit {
        case: case.clone(),
        expected: output.expected.clone(),
        run: run.clone(),
        verdict,
        role,
        line: source.and_then(|source| source.blamed_line(&run.stderr)),
        moment: None,
        trail: None,
        findings: findings.into_iter().flatten().collect(),
    }
}

/// Adds what the other runs say of an unnamed failure, whose first observation is at `first`.
pub async fn add_patterns<P: Judged>(
    evidence: &mut Evidence<'_, P, impl Program>,
    first: usize,
    exhibit: &mut Exhibit<P>,
    random: &mut Random,
) {
    let is_explained = !exhibit.findings.is_empty();
    let pattern = match exhibit.verdict {
        Verdict::TimeLimit => time_out(evidence, first, random).await,
        Verdict::RuntimeError if !exhibit.run.is_costly() => crash(evidence, first, random).await,
        Verdict::WrongAnswer if is_explained => None,
        Verdict::WrongAnswer => wrong_answer(evidence),
        _ => None,
    };
    if exhibit.verdict == Verdict::WrongAnswer && (is_explained || pattern.is_some()) {
        exhibit.moment = None;
    } else if exhibit.verdict == Verdict::WrongAnswer {
        exhibit.findings.push(Finding::Unnamed);
        exhibit.findings.extend(place_on_the_ladder(evidence, first, &exhibit.case));
        if parts_pass(evidence, &exhibit.case).await {
            exhibit.findings.push(Finding::PartsPass);
        }
    }
    exhibit.findings.extend(pattern);
}

async fn time_out<P: Judged>(
    evidence: &mut Evidence<'_, P, impl Program>,
    index: usize,
    random: &mut Random,
) -> Option<Finding> {
    let case = evidence.observations[index].case.clone();
    let size = P::size(&case);
    let smaller = evidence.tests().take(index).map(|(_, seen)| P::size(&seen.case));
    let right_up_to = smaller.filter(|&other| other < size).max();
    let peers = |evidence: &Evidence<'_, P, _>| {
        let peers = evidence
            .observations
            .iter()
            .filter(|seen| seen.run.ending == Ending::Finished && P::size(&seen.case) >= size);
        peers.map(|seen| (seen.run.time, P::work(&seen.case))).collect::<Vec<_>>()
    };
    if right_up_to.is_some() && peers(evidence).is_empty() {
        evidence.inquire(Stage::Diagnose, &P::probe(size, random)).await;
    }

    let peers = peers(evidence);
    let Some(slowest) = peers.iter().map(|&(time, _)| time).max() else {
        let right_up_to = right_up_to.filter(|_| evidence.first_fault() == Some(index))?;
        return Some(Finding::TooSlow { right_up_to, size });
    };
    let scaled = |&(time, work): &(Duration, usize)| {
        time.mul_f64((P::work(&case) as f64 / work as f64).max(1.0))
    };
    let mut expected: Vec<_> = peers.iter().map(scaled).collect();
    expected.sort_unstable();
    let limit = evidence.subject.limits.time;
    match expected[expected.len() / 2] * QUICK_SHARE <= limit {
        true => Some(Finding::EndlessLoop { others: peers.len(), slowest }),
        false => (slowest * 2 >= limit).then_some(Finding::NearTheLimit { slowest }),
    }
}

async fn crash<P: Judged>(
    evidence: &mut Evidence<'_, P, impl Program>,
    index: usize,
    random: &mut Random,
) -> Option<Finding> {
    let seen = &evidence.observations[index];
    let size = P::size(&seen.case);
    // A sanitizer's finding is not comparable with the plain runs of other cases.
    if seen.run.ending == Ending::Finding {
        return None;
    }
    let is_elsewhere =
        |seen: &&Observation<P>| seen.run.ending == Ending::Finished && P::size(&seen.case) != size;
    let runs_at = P::size(&evidence.observations.iter().find(is_elsewhere)?.case);
    loop {
        let alike: Vec<_> =
            evidence.observations.iter().filter(|seen| P::size(&seen.case) == size).collect();
        if alike.iter().any(|seen| evidence.outcome(seen) != Verdict::RuntimeError) {
            return None;
        } else if alike.len() >= CASES_OF_A_SIZE {
            return Some(Finding::CrashesAtSize { size, runs_at });
        }
        evidence.inquire(Stage::Diagnose, &P::probe(size, random)).await?;
    }
}

/// What is wrong with the outputs as a whole, if they are no attempts at the answers.
fn wrong_answer<P: Judged>(evidence: &Evidence<'_, P, impl Program>) -> Option<Finding> {
    let ended: Vec<_> = evidence
        .observations
        .iter()
        .filter(|seen| evidence.outcome(seen) != Verdict::RuntimeError && !seen.run.hit_limit())
        .collect();
    let outputs = BTreeSet::from_iter(ended.iter().map(|seen| seen.run.stdout.trim()));
    let answers = BTreeSet::from_iter(ended.iter().map(|seen| &seen.output.expected));
    let inputs = ended.len();
    match Vec::from_iter(outputs)[..] {
        _ if inputs < PROBES || answers.len() < VARIED => None,
        [""] => Some(Finding::PrintsNothing { inputs }),
        [_] if inputs == evidence.observations.len() => Some(Finding::IgnoresInput { inputs }),
        _ => (!evidence.is_legible).then_some(Finding::Illegible),
    }
}

fn place_on_the_ladder<P: Judged>(
    evidence: &Evidence<'_, P, impl Program>,
    first: usize,
    shown: &P::Case,
) -> Option<Finding> {
    if evidence.first_fault() != Some(first) {
        return None;
    }
    let Origin::Suite(rung) = evidence.observations[first].origin else {
        return Some(Finding::PassesTheSuite);
    };
    let is_on_it = |(_, seen): &(usize, &Observation<P>)| seen.origin == Origin::Suite(rung);
    let own = evidence.tests().filter(is_on_it);
    let mut forms =
        P::common_forms().iter().copied().filter(|form| form.mistake.rung == rung).peekable();
    let needs_it = forms.peek().is_none()
        || P::size(shown) > P::SMALL
        || forms.any(|form| P::predict(&[form], shown) != Some(P::answer(shown)));
    Some(Finding::FirstFailsOn {
        rung,
        needs_it,
        failed: own.clone().filter(|(_, seen)| evidence.is_fault(seen)).count(),
        of: own.count(),
        passed_before: evidence.tests().take_while(|test| !is_on_it(test)).count(),
    })
}

/// Whether the case has parts, and each was run alone and got the right answer.
async fn parts_pass<P: Judged>(
    evidence: &mut Evidence<'_, P, impl Program>,
    case: &P::Case,
) -> bool {
    let parts = P::parts(case);
    for part in &parts {
        let index = evidence.inquire(Stage::Shrink, part).await;
        if index.is_none_or(|index| evidence.is_fault(&evidence.observations[index])) {
            return false;
        }
    }
    parts.len() > 1
}
