//! The command, run as a user runs it.

mod boards;
mod check;
mod class;
mod corpus;
mod debugging;
mod docs;
mod explain;
mod extremes;
mod fix;
mod generate;
mod habits;
mod hints;
mod locations;
#[cfg(target_os = "linux")]
mod machine;
mod package;
mod programs;
mod resident;
mod sentences;
#[cfg(target_os = "linux")]
mod snapshots;
mod solve;
mod statement;
mod support;
#[cfg(target_os = "linux")]
mod survival;
mod truth;
mod usage;
mod verdicts;
