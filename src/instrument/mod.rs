//! The copy of a source that is run, the code that goes beside it, and what a run leaves behind.
//!
//! Each language has a folder. Nothing here does I/O, so the command and the site share it.

pub mod c;
mod draft;
pub mod files;
#[cfg(feature = "cli")]
pub mod java;
pub mod javascript;
#[cfg(feature = "cli")]
pub mod kotlin;
pub mod nodes;
pub mod python;
mod redirect;
pub mod rust;
pub mod trace;

pub use c::read_sanitizer_report;
pub use draft::{Draft, Names, disguise, with_insertions};
