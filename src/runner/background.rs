//! A build that may never be needed. It can go on while the program is already running.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, JoinHandle};

use super::build_dir::BuildDir;
use super::plan::{Build, Invocation};
use super::platform;

pub enum LazyBuild {
    Unbuilt(Build),
    Building(Background),
    /// The command that starts it, unless the build failed.
    Built(Option<Invocation>),
}

impl LazyBuild {
    /// Starts the build in the background, unless it has begun.
    pub fn begin(&mut self, build_dir: &BuildDir) {
        if let Self::Unbuilt(build) = self {
            let is_abandoned = Arc::default();
            let (build, build_dir) = (build.clone(), build_dir.share(&is_abandoned));
            let thread = Some(thread::spawn(move || build_dir.build(&build).ok()));
            *self = Self::Building(Background { thread, is_abandoned });
        }
    }

    /// Sees the build through, and returns the command that starts it.
    pub fn finish(&mut self, build_dir: &BuildDir) -> Option<Invocation> {
        let start = match std::mem::replace(self, Self::Built(None)) {
            Self::Unbuilt(build) => build_dir.build(&build).ok(),
            Self::Building(mut background) => background.thread.take()?.join().ok()?,
            Self::Built(start) => start,
        };
        *self = Self::Built(start.clone());
        start
    }
}

/// Dropping it stops the compiler.
pub struct Background {
    thread: Option<JoinHandle<Option<Invocation>>>,
    is_abandoned: Arc<AtomicBool>,
}

impl Drop for Background {
    fn drop(&mut self) {
        self.is_abandoned.store(true, Relaxed);
        self.thread.take().map(JoinHandle::join);
        platform::kill_strays();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn shell(script: &str) -> Build {
        let attempts = vec![Invocation::new("sh").with(["-c", script])];
        Build { attempts, start: Invocation::new("built") }
    }

    #[test]
    fn a_build_can_be_waited_for_or_abandoned() {
        let build_dir = BuildDir::new().unwrap();
        let start = |script| {
            let mut build = LazyBuild::Unbuilt(shell(script));
            build.begin(&build_dir);
            build
        };
        assert!(start("true").finish(&build_dir).is_some());
        assert!(start("false").finish(&build_dir).is_none());

        drop(start("sleep 60; touch finished"));
        let folder = build_dir.path().to_owned();
        assert!(!folder.join("finished").exists());
        drop(build_dir);
        assert!(!folder.exists());
    }
}
