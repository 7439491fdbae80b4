//! A puzzle and a program small enough to test one stage with: print the sum of some numbers.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;
use std::sync::LazyLock;
use std::time::Duration;

use super::evidence::Tester;
use super::{Checkable, Form, Measure, Mistake, Model, Numbers, Rung, StillFails};
use crate::language::{Text, text};
use crate::program::{Batch, Limits, Program, Run, Stage, Subject};
use crate::random::Random;

#[derive(Clone)]
pub struct Sum;

#[derive(Clone, Debug, PartialEq)]
pub struct Terms(pub Vec<i64>);

#[derive(Default)]
pub struct Rules {
    skipped: usize,
}

const NO_WORDS: Text = text!("", "");
const ADDING: &Rung = &Rung { id: "adding", korean_name: "", needs: NO_WORDS };

impl Model for Rules {
    type Decision = ();
}

impl FromStr for Terms {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.split_whitespace().map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&super::answer_line(&self.0))
    }
}

impl Checkable for Sum {
    type Case = Terms;
    type Model = Rules;
    type Divergence = ();
    type BoardTrace = ();

    const NAME: &str = "sum";
    const LIMITS: Limits = Limits { time: Duration::from_secs(1), megabytes: 1 };
    const LIMITS_ARE_OFFICIAL: bool = false;
    const LADDER: &[&Rung] = &[ADDING];
    const MISTAKES: &[&[Mistake<Rules>]] = &[&[Mistake {
        id: "skips-the-first",
        rung: ADDING,
        roles: &[],
        changes: &[()],
        common: &[|rules| rules.skipped = 1],
        rare: Vec::new,
        does: NO_WORDS,
        rule: NO_WORDS,
        cause: NO_WORDS,
    }]];
    const SUITE: &str = "# adding\n1 2\n# adding\n2 3\n# adding\n3 4\n# adding\n4 5\n\
        # adding\n5 6\n# adding\n6 7\n# adding\n7 8\n# adding\n8 9 10\n# adding\n9 13 20 4\n";
    const MEASURES: &[Measure<Terms>] = &[];
    const PROBE_ATTEMPTS: usize = 100;
    const EFFORT: usize = 1000;
    const STEPS_PER_WORK: usize = 1;

    fn forms() -> &'static [Form<Rules>] {
        static FORMS: LazyLock<Vec<Form<Rules>>> = LazyLock::new(|| Form::list(Sum::mistakes()));
        &FORMS
    }

    fn answer(case: &Terms) -> Numbers {
        vec![case.0.iter().sum()]
    }

    fn output(rules: &Rules, case: &Terms) -> Option<Numbers> {
        Some(vec![case.0.iter().skip(rules.skipped).sum()])
    }

    fn work(_: &Terms) -> usize {
        1
    }

    fn probe(_: usize, random: &mut Random) -> Terms {
        Self::random_case(random)
    }

    fn random_case(random: &mut Random) -> Terms {
        Terms(Vec::from_iter((0..4).map(|_| random.pick(&[1, 2, 3, 5, 8, 21]))))
    }

    fn with_spare_input(case: &Terms) -> Option<Terms> {
        Some(Terms([&case.0[..], &[0]].concat()))
    }

    async fn shrink<E>(mut case: Terms, fails: &mut impl StillFails<Terms, E>) -> Result<Terms, E> {
        for place in (0..case.0.len()).rev() {
            let shorter = Terms([&case.0[..place], &case.0[place + 1..]].concat());
            if fails(&shorter).await? {
                case = shorter;
            }
        }
        Ok(case)
    }

    fn divergence(_: &Terms, _: Option<&Rules>, _: &[i64]) {}
}

/// A function in the place of a program.
pub struct Function(pub fn(Stage, &[i64]) -> Result<Run, &'static str>);

impl Program for Function {
    type Error = &'static str;

    async fn run(&mut self, batch: Batch<'_>) -> Result<Vec<Run>, Self::Error> {
        let run = |input: &String| self.0(batch.stage, &input.parse::<Terms>().unwrap().0);
        batch.inputs.iter().map(run).collect()
    }
}

pub static SUBJECT: Subject = Subject::unknown(Sum::LIMITS);

impl Function {
    pub fn tester(&mut self) -> Tester<'_, Sum, Self> {
        Tester::new(self, &SUBJECT)
    }
}

pub fn sum_of(terms: &[i64]) -> Run {
    Run { stdout: format!("{}\n", terms.iter().sum::<i64>()), ..Run::default() }
}
