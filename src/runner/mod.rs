//! Builds and runs a learner's program, within limits. This is no sandbox.

mod batch;
mod compile;
mod java;
mod platform;
mod process;
mod program;
mod source;
mod toolchain;

use std::io;

pub use process::Limits;
pub use program::Program;
pub use source::Source;
pub use toolchain::Toolchain;

/// Why a program could not be run.
#[derive(Debug)]
pub enum Error {
    /// The toolchain's program of this name is not on `PATH`.
    Missing(Toolchain, &'static str),
    /// The compiler's own words.
    Compile(String),
    CompileTimeout,
    CannotStart(String, io::Error),
    Scratch(io::Error),
    Interrupted,
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Scratch(error)
    }
}
