//! What a check concludes, as values. Renderers show these and add nothing.

use std::time::Duration;

use super::catalogue::{Form, Rung};
use super::judged::Judged;
use super::reading::Numbers;
use super::verdict::{Status, Verdict};
use crate::program::{Extension, Hindrance, Run};

pub struct Report<P: Judged> {
    /// What the judge would say of the file as it stands.
    pub verdict: Verdict,
    pub runs: usize,
    pub ladder: Vec<(&'static Rung, Status)>,
    /// Confirmed mistakes only.
    pub mistakes: Vec<Form<P::Model>>,
    /// The rules that the program follows, if those mistakes settle them.
    pub model: Option<P::Model>,
    /// A failure of each kind that the logic has. If it has none, what the judge would reject.
    pub counterexamples: Vec<Exhibit<P>>,
    pub obstacles: Vec<Obstacle>,
    /// The outcome of each of the user's cases, unless it was not run.
    pub own: Vec<Option<Verdict>>,
    /// Every case, if only the user's were asked for.
    pub cases: Vec<Exhibit<P>>,
    pub coverage: Coverage,
}

impl<P: Judged> Report<P> {
    /// A report on a program that was never run.
    pub fn new(verdict: Verdict) -> Self {
        Self {
            verdict,
            runs: 0,
            ladder: P::LADDER.iter().map(|&rung| (rung, Status::Untested)).collect(),
            mistakes: Vec::new(),
            model: None,
            counterexamples: Vec::new(),
            obstacles: Vec::new(),
            own: Vec::new(),
            cases: Vec::new(),
            coverage: Coverage::default(),
        }
    }

    pub fn first_failing_rung(&self) -> Option<&'static Rung> {
        self.ladder.iter().find(|&&(_, status)| status == Status::Fail).map(|&(rung, _)| rung)
    }

    /// Whether the whole ladder was climbed, and every case got the right numbers.
    pub fn is_logic_right(&self) -> bool {
        self.ladder.iter().all(|&(_, status)| status == Status::Pass)
            && self
                .counterexamples
                .iter()
                .all(|each| matches!(each.role, Role::AsItStands | Role::AfterTheAnswer))
    }

    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.counterexamples.iter().flat_map(|exhibit| &exhibit.findings)
    }
}

/// A legal case that the program was really run on.
pub struct Exhibit<P: Judged> {
    pub case: P::Case,
    pub expected: Numbers,
    pub run: Run,
    pub verdict: Verdict,
    pub role: Role,
    /// The line of the source that the run's standard error blames.
    pub line: Option<usize>,
    pub moment: Option<P::Moment>,
    pub trail: Option<P::Trail>,
    pub findings: Vec<Finding>,
}

/// What an exhibit is there to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The report's mistakes.
    Mistakes,
    /// What else the logic does.
    Logic,
    /// Right numbers, with a wrong layout or a failure after them.
    AfterTheAnswer,
    /// A right program's failure when it is given its input as the judge gives it.
    AsItStands,
}

/// Something that the runs showed about a failure, and its verdict does not say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// Every answer up to one size was right, and no case of a larger one was finished.
    TooSlow {
        right_up_to: usize,
        size: usize,
    },
    /// Other cases of the size were finished, but took over half the limit.
    NearTheLimit {
        slowest: Duration,
    },
    /// Other cases, no smaller, were finished quickly.
    EndlessLoop {
        others: usize,
        slowest: Duration,
    },
    /// It crashes on every case of one size, and runs at another.
    CrashesAtSize {
        size: usize,
        runs_at: usize,
    },
    OverflowsStack,
    MissingReturn,
    /// A thread died of an exception, which left the exit code at 0.
    LosesAThread,
    /// Another run on the same input ended like this.
    Unsteady {
        verdict: Verdict,
        output: String,
    },
    IgnoresInput {
        inputs: usize,
    },
    PrintsNothing {
        inputs: usize,
    },
    /// Its answer cannot be told from its other prints.
    Illegible,
    /// No catalogued mistake was confirmed.
    Unnamed,
    /// The named mistakes do not account for it.
    SomethingElse,
    FirstFailsOn {
        rung: &'static Rung,
        failed: usize,
        of: usize,
        passed_before: usize,
        /// Whether the counterexample, shrunk as it is, still needs what that rung adds.
        needs_it: bool,
    },
    PassesTheSuite,
    /// Each part of the case, run alone, gets the right answer.
    PartsPass,
    /// The run shows nothing but a limit of the browser's.
    Hindered {
        hindrance: Hindrance,
        /// The size up to which every answer was right, if this case is larger.
        right_up_to: Option<usize>,
    },
}

impl Finding {
    /// Whether it leaves nothing for the program's game to explain.
    pub fn rules_out_the_logic(&self) -> bool {
        matches!(self, Self::Unsteady { .. } | Self::IgnoresInput { .. } | Self::OverflowsStack)
    }
}

/// Something to change before submitting, whatever the logic is like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Extension(Extension),
    InputFile {
        path: Option<String>,
        line: Option<usize>,
    },
    AnswerFile {
        path: String,
        line: Option<usize>,
    },
    CaseCount {
        line: Option<usize>,
    },
    /// It prints `#1` or the like before the answer of a counted case.
    Label {
        line: Option<usize>,
    },
    ExitCode {
        code: i32,
        void_main: Option<usize>,
    },
    ReadsPastTheEnd {
        line: Option<usize>,
    },
    CrashesAfterAnswering {
        line: Option<usize>,
    },
    Layout {
        lacks_spaces: bool,
    },
}

impl Obstacle {
    /// Whether the logic was tested as if this were not there, although the judge would stop at it.
    pub fn is_worked_around(&self) -> bool {
        !matches!(self, Self::Layout { .. } | Self::Extension(Extension { is_refused: false, .. }))
    }

    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::Extension(Extension { line, .. }) => Some(line),
            Self::InputFile { line, .. }
            | Self::AnswerFile { line, .. }
            | Self::CaseCount { line }
            | Self::Label { line }
            | Self::ExitCode { void_main: line, .. }
            | Self::ReadsPastTheEnd { line }
            | Self::CrashesAfterAnswering { line } => line,
            Self::Layout { .. } => None,
        }
    }
}

/// What was really run.
#[derive(Default)]
pub struct Coverage {
    pub suite: usize,
    pub own: usize,
    pub random: usize,
    /// Large cases of the suite that were left out to save a slow program's time.
    pub skipped: usize,
    pub extents: Vec<Extent>,
    pub sanitized_runs: usize,
    pub resident_runs: usize,
    pub is_largest_sanitized: bool,
    pub worst_time: Duration,
    pub worst_memory: u64,
}

/// The range of one of the cases' measures.
pub struct Extent {
    pub name: &'static str,
    pub least: usize,
    pub most: usize,
    pub cases_at_most: usize,
}
