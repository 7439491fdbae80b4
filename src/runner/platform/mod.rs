//! All that differs between operating systems, behind one interface.
//!
//! - `Tree::spawn` starts a process, and dropping the `Tree` kills it and all that it started.
//! - `Tree::usage` measures them while they run, and `Tree::try_wait` once the first has ended.
//! - `prepare` is called once before any of that, and `kill_strays` whenever no `Tree` is alive.

use std::time::Duration;

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use system::{Tree, kill_strays, prepare};

/// Deep recursion fits, yet endless recursion overflows before it reaches a memory limit.
pub const STACK_BYTES: u64 = 192 << 20;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub memory: u64,
}
