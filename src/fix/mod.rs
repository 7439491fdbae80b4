//! Searches for a few small edits that make a wrong program pass. It does no I/O.
//!
//! Start at [`search`](search()). [`edits`] lists what could be changed in the [`code`], the likeliest
//! first. [`variants`] puts many edits into one program, so that one build serves them all.

mod code;
mod count;
mod dialect;
mod draft;
mod edits;
mod file;
mod linear;
mod search;
mod show;
mod splice;
#[cfg(test)]
mod tests;
mod tree;
mod variables;
mod variants;

pub use dialect::Dialect;
pub use file::saved_like;
pub use search::{Outcome, Workshop, can_search, search};
#[cfg(any(not(feature = "cli"), test))]
pub use show::Outline;
pub use show::{json, outline};
