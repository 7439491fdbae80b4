//! A best recipe beside what a program made of the case.

use super::model::{Brew, Flawed, Scoring};
use crate::atelier::brew::{Contents, Layer};
use crate::atelier::{Case, Trace, trace};
use crate::judge::Numbers;

#[derive(Clone)]
pub struct Divergence {
    pub(super) best: Brew,
    pub(super) printed: Numbers,
    /// The recipe that the program appears to have found, as its own rules brew and score it.
    pub(super) theirs: Option<(Brew, Scoring)>,
    /// What its rules make of the best recipe, if that is why its score is too low.
    pub(super) spoilt: Option<Brew>,
}

impl Divergence {
    pub(super) fn new(case: &Case, rules: Option<&Flawed>, actual: &[i64]) -> Self {
        let (rules, best) = (rules.filter(|it| it.leak.is_none()), brew(case, &trace(case)));
        let theirs = rules.and_then(|rules| Some((rules.best(case)?, rules.scoring)));
        let is_too_low = theirs.as_ref().is_some_and(|(own, _)| own.score < best.score);
        let spoilt = rules.and_then(|rules| rules.imitate(case, &best));
        let spoilt = spoilt.filter(|it| is_too_low && it.score < best.score);
        Self { best, printed: actual.to_vec(), theirs, spoilt }
    }
}

pub(super) fn brew(case: &Case, trace: &Trace) -> Brew {
    let mut kiln = Contents::default();
    let steps = trace.steps.each_ref().map(|step| {
        let layer = Layer::new(case, step.placement);
        kiln = kiln.with(&layer);
        (layer, kiln)
    });
    Brew { start: Contents::default(), steps: steps.into(), score: trace.score as i32 }
}
