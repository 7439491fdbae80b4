//! The course of a check, from the first run to the report.

use std::time::Duration;

use super::diagnose::diagnose;
use super::evidence::{Evidence, Observation, Program, Stage};
use super::reading::Output;
use super::suite::Test;
use super::{Counterexample, Judged, Mistake, Note, Report, Rung, Status, Verdict, counterexample};
use crate::random::Random;
use crate::run::Ending;

/// What random inputs may cost, in the program's running time and in runs.
const RANDOM_TIME: Duration = Duration::from_secs(5);
const RANDOM_RUNS: usize = 600;
const RANDOM_BATCH: usize = 12;
/// What is rerun under the sanitizers, which are about ten times slower: in plain runs' time.
const SANITIZED_TIME: Duration = Duration::from_millis(1500);
const SANITIZED_RUNS: usize = 200;

/// Tests the program on the suite, on `own` cases, which must be legal, and on random ones.
pub fn check<P: Judged>(
    program: Program,
    suite: &[Test<P>],
    own: &[P::Case],
    seed: u64,
) -> Report<P> {
    let (mut evidence, mut random) = (Evidence::<P>::new(program), Random::new(seed));
    climb(&mut evidence, suite);
    if !own.is_empty() && evidence.first_fault().is_none() {
        evidence.observe(Stage::Own, None, own);
    }
    try_random_cases(&mut evidence, &mut random);

    let mut notes = find_notes(&mut evidence, suite);
    let is_unread = notes.contains(&Note::ExpectsCaseCount);
    let diagnosis = if is_unread { None } else { diagnose(&mut evidence, &mut random) };
    let (mut mistakes, named) = diagnosis
        .and_then(|found| {
            let shown = counterexample::for_diagnosis(&mut evidence, &found)?;
            Some((found.named, shown))
        })
        .map_or((Vec::new(), None), |(mistakes, shown)| (mistakes, Some(shown)));
    mistakes.sort_by_key(|mistake| mistake.rung());
    if !is_unread && !evidence.observations.iter().any(|seen| seen.run.hit_limit()) {
        sanitize(&mut evidence, named.is_some());
    }

    let ladder = ladder(&evidence, suite, &notes);
    let failure = evidence.first_fault().or_else(|| evidence.first_with(Verdict::WrongFormat));
    let verdict =
        failure.map_or(Verdict::Accepted, |at| evidence.verdict(&evidence.observations[at]));
    if verdict != Verdict::WrongFormat && evidence.first_with(Verdict::WrongFormat).is_some() {
        notes.push(Note::AlsoWrongFormat);
    }
    let runs = evidence.observations.iter().map(|seen| &seen.run);
    let worst_time = runs.clone().map(|run| run.time).max().unwrap_or_default();
    let worst_memory = runs.map(|run| run.memory).max().unwrap_or_default();
    let counterexamples = counterexamples(&mut evidence, failure, named, is_unread);
    let runs = evidence.runs;
    Report { verdict, runs, ladder, mistakes, counterexamples, notes, worst_time, worst_memory }
}

/// Runs the suite. A fault does not stop the small cases, since diagnosis needs them all.
fn climb<P: Judged>(evidence: &mut Evidence<P>, suite: &[Test<P>]) {
    let is_small = |test: &Test<P>| P::size(&test.case) <= P::SMALL;
    let together = |a: &Test<P>, b: &Test<P>| a.rung == b.rung && is_small(a) && is_small(b);
    // The first case runs alone, so that a program that never ends costs one time limit.
    let (first, rest) = suite.split_at(1);
    for batch in [first].into_iter().chain(rest.chunk_by(together)) {
        if is_small(&batch[0]) || evidence.first_fault().is_none() {
            let cases: Vec<_> = batch.iter().map(|test| test.case.clone()).collect();
            evidence.observe(Stage::Suite(suite.len()), Some(batch[0].rung), &cases);
        }
        if evidence.costly_runs() > 0 {
            return;
        }
    }
}

fn try_random_cases<P: Judged>(evidence: &mut Evidence<P>, random: &mut Random) {
    let start = evidence.observations.len();
    let is_right = |seen: &Observation<P>| evidence.verdict(seen) == Verdict::Accepted;
    if !evidence.observations.iter().all(is_right) {
        return;
    }
    loop {
        let by_time = evidence.time_since(start).div_duration_f32(RANDOM_TIME);
        let spent = by_time.max((evidence.observations.len() - start) as f32 / RANDOM_RUNS as f32);
        if spent >= 1.0 {
            return;
        }
        let cases: Vec<_> = (0..RANDOM_BATCH).map(|_| P::random_case(random)).collect();
        let new = evidence.observe(Stage::Random((spent * 100.0) as u8), None, &cases);
        let seen = &evidence.observations[new];
        if seen.is_empty() || seen.iter().any(|seen| evidence.verdict(seen) != Verdict::Accepted) {
            return;
        }
    }
}

