//! Exact, fast solvers for two 5×5 rotation puzzles from Korean coding tests.
//!
//! [`ruins`] and [`atelier`] have the same shape:
//!
//! | item | what it does |
//! | --- | --- |
//! | `Case` | One input, checked when it is made. It parses from text and displays as text. |
//! | `read` | Streams the cases of a file, in any ordinary spelling and encoding. |
//! | `solve` | The judge's answer. |
//! | `trace` | The same answer, step by step. |
//! | `generate` | Legal cases from a seed. |
//! | `validate` | The judge's promises that a case breaks. |
//!
//! The rules' single steps are [`ruins::rotate`], [`ruins::relics`] and [`atelier::follow`].
//!
//! ```
//! use rotagrid::ruins::{self, Family};
//!
//! let case = ruins::generate(Family::Ties, 1).next().unwrap();
//! let trace = ruins::trace(&case);
//! assert_eq!(trace.totals, ruins::solve(&case)?);
//! assert_ne!(trace.turns[0].decided_by(), ruins::DecidedBy::Value);
//! # Ok::<(), ruins::WallRanOut>(())
//! ```
//!
//! The default `cli` feature builds the `rotagrid` command. Turn it off for the library alone.

pub mod atelier;
pub mod ruins;

mod family;
mod grid;
mod input;
mod language;
mod random;
#[cfg(test)]
mod testing;

#[cfg(all(feature = "cli", test))]
mod audit;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod fix;
#[cfg(feature = "cli")]
mod instrument;
#[cfg(feature = "cli")]
mod judge;
#[cfg(feature = "cli")]
mod present;
#[cfg(feature = "cli")]
mod program;
#[cfg(feature = "cli")]
mod puzzles;
#[cfg(feature = "cli")]
mod runner;

// Without the command, the core is open to another front end of our own. No promise covers it.
#[cfg(all(feature = "instrument", not(feature = "cli")))]
#[doc(hidden)]
pub mod fix;
#[cfg(all(feature = "instrument", not(feature = "cli")))]
#[doc(hidden)]
pub mod instrument;
#[cfg(all(feature = "judge", not(feature = "cli")))]
#[doc(hidden)]
pub mod judge;
#[cfg(all(feature = "judge", not(feature = "cli")))]
#[doc(hidden)]
pub mod present;
#[cfg(all(feature = "judge", not(feature = "cli")))]
#[doc(hidden)]
pub mod program;
#[cfg(all(feature = "judge", not(feature = "cli")))]
#[doc(hidden)]
pub mod puzzles;

#[cfg(all(feature = "judge", any(target_family = "wasm", test)))]
mod browser;

pub use family::UnknownFamily;
pub use grid::{Grid, Position, Rotation};
pub use input::InputError;
pub use language::Language;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
