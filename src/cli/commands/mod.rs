//! One file for each subcommand.

pub mod check;
pub mod completions;
pub mod explain;
pub mod generate;
pub mod licenses;
pub mod mistakes;
pub mod solve;
pub mod statement;
pub mod validate;
