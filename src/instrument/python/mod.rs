//! A copy of a Python source.

#[cfg(feature = "cli")]
pub mod survey;

use super::trace::{Field, Syntax};
use crate::program::{Allowance, Source, pattern};

pub const FILE: &str = "solution.py";
pub const TRACED_FILE: &str = "traced.py";
pub const ALLOWANCE: Allowance = Allowance { seconds: (3, 2), megabytes: (2, 32) };
pub const NOT_CODE: &str =
    r#"#.*|"""(?s:.*?)"""|'''(?s:.*?)'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
pub const OWN_FRAMES: &str = r#"(?m)^  File "(?:sitecustomize|rotagrid_\w+)\.py".*\n(?:    .*\n)*"#;

pub const SUPPORT: [(&str, &str); 4] = [
    ("sitecustomize.py", include_str!("sitecustomize.py")),
    ("rotagrid_host.py", include_str!("host.py")),
    ("rotagrid_state.py", include_str!("state.py")),
    ("rotagrid_tracer.py", include_str!("tracer.py")),
];

/// Runs it again and again in Pyodide.
#[cfg(any(target_family = "wasm", test))]
pub const BROWSER_HOST: (&str, &str) = ("rotagrid_browser.py", include_str!("browser.py"));

/// The start of a source that holds many variants.
pub const VARIANTS: &str = include_str!("variants.py");

pub const SYNTAX: Syntax = Syntax {
    grammar: || tree_sitter_python::LANGUAGE.into(),
    tracer: "rotagrid_",
    grid: |grid, dimensions, field| match field {
        None => format!("{grid}, {dimensions}, None"),
        Some(Field::Named(name)) => format!("{grid}, {dimensions}, '{name}'"),
        Some(Field::Numbered(index)) => format!("{grid}, {dimensions}, {index}"),
    },
    then: ["(", " or "],
    in_a_lambda: " or (",
    has_braces: false,
    input: r"\binput\s*\(|\bstdin\b",
    output: r"\bprint\s*\(|\bstdout\.write\b",
};

pub const AS_ON_LINUX: &[(&str, &str)] = &[
    (r"\bsys\.platform\b", r#""linux""#),
    (r"\bos\.name\b", r#""posix""#),
    (r"\bplatform\.system\(\)", r#""Linux""#),
    (r#"["']/dev/stdin["']"#, "0"),
];

/// The copy is UTF-8, whatever the original declares.
pub fn text(source: &Source) -> String {
    let declaration = pattern(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
    declaration.replace(&source.text, "${1}utf-8").into()
}
