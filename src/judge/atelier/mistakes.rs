//! The catalogue of mistakes in atelier, each as a deviation from the official [`Rules`].

use std::ops::RangeInclusive;

use super::Rung;
use crate::atelier::rules::{CORNERS, Official, QUALITIES, Rules};
use crate::atelier::{Element, Placement};
use crate::{Rotation, judge};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// With `skips_empty`, a cell of quality 0 does not count.
    CountCells {
        skips_empty: bool,
    },
    /// The output depends on which of the two inner loops is the outer one.
    KilnNotRestored {
        corners_outermost: bool,
    },
    ClampAtEnd,
    NoUpperClamp,
    NoLowerClamp,
    WhiteScores,
    WhiteRepaints,
    WhiteSkipsEfficacy,
    NoRotation,
    ElementsNotRotated,
    ThreeRotationsPinnedCorner {
        missing: Rotation,
    },
    DistinctCorners,
    SymmetryUsedTwice,
    FixedOrder,
    /// The two steps, from 0, that may share an ingredient. None if any may.
    IngredientReused(Option<[usize; 2]>),
}

/// A decision that a program makes in only one way.
#[derive(PartialEq)]
enum Slot {
    Counting,
    UpperClamp,
    LowerClamp,
    WhiteWeight,
    WhitePaint,
    WhiteEfficacy,
    Rotations,
    Corners,
    Pinning,
    Picking,
}

use Mistake::*;

impl judge::Mistake for Mistake {
    type Rung = Rung;

    const ALL: &[Self] = &[
        CountCells { skips_empty: false },
        CountCells { skips_empty: true },
        KilnNotRestored { corners_outermost: false },
        KilnNotRestored { corners_outermost: true },
        ClampAtEnd,
        NoUpperClamp,
        NoLowerClamp,
        WhiteScores,
        WhiteRepaints,
        WhiteSkipsEfficacy,
        NoRotation,
        ElementsNotRotated,
        ThreeRotationsPinnedCorner { missing: Rotation::ThreeQuarters },
        ThreeRotationsPinnedCorner { missing: Rotation::None },
        DistinctCorners,
        SymmetryUsedTwice,
        FixedOrder,
        IngredientReused(None),
        IngredientReused(Some([0, 2])),
        IngredientReused(Some([1, 2])),
    ];

    fn id(self) -> &'static str {
        self.entry().0
    }

    fn rung(self) -> Rung {
        self.entry().1
    }

    fn combines_with(self, other: Self) -> bool {
        !self.entry().2.iter().any(|slot| other.entry().2.contains(slot))
    }
}

impl Mistake {
    fn entry(self) -> (&'static str, Rung, &'static [Slot]) {
        const BOTH_CLAMPS: &[Slot] = &[Slot::UpperClamp, Slot::LowerClamp];
        match self {
            CountCells { .. } => ("count-cells", Rung::Score, &[Slot::Counting]),
            // Unclamped, its qualities would grow without end.
            KilnNotRestored { .. } => ("kiln-not-restored", Rung::Score, BOTH_CLAMPS),
            ClampAtEnd => ("clamp-at-end", Rung::Clamp, BOTH_CLAMPS),
            NoUpperClamp => ("no-upper-clamp", Rung::Clamp, &[Slot::UpperClamp]),
            NoLowerClamp => ("no-lower-clamp", Rung::Clamp, &[Slot::LowerClamp]),
            WhiteScores => ("white-scores", Rung::White, &[Slot::WhiteWeight]),
            WhiteRepaints => ("white-repaints", Rung::White, &[Slot::WhitePaint]),
            WhiteSkipsEfficacy => ("white-skips-efficacy", Rung::White, &[Slot::WhiteEfficacy]),
            NoRotation => ("no-rotation", Rung::Rotation, &[Slot::Rotations]),
            ElementsNotRotated => ("elements-not-rotated", Rung::Rotation, &[Slot::Rotations]),
            ThreeRotationsPinnedCorner { .. } => {
                ("three-rotations-pinned-corner", Rung::Rotation, &[Slot::Rotations, Slot::Pinning])
            }
            DistinctCorners => ("distinct-corners", Rung::Placement, &[Slot::Corners]),
            SymmetryUsedTwice => ("symmetry-used-twice", Rung::Placement, &[Slot::Pinning]),
            FixedOrder => ("fixed-order", Rung::Order, &[Slot::Picking]),
            IngredientReused(_) => ("ingredient-reused", Rung::Selection, &[Slot::Picking]),
        }
    }
}

