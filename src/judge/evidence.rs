//! Runs the program, and keeps everything that it was seen to do.

use std::ops::Range;
use std::time::Duration;

use super::reading::{Output, Reading};
use super::{Judged, Verdict};
use crate::run::{Ending, Limit, Run};

/// Why the program is being run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// With the number of cases in the suite.
    Suite(usize),
    Own,
    /// These runs are for the build with sanitizers.
    Sanitize,
    /// With the percentage of the stage's budget that is spent.
    Random(u8),
    Diagnose,
    Shrink,
}

/// Runs the program on each input, in parallel or not, and returns the runs in order.
///
/// It may stop early: after a costly failure, or at once if it cannot run this stage.
pub type Program<'a> = &'a mut dyn FnMut(Stage, &[String]) -> Vec<Run>;

pub struct Observation<P: Judged> {
    pub case: P::Case,
    pub run: Run,
    pub output: Output,
    /// The rung, for a case of the suite.
    pub rung: Option<P::Rung>,
}

pub struct Evidence<'a, P: Judged> {
    program: Program<'a>,
    pub observations: Vec<Observation<P>>,
    pub runs: usize,
    reading: Reading,
}

impl<'a, P: Judged> Evidence<'a, P> {
    pub fn new(program: Program<'a>) -> Self {
        let reading = Reading::default();
        Self { program, observations: Vec::new(), runs: 0, reading }
    }

    /// Runs the program on texts, without keeping the runs.
    pub fn try_texts(&mut self, stage: Stage, inputs: &[String]) -> Vec<Run> {
        let runs = (self.program)(stage, inputs);
        self.runs += runs.len();
        runs
    }

    /// Runs the program on the cases. Returns where the new observations are.
    pub fn observe(
        &mut self,
        stage: Stage,
        rung: Option<P::Rung>,
        cases: &[P::Case],
    ) -> Range<usize> {
        let inputs: Vec<_> = cases.iter().map(ToString::to_string).collect();
        let start = self.observations.len();
        for (case, run) in cases.iter().cloned().zip(self.try_texts(stage, &inputs)) {
            let output = Output::new(&run.stdout, P::answer(&case));
            self.observations.push(Observation { case, run, output, rung });
        }
        let finished = self.observations.iter().filter(|seen| seen.run.ending == Ending::Finished);
        self.reading = Reading::best_for(finished.map(|seen| &seen.output));
        start..self.observations.len()
    }

    /// Runs the program on one case, unless it has been already.
    pub fn observe_one(&mut self, stage: Stage, case: &P::Case) -> Option<usize> {
        let known = self.observations.iter().position(|seen| seen.case == *case);
        known.or_else(|| self.observe(stage, None, std::slice::from_ref(case)).next())
    }

    /// The answer that the program gave, if it got as far as giving one.
    pub fn actual<'o>(&self, seen: &'o Observation<P>) -> Option<&'o [i64]> {
        (seen.run.ending == Ending::Finished).then(|| seen.output.read(self.reading))
    }

    pub fn verdict(&self, seen: &Observation<P>) -> Verdict {
        match seen.run.ending {
            Ending::Over(Limit::Time) => Verdict::TimeLimit,
            Ending::Over(Limit::Memory) => Verdict::MemoryLimit,
            Ending::Over(Limit::Output) => Verdict::OutputLimit,
            Ending::ExitCode(_) | Ending::Signal(_) | Ending::Finding => Verdict::RuntimeError,
            Ending::Finished if seen.output.is_exact => Verdict::Accepted,
            Ending::Finished if seen.output.fits(self.reading) => Verdict::WrongFormat,
            Ending::Finished => Verdict::WrongAnswer,
        }
    }

    /// Whether the run went wrong in more than its layout.
    pub fn is_fault(&self, seen: &Observation<P>) -> bool {
        !matches!(self.verdict(seen), Verdict::Accepted | Verdict::WrongFormat)
    }

    pub fn first_fault(&self) -> Option<usize> {
        self.observations.iter().position(|seen| self.is_fault(seen))
    }

    pub fn first_with(&self, verdict: Verdict) -> Option<usize> {
        self.observations.iter().position(|seen| self.verdict(seen) == verdict)
    }

    /// How many runs failed slowly. Few of those are affordable.
    pub fn costly_runs(&self) -> usize {
        self.observations.iter().filter(|seen| seen.run.is_costly()).count()
    }

    /// The time that the runs from this observation on have taken.
    pub fn time_since(&self, start: usize) -> Duration {
        self.observations[start..].iter().map(|seen| seen.run.time).sum()
    }
}
