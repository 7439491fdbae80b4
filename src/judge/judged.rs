//! What the judge needs of a puzzle.

use std::fmt::Display;

use super::catalogue::{Form, Mistake, Model, Rung};
use super::follow::Clues;
use super::reading::Numbers;
use crate::input::Format;
use crate::program::Limits;
use crate::random::Random;

pub type Measure<C> = (&'static str, fn(&C) -> usize);

pub trait Judged: Sized + 'static {
    type Case: Format + Clone + PartialEq + Display;
    type Model: Model;
    /// Where a wrong answer parts from the right one.
    type Moment;
    /// What the program's own boards show.
    type Trail: Clone;

    const NAME: &str;
    const LIMITS: Limits;
    /// Whether those limits are the real judge's, or our choice.
    const LIMITS_ARE_OFFICIAL: bool;
    /// The last rung has the largest cases.
    const LADDER: &[&Rung];
    /// The catalogue, in groups.
    const MISTAKES: &[&[Mistake<Self::Model>]];
    /// The stored suite: each case under a line `# RUNG`.
    const SUITE: &str;
    /// The numbers that say how large a case is, by their names in the puzzle's statement.
    const MEASURES: &[Measure<Self::Case>];
    /// The largest [`size`](Self::size) that is cheap to run and to model.
    const SMALL: usize = 0;
    /// Whether a program's boards can be [followed](Self::follow).
    const HAS_BOARDS: bool = false;
    /// How many random cases even a slow program must pass.
    const LEAST_RANDOM_CASES: usize = 0;
    /// How many probes may be modelled in the search for one that is worth a run.
    const PROBE_ATTEMPTS: usize;
    /// How much [`work`](Self::work) can be modelled in well under a second.
    const EFFORT: usize;

    /// Every form of every mistake, the common ones first.
    fn forms() -> &'static [Form<Self::Model>];

    /// The right answer to a legal case.
    fn answer(case: &Self::Case) -> Numbers;

    /// What a program with these rules prints. None if it could print anything.
    fn output(model: &Self::Model, case: &Self::Case) -> Option<Numbers>;

    /// What a solution's running time depends on, if anything does much.
    fn size(_case: &Self::Case) -> usize {
        0
    }

    /// Proportional to the time that a plain solution takes, and at least 1.
    fn work(case: &Self::Case) -> usize;

    /// A fresh case of this size, with room for wrong rules to run their course.
    fn probe(size: usize, random: &mut Random) -> Self::Case;

    /// A case from any family.
    fn random_case(random: &mut Random) -> Self::Case;

    /// A random case of the largest sizes, if [`random_case`](Self::random_case) leaves those out.
    fn large_case(_random: &mut Random) -> Option<Self::Case> {
        None
    }

    /// Whether a wrong rule is unlikely to run off the end of the input.
    fn has_room(_case: &Self::Case) -> bool {
        true
    }

    /// The same case with more room, if it can have any.
    fn with_room(_case: &Self::Case) -> Option<Self::Case> {
        None
    }

    /// The steps of the case, each as a case of its own.
    fn parts(_case: &Self::Case) -> Vec<Self::Case> {
        Vec::new()
    }

    /// Makes the case smaller while it `fails`.
    fn shrink(
        case: Self::Case,
        fails: &mut impl AsyncFnMut(&Self::Case) -> bool,
    ) -> impl Future<Output = Self::Case>;

    /// The case without parts that should make no difference, shortest first.
    fn trimmed(_case: &Self::Case) -> Vec<Self::Case> {
        Vec::new()
    }

    /// Where `actual` went wrong, by way of the program's rules if they are known.
    fn moment(case: &Self::Case, model: Option<&Self::Model>, actual: &[i64]) -> Self::Moment;

    fn follow(_clues: Clues<Self>) -> Option<Self::Trail> {
        None
    }

    fn has_a_wrong_board(_trail: &Self::Trail) -> bool {
        false
    }

    /// In the ladder's order.
    fn mistakes() -> impl Iterator<Item = &'static Mistake<Self::Model>> {
        let on = |rung| Self::MISTAKES.iter().copied().flatten().filter(move |it| it.rung == rung);
        Self::LADDER.iter().copied().flat_map(on)
    }

    fn common_forms() -> &'static [Form<Self::Model>] {
        &Self::forms()[..Self::forms().partition_point(|form| form.is_common())]
    }

    /// What a program with these mistakes prints.
    fn predict(forms: &[Form<Self::Model>], case: &Self::Case) -> Option<Numbers> {
        Self::output(&Self::Model::with(forms), case)
    }
}
