//! How a program turns an ingredient, and lays it on the kiln.

use crate::atelier::brew::{CORNERS, Layer};
use crate::atelier::{Case, Element, Placement};
use crate::grid::{Grid, Position, Rotation, square};
use crate::puzzles::symmetry::Symmetry;

pub struct Laying {
    pub orientations: Vec<Symmetry>,
    /// How the efficacies and the elements lie in an orientation, if not in that one.
    pub efficacies: Option<fn(Symmetry) -> Symmetry>,
    pub elements: Option<fn(Symmetry) -> Symmetry>,
    /// Whether the efficacies, and the elements, are moved to the ingredient's corner.
    pub offsets: [bool; 2],
    /// What a cell adds, and whether it paints, given its efficacy and its element.
    pub amount: fn(i8, Element) -> i8,
    pub paints: fn(i8, Element) -> bool,
    /// Whether the loop over corners is outside that over rotations.
    pub has_corners_outermost: bool,
}

impl Default for Laying {
    fn default() -> Self {
        Self {
            orientations: Rotation::ALL.map(Symmetry::turn).into(),
            efficacies: None,
            elements: None,
            offsets: [true; 2],
            amount: |efficacy, _| efficacy,
            paints: |_, element| element != Element::White,
            has_corners_outermost: false,
        }
    }
}

impl Laying {
    /// Every way in which it lays an ingredient, in the order of its loops.
    pub fn layers(&self, case: &Case, number: usize) -> Vec<Layer> {
        let in_corners =
            |&way: &Symmetry| CORNERS.map(|corner| self.layer(case, number, way, corner));
        let mut layers = Vec::from_iter(self.orientations.iter().flat_map(in_corners));
        if self.has_corners_outermost {
            layers.sort_by_key(|layer| layer.placement.corner);
        }
        layers
    }

    fn layer(&self, case: &Case, number: usize, way: Symmetry, corner: Position) -> Layer {
        let ingredient = &case.ingredients()[number - 1];
        let landing = |lies: Option<fn(Symmetry) -> Symmetry>, is_moved, offset| {
            let (row, col) = lies.map_or(way, |lies| lies(way)).carry(offset, 4);
            let corner = if is_moved { corner } else { CORNERS[0] };
            Position::at(corner.row() + row, corner.col() + col)
        };
        let placement = Placement::new(number, way.rotation, corner);
        let mut layer = Layer { is_mirrored: way.is_mirrored, ..Layer::blank(placement) };
        let (mut efficacies, mut elements) = (Grid::default(), Grid::<Option<Element>>::default());
        for (row, col) in square(4) {
            efficacies[landing(self.efficacies, self.offsets[0], (row, col))] =
                ingredient.efficacy[row][col];
            elements[landing(self.elements, self.offsets[1], (row, col))] =
                Some(ingredient.element[row][col]);
        }
        for cell in Position::all() {
            let (efficacy, element) = (efficacies[cell], elements[cell].unwrap_or_default());
            layer.amount[cell] = (self.amount)(efficacy, element).into();
            layer.colour[cell] = element.weight().into();
            layer.paints[cell] =
                (elements[cell].is_some() && (self.paints)(efficacy, element)).into();
        }
        layer
    }

    /// Whether a quarter turn of any of its layers is another of them.
    pub fn is_symmetric(&self) -> bool {
        self.orientations == Self::default().orientations
            && self.efficacies.or(self.elements).is_none()
            && self.offsets == [true; 2]
    }
}
