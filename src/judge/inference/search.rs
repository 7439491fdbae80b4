//! Searches for the fewest mistakes that predict every answer of a program. It makes no runs.
//!
//! There are far too many triples to try. But the ladder's early cases each need few rules, so the
//! first answer that a hypothesis gets wrong is mostly the work of one more mistake. The search
//! tries every form on such an answer, and carries forward those that then get more answers right
//! than before. The hypothesis with the fewest misses is extended first.

use std::cmp::Reverse;

use super::facts::{Fact, Facts, Fit, Hypothesis};
use crate::judge::{Checkable, Form, Model};

/// More would fit almost any outputs, and take too long to search.
pub const MOST_MISTAKES: usize = 3;
/// How many of its misses a hypothesis is extended on, and how many extensions each may leave.
const MOST_TARGETS: usize = 12;
const MOST_EXTENSIONS: usize = 3;
/// Two mistakes may spoil every answer together. After so many targets, they are tried in pairs.
const TARGETS_BEFORE_PAIRS: usize = 3;
/// Only mistakes with at most this many forms are tried in pairs.
const FEW_FORMS: usize = 10;
/// An extension is given up once it gets this many fewer answers right than before.
const MOST_LOSS: isize = 3;

pub enum Inference<P: Checkable> {
    /// Hypotheses that nothing contradicts, the likeliest first.
    Fits(Vec<Hypothesis<P>>),
    /// The one that fewest answers contradict.
    Nearest(Hypothesis<P>),
}

struct Node<P: Checkable> {
    hypothesis: Hypothesis<P>,
    /// For each fact, whether it is predicted.
    hits: Vec<bool>,
    misses: usize,
    targets_tried: usize,
    /// Whether nothing has improved on it yet.
    is_stuck: bool,
}

pub fn infer<P: Checkable>(facts: &Facts<P>) -> Inference<P> {
    let search = Search::new(facts);
    let hits = Vec::from_iter(facts.all.iter().map(|fact| !fact.is_fault));
    let misses = hits.iter().filter(|&&hit| !hit).count();
    let mut nodes =
        vec![Node::<P> { hypothesis: Vec::new(), hits, misses, targets_tried: 0, is_stuck: true }];

    let mut found = search.completions(&[], P::forms());
    // One common mistake can hide another on every case, which leaves no trail to follow.
    if found.is_empty() {
        found = search.common_completions(&[], P::common_forms(), 2);
    }
    while found.is_empty() && !facts.is_spent() {
        let open =
            nodes.iter_mut().filter(|node| node.targets_tried < node.misses.min(MOST_TARGETS));
        let Some(node) = open.min_by_key(|node| node.misses * (3 + node.targets_tried)) else {
            break;
        };
        node.targets_tried += 1;
        let mut better = search.extensions(node, P::forms().iter().map(|&form| vec![form]));
        if node.targets_tried == TARGETS_BEFORE_PAIRS && node.is_stuck && better.is_empty() {
            better = search.extensions(node, pairs_with_few_forms::<P>());
        }
        node.is_stuck &= better.is_empty();
        better.retain(|new| {
            nodes
                .iter()
                .all(|old| old.hits != new.hits || old.hypothesis.len() > new.hypothesis.len())
        });
        better.truncate(MOST_EXTENSIONS);
        let hypotheses = better.iter().map(|node| node.hypothesis.clone());
        found.extend(hypotheses.filter(|each| search.blind_spots(each, &[]).is_some()));
        nodes.extend(better);
    }

    if found.is_empty() {
        found = search.common_completions(&[], P::common_forms(), MOST_MISTAKES);
    }

    match found.into_iter().next() {
        Some(fit) => Inference::Fits(search.rivals(fit)),
        None => {
            let nearest = nodes.into_iter().min_by_key(|node| (node.misses, node.hypothesis.len()));
            Inference::Nearest(nearest.map_or(Vec::new(), |node| node.hypothesis))
        }
    }
}

