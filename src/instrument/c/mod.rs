//! A copy of a C or C++ source.

mod sanitizer;
mod streams;
pub mod visual_studio;

pub use sanitizer::read_sanitizer_report;
pub use streams::mixed_streams;

use super::draft::Draft;
use super::redirect::{self, Call, Part};
use super::trace::{Field, Syntax};
use crate::program::{Extension, Source, pattern};

/// The comments, strings and characters of C and its descendants, with C++'s and Java's long strings.
pub const NOT_CODE: &str = concat!(
    r#"//.*|/\*(?s:.*?)\*/|\bR"\((?s:.*?)\)"|"""(?s:.*?)"""|"#,
    r#""(?:\\(?s:.)|[^"\\\n])*"|'(?:\\.[^'\n]*|[^'\\\n])'"#,
);

/// Checks for undefined behaviour, and our stand-in for the library that reports them.
pub const OWN_SANITIZER: [&str; 2] = [
    "-fsanitize=bounds,return,shift,signed-integer-overflow,integer-divide-by-zero",
    "rotagrid_sanitizer.c",
];

/// Lets a build for Linux make resident runs.
#[cfg(feature = "cli")]
pub const HOST: (&str, &str) = ("rotagrid_host.c", include_str!("host.c"));

/// What the site's C library lacks.
#[cfg(any(target_family = "wasm", test))]
pub const WASI_GAPS: (&str, &str) = ("rotagrid_wasi.c", include_str!("wasi.c"));

/// What a copy with probes is built with.
pub const TRACER: [&str; 3] = ["-include", "rotagrid_tracer.h", "rotagrid_tracer.c"];

/// What a source that holds many variants is built with. Warnings would name lines that do no harm.
pub const VARIANTS: [&str; 4] = ["-w", "-include", "rotagrid_variants.h", "rotagrid_variants.c"];

pub const EVERY_CLANG_ERROR: &str = "-ferror-limit=0";

pub const SYNTAX: Syntax = Syntax {
    grammar: || tree_sitter_cpp::LANGUAGE.into(),
    tracer: "rotagrid_",
    grid: |grid, dimensions, field| match field {
        None => format!("({grid}), {dimensions}, "),
        Some(Field::Named(name)) => format!("({grid}), {dimensions}, .{name}"),
        Some(Field::Numbered(index)) => format!("({grid}), {dimensions}, [{index}]"),
    },
    then: ["(", ", "],
    in_a_lambda: ", (",
    has_braces: true,
    input: r"\bcin\s*>>|scanf",
    output: r"\bcout\s*<<|\b(?:printf|puts|putchar)\s*\(",
};

pub const SUPPORT: [(&str, &str); 11] = [
    ("rotagrid_support.h", include_str!("support.h")),
    ("rotagrid_files.c", include_str!("files.c")),
    ("rotagrid_visual_studio.c", include_str!("visual_studio.c")),
    ("rotagrid_standard.h", include_str!("standard.h")),
    ("rotagrid_include/bits/stdc++.h", include_str!("stdc++.h")),
    ("rotagrid_sanitizer.c", include_str!("sanitizer.c")),
    (TRACER[1], include_str!("tracer.h")),
    (TRACER[2], include_str!("tracer.c")),
    (VARIANTS[2], include_str!("variants.h")),
    (VARIANTS[3], include_str!("variants.c")),
    // An empty archive, since `-fsanitize` links a library of this name.
    ("libubsan.a", "!<arch>\n"),
];

const CALLS: &[Call] = &[
    Call {
        opening: r"\bf(?:re)?open\s*\(|(?:\.|->)\s*open\s*\(|\b[io]?fstream\b\s*\w*\s*[({]",
        wraps: Part::Argument(0),
        function: "rotagrid_path",
    },
    Call { opening: r"f(?:re)?open_s\s*\(", wraps: Part::Argument(1), function: "rotagrid_path" },
    // The second of `ifstream in("a"), other("b")`.
    Call {
        opening: r"fstream\b[^;\n]*\)\s*,\s*\w+\s*\(",
        wraps: Part::Argument(0),
        function: "rotagrid_path",
    },
];

pub const AS_ON_LINUX: &[(&str, &str)] = &[
    (
        r"\b(?:_WIN32|_WIN64|WIN32|_MSC_VER|__MINGW(?:32|64)__|__APPLE__|__MACH__)\b",
        "ROTAGRID_UNSET",
    ),
    (r"\b__(?:linux|unix)(?:__)?\b", "ONLINE_JUDGE"),
    (r"\b(f?getc|f?putc|getchar|putchar|fgets|fputs|fread|fwrite)_unlocked\b", "$1"),
];

/// The texts to try in turn. The branches for Linux come first, but they may need a header that
/// this system lacks. A compiler that `is_strict` has the last word on what the judge's refuses.
pub fn copies(
    source: &Source,
    disguised: &Source,
    extensions: &[Extension],
    is_strict: bool,
) -> Vec<Draft> {
    let plain = (disguised.text != source.text).then_some(source);
    [disguised]
        .into_iter()
        .chain(plain)
        .flat_map(|each| drafts(each, extensions, is_strict))
        .collect()
}

fn drafts(source: &Source, extensions: &[Extension], is_strict: bool) -> Vec<Draft> {
    let source = source.rewritten(visual_studio::without_pauses(source));
    let mut copies = Draft::each_of(redirect::copies(&source, CALLS));
    if extensions.iter().any(Extension::is_refused) {
        copies.truncate(usize::from(is_strict));
        let translated = source.rewritten(visual_studio::translate(&source, extensions));
        let texts = redirect::copies(&translated, CALLS).into_iter();
        copies.extend(texts.map(|text| Draft { text, is_translated: true }));
    }
    copies
}

/// What any compiler needs to build these copies beside the support files.
pub fn arguments(copies: &[Draft]) -> Vec<&'static str> {
    let mut arguments = vec!["-DONLINE_JUDGE", "-idirafter", "rotagrid_include"];
    let [(header, declarations), (files, _), (dialect, _), ..] = SUPPORT;
    let own_name = pattern(r"rotagrid_\w+");
    let mut names = copies.iter().flat_map(|copy| own_name.find_iter(&copy.text));
    if names.any(|name| declarations.contains(name.as_str())) {
        arguments.extend(["-include", header, files, dialect]);
    }
    arguments
}

/// Turns back into warnings what a judge's GCC only warns of.
pub fn clang_leniency(is_cpp: bool) -> &'static [&'static str] {
    match is_cpp {
        true => &["-Wno-c++11-narrowing", "-Wno-register", "-Wno-error=return-type"],
        false => &[
            "-Wno-unknown-warning-option",
            "-Wno-error=implicit-function-declaration",
            "-Wno-error=implicit-int",
            "-Wno-error=incompatible-pointer-types",
            "-Wno-error=int-conversion",
            "-Wno-error=return-mismatch",
            "-Wno-error=return-type",
        ],
    }
}
