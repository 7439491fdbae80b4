//! The source keeps its shape: small folders, and imports that only run downward.

use std::fs;
use std::path::{Path, PathBuf};

const MAX_FILES: usize = 18;

/// Each layer, and those directly below it.
const LAYERS: [(&str, &[&str]); 10] = [
    ("audit", &["puzzles", "runner"]),
    ("cli", &["puzzles", "runner", "fix"]),
    ("browser", &["puzzles", "fix"]),
    ("fix", &["present", "instrument"]),
    ("puzzles", &["present"]),
    ("present", &["judge"]),
    ("judge", &["program"]),
    ("runner", &["instrument"]),
    ("instrument", &["program"]),
    ("program", &[]),
];
/// These are below every layer.
const FOUNDATIONS: [&str; 8] =
    ["ruins", "atelier", "grid", "input", "language", "random", "family", "testing"];

fn below(module: &str) -> Option<&'static [&'static str]> {
    LAYERS.iter().find(|(layer, _)| *layer == module).map(|&(_, below)| below)
}

fn reaches(from: &str, to: &str) -> bool {
    from == to || below(from).unwrap_or_default().iter().any(|next| reaches(next, to))
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|it| it == "rs")).collect()
}

/// The first name of each path that follows `root`, which may be a group such as `{a::b, c}`.
fn names_after<'a>(root: &str, code: &'a str) -> Vec<&'a str> {
    let name = |path: &'a str| {
        path.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
    };
    let mut names = Vec::new();
    for rest in code.split(root).skip(1) {
        names.push(name(rest));
        let mut depth = 0;
        for (index, sign) in rest.char_indices() {
            depth += i32::from(sign == '{') - i32::from(sign == '}');
            match (depth, sign) {
                (..=0, _) => break,
                (1, '{' | ',') => names.push(name(&rest[index + 1..])),
                _ => {}
            }
        }
    }
    names
}

#[test]
fn no_folder_holds_too_many_rust_files() {
    let files = rust_files(Path::new("src"));
    for folder in files.iter().map(|file| file.parent()) {
        let count = files.iter().filter(|file| file.parent() == folder).count();
        assert!(count <= MAX_FILES, "{} holds {count} Rust files", folder.unwrap().display());
    }
}

#[test]
fn no_import_runs_upward() {
    for file in rust_files(Path::new("src")) {
        let module = file.with_extension("");
        let parts = module.iter().skip(1).map(|part| part.to_str().unwrap());
        let parts = Vec::from_iter(parts.filter(|&part| part != "mod"));
        let from = parts[0];
        if ["lib", "main"].contains(&from) {
            continue;
        }
        assert!(below(from).is_some() || FOUNDATIONS.contains(&from), "give `{from}` a layer");

        let text = fs::read_to_string(&file).unwrap();
        let code = Vec::from_iter(text.lines().filter(|line| !line.trim().starts_with("//")));
        let code = code.join("\n");
        for root in ["crate::", &"super::".repeat(parts.len())] {
            for to in names_after(root, &code).into_iter().filter(|to| below(to).is_some()) {
                assert!(reaches(from, to), "{} imports `{to}`", file.display());
            }
        }
    }
}
