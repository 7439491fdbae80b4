//! Builds the test suite by searching for cases, rung by rung.
//!
//! A rung accepts a case only if no mistake of a later rung changes its answer. So the first rung
//! that a program fails points at the broken rule, even for a slip that no one has catalogued.

use std::thread;

use super::{Judged, Mistake, Rung};
use crate::random::Random;

/// How many cases must expose each form of each mistake.
pub const EXPOSURES: usize = 3;

pub struct Test<P: Judged> {
    pub rung: P::Rung,
    pub case: P::Case,
}

impl<P: Judged> Test<P> {
    /// A file name that sorts in the ladder's order.
    pub fn name(&self, number: usize) -> String {
        format!("{number:03}-{}", self.rung.id())
    }
}

/// The same cases on every run, in the ladder's order.
pub fn suite<P: Judged>() -> Vec<Test<P>> {
    let build = |seed, rung| {
        let mut search = Search::<P> { rung, random: Random::new(seed), cases: Vec::new() };
        P::build_rung(&mut search);
        search.cases.into_iter().map(move |case| Test { rung, case })
    };
    thread::scope(|scope| {
        let rungs = (1..).zip(P::Rung::ALL);
        let searches: Vec<_> =
            rungs.map(|(seed, &rung)| scope.spawn(move || build(seed, rung))).collect();
        searches.into_iter().flat_map(|search| search.join().expect("no search panics")).collect()
    })
}

/// Whether a program with this mistake is sure to get the case wrong.
pub fn exposes<P: Judged>(case: &P::Case, mistake: P::Mistake) -> bool {
    P::predict(&[mistake], case).is_some_and(|output| output != P::answer(case))
}

/// Whether no mistake of a later rung changes the case's answer.
pub fn isolates<P: Judged>(case: &P::Case, rung: P::Rung) -> bool {
    let answer = Some(P::answer(case));
    let mut later = P::Mistake::ALL.iter().filter(|mistake| mistake.rung() > rung);
    later.all(|&mistake| P::predict(&[mistake], case) == answer)
}

/// The search for one rung's cases. It is seeded, so a search that ends once ends every time.
pub struct Search<P: Judged> {
    pub rung: P::Rung,
    random: Random,
    cases: Vec<P::Case>,
}

impl<P: Judged> Search<P> {
    /// Adds the first proposal that suits the rung.
    pub fn add(&mut self, mut propose: impl FnMut(&mut Random) -> Option<P::Case>) {
        let mut proposals = std::iter::repeat_with(|| propose(&mut self.random)).flatten();
        let found = proposals.find(|case| isolates::<P>(case, self.rung));
        self.cases.extend(found);
    }

    /// Adds a case for each goal that the rung's cases do not meet yet.
    pub fn cover<G: Copy>(
        &mut self,
        goals: impl IntoIterator<Item = G>,
        mut propose: impl FnMut(G, &mut Random) -> Option<P::Case>,
        meets: impl Fn(&P::Case, G) -> bool,
    ) {
        for goal in goals {
            if !self.cases.iter().any(|case| meets(case, goal)) {
                self.add(|random| propose(goal, random).filter(|case| meets(case, goal)));
            }
        }
    }

    /// Adds cases until enough of them expose each mistake of the rung.
    pub fn expose_mistakes(&mut self, mut propose: impl FnMut(&mut Random) -> Option<P::Case>) {
        let rung = self.rung;
        for &mistake in P::Mistake::ALL.iter().filter(|mistake| mistake.rung() == rung) {
            let exposing = self.cases.iter().filter(|case| exposes::<P>(case, mistake));
            for _ in exposing.take(EXPOSURES).count()..EXPOSURES {
                self.add(|random| propose(random).filter(|case| exposes::<P>(case, mistake)));
            }
        }
    }
}
