//! Runs the program, and keeps everything that it was seen to do.

use std::cmp::Reverse;
use std::time::Duration;

use super::reading::{Reading, is_exact, is_scattered};
use super::{Judged, Numbers, Verdict};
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
/// It may stop early: after a run that hits a limit, or at once if it cannot run this stage.
pub type Program<'a> = &'a mut dyn FnMut(Stage, &[String]) -> Vec<Run>;

pub struct Observation<P: Judged> {
    pub case: P::Case,
    pub expected: Numbers,
    pub run: Run,
    /// The rung, for a case of the suite.
    pub rung: Option<P::Rung>,
}

pub struct Evidence<'a, P: Judged> {
    program: Program<'a>,
    pub observations: Vec<Observation<P>>,
    pub runs: usize,
    /// How many runs hit a limit. Each of those is slow, so few are affordable.
    pub limits_hit: usize,
    /// None if the answers are all there, but scattered among other prints.
    reading: Option<Reading>,
}

impl<'a, P: Judged> Evidence<'a, P> {
    pub fn new(program: Program<'a>) -> Self {
        let reading = Some(Reading::Everything);
        Self { program, observations: Vec::new(), runs: 0, limits_hit: 0, reading }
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
    ) -> std::ops::Range<usize> {
        let inputs: Vec<_> = cases.iter().map(ToString::to_string).collect();
        let start = self.observations.len();
        for (case, run) in cases.iter().cloned().zip(self.try_texts(stage, &inputs)) {
            self.limits_hit += usize::from(run.hit_limit());
            self.observations.push(Observation { expected: P::answer(&case), case, run, rung });
        }
        start..self.observations.len()
    }

    /// Runs the program on one case, unless it has been already.
    pub fn observe_one(&mut self, stage: Stage, case: &P::Case) -> Option<usize> {
        let known = self.observations.iter().position(|seen| seen.case == *case);
        known.or_else(|| self.observe(stage, None, std::slice::from_ref(case)).next())
    }

    /// Picks the way of reading outputs that makes most of them right.
    pub fn settle_reading(&mut self) {
        let finished = self.observations.iter().filter(|seen| seen.run.ending == Ending::Finished);
        let inexact: Vec<_> =
            finished.filter(|seen| !is_exact(&seen.run.stdout, &seen.expected)).collect();
        let fits = |reading: Reading| {
            inexact.iter().filter(|seen| reading.apply(&seen.run.stdout) == seen.expected).count()
        };
        let best = Reading::ALL.map(|reading| (fits(reading), reading));
        let best = best.into_iter().min_by_key(|&(fits, _)| Reverse(fits));
        let scattered = inexact.iter().all(|seen| is_scattered(&seen.run.stdout, &seen.expected));
        self.reading = best.and_then(|(fits, reading)| match fits {
            _ if fits < inexact.len() && scattered => None,
            // If nothing fits, a label or a debug print is likelier to come before the answer.
            0 if inexact.iter().any(|seen| seen.run.stdout.contains(char::is_alphabetic)) => {
                Some(Reading::LastLine)
            }
            _ => Some(reading),
        });
    }

    /// The answer that the program gave, if it got as far as giving one.
    pub fn actual(&self, seen: &Observation<P>) -> Option<Numbers> {
        let output = &seen.run.stdout;
        (seen.run.ending == Ending::Finished).then(|| match self.reading {
            None if is_scattered(output, &seen.expected) => seen.expected.clone(),
            reading => reading.unwrap_or(Reading::Everything).apply(output),
        })
    }

    pub fn verdict(&self, seen: &Observation<P>) -> Verdict {
        match seen.run.ending {
            Ending::Over(Limit::Time) => Verdict::TimeLimit,
            Ending::Over(Limit::Memory) => Verdict::MemoryLimit,
            Ending::Over(Limit::Output) => Verdict::OutputLimit,
            Ending::ExitCode(_) | Ending::Signal(_) | Ending::Finding => Verdict::RuntimeError,
            Ending::Finished if is_exact(&seen.run.stdout, &seen.expected) => Verdict::Accepted,
            Ending::Finished if self.actual(seen).as_ref() == Some(&seen.expected) => {
                Verdict::WrongFormat
            }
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

    /// The time that the runs from this observation on have taken.
    pub fn time_since(&self, start: usize) -> Duration {
        self.observations[start..].iter().map(|seen| seen.run.time).sum()
    }
}
