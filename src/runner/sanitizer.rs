//! The build of a program with sanitizers, and what its runs mean.

use std::collections::VecDeque;

use super::background::LazyBuild;
use super::batch;
use super::build_dir::BuildDir;
use super::plan::Build;
use crate::program::{Ending, Limit, Run, Sanitizers};

pub struct Sanitizer {
    pub kind: Sanitizers,
    pub build: LazyBuild,
    /// Whether a run of this build has ended by itself.
    has_started: bool,
    /// Weaker builds, for a machine that cannot build or start this one.
    spares: VecDeque<(Sanitizers, Build)>,
}

/// With fewer, a build in the background slows down the report that does not need it.
const CORES_TO_SPARE: usize = 3;

impl Sanitizer {
    /// Takes the first of the builds, if there is one. No one waits for it until it is needed.
    pub fn new(builds: &[(Sanitizers, Build)], build_dir: &BuildDir) -> Option<Self> {
        let mut spares = VecDeque::from_iter(builds.iter().cloned());
        let (kind, build) = spares.pop_front()?;
        let mut build = LazyBuild::Unbuilt(build);
        if batch::most_workers() >= CORES_TO_SPARE {
            build.begin(build_dir);
        }
        Some(Self { kind, build, has_started: false, spares })
    }

    /// Moves on to the next build. Returns whether there was one to try.
    pub fn fall_back(&mut self) -> bool {
        let (kind, build) = self.spares.pop_front().unzip();
        self.kind = kind.unwrap_or(Sanitizers::Unavailable);
        self.build = build.map_or(LazyBuild::Built(None), LazyBuild::Unbuilt);
        kind.is_some()
    }

    /// False if the sanitizer itself failed in these runs, so that they say nothing of the program.
    pub fn has_worked_in(&mut self, runs: &[Run]) -> bool {
        self.has_started |= runs.iter().any(|run| run.ending != Ending::Over(Limit::Time));
        // On some systems the address sanitizer hangs before the program's first line.
        let may_hang = self.kind == Sanitizers::AddressAndUndefined && !runs.is_empty();
        (self.has_started || !may_hang) && !runs.iter().any(|run| has_failed(self.kind, run))
    }
}

fn has_failed(kind: Sanitizers, run: &Run) -> bool {
    let signs = ["Sanitizer", "ASan"];
    match run.ending {
        Ending::Finished | Ending::SanitizerReport => false,
        // The address sanitizer catches and reports every signal of the program's own.
        Ending::Signal(_) if kind == Sanitizers::AddressAndUndefined => true,
        _ => run.lacks_a_library() || signs.iter().any(|sign| run.stderr.contains(sign)),
    }
}
