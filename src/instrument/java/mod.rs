//! A copy of a Java source.

use super::redirect::{self, Call, Part};
use super::trace::{Field, Syntax};
use crate::program::Source;

pub const SUPPORT: (&str, &str) = ("RotagridFiles.java", include_str!("RotagridFiles.java"));

pub const HOST: [(&str, &str); 3] = [
    ("RotagridHost.java", include_str!("RotagridHost.java")),
    ("RotagridLoader.java", include_str!("RotagridLoader.java")),
    ("RotagridClassFile.java", include_str!("RotagridClassFile.java")),
];

pub const TRACER: (&str, &str) = ("RotagridTracer.java", include_str!("RotagridTracer.java"));

/// `java` runs this from its source, which must lie in the folder of its package.
pub const COMPILER: (&str, &str) =
    ("rotagrid/RotagridCompiler.java", include_str!("RotagridCompiler.java"));

pub const VARIANTS: (&str, &str) = ("RotagridVariants.java", include_str!("RotagridVariants.java"));

pub const SYNTAX: Syntax = Syntax {
    grammar: || tree_sitter_java::LANGUAGE.into(),
    tracer: "rotagrid.RotagridTracer.",
    grid: |grid, dimensions, field| match field {
        None => format!("{grid}, {dimensions}, null"),
        Some(Field::Named(name)) => format!("{grid}, {dimensions}, \"{name}\""),
        Some(Field::Numbered(index)) => format!("{grid}, {dimensions}, {index}"),
    },
    then: ["rotagrid.RotagridTracer.then(", ", "],
    in_a_lambda: " ? 0 : (",
    has_braces: true,
    input: r"\.(?:readLine|next(?:Int|Line|Token)?)\s*\(",
    output: r"\bout\.print|\.(?:append|write|newLine)\s*\(",
};

pub const REDIRECT: &str = "rotagrid.RotagridFiles.path";

const CALLS: &[Call] = &[
    Call {
        opening: r"\bnew\s+(?:java\.io\.)?(?:File(?:Reader|Writer|InputStream|OutputStream)|Print(?:Stream|Writer)|RandomAccessFile)\s*\(",
        wraps: Part::Argument(0),
        function: REDIRECT,
    },
    Call {
        opening: r"\bnew\s+(?:java\.io\.)?File\s*\(|\b(?:java\.nio\.file\.)?(?:Paths\.get|Path\.of)\s*\(",
        wraps: Part::Whole,
        function: REDIRECT,
    },
    Call {
        opening: r"\.class\s*\.\s*getResource(?:AsStream)?\s*\(",
        wraps: Part::Argument(0),
        function: "rotagrid.RotagridFiles.resource",
    },
];

pub const AS_ON_LINUX: &[(&str, &str)] =
    &[(r#"\bSystem\.getProperty\(\s*"os\.name"\s*\)"#, r#""Linux""#)];

/// The texts to try in turn, with the files that it opens redirected.
pub fn copies(source: &Source) -> Vec<String> {
    redirect::copies(source, CALLS)
}
