//! The 5×5 grid that both puzzles are played on: positions, rotations and sets of cells.

use std::fmt;
use std::ops::{BitAnd, BitOr, Index, IndexMut, Sub};

pub(crate) const SIDE: usize = 5;
pub(crate) const CELLS: usize = SIDE * SIDE;

/// A cell of a [`Grid`]. Positions sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position(u8);

impl Position {
    /// The cell in this row and column, if both are 1 to 5.
    pub const fn new(row: usize, col: usize) -> Option<Self> {
        if matches!((row, col), (1..=SIDE, 1..=SIDE)) { Some(Self::at(row, col)) } else { None }
    }

    /// As [`new`](Self::new), for a row and a column that are known to be in range.
    pub(crate) const fn at(row: usize, col: usize) -> Self {
        debug_assert!(row >= 1 && row <= SIDE && col >= 1 && col <= SIDE);
        Self(((row - 1) * SIDE + col - 1) as u8)
    }

    /// The row, from 1 at the top.
    pub const fn row(self) -> usize {
        self.0 as usize / SIDE + 1
    }

    /// The column, from 1 at the left.
    pub const fn col(self) -> usize {
        self.0 as usize % SIDE + 1
    }

    /// All 25 cells, in reading order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..CELLS as u8).map(Self)
    }
}

/// A clockwise rotation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rotation {
    /// 0°.
    None,
    /// 90°.
    Quarter,
    /// 180°.
    Half,
    /// 270°.
    ThreeQuarters,
}

impl Rotation {
    /// Every rotation, from 0° up.
    pub const ALL: [Self; 4] = [Self::None, Self::Quarter, Self::Half, Self::ThreeQuarters];

    /// The angle: 0, 90, 180 or 270.
    pub const fn degrees(self) -> u16 {
        self as u16 * 90
    }

    /// The rotation that undoes this one.
    #[cfg(feature = "judge")]
    pub(crate) const fn reversed(self) -> Self {
        Self::ALL[(4 - self as usize) % 4]
    }

    /// Where a cell of a square lands. Here rows and columns are offsets from the square's top left.
    pub(crate) const fn carry(self, (row, col): (usize, usize), side: usize) -> (usize, usize) {
        let last = side - 1;
        match self {
            Self::None => (row, col),
            Self::Quarter => (col, last - row),
            Self::Half => (last - row, last - col),
            Self::ThreeQuarters => (last - col, row),
        }
    }
}

/// The offsets of a square's cells, in reading order.
pub(crate) fn square(side: usize) -> impl Iterator<Item = (usize, usize)> + Clone {
    (0..side * side).map(move |index| (index / side, index % side))
}

/// Five rows of five values, indexed by [`Position`]. It displays as five lines.
///
/// ```
/// use rotagrid::{Grid, Position};
///
/// let mut grid = Grid::from_rows([[0; 5]; 5]);
/// grid[Position::new(1, 2).unwrap()] = 7;
/// assert!(grid.to_string().starts_with("0 7 0 0 0\n0 0 0 0 0\n"));
/// assert_eq!(Position::all().map(|cell| grid[cell]).sum::<u8>(), 7);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid<T>(pub(crate) [[T; SIDE]; SIDE]);

impl<T> Grid<T> {
    /// The grid with these rows, from the top.
    pub const fn from_rows(rows: [[T; SIDE]; SIDE]) -> Self {
        Self(rows)
    }

    /// The rows, from the top.
    pub const fn rows(&self) -> &[[T; SIDE]; SIDE] {
        &self.0
    }

    pub(crate) fn from_fn(mut value: impl FnMut(Position) -> T) -> Self {
        use std::array::from_fn;
        Self(from_fn(|row| from_fn(|col| value(Position::at(row + 1, col + 1)))))
    }
}

impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|[a, b, c, d, e]| writeln!(f, "{a} {b} {c} {d} {e}"))
    }
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Position) -> &T {
        &self.0.as_flattened()[usize::from(cell.0)]
    }
}

impl<T> IndexMut<Position> for Grid<T> {
    fn index_mut(&mut self, cell: Position) -> &mut T {
        &mut self.0.as_flattened_mut()[usize::from(cell.0)]
    }
}

/// A set of cells, one bit each in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cells(u32);

impl Cells {
    const ALL: u32 = (1 << CELLS) - 1;
    const FIRST_COLUMN: u32 = 0b00001_00001_00001_00001_00001;
    const LAST_COLUMN: u32 = Self::FIRST_COLUMN << (SIDE - 1);

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[cfg(feature = "judge")]
    pub fn contains(self, cell: Position) -> bool {
        !(self & cell.into()).is_empty()
    }

    pub fn first(self) -> Option<Position> {
        (!self.is_empty()).then(|| Position(self.0.trailing_zeros() as u8))
    }

    pub fn iter(mut self) -> impl Iterator<Item = Position> {
        std::iter::from_fn(move || {
            let cell = self.first()?;
            self = self - cell.into();
            Some(cell)
        })
    }

    /// The cells directly left or right of any of these.
    pub fn beside(self) -> Self {
        Self((self.0 & !Self::FIRST_COLUMN) >> 1 | (self.0 & !Self::LAST_COLUMN) << 1)
    }

    /// The cells directly above or below any of these.
    pub fn above_or_below(self) -> Self {
        Self((self.0 >> SIDE | self.0 << SIDE) & Self::ALL)
    }
}

impl From<Position> for Cells {
    fn from(cell: Position) -> Self {
        Self(1 << cell.0)
    }
}

impl FromIterator<Position> for Cells {
    fn from_iter<I: IntoIterator<Item = Position>>(cells: I) -> Self {
        cells.into_iter().fold(Self(0), |set, cell| set | cell.into())
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quarter_turn_carries_the_top_left_to_the_top_right() {
        let landings = Rotation::ALL.map(|rotation| rotation.carry((0, 0), 3));
        assert_eq!(landings, [(0, 0), (0, 2), (2, 2), (2, 0)]);
    }

    #[test]
    fn neighbours_do_not_wrap_round_the_edges() {
        for cell in Position::all() {
            let one = Cells::from(cell);
            let touching = Position::all().filter(|other| {
                other.row().abs_diff(cell.row()) + other.col().abs_diff(cell.col()) == 1
            });
            assert_eq!(one.beside() | one.above_or_below(), touching.collect());
        }
    }
}
