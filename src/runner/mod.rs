//! Builds and runs a learner's program, within limits. This is no sandbox.

mod background;
mod batch;
mod build_dir;
mod builder;
mod error;
mod executable;
mod folder;
pub mod interrupt;
pub mod languages;
mod plan;
mod platform;
pub mod prebuilt;
mod process;
mod resident;
mod sanitizer;
mod toolchain;
mod tracer;

pub use builder::Builder;
pub use error::Error;
pub use executable::Executable;
pub use plan::System;
pub use platform::has_a_window_of_its_own;
pub use toolchain::Toolchain;
