//! The inputs that are timed.

use rotagrid::atelier::{self, Family, Ingredient};
use rotagrid::ruins;

pub struct Work {
    pub puzzle: &'static str,
    pub cases: Vec<String>,
    /// Whether other solvers can finish it in reasonable time.
    pub has_rivals: bool,
    /// Whether one round is enough.
    pub is_slow: bool,
}

type Named = (&'static str, fn() -> Work);

pub const ALL: &[Named] = &[
    ("ruins: 20,000 games", || games(20_000)),
    ("ruins: 200,000 games", || Work { has_rivals: false, ..games(200_000) }),
    ("atelier: 50 uniform, n = 10", || kilns(50, 10, ingredients(Family::Uniform))),
    ("atelier: 500 uniform, n = 10", || kilns(500, 10, ingredients(Family::Uniform))),
    ("atelier: 50 with efficacies 0 to 9, n = 10", || {
        kilns(50, 10, ingredients(Family::Saturated))
    }),
    ("atelier: 1 uniform, n = 10", || kilns(1, 10, ingredients(Family::Uniform))),
    ("atelier: 1 uniform, n = 100", || kilns(1, 100, ingredients(Family::Uniform))),
    ("atelier: 1 uniform, n = 200", || kilns(1, 200, ingredients(Family::Uniform))),
    ("atelier: worst, n = 10", || kilns(1, 10, worst())),
    ("atelier: worst, n = 200", || Work { is_slow: true, ..kilns(1, 200, worst()) }),
];

/// Random legal games with K = 10 and M = 300.
fn games(count: usize) -> Work {
    let cases = ruins::generate(ruins::Family::Largest, 1).take(count);
    Work {
        puzzle: "ruins",
        cases: cases.map(|case| case.to_string()).collect(),
        has_rivals: true,
        is_slow: false,
    }
}

fn kilns(count: usize, n: usize, mut ingredients: impl Iterator<Item = Ingredient>) -> Work {
    let mut case =
        || atelier::Case::new(ingredients.by_ref().take(n).collect()).expect("n is in range");
    let cases = (0..count).map(|_| case().to_string()).collect();
    Work { puzzle: "atelier", cases, has_rivals: n <= 10 && count <= 50, is_slow: false }
}

fn ingredients(family: Family) -> impl Iterator<Item = Ingredient> {
    atelier::generate(family, 1).flat_map(|case| case.ingredients().to_vec())
}

/// Defeats the bound. One efficacy of 9 among zeros makes it price every colour that could show
/// through the many white cells at quality 9, while no recipe scores above 63.
fn worst() -> impl Iterator<Item = Ingredient> {
    ingredients(Family::MostlyWhite).enumerate().map(|(index, mut ingredient)| {
        ingredient.efficacy = [[0; 4]; 4];
        ingredient.efficacy[0][0] = if index == 0 { 9 } else { 0 };
        ingredient
    })
}
