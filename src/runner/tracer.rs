//! The copy of a program that has probes. If it cannot be made, the report only says less.

use std::sync::Arc;

use super::background::LazyBuild;
use super::build_dir::BuildDir;
use super::plan::Traced;
use crate::instrument::trace::{Probed, add_probes};
use crate::program::CodeMap;

pub struct Tracer {
    pub code: Arc<CodeMap>,
    pub build: LazyBuild,
}

impl Tracer {
    pub fn new(plan: &Traced, text: &str, build_dir: &BuildDir) -> Option<Self> {
        let Probed { text, code } = add_probes(text, plan.syntax)?;
        build_dir.write(&[(&plan.file, &text)]).ok()?;
        Some(Self { code, build: LazyBuild::Unbuilt(plan.build.clone()) })
    }
}
