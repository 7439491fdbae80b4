//! The puzzles as the judge and the front ends know them, a folder each, and their registry.

mod atelier;
mod layout;
#[cfg(feature = "cli")]
pub mod package;
mod puzzle;
mod ruins;
mod symmetry;

#[cfg(test)]
pub mod models;
#[cfg(test)]
mod suite_search;
#[cfg(test)]
mod tests;

pub use puzzle::{Document, Medium, Puzzle, Refusal, Request};
#[cfg(test)]
pub use {atelier::Atelier, ruins::Ruins};

use crate::language::Text;

/// Something to do with whichever puzzle is named at run time.
pub trait Job {
    type Output;

    fn run<P: Puzzle>(self) -> Self::Output;
}

/// A puzzle's name, and the job for that puzzle.
type Entry<J> = (&'static str, fn(J) -> <J as Job>::Output);

/// Every puzzle.
fn registry<J: Job>() -> Vec<Entry<J>> {
    vec![entry::<ruins::Ruins, J>(), entry::<atelier::Atelier, J>()]
}

/// Does the job for a name that came from the registry.
pub fn perform<J: Job>(name: &str, job: J) -> J::Output {
    let found = registry().into_iter().find(|&(known, _)| known == name);
    found.expect("the name is the registry's").1(job)
}

fn entry<P: Puzzle, J: Job>() -> Entry<J> {
    (P::NAME, J::run::<P>)
}

/// What is known of a puzzle without its types.
pub struct Listing {
    pub name: &'static str,
    pub origin: Text,
    pub families: fn() -> Vec<String>,
    /// The input and the output of each.
    pub samples: fn() -> Vec<(&'static str, &'static str)>,
}

pub fn listings() -> Vec<Listing> {
    struct List;
    impl Job for List {
        type Output = Listing;

        fn run<P: Puzzle>(self) -> Listing {
            let samples = || P::samples().collect();
            Listing { name: P::NAME, origin: P::ORIGIN, families: P::family_names, samples }
        }
    }
    registry().into_iter().map(|(_, list)| list(List)).collect()
}
