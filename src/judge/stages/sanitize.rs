//! Looks for memory errors and undefined behaviour. A sanitizer's report replaces the plain run.

use std::cmp::Reverse;
use std::slice;
use std::time::Duration;

use crate::judge::evidence::{Origin, Seen, Tester};
use crate::judge::{Checkable, Verdict};
use crate::program::{Ending, Program, Stage};

/// What is rerun, in runs and in plain runs' time. Sanitizers are about ten times slower.
const MAX_RUNS: usize = 300;
const MAX_TIME: Duration = Duration::from_millis(1500);

/// Reruns cases that passed before the first fault: the largest one, then what can be afforded.
pub async fn passing_tests<P: Checkable, R: Program>(
    tester: &mut Tester<'_, P, R>,
) -> Result<(), R::Error> {
    let evidence = tester.evidence();
    let is_over = |ending| matches!(ending, Ending::SanitizerReport | Ending::Over(_));
    if evidence.tests().any(|seen| is_over(seen.run.ending)) {
        return Ok(());
    }
    // With a fault in the logic, a wrong rule could be what overruns a case with no input to spare.
    let is_right = evidence.first_fault().is_none();
    let passed = evidence.tests().take_while(|seen| !evidence.is_fault(seen));
    let waiting =
        passed.filter(|it| !it.is_sanitized && (is_right || P::has_spare_input(&it.case)));
    let mut waiting = Vec::from_iter(waiting.enumerate());
    waiting.sort_by_key(|(_, seen)| seen.origin != Origin::Own);

    let largest = waiting.iter().min_by_key(|(_, seen)| Reverse(seen.size()));
    let largest = largest.map(|&(order, _)| order).filter(|_| evidence.runs().sanitized == 0);
    let (mut chosen, mut spent, mut work) = (Vec::new(), Duration::ZERO, 0);
    for (order, seen) in waiting {
        let own_work = if seen.origin == Origin::Own { 0 } else { P::work(&seen.case) };
        if Some(order) == largest {
            chosen.push((order, seen));
        } else if spent + seen.run.time <= MAX_TIME
            && work + own_work <= P::SANITIZED_WORK
            && chosen.len() < MAX_RUNS
        {
            (spent, work) = (spent + seen.run.time, work + own_work);
            chosen.push((order, seen));
        }
    }
    chosen.sort_by_key(|&(order, seen)| (seen.size(), order));
    let chosen = Vec::from_iter(chosen.into_iter().map(|(_, seen)| seen.clone()));
    rerun(tester, &chosen).await.map(drop)
}

/// Finds the line of a crash, or the memory error behind a wrong answer that `is_explained` by
/// no mistake.
pub async fn first_fault<P: Checkable, R: Program>(
    tester: &mut Tester<'_, P, R>,
    is_explained: bool,
) -> Result<(), R::Error> {
    let Some(fault) = tester.evidence().first_fault().cloned() else { return Ok(()) };
    match tester.evidence().outcome(&fault) {
        Verdict::RuntimeError if fault.run.ending != Ending::SanitizerReport => {
            rerun(tester, slice::from_ref(&fault)).await?;
        }
        Verdict::WrongAnswer if !is_explained => {
            let case = P::with_spare_input(&fault.case).unwrap_or_else(|| fault.case.clone());
            if P::has_spare_input(&case)
                && let Some(seen) = tester.try_out(Stage::Sanitize, &case).await?
                && seen.run.ending == Ending::SanitizerReport
            {
                let seen = tester.keep(seen);
                // The wrong answer was seen all the same.
                tester.supersede(&fault, &seen, true);
            }
        }
        _ => {}
    }
    Ok(())
}

/// Reruns the user's cases. A wrong answer's may be cut so short that a wrong rule overruns it.
pub async fn all_but_wrong_answers<P: Checkable, R: Program>(
    tester: &mut Tester<'_, P, R>,
) -> Result<(), R::Error> {
    let evidence = tester.evidence();
    let is_wanted =
        |seen: &&Seen<P>| evidence.outcome(seen) != Verdict::WrongAnswer && !seen.run.hit_limit();
    let wanted = Vec::from_iter(evidence.tests().filter(is_wanted).cloned());
    let mut rest = &wanted[..];
    while let done @ 1.. = rerun(tester, rest).await? {
        rest = &rest[done..];
    }
    Ok(())
}

/// Stops at a sanitizer's report or at a limit, and returns how many it ran.
async fn rerun<P: Checkable, R: Program>(
    tester: &mut Tester<'_, P, R>,
    tests: &[Seen<P>],
) -> Result<usize, R::Error> {
    let runs = tester.run(Stage::Sanitize, tests.iter().map(|seen| &seen.case)).await?;
    let count = runs.len();
    for (test, run) in tests.iter().zip(runs) {
        tester.amend(test, |seen| {
            // Sanitizers are slow and hungry, so a limit proves nothing.
            seen.is_sanitized = !run.hit_limit();
            if run.ending == Ending::SanitizerReport {
                seen.is_silent_fault = seen.run.ending == Ending::Finished;
                seen.run = run;
            }
        });
    }
    Ok(count)
}
