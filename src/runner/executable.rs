//! A learner's program, ready to run.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use super::batch::{self, Workers};
use super::build_dir::{BuildDir, on_path};
use super::builder::{Builder, Product};
use super::error::Error;
use super::folder::RunFolder;
use super::plan::{Invocation, System};
use super::prebuilt;
use super::process::Conditions;
use super::resident::{Ledger, Residents};
use super::sanitizer::Sanitizer;
use super::tracer::Tracer;
use crate::instrument::{Names, read_sanitizer_report};
use crate::program::{
    Batch, Content, Ending, Extension, Feed, Limits, Run, Sanitizers, Source, Stage, Trace,
};

pub struct Executable {
    start: Invocation,
    tracer: Option<Tracer>,
    sanitizer: Option<Sanitizer>,
    residents: Option<Residents>,
    ledger: Ledger,
    names: Option<Names>,
    /// Kept until the first run has shown that the tools can start a program.
    unproven: Option<Builder>,
    build_dir: BuildDir,
    limits: Limits,
    slowest: Duration,
    has_own_folders: bool,
    is_parallel: bool,
    pub extensions: Vec<Extension>,
    /// What the compiler said of the source before those were translated.
    pub refusal: Option<String>,
    pub likely_files: Vec<String>,
    pub may_vary: bool,
    /// The runtime's version, if a judge's takes things that it fails on.
    pub old_runtime: Option<String>,
}

impl Executable {
    pub fn compile(
        source: &Source,
        builder: Builder,
        may_reside: bool,
        content: Content,
    ) -> Result<Self, Error> {
        let (build_dir, limits) = (builder.new_build_dir()?, builder.limits);
        let Product {
            start,
            host,
            tracer,
            sanitizer,
            extensions,
            refusal,
            names,
            may_vary,
            old_runtime,
        } = builder.build(source, content, &build_dir)?;
        let host = host.filter(|_| may_reside).and_then(|host| build_dir.build(&host).ok());
        let residents = host.map(|host| Residents::new(host, limits));
        // Edits are built by tools that the learner's program has proved.
        let (names, unproven) = (Some(names), (content == Content::OneProgram).then_some(builder));
        let mut executable = Self {
            tracer,
            sanitizer,
            residents,
            names,
            unproven,
            extensions,
            refusal,
            may_vary,
            old_runtime,
            ..Self::new(start, build_dir, limits)
        };
        if !may_reside {
            executable.run_fresh();
        }
        Ok(executable)
    }

    /// A program that is built already. `bytes` are its contents.
    pub fn built(path: &Path, bytes: &[u8], limits: Limits) -> Result<Self, Error> {
        if !prebuilt::systems(bytes).contains(&System::current()) {
            return Err(Error::Foreign);
        }
        let start = Invocation::new(std::path::absolute(path)?);
        Ok(Self {
            likely_files: prebuilt::likely_files(bytes),
            ..Self::new(start, BuildDir::new()?, limits)
        })
    }

    /// A command that runs as it is, in the current folder.
    pub fn command(program: &Path, arguments: &[OsString], limits: Limits) -> Result<Self, Error> {
        // As in Windows' own shell, a program in the current folder comes before those on `PATH`.
        let here =
            on_path(Path::new(".").join(program)).filter(|_| System::current() == System::Windows);
        let found = here.or_else(|| on_path(program)).unwrap_or_else(|| program.into());
        let start = Invocation::new(found).with(arguments);
        Ok(Self { has_own_folders: false, ..Self::new(start, BuildDir::new()?, limits) })
    }

    fn new(start: Invocation, build_dir: BuildDir, limits: Limits) -> Self {
        Self {
            start,
            tracer: None,
            sanitizer: None,
            residents: None,
            ledger: Ledger::default(),
            names: None,
            unproven: None,
            build_dir,
            limits,
            slowest: Duration::ZERO,
            has_own_folders: true,
            is_parallel: true,
            extensions: Vec::new(),
            refusal: None,
            likely_files: Vec::new(),
            may_vary: false,
            old_runtime: None,
        }
    }

    /// Nothing, if its language has none.
    pub fn sanitizers(&self) -> Option<Sanitizers> {
        self.sanitizer.as_ref().map(|sanitizer| sanitizer.kind)
    }

    /// Fails if the disk has filled up, which any failure of a run may be due to.
    pub fn check_room(&self) -> Result<(), Error> {
        self.build_dir.check_room()
    }

    /// From now on makes one run at a time. Returns whether that changes anything.
    pub fn run_one_at_a_time(&mut self) -> bool {
        self.run_fresh();
        std::mem::replace(&mut self.is_parallel, false)
    }

    fn run_fresh(&mut self) {
        (self.residents, self.ledger) = (None, Ledger::default());
        self.sanitizer.iter_mut().for_each(|sanitizer| sanitizer.host = None);
    }

