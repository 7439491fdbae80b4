//! Has the page run a program, and tells the program's failures from the browser's.

use std::convert::Infallible;
use std::time::Duration;

use super::Bilingual;
use super::build;
use super::page::{self, End, Outcome, Page, Product};
use crate::instrument::{files, read_sanitizer_report};
use crate::program::{
    Batch, BrowserLimit, Caption, Crash, Ending, Limit, Limits, MAX_STDOUT_BYTES, Program, Run,
    Sanitizers, Stage, TRACE_FILE, Trace,
};

/// Where the page keeps each run's files, and Python's.
const FOLDERS: [&str; 2] = ["/scratch/run/", "/scratch/"];
const LIBRARY_GAPS: [&str; 3] = ["' in this browser", "emscripten", "can't start new thread"];
/// A judge may have this package, although it is not in the standard library.
const NUMPY: &str = "No module named 'numpy'";
/// How Python says that the browser's stack is full, well before its own limit.
const FULL_STACK: &str = "RecursionError: Stack overflow";
/// The exit code that `instrument/c/wasi.c` gives an abort.
const ABORTED: i32 = 134;
/// Each browser words a trap in its own way, but with one of these in it.
const TRAPS: [(&str, Crash); 3] = [
    ("out of memory", Crash::OutOfMemory),
    ("out of bounds", Crash::BadAddress),
    ("by zero", Crash::Arithmetic),
];

pub struct Machine<'a> {
    page: &'a Page,
    program: build::Program,
    /// Set once it has been tried.
    sanitized: Option<Option<Product>>,
    limits: Limits,
    slowest: Duration,
    caption: Caption,
}

impl<'a> Machine<'a> {
    pub fn new(page: &'a Page, program: build::Program, limits: Limits) -> Self {
        Self {
            page,
            program,
            sanitized: None,
            limits,
            slowest: Duration::ZERO,
            caption: Caption::START,
        }
    }

    pub fn sanitizers(&self) -> Option<Sanitizers> {
        self.sanitized
            .map(|built| built.map_or(Sanitizers::Unavailable, |_| Sanitizers::UndefinedOnly))
    }

    async fn product_for(&mut self, stage: Stage) -> Option<Product> {
        match (stage, &self.program.recipe) {
            (Stage::Sanitize, None) => None,
            (Stage::Trace, Some(recipe)) => {
                let (product, code) = recipe.build_traced(self.page).await?;
                self.program.code = Some(code);
                Some(product)
            }
            (Stage::Sanitize, Some(recipe)) => match self.sanitized {
                Some(built) => built,
                None => *self.sanitized.insert(recipe.build_sanitized(self.page).await),
            },
            _ => Some(self.program.product),
        }
    }

    fn interpret(&self, outcome: Outcome, input: &str, batch: Batch) -> Run {
        let Outcome { end, stdout, stderr, milliseconds, files: left } = outcome;
        let mut run = Run {
            ending: ending(&end),
            overflowed_stack: matches!(end, End::Stack),
            time: Duration::from_secs_f64(milliseconds / 1000.0),
            files: files::list(left.keys(), |name| left.get(name).cloned(), input, batch.supplied),
            trace: left
                .get(TRACE_FILE)
                .zip(self.program.code.clone())
                .map(|(text, code)| Trace::read(text, code).into()),
            stdout,
            stderr,
            ..Run::default()
        };
        run.read_the_signs(run.stdout.len() as u64);
        run.browser_limit = browser_limit(&run);

        let hidden = |text: &str| {
            FOLDERS.iter().fold(text.to_owned(), |text, folder| text.replace(folder, ""))
        };
        for file in &mut run.files {
            file.path = self.program.names.restore_stem(&hidden(&file.path));
        }
        if run.has_exception() || run.ending != Ending::Finished {
            run.stderr = self.program.names.restore(&hidden(&run.stderr));
        }
        if batch.stage == Stage::Sanitize {
            read_sanitizer_report(&mut run, &self.program.names.original);
        }
        run
    }
}

impl Program for Machine<'_> {
    type Error = Infallible;

    async fn run(&mut self, batch: Batch<'_>) -> Result<Vec<Run>, Infallible> {
        let (stage, mut runs) = (batch.stage, Vec::new());
        self.caption = self.caption.then(stage);
        let Some(product) = self.product_for(stage).await else { return Ok(runs) };
        for (index, input) in batch.inputs.iter().enumerate() {
            let order = page::Run {
                product,
                input,
                supplied: batch.feed(index).files().collect(),
                is_traced: stage == Stage::Trace,
                milliseconds: self.limits.at(stage, self.slowest).time.as_millis() as u64,
                most_stdout: MAX_STDOUT_BYTES,
                kept_stderr: stage.kept_stderr(),
                activity: Bilingual::new(|language| self.caption.text(language)),
            };
            let run = self.interpret(self.page.run(&order).await, input, batch);
            if !run.hit_limit() && !matches!(stage, Stage::Sanitize | Stage::Trace) {
                self.slowest = self.slowest.max(run.time);
            }
            runs.push(run);
            if runs.last().is_some_and(Run::ends_batch) {
                break;
            }
        }
        Ok(runs)
    }
}

fn ending(end: &End) -> Ending {
    match end {
        End::Exit(0) => Ending::Finished,
        End::Exit(ABORTED) => Ending::Trap(Crash::Abort),
        End::Exit(code) => Ending::ExitCode(*code),
        End::Time => Ending::Over(Limit::Time),
        End::Output => Ending::Over(Limit::Output),
        End::Stack => Ending::Trap(Crash::StackOverflow),
        End::Trap(words) => {
            let known = TRAPS.iter().find(|(sign, _)| words.to_lowercase().contains(sign));
            Ending::Trap(known.map_or(Crash::Trap, |&(_, crash)| crash))
        }
    }
}

fn browser_limit(run: &Run) -> Option<BrowserLimit> {
    match run.ending {
        Ending::Over(Limit::Time) => Some(BrowserLimit::Time),
        Ending::Over(Limit::Memory) => Some(BrowserLimit::Memory),
        Ending::Trap(Crash::StackOverflow) => Some(BrowserLimit::Stack),
        _ if !run.has_exception() => None,
        _ if run.stderr.contains(FULL_STACK) => Some(BrowserLimit::Stack),
        _ => LIBRARY_GAPS
            .iter()
            .chain([&NUMPY])
            .any(|sign| run.stderr.contains(sign))
            .then_some(BrowserLimit::Library),
    }
}
