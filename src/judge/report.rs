//! What a check found, as data.

use std::time::Duration;

use super::{Judged, Numbers, Rung};
use crate::run::Run;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    WrongFormat,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

impl Verdict {
    pub fn id(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::WrongFormat => "wrong-format",
            Self::RuntimeError => "runtime-error",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::CompileError => "compile-error",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Pass,
    Fail,
    Untested,
}

impl Status {
    pub fn id(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Fail => "fail",
            Self::Untested => "untested",
        }
    }
}

/// Something that the verdict alone does not say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// Most of the simplest cases fail, so the program may not be reading its input at all.
    FailsFromTheStart,
    /// It answers once a case count is put before the input.
    ExpectsCaseCount,
    /// Every answer up to one size was right, and then it ran out of time at a larger one.
    TooSlow { right_up_to: usize, size: usize },
    /// It crashes on every case of one size, and runs at another.
    CrashesAtSize { size: usize, runs_at: usize },
    /// Besides the verdict's fault, its output is laid out wrongly.
    AlsoWrongFormat,
}

pub struct Report<P: Judged> {
    pub verdict: Verdict,
    pub runs: usize,
    pub ladder: Vec<(P::Rung, Status)>,
    /// Confirmed mistakes only.
    pub mistakes: Vec<P::Mistake>,
    /// The first shows the verdict. If that is no wrong answer, a second shows the mistakes.
    pub counterexamples: Vec<Counterexample<P>>,
    pub notes: Vec<Note>,
    pub worst_time: Duration,
    pub worst_memory: u64,
}

impl<P: Judged> Report<P> {
    pub fn compile_error() -> Self {
        Self {
            verdict: Verdict::CompileError,
            runs: 0,
            ladder: P::Rung::ALL.iter().map(|&rung| (rung, Status::Untested)).collect(),
            mistakes: Vec::new(),
            counterexamples: Vec::new(),
            notes: Vec::new(),
            worst_time: Duration::ZERO,
            worst_memory: 0,
        }
    }

    pub fn first_failing_rung(&self) -> Option<P::Rung> {
        self.ladder.iter().find(|&&(_, status)| status == Status::Fail).map(|&(rung, _)| rung)
    }
}

/// A legal case that the program was really run on, and failed.
pub struct Counterexample<P: Judged> {
    pub case: P::Case,
    pub expected: Numbers,
    pub run: Run,
    pub moment: Option<P::Moment>,
}
