//! A learner's program, ready to run.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path};

use tempfile::TempDir;

use super::batch::Batch;
use super::compile::{Compiler, Executable, copy_name};
use super::process::{self, Invocation, Limits};
use super::source::pattern;
use super::toolchain::on_path;
use super::{Error, Source, Toolchain, platform};
use crate::run::{Ending, Run};

/// How much more time and memory the build with sanitizers gets.
const SANITIZER_ALLOWANCE: u32 = 4;

const SCRATCH_PREFIX: &str = "rotagrid-build-";

pub struct Program {
    executable: Executable,
    scratch: TempDir,
    limits: Limits,
    /// The name of the compiled copy, and the user's own name for it.
    names: Option<[String; 2]>,
}

impl Program {
    pub fn compile(source: &Source, toolchain: Toolchain, limits: Limits) -> Result<Self, Error> {
        let scratch = scratch()?;
        let names = [copy_name(toolchain, &source.name, &source.text), source.name.clone()];
        let (file, megabytes) = (&names[0], limits.megabytes);
        let compiled =
            Compiler { toolchain, scratch: scratch.path(), file, megabytes }.compile(&source.text);
        platform::kill_strays();
        match compiled {
            Ok(executable) => Ok(Self { executable, scratch, limits, names: Some(names) }),
            Err(Error::Compile(errors)) => {
                Err(Error::Compile(rename(&errors, scratch.path(), &names)))
            }
            Err(other) => Err(other),
        }
    }

    /// A command that runs as it is, in the current folder.
    pub fn command(program: &Path, arguments: &[OsString], limits: Limits) -> Result<Self, Error> {
        let program = on_path(program).unwrap_or_else(|| program.into());
        let plain = Invocation { program, ..Invocation::default() }.with(arguments);
        let executable = Executable { plain, sanitized: None };
        Ok(Self { executable, scratch: scratch()?, limits, names: None })
    }

    pub fn has_sanitizers(&self) -> bool {
        self.executable.sanitized.is_some()
    }

    /// The runs in order, up to and including the first costly failure.
    pub fn run(&self, inputs: &[String], on_run: &(dyn Fn() + Sync)) -> Result<Vec<Run>, Error> {
        self.run_batch(&self.executable.plain, self.limits, inputs, on_run)
    }

    /// The same under the sanitizers, or no runs if there are none.
    pub fn run_sanitized(
        &self,
        inputs: &[String],
        on_run: &(dyn Fn() + Sync),
    ) -> Result<Vec<Run>, Error> {
        let (Some(invocation), Some([_, name])) = (&self.executable.sanitized, &self.names) else {
            return Ok(Vec::new());
        };
        let limits = Limits {
            time: self.limits.time * SANITIZER_ALLOWANCE,
            megabytes: self.limits.megabytes * u64::from(SANITIZER_ALLOWANCE),
        };
        let mut runs = self.run_batch(invocation, limits, inputs, on_run)?;
        for run in runs.iter_mut().filter(|run| run.ending != Ending::Finished) {
            if let Some(finding) = finding(&run.stderr, name) {
                (run.ending, run.stderr) = (Ending::Finding, finding);
            }
        }
        Ok(runs)
    }

    fn run_batch(
        &self,
        invocation: &Invocation,
        limits: Limits,
        inputs: &[String],
        on_run: &(dyn Fn() + Sync),
    ) -> Result<Vec<Run>, Error> {
        let scratch = self.scratch.path();
        let mut runs = Batch { invocation, scratch, limits, on_run }.run(inputs)?;
        if let Some(names) = &self.names {
            runs.iter_mut().for_each(|run| run.stderr = rename(&run.stderr, scratch, names));
        }
        Ok(runs)
    }
}

fn scratch() -> Result<TempDir, Error> {
    process::take_charge();
    let parent = std::path::absolute(std::env::temp_dir())?;
    Ok(tempfile::Builder::new().prefix(SCRATCH_PREFIX).tempdir_in(parent)?)
}

/// Makes a message speak of the user's file instead of our copy.
fn rename(message: &str, scratch: &Path, [copy, original]: &[String; 2]) -> String {
    let message = message.replace(&format!("{}{MAIN_SEPARATOR}", scratch.display()), "");
    // Where the folder is reached through a link, a runtime may spell its path differently.
    let folder = regex_lite::escape(&scratch.file_name().unwrap_or_default().to_string_lossy());
    let message = match message.contains(SCRATCH_PREFIX) {
        true => pattern(&format!(r#"[^\s"'(]*{folder}[/\\]"#)).replace_all(&message, "").into(),
        false => message,
    };
    message.replace(copy, original)
}

/// A sanitizer's report cut down to what went wrong, and on which line of the file `name`.
fn finding(stderr: &str, name: &str) -> Option<String> {
    let headline = pattern(r"(?m)^.*: runtime error: (.*)|ERROR: AddressSanitizer: ([\w-]+)")
        .captures(stderr)?;
    let report = &stderr[headline.get(0)?.start()..];
    let place = pattern(&format!(r"{}:\d+", regex_lite::escape(name))).find(report);
    let what = match headline.get(1).or(headline.get(2))?.as_str() {
        // The abort's own message, such as a failed bounds check, says more than "ABRT".
        "ABRT" => {
            stderr.lines().take_while(|line| !line.contains("AddressSanitizer")).last()?.trim()
        }
        what => what,
    };
    let what = what.find("Assertion").map_or(what, |start| &what[start..]);
    Some(format!("{}: {what}\n", place.map_or(name, |place| place.as_str())))
}
