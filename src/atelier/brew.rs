//! The readable engine: tries every recipe under any [`Rules`].

use super::rules::{CORNERS, Rules};
use super::{Case, Element, Placement};
use crate::grid::{Grid, Position, Rotation, square};

pub(crate) type Recipe = [Placement; 3];

/// An ingredient as it lies on the kiln. Cells that it does not cover add nothing.
#[derive(Default)]
pub(crate) struct Layer {
    pub amount: Grid<i16>,
    pub element: Grid<Element>,
    pub paints: Grid<bool>,
}

impl Layer {
    pub fn new(rules: &impl Rules, case: &Case, placement: Placement) -> Self {
        let Placement { ingredient, rotation, corner } = placement;
        let ingredient = &case.ingredients[ingredient - 1];
        let landing = |rotation: Rotation, offset| {
            let (row, col) = rotation.carry(offset, 4);
            Position::new(corner.row() + row, corner.col() + col)
        };
        let mut layer = Self::default();
        for (row, col) in square(4) {
            let cell = landing(rules.element_rotation(rotation), (row, col));
            layer.element[cell] = ingredient.element[row][col];
            layer.paints[cell] = rules.paints(layer.element[cell]);
        }
        for (row, col) in square(4) {
            let cell = landing(rotation, (row, col));
            layer.amount[cell] =
                rules.amount(ingredient.efficacy[row][col], layer.element[cell]).into();
        }
        layer
    }
}

/// What the kiln holds. Wrong rules can take a quality far out of range, hence the wide type.
#[derive(Clone, Copy, Default)]
pub(crate) struct Contents {
    pub quality: Grid<i16>,
    pub element: Grid<Element>,
}

impl Contents {
    #[inline]
    pub fn with(mut self, rules: &impl Rules, layer: &Layer) -> Self {
        let (least, most) = rules.qualities().into_inner();
        for cell in Position::all() {
            self.quality[cell] = (self.quality[cell] + layer.amount[cell]).max(least).min(most);
            let (old, new) = (self.element[cell], layer.element[cell]);
            self.element[cell] = if layer.paints[cell] { new } else { old };
        }
        self
    }

    #[inline]
    pub fn score(&self, rules: &impl Rules) -> i32 {
        let worth = |cell| i32::from(rules.worth(self.quality[cell], self.element[cell]));
        Position::all().map(worth).sum()
    }
}

/// The highest score, and the first recipe that reaches it.
pub(crate) fn best_recipe(rules: &impl Rules, case: &Case) -> Option<(i32, Recipe)> {
    let mut placements = Vec::new();
    for ingredient in 1..=case.ingredients.len() {
        for rotation in Rotation::ALL {
            placements.extend(CORNERS.map(|corner| Placement { ingredient, rotation, corner }));
        }
    }
    rules.arrange(&mut placements);
    let layers: Vec<_> =
        placements.into_iter().map(|each| (each, Layer::new(rules, case, each))).collect();

    let mut search = Search { rules, layers: &layers, recipe: Vec::new(), best: None };
    search.extend(Contents::default());
    search.best
}

struct Search<'a, R> {
    rules: &'a R,
    layers: &'a [(Placement, Layer)],
    recipe: Vec<Placement>,
    best: Option<(i32, Recipe)>,
}

impl<R: Rules> Search<'_, R> {
    /// Tries every way to finish the recipe, and returns what that leaves in the kiln.
    fn extend(&mut self, mut kiln: Contents) -> Contents {
        for (next, layer) in self.layers {
            if !self.rules.allows(&self.recipe, *next) {
                continue;
            }
            let mut filled = kiln.with(self.rules, layer);
            if let [first, second] = self.recipe[..] {
                let score = filled.score(self.rules);
                if self.best.is_none_or(|(best, _)| score > best) {
                    self.best = Some((score, [first, second, *next]));
                }
            } else {
                self.recipe.push(*next);
                filled = self.extend(filled);
                self.recipe.pop();
            }
            if !self.rules.restores_kiln() {
                kiln = filled;
            }
        }
        kiln
    }
}
