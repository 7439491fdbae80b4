//! The flags that make a C or C++ compiler take what the judge's GCC takes.

use crate::instrument::c;
use crate::runner::build_dir::{BuildDir, find_compiler};
use crate::runner::error::Error;
use crate::runner::plan::{System, Tools};
use crate::runner::platform::STACK_BYTES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compiler {
    /// With its major version.
    Gcc(u32),
    Clang,
    /// Clang with Visual Studio's libraries and linker.
    ClangForMsvc,
}

/// Its macros name it in any language, which `--version` does not.
pub fn probe(build_dir: &BuildDir, names: &[&'static str]) -> Result<Tools, Error> {
    let tools = find_compiler(names)?;
    let version = build_dir.ask(tools.main().with(["-dM", "-E", "-"]))?;
    Ok(Tools { version, ..tools })
}

impl Compiler {
    pub fn of(macros: &str) -> Self {
        let value = |name: &str| {
            let start = format!("#define {name} ");
            macros.lines().find_map(|line| line.strip_prefix(&start)?.trim().parse().ok())
        };
        match (value("_MSC_VER"), value("__clang__")) {
            (Some(_), _) => Self::ClangForMsvc,
            (None, Some(_)) => Self::Clang,
            (None, None) => Self::Gcc(value("__GNUC__").unwrap_or(u32::MAX)),
        }
    }

    /// To be tried in turn. Only an old compiler gets an old standard, since the judge's C++17
    /// refuses some of C++14.
    pub fn cpp_standards(self) -> &'static [&'static str] {
        match self {
            Self::Gcc(..5) => &["-std=gnu++1y"],
            Self::Gcc(5..9) => &["-std=gnu++1z", "-std=gnu++14"],
            _ => &["-std=gnu++17", "-std=gnu++2a"],
        }
    }

    /// Turns back into warnings what a judge's GCC only warns of.
    pub fn leniency(self, is_cpp: bool) -> &'static [&'static str] {
        match (self, is_cpp) {
            (Self::Gcc(14..), false) => &["-fpermissive"],
            (Self::Gcc(_), _) => &[],
            _ => c::clang_leniency(is_cpp),
        }
    }

    /// Keeps it from stopping after a few errors.
    pub fn every_error(self) -> &'static [&'static str] {
        if matches!(self, Self::Gcc(_)) { &[] } else { &[c::EVERY_CLANG_ERROR] }
    }

    pub fn linking(self, system: System) -> Vec<String> {
        match (self, system) {
            (Self::ClangForMsvc, _) => vec![format!("-Wl,/STACK:{STACK_BYTES}")],
            (_, System::Windows) => vec!["-lm".into(), format!("-Wl,--stack,{STACK_BYTES}")],
            _ => vec!["-lm".into()],
        }
    }

    /// Whether its programs load a DLL of which another, unfit, copy may be on `PATH`.
    pub fn is_mingw(self, system: System) -> bool {
        system == System::Windows && self != Self::ClangForMsvc
    }
}
