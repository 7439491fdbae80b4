//! Runs a program on many inputs at once, without letting that cause a time-out.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex};
use std::thread;

use super::error::Error;
use super::platform;
use crate::program::{Ending, Limit, Run};

/// More at once would gain little, and could hold a lot of memory.
const MAX_WORKERS: usize = 8;

/// Makes the run of this index, or none if it is told that the run is abandoned before it ends.
pub(super) type RunOne<'a> =
    dyn Fn(usize, &dyn Fn() -> bool) -> Result<Option<Run>, Error> + Sync + 'a;

pub(super) struct Workers<'a> {
    pub run_one: &'a RunOne<'a>,
    pub on_run: &'a (dyn Fn() + Sync),
    pub is_parallel: bool,
    pub retries_time_outs: bool,
}

pub(super) fn most_workers() -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
    CORES.min(MAX_WORKERS)
}

impl Workers<'_> {
    /// The runs in order, up to and including the first that ends a batch.
    pub fn run(&self, count: usize) -> Result<Vec<Run>, Error> {
        let mut workers = if self.is_parallel { most_workers() } else { 1 };
        let mut runs = Vec::new();
        while runs.len() < count && !runs.last().is_some_and(Run::ends_batch) {
            runs.extend(self.run_with(workers, runs.len()..count)?);
            // One time-out may be the machine's doing, so from there on each run has it alone.
            if self.retries_time_outs
                && runs.pop_if(|run| run.ending == Ending::Over(Limit::Time)).is_some()
            {
                workers = 1;
                runs.extend(self.run_with(workers, runs.len()..runs.len() + 1)?);
            }
        }
        Ok(runs)
    }

    fn run_with(&self, workers: usize, all: Range<usize>) -> Result<Vec<Run>, Error> {
        let (next, end) = (AtomicUsize::new(all.start), AtomicUsize::new(all.end));
        let results = Mutex::new(Vec::new());
        let work = || {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            for index in indices.take_while(|&index| index < end.load(Relaxed)) {
                let result = (self.run_one)(index, &|| index >= end.load(Relaxed));
                let Some(result) = result.transpose() else { continue };
                if !result.as_ref().is_ok_and(|run| !run.ends_batch()) {
                    end.fetch_min(index + 1, Relaxed);
                }
                (self.on_run)();
                results.lock().expect("no worker panics").push((index, result));
            }
        };
        thread::scope(|scope| (0..workers.min(all.len())).for_each(|_| _ = scope.spawn(work)));
        platform::kill_strays();

        let mut results = results.into_inner().expect("no worker panics");
        results.sort_by_key(|&(index, _)| index);
        results.into_iter().take(end.into_inner() - all.start).map(|(_, result)| result).collect()
    }
}
