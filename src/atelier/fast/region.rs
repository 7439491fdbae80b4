//! Sums the terms of the [`bound`](super::bound) over part of a shape.
//!
//! Wherever two shapes lie, each of four regions is wholly inside their overlap or wholly outside
//! it. For a shape in the top left corner they are as below, and mirrored for the other corners.
//!
//! ```text
//! T R R R     inner:  under every corner
//! C I I I     column: left out by a shift sideways
//! C I I I     row:    left out by a shift up or down
//! C I I I     tip:    left out by either
//! ```

use std::ops::Add;

use fearless_simd::i16x16;
use fearless_simd::prelude::*;

use super::shapes::{Block, Shapes};

/// A rectangle of a shape's cells: its first row and column, then its height and width.
#[derive(Clone, Copy)]
pub(super) struct Region([usize; 2], [usize; 2]);

pub(super) const INNER: Region = Region([1, 1], [3, 3]);
pub(super) const COLUMN: Region = Region([1, 0], [3, 1]);
pub(super) const ROW: Region = Region([0, 1], [1, 3]);
pub(super) const TIP: Region = Region([0, 0], [1, 1]);

impl Region {
    /// `above` gives the last shape's cell that lies on a cell of the block's shapes.
    #[inline(always)]
    pub fn sum<'a, S: Simd>(
        self,
        simd: S,
        block: &Block,
        corner: usize,
        above: impl Fn(usize) -> &'a Cover<S>,
    ) -> Sums<S> {
        let Self([top, left], [height, width]) = self;
        let top = if corner / 2 == 1 { 4 - top - height } else { top };
        let left = if corner % 2 == 1 { 4 - left - width } else { left };
        let mut sums = Sums::zero(simd);
        for row in top..top + height {
            for col in left..left + width {
                let (column, cover) = (&block.0[4 * row + col], above(4 * row + col));
                let low = i16x16::load_array_ref(simd, &column.low);
                let high = i16x16::load_array_ref(simd, &column.high);
                let weight = cover.over(i16x16::load_array_ref(simd, &column.weight));
                let assumed = cover.over(i16x16::load_array_ref(simd, &column.assumed));

                let quality = (low + cover.efficacy).clamp(0, 9);
                sums.base += assumed * quality - cover.alone;
                sums.outside += weight * quality - cover.alone;
                sums.excess += cover.reach * i16x16::load_array_ref(simd, &column.excess);
                sums.lift += cover.heaviest * low.min(cover.spread);
                sums.headroom += assumed * ((high + cover.efficacy).clamp(0, 9) - quality);
            }
        }
        sums
    }
}

/// One cell of the last shape, copied to every lane.
#[derive(Clone, Copy)]
pub(super) struct Cover<S: Simd> {
    efficacy: i16x16<S>,
    weight: i16x16<S>,
    /// All ones if the cell's colour comes from beneath.
    unpainted: i16x16<S>,
    spread: i16x16<S>,
    /// The highest quality that a colour from beneath can show with.
    reach: i16x16<S>,
    heaviest: i16x16<S>,
    /// The cell's score with nothing beneath it.
    pub alone: i16x16<S>,
}

impl<S: Simd> Cover<S> {
    #[inline(always)]
    pub fn new(simd: S, (efficacy, weight): (i16, i16), shapes: &Shapes) -> Self {
        let (efficacy, weight) = (i16x16::splat(simd, efficacy), i16x16::splat(simd, weight));
        let unpainted = weight.simd_eq(0).to_vector();
        Self {
            efficacy,
            weight,
            unpainted,
            spread: i16x16::splat(simd, 9) - efficacy.abs(),
            reach: (efficacy + (2 * shapes.highest).min(9)).clamp(0, 9) & unpainted,
            heaviest: weight | unpainted & shapes.heaviest,
            alone: weight * efficacy.max(0),
        }
    }

    /// The cell's weight when it lies on these weights.
    #[inline(always)]
    fn over(&self, beneath: i16x16<S>) -> i16x16<S> {
        self.weight | beneath & self.unpainted
    }
}

/// A region's share of each term, beyond what the last shape scores alone.
#[derive(Clone, Copy)]
pub(super) struct Sums<S: Simd> {
    pub base: i16x16<S>,
    pub headroom: i16x16<S>,
    pub outside: i16x16<S>,
    pub lift: i16x16<S>,
    pub excess: i16x16<S>,
}

impl<S: Simd> Sums<S> {
    #[inline(always)]
    pub fn zero(simd: S) -> Self {
        let zero = i16x16::splat(simd, 0);
        Self { base: zero, headroom: zero, outside: zero, lift: zero, excess: zero }
    }
}

impl<S: Simd> Add for Sums<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self {
            base: self.base + other.base,
            headroom: self.headroom + other.headroom,
            outside: self.outside + other.outside,
            lift: self.lift + other.lift,
            excess: self.excess + other.excess,
        }
    }
}
