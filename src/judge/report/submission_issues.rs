//! What stands between a program's logic and the judge's acceptance.

use super::habit_lines;
use crate::judge::evidence::{Evidence, Failure, Reading, has_label};
use crate::judge::{Checkable, Verdict};
use crate::program::{Ending, Extension, LocalFile, Location};

/// Something to change before submitting, whatever the logic is like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SubmissionIssue {
    pub kind: Issue,
    pub location: Option<Location>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Issue {
    Extension(Extension),
    /// It needs this file, which lies beside it.
    #[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "a page has only the one file"))]
    OtherFile {
        name: String,
    },
    /// It answers the samples of this puzzle rightly.
    #[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "a page has a draft for each"))]
    OtherPuzzle {
        name: &'static str,
    },
    InputFile {
        path: Option<String>,
    },
    AnswerFile {
        path: String,
    },
    CaseCount,
    /// It prints `#1` or the like before the answer of a counted case.
    Label,
    /// Its location is that of a `void main`.
    ExitCode(i32),
    ReadsPastTheEnd,
    CrashesAfterAnswering,
    Layout {
        lacks_spaces: bool,
    },
}

impl Issue {
    fn at(self, location: Option<Location>) -> SubmissionIssue {
        SubmissionIssue { kind: self, location }
    }

    /// Whether the logic was tested as if this were not there, although the judge would stop at it.
    pub fn is_worked_around(&self) -> bool {
        match self {
            Self::Extension(extension) => extension.is_refused(),
            Self::Layout { .. } | Self::OtherFile { .. } | Self::OtherPuzzle { .. } => false,
            _ => true,
        }
    }
}

impl From<Extension> for SubmissionIssue {
    fn from(extension: Extension) -> Self {
        Self { location: Some(extension.location), kind: Issue::Extension(extension) }
    }
}

pub(super) fn list<P: Checkable>(evidence: &Evidence<P>) -> Vec<SubmissionIssue> {
    let (setup, source) = (evidence.setup(), evidence.subject().source);
    let mut issues = Vec::from_iter(evidence.subject().extensions.iter().cloned().map(Into::into));

    let read = |it: &LocalFile| Issue::InputFile { path: Some(it.path.clone()) }.at(it.opened_at);
    match &setup.input_files[..] {
        // Of several names in a built program, any may be the one that it opens.
        [first, _, ..] if first.opened_at.is_none() => {
            issues.push(Issue::InputFile { path: None }.at(None))
        }
        files => issues.extend(files.iter().map(read)),
    }
    let written = |it: &LocalFile| Issue::AnswerFile { path: it.path.clone() }.at(it.opened_at);
    issues.extend(setup.answer_file.iter().map(written));

    if setup.has_count {
        issues.push(Issue::CaseCount.at(source.and_then(habit_lines::case_count)));
    }
    let is_labelled = |output: &str| {
        output.trim_end().lines().next_back().is_some_and(has_label)
            || (setup.has_count && has_label(output))
    };
    if evidence.tests().any(|seen| is_labelled(&seen.run.stdout)) {
        issues.push(Issue::Label.at(source.and_then(habit_lines::label)));
    }
    issues.extend(late_failure(evidence));

    let outputs = evidence.outputs();
    let has_lines =
        2 * outputs.iter().filter(|output| output.has_several_lines).count() > outputs.len();
    if has_lines || evidence.tests_with(Verdict::WrongFormat).next().is_some() {
        issues.push(Issue::Layout { lacks_spaces: evidence.reading() == Reading::Joined }.at(None));
    }
    issues
}

fn late_failure<P: Checkable>(evidence: &Evidence<P>) -> Option<SubmissionIssue> {
    let source = evidence.subject().source;
    let seen = evidence.tests().find(|seen| evidence.outcome(seen) != evidence.verdict(seen))?;
    let crash = evidence.blamed_line(&seen.run);
    Some(match seen.run.ending {
        Ending::ExitCode(code) if Failure::of(&seen.run, source)?.is_just_a_code() => {
            Issue::ExitCode(code).at(source.and_then(habit_lines::void_main))
        }
        _ if evidence.setup().reads_past_the_end => Issue::ReadsPastTheEnd.at(crash),
        _ => Issue::CrashesAfterAnswering.at(crash),
    })
}
