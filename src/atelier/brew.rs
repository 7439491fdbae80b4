//! The rules of atelier, stated once: what an ingredient does to the kiln, and what that scores.

use std::ops::{Index, IndexMut};

use super::{Case, Element, Placement};
use crate::grid::{Grid, Position, SIDE, square};

/// Where an ingredient's top left cell can lie.
pub(crate) const CORNERS: [Position; 4] =
    [Position::at(1, 1), Position::at(1, 2), Position::at(2, 1), Position::at(2, 2)];

pub(crate) const LOWEST_QUALITY: i16 = 0;
pub(crate) const HIGHEST_QUALITY: i16 = 9;

pub(crate) type Recipe = [Placement; 3];

/// A number for each cell, and zeros up to a width at which loops over them vectorise. That makes
/// trying every recipe ten times as fast. Sums wrap, since a check for overflow would undo it.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(64))] // So that no load straddles two cache lines.
pub(crate) struct Lanes(pub [i16; 32]);

impl Lanes {
    #[inline(always)]
    pub fn map(mut self, value: impl Fn(usize, i16) -> i16) -> Self {
        for (lane, old) in self.0.iter_mut().enumerate() {
            *old = value(lane, *old);
        }
        self
    }

    #[inline(always)]
    pub fn sum(self) -> i32 {
        self.0.into_iter().fold(0, i16::wrapping_add).into()
    }

    #[cfg(feature = "judge")]
    pub fn grid(&self) -> Grid<i16> {
        Grid::from_fn(|cell| self[cell])
    }

    /// For lanes of colours, each of which is its element's weight.
    pub fn elements(&self) -> Grid<Element> {
        let with_weight =
            |weight| Element::ALL.into_iter().find(|it| i16::from(it.weight()) == weight);
        Grid::from_fn(|cell| with_weight(self[cell]).unwrap_or_default())
    }
}

impl Index<Position> for Lanes {
    type Output = i16;

    fn index(&self, cell: Position) -> &i16 {
        &self.0[(cell.row() - 1) * SIDE + cell.col() - 1]
    }
}

impl IndexMut<Position> for Lanes {
    fn index_mut(&mut self, cell: Position) -> &mut i16 {
        &mut self.0[(cell.row() - 1) * SIDE + cell.col() - 1]
    }
}

/// An ingredient as it lies on the kiln. Cells that it does not cover are white, and add nothing.
#[derive(Clone, Copy)]
pub(crate) struct Layer {
    pub placement: Placement,
    /// Whether wrong rules swapped its rows and columns before they turned it.
    #[cfg(feature = "judge")]
    pub is_mirrored: bool,
    pub amount: Lanes,
    pub colour: Lanes,
    /// 1 where it paints, and else 0.
    pub paints: Lanes,
}

impl Layer {
    pub fn new(case: &Case, placement: Placement) -> Self {
        let Placement { ingredient, rotation, corner } = placement;
        let ingredient = &case.ingredients[ingredient - 1];
        let mut layer = Self::blank(placement);
        for (row, col) in square(4) {
            let (down, right) = rotation.carry((row, col), 4);
            let cell = Position::at(corner.row() + down, corner.col() + right);
            layer.amount[cell] = ingredient.efficacy[row][col].into();
            layer.colour[cell] = ingredient.element[row][col].weight().into();
            layer.paints[cell] = (ingredient.element[row][col] != Element::White).into();
        }
        layer
    }

    /// The cells that it covers, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Position> {
        let corner = self.placement.corner;
        square(4).map(move |(row, col)| Position::at(corner.row() + row, corner.col() + col))
    }

    pub fn blank(placement: Placement) -> Self {
        Self {
            placement,
            #[cfg(feature = "judge")]
            is_mirrored: false,
            amount: Lanes::default(),
            colour: Lanes::default(),
            paints: Lanes::default(),
        }
    }
}

/// What the kiln holds.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Contents {
    pub quality: Lanes,
    pub colour: Lanes,
}

impl Contents {
    #[inline(always)]
    pub fn with(self, Layer { amount, colour, paints, .. }: &Layer) -> Self {
        let add = |lane: usize, old: i16| {
            old.wrapping_add(amount.0[lane]).clamp(LOWEST_QUALITY, HIGHEST_QUALITY)
        };
        let paint = |lane: usize, old| {
            let new = colour.0[lane];
            if paints.0[lane] != 0 { new } else { old }
        };
        Self { quality: self.quality.map(add), colour: self.colour.map(paint) }
    }

    #[inline(always)]
    pub fn score(&self) -> i32 {
        self.quality.map(|lane, quality| quality.wrapping_mul(self.colour.0[lane])).sum()
    }
}
