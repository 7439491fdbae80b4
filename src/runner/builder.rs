//! Builds a copy of a source, and tells a fault of the source from one of the tools.

use std::sync::Arc;

use super::background::LazyBuild;
use super::build_dir::BuildDir;
use super::error::Error;
use super::folder::RunFolder;
use super::plan::{Build, Invocation, Order, Plan, System, Tools};
use super::platform;
use super::resident::ResidentCompiler;
use super::sanitizer::Sanitizer;
use super::toolchain::Toolchain;
use super::tracer::Tracer;
use crate::instrument::Names;
use crate::program::{Content, Extension, Limits, Source, pattern};

/// What a compiler says when the machine fails it, even after warnings about the source.
const OF_THE_MACHINE: &str =
    "No space left on device|Killed signal|out of memory allocating|virtual memory exhausted";
/// Errors of the source that do not name its file.
const OF_THE_SOURCE: &str = concat!(
    "(?i)undefined (?:reference|symbol)|unresolved external|multiple definition|duplicate symbol",
    "|relocation|too large|null bytes|\\bSorry: ",
);

/// A language's tools on this machine. Builds that share one find and start them only once.
#[derive(Clone)]
pub struct Builder {
    pub toolchain: &'static Toolchain,
    /// Those of the programs that it builds.
    pub limits: Limits,
    tools: Tools,
    compiler: Option<Arc<ResidentCompiler>>,
}

pub struct Product {
    pub start: Invocation,
    /// How to make a process that runs it many times.
    pub host: Option<Build>,
    pub tracer: Option<Tracer>,
    pub sanitizer: Option<Sanitizer>,
    pub extensions: Vec<Extension>,
    /// What the compiler said of the source before Visual Studio's dialect was translated.
    pub refusal: Option<String>,
    pub names: Names,
    pub may_vary: bool,
    /// The runtime's version, if a judge's takes things that it fails on.
    pub old_runtime: Option<String>,
}

impl Builder {
    pub fn new(toolchain: &'static Toolchain, limits: Limits) -> Result<Self, Error> {
        let home = BuildDir::new()?;
        let tools = (toolchain.probe)(&home)?;
        let compiler = tools.resident_compiler.as_ref();
        let compiler = compiler.map_or(Ok(None), |start| ResidentCompiler::start(start, home))?;
        Ok(Self { toolchain, limits, tools, compiler: compiler.map(Arc::new) })
    }

    pub fn new_build_dir(&self) -> Result<BuildDir, Error> {
        Ok(BuildDir::new()?.served_by(self.compiler.as_ref()))
    }

    /// Builds the first of the plan's copies that compiles.
    pub fn build(
        &self,
        source: &Source,
        content: Content,
        build_dir: &BuildDir,
    ) -> Result<Product, Error> {
        let extensions = (self.toolchain.survey)(build_dir, &self.tools, source)?;
        let plan = self.lay_out(source, content, &extensions, build_dir)?;
        let names = Names::new(&plan.file, source, plan.own_frames);

        let mut errors = Vec::new();
        for copy in &plan.copies {
            build_dir.write(&[(&plan.file, &copy.text)])?;
            let traced = plan.traced.as_ref();
            let mut tracer = traced.and_then(|it| Tracer::new(it, &copy.text, build_dir));
            let mut sanitizer = Sanitizer::new(&plan, build_dir);
            let next = match content {
                Content::OneProgram => tracer.as_mut().map(|it| &mut it.build),
                Content::LikelyFix => sanitizer.as_mut().map(|it| &mut it.build),
                Content::Variants => None,
            };
            let plain = self.build_and_begin(&plan.plain, next, build_dir);
            platform::kill_strays();
            match plain {
                Ok(start) => {
                    let refusal = errors.into_iter().next().filter(|_| copy.is_translated);
                    return Ok(Product {
                        start,
                        host: plan.host,
                        tracer,
                        sanitizer,
                        extensions: copy.still_has(extensions),
                        refusal,
                        names,
                        may_vary: plan.may_vary,
                        old_runtime: self.tools.is_old.then(|| self.tools.version.clone()),
                    });
                }
                Err(Error::Compile(output, _)) => {
                    errors.push(names.restore(&build_dir.hide_in(&output)))
                }
                Err(error) => return Err(error),
            }
        }
        let errors = errors.pop().unwrap_or_default();
        build_dir.check_room()?;
        if content == Content::Variants {
            return Err(Error::Compile(errors, extensions));
        }
        self.vouch_for_the_compiler(&errors, build_dir)?;
        let is_of_the_source =
            errors.contains(&source.name) || pattern(OF_THE_SOURCE).is_match(&errors);
        if !is_of_the_source || pattern(OF_THE_MACHINE).is_match(&errors) {
            return Err(Error::ToolFailed { tool: self.tools.main().name(), output: errors });
        }
        Err(Error::Compile(errors, extensions))
    }

