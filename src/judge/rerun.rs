//! Runs a program on the user's cases alone.

use super::evidence::{Evidence, Observation, Origin};
use super::judged::Judged;
use super::report::{Report, Role};
use super::suite::suite;
use super::verdict::Verdict;
use super::{adapt, findings, follow, locate, sanitize, summary};
use crate::program::{Ending, Program, Stage, Subject};

/// The report has every case, as it was given and with all that the program printed.
pub async fn rerun<P: Judged>(
    program: &mut impl Program,
    subject: &Subject<'_>,
    cases: &[P::Case],
) -> Report<P> {
    let evidence = &mut Evidence::<P, _>::new(program, subject);
    run_all(evidence, cases).await;

    let mut as_it_stands = None;
    let suspect = evidence.observations.iter().position(|seen| may_be_unread(evidence, seen));
    if let Some(suspect) = suspect
        && adapt::to_its_habits(evidence, &suite::<P>()).await.is_some()
    {
        as_it_stands = std::mem::take(&mut evidence.observations).into_iter().nth(suspect);
        run_all(evidence, cases).await;
    }
    sanitize::all_but_wrong_answers(evidence).await;

    let exhibit = |index| findings::exhibit(evidence, index, Role::Logic);
    let mut shown = Vec::from_iter(evidence.first_fault().map(exhibit));
    let mut all = Vec::from_iter((0..evidence.observations.len()).map(exhibit));
    follow::boards(evidence, &mut all).await;
    shown.iter_mut().for_each(|first| {
        first.trail = evidence.first_fault().and_then(|at| all[at].trail.clone())
    });
    Report { cases: all, ..summary::report(evidence, as_it_stands, shown, cases.len()) }
}

/// A costly failure ends a batch, but not this.
async fn run_all<P: Judged>(evidence: &mut Evidence<'_, P, impl Program>, mut cases: &[P::Case]) {
    while !cases.is_empty() {
        match evidence.observe(Stage::Show, Origin::Own, cases).await.len() {
            0 => return,
            done => cases = &cases[done..],
        }
    }
}

/// Whether a habit could be behind the failure. Looking for one takes runs that no one asked for.
fn may_be_unread<P: Judged>(
    evidence: &Evidence<'_, P, impl Program>,
    seen: &Observation<P>,
) -> bool {
    let Observation { run, output, .. } = seen;
    let may_count = match evidence.subject.source {
        Some(source) => locate::case_count(source).is_some(),
        None => evidence.actual(seen).is_none_or(|actual| actual.len() != output.expected.len()),
    };
    let may_use_files = !(run.files.is_empty() && evidence.subject.likely_files.is_empty());
    evidence.verdict(seen) != Verdict::Accepted
        && (may_count
            || may_use_files
            || run.ending != Ending::Finished
            || run.stdout.contains("#1"))
}
