//! Sums the evidence up as a report.

use super::catalogue::Rung;
use super::evidence::{Evidence, Observation, Origin};
use super::judged::{Judged, Measure};
use super::report::{Coverage, Exhibit, Extent, Finding, Report, Role};
use super::suite::Test;
use super::verdict::{Status, Verdict};
use super::{findings, obstacles};
use crate::program::{Ending, Program, Run};

/// `shown` are the faults of the logic. `as_it_stands` is a failure under the judge's own setup.
pub fn report<P: Judged>(
    evidence: &Evidence<'_, P, impl Program>,
    as_it_stands: Option<Observation<P>>,
    mut shown: Vec<Exhibit<P>>,
    own_cases: usize,
) -> Report<P> {
    let tests = || evidence.tests().map(|(_, seen)| seen);
    let rejected = evidence.first_rejected().map(|index| &evidence.observations[index]);
    let on_the_judge = match &as_it_stands {
        Some(seen) => {
            let verdict = Verdict::of(seen.run.ending).unwrap_or(Verdict::WrongAnswer);
            Some(findings::bare(evidence, seen, verdict, Role::AsItStands))
        }
        None => rejected.map(|seen| {
            findings::bare(evidence, seen, evidence.verdict(seen), Role::AfterTheAnswer)
        }),
    };
    let verdict = match evidence.subject.extensions.iter().any(|each| each.is_refused) {
        true => Verdict::CompileError,
        false => match &on_the_judge {
            Some(it) if as_it_stands.is_none() && it.run.hindrance.is_some() => {
                shown.first().map_or(Verdict::Undecided, |shown| shown.verdict)
            }
            other => other.as_ref().map_or(Verdict::Accepted, |exhibit| exhibit.verdict),
        },
    };
    if as_it_stands.is_some() {
        shown.retain(|exhibit| exhibit.role != Role::AfterTheAnswer);
    }
    if shown.is_empty() {
        shown.extend(on_the_judge);
    }

    let mut own: Vec<_> = tests()
        .filter(|seen| seen.origin == Origin::Own)
        .map(|seen| Some(evidence.outcome(seen)))
        .collect();
    own.resize(own_cases, None);
    Report {
        runs: evidence.runs,
        counterexamples: shown,
        obstacles: obstacles::list(evidence),
        own,
        coverage: coverage(evidence),
        ..Report::new(verdict)
    }
}

pub fn ladder<P: Judged>(
    evidence: &Evidence<'_, P, impl Program>,
    suite: &[Test<P>],
    report: &Report<P>,
) -> Vec<(&'static Rung, Status)> {
    // Running out of time on a large case is no fault of the rule that the case was for.
    let too_slow = report.findings().any(|each| matches!(each, Finding::TooSlow { .. }));
    let is_endless = report.findings().any(|each| matches!(each, Finding::EndlessLoop { .. }));
    let counts =
        |run: &Run| !(too_slow && run.hit_limit()) && (is_endless || run.hindrance.is_none());
    let status = |rung| {
        let seen = evidence
            .tests()
            .map(|(_, seen)| seen)
            .filter(|seen| seen.origin == Origin::Suite(rung));
        let seen: Vec<_> = seen.filter(|seen| counts(&seen.run)).collect();
        let is_last = Some(&rung) == P::LADDER.last();
        let passed = seen.len() + if is_last { evidence.skipped } else { 0 };
        if (too_slow && is_last) || seen.iter().any(|seen| evidence.is_fault(seen)) {
            Status::Fail
        } else if evidence.is_legible
            && passed == suite.iter().filter(|test| test.rung == rung).count()
        {
            Status::Pass
        } else {
            Status::Untested
        }
    };
    P::LADDER.iter().map(|&rung| (rung, status(rung))).collect()
}

fn coverage<P: Judged>(evidence: &Evidence<'_, P, impl Program>) -> Coverage {
    let tests = || evidence.tests().map(|(_, seen)| seen);
    let count =
        |is_wanted: fn(Origin) -> bool| tests().filter(|seen| is_wanted(seen.origin)).count();
    let extent = |&(name, measure): &Measure<P::Case>| {
        let values = || tests().map(|seen| measure(&seen.case));
        let (least, most) = (values().min()?, values().max()?);
        Some(Extent {
            name,
            least,
            most,
            cases_at_most: values().filter(|&value| value == most).count(),
        })
    };
    let plain = || {
        tests()
            .map(|seen| &seen.run)
            .filter(|run| run.ending != Ending::Finding && !run.is_resident)
    };
    Coverage {
        suite: count(|origin| matches!(origin, Origin::Suite(_))),
        own: count(|origin| origin == Origin::Own),
        random: count(|origin| origin == Origin::Random),
        skipped: evidence.skipped,
        extents: P::MEASURES.iter().filter_map(extent).collect(),
        sanitized_runs: evidence.sanitized_runs,
        resident_runs: evidence.resident_runs,
        is_largest_sanitized: tests()
            .max_by_key(|seen| (P::size(&seen.case), seen.is_sanitized))
            .is_some_and(|seen| seen.is_sanitized),
        worst_time: plain().map(|run| run.time).max().unwrap_or_default(),
        worst_memory: plain().map(|run| run.memory).max().unwrap_or_default(),
    }
}
