//! The copy of a program that has probes. If it cannot be made, the report only says less.

use std::fs;
use std::sync::Arc;

use super::background::LazyBuild;
use super::build_dir::BuildDir;
use super::plan::Traced;
use crate::instrument::trace::{Probed, add_probes};
use crate::program::{CodeMap, Content};

pub struct Tracer {
    pub code: Arc<CodeMap>,
    pub build: LazyBuild,
}

impl Tracer {
    /// Starts the build at once if it is likely to be needed, since the plain one leaves a core idle.
    pub fn new(plan: &Traced, text: &str, content: Content, build_dir: &BuildDir) -> Option<Self> {
        let Probed { text, code } = add_probes(text, plan.syntax)?;
        let path = build_dir.path().join(&plan.file);
        fs::create_dir_all(path.parent()?).and_then(|()| fs::write(&path, text)).ok()?;
        let build = match content {
            Content::OneProgram => LazyBuild::in_the_background(plan.build.clone(), build_dir),
            Content::LikelyFix | Content::Variants => LazyBuild::Unbuilt(plan.build.clone()),
        };
        Some(Self { code, build })
    }
}