    /// The runs in order, up to and including the first that ends a batch.
    pub fn run(&mut self, batch: Batch, on_run: &(dyn Fn() + Sync)) -> Result<Vec<Run>, Error> {
        let limits = self.limits.at(batch.stage, self.slowest);
        if batch.stage == Stage::Sanitize {
            return self.run_sanitized(limits, batch, on_run);
        } else if batch.stage == Stage::Trace {
            let start = self.tracer.as_mut().and_then(|it| it.build.finish(&self.build_dir));
            return start
                .map_or(Ok(Vec::new()), |it| self.run_batch(&it, None, limits, batch, on_run));
        }
        if let (Stage::Random(_), Some(sanitizer)) = (batch.stage, &mut self.sanitizer) {
            sanitizer.build.begin(&self.build_dir);
        }
        let residents = self.residents.as_ref().filter(|_| !batch.stage.is_fresh());
        let runs = self.run_batch(&self.start, residents, limits, batch, on_run)?;
        let mut results = batch.inputs.iter().zip(&runs);
        if batch.variants.is_empty()
            && !results.all(|(input, run)| self.ledger.enter(input, batch.supplied, run))
        {
            self.run_fresh();
            return Err(Error::Disagreement);
        }
        if let Some(run) = runs.first().filter(|run| run.lacks_a_library()) {
            let code = run.ending.code().unwrap_or_default();
            return Err(Error::MissingLibrary { code, output: run.stderr.clone() });
        }
        let ended = runs.iter().filter(|run| !run.hit_limit());
        self.slowest = ended.map(|run| run.time).fold(self.slowest, Duration::max);

        if let (Some(builder), Some(names), Some(first)) =
            (self.unproven.take(), &self.names, runs.first())
            && first.ending != Ending::Finished
            && !first.stderr.contains(&names.original)
        {
            builder.prove_the_tools()?;
        }
        Ok(runs)
    }

    /// No runs, if no sanitizer works here.
    fn run_sanitized(
        &mut self,
        limits: Limits,
        batch: Batch,
        on_run: &(dyn Fn() + Sync),
    ) -> Result<Vec<Run>, Error> {
        while let Some(sanitizer) = &mut self.sanitizer {
            if let Some(start) = sanitizer.build.finish(&self.build_dir) {
                let residents = sanitizer.residents(batch.inputs.len(), self.slowest, limits);
                let runs = self.run_batch(&start, residents.as_ref(), limits, batch, on_run)?;
                if self.sanitizer.as_mut().is_some_and(|it| it.has_worked_in(&runs)) {
                    return Ok(runs);
                }
            }
            if !self.sanitizer.as_mut().is_some_and(Sanitizer::fall_back) {
                break;
            }
        }
        Ok(Vec::new())
    }

    fn run_batch(
        &self,
        start: &Invocation,
        residents: Option<&Residents>,
        limits: Limits,
        batch: Batch,
        on_run: &(dyn Fn() + Sync),
    ) -> Result<Vec<Run>, Error> {
        let (stage, temp_dir) = (batch.stage, self.build_dir.path());
        let conditions = Conditions { temp_dir, limits, kept_stderr: stage.kept_stderr() };
        let start = if stage == Stage::Show { &start.unbuffered() } else { start };

        if let Some(residents) = residents {
            residents.start_hosts(batch::most_workers(), batch.inputs, temp_dir);
        }
        // The first run is fresh. It proves the tools, and the hosts start meanwhile.
        let residents = residents.filter(|_| self.unproven.is_none());
        let run_one = |index, abandoned: &dyn Fn() -> bool| {
            let feed @ Feed { input, .. } = batch.feed(index);
            if !self.has_own_folders {
                return start.run(input, &conditions, abandoned);
            }
            if let Some(run) = residents.map_or(Ok(None), |residents| residents.run(feed))? {
                return Ok(Some(self.tidy(run, stage)));
            }
            let folder = RunFolder::new(temp_dir)?;
            folder.supply(feed)?;
            let run = start.clone().inside(folder.path()).run(input, &conditions, abandoned)?;
            if let Some(residents) = residents.filter(|_| run.as_ref().is_some_and(Run::hit_limit))
            {
                // What their runs left behind may be to blame, and a second try must be alone.
                residents.stop_hosts();
            }
            let tracer = self.tracer.as_ref().filter(|_| stage == Stage::Trace);
            let trace =
                tracer.and_then(|it| Some(Trace::read(&folder.trace()?, it.code.clone()).into()));
            Ok(run.map(|run| self.tidy(Run { files: folder.files(feed), trace, ..run }, stage)))
        };
        let retries_time_outs =
            !stage.is_tentative() && !matches!(stage, Stage::Sanitize | Stage::Trace);
        // What is shown must not be another run's doing.
        let is_parallel = self.is_parallel && (self.has_own_folders || !stage.is_shown());
        Workers { run_one: &run_one, on_run, is_parallel, retries_time_outs }
            .run(batch.inputs.len())
    }

    fn tidy(&self, mut run: Run, stage: Stage) -> Run {
        run.files.iter_mut().for_each(|file| file.path = self.build_dir.hide_in(&file.path));
        if let Some(names) = &self.names {
            run.files.iter_mut().for_each(|file| file.path = names.restore_stem(&file.path));
            if run.has_exception() || run.ending != Ending::Finished {
                run.stderr = names.restore(&self.build_dir.hide_in(&run.stderr));
            }
            if stage == Stage::Sanitize {
                read_sanitizer_report(&mut run, &names.original);
            }
        }
        run
    }
}
