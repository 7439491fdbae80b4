//! How a program mixes an ingredient into the kiln, takes it out again, and scores the kiln.
//!
//! What is asked for every cell of every recipe is a plain value, so that the loops vectorise.

use crate::atelier::Element;
use crate::atelier::brew::{Contents, HIGHEST_QUALITY, LOWEST_QUALITY, Lanes, Layer};
use crate::grid::Position;

/// One end of the clamp.
#[derive(Clone, Copy, PartialEq)]
pub struct Bound {
    /// The last sum that is left as it is.
    pub limit: i16,
    /// What a sum beyond it becomes, unless the quality stays as it was.
    pub becomes: Option<i16>,
}

impl Bound {
    pub const NO_LOWER: Self = Self::at(i16::MIN);
    pub const NO_UPPER: Self = Self::at(i16::MAX);

    pub const fn at(limit: i16) -> Self {
        Self { limit, becomes: Some(limit) }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Mixing {
    pub lower: Bound,
    pub upper: Bound,
    /// Whether an efficacy takes the quality's place.
    pub overwrites: bool,
    pub keeps_first_colour: bool,
    /// A cell whose new quality is below this keeps its colour.
    pub least_painted: i16,
}

impl Default for Mixing {
    fn default() -> Self {
        Self {
            lower: Bound::at(LOWEST_QUALITY),
            upper: Bound::at(HIGHEST_QUALITY),
            overwrites: false,
            keeps_first_colour: false,
            least_painted: i16::MIN,
        }
    }
}

impl Mixing {
    #[inline(always)]
    pub fn put(&self, mut kiln: Contents, layer: &Layer) -> Contents {
        if self.overwrites {
            layer.cells().for_each(|cell| kiln.quality[cell] = 0);
        }
        let Self { lower, upper, keeps_first_colour, least_painted, .. } = *self;
        let quality = kiln.quality.map(|lane, old| {
            let sum = old.wrapping_add(layer.amount.0[lane]);
            let [low, high] = [lower.becomes.unwrap_or(old), upper.becomes.unwrap_or(old)];
            let raised = if sum < lower.limit { low } else { sum };
            if sum > upper.limit { high } else { raised }
        });
        let colour = kiln.colour.map(|lane, old| {
            let is_kept = (keeps_first_colour & (old != 0)) | (quality.0[lane] < least_painted);
            let new = layer.colour.0[lane];
            if (layer.paints.0[lane] != 0) & !is_kept { new } else { old }
        });
        Contents { quality, colour }
    }
}

/// What is left of an ingredient after the search has taken it out.
#[derive(Clone, Copy, PartialEq)]
pub enum Leak {
    Everything,
    Colours,
    Qualities,
    /// Its efficacies are subtracted, which does not undo the clamp.
    Clamping,
}

impl Leak {
    #[inline(always)]
    pub fn undo(self, before: Contents, after: Contents, layer: &Layer) -> Contents {
        match self {
            Self::Everything => after,
            Self::Colours => Contents { colour: after.colour, ..before },
            Self::Qualities => Contents { quality: after.quality, ..before },
            Self::Clamping => {
                let quality = after.quality.map(|lane, it| it.wrapping_sub(layer.amount.0[lane]));
                Contents { quality, ..before }
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Scoring {
    /// In the order of [`Element::ALL`].
    pub weights: [i16; 5],
    /// What a quality is clamped to when it is scored.
    pub least: i16,
    pub most: i16,
    /// 1 for each cell that is scored, and else 0.
    pub area: Lanes,
}

impl Default for Scoring {
    fn default() -> Self {
        Self {
            weights: Element::ALL.map(|element| element.weight().into()),
            least: i16::MIN,
            most: i16::MAX,
            area: Self::area(|_| true),
        }
    }
}

impl Scoring {
    pub fn area(is_scored: impl Fn(Position) -> bool) -> Lanes {
        let mut area = Lanes::default();
        Position::all().for_each(|cell| area[cell] = is_scored(cell).into());
        area
    }

    /// What each cell scores.
    #[inline(always)]
    pub fn worths(&self, kiln: &Contents) -> Lanes {
        let mut weights = Lanes::default();
        for (element, weight) in Element::ALL.into_iter().zip(self.weights) {
            let colour = i16::from(element.weight());
            weights = weights
                .map(|lane, other| if kiln.colour.0[lane] == colour { weight } else { other });
        }
        kiln.quality.map(|lane, quality| {
            let counted = quality.max(self.least).min(self.most);
            counted.wrapping_mul(weights.0[lane]).wrapping_mul(self.area.0[lane])
        })
    }

    pub fn is_symmetric(&self) -> bool {
        self.area == Self::default().area
    }
}