fn pairs_with_few_forms<P: Checkable>() -> impl Iterator<Item = Hypothesis<P>> {
    let size = |form: &Form<P::Model>| {
        P::forms().iter().filter(|it| it.mistake.id == form.mistake.id).count()
    };
    let mut forms =
        Vec::from_iter(P::forms().iter().copied().filter(|form| size(form) <= FEW_FORMS));
    let pairs = std::iter::from_fn(move || {
        let last = forms.pop()?;
        Some(Vec::from_iter(
            forms.iter().filter(|it| it.combines_with(last)).map(|&it| vec![it, last]),
        ))
    });
    pairs.flatten()
}

struct Search<'a, P: Checkable> {
    facts: &'a Facts<P>,
    /// The facts' places, the cheap ones first and the rungs mixed, so that a bad fit shows soon.
    order: Vec<usize>,
}

impl<'a, P: Checkable> Search<'a, P> {
    fn new(facts: &'a Facts<P>) -> Self {
        let mut order = Vec::from_iter(0..facts.all.len());
        order.sort_by_key(|&place| (facts.all[place].work, place.reverse_bits()));
        Self { facts, order }
    }

    fn in_order(&self) -> impl Iterator<Item = &'a Fact<P>> {
        self.order.iter().map(|&place| &self.facts.all[place])
    }

    /// How many facts the hypothesis cannot speak to, if it fits the rest and they are the most.
    fn blind_spots(&self, hypothesis: &[Form<P::Model>], first: &[&Fact<P>]) -> Option<usize> {
        let rules = P::Model::with(hypothesis);
        let test = |fact| Some(self.facts.test(&rules, fact)).filter(|&fit| fit != Fit::Miss);
        first.iter().try_for_each(|fact| test(fact).map(drop))?;
        let (mut blind, mut explains) = (0, false);
        for fact in self.in_order() {
            let fit = test(fact)?;
            blind += usize::from(fit == Fit::Blind);
            explains |= fit == Fit::Hit && fact.is_fault;
        }
        (explains && 2 * blind < self.order.len()).then_some(blind)
    }

    /// The hypotheses that fit, of those that add one of the `forms` to `base`.
    fn completions(&self, base: &[Form<P::Model>], forms: &[Form<P::Model>]) -> Vec<Hypothesis<P>> {
        let rules = P::Model::with(base);
        let missed = self.in_order().filter(|fact| self.facts.test(&rules, fact) == Fit::Miss);
        let missed = Vec::from_iter(missed.take(MOST_EXTENSIONS));
        let forms = forms.iter().filter(|form| base.iter().all(|each| each.combines_with(**form)));
        let hypotheses = forms.map(|&form| [base, &[form]].concat());
        hypotheses.filter(|each| self.blind_spots(each, &missed).is_some()).collect()
    }

    /// The first hypotheses of this size that fit, of those that add some of the `forms` to `base`.
    fn common_completions(
        &self,
        base: &[Form<P::Model>],
        forms: &[Form<P::Model>],
        size: usize,
    ) -> Vec<Hypothesis<P>> {
        if base.len() + 1 == size {
            return self.completions(base, forms);
        }
        let next = forms
            .iter()
            .enumerate()
            .filter(|(_, form)| base.iter().all(|each| each.combines_with(**form)));
        let mut all = next.map(|(index, &form)| {
            self.common_completions(&[base, &[form]].concat(), &forms[index + 1..], size)
        });
        all.find(|found| !found.is_empty()).unwrap_or_default()
    }

    /// What gets the node's next target right and is better on the whole, the best first. A form
    /// takes the place of any that it cannot be combined with.
    fn extensions(
        &self,
        node: &Node<P>,
        additions: impl Iterator<Item = Hypothesis<P>>,
    ) -> Vec<Node<P>> {
        let target = self.target(node);
        let mut better = Vec::from_iter(additions.filter_map(|added| {
            let stays = |old: &Form<P::Model>| added.iter().all(|new| new.combines_with(*old));
            let mut hypothesis = Vec::from_iter(node.hypothesis.iter().copied().filter(stays));
            hypothesis.extend(added);
            (hypothesis.len() <= MOST_MISTAKES)
                .then(|| self.improvement(hypothesis, node, target))?
        }));
        better.sort_by_key(|node| (node.misses, node.hypothesis.len()));
        better.dedup_by(|one, other| one.hits == other.hits);
        better
    }

    /// By turns the earliest miss that is left, and one from further up the ladder.
    fn target(&self, node: &Node<P>) -> &'a Fact<P> {
        let missed = self.facts.all.iter().zip(&node.hits).filter(|(_, hit)| !**hit);
        let mut missed = Vec::from_iter(missed.map(|(fact, _)| fact));
        missed.sort_by_key(|fact| fact.work);
        let mut target = missed.remove(0);
        for turn in 1..node.targets_tried {
            target =
                missed.remove(if turn % 2 == 0 { 0 } else { missed.len() * (5 * turn % 8) / 8 });
        }
        target
    }

    fn improvement(
        &self,
        hypothesis: Hypothesis<P>,
        on: &Node<P>,
        target: &Fact<P>,
    ) -> Option<Node<P>> {
        let rules = P::Model::with(&hypothesis);
        if self.facts.test(&rules, target) != Fit::Hit {
            return None;
        }
        let (mut hits, mut gain) = (on.hits.clone(), 0);
        for &place in &self.order {
            match self.facts.test(&rules, &self.facts.all[place]) {
                Fit::Blind => continue,
                fit => hits[place] = fit == Fit::Hit,
            }
            gain += isize::from(hits[place]) - isize::from(on.hits[place]);
            if gain < -MOST_LOSS {
                return None;
            }
        }
        let misses = on.misses.checked_add_signed(-gain).filter(|_| gain > 0)?;
        Some(Node { hypothesis, hits, misses, targets_tried: 0, is_stuck: true })
    }

    /// The fits that have two common mistakes in the place of one that changes the decisions of both.
    fn splits(&self, base: &[Form<P::Model>], whole: Form<P::Model>) -> Vec<Hypothesis<P>> {
        let parts = P::common_forms().iter().copied().filter(|form| form.is_rival_of(whole));
        let parts =
            Vec::from_iter(parts.filter(|it| base.iter().all(|old| old.combines_with(*it))));
        let starting_at =
            |at: usize| self.completions(&[base, &[parts[at]]].concat(), &parts[at + 1..]);
        (0..parts.len()).flat_map(starting_at).collect()
    }

    /// Every fit that differs from this one in a single mistake, or from a smaller one if any is near.
    fn rivals(&self, fit: Hypothesis<P>) -> Vec<Hypothesis<P>> {
        let without = |hypothesis: &Hypothesis<P>, place: usize| {
            [&hypothesis[..place], &hypothesis[place + 1..]].concat()
        };
        let bases = Vec::from_iter((0..fit.len()).map(|place| without(&fit, place)));
        if fit.len() > 1 {
            let lesser = fit.iter().map(|&form| vec![form]).filter(|_| fit.len() == MOST_MISTAKES);
            let lesser = lesser.flat_map(|base| self.completions(&base, P::forms()));
            let mut smaller = bases
                .iter()
                .filter(|base| self.blind_spots(base, &[]).is_some())
                .cloned()
                .chain(lesser);
            if let Some(smaller) = smaller.next() {
                return self.rivals(smaller);
            }
        }

        let place = |form: &Form<P::Model>| P::forms().iter().position(|each| each == form);
        let mut rivals =
            Vec::from_iter(bases.iter().flat_map(|base| self.completions(base, P::forms())));
        rivals.extend(bases.iter().zip(&fit).flat_map(|(base, &form)| self.splits(base, form)));
        rivals.iter_mut().for_each(|rival| rival.sort_by_key(place));
        rivals.sort_by_cached_key(|rival| {
            let common = rival.iter().filter(|form| form.is_common()).count();
            let places = Vec::from_iter(rival.iter().map(place));
            (rival.len(), self.blind_spots(rival, &[]), Reverse(common), places)
        });
        rivals.dedup();
        rivals
    }
}
