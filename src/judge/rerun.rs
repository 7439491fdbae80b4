//! Runs a program on the user's cases alone.

use super::checkable::Checkable;
use super::evidence::{Evidence, Observation, Origin, Tester};
use super::locate;
use super::report::{self, Purpose, Report, ShownCase, habit_lines};
use super::stages::boards::Followed;
use super::stages::{boards, habits, sanitize};
use super::suite::suite;
use super::verdict::Verdict;
use crate::program::{Ending, Program, Stage, Subject};

/// The report has every case, as it was given and with all that the program printed.
pub async fn rerun<P: Checkable, R: Program>(
    program: &mut R,
    subject: &Subject<'_>,
    cases: &[P::Case],
) -> Result<Report<P>, R::Error> {
    let tester = &mut Tester::<P, R>::new(program, subject);
    run_all(tester, cases).await?;

    let mut as_it_stands = None;
    let evidence = tester.evidence();
    let suspect = evidence.tests().find(|seen| may_have_a_habit(evidence, seen)).cloned();
    if let Some(suspect) = suspect {
        let habits = habits::find(tester, &suite::<P>()).await?;
        tester.adopt(habits.setup, Vec::new());
        if habits.failure.is_some() {
            as_it_stands = Some(Observation::clone(&suspect));
            tester.forget_all();
            run_all(tester, cases).await?;
        }
    }
    sanitize::all_but_wrong_answers(tester).await?;

    let evidence = tester.evidence();
    let all = evidence.tests().map(|seen| ShownCase::of_logic(evidence, seen, Purpose::Logic));
    let Followed { shown: all, sample } = boards::follow(tester, Vec::from_iter(all)).await?;
    let first_fault = all.iter().find(|shown| !shown.verdict.has_right_numbers()).cloned();
    let shown = Vec::from_iter(first_fault);
    let report = report::sum_up(tester.evidence(), as_it_stands, shown, cases.len());
    Ok(Report { cases: all, ..locate::with_leads(report, sample) })
}

/// A costly failure ends a batch, but not this.
async fn run_all<P: Checkable, R: Program>(
    tester: &mut Tester<'_, P, R>,
    mut cases: &[P::Case],
) -> Result<(), R::Error> {
    while let done @ 1.. = tester.observe(Stage::Show, Origin::Own, cases).await?.len() {
        cases = &cases[done..];
    }
    Ok(())
}

/// Whether a habit could be behind the failure. Looking for one takes runs that no one asked for.
fn may_have_a_habit<P: Checkable>(evidence: &Evidence<P>, seen: &Observation<P>) -> bool {
    let (Observation { run, output, .. }, subject) = (seen, evidence.subject());
    let may_count = match subject.source {
        Some(source) => habit_lines::case_count(source).is_some(),
        None => evidence.actual(seen).is_none_or(|actual| actual.len() != output.expected.len()),
    };
    let may_use_files = !(run.files.is_empty() && subject.likely_files.is_empty());
    evidence.verdict(seen) != Verdict::Accepted
        && (may_count
            || may_use_files
            || run.ending != Ending::Finished
            || run.stdout.contains("#1"))
}
