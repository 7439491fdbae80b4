//! Cuts a report down to a hint. What is cut here, no renderer can show.

use super::{Finding, Purpose, Report, ShownCase};
use crate::judge::Checkable;
use crate::program::Source;

/// How much a report gives away. Each level adds to the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reveal {
    /// The verdict, compiler errors, and what to change before submitting.
    Verdict,
    /// The ladder, and the counterexamples with their outputs.
    Input,
    /// The mistakes and their rules, the boards, and the replay.
    Cause,
    /// The usual causes, and the lines of the source.
    #[default]
    All,
}

impl Reveal {
    pub const LEVELS: [Self; 4] = [Self::Verdict, Self::Input, Self::Cause, Self::All];

    pub fn id(self) -> &'static str {
        match self {
            Self::Verdict => "verdict",
            Self::Input => "input",
            Self::Cause => "cause",
            Self::All => "all",
        }
    }

    pub fn next(self) -> Option<Self> {
        Self::LEVELS.into_iter().find(|&level| level > self)
    }
}

impl<P: Checkable> Report<P> {
    pub fn withhold_beyond(&mut self, level: Reveal, source: Option<&Source>) {
        self.reveal = level;
        if level < Reveal::All {
            self.leads.clear();
            self.shown_cases().for_each(|shown| shown.withhold_the_lines(source));
        }
        if level < Reveal::Cause {
            (self.mistakes, self.model) = (Vec::new(), None);
            self.shown_cases().for_each(ShownCase::withhold_the_cause);
        }
        if level < Reveal::Input {
            self.withholds_a_fault = !self.is_logic_right();
            (self.ladder, self.counterexamples, self.cases) = Default::default();
        }
    }

    fn shown_cases(&mut self) -> impl Iterator<Item = &mut ShownCase<P>> {
        self.counterexamples.iter_mut().chain(&mut self.cases)
    }
}

impl<P: Checkable> ShownCase<P> {
    fn withhold_the_lines(&mut self, source: Option<&Source>) {
        self.board_trace.iter_mut().for_each(P::withhold_the_lines);
        if let Some(source) = source.filter(|_| self.crash.take().is_some()) {
            self.run.stderr = source.without_stack_trace(&self.run.stderr);
        }
    }

    fn withhold_the_cause(&mut self) {
        (self.divergence, self.board_trace) = (None, None);
        // That one says why there is no verdict.
        self.findings.retain(|it| matches!(it, Finding::AtBrowserLimit { .. }));
        if self.purpose == Purpose::Mistakes {
            self.purpose = Purpose::Logic;
        }
    }
}