/// The rules as a program with these mistakes has them.
///
/// What is asked for every cell is worked out once, so that the engine's loops still vectorise.
pub struct Flawed<'a> {
    mistakes: &'a [Mistake],
    qualities: RangeInclusive<i16>,
    /// What a quality is clamped to when it is scored.
    scored: RangeInclusive<i16>,
    lightest_weight: i16,
    restores_kiln: bool,
}

impl<'a> Flawed<'a> {
    pub fn new(mistakes: &'a [Mistake]) -> Self {
        const UNCLAMPED: RangeInclusive<i16> = i16::MIN..=i16::MAX;
        let mut rules = Self {
            mistakes,
            qualities: QUALITIES,
            scored: UNCLAMPED,
            lightest_weight: 0,
            restores_kiln: true,
        };
        for &mistake in mistakes {
            match mistake {
                CountCells { skips_empty } => rules.scored = i16::from(!skips_empty)..=1,
                KilnNotRestored { .. } => rules.restores_kiln = false,
                ClampAtEnd if rules.scored == UNCLAMPED => {
                    (rules.qualities, rules.scored) = (UNCLAMPED, QUALITIES);
                }
                ClampAtEnd => rules.qualities = UNCLAMPED,
                NoUpperClamp => rules.qualities = *rules.qualities.start()..=i16::MAX,
                NoLowerClamp => rules.qualities = i16::MIN..=*rules.qualities.end(),
                WhiteScores => rules.lightest_weight = 1,
                _ => {}
            }
        }
        rules
    }

    fn has(&self, mistake: Mistake) -> bool {
        self.mistakes.contains(&mistake)
    }
}

impl Rules for Flawed<'_> {
    fn allows(&self, earlier: &[Placement], next: Placement) -> bool {
        let (mut is_unused, mut is_tried) = (Official.allows(earlier, next), true);
        let is_pinned = !earlier.is_empty() || next.corner == CORNERS[0];
        for &mistake in self.mistakes {
            match mistake {
                NoRotation => is_tried &= next.rotation == Rotation::None,
                ThreeRotationsPinnedCorner { missing } => {
                    is_tried &= is_pinned && next.rotation != missing;
                }
                DistinctCorners => {
                    is_tried &= earlier.iter().all(|each| each.corner != next.corner)
                }
                SymmetryUsedTwice if earlier.is_empty() => {
                    is_tried &= is_pinned && next.rotation == Rotation::None;
                }
                FixedOrder => {
                    is_tried &= earlier.iter().all(|each| each.ingredient < next.ingredient)
                }
                IngredientReused(None) => is_unused = true,
                IngredientReused(Some([one, other])) if earlier.len() == other => {
                    is_unused |= earlier[one].ingredient == next.ingredient;
                }
                _ => {}
            }
        }
        is_unused && is_tried
    }

    fn element_rotation(&self, rotation: Rotation) -> Rotation {
        if self.has(ElementsNotRotated) { Rotation::None } else { rotation }
    }

    fn amount(&self, efficacy: i8, element: Element) -> i8 {
        if self.has(WhiteSkipsEfficacy) && element == Element::White { 0 } else { efficacy }
    }

    fn paints(&self, element: Element) -> bool {
        self.has(WhiteRepaints) || Official.paints(element)
    }

    fn qualities(&self) -> RangeInclusive<i16> {
        self.qualities.clone()
    }

    fn worth(&self, quality: i16, element: Element) -> i16 {
        let quality = quality.max(*self.scored.start()).min(*self.scored.end());
        quality * i16::from(element.weight()).max(self.lightest_weight)
    }

    fn restores_kiln(&self) -> bool {
        self.restores_kiln
    }

    fn arrange(&self, placements: &mut [Placement]) {
        if self.has(KilnNotRestored { corners_outermost: true }) {
            placements.sort_by_key(|each| (each.ingredient, each.corner, each.rotation));
        }
    }
}
