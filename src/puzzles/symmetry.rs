//! The eight symmetries of a square, which wrong programs take for its four rotations.

use crate::Rotation;
use crate::language::{Language, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    /// Whether rows and columns trade places before the rotation.
    pub is_mirrored: bool,
    pub rotation: Rotation,
}

impl Symmetry {
    pub const fn turn(rotation: Rotation) -> Self {
        Self { is_mirrored: false, rotation }
    }

    pub const fn mirror(rotation: Rotation) -> Self {
        Self { is_mirrored: true, rotation }
    }

    pub fn mirrors() -> [Self; 4] {
        Rotation::ALL.map(Self::mirror)
    }

    /// Where a cell of a square lands, as offsets from its top left.
    pub fn carry(self, (row, col): (usize, usize), side: usize) -> (usize, usize) {
        self.rotation.carry(if self.is_mirrored { (col, row) } else { (row, col) }, side)
    }

    /// A noun phrase.
    pub fn name(self, language: Language) -> String {
        let degrees = self.rotation.degrees();
        match (self.is_mirrored, self.rotation) {
            (false, _) => say!(language, "a turn of {degrees}°", "{degrees}도 회전"),
            (true, Rotation::None) => say!(
                language,
                "a mirror image with rows and columns swapped",
                "행과 열을 맞바꾼 거울상",
            ),
            (true, Rotation::Quarter) => {
                say!(language, "a left-right mirror image", "좌우를 뒤집은 거울상")
            }
            (true, Rotation::Half) => say!(
                language,
                "a mirror image across the anti-diagonal",
                "부대각선을 기준으로 뒤집은 거울상",
            ),
            (true, Rotation::ThreeQuarters) => {
                say!(language, "an upside-down mirror image", "위아래를 뒤집은 거울상")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mirror_does_what_its_name_says() {
        let landings = Symmetry::mirrors().map(|mirror| mirror.carry((0, 1), 4));
        assert_eq!(landings, [(1, 0), (0, 2), (2, 3), (3, 1)]);
    }
}
