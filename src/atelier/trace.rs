//! A best recipe, step by step.

use super::brew::{Contents, Layer, Recipe};
use super::{Case, Element, Ingredient, fast};
use crate::grid::{Grid, Position, Rotation, square};

/// A recipe and what it makes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// The three ingredients, in the order that they go in.
    pub steps: [Step; 3],
    /// The last kiln's score.
    pub score: u32,
}

/// Which ingredient goes in, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Placement {
    /// The ingredient's number in the input, from 1.
    pub ingredient: usize,
    /// How far it is turned.
    pub rotation: Rotation,
    /// Where its top left cell lies after that.
    pub corner: Position,
}

impl Placement {
    /// The placement with these fields. [`follow`](super::follow) checks them.
    pub const fn new(ingredient: usize, rotation: Rotation, corner: Position) -> Self {
        Self { ingredient, rotation, corner }
    }
}

/// One ingredient going into the kiln.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Which ingredient, and how.
    pub placement: Placement,
    /// That ingredient after its rotation.
    pub rotated: Ingredient,
    /// The kiln afterwards.
    pub kiln: Kiln,
    /// The cells whose quality was clamped, each with the sum that fell outside 0 to 9.
    pub clamped: Vec<(Position, i8)>,
    /// The cells that had one colour, not white, and now have another.
    pub repainted: Vec<Position>,
}

/// The 5×5 kiln. The default is the empty one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Kiln {
    /// Each cell's quality, from 0 to 9.
    pub quality: Grid<u8>,
    /// Each cell's colour.
    pub element: Grid<Element>,
}

impl Kiln {
    /// The sum of the qualities of the cells of one colour.
    pub fn quality_of(&self, element: Element) -> u32 {
        let cells = Position::all().filter(|&cell| self.element[cell] == element);
        cells.map(|cell| u32::from(self.quality[cell])).sum()
    }

    /// 7R + 5B + 3G + 2Y.
    pub fn score(&self) -> u32 {
        Element::ALL.map(|each| u32::from(each.weight()) * self.quality_of(each)).iter().sum()
    }
}

/// A best recipe, step by step. Among equally good ones, every machine picks the same.
pub fn trace(case: &Case) -> Trace {
    record(case, fast::best_recipe(case))
}

/// What any recipe makes under the official rules.
pub(super) fn record(case: &Case, recipe: Recipe) -> Trace {
    let mut contents = Contents::default();
    let steps = recipe.map(|placement| {
        let (before, layer) = (contents, Layer::new(case, placement));
        contents = before.with(&layer);

        let [old_element, element, laid] =
            [before.colour, contents.colour, layer.colour].map(|it| it.elements());
        let sums = Position::all().map(|cell| (cell, before.quality[cell] + layer.amount[cell]));
        let clamped = sums.filter(|&(cell, sum)| sum != contents.quality[cell]);
        let repainted = Position::all()
            .filter(|&cell| ![Element::White, element[cell]].contains(&old_element[cell]));
        let mut rotated = Ingredient::default();
        for ((row, col), cell) in square(4).zip(layer.cells()) {
            rotated.efficacy[row][col] = layer.amount[cell] as i8;
            rotated.element[row][col] = laid[cell];
        }
        Step {
            placement,
            rotated,
            kiln: Kiln { quality: Grid::from_fn(|cell| contents.quality[cell] as u8), element },
            clamped: clamped.map(|(cell, sum)| (cell, sum as i8)).collect(),
            repainted: repainted.collect(),
        }
    });
    Trace { steps, score: contents.score() as u32 }
}
