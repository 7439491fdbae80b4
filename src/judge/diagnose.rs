//! Names a program's mistakes from its outputs. A wrong name is worse than none.
//!
//! [Inference](super::infer) finds the hypotheses that predict every answer so far. They are told
//! apart by inputs on which they disagree, and a mistake is named once it has predicted the exact
//! wrong output of several fresh inputs. If nothing predicts every answer, a mistake may still be
//! [isolated](super::isolate).

use std::collections::BTreeSet;

use super::catalogue::Model;
use super::evidence::Evidence;
use super::facts::{Fit, Hypothesis};
use super::infer::{Inference, infer};
use super::inquiry::Inquiry;
use super::isolate::isolate;
use super::judged::Judged;
use super::trial::VARIED;
use super::verdict::Verdict;
use crate::program::Program;
use crate::random::Random;

/// Fresh wrong outputs that each named mistake must have predicted.
const CONFIRMATIONS: usize = 6;

pub struct Diagnosis<P: Judged> {
    /// The hypothesis that predicts the answers best.
    pub model: Hypothesis<P>,
    /// Those of its mistakes that are confirmed.
    pub named: Hypothesis<P>,
    /// Whether some wrong answers are not its doing.
    pub is_partial: bool,
}

impl<P: Judged> Diagnosis<P> {
    /// The program's rules, if the named mistakes are all there is to them.
    pub fn rules(&self) -> Option<P::Model> {
        (!self.is_partial && self.named.len() == self.model.len())
            .then(|| P::Model::with(&self.model))
    }
}

pub async fn diagnose<P: Judged>(
    evidence: &mut Evidence<'_, P, impl Program>,
    random: &mut Random,
) -> Option<Diagnosis<P>> {
    evidence.first_with(Verdict::WrongAnswer)?;
    let inquiry = &mut Inquiry::new(evidence, random);
    let facts = &inquiry.facts;
    // Many a wrong rule prints nothing, or always the same.
    let outputs = BTreeSet::from_iter(facts.all.iter().map(|fact| facts.printed(fact)));
    if outputs.len() < VARIED || !facts.all.iter().any(|fact| fact.is_fault) {
        return None;
    }
    loop {
        let diagnosis = match infer(&inquiry.facts) {
            Inference::Fits(survivors) => settle(inquiry, survivors).await?,
            Inference::Nearest(model) => Some(isolate(inquiry, model).await?),
        };
        if let Some(diagnosis) = diagnosis {
            return (!diagnosis.named.is_empty()).then_some(diagnosis);
        }
    }
}

/// Nothing inside, if new answers refute all the survivors. Nothing at all, if runs are lacking.
async fn settle<P: Judged>(
    inquiry: &mut Inquiry<'_, '_, P, impl Program>,
    mut survivors: Vec<Hypothesis<P>>,
) -> Option<Option<Diagnosis<P>>> {
    'survivors_changed: while let Some(model) = survivors.first().cloned() {
        if let Some(probe) = telling_apart(inquiry, &survivors) {
            test(inquiry, &[probe], &mut survivors).await?;
            continue;
        }

        // Of rivals that no input tells apart, one with common mistakes is far likelier.
        let common = |each: &Hypothesis<P>| each.iter().filter(|form| form.is_common()).count();
        let rivals =
            Vec::from_iter(survivors.iter().filter(|it| common(it) >= common(&model)).cloned());
        let (mut named, start) = (Vec::new(), inquiry.facts.all.len());
        for &form in &model {
            let is_shared =
                rivals.iter().all(|rival| rival.iter().any(|it| it.mistake.id == form.mistake.id));
            let probes = is_shared.then(|| inquiry.showing(&model, form, CONFIRMATIONS));
            let Some(probes) = probes.flatten() else { continue };
            let answered = test(inquiry, &probes, &mut survivors).await?;
            if survivors.first() != Some(&model) {
                continue 'survivors_changed;
            }
            named.extend((answered >= CONFIRMATIONS - 1).then_some(form));
        }
        // A program that mostly prints nothing agrees with many models that mostly print nothing.
        let (facts, usual) = (&inquiry.facts, inquiry.facts.usual_output());
        if facts.all[start..].iter().all(|fact| Some(facts.printed(fact)) == usual.as_deref()) {
            named.clear();
        }
        return Some(Some(Diagnosis { model, named, is_partial: false }));
    }
    Some(None)
}

/// A case on which the first survivor disagrees with one that a report would word differently.
fn telling_apart<P: Judged>(
    inquiry: &mut Inquiry<'_, '_, P, impl Program>,
    survivors: &[Hypothesis<P>],
) -> Option<P::Case> {
    let mut distinct: Vec<&Hypothesis<P>> = Vec::new();
    for one in survivors {
        let is_in = |other: &Hypothesis<P>| {
            one.iter().all(|&form| other.iter().any(|each| each.reads_like(form)))
        };
        if !distinct.iter().any(|other| is_in(other)) {
            distinct.push(one);
        }
    }
    let models = Vec::from_iter(distinct.into_iter().map(|each| P::Model::with(each)));
    let (first, others) = models.split_first().filter(|(_, others)| !others.is_empty())?;
    // Each attempt takes one rival, so that many rivals cost no more than one.
    let mut others = others.iter().cycle();
    inquiry.find(|case| {
        let outputs =
            P::output(first, case).zip(others.next().and_then(|other| P::output(other, case)));
        outputs.is_some_and(|(one, other)| one != other)
    })
}

/// Runs the probes and drops the survivors that they refute. Returns how many got an answer.
async fn test<P: Judged>(
    inquiry: &mut Inquiry<'_, '_, P, impl Program>,
    probes: &[P::Case],
    survivors: &mut Vec<Hypothesis<P>>,
) -> Option<usize> {
    let new = inquiry.run(probes).await?;
    let (facts, new) = (&inquiry.facts, &inquiry.facts.all[new]);
    survivors.retain(|survivor| {
        let rules = P::Model::with(survivor);
        new.iter().all(|fact| facts.test(&rules, fact) != Fit::Miss)
    });
    Some(new.len())
}
