//! The answers that a program gave, as tests for hypotheses about its rules.

use std::cell::Cell;

use super::catalogue::{Form, Model};
use super::evidence::Evidence;
use super::judged::Judged;
use super::reading::{Numbers, Output, Reading};
use crate::program::Program;

/// Mistakes that can be in one program.
pub type Hypothesis<P> = Vec<Form<<P as Judged>::Model>>;

pub struct Fact<P: Judged> {
    pub case: P::Case,
    pub output: Output,
    /// Its place among the observations.
    pub index: usize,
    pub is_fault: bool,
    pub work: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fit {
    Hit,
    Miss,
    /// A program with these rules could print anything here.
    Blind,
}

/// In the order in which they were observed. A crash is no fact, since it refutes nothing.
pub struct Facts<P: Judged> {
    pub all: Vec<Fact<P>>,
    reading: Reading,
    /// The work that modelling has taken. The judge has no clock, so this stands in for one.
    effort: Cell<usize>,
}

impl<P: Judged> Facts<P> {
    pub fn new(evidence: &Evidence<'_, P, impl Program>) -> Self {
        let mut facts = Self { all: Vec::new(), reading: evidence.reading, effort: Cell::new(0) };
        facts.learn(evidence, 0);
        facts
    }

    /// Adds the observations from `start` on.
    pub fn learn(&mut self, evidence: &Evidence<'_, P, impl Program>, start: usize) {
        for (index, seen) in evidence.observations.iter().enumerate().skip(start) {
            if P::size(&seen.case) <= P::SMALL && evidence.actual(seen).is_some() {
                let (case, output) = (seen.case.clone(), seen.output.clone());
                let (is_fault, work) = (evidence.is_fault(seen), P::work(&case));
                self.all.push(Fact { case, output, index, is_fault, work });
            }
        }
    }

    pub fn printed<'a>(&self, fact: &'a Fact<P>) -> &'a [i64] {
        fact.output.read(self.reading)
    }

    /// What the program printed most often.
    pub fn usual_output(&self) -> Option<Numbers> {
        let mut outputs = Vec::from_iter(self.all.iter().map(|fact| self.printed(fact)));
        outputs.sort_unstable();
        outputs.chunk_by(PartialEq::eq).max_by_key(|same| same.len()).map(|same| same[0].to_vec())
    }

    pub fn has(&self, fact: &Fact<P>, output: &Numbers) -> bool {
        fact.output.is(output, self.reading)
    }

    pub fn test(&self, rules: &P::Model, fact: &Fact<P>) -> Fit {
        self.effort.update(|effort| effort + fact.work * rules.cost());
        match P::output(rules, &fact.case) {
            None => Fit::Blind,
            Some(output) if self.has(fact, &output) => Fit::Hit,
            Some(_) => Fit::Miss,
        }
    }

    /// The facts that contradict the hypothesis.
    pub fn misses(&self, hypothesis: &[Form<P::Model>]) -> Vec<&Fact<P>> {
        let rules = P::Model::with(hypothesis);
        self.all.iter().filter(|fact| self.test(&rules, fact) == Fit::Miss).collect()
    }

    pub fn is_spent(&self) -> bool {
        self.effort.get() > P::EFFORT
    }
}
