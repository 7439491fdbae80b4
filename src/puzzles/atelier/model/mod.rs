//! The rules of atelier as data, for a mistake to change. Each default is the official rule.

mod kiln;
mod laying;

pub use kiln::{Bound, Leak, Mixing, Scoring};
pub use laying::Laying;

use crate::atelier::brew::{CORNERS, Contents, Layer};
use crate::atelier::exhaust::{Official, Rules, Search};
use crate::atelier::{Case, Element, Placement};
use crate::judge::Model;

/// A test of the next placement, after the earlier ones.
pub type Condition = fn(&[Placement], Placement) -> bool;

pub struct Flawed {
    pub laying: Laying,
    pub mixing: Mixing,
    pub scoring: Scoring,
    /// The colour that the kiln starts with.
    pub ground: Element,
    /// The numbers of the ingredients that are considered.
    pub pool: fn(&Case) -> Vec<usize>,
    pub steps: usize,
    /// What is never tried: for its corner or its rotation, and for its ingredient.
    pub skips: Vec<Condition>,
    pub skips_picks: Vec<Condition>,
    /// Whether an ingredient that is in the kiln may go in again.
    pub reuses: Option<Condition>,
    pub leak: Option<Leak>,
    pub loops: Loops,
}

/// How the search is nested, which matters only if the kiln leaks.
#[derive(Clone, Copy, PartialEq)]
pub enum Loops {
    Recursive,
    /// It picks all three ingredients, and then places them.
    PicksFirst {
        empties_the_kiln: bool,
    },
}

#[derive(PartialEq)]
pub enum Decision {
    Counting,
    Weights,
    Area,
    Adding,
    UpperClamp,
    LowerClamp,
    WhiteWeight,
    Painting,
    WhiteEfficacy,
    Rotations,
    Offsets,
    Corners,
    Pinning,
    Picking,
    Pool,
}

/// A recipe, as some rules brew it.
#[derive(Clone)]
pub struct Brew {
    pub(super) start: Contents,
    /// Each layer, with the kiln after it.
    pub(super) steps: Vec<(Layer, Contents)>,
    pub score: i32,
}

impl Brew {
    pub(super) fn kiln(&self) -> Contents {
        self.steps.last().map_or_else(Contents::default, |&(_, kiln)| kiln)
    }
}

impl Model for Flawed {
    type Decision = Decision;
}

impl Default for Flawed {
    fn default() -> Self {
        Self {
            laying: Laying::default(),
            mixing: Mixing::default(),
            scoring: Scoring::default(),
            ground: Element::White,
            pool: |case| Vec::from_iter(1..=case.ingredients().len()),
            steps: 3,
            skips: Vec::new(),
            skips_picks: Vec::new(),
            reuses: None,
            leak: None,
            loops: Loops::Recursive,
        }
    }
}

impl Flawed {
    fn empty_kiln(&self) -> Contents {
        Contents {
            colour: Scoring::default()
                .area
                .map(|_, is_a_cell| is_a_cell * i16::from(self.ground.weight())),
            ..Contents::default()
        }
    }

    /// The best that its search finds. If the kiln leaks, the steps do not add up to the score.
    pub fn best(&self, case: &Case) -> Option<Brew> {
        let pool = (self.pool)(case).into_iter();
        let ways = Vec::from_iter(pool.map(|number| self.laying.layers(case, number)));
        let all = ways.concat();
        let mut first = all.clone();
        if self.is_symmetric() {
            first.retain(|layer| layer.placement.corner == CORNERS[0]);
        }

        let (mixes_rightly, scores_rightly) =
            (self.mixing == Mixing::default(), self.scoring == Scoring::default());
        let brewer = &Brewer { rules: self, mixes_rightly, scores_rightly };
        let (mut search, mut kiln) = (Search::new(brewer), self.empty_kiln());
        match self.loops {
            Loops::Recursive => _ = search.extend(kiln, &[&first[..], &all, &all][..self.steps]),
            Loops::PicksFirst { empties_the_kiln } => {
                let count = ways.len();
                for number in 0..count.pow(3) {
                    let picks = [number / count / count, number / count % count, number % count];
                    let left =
                        search.extend(kiln, &picks.map(|pick| &ways[pick][..])[..self.steps]);
                    let is_a_recipe = picks[0] != picks[1] && !picks[..2].contains(&picks[2]);
                    kiln = if empties_the_kiln || !is_a_recipe { kiln } else { left };
                }
            }
        }

        let best = search.best?;
        Some(Brew { score: best.score, ..self.brew(best.layers.iter().map(|&&layer| layer)) })
    }

    /// What it makes of another's recipe, unless it cannot lay an ingredient so.
    pub fn imitate(&self, case: &Case, recipe: &Brew) -> Option<Brew> {
        let own = |&(Layer { placement, .. }, _): &(Layer, Contents)| {
            let mut ways = self.laying.layers(case, placement.ingredient).into_iter();
            ways.find(|way| way.placement == placement && !way.is_mirrored)
        };
        let layers: Option<Vec<_>> = recipe.steps.iter().map(own).collect();
        Some(self.brew(layers?.into_iter()))
    }

    fn brew(&self, layers: impl Iterator<Item = Layer>) -> Brew {
        let put = |kiln: &mut Contents, layer| {
            *kiln = self.mixing.put(*kiln, &layer);
            Some((layer, *kiln))
        };
        let start = self.empty_kiln();
        let brew = Brew { start, steps: layers.scan(start, put).collect(), score: 0 };
        Brew { score: self.scoring.worths(&brew.kiln()).sum(), ..brew }
    }

    /// Whether turning the whole kiln changes nothing, so that one corner will do for the first step.
    fn is_symmetric(&self) -> bool {
        self.skips.is_empty()
            && self.leak.is_none()
            && self.laying.is_symmetric()
            && self.scoring.is_symmetric()
    }
}

/// The official steps are quicker, so they are taken wherever the rules agree with them.
struct Brewer<'a> {
    rules: &'a Flawed,
    mixes_rightly: bool,
    scores_rightly: bool,
}

impl Rules for Brewer<'_> {
    #[inline(always)]
    fn allows(&self, earlier: &[Placement], next: Placement) -> bool {
        let Flawed { reuses, skips, skips_picks, .. } = self.rules;
        let holds = |condition: &Condition| condition(earlier, next);
        (Official.allows(earlier, next) || reuses.iter().any(holds))
            && !skips.iter().any(holds)
            && !skips_picks.iter().any(holds)
    }

    #[inline(always)]
    fn put(&self, kiln: Contents, layer: &Layer) -> Contents {
        if self.mixes_rightly { kiln.with(layer) } else { self.rules.mixing.put(kiln, layer) }
    }

    #[inline(always)]
    fn score(&self, kiln: &Contents) -> i32 {
        if self.scores_rightly { kiln.score() } else { self.rules.scoring.worths(kiln).sum() }
    }

    #[inline(always)]
    fn undo(&self, before: Contents, after: Contents, layer: &Layer) -> Contents {
        // `map_or` is not inlined here, so it would copy the kiln for every recipe.
        let Some(leak) = self.rules.leak else { return before };
        leak.undo(before, after, layer)
    }
}
