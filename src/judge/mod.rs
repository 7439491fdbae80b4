//! Finds out what is wrong with a program from its runs alone. It does no I/O, and knows no puzzle.
//!
//! [`check`] lists the stages. Each adds to the [`evidence`], or draws conclusions from it.

mod adapt;
mod catalogue;
mod check;
mod confirm;
mod counterexample;
mod diagnose;
mod evidence;
mod facts;
mod findings;
mod follow;
mod gather;
mod hindrance;
mod infer;
mod inquiry;
mod isolate;
mod judged;
mod locate;
mod obstacles;
mod reading;
mod report;
mod rerun;
mod room;
mod sanitize;
mod setup;
mod shrink;
mod suite;
mod summary;
mod trial;
mod verdict;

pub use catalogue::{Form, Member, Mistake, Model, Rung};
pub use check::check;
pub use follow::Clues;
pub use judged::{Judged, Measure};
pub use reading::{Numbers, answer_line};
pub use report::{Coverage, Exhibit, Extent, Finding, Obstacle, Report, Role};
pub use rerun::rerun;
pub use suite::suite;
pub use verdict::{Status, Verdict};
