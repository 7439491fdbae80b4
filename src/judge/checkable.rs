//! What the judge needs of a puzzle.

use std::fmt::Display;
use std::str::FromStr;

use super::catalogue::{Form, Mistake, Model, Rung};
use super::evidence::Numbers;
use super::locate::{Role, Suspect};
use crate::program::{Limits, Run, Trace};
use crate::random::Random;

pub type Measure<C> = (&'static str, fn(&C) -> usize);

/// Tells whether a smaller case still fails. Finding out may take a run, which can fail itself.
pub trait StillFails<C, E>: AsyncFnMut(&C) -> Result<bool, E> {}

impl<C, E, F: AsyncFnMut(&C) -> Result<bool, E>> StillFails<C, E> for F {}

/// What a puzzle has to go on, to follow a program's boards.
pub struct Clues<'a, P: Checkable> {
    pub case: &'a P::Case,
    pub run: &'a Run,
    /// Its answer, if that can be read.
    pub actual: Option<&'a [i64]>,
    /// A traced run on another case.
    pub sample: Option<(&'a P::Case, &'a Trace)>,
    /// Its other runs, which show what its prints are like.
    pub others: Vec<(&'a P::Case, &'a Run)>,
}

pub trait Checkable: Clone + 'static {
    type Case: FromStr + Clone + PartialEq + Display;
    type Model: Model;
    /// Where a wrong answer parts from the right one.
    type Divergence: Clone;
    /// What the program's own boards show.
    type BoardTrace: Clone;

    const NAME: &str;
    const LIMITS: Limits;
    /// Whether those limits are the real judge's, or our choice.
    const LIMITS_ARE_OFFICIAL: bool;
    /// Whether the real judge is known to have only each language's standard library.
    const LACKS_PACKAGES: bool = false;
    /// The last rung has the largest cases.
    const LADDER: &[&Rung];
    /// The catalogue, in groups.
    const MISTAKES: &[&[Mistake<Self::Model>]];
    /// Short cuts that change no answer of a right program. Beside a mistake, they may.
    const SHORT_CUTS: &[fn(&mut Self::Model)] = &[];
    /// The stored suite: each case under a line `# RUNG`.
    const SUITE: &str;
    /// The numbers that say how large a case is, by their names in the puzzle's statement.
    const MEASURES: &[Measure<Self::Case>];
    /// The largest [`size`](Self::size) that is cheap to run and to model.
    const SMALL: usize = 0;
    /// How many random cases even a slow program must pass.
    const LEAST_RANDOM_CASES: usize = 0;
    /// How much [`work`](Self::work) is worth a second run under sanitizers, beside one largest case.
    const SANITIZED_WORK: usize = usize::MAX;
    /// How many probes may be modelled in the search for one that is worth a run.
    const PROBE_ATTEMPTS: usize;
    /// How much [`work`](Self::work) can be modelled in well under a second.
    const EFFORT: usize;
    /// For one unit of work, more rounds of loops and calls than any sane solution makes.
    const STEPS_PER_WORK: usize;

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

    /// A fresh case of this size, with input to spare for wrong rules that use more.
    fn probe(size: usize, random: &mut Random) -> Self::Case;

    /// A case from any family.
    fn random_case(random: &mut Random) -> Self::Case;

    /// A random case of the largest sizes, if [`random_case`](Self::random_case) leaves those out.
    fn large_case(_random: &mut Random) -> Option<Self::Case> {
        None
    }

    /// Whether a wrong rule is unlikely to read past the end of the input.
    fn has_spare_input(_case: &Self::Case) -> bool {
        true
    }

    /// The same case with more input to spare, if it can have any.
    fn with_spare_input(_case: &Self::Case) -> Option<Self::Case> {
        None
    }

    /// The steps of the case, each as a case of its own.
    fn parts(_case: &Self::Case) -> Vec<Self::Case> {
        Vec::new()
    }

    /// Makes the case smaller while it `fails`.
    fn shrink<E>(
        case: Self::Case,
        fails: &mut impl StillFails<Self::Case, E>,
    ) -> impl Future<Output = Result<Self::Case, E>>;

    /// The case without parts that should make no difference, shortest first.
    fn trimmed(_case: &Self::Case) -> Vec<Self::Case> {
        Vec::new()
    }

    /// Where `actual` went wrong, and what the program's rules predict, if they are known.
    fn divergence(
        case: &Self::Case,
        model: Option<&Self::Model>,
        actual: &[i64],
    ) -> Self::Divergence;

    fn follow(_clues: Clues<Self>) -> Option<Self::BoardTrace> {
        None
    }

    fn has_a_wrong_board(_board_trace: &Self::BoardTrace) -> bool {
        false
    }

    /// Takes the lines of the source out of it.
    fn withhold_the_lines(_board_trace: &mut Self::BoardTrace) {}

    /// Whether the boards show that the program does not have these rules.
    fn refutes(_board_trace: &Self::BoardTrace, _rules: &Self::Model, _case: &Self::Case) -> bool {
        false
    }

    /// The roles whose code may have made the boards go as they did.
    fn suspects(_board_trace: &Self::BoardTrace) -> Vec<Suspect> {
        Vec::new()
    }

    /// The steps of a trace that do the heart of a role's work.
    fn work_done(_case: &Self::Case, _trace: &Trace) -> Vec<(usize, &'static Role)> {
        Vec::new()
    }

    /// The role of a loop or a call that holds the work of all these.
    fn role_of_several(roles: &[&'static Role]) -> &'static Role {
        roles[0]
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
