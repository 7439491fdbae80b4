//! The languages that `check` can build, and the allowances that they get.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Error, Limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Toolchain {
    C,
    Cpp,
    Java,
    Kotlin,
    Python,
    PyPy,
    JavaScript,
    Rust,
}

impl Toolchain {
    pub fn of_source(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_ascii_lowercase().to_str()? {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "kt" => Self::Kotlin,
            "py" => Self::Python,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// The language that a command such as `python3.12 main.py` runs, if its name gives it away.
    pub fn of_command(program: &Path) -> Option<Self> {
        let stem = program.file_stem()?.to_str()?;
        Some(match stem.trim_end_matches(|last: char| last.is_ascii_digit() || last == '.') {
            "java" | "kotlin" => Self::Java,
            "python" | "py" => Self::Python,
            "pypy" => Self::PyPy,
            "node" => Self::JavaScript,
            _ => return None,
        })
    }

    /// The limits with Baekjoon's allowances for the language, as its users report them.
    pub fn allow(self, Limits { time, megabytes }: Limits) -> Limits {
        let (factor, seconds, megabytes) = match self {
            Self::C | Self::Cpp | Self::Rust => (1, 0, megabytes),
            Self::Java | Self::Kotlin => (2, 1, 2 * megabytes + 16),
            Self::Python => (3, 2, 2 * megabytes + 32),
            Self::PyPy => (3, 2, 2 * megabytes + 128),
            Self::JavaScript => (3, 2, 2 * megabytes),
        };
        Limits { time: factor * time + Duration::from_secs(seconds), megabytes }
    }

    /// The names that its compiler or interpreter goes by, best first.
    pub(super) fn names(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "clang", "cc"],
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::Java => &["javac"],
            Self::Kotlin => &["kotlinc"],
            Self::Python => &["python3", "python", "py"],
            Self::PyPy => &["pypy3", "pypy"],
            Self::JavaScript => &["node", "nodejs"],
            Self::Rust => &["rustc"],
        }
    }

    pub(super) fn find(self, names: &[&'static str]) -> Result<PathBuf, Error> {
        names.iter().find_map(on_path).ok_or(Error::Missing(self, names[0]))
    }
}

/// An absolute path, since the program will run in another folder.
pub(super) fn on_path(name: impl AsRef<std::ffi::OsStr>) -> Option<PathBuf> {
    std::path::absolute(which::which(name).ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slower_languages_get_baekjoons_allowances() {
        let base = Limits { time: Duration::from_secs(3), megabytes: 512 };
        let allowed = |name: &str| {
            let limits = Toolchain::of_command(Path::new(name)).unwrap().allow(base);
            (limits.time.as_secs(), limits.megabytes)
        };
        let all = ["java", "python3.12", "pypy3", "node.exe"].map(allowed);
        assert_eq!(all, [(7, 1040), (11, 1056), (11, 1152), (11, 1024)]);
    }
}
