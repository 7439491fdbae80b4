//! The command, run as a user runs it.

mod check;
mod corpus;
mod docs;
mod explain;
mod generate;
mod solve;
mod support;
#[cfg(target_os = "linux")]
mod survival;
mod usage;
