//! How to build and start a program, as data. It is made for a given system, so any can test it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::instrument::trace::Syntax;
use crate::instrument::{Draft, disguise};
use crate::program::{Content, Extension, Sanitizers, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Linux,
    MacOs,
    Windows,
}

impl System {
    pub fn current() -> Self {
        match std::env::consts::OS {
            "windows" => Self::Windows,
            "macos" => Self::MacOs,
            _ => Self::Linux,
        }
    }
}

/// The programs that a language's probe found.
#[derive(Clone, Default)]
pub struct Tools {
    pub compiler: PathBuf,
    /// What runs the result, unless that runs by itself.
    pub runtime: PathBuf,
    /// A [host](super::resident::ResidentCompiler) that can do the work of the compiler's commands.
    pub resident_compiler: Option<Invocation>,
    /// What the compiler says of itself, if the plan depends on that.
    pub version: String,
    /// Whether it fails, as a program runs, on things that a judge's takes.
    pub is_old: bool,
}

impl Tools {
    /// The one that reads the source.
    pub fn main(&self) -> Invocation {
        let is_compiled = !self.compiler.as_os_str().is_empty();
        Invocation::new(if is_compiled { &self.compiler } else { &self.runtime })
    }
}

/// What a plan is made from.
pub struct Order<'a> {
    pub source: &'a Source,
    pub content: Content,
    pub extensions: &'a [Extension],
    pub tools: &'a Tools,
    pub system: System,
    /// Where the copy is built. Each run has a folder of its own, directly below this.
    pub folder: &'a Path,
    pub megabytes: u64,
    /// The stack that the system gives a program's first thread.
    pub stack_bytes: u64,
}

impl Order<'_> {
    /// The source, [disguised](disguise) unless this is Linux already.
    pub fn as_on_linux(&self, replacements: &[(&str, &str)]) -> Source {
        disguise(self.source, if self.system == System::Linux { &[] } else { replacements })
    }

    pub fn compiler(&self) -> Invocation {
        Invocation::new(&self.tools.compiler)
    }

    pub fn runtime(&self) -> Invocation {
        Invocation::new(&self.tools.runtime)
    }

    /// The executable that a compiler writes under this name.
    pub fn binary(&self, name: &str) -> Invocation {
        let suffix = if self.system == System::Windows { ".exe" } else { "" };
        Invocation::new(self.folder.join(format!("{name}{suffix}")))
    }
}

pub struct Plan {
    /// What to call the copy. A learner's own name, such as `queue.py`, can break the build.
    pub file: String,
    /// The texts to try, until one builds. If none does, the errors are those of the last.
    pub copies: Vec<Draft>,
    /// The names and texts of the files that go beside the copy.
    pub support: Vec<(&'static str, &'static str)>,
    pub plain: Build,
    /// A process that makes [resident](super::resident) runs. It is built after `plain`.
    pub host: Option<Build>,
    pub traced: Option<Traced>,
    /// The most thorough first.
    pub sanitized: Vec<(Sanitizers, Build)>,
    /// A process that makes resident runs of whichever of those is built.
    pub sanitized_host: Option<Invocation>,
    /// The pattern of the lines that the support files add to a stack trace.
    pub own_frames: Option<&'static str>,
    /// Whether the program may depend on an order that changes from one process to the next.
    pub may_vary: bool,
}

impl Plan {
    pub fn new(file: &str, texts: Vec<String>, plain: Build) -> Self {
        Self {
            file: file.into(),
            copies: Draft::each_of(texts),
            support: Vec::new(),
            plain,
            host: None,
            traced: None,
            sanitized: Vec::new(),
            sanitized_host: None,
            own_frames: None,
            may_vary: false,
        }
    }
}

/// A second copy, with probes.
pub struct Traced {
    pub syntax: &'static Syntax,
    pub file: String,
    pub build: Build,
}

#[derive(Clone)]
pub struct Build {
    /// Commands of which one must succeed. If none does, the errors are those of the first.
    pub attempts: Vec<Invocation>,
    pub start: Invocation,
}

impl Build {
    pub fn new(compile: Invocation, start: Invocation) -> Self {
        Self { attempts: vec![compile], start }
    }
}

/// A command line that can be run many times.
#[derive(Clone, Default)]
pub struct Invocation {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    /// One without a value is removed.
    pub variables: Vec<(&'static str, Option<OsString>)>,
    /// The variable that makes it write each print at once, if there is one.
    pub unbuffering: Option<&'static str>,
    /// The working folder, unless it is ours.
    pub folder: Option<PathBuf>,
}

impl Invocation {
    pub fn new(program: impl Into<PathBuf>) -> Self {
        Self { program: program.into(), ..Self::default() }
    }

    pub fn with<T: Into<OsString>>(mut self, arguments: impl IntoIterator<Item = T>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    pub fn setting(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.variables.push((name, Some(value.into())));
        self
    }

    /// The same without settings of the user's, which the judge would not have.
    pub fn without(mut self, names: &[&'static str]) -> Self {
        self.variables.extend(names.iter().map(|&name| (name, None)));
        self
    }

    /// The same, but its prints survive if it is killed.
    pub fn unbuffered(&self) -> Self {
        self.unbuffering.iter().fold(self.clone(), |command, name| command.setting(name, "1"))
    }

    /// The program's file name, for messages.
    pub fn name(&self) -> String {
        self.program.file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// The same, working and keeping its temporary files in this folder.
    pub fn inside(self, folder: &Path) -> Self {
        let command = Self { folder: Some(folder.into()), ..self };
        ["TMPDIR", "TMP", "TEMP"]
            .into_iter()
            .fold(command, |command, name| command.setting(name, folder))
    }
}
