//! The build of a program with sanitizers, and what its runs mean.

use std::collections::VecDeque;
use std::time::Duration;

use super::background::LazyBuild;
use super::batch;
use super::build_dir::BuildDir;
use super::plan::{Build, Invocation, Plan};
use super::resident::Residents;
use crate::program::{Ending, Limit, Limits, Run, Sanitizers};

pub struct Sanitizer {
    pub kind: Sanitizers,
    pub build: LazyBuild,
    /// How to start that build as a host, while it may be one.
    pub host: Option<Invocation>,
    /// Whether a run of this build has ended by itself.
    has_started: bool,
    /// Weaker builds, for a machine that cannot build or start this one.
    spares: VecDeque<(Sanitizers, Build)>,
}

/// With fewer, a build in the background slows down the report that does not need it.
const CORES_TO_SPARE: usize = 3;
/// A run that takes longer than this without sanitizers may be too slow for a host with them.
const SHORT_RUN: Duration = Duration::from_millis(30);

impl Sanitizer {
    /// Takes the first of the builds, if there is one. No one waits for it until it is needed.
    pub fn new(plan: &Plan, build_dir: &BuildDir) -> Option<Self> {
        let mut spares = VecDeque::from_iter(plan.sanitized.iter().cloned());
        let (kind, build) = spares.pop_front()?;
        let mut build = LazyBuild::Unbuilt(build);
        if batch::most_workers() >= CORES_TO_SPARE {
            build.begin(build_dir);
        }
        Some(Self { kind, build, host: plan.sanitized_host.clone(), has_started: false, spares })
    }

    /// Hosts for so many runs, if they pay. The slowest plain run so far took `slowest`.
    pub fn residents(&self, runs: usize, slowest: Duration, limits: Limits) -> Option<Residents> {
        let do_pay = runs > batch::most_workers() && slowest <= SHORT_RUN;
        self.host.clone().filter(|_| do_pay).map(|host| Residents::new(host, limits))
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
