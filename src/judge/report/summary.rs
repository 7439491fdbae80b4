//! Sums the evidence up as a report.

use super::{Coverage, Extent, Finding, Purpose, Report, ShownCase, submission_issues};
use crate::judge::evidence::{Evidence, Observation, Origin};
use crate::judge::inference::Diagnosis;
use crate::judge::suite::Test;
use crate::judge::{Checkable, Measure, Status, Verdict};
use crate::program::{Ending, Extension, ExtensionKind, Run};

/// `shown` are the faults of the logic. `as_it_stands` is a failure under the judge's own setup.
pub fn sum_up<P: Checkable>(
    evidence: &Evidence<P>,
    as_it_stands: Option<Observation<P>>,
    mut shown: Vec<ShownCase<P>>,
    own_cases: usize,
) -> Report<P> {
    let on_the_judge = match &as_it_stands {
        Some(seen) => {
            let verdict = Verdict::of(seen.run.ending).unwrap_or(Verdict::WrongAnswer);
            Some(ShownCase::new(evidence, seen, verdict, Purpose::AsItStands))
        }
        None => evidence.first_rejected().map(|seen| {
            ShownCase::new(evidence, seen, evidence.verdict(seen), Purpose::AfterTheAnswer)
        }),
    };
    let extensions = &evidence.subject().extensions;
    let needs_a_package = extensions.iter().any(|it| it.kind == ExtensionKind::Package);
    let verdict = match &on_the_judge {
        _ if extensions.iter().any(Extension::is_refused) => Verdict::CompileError,
        _ if needs_a_package && P::LACKS_PACKAGES => Verdict::RuntimeError,
        Some(it) if as_it_stands.is_none() && it.run.browser_limit.is_some() => {
            shown.first().map_or(Verdict::Undecided, |shown| shown.verdict)
        }
        other => other.as_ref().map_or(Verdict::Accepted, |failure| failure.verdict),
    };
    if as_it_stands.is_some() {
        shown.retain(|shown| shown.purpose != Purpose::AfterTheAnswer);
    }
    if shown.is_empty() {
        shown.extend(on_the_judge);
    }

    let own = evidence.tests().filter(|seen| seen.origin == Origin::Own);
    let mut own = Vec::from_iter(own.map(|seen| Some(evidence.outcome(seen))));
    own.resize(own_cases, None);
    Report {
        runs: evidence.runs().all,
        counterexamples: shown,
        submission_issues: submission_issues::list(evidence),
        own,
        coverage: coverage(evidence),
        ..Report::new(verdict)
    }
}

impl<P: Checkable> Report<P> {
    pub(in crate::judge) fn with_mistakes(self, diagnosis: Option<Diagnosis<P>>) -> Self {
        let Some(diagnosis) = diagnosis else { return self };
        let (model, mut mistakes) = (diagnosis.rules(), diagnosis.named);
        mistakes.sort_by_key(|form| P::mistakes().position(|it| it.id == form.mistake.id));
        Self { model, mistakes, is_hedged: diagnosis.is_partial, ..self }
    }

    /// `skipped` cases of the last rung were left out to save time.
    pub(in crate::judge) fn with_ladder(
        self,
        evidence: &Evidence<P>,
        suite: &[Test<P>],
        skipped: usize,
    ) -> Self {
        // Running out of time on a large case is no fault of the rule that the case was for.
        let too_slow = self.findings().any(|each| matches!(each, Finding::TooSlow { .. }));
        let is_endless = self.findings().any(|each| matches!(each, Finding::EndlessLoop { .. }));
        let counts = |run: &Run| {
            !(too_slow && run.hit_limit()) && (is_endless || run.browser_limit.is_none())
        };
        // A program that can go wrong in silence has passed only what the sanitizers saw.
        let needs_sanitizers = evidence.tests().any(|seen| seen.is_silent_fault);
        let status = |rung| {
            let seen = evidence.tests().filter(|seen| seen.origin == Origin::Suite(rung));
            let seen: Vec<_> = seen.filter(|seen| counts(&seen.run)).collect();
            let is_last = Some(&rung) == P::LADDER.last();
            let passed = seen.len() + if is_last { skipped } else { 0 };
            if (too_slow && is_last) || seen.iter().any(|seen| evidence.is_fault(seen)) {
                Status::Fail
            } else if evidence.is_legible()
                && (!needs_sanitizers || seen.iter().any(|seen| seen.is_sanitized))
                && passed == suite.iter().filter(|test| test.rung == rung).count()
            {
                Status::Pass
            } else {
                Status::Untested
            }
        };
        let ladder = P::LADDER.iter().map(|&rung| (rung, status(rung))).collect();
        Self { ladder, coverage: Coverage { skipped, ..self.coverage }, ..self }
    }
}

fn coverage<P: Checkable>(evidence: &Evidence<P>) -> Coverage {
    let tests = || evidence.tests();
    let count =
        |is_wanted: fn(Origin) -> bool| tests().filter(|seen| is_wanted(seen.origin)).count();
    let extent = |&(name, measure): &Measure<P::Case>| {
        let values = || tests().map(|seen| measure(&seen.case));
        let (least, most) = (values().min()?, values().max()?);
        let cases_at_most = values().filter(|&value| value == most).count();
        Some(Extent { name, least, most, cases_at_most })
    };
    let is_plain = |run: &&Run| run.ending != Ending::SanitizerReport && !run.is_resident;
    let plain = || tests().map(|seen| &seen.run).filter(is_plain);
    let largest = tests().max_by_key(|seen| (seen.size(), seen.is_sanitized));
    Coverage {
        suite: count(|origin| matches!(origin, Origin::Suite(_))),
        own: count(|origin| origin == Origin::Own),
        random: count(|origin| origin == Origin::Random),
        skipped: 0,
        extents: P::MEASURES.iter().filter_map(extent).collect(),
        sanitized_runs: evidence.runs().sanitized,
        resident_runs: evidence.runs().resident,
        is_largest_sanitized: largest.is_some_and(|seen| seen.is_sanitized),
        worst_time: plain().map(|run| run.time).max().unwrap_or_default(),
        worst_memory: plain().map(|run| run.memory).max().unwrap_or_default(),
    }
}
