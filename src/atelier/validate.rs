//! Whether the judge could have issued a case.

use std::ops::RangeInclusive;

use super::Case;

pub(super) const JUDGE_INGREDIENTS: RangeInclusive<usize> = 3..=10;

/// A promise of the judge's that a case breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Violation {
    /// n, given here, is not 3 to 10.
    Ingredients(usize),
}

/// Every promise that the case breaks. If there is none, the judge could have issued it.
pub fn validate(case: &Case) -> Vec<Violation> {
    let count = case.ingredients.len();
    let too_many = !JUDGE_INGREDIENTS.contains(&count);
    Vec::from_iter(too_many.then_some(Violation::Ingredients(count)))
}
