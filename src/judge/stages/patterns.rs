//! What the other runs say of a failure that has no name: too slow, a hang, one output for all.

use std::collections::BTreeSet;
use std::time::Duration;

use super::trial::PROBES;
use crate::judge::evidence::{Evidence, Origin, Seen, Tester, VARIED};
use crate::judge::{Checkable, Finding, ShownCase, Verdict};
use crate::program::{Ending, Program, Stage};
use crate::random::Random;

/// A run is quick if it takes less than this part of the limit.
const QUICK_SHARE: u32 = 4;
/// So many cases of a size must crash before the size is blamed.
const CASES_OF_A_SIZE: usize = 3;

/// `shown` was shrunk from the test `first`.
pub async fn add<P: Checkable, R: Program>(
    tester: &mut Tester<'_, P, R>,
    first: &Seen<P>,
    mut shown: ShownCase<P>,
    random: &mut Random,
) -> Result<ShownCase<P>, R::Error> {
    let is_explained = !shown.findings.is_empty();
    let pattern = match shown.verdict {
        Verdict::TimeLimit => time_out(tester, first, random).await?,
        Verdict::RuntimeError if !shown.run.is_costly() => crash(tester, first, random).await?,
        Verdict::WrongAnswer if !is_explained => wrong_answer(tester.evidence()),
        _ => None,
    };
    if shown.verdict == Verdict::WrongAnswer && (is_explained || pattern.is_some()) {
        shown.divergence = None;
    } else if shown.verdict == Verdict::WrongAnswer {
        shown.findings.push(Finding::Unnamed);
        shown.findings.extend(place_on_the_ladder(tester.evidence(), first, &shown.case));
        if parts_pass(tester, &shown.case).await? {
            shown.findings.push(Finding::PartsPass);
        }
    }
    shown.findings.extend(pattern);
    Ok(shown)
}

async fn time_out<P: Checkable, R: Program>(
    tester: &mut Tester<'_, P, R>,
    failure: &Seen<P>,
    random: &mut Random,
) -> Result<Option<Finding>, R::Error> {
    let size = failure.size();
    let is_larger = tester.evidence().tests_before(failure).any(|seen| seen.size() < size);
    // The time and the work of each case that is as large, and was finished.
    let peers = |evidence: &Evidence<P>| {
        let peers =
            evidence.all().filter(|it| it.run.ending == Ending::Finished && it.size() >= size);
        Vec::from_iter(peers.map(|seen| (seen.run.time, P::work(&seen.case))))
    };
    if is_larger && peers(tester.evidence()).is_empty() {
        tester.inquire(Stage::Diagnose, &P::probe(size, random)).await?;
    }

    let (evidence, peers) = (tester.evidence(), peers(tester.evidence()));
    let Some(slowest) = peers.iter().map(|&(time, _)| time).max() else {
        let is_right = |size: &usize| evidence.faults().all(|fault| fault.size() > *size);
        let right_up_to = evidence.tests().map(|seen| seen.size()).filter(is_right).max();
        let right_up_to = right_up_to.filter(|_| evidence.is_first_fault(failure));
        return Ok(right_up_to.map(|right_up_to| Finding::TooSlow { right_up_to, size }));
    };
    let scaled = |&(time, work): &(Duration, usize)| {
        time.mul_f64((P::work(&failure.case) as f64 / work as f64).max(1.0))
    };
    let mut expected: Vec<_> = peers.iter().map(scaled).collect();
    expected.sort_unstable();
    let limit = evidence.subject().limits.time;
    Ok(match expected[expected.len() / 2] * QUICK_SHARE <= limit {
        true => Some(Finding::EndlessLoop { others: peers.len(), slowest }),
        false => (slowest * 2 >= limit).then_some(Finding::NearTheLimit { slowest }),
    })
}

async fn crash<P: Checkable, R: Program>(
    tester: &mut Tester<'_, P, R>,
    failure: &Seen<P>,
    random: &mut Random,
) -> Result<Option<Finding>, R::Error> {
    let size = failure.size();
    let finished = tester.evidence().all().filter(|seen| seen.run.ending == Ending::Finished);
    let runs_at = finished.map(|seen| seen.size()).find(|&other| other != size);
    // A sanitizer's report is not comparable with the plain runs of other cases.
    let Some(runs_at) = runs_at.filter(|_| failure.run.ending != Ending::SanitizerReport) else {
        return Ok(None);
    };
    loop {
        let evidence = tester.evidence();
        let alike = Vec::from_iter(evidence.all().filter(|seen| seen.size() == size));
        if alike.iter().any(|seen| evidence.outcome(seen) != Verdict::RuntimeError) {
            return Ok(None);
        } else if alike.len() >= CASES_OF_A_SIZE {
            return Ok(Some(Finding::CrashesAtSize { size, runs_at }));
        } else if tester.inquire(Stage::Diagnose, &P::probe(size, random)).await?.is_none() {
            return Ok(None);
        }
    }
}

/// What is wrong with the outputs as a whole, if they are no attempts at the answers.
fn wrong_answer<P: Checkable>(evidence: &Evidence<P>) -> Option<Finding> {
    let has_ended =
        |seen: &&Seen<P>| evidence.outcome(seen) != Verdict::RuntimeError && !seen.run.hit_limit();
    let ended = Vec::from_iter(evidence.all().filter(has_ended));
    let outputs = BTreeSet::from_iter(ended.iter().map(|seen| seen.run.stdout.trim()));
    let answers = BTreeSet::from_iter(ended.iter().map(|seen| &seen.output.expected));
    let inputs = ended.len();
    match Vec::from_iter(outputs)[..] {
        _ if inputs < PROBES || answers.len() < VARIED => None,
        [""] => Some(Finding::PrintsNothing { inputs }),
        [_] if inputs == evidence.all().count() => Some(Finding::IgnoresInput { inputs }),
        _ => (!evidence.is_legible()).then_some(Finding::Illegible),
    }
}

fn place_on_the_ladder<P: Checkable>(
    evidence: &Evidence<P>,
    first: &Seen<P>,
    shown: &P::Case,
) -> Option<Finding> {
    if !evidence.is_first_fault(first) {
        return None;
    }
    let Origin::Suite(rung) = first.origin else { return Some(Finding::PassesTheSuite) };
    let is_on_it = |seen: &&Seen<P>| seen.origin == first.origin;
    let mut forms =
        P::common_forms().iter().copied().filter(|form| form.mistake.rung == rung).peekable();
    let needs_it = forms.peek().is_none()
        || P::size(shown) > P::SMALL
        || forms.any(|form| P::predict(&[form], shown) != Some(P::answer(shown)));
    Some(Finding::FirstFailsOn {
        rung,
        needs_it,
        failed: evidence.faults().filter(is_on_it).count(),
        of: evidence.tests().filter(is_on_it).count(),
        passed_before: evidence.tests().take_while(|seen| !is_on_it(seen)).count(),
    })
}

/// Whether the case has parts, and each was run alone and got the right answer.
async fn parts_pass<P: Checkable, R: Program>(
    tester: &mut Tester<'_, P, R>,
    case: &P::Case,
) -> Result<bool, R::Error> {
    let parts = P::parts(case);
    for part in &parts {
        let seen = tester.inquire(Stage::Shrink, part).await?;
        if seen.is_none_or(|seen| tester.evidence().is_fault(&seen)) {
            return Ok(false);
        }
    }
    Ok(parts.len() > 1)
}
