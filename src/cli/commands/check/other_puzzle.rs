//! Tells whether a program that gets nothing right was written for the other puzzle.

use crate::judge::{Issue, Report, Status, SubmissionIssue};
use crate::program::{Batch, Stage};
use crate::puzzles::{Puzzle, listings};
use crate::runner::Executable;

/// It must give the right answer to each sample of that puzzle's statement.
pub fn solved_puzzle<P: Puzzle>(
    report: &Report<P>,
    program: &mut Executable,
) -> Option<SubmissionIssue> {
    if !report.mistakes.is_empty()
        || report.ladder.iter().any(|&(_, status)| status == Status::Pass)
    {
        return None;
    }
    let mut is_right = |(input, answer): (&str, &str)| {
        let batch =
            Batch { stage: Stage::Adapt, inputs: &[input.into()], supplied: &[], variants: &[] };
        let runs = program.run(batch, &|| {}).unwrap_or_default();
        runs.first().is_some_and(|run| run.stdout.split_whitespace().eq(answer.split_whitespace()))
    };
    let mut others = listings().into_iter().filter(|other| other.name != P::NAME);
    let other = others.find(|other| (other.samples)().into_iter().all(&mut is_right))?;
    Some(SubmissionIssue { kind: Issue::OtherPuzzle { name: other.name }, location: None })
}
