//! What a program does to a 3×3 block when it means to rotate it.

use crate::grid::{Position, Rotation, square};
use crate::puzzles::symmetry::Symmetry;
use crate::ruins::Board;
use crate::ruins::rules::{ANGLES, block_cell};

/// For each cell of the block in reading order, the cell whose piece it gets.
#[derive(Clone, Copy, PartialEq)]
pub struct Motion([u8; 9]);

const STILL: Motion = Motion([0, 1, 2, 3, 4, 5, 6, 7, 8]);

fn index((row, col): (usize, usize)) -> usize {
    3 * row + col
}

impl Motion {
    /// The eight outer pieces move on by one place, which is 45°.
    pub const EIGHTH: Self = Self([3, 0, 1, 6, 4, 2, 7, 8, 5]);

    pub fn of(symmetry: Symmetry) -> Self {
        let mut sources = STILL.0;
        square(3).for_each(|from| sources[index(symmetry.carry(from, 3))] = index(from) as u8);
        Self(sources)
    }

    pub fn turn(rotation: Rotation) -> Self {
        Self::of(Symmetry::turn(rotation))
    }

    /// The three angles of programs that write a rotation over its own input. Each has a formula
    /// for every angle or repeats 90°, and loops over the cells that it reads or those it writes.
    pub fn overwriting() -> [[Self; 3]; 4] {
        let [reads, writes] = [true, false].map(|loops_over_sources| {
            ANGLES.map(|angle| Self::in_place(angle, loops_over_sources))
        });
        [reads, writes, reads[0].repeats(), writes[0].repeats()]
    }

    fn in_place(rotation: Rotation, loops_over_sources: bool) -> Self {
        let mut block = STILL.0;
        for cell in square(3) {
            let (from, to) = match loops_over_sources {
                true => (cell, rotation.carry(cell, 3)),
                false => (rotation.reversed().carry(cell, 3), cell),
            };
            block[index(to)] = block[index(from)];
        }
        Self(block)
    }

    fn then(self, next: Self) -> Self {
        Self(next.0.map(|source| self.0[usize::from(source)]))
    }

    /// This motion made once, twice and three times.
    pub fn repeats(self) -> [Self; 3] {
        [self, self.then(self), self.then(self).then(self)]
    }

    pub fn apply(self, board: &Board, centre: Position) -> Board {
        let pieces: [u8; 9] = std::array::from_fn(|at| board[block_cell(centre, (at / 3, at % 3))]);
        let mut moved = *board;
        for (cell, source) in square(3).zip(self.0) {
            moved[block_cell(centre, cell)] = pieces[usize::from(source)];
        }
        moved
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_eighths_make_a_quarter_turn() {
        assert!(Motion::EIGHTH.repeats()[1] == Motion::turn(Rotation::Quarter));
    }
}