    /// Makes the plain build, and begins the one that is likely to be needed next.
    fn build_and_begin(
        &self,
        plain: &Build,
        next: Option<&mut LazyBuild>,
        build_dir: &BuildDir,
    ) -> Result<Invocation, Error> {
        let begin_the_next = || next.into_iter().for_each(|build| build.begin(build_dir));
        // A resident compiler makes one build at a time, but a command leaves a core idle.
        if self.compiler.is_some() {
            build_dir.build(plain).inspect(|_| begin_the_next())
        } else {
            begin_the_next();
            build_dir.build(plain)
        }
    }

    /// Fails if these errors may be the compiler's fault, because it is broken or old.
    fn vouch_for_the_compiler(&self, errors: &str, build_dir: &BuildDir) -> Result<(), Error> {
        let Some(modern) = &self.toolchain.modern else { return self.prove_the_tools() };
        match self.try_out(modern.program) {
            Err(Error::BrokenTool { .. }) => self.prove_the_tools()?,
            other => return other,
        }
        let answer = build_dir.ask(self.tools.main().with([modern.version_flag]))?;
        let version = answer.lines().next().unwrap_or_default().trim().into();
        Err(Error::OldTool { version, standard: modern.standard, errors: errors.into() })
    }

    /// Builds and starts a trivial program. If that fails, the learner is not to blame.
    pub fn prove_the_tools(&self) -> Result<(), Error> {
        self.try_out(self.toolchain.trivial)
    }

    fn try_out(&self, text: &str) -> Result<(), Error> {
        let build_dir = BuildDir::new()?;
        let source = self.toolchain.source("trivial".into(), text.as_bytes());
        let plan = self.lay_out(&source, Content::OneProgram, &[], &build_dir)?;
        build_dir.write(&[(&plan.file, &source.text)])?;
        let compiler = &plan.plain.attempts[0];
        let start =
            build_dir.build(&plan.plain).map_err(|error| build_dir.blame(compiler, error))?;
        let runner = if start.program.starts_with(build_dir.path()) { compiler } else { &start };
        let folder = RunFolder::new(build_dir.path())?;
        let outcome = build_dir.step(&start.clone().inside(folder.path()));
        platform::kill_strays();
        outcome.map(drop).map_err(|error| build_dir.blame(runner, error))
    }

    /// Makes the plan, and writes the files that go beside the copy.
    fn lay_out(
        &self,
        source: &Source,
        content: Content,
        extensions: &[Extension],
        build_dir: &BuildDir,
    ) -> Result<Plan, Error> {
        let (tools, folder, system) = (&self.tools, build_dir.path(), System::current());
        let (megabytes, stack_bytes) = (self.limits.megabytes, platform::stack_bytes());
        let order =
            Order { source, content, extensions, tools, system, folder, megabytes, stack_bytes };
        let mut plan = (self.toolchain.plan)(&order);
        if content == Content::Variants {
            (plan.traced, plan.sanitized) = (None, Vec::new());
            plan.plain.attempts.truncate(1);
        }
        build_dir.write(&plan.support)?;
        Ok(plan)
    }
}
