//! One program, built and put before the judge.

use std::path::Path;

use super::Request;
use super::failure::failure;
use super::neighbours::needed_file;
use super::other_puzzle::solved_puzzle;
use super::progress::Progress;
use super::target::{Contents, Target};
use crate::cli::console::Failure;
use crate::judge::{self, Finding, Report, Verdict};
use crate::present::report::Context;
use crate::program::{Batch, Content, Extension, Program, Run, Source, Subject};
use crate::puzzles::Puzzle;
use crate::runner::{self, Builder, Executable, Toolchain};

pub struct Session<'a, P: Puzzle> {
    request: &'a Request<'a, P>,
    /// What else the judge would refuse, if it does not compile.
    executable: Result<Executable, Vec<Extension>>,
    toolchain: Option<&'static Toolchain>,
    context: Context,
    progress: Progress,
    seed: u64,
}

impl<'a, P: Puzzle> Session<'a, P> {
    pub fn open(
        target: Target,
        request: &'a Request<P>,
        progress: Progress,
    ) -> Result<Self, Failure> {
        let contents = target.read(request.args, request.language)?;
        Self::new(contents, None, Content::OneProgram, target.name(), request, progress)
    }

    /// The same for a source that is read already, with tools that are found already.
    pub fn of_a_source(
        source: &Source,
        builder: &Builder,
        content: Content,
        name: Option<String>,
        request: &'a Request<P>,
        progress: Progress,
    ) -> Result<Self, Failure> {
        let contents = Contents::Source(source.clone(), builder.toolchain, Vec::new());
        Self::new(contents, Some(builder.clone()), content, name, request, progress)
    }

    /// An edit gets other random cases than those that led to it.
    pub fn with_the_next_seed(self) -> Self {
        Self { seed: self.seed.wrapping_add(1), ..self }
    }

    fn new(
        contents: Contents,
        builder: Option<Builder>,
        content: Content,
        name: Option<String>,
        request: &'a Request<P>,
        progress: Progress,
    ) -> Result<Self, Failure> {
        let Request { args, language, .. } = *request;
        let toolchain = contents.toolchain();
        let limits = request.limits(toolchain);
        let speed_advice = toolchain.and_then(|toolchain| toolchain.speed_advice);
        let mut context = Context { speed_advice, ..Context::new(name, limits, language) };

        let built = progress.compile(|| match contents {
            Contents::Source(source, toolchain, _) => {
                let source = context.source.insert(source);
                let builder = builder.map_or_else(|| Builder::new(toolchain, limits), Ok);
                builder
                    .and_then(|builder| Executable::compile(source, builder, !args.fresh, content))
            }
            Contents::Built(path, bytes) => Executable::built(path, &bytes, limits),
            Contents::Command(program, arguments) => {
                Executable::command(program, arguments, limits)
            }
        });
        let executable = match built {
            Ok(mut executable) => {
                context.compiler_output = executable.refusal.take();
                context.old_runtime = executable.old_runtime.take();
                Ok(executable)
            }
            Err(runner::Error::Compile(output, extensions)) => {
                context.compiler_output = Some(output);
                Err(extensions)
            }
            Err(error) => return Err(failure(&error, toolchain, language)),
        };
        Ok(Self { request, executable, toolchain, context, progress, seed: args.seed.unwrap_or(0) })
    }

    /// The test that the user asked for.
    pub fn test(&mut self) -> Result<Report<P>, Failure> {
        let mut report = self.judge()?;
        if report.verdict != Verdict::Accepted {
            let room = self.executable.as_ref().map_or(Ok(()), Executable::check_room);
            room.map_err(|error| failure(&error, self.toolchain, self.context.language))?;
            let of_runs = report.counterexamples.iter().map(|shown| &shown.run.stderr);
            let mut errors = self.context.compiler_output.iter().chain(of_runs);
            let needed =
                errors.find_map(|it| needed_file(it, Path::new(self.context.name.as_ref()?)));
            report.submission_issues.extend(needed);
            let program =
                self.executable.as_mut().ok().filter(|_| self.request.args.only.is_empty());
            let other = program.and_then(|program| solved_puzzle(&report, program));
            report.submission_issues.extend(other);
        }
        Ok(self.as_a_hint(report))
    }

    /// A report on these cases alone.
    pub fn retest(&mut self, cases: &[P::Case]) -> Result<Report<P>, Failure> {
        self.rerun(cases).map(|report| self.as_a_hint(report))
    }

    fn as_a_hint(&self, mut report: Report<P>) -> Report<P> {
        let level = self.request.args.reveal.unwrap_or_default();
        report.withhold_beyond(level, self.context.source.as_ref());
        report
    }

    fn judge(&mut self) -> Result<Report<P>, Failure> {
        let Request { args, own, .. } = self.request;
        if !args.only.is_empty() {
            return self.rerun(own);
        }
        let seed = self.seed;
        let check = async |program: &mut WithProgress<'_>, subject: &Subject<'_>| {
            judge::check(program, subject, own, seed).await
        };
        let report = self.run_with(check)?;
        // Runs can disturb each other through a file that they share, which no judge would let them.
        let is_unsteady = report.findings().any(|each| matches!(each, Finding::Unsteady { .. }));
        if is_unsteady && self.executable.as_mut().is_ok_and(Executable::run_one_at_a_time) {
            return self.run_with(check);
        }
        Ok(report)
    }

    fn rerun(&mut self, cases: &[P::Case]) -> Result<Report<P>, Failure> {
        self.run_with(async |program, subject| judge::rerun(program, subject, cases).await)
    }

    /// Prints something while the progress bar is up.
    pub fn interject(&self, text: &str) -> Result<(), Failure> {
        self.progress.print(text)
    }

    pub fn close(self) -> Context {
        Context {
            sanitizers: self.executable.ok().and_then(|executable| executable.sanitizers()),
            ..self.context
        }
    }

    fn run_with(
        &mut self,
        test: impl AsyncFn(&mut WithProgress<'_>, &Subject<'_>) -> Result<Report<P>, runner::Error>,
    ) -> Result<Report<P>, Failure> {
        let executable = match &mut self.executable {
            Ok(executable) => executable,
            Err(extensions) => {
                let submission_issues = extensions.iter().cloned().map(Into::into).collect();
                let own = vec![None; self.request.own.len()];
                return Ok(Report { submission_issues, own, ..Report::new(Verdict::CompileError) });
            }
        };
        let subject = Subject {
            source: self.context.source.as_ref(),
            limits: self.context.limits,
            likely_files: executable.likely_files.clone(),
            extensions: executable.extensions.clone(),
            may_vary: executable.may_vary,
        };
        loop {
            let mut program = WithProgress { executable, progress: &self.progress };
            match pollster::block_on(test(&mut program, &subject)) {
                Ok(report) => return Ok(report),
                // All is judged anew, in fresh processes.
                Err(runner::Error::Disagreement) => {}
                Err(error) => return Err(failure(&error, self.toolchain, self.context.language)),
            }
        }
    }
}

/// An executable whose runs move the progress bar.
struct WithProgress<'a> {
    executable: &'a mut Executable,
    progress: &'a Progress,
}

impl Program for WithProgress<'_> {
    type Error = runner::Error;

    async fn run(&mut self, batch: Batch<'_>) -> Result<Vec<Run>, runner::Error> {
        self.progress.run(self.executable, batch)
    }
}
