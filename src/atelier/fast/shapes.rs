//! Every shape of a case, laid out in the two ways that the search reads them.

use fearless_simd::prelude::*;
use fearless_simd::{i8x16, i16x16, u8x16};

use super::kiln::Laid;
use crate::atelier::{Case, Element, Ingredient};

pub(super) const LANES: usize = 16;

/// Sixteen shapes side by side: for each of the 4×4 cells, one lane a shape.
#[derive(Clone)]
#[repr(align(32))]
pub(super) struct Block(pub [Column; 16]);

#[derive(Clone, Copy, Default)]
pub(super) struct Column {
    /// The cell's quality on an empty kiln.
    pub low: [i16; LANES],
    /// Its quality on top of the highest efficacy in the case.
    pub high: [i16; LANES],
    pub weight: [i16; LANES],
    /// The same, but a white cell has the stand-in weight.
    pub assumed: [i16; LANES],
    /// How far the weight passes the stand-in.
    pub excess: [i16; LANES],
}

pub(super) struct Shapes {
    /// The number that each ingredient has in the case.
    pub numbers: Vec<usize>,
    /// Shape `s` is ingredient `s / 4` turned `s % 4` times, and is lane `s % 16` of block `s / 16`.
    pub blocks: Vec<Block>,
    /// By shape and corner. Bit 0 of a corner is "right", and bit 1 is "bottom".
    pub laid: Vec<[Laid; 4]>,
    /// The highest efficacy in the case, or 0.
    pub highest: i16,
    /// The heaviest weight in the case.
    pub heaviest: i16,
}

impl Shapes {
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, case: &Case) -> Self {
        // A recipe has room for three copies of an ingredient, so a fourth adds nothing.
        let all = case.ingredients();
        let copies_before =
            |number: usize| all[..number - 1].iter().filter(move |&each| *each == all[number - 1]);
        let numbers: Vec<_> =
            (1..=all.len()).filter(|&number| copies_before(number).count() < 3).collect();

        let quarter_turn = u8x16::from_fn(simd, |cell| ((3 - cell % 4) * 4 + cell / 4) as u8);
        let count = 4 * numbers.len();
        let mut blocks = vec![Block([Column::default(); 16]); count.div_ceil(LANES)];
        let mut laid = Vec::with_capacity(count);
        let (mut highest, mut heaviest) = (0, 0);
        for ingredient in numbers.iter().map(|number| &all[number - 1]) {
            let elements = ingredient.element.as_flattened();
            let mut efficacy = i8x16::from_slice(simd, ingredient.efficacy.as_flattened());
            let mut weight = i8x16::from_fn(simd, |cell| elements[cell].weight() as i8);
            highest = i16::from(efficacy.reduce_max()).max(highest);
            heaviest = i16::from(weight.reduce_max()).max(heaviest);

            for _ in 0..4 {
                let (block, lane) = (&mut blocks[laid.len() / LANES], laid.len() % LANES);
                for (cell, column) in block.0.iter_mut().enumerate() {
                    column.low[lane] = efficacy[cell].into();
                    column.weight[lane] = weight[cell].into();
                }
                laid.push([
                    Laid::new(efficacy, weight, 0),
                    Laid::new(efficacy, weight, 1),
                    Laid::new(efficacy, weight, 2),
                    Laid::new(efficacy, weight, 3),
                ]);
                efficacy = efficacy.swizzle_dyn(quarter_turn);
                weight = weight.swizzle_dyn(quarter_turn);
            }
        }

        // So far `low` holds the efficacies. The rest had to wait for the whole case.
        let stand_in = stand_in_weight(all).min(heaviest);
        for column in blocks.iter_mut().flat_map(|block| &mut block.0) {
            let efficacy = i16x16::load_array(simd, column.low);
            let weight = i16x16::load_array(simd, column.weight);
            column.low = efficacy.max(0).to_array();
            column.high = (efficacy + highest).clamp(0, 9).to_array();
            column.assumed = (weight | weight.simd_eq(0).to_vector() & stand_in).to_array();
            column.excess = (weight - stand_in).max(0).to_array();
        }
        Self { numbers, blocks, laid, highest, heaviest }
    }

    pub fn count(&self) -> usize {
        self.laid.len()
    }

    /// A guess at how good a shape is as the last one.
    pub fn promise(&self, shape: usize) -> i16 {
        let typical = |column: &Column| {
            let (low, high) = (column.low[shape % LANES], column.high[shape % LANES]);
            (low + high) * column.assumed[shape % LANES]
        };
        self.blocks[shape / LANES].0.iter().map(typical).sum()
    }
}

/// The weight that the [`bound`](super::bound) assumes beneath a white cell. Any would be exact.
///
/// A high one overprices every white cell, at a typical quality of 4. A low one overprices every
/// heavier cell, at a quality of 9. This one makes the sum least.
fn stand_in_weight(ingredients: &[Ingredient]) -> i16 {
    let mut cells_of_weight = [0; 8];
    for element in ingredients.iter().flat_map(|each| each.element.as_flattened()) {
        cells_of_weight[usize::from(element.weight())] += 1;
    }
    let slack = |&stand_in: &usize| {
        let excesses = cells_of_weight[stand_in..].iter().enumerate();
        let excess: usize = excesses.map(|(excess, cells)| excess * cells).sum();
        4 * stand_in * cells_of_weight[0] + 9 * excess
    };
    let weights = Element::ALL.map(|element| usize::from(element.weight()));
    weights.into_iter().min_by_key(slack).unwrap_or(0) as i16
}
