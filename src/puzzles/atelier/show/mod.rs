//! A recipe in each form.

mod divergence;
mod frames;
mod json;
pub mod kilns;
mod picture;
mod terminal;

pub use divergence::divergence;
pub use frames::replay;
pub use json::json;
pub use picture::picture;
pub use terminal::{ingredients, terminal};
