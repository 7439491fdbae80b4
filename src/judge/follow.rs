//! Gathers what a program's own boards show of a failure. Nothing here changes a verdict.

use super::evidence::Evidence;
use super::judged::Judged;
use super::reading::Output;
use super::report::{Exhibit, Finding, Role};
use super::verdict::Verdict;
use crate::program::{Program, Run, Stage};

/// How many failures are watched. Each may take a few seconds.
const MOST_WATCHED: usize = 2;

/// What a puzzle has to go on.
pub struct Clues<'a, P: Judged> {
    pub case: &'a P::Case,
    pub run: &'a Run,
    /// Its answer, if that can be read.
    pub actual: Option<&'a [i64]>,
    /// The watcher's notes of a second run.
    pub notes: Option<&'a str>,
    /// Its other runs, which show what its prints are like.
    pub others: Vec<(&'a P::Case, &'a Run)>,
}

pub async fn boards<P: Judged>(
    evidence: &mut Evidence<'_, P, impl Program>,
    shown: &mut [Exhibit<P>],
) {
    let mut watched = 0;
    for exhibit in shown
        .iter_mut()
        .filter(|it| P::HAS_BOARDS && matches!(it.role, Role::Mistakes | Role::Logic))
    {
        let is_worth_it = matches!(
            exhibit.verdict,
            Verdict::WrongAnswer | Verdict::RuntimeError | Verdict::TimeLimit
        );
        let mut notes = None;
        if is_worth_it
            && watched < MOST_WATCHED
            && !exhibit.findings.iter().any(Finding::rules_out_the_logic)
        {
            watched += 1;
            notes = watch(evidence, exhibit).await;
        }
        let output = Output::new(&evidence.setup.unlabelled(&exhibit.run.stdout), Vec::new());
        let is_readable = evidence.is_legible && exhibit.verdict == Verdict::WrongAnswer;
        exhibit.trail = P::follow(Clues {
            case: &exhibit.case,
            run: &exhibit.run,
            actual: is_readable.then(|| output.read(evidence.reading)),
            notes: notes.as_deref(),
            others: evidence.tests().map(|(_, seen)| (&seen.case, &seen.run)).collect(),
        });
        // A board says more than the rung on which it first failed.
        if exhibit.trail.as_ref().is_some_and(P::has_a_wrong_board) {
            exhibit
                .findings
                .retain(|it| !matches!(it, Finding::FirstFailsOn { .. } | Finding::PartsPass));
        }
    }
}

/// The notes, unless the program answers otherwise when it is watched.
async fn watch<P: Judged>(
    evidence: &mut Evidence<'_, P, impl Program>,
    exhibit: &Exhibit<P>,
) -> Option<String> {
    let setup = evidence.setup.clone();
    let run = evidence.run(Stage::Watch, &setup, &[setup.input(&exhibit.case)]).await.pop()?;
    let run = setup.collect(run);
    // A run that was cut off has printed less.
    let is_alike = exhibit.run.is_abridged
        || exhibit.run.hit_limit()
        || exhibit.run.stdout.starts_with(run.stdout.trim_end());
    run.boards.filter(|_| is_alike)
}