fn find_notes<P: Judged>(evidence: &mut Evidence<P>, suite: &[Test<P>]) -> Vec<Note> {
    let Some(fault) = evidence.first_fault() else { return Vec::new() };
    let size_of = |seen: &Observation<P>| P::size(&seen.case);
    let (before, failed) = (&evidence.observations[..fault], &evidence.observations[fault]);
    let size = size_of(failed);
    if evidence.verdict(failed) == Verdict::TimeLimit
        && let Some(right_up_to) = before.iter().map(size_of).filter(|&other| other < size).max()
    {
        return vec![Note::TooSlow { right_up_to, size }];
    }

    let (same_size, others): (Vec<_>, Vec<_>) =
        evidence.observations.iter().partition(|seen| size_of(seen) == size);
    if same_size.iter().all(|seen| evidence.verdict(seen) == Verdict::RuntimeError)
        && let Some(other) = others.iter().find(|seen| seen.run.ending == Ending::Finished)
    {
        return vec![Note::CrashesAtSize { size, runs_at: size_of(other) }];
    }

    let simplest = evidence.observations.iter().filter(|seen| seen.rung == Some(suite[0].rung));
    let faults: Vec<_> = simplest.clone().filter(|seen| evidence.is_fault(seen)).collect();
    if 2 * faults.len() <= simplest.count() {
        return Vec::new();
    }
    let (counted, expected) = (format!("1\n{}", faults[0].case), faults[0].output.expected.clone());
    let mut notes = vec![Note::FailsFromTheStart];
    let has_answer = |text: &str| Output::new(text, expected.clone()).has_answer();
    if evidence.try_texts(Stage::Diagnose, &[counted]).iter().any(|run| has_answer(&run.stdout)) {
        notes.push(Note::ExpectsCaseCount);
    }
    notes
}

/// Reruns cases under the sanitizers, and puts the first finding in the place of its plain run.
///
/// Nothing past the first fault is rerun: there a wrong rule could be what overruns an array.
fn sanitize<P: Judged>(evidence: &mut Evidence<P>, is_named: bool) {
    let fault = evidence.first_fault();
    // A named mistake needs its runs for the diagnosis, and is the thing to fix first.
    let passed = if is_named { 0 } else { fault.unwrap_or(SANITIZED_RUNS) };
    let mut spent = Duration::ZERO;
    let affordable = evidence.observations.iter().take(passed).take_while(|seen| {
        spent += seen.run.time;
        spent < SANITIZED_TIME
    });
    let (small, large): (Vec<_>, Vec<_>) = (0..affordable.count())
        .chain(fault)
        .partition(|&at| P::size(&evidence.observations[at].case) <= P::SMALL);

    for batch in [&small[..]].into_iter().chain(large.chunks(1)) {
        let inputs = batch.iter().map(|&at| evidence.observations[at].case.to_string());
        for (&at, run) in
            batch.iter().zip(evidence.try_texts(Stage::Sanitize, &Vec::from_iter(inputs)))
        {
            if run.ending == Ending::Finding {
                evidence.observations[at].run = run;
                return;
            }
            // Sanitizers are slow and hungry, so a limit proves nothing. It would only recur.
            if run.hit_limit() {
                return;
            }
        }
    }
}

fn ladder<P: Judged>(
    evidence: &Evidence<P>,
    suite: &[Test<P>],
    notes: &[Note],
) -> Vec<(P::Rung, Status)> {
    // Running out of time on a large case is no fault of the rule that the case was for.
    let too_slow = notes.iter().any(|note| matches!(note, Note::TooSlow { .. }));
    let status = |rung| {
        let seen = evidence.observations.iter().filter(|seen| seen.rung == Some(rung));
        let seen: Vec<_> = seen.filter(|seen| !(too_slow && seen.run.hit_limit())).collect();
        let is_speed = Some(&rung) == P::Rung::ALL.last();
        if (too_slow && is_speed) || seen.iter().any(|seen| evidence.is_fault(seen)) {
            Status::Fail
        } else if seen.len() == suite.iter().filter(|test| test.rung == rung).count() {
            Status::Pass
        } else {
            Status::Untested
        }
    };
    P::Rung::ALL.iter().map(|&rung| (rung, status(rung))).collect()
}

fn counterexamples<P: Judged>(
    evidence: &mut Evidence<P>,
    failure: Option<usize>,
    named: Option<Counterexample<P>>,
    is_unread: bool,
) -> Vec<Counterexample<P>> {
    let Some(failure) = failure else { return Vec::new() };
    let seen = &evidence.observations[failure];
    let shown = match named {
        Some(named) if evidence.verdict(seen) == Verdict::WrongAnswer => return vec![named],
        _ if is_unread => {
            Counterexample { moment: None, ..counterexample::describe(evidence, failure, &[]) }
        }
        _ => counterexample::by_running(evidence, failure),
    };
    [shown].into_iter().chain(named).collect()
}
