//! A host that compiles, which spares a slow compiler its start in every build but the first.
//!
//! Its input is the folder of a build, and then the command's arguments, each on a line.

use std::path::Path;
use std::sync::Mutex;

use super::host::{Host, Outcome};
use crate::program::{Ending, Feed, Run};
use crate::runner::build_dir::{BuildDir, COMPILER_LIMITS};
use crate::runner::error::Error;
use crate::runner::plan::Invocation;
use crate::runner::platform;

pub struct ResidentCompiler {
    /// Nothing, once it is lost.
    host: Mutex<Option<Host>>,
    _home: BuildDir,
}

impl ResidentCompiler {
    /// Nothing, if these tools cannot run one.
    pub fn start(start: &Invocation, home: BuildDir) -> Result<Option<Self>, Error> {
        let Ok(mut host) = Host::start(start, home.path()) else { return Ok(None) };
        let is_ready = host.becomes_ready(COMPILER_LIMITS)?;
        Ok(is_ready.then(|| Self { host: Mutex::new(Some(host)), _home: home }))
    }

    /// What the command would give in that folder. Nothing, if it must be run after all.
    pub fn run(&self, command: &Invocation, folder: &Path) -> Result<Option<Run>, Error> {
        let mut idle = self.host.lock().expect("no build panics");
        let Some(mut host) = idle.take() else { return Ok(None) };
        let arguments = command.arguments.iter().map(|it| it.to_string_lossy());
        let input = Vec::from_iter([folder.to_string_lossy()].into_iter().chain(arguments));
        let feed = Feed { input: &input.join("\n"), supplied: &[], variant: None };
        match host.run(feed, COMPILER_LIMITS)? {
            // Any other ending is no verdict on the source.
            Outcome::Ran(run) if matches!(run.ending, Ending::Finished | Ending::ExitCode(1)) => {
                *idle = Some(host);
                Ok(Some(run))
            }
            Outcome::TooSlow => Err(Error::CompileTimeout),
            Outcome::Ran(_) | Outcome::Lost => Ok(None),
        }
    }
}

impl Drop for ResidentCompiler {
    /// While it lived, what the runs left behind could not be told from it.
    fn drop(&mut self) {
        self.host = Mutex::default();
        platform::kill_strays();
    }
}
