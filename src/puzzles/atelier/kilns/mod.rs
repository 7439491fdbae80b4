//! Follows a traced program's kilns: to one that no recipe gives, or to the best one's absence.

mod recipes;
mod work;

use std::collections::HashSet;

pub use work::work_done;

use super::Atelier;
use super::roles::{CHOICE, COPYING, INPUT, PLACING, ROTATION, SCORING};
use crate::atelier::{Case, Element, solve};
use crate::grid::{Grid, Position};
use crate::judge::{Clues, Suspect};
use crate::program::{Access, Trace};
use crate::puzzles::layout::Layout;
use recipes::Recipes;

/// How many kilns are looked up among the recipes. A wrong one mostly comes early.
const MOST_KILNS: usize = 20_000;
/// A statement keeps qualities if it made a right kiln with so many cells that are not 0.
const TELLING_CELLS: usize = 3;

pub type Qualities = Grid<i32>;

#[derive(Clone)]
pub enum KilnTrace {
    /// It paints a cell with this character, which is no element.
    Misread(char),
    /// `expected` is the nearest kiln that a recipe gives, and `line` left it so.
    Wrong { actual: Qualities, expected: Qualities, line: Option<usize> },
    /// It never held a kiln that a best recipe leaves.
    BestNeverMade,
    /// That leaves open whether it had a best kiln's qualities and colours at the same time.
    NoWrongKiln { is_too_low: bool },
    /// On a case with so many ingredients, which it finished.
    Scored { ingredients: usize, kilns: u64 },
}

pub fn follow(Clues { case, run, actual, sample, .. }: Clues<Atelier>) -> Option<KilnTrace> {
    if run.hit_limit() {
        let (case, trace) = sample?;
        let kilns = work::kilns_scored(trace)?;
        return Some(KilnTrace::Scored { ingredients: case.ingredients().len(), kilns });
    }
    let trace =
        run.trace.as_deref().filter(|_| case.ingredients().len() <= recipes::MOST_INGREDIENTS)?;
    if let Some(character) = stray_character(trace) {
        return Some(KilnTrace::Misread(character));
    }

    let own = Kilns::new(case, trace);
    let mut probes = own.telling_probes();
    probes.extend(
        sample.into_iter().flat_map(|(case, trace)| Kilns::new(case, trace).telling_probes()),
    );
    let mut placed = own.placed.iter().filter(|(probe, _)| probes.contains(probe)).take(MOST_KILNS);
    let mut is_on_the_way = own.recipes.matcher();
    if let Some(&(probe, wrong)) = placed.find(|(_, kiln)| !is_on_the_way(kiln)) {
        let writer = trace.code.statements[trace.code.probes[probe].statement].header;
        return Some(KilnTrace::Wrong {
            actual: wrong,
            expected: own.recipes.nearest(&wrong),
            line: Some(writer.first_line),
        });
    }
    let is_whole = actual.is_some()
        && trace.counts.is_some()
        && !trace.misses_grids
        && placed.next().is_none();
    let is_too_low = actual.is_some_and(|it| it < &[solve(case).into()][..]);
    (is_whole && !probes.is_empty()).then(|| match own.has_a_best_one() {
        true => KilnTrace::NoWrongKiln { is_too_low },
        false => KilnTrace::BestNeverMade,
    })
}

impl KilnTrace {
    pub fn suspects(&self) -> Vec<Suspect> {
        let roles: &[_] = match self {
            Self::Misread(_) => &[(INPUT, 1.0)],
            Self::Wrong { .. } => &[(PLACING, 1.0), (COPYING, 0.9), (ROTATION, 0.6)],
            Self::BestNeverMade => {
                &[(CHOICE, 1.0), (COPYING, 0.9), (ROTATION, 0.8), (PLACING, 0.5)]
            }
            Self::NoWrongKiln { is_too_low: true } => {
                &[(CHOICE, 1.0), (SCORING, 0.8), (PLACING, 0.8), (ROTATION, 0.8)]
            }
            Self::NoWrongKiln { .. } => &[(SCORING, 1.0), (PLACING, 0.8), (CHOICE, 0.6)],
            Self::Scored { .. } => &[(CHOICE, 1.0)],
        };
        roles.iter().map(|&(role, weight)| role.suspect(weight)).collect()
    }
}

struct Kilns {
    recipes: Recipes,
    /// Each grid of the trace.
    all: Vec<Option<Qualities>>,
    /// What each write that places an ingredient left, with its probe.
    placed: Vec<(usize, Qualities)>,
}

impl Kilns {
    fn new(case: &Case, trace: &Trace) -> Self {
        let recipes = Recipes::new(case);
        let layout = Layout::of(&trace.grids, |kiln| recipes.gives(kiln));
        let all = Vec::from_iter(trace.grids.iter().map(|grid| layout.cells(grid)));
        let placing = work::placing_probes(trace);
        let writes = trace
            .accesses()
            .filter(|(probe, access, _)| *access == Access::Write && placing.contains(probe));
        let mut placed =
            Vec::from_iter(writes.filter_map(|(probe, _, grid)| Some((probe, all[grid]?))));
        placed.dedup();
        Self { recipes, all, placed }
    }

    /// Colours count only if it keeps them as letters. As numbers they could mean anything.
    fn has_a_best_one(&self) -> bool {
        let kilns = HashSet::<&Qualities>::from_iter(self.all.iter().flatten());
        let painted =
            |kiln: &&Qualities| Grid::from_fn(|cell| element(kiln[cell]).unwrap_or_default());
        let mut colours = HashSet::<Grid<Element>>::from_iter(kilns.iter().map(painted));
        colours.remove(&Grid::default());
        self.recipes.best().any(|(qualities, elements)| {
            kilns.contains(&qualities)
                && (colours.is_empty()
                    || colours.contains(&elements)
                    || elements == Grid::default())
        })
    }

    /// Those that were seen to keep qualities, and not colours as numbers.
    fn telling_probes(&self) -> Vec<usize> {
        let filled = |kiln: &Qualities| Position::all().filter(|&cell| kiln[cell] != 0).count();
        let telling = self
            .placed
            .iter()
            .filter(|(_, it)| filled(it) >= TELLING_CELLS && self.recipes.gives(it));
        let mut probes = Vec::from_iter(telling.map(|&(probe, _)| probe));
        probes.sort_unstable();
        probes.dedup();
        probes
    }
}

fn element(cell: i32) -> Option<Element> {
    Element::ALL.into_iter().find(|it| it.letter() as i32 == cell)
}

/// White space among the letters of a kiln's colours.
fn stray_character(trace: &Trace) -> Option<char> {
    let cells = trace.grids.iter().map(|grid| grid.concat());
    let colours = cells.filter(|cells| {
        2 * cells.iter().filter(|&&it| element(it).is_some()).count() > cells.len()
    });
    colours.flatten().filter_map(|cell| char::from_u32(cell as u32)).find(char::is_ascii_whitespace)
}
