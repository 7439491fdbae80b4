//! Walks the recipes that the [`bound`](super::bound) cannot rule out.

use fearless_simd::prelude::*;

use super::bound::Prices;
use super::kiln::Topping;
use super::shapes::{LANES, Shapes};

/// Blocks whose survivors share one 64-bit mask, and so one loop with one mispredicted exit.
const GROUP: usize = 64 / LANES;

#[derive(Clone, Copy, Default)]
pub(super) struct Spot {
    pub shape: usize,
    pub corner: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Goal {
    Highest,
    /// The first recipe with this score, which must be the highest.
    FirstToReach(i16),
}

pub(super) struct Best {
    pub score: i16,
    pub recipe: [Spot; 3],
}

/// Tries these last shapes in order, and under each the corners, seconds and firsts in order.
#[inline(always)]
pub(super) fn search<S: Simd>(simd: S, shapes: &Shapes, lasts: &[usize], goal: Goal) -> Best {
    let floor = match goal {
        Goal::Highest => -1,
        Goal::FirstToReach(score) => score - 1,
    };
    let mut best = Best { score: floor, recipe: Default::default() };
    let mut prices = Prices::new(simd, shapes);
    for &last in lasts {
        prices.update(simd, last);
        for corners in 0..16 {
            search_corners(simd, shapes, &prices, last, [corners % 4, corners / 4], &mut best);
        }
        if matches!(goal, Goal::FirstToReach(_)) && best.score > floor {
            break;
        }
    }
    best
}

#[inline(always)]
fn search_corners<S: Simd>(
    simd: S,
    shapes: &Shapes,
    prices: &Prices<S>,
    last: usize,
    [first_corner, second_corner]: [usize; 2],
    best: &mut Best,
) {
    let firsts = prices.terms(first_corner, second_corner);
    let seconds = prices.terms(second_corner, first_corner);
    let (mut gain, mut fixed) = (firsts[0].gain, firsts[0].fixed);
    for terms in firsts {
        (gain, fixed) = (gain.max(terms.gain), fixed.max(terms.fixed));
    }
    let (most_gain, most_fixed) = (gain.reduce_max(), fixed.reduce_max());

    for (group, blocks) in seconds.chunks(GROUP).enumerate() {
        let mut survivors = 0;
        for (block, terms) in blocks.iter().enumerate() {
            let bounds = terms.base + (terms.headroom + most_fixed).min(most_gain);
            survivors |= bounds.simd_gt(best.score).to_bitmask() << (block * LANES);
        }
        for shape in shapes_in(group, survivors) {
            let second = Spot { shape, corner: second_corner };
            let (terms, lane) = (&seconds[shape / LANES], shape % LANES);
            let (base, headroom) = (terms.base[lane], terms.headroom[lane]);
            let topping =
                Topping::new(simd, &shapes.laid[shape][second_corner], &shapes.laid[last][0]);

            for (group, blocks) in firsts.chunks(GROUP).enumerate() {
                let mut survivors = 0;
                for (block, terms) in blocks.iter().enumerate() {
                    let bounds = terms.gain.min(terms.fixed + headroom);
                    survivors |= bounds.simd_gt(best.score - base).to_bitmask() << (block * LANES);
                }
                for shape in shapes_in(group, survivors) {
                    let score = topping.score(simd, &shapes.laid[shape][first_corner]);
                    if score > best.score && shape / 4 != second.shape / 4 {
                        let first = Spot { shape, corner: first_corner };
                        let last = Spot { shape: last, corner: 0 };
                        *best = Best { score, recipe: [first, second, last] };
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn shapes_in(group: usize, mut lanes: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize)?;
        lanes &= lanes - 1;
        Some(group * GROUP * LANES + lane)
    })
}
