//! The copy of a program that has probes. If it cannot be made, the report only says less.

use std::fs;
use std::sync::Arc;

use super::background::LazyBuild;
use super::build_dir::BuildDir;
use super::error::Error;
use super::plan::{Build, Invocation, Traced};
use crate::instrument::trace::{Probed, add_probes};
use crate::program::CodeMap;

pub struct Tracer {
    pub code: Arc<CodeMap>,
    pub build: LazyBuild,
}

impl Tracer {
    pub fn new(plan: &Traced, text: &str, build_dir: &BuildDir) -> Option<Self> {
        let Probed { text, code } = add_probes(text, plan.syntax)?;
        let path = build_dir.path().join(&plan.file);
        fs::create_dir_all(path.parent()?).and_then(|()| fs::write(&path, text)).ok()?;
        Some(Self { code, build: LazyBuild::Unbuilt(plan.build.clone()) })
    }

    /// Makes the plain build, and this one with it or on the core that it leaves idle.
    pub fn build_beside(
        &mut self,
        plain: &Build,
        plan: &Traced,
        build_dir: &BuildDir,
    ) -> Result<Invocation, Error> {
        let both = plan.with_plain.clone().map(|it| Build::new(it, plain.start.clone()));
        if let Some(Ok(start)) = both.map(|both| build_dir.build(&both)) {
            self.build = LazyBuild::Built(Some(plan.build.start.clone()));
            return Ok(start);
        }
        self.build = LazyBuild::in_the_background(plan.build.clone(), build_dir);
        build_dir.build(plain)
    }
}
