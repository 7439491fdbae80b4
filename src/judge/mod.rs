//! Finds out what is wrong with a program from its runs alone. It does no I/O, and knows no puzzle.
//!
//! Start at [`check`]. Its [`stages`] gather [`evidence`], [`inference`] names the mistakes,
//! [`locate`] finds the lines, and [`report`] holds what was concluded.

mod catalogue;
mod check;
mod checkable;
mod evidence;
mod inference;
mod locate;
mod report;
mod rerun;
mod screen;
mod stages;
mod suite;
#[cfg(test)]
mod toy;
mod verdict;

pub use catalogue::{Form, Mistake, Model, Rung, WrongRule};
pub use check::check;
pub use checkable::{Checkable, Clues, Measure, StillFails};
pub use evidence::{Numbers, answer_line};
pub use locate::{COMPILE, INPUT, Lead, OUTPUT, Reach, Role, Suspect};
pub use report::{
    Coverage, Extent, Finding, Issue, Purpose, Report, Reveal, ShownCase, SubmissionIssue,
};
pub use rerun::rerun;
pub use screen::{Grade, Screen};
pub use suite::suite;
pub use verdict::{Status, Verdict};
