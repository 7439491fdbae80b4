//! Scores a recipe of the caller's choosing.

use super::brew::CORNERS;
use super::{Case, Placement, Trace, trace};
use crate::Position;
use crate::language::{Language, display_in_english, say};

/// Why three placements are not a recipe.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecipeError {
    /// The case has no ingredient with this number.
    NoSuchIngredient(usize),
    /// The ingredient with this number goes in more than once.
    Repeated(usize),
    /// With its top left cell here, an ingredient would stick out of the kiln.
    NotACorner(Position),
}

/// What a recipe makes, step by step, and its score.
///
/// ```
/// use rotagrid::atelier::{self, Family, Placement};
/// use rotagrid::{Position, Rotation};
///
/// let case = atelier::generate(Family::Smallest, 1).next().unwrap();
/// let corner = Position::new(1, 2).unwrap();
/// let recipe = [3, 1, 2].map(|number| Placement::new(number, Rotation::Half, corner));
/// assert!(atelier::follow(&case, recipe)?.score <= atelier::solve(&case));
/// # Ok::<(), atelier::RecipeError>(())
/// ```
///
/// # Errors
///
/// Unless the recipe puts three different ingredients of the case in corners of the kiln.
pub fn follow(case: &Case, recipe: [Placement; 3]) -> Result<Trace, RecipeError> {
    for (step, &Placement { ingredient, corner, .. }) in recipe.iter().enumerate() {
        if !(1..=case.ingredients.len()).contains(&ingredient) {
            return Err(RecipeError::NoSuchIngredient(ingredient));
        } else if recipe[..step].iter().any(|earlier| earlier.ingredient == ingredient) {
            return Err(RecipeError::Repeated(ingredient));
        } else if !CORNERS.contains(&corner) {
            return Err(RecipeError::NotACorner(corner));
        }
    }
    Ok(trace::record(case, recipe))
}

impl RecipeError {
    /// What is wrong. The wording may change between releases.
    pub fn describe(&self, language: Language) -> String {
        match *self {
            Self::NoSuchIngredient(number) => {
                say!(language, "there is no ingredient {number}", "{number}번 재료는 없습니다")
            }
            Self::Repeated(number) => say!(
                language,
                "ingredient {number} goes in more than once",
                "{number}번 재료를 두 번 이상 넣습니다"
            ),
            Self::NotACorner(cell) => {
                let (row, col) = (cell.row(), cell.col());
                say!(
                    language,
                    "an ingredient at row {row}, column {col} sticks out of the kiln",
                    "{row}행 {col}열에 놓은 재료는 가마 밖으로 나갑니다",
                )
            }
        }
    }
}

impl std::error::Error for RecipeError {}
display_in_english!(RecipeError);
