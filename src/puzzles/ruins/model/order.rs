//! The orders in which a program ranks tied candidates, and fills holes.

use super::Move;
use crate::Position;

#[derive(Clone, Copy, PartialEq)]
pub enum Axis {
    Angle,
    Column,
    Row,
}

impl Axis {
    /// The ways in which programs nest their loops, from the outermost in.
    pub const LOOPS: [[Self; 3]; 4] = [
        [Self::Row, Self::Column, Self::Angle],
        [Self::Column, Self::Row, Self::Angle],
        [Self::Angle, Self::Row, Self::Column],
        [Self::Angle, Self::Column, Self::Row],
    ];
}

#[derive(Clone, Copy, PartialEq)]
pub struct Key {
    pub axis: Axis,
    pub is_descending: bool,
}

impl Key {
    pub const COLUMN: Self = Self { axis: Axis::Column, is_descending: false };
    pub const ROW: Self = Self { axis: Axis::Row, is_descending: false };

    pub const fn reversed(self) -> Self {
        Self { is_descending: !self.is_descending, ..self }
    }

    /// The eight ways to sort cells by column and row.
    pub fn pairs() -> impl Iterator<Item = [Self; 2]> + Clone {
        [[Self::COLUMN, Self::ROW], [Self::ROW, Self::COLUMN]].into_iter().flat_map(|[a, b]| {
            [[a, b], [a, b.reversed()], [a.reversed(), b], [a.reversed(), b.reversed()]]
        })
    }

    pub fn of(self, cell: Position) -> i8 {
        let value = if self.axis == Axis::Row { cell.row() } else { cell.col() } as i8;
        if self.is_descending { -value } else { value }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Ties {
    pub centre: [Key; 2],
    /// The quarter turns, from the one that wins down.
    pub angles: [usize; 3],
    /// How many of the centre's keys are compared before the angle.
    pub angle_place: usize,
}

impl Default for Ties {
    fn default() -> Self {
        Self { centre: [Key::COLUMN, Key::ROW], angles: [1, 2, 3], angle_place: 0 }
    }
}

impl Ties {
    /// The least key wins.
    pub fn key(&self, Move { centre, quarters }: Move) -> [i8; 3] {
        let angle = self.angles.iter().take_while(|&&each| each != quarters).count() as i8;
        let mut key = [angle, self.centre[0].of(centre), self.centre[1].of(centre)];
        key[..=self.angle_place].rotate_left(1);
        key
    }
}
