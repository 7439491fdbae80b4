//! A recipe in each form.

mod film;
mod json;
mod moment;
mod terminal;

pub use film::replay;
pub use json::json;
pub use moment::moment;
pub use terminal::{ingredients, terminal};
