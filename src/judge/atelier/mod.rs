//! How atelier is judged.

mod mistakes;
mod shrink;
mod suite;

pub use mistakes::Mistake;

use super::suite::Search;
use super::{Judged, Numbers};
use crate::atelier::brew::{Contents, Layer, Recipe, best_recipe};
use crate::atelier::generate::draw;
use crate::atelier::rules::{Official, Rules};
use crate::atelier::{self, Case, Family};
use crate::random::Random;
use mistakes::Flawed;

pub struct Atelier;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rung {
    Score,
    Clamp,
    White,
    Rotation,
    Placement,
    Order,
    Selection,
    Speed,
}

impl super::Rung for Rung {
    const ALL: &[Self] = &[
        Self::Score,
        Self::Clamp,
        Self::White,
        Self::Rotation,
        Self::Placement,
        Self::Order,
        Self::Selection,
        Self::Speed,
    ];

    fn id(self) -> &'static str {
        match self {
            Self::Score => "score",
            Self::Clamp => "clamp",
            Self::White => "white",
            Self::Rotation => "rotation",
            Self::Placement => "placement",
            Self::Order => "order",
            Self::Selection => "selection",
            Self::Speed => "speed",
        }
    }
}

/// A best recipe beside what the program made of the case.
pub struct Moment {
    pub best: Brewed,
    pub printed: Numbers,
    /// The recipe that the program appears to have found, as its own rules brew it.
    pub theirs: Option<Brewed>,
}

pub struct Brewed {
    pub recipe: Recipe,
    pub kiln: Contents,
    pub score: i32,
}

impl Brewed {
    fn new(rules: &impl Rules, case: &Case, recipe: Recipe) -> Self {
        let layers = recipe.iter().map(|&placement| Layer::new(rules, case, placement));
        let kiln = layers.fold(Contents::default(), |kiln, layer| kiln.with(rules, &layer));
        Self { recipe, kiln, score: kiln.score(rules) }
    }
}

impl Judged for Atelier {
    type Case = Case;
    type Rung = Rung;
    type Mistake = Mistake;
    type Moment = Moment;

    const NAME: &str = "atelier";
    const SECONDS: u64 = 3;
    const MEGABYTES: u64 = 512;
    const LIMITS_ARE_OFFICIAL: bool = true;
    const SMALL: usize = 4;
    const PROBE_ATTEMPTS: usize = 60;

    fn answer(case: &Case) -> Numbers {
        vec![atelier::solve(case).into()]
    }

    fn predict(mistakes: &[Mistake], case: &Case) -> Option<Numbers> {
        let (score, _) = best_recipe(&Flawed::new(mistakes), case)?;
        // Below zero, the output depends on the value that the program starts its maximum with.
        (score >= 0).then(|| vec![score.into()])
    }

    fn size(case: &Case) -> usize {
        case.ingredients().len()
    }

    fn build_rung(search: &mut Search<Self>) {
        suite::build(search);
    }

    fn probe(size: usize, random: &mut Random) -> Case {
        let families = [Family::Uniform, Family::Uniform, Family::MostlyWhite, Family::Negative];
        draw(random.pick(&families), size, random)
    }

    fn random_case(random: &mut Random) -> Case {
        // A plain Python solution needs seconds for n = 5 already.
        let size = random.pick(&[3, 3, 3, 3, 3, 4, 4, 5]);
        draw(random.pick(Family::ALL), size, random)
    }

    fn shrink(case: Case, fails: &mut impl FnMut(&Case) -> bool) -> Case {
        shrink::blank_cells(shrink::drop_ingredients(case, fails), fails)
    }

    fn moment(case: &Case, mistakes: &[Mistake], actual: &[i64]) -> Moment {
        let rules = Flawed::new(mistakes);
        let theirs = (!mistakes.is_empty() && rules.restores_kiln())
            .then(|| best_recipe(&rules, case))
            .flatten()
            .map(|(_, recipe)| Brewed::new(&rules, case, recipe));
        let best = atelier::trace(case).steps.map(|step| step.placement);
        Moment { best: Brewed::new(&Official, case, best), printed: actual.to_vec(), theirs }
    }
}
