//! The readable search: tries every recipe under any [`Rules`].
//!
//! Each method's default is the official rule. The judge models a wrong program by overriding them.

use fearless_simd::{Level, dispatch};

use super::Placement;
use super::brew::{Contents, Layer};

pub(crate) trait Rules {
    /// Whether `next` may go in after the `earlier` placements.
    fn allows(&self, earlier: &[Placement], next: Placement) -> bool {
        earlier.iter().all(|placed| placed.ingredient != next.ingredient)
    }

    fn put(&self, kiln: Contents, layer: &Layer) -> Contents {
        kiln.with(layer)
    }

    fn score(&self, kiln: &Contents) -> i32 {
        kiln.score()
    }

    /// The kiln once the search has taken a layer out again.
    fn undo(&self, before: Contents, _after: Contents, _layer: &Layer) -> Contents {
        before
    }
}

pub(crate) struct Official;

impl Rules for Official {}

/// The first recipe that reaches the highest score.
pub(crate) struct Best<'a> {
    pub score: i32,
    #[cfg_attr(not(feature = "judge"), allow(dead_code, reason = "only reports show it"))]
    pub layers: Vec<&'a Layer>,
}

pub(crate) struct Search<'a, R> {
    rules: &'a R,
    level: Level,
    layers: Vec<&'a Layer>,
    placements: Vec<Placement>,
    pub best: Option<Best<'a>>,
}

impl<'a, R: Rules> Search<'a, R> {
    pub fn new(rules: &'a R) -> Self {
        Self { rules, level: Level::new(), layers: Vec::new(), placements: Vec::new(), best: None }
    }

    /// Tries every way to take a layer from each of the `steps`. Returns what is left in the kiln.
    pub fn extend(&mut self, mut kiln: Contents, steps: &[&'a [Layer]]) -> Contents {
        let Some((&choices, later)) = steps.split_first() else { return kiln };
        if later.is_empty() {
            return dispatch!(self.level, _ => self.finish(kiln, choices));
        }
        for layer in choices {
            if self.rules.allows(&self.placements, layer.placement) {
                self.layers.push(layer);
                self.placements.push(layer.placement);
                let filled = self.extend(self.rules.put(kiln, layer), later);
                self.placements.pop();
                self.layers.pop();
                kiln = self.rules.undo(kiln, filled, layer);
            }
        }
        kiln
    }

    /// The last step takes nearly all the time, so it is compiled for the processor's widest vectors.
    #[inline(always)]
    fn finish(&mut self, mut kiln: Contents, choices: &'a [Layer]) -> Contents {
        for layer in choices {
            if self.rules.allows(&self.placements, layer.placement) {
                let filled = self.rules.put(kiln, layer);
                let score = self.rules.score(&filled);
                if self.best.as_ref().is_none_or(|best| score > best.score) {
                    let layers = [&self.layers[..], &[layer]].concat();
                    self.best = Some(Best { score, layers });
                }
                kiln = self.rules.undo(kiln, filled, layer);
            }
        }
        kiln
    }
}

/// The highest score that the rules allow.
#[cfg(test)]
pub(crate) fn best_score(rules: &impl Rules, case: &super::Case) -> Option<i32> {
    let mut layers = Vec::new();
    for ingredient in 1..=case.ingredients.len() {
        for rotation in crate::Rotation::ALL {
            let placements =
                super::brew::CORNERS.map(|corner| Placement { ingredient, rotation, corner });
            layers.extend(placements.map(|placement| Layer::new(case, placement)));
        }
    }
    let mut search = Search::new(rules);
    search.extend(Contents::default(), &[&layers[..]; 3]);
    Some(search.best?.score)
}
