//! The languages that `check` can build, a file each.

mod c;
mod c_compiler;
mod java;
mod javascript;
mod kotlin;
mod python;
mod rust;
#[cfg(test)]
mod tests;

use std::path::Path;

pub use python::{OUR_PYTHON, PYPY, PYTHON};

use super::toolchain::Toolchain;

const ALL: &[&Toolchain] = &[
    &c::C,
    &c::CPP,
    &java::JAVA,
    &PYTHON,
    &PYPY,
    &javascript::JAVASCRIPT,
    &kotlin::KOTLIN,
    &rust::RUST,
];

pub fn of_source(path: &Path) -> Option<&'static Toolchain> {
    let ending = path.extension()?.to_ascii_lowercase();
    ALL.iter().copied().find(|each| each.endings.iter().any(|&known| ending == known))
}

pub fn is_a_notebook(name: &str) -> bool {
    without_ending(name, "ipynb").is_some()
}

/// What the source in a file would be called: `main.py` for `main.py.txt` and `main.ipynb` too.
pub fn source_name(name: &str) -> Option<String> {
    let name = match without_ending(name, "ipynb") {
        Some(stem) => format!("{stem}.py"),
        None => without_ending(name, "txt").unwrap_or(name).into(),
    };
    of_source(Path::new(&name)).map(|_| name)
}

fn without_ending<'a>(name: &'a str, ending: &str) -> Option<&'a str> {
    name.rsplit_once('.').filter(|(_, own)| own.eq_ignore_ascii_case(ending)).map(|(stem, _)| stem)
}

pub fn of_command(program: &Path) -> Option<&'static Toolchain> {
    let stem = program.file_stem()?.to_str()?;
    let name = stem.trim_end_matches(|last: char| last.is_ascii_digit() || last == '.');
    ALL.iter().copied().find(|each| each.commands.contains(&name))
}

/// The usual ending of each language, with its dot.
pub fn endings() -> Vec<String> {
    ALL.iter().filter_map(|each| Some(format!(".{}", each.endings.first()?))).collect()
}
