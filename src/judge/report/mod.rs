//! What a check concludes, as values. Renderers show these and add nothing.

pub(super) mod habit_lines;
mod reveal;
mod shown_case;
mod submission_issues;
mod summary;

use std::time::Duration;

pub use reveal::Reveal;
pub use shown_case::{Purpose, ShownCase};
pub use submission_issues::{Issue, SubmissionIssue};
pub use summary::sum_up;

use super::{Checkable, Form, Lead, Rung, Screen, Status, Verdict};
use crate::program::BrowserLimit;

pub struct Report<P: Checkable> {
    /// What the judge would say of the file as it stands.
    pub verdict: Verdict,
    pub runs: usize,
    pub ladder: Vec<(&'static Rung, Status)>,
    /// Confirmed mistakes only.
    pub mistakes: Vec<Form<P::Model>>,
    /// Whether they predict only some of its wrong answers.
    pub is_hedged: bool,
    /// The rules that the program follows, if those mistakes settle them.
    pub model: Option<P::Model>,
    /// A failure of each kind that the logic has. If it has none, what the judge would reject.
    pub counterexamples: Vec<ShownCase<P>>,
    /// The lines to look at, the likeliest first.
    pub leads: Vec<Lead>,
    /// How suspect each line is, from 0 to 1, by its number.
    pub suspicion: Vec<f32>,
    /// What to try an edit of the program on.
    pub screen: Option<Screen<P>>,
    pub submission_issues: Vec<SubmissionIssue>,
    /// The outcome of each of the user's cases, unless it was not run.
    pub own: Vec<Option<Verdict>>,
    /// Every case, if only the user's were asked for.
    pub cases: Vec<ShownCase<P>>,
    pub coverage: Coverage,
    /// How much of all that is left in it.
    pub reveal: Reveal,
    /// Whether the logic has a fault of which nothing is left.
    pub withholds_a_fault: bool,
}

impl<P: Checkable> Report<P> {
    /// A report on a program that was never run.
    pub fn new(verdict: Verdict) -> Self {
        Self {
            verdict,
            runs: 0,
            ladder: P::LADDER.iter().map(|&rung| (rung, Status::Untested)).collect(),
            mistakes: Vec::new(),
            is_hedged: false,
            model: None,
            counterexamples: Vec::new(),
            leads: Vec::new(),
            suspicion: Vec::new(),
            screen: None,
            submission_issues: Vec::new(),
            own: Vec::new(),
            cases: Vec::new(),
            coverage: Coverage::default(),
            reveal: Reveal::All,
            withholds_a_fault: false,
        }
    }

    pub fn first_failing_rung(&self) -> Option<&'static Rung> {
        self.ladder.iter().find(|&&(_, status)| status == Status::Fail).map(|&(rung, _)| rung)
    }

    /// Whether the whole ladder was climbed, and every case got the right numbers.
    pub fn is_logic_right(&self) -> bool {
        !self.withholds_a_fault
            && self.ladder.iter().all(|&(_, status)| status == Status::Pass)
            && self
                .counterexamples
                .iter()
                .all(|each| matches!(each.purpose, Purpose::AsItStands | Purpose::AfterTheAnswer))
    }

    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.counterexamples.iter().flat_map(|shown| &shown.findings)
    }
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
    AtBrowserLimit {
        browser_limit: BrowserLimit,
        /// The size up to which every answer was right, if this case is larger.
        right_up_to: Option<usize>,
    },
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
