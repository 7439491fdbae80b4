//! The command's longer texts, whole English and Korean sentences side by side.

pub mod atelier;
pub mod atelier_mistakes;
pub mod help;
pub mod ladder;
pub mod report;
pub mod ruins;
pub mod ruins_mistakes;
pub mod toolchain;
pub mod usage;

/// An entry of the catalogue, in one language.
pub struct MistakeText {
    /// What the program does.
    pub does: String,
    /// What the rule is.
    pub rule: String,
    /// What the bug usually looks like in code, and its fix.
    pub code: String,
}
