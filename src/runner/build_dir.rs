//! A temporary folder in which a copy of the source is built, so that the user's is never touched.

use std::ffi::OsStr;
use std::fs;
use std::io::Write;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Weak};
use std::time::Duration;

use tempfile::TempDir;

use super::error::Error;
use super::plan::{Build, Invocation, Tools};
use super::process::Conditions;
use super::resident::ResidentCompiler;
use super::{folder, interrupt, platform};
use crate::program::{ALL_STDERR, Ending, Limit, Limits, Run, pattern};

/// Far more than a solution needs, even from `kotlinc` on an old laptop.
pub const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(180), megabytes: 8192 };
const LEAST_ROOM: usize = 256 << 10;
const PREFIX: &str = "rotagrid-build-";

#[derive(Clone)]
pub struct BuildDir {
    folder: Arc<TempDir>,
    /// Once this is set, a step ends at once.
    is_abandoned: Arc<AtomicBool>,
    /// It makes the builds, for as long as its owner keeps it.
    compiler: Weak<ResidentCompiler>,
}

impl BuildDir {
    pub fn new() -> Result<Self, Error> {
        interrupt::take_charge();
        let make = |parent| {
            tempfile::Builder::new().prefix(PREFIX).tempdir_in(std::path::absolute(parent)?)
        };
        let shared =
            platform::stand_ins_for_temp().into_iter().find_map(|parent| make(parent).ok());
        let folder = shared.map_or_else(|| make(std::env::temp_dir()), Ok)?.into();
        let build_dir = Self { folder, is_abandoned: Arc::default(), compiler: Weak::new() };
        build_dir.check_room().map(|()| build_dir)
    }

    /// On a full disk every tool and every run fails, mostly without a word.
    pub fn check_room(&self) -> Result<(), Error> {
        Ok(tempfile::tempfile_in(self.path())?.write_all(&vec![0; LEAST_ROOM])?)
    }

    /// The same folder for another thread, whose steps end when the flag is set.
    pub fn share(&self, is_abandoned: &Arc<AtomicBool>) -> Self {
        Self { is_abandoned: Arc::clone(is_abandoned), ..self.clone() }
    }

    pub fn served_by(self, compiler: Option<&Arc<ResidentCompiler>>) -> Self {
        Self { compiler: compiler.map(Arc::downgrade).unwrap_or_default(), ..self }
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Writes files of these names and texts.
    pub fn write(&self, files: &[(&str, &str)]) -> Result<(), Error> {
        for (name, text) in files {
            let path = self.path().join(name);
            fs::create_dir_all(path.parent().unwrap_or(self.path()))?;
            fs::write(path, text)?;
        }
        Ok(())
    }

    /// Runs a tool to its end.
    pub fn step(&self, invocation: &Invocation) -> Result<Run, Error> {
        let conditions =
            Conditions { temp_dir: self.path(), limits: COMPILER_LIMITS, kept_stderr: ALL_STDERR };
        let run = invocation.run("", &conditions, &|| self.is_abandoned.load(Relaxed))?;
        if_successful(run.ok_or(Error::Interrupted)?)
    }

    /// What a tool prints when it is asked about itself.
    pub fn ask(&self, question: Invocation) -> Result<String, Error> {
        let run = self.step(&question).map_err(|error| self.blame(&question, error))?;
        Ok(run.stdout + &run.stderr)
    }

    /// For a failure in which the learner's source had no part.
    pub fn blame(&self, tool: &Invocation, error: Error) -> Error {
        match error {
            Error::Compile(output, _) => {
                Error::BrokenTool { tool: tool.name(), output: self.hide_in(&output) }
            }
            other => other,
        }
    }

    /// Returns the command that starts what was built.
    pub fn build(&self, Build { attempts, start }: &Build) -> Result<Invocation, Error> {
        let mut results = attempts.iter().map(|command| self.compile(command));
        match results.next() {
            Some(Err(Error::Compile(..))) if results.any(|result| result.is_ok()) => {}
            Some(Err(error)) => return Err(error),
            Some(Ok(_)) | None => {}
        }
        Ok(start.clone())
    }

    fn compile(&self, command: &Invocation) -> Result<Run, Error> {
        match self.compiler.upgrade().map_or(Ok(None), |it| it.run(command, self.path()))? {
            Some(run) => if_successful(run),
            None => self.step(&command.clone().inside(self.path())),
        }
    }

    /// The message without the path of this folder, or of a run's.
    pub fn hide_in(&self, message: &str) -> String {
        let message = message.replace(&format!("{}{MAIN_SEPARATOR}", self.path().display()), "");
        if !message.contains(PREFIX) && !message.contains(folder::PREFIX) {
            return message;
        }
        // Where the folder is reached through a link, a runtime may spell its path differently.
        let paths = format!(r#"[^\s"'(]*(?:{PREFIX}|{})\w+[/\\]"#, folder::PREFIX);
        pattern(&paths).replace_all(&message, "").into()
    }
}

fn if_successful(run: Run) -> Result<Run, Error> {
    match run.ending {
        Ending::Finished => Ok(run),
        Ending::Over(Limit::Time) => Err(Error::CompileTimeout),
        Ending::Over(_) if run.memory > COMPILER_LIMITS.megabytes << 20 => {
            Err(Error::CompileTimeout)
        }
        ending => {
            let crash = ending.crash().and(ending.code()).unwrap_or_default();
            Err(Error::Compile(run.stdout + &run.stderr + &crash, Vec::new()))
        }
    }
}

/// The first of these that is on `PATH`.
pub fn find(names: &[&'static str]) -> Result<PathBuf, Error> {
    names.iter().find_map(on_path).ok_or(Error::Missing(names[0]))
}

/// The tools of a language that needs only a compiler, under one of these names.
pub fn find_compiler(names: &[&'static str]) -> Result<Tools, Error> {
    Ok(Tools { compiler: find(names)?, ..Tools::default() })
}

/// An absolute path, since the program will run in another folder.
pub fn on_path(name: impl AsRef<OsStr>) -> Option<PathBuf> {
    std::path::absolute(which::which(name).ok()?).ok()
}
