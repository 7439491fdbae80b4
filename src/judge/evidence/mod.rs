//! Everything that a program was seen to do. Only a [`Tester`] adds to it; stages ask it questions.

mod reading;
mod setup;
mod tester;

use std::rc::Rc;

pub use reading::{Numbers, Output, Reading, answer_line};
pub use setup::{Failure, Setup, has_label};
pub use tester::Tester;

use super::catalogue::Rung;
use super::checkable::Checkable;
use super::verdict::Verdict;
use crate::program::{Ending, Location, Run, Subject};

/// Outputs that take this many values depend on the input.
pub const VARIED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Suite(&'static Rung),
    Own,
    Random,
    /// Made to look into a failure. It decides no verdict, so it is no *test*.
    Inquiry,
}

/// One run of the program on a case.
pub struct Observation<P: Checkable> {
    pub case: P::Case,
    pub run: Run,
    pub output: Output,
    pub origin: Origin,
    pub is_sanitized: bool,
    /// Whether only the sanitizers saw it fail.
    pub is_silent_fault: bool,
    /// Whether it crashed where a wrong rule, seen elsewhere, may have run out of input.
    pub is_excused: bool,
}

/// An observation that a stage can hold while it makes more.
pub type Seen<P> = Rc<Observation<P>>;

impl<P: Checkable> Observation<P> {
    pub fn new(case: P::Case, run: Run, setup: &Setup, origin: Origin) -> Self {
        let output = Output::new(&setup.unlabelled(&run.stdout), P::answer(&case));
        Self {
            case,
            run,
            output,
            origin,
            is_sanitized: false,
            is_silent_fault: false,
            is_excused: false,
        }
    }

    pub fn size(&self) -> usize {
        P::size(&self.case)
    }

    /// Whether its case is cheap to run and to model.
    pub fn is_small(&self) -> bool {
        self.size() <= P::SMALL
    }
}

// Deriving this would ask the same of `P`.
impl<P: Checkable> Clone for Observation<P> {
    fn clone(&self) -> Self {
        let (case, run, output) = (self.case.clone(), self.run.clone(), self.output.clone());
        Self { case, run, output, ..*self }
    }
}

#[derive(Clone, Copy, Default)]
pub struct RunCounts {
    pub all: usize,
    pub sanitized: usize,
    pub resident: usize,
}

pub struct Evidence<'a, P: Checkable> {
    subject: &'a Subject<'a>,
    setup: Setup,
    observations: Vec<Seen<P>>,
    runs: RunCounts,
    reading: Reading,
    is_legible: bool,
}

impl<'a, P: Checkable> Evidence<'a, P> {
    pub fn subject(&self) -> &'a Subject<'a> {
        self.subject
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn runs(&self) -> RunCounts {
        self.runs
    }

    /// The way of reading that finds most right answers in the outputs.
    pub fn reading(&self) -> Reading {
        self.reading
    }

    /// False once no way of reading has found answers among the program's prints.
    pub fn is_legible(&self) -> bool {
        self.is_legible
    }

    /// The tests and the inquiries, in the order in which they were made.
    pub fn all(&self) -> impl Iterator<Item = &Seen<P>> + Clone {
        self.observations.iter()
    }

    /// The observations that decide the verdict.
    pub fn tests(&self) -> impl Iterator<Item = &Seen<P>> + Clone {
        self.all().filter(|seen| seen.origin != Origin::Inquiry)
    }

    pub fn tests_before(&self, test: &Seen<P>) -> impl Iterator<Item = &Seen<P>> {
        self.tests().take_while(|seen| !Rc::ptr_eq(seen, test))
    }

    pub fn tests_with(&self, outcome: Verdict) -> impl Iterator<Item = &Seen<P>> {
        self.tests().filter(move |seen| self.outcome(seen) == outcome)
    }

    pub fn faults(&self) -> impl Iterator<Item = &Seen<P>> {
        self.tests().filter(|seen| self.is_fault(seen))
    }

    pub fn first_fault(&self) -> Option<&Seen<P>> {
        self.faults().next()
    }

    pub fn is_first_fault(&self, test: &Seen<P>) -> bool {
        self.first_fault().is_some_and(|first| Rc::ptr_eq(first, test))
    }

    /// The test that decides the judge's verdict. A wrong layout does so only if nothing else fails.
    pub fn first_rejected(&self) -> Option<&Seen<P>> {
        let rejected = self.tests().filter(|seen| self.verdict(seen) != Verdict::Accepted);
        rejected.min_by_key(|seen| self.verdict(seen) == Verdict::WrongFormat)
    }

    /// How many runs failed slowly. Few of those are affordable.
    pub fn costly_runs(&self) -> usize {
        self.all().filter(|seen| seen.run.is_costly()).count()
    }

    /// The outputs of the tests that ran to their end.
    pub fn outputs(&self) -> Vec<&Output> {
        self.tests().filter(|seen| self.has_answered(seen)).map(|seen| &seen.output).collect()
    }

    /// The numbers that the program gave as its answer, if it gave one that can be read.
    pub fn actual<'o>(&self, seen: &'o Observation<P>) -> Option<&'o [i64]> {
        (self.is_legible && self.has_answered(seen)).then(|| seen.output.read(self.reading))
    }

    /// What the judge would say of the run.
    pub fn verdict(&self, seen: &Observation<P>) -> Verdict {
        Verdict::of(seen.run.ending).unwrap_or_else(|| self.verdict_of_output(seen))
    }

    /// What the run says of the program's logic: a failure after the answer does not count.
    pub fn outcome(&self, seen: &Observation<P>) -> Verdict {
        if self.has_answered(seen) { self.verdict_of_output(seen) } else { self.verdict(seen) }
    }

    /// Whether the logic went wrong, as opposed to the layout or the exit.
    pub fn is_fault(&self, seen: &Observation<P>) -> bool {
        !self.outcome(seen).has_right_numbers()
    }

    /// The line that the run's stack trace or sanitizer blames.
    pub fn blamed_line(&self, run: &Run) -> Option<Location> {
        self.subject.source?.blamed_line(&run.stderr)
    }

    /// Whether the run got as far as its answer, whatever came after.
    fn has_answered(&self, Observation { run, output, .. }: &Observation<P>) -> bool {
        match Failure::of(run, self.subject.source) {
            None => {
                run.ending == Ending::Finished
                    && (!run.lost_a_thread() || output.fits(self.reading))
            }
            Some(failure) if failure.is_just_a_code() && output.fits(self.reading) => true,
            failure => failure == self.setup.late_failure,
        }
    }

    fn verdict_of_output(&self, seen: &Observation<P>) -> Verdict {
        match (seen.output.is_exact, seen.output.fits(self.reading)) {
            (true, _) => Verdict::Accepted,
            (false, true) => Verdict::WrongFormat,
            (false, false) => Verdict::WrongAnswer,
        }
    }
}
