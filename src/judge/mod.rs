//! Finds out what is wrong with a program from its outputs alone. There is no I/O here.
//!
//! [`check`] climbs the [`suite`]'s ladder, keeps every run as [`evidence`], has [`diagnose`] match
//! that against the puzzle's catalogue of mistakes, and shrinks a failure into a counterexample.

pub mod atelier;
mod check;
mod counterexample;
mod diagnose;
mod evidence;
mod reading;
mod report;
pub mod ruins;
mod suite;

#[cfg(test)]
mod tests;

use std::fmt::{Debug, Display};

pub use atelier::Atelier;
pub use check::check;
pub use evidence::Stage;
pub use report::{Counterexample, Note, Report, Status, Verdict};
pub use ruins::Ruins;
pub use suite::{Test, suite};

use crate::random::Random;

/// The numbers of an answer, or of an attempt at one.
pub type Numbers = Vec<i64>;

/// The numbers as the judge wants them.
pub fn answer_line(numbers: &[i64]) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" ") + "\n"
}

/// What the judge needs of a puzzle.
pub trait Judged: Sized + 'static {
    type Case: Clone + PartialEq + Display + Send;
    type Rung: Rung;
    type Mistake: Mistake<Rung = Self::Rung>;
    /// Where a wrong answer parts from the right one.
    type Moment;

    const NAME: &str;
    const SECONDS: u64;
    const MEGABYTES: u64;
    /// Whether those limits are the real judge's, or our choice.
    const LIMITS_ARE_OFFICIAL: bool;
    /// The largest [`size`](Self::size) that is cheap to run and to model.
    const SMALL: usize = 0;
    /// How many probes may be modelled in the search for one that is worth a run.
    const PROBE_ATTEMPTS: usize;

    /// The right answer to a legal case.
    fn answer(case: &Self::Case) -> Numbers;

    /// What a program with these mistakes prints. None if it could print anything.
    fn predict(mistakes: &[Self::Mistake], case: &Self::Case) -> Option<Numbers>;

    /// What a solution's running time depends on, if anything does much.
    fn size(_case: &Self::Case) -> usize {
        0
    }

    /// Finds the cases of one rung.
    fn build_rung(search: &mut suite::Search<Self>);

    /// A fresh case of this size, with room for wrong rules to run their course.
    fn probe(size: usize, random: &mut Random) -> Self::Case;

    /// A case from any family.
    fn random_case(random: &mut Random) -> Self::Case;

    /// Makes the case smaller while it `fails`.
    fn shrink(case: Self::Case, fails: &mut impl FnMut(&Self::Case) -> bool) -> Self::Case;

    /// The case without parts that should make no difference, shortest first.
    fn trimmed(_case: &Self::Case) -> Vec<Self::Case> {
        Vec::new()
    }

    /// Where `actual` went wrong, by way of `mistakes` if any are known.
    fn moment(case: &Self::Case, mistakes: &[Self::Mistake], actual: &[i64]) -> Self::Moment;
}

/// A step of the ladder. Each needs one more rule than those before it.
pub trait Rung: Copy + Ord + Debug + Send + 'static {
    const ALL: &[Self];

    fn id(self) -> &'static str;
}

/// One form of a catalogued mistake. Forms that a learner would fix alike share an id.
pub trait Mistake: Copy + PartialEq + Debug + Send + 'static {
    type Rung;
    /// Every form, with those of one id side by side.
    const ALL: &[Self];

    fn id(self) -> &'static str;

    /// The rung whose rule it breaks.
    fn rung(self) -> Self::Rung;

    /// Whether both can be in one program, because they change different decisions.
    fn combines_with(self, other: Self) -> bool;

    /// One form for each id.
    fn entries() -> Vec<Self> {
        let mut entries = Self::ALL.to_vec();
        entries.dedup_by_key(|mistake| mistake.id());
        entries
    }
}
