//! What an edit must spell differently in each language.

use crate::instrument::trace::Syntax;
use crate::instrument::{c, python};

pub struct Dialect {
    pub syntax: &'static Syntax,
    /// The statement that ends a program.
    pub exit: &'static str,
    /// A copy of the grid `{}` that shares no row with it, where a copy may.
    pub deep_copy: Option<&'static str>,
    /// The number of a run's variant, and the statement that counts a step. Python needs neither.
    pub switch: Option<[&'static str; 2]>,
}

impl Dialect {
    pub const PYTHON: Self = Self {
        syntax: &python::SYNTAX,
        exit: "raise SystemExit",
        deep_copy: Some("[row[:] for row in {}]"),
        switch: None,
    };

    /// And C++.
    pub const C: Self = Self {
        syntax: &c::SYNTAX,
        exit: "exit(0)",
        deep_copy: None,
        switch: Some(["rotagrid_variant()", "rotagrid_spend_a_step();"]),
    };

    #[cfg(feature = "cli")]
    pub const JAVA: Self = Self {
        syntax: &crate::instrument::java::SYNTAX,
        exit: "System.exit(0)",
        deep_copy: Some("java.util.Arrays.stream({}).map(int[]::clone).toArray(int[][]::new)"),
        switch: Some([
            "rotagrid.RotagridVariants.number()",
            "rotagrid.RotagridVariants.spendAStep();",
        ]),
    };

    #[cfg(feature = "cli")]
    pub fn of_file(name: &str) -> Option<&'static Self> {
        match &name.rsplit_once('.')?.1.to_ascii_lowercase()[..] {
            "py" => Some(&Self::PYTHON),
            "java" => Some(&Self::JAVA),
            "c" | "cpp" | "cc" | "cxx" | "c++" => Some(&Self::C),
            _ => None,
        }
    }

    pub fn has_braces(&self) -> bool {
        self.syntax.has_braces
    }

    pub fn statement(&self, words: &str) -> String {
        if self.has_braces() { format!("{words};") } else { words.into() }
    }

    /// On one line, so that it needs no indentation of its own.
    pub fn guarded(&self, condition: &str, words: &str) -> String {
        match self.has_braces() {
            true => format!("if ({condition}) {words};"),
            false => format!("if {condition}: {words}"),
        }
    }
}
