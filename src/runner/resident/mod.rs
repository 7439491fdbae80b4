//! Resident runs, which spare a slow runtime or a sanitizer its start. They only search.
//!
//! A run that is slow, large or in any way odd has no result here, and is made in a process of its
//! own. So is whatever the judge confirms, and the [`Ledger`] holds the two kinds to each other.

mod compiler;
mod host;
mod ledger;

use std::path::Path;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use super::error::Error;
use super::plan::Invocation;
use super::platform;
use crate::program::{Feed, Limits, Run};
pub use compiler::ResidentCompiler;
use host::{Host, Outcome};
pub use ledger::Ledger;

/// Beyond this, the runtime's start is a small part of a run.
const LONGEST_RUN: Duration = Duration::from_secs(1);
/// A run that takes more than this part of the limit could pass it in a process of its own.
const LIMIT_SHARE: u32 = 4;
/// Hosts are no longer started once this many were lost, unless each made `WORTHWHILE_RUNS`.
const FREE_LOSSES: usize = 2;
const WORTHWHILE_RUNS: usize = 8;

pub struct Residents {
    start: Invocation,
    limits: Limits,
    pool: Mutex<Pool>,
}

#[derive(Default)]
struct Pool {
    idle: Vec<Host>,
    runs: usize,
    losses: usize,
    /// The length of the shortest input that took too long.
    slow_length: Option<usize>,
}

impl Residents {
    pub fn new(start: Invocation, limits: Limits) -> Self {
        let limits = Limits { time: LONGEST_RUN.min(limits.time / LIMIT_SHARE), ..limits };
        Self { start, limits, pool: Mutex::default() }
    }

    /// Starts hosts for these inputs, without waiting for them. On Linux a process dies with the
    /// thread that started it, so no worker may do this.
    pub fn start_hosts(&self, count: usize, inputs: &[String], temp_dir: &Path) {
        let pool = &mut *self.pool();
        let is_worthwhile = pool.losses < FREE_LOSSES + pool.runs / WORTHWHILE_RUNS;
        if is_worthwhile && inputs.iter().any(|input| pool.suits(input)) {
            for _ in pool.idle.len()..count {
                match Host::start(&self.start, temp_dir) {
                    Ok(host) => pool.idle.push(host),
                    Err(_) => pool.losses += 1,
                }
            }
        }
    }

    /// Nothing, if the input needs a process of its own.
    pub fn run(&self, feed: Feed) -> Result<Option<Run>, Error> {
        let input = feed.input;
        let host =
            Some(self.pool()).filter(|pool| pool.suits(input)).and_then(|mut pool| pool.idle.pop());
        let Some(mut host) = host else { return Ok(None) };
        let outcome = host.run(feed, self.limits)?;
        let mut pool = self.pool();
        match outcome {
            Outcome::Ran(run) => {
                pool.runs += 1;
                pool.idle.push(host);
                return Ok(Some(run));
            }
            Outcome::TooSlow => {
                pool.slow_length = pool.slow_length.into_iter().chain([input.len()]).min()
            }
            Outcome::Lost => pool.losses += 1,
        }
        Ok(None)
    }

    /// Ends the hosts, and whatever their runs left behind.
    pub fn stop_hosts(&self) {
        self.pool().idle.clear();
        platform::kill_strays();
    }

    fn pool(&self) -> MutexGuard<'_, Pool> {
        self.pool.lock().expect("no worker panics")
    }
}

impl Drop for Residents {
    fn drop(&mut self) {
        self.stop_hosts();
    }
}

impl Pool {
    /// Inputs of one size differ a little in length.
    fn suits(&self, input: &str) -> bool {
        self.slow_length.is_none_or(|slow| input.len() < slow - slow / 10)
    }
}
