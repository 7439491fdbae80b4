//! A check's report in each form.

mod cases;
pub mod class;
mod compiler;
mod context;
mod counterexample;
mod excerpt;
mod json;
mod leads;
mod mistakes;
mod outline;
mod submission_issues;
mod terminal;
mod text;

pub use cases::{cases, recap};
pub use compiler::first_errors;
pub use context::{Context, Figure, Presentable, Saved, Synopsis};
pub use counterexample::log;
pub use json::json;
pub use outline::{Outline, outline};
pub use terminal::{saved_copy, terminal};
pub use text::{as_a_prediction, counted};
