//! The progress bar of a check, which starts again at each stage.

use std::cell::Cell;
use std::mem::discriminant;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use crate::cli::console::{self, Failure};
use crate::language::{Language, say};
use crate::program::{Batch, Caption, Run, Stage};
use crate::runner::{self, Executable};

#[derive(Clone)]
pub struct Progress {
    bar: ProgressBar,
    /// Whether it shows the time that a search has used, whatever is being run.
    is_a_clock: bool,
    caption: Cell<Caption>,
    language: Language,
}

impl Progress {
    pub fn new(language: Language) -> Self {
        Self { bar: console::progress(1), ..Self::hidden(language) }
    }

    /// For a check that is one step of another bar.
    pub fn hidden(language: Language) -> Self {
        Self {
            bar: ProgressBar::hidden(),
            is_a_clock: false,
            caption: Cell::new(Caption::START),
            language,
        }
    }

    pub fn of_a_search(time: Duration, language: Language) -> Self {
        let bar = console::progress(time.as_millis() as u64);
        bar.set_message(Stage::Screen.activity().get(language));
        Self { bar, is_a_clock: true, ..Self::hidden(language) }
    }

    pub fn compile<T>(&self, build: impl FnOnce() -> T) -> T {
        if !self.is_a_clock {
            self.bar.set_message(say!(self.language, "Compiling", "컴파일 중"));
        }
        profiled("Compiling", build)
    }

    pub fn print(&self, text: &str) -> Result<(), Failure> {
        self.bar.suspend(|| console::print(text))
    }

    /// Announces the batch, and moves the bar after each run.
    pub fn run(&self, program: &mut Executable, batch: Batch) -> Result<Vec<Run>, runner::Error> {
        let (bar, is_a_clock, stage) = (&self.bar, self.is_a_clock, batch.stage);
        if !is_a_clock {
            self.show(stage, batch.inputs.len());
        }
        let step = u64::from(!matches!(stage, Stage::Random(_)));
        let on_run = || match is_a_clock {
            true => bar.set_position(bar.elapsed().as_millis() as u64),
            false => bar.inc(step),
        };
        profiled(stage.activity().en, || program.run(batch, &on_run))
    }

    fn show(&self, stage: Stage, runs: usize) {
        let (bar, language) = (&self.bar, self.language);
        let before = self.caption.replace(self.caption.get().then(stage));
        if discriminant(&before.stage) != discriminant(&stage) {
            bar.reset();
            bar.set_message(self.caption.get().text(language));
        }
        match stage {
            Stage::Suite(cases) => bar.set_length(cases as u64),
            Stage::Random(percent) => bar.update(|state| {
                state.set_len(100);
                state.set_pos(percent.into());
            }),
            _ => bar.set_length(bar.position() + runs as u64),
        }
    }
}

/// With this variable set, the benchmark learns where a check's time goes.
fn profiled<T>(activity: &str, work: impl FnOnce() -> T) -> T {
    let (start, result) = (Instant::now(), work());
    if std::env::var_os("ROTAGRID_PROFILE").is_some() {
        console::tell(format!("{activity}\t{}", start.elapsed().as_micros()));
    }
    result
}
