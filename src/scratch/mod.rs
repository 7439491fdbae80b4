//! How a source is made ready to run in a scratch folder, and what is read from there afterwards.
//!
//! It does no I/O, so the command and the site share it.

pub mod c;
mod draft;
pub mod files;
mod finding;
pub mod python;
pub mod redirect;
pub mod visual_studio;

pub use draft::{Draft, Names, disguise};
pub use finding::note_finding;
