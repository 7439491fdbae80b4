//! Standard output, and the errors, warnings and progress that go to standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::InputError;
use crate::language::{Language, printable, say};
use crate::present::style;
use crate::puzzles::Refusal;

static READER_HAS_LEFT: AtomicBool = AtomicBool::new(false);

/// How a command that could do its job ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Yes = 0,
    No = 1,
}

/// Why a command stopped before it had an answer.
pub enum Failure {
    /// The reader of standard output has gone, or help was asked for and is printed.
    Quiet,
    /// The user has been told why.
    Told,
    /// Ctrl-C was pressed.
    Interrupted,
    /// Text that is ready to show.
    Usage(String),
    Message {
        what: String,
        fix: Option<String>,
    },
    Input {
        name: String,
        error: InputError,
    },
    Output(io::Error),
}

impl Failure {
    pub fn new(what: String, fix: impl Into<Option<String>>) -> Self {
        Self::Message { what, fix: fix.into() }
    }

    pub fn output(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::Quiet,
            _ => Self::Output(error),
        }
    }
}

impl From<Refusal> for Failure {
    fn from(Refusal { what, fix }: Refusal) -> Self {
        Self::Message { what, fix }
    }
}

pub fn fail(failure: &Failure, language: Language) {
    let error_word = say!(language, "error", "오류");
    let title = |what: &str| Level::ERROR.with_name(&error_word).primary_title(what.to_owned());
    let help = |fix| Level::HELP.with_name(say!(language, "help", "도움말")).message(fix);
    let group = match failure {
        Failure::Quiet | Failure::Told | Failure::Interrupted => return,
        Failure::Usage(text) => return tell(text.trim_end()),
        Failure::Message { what, fix } => title(what).elements(fix.clone().map(help)),
        Failure::Output(error) => {
            let what =
                say!(language, "cannot write the output: {error}", "출력할 수 없습니다: {error}");
            title(&what).elements(None.map(help))
        }
        Failure::Input { name, error } => {
            let (what, fix) = (error.describe(language), help(error.suggest(language)));
            match error.place() {
                None => title(&format!("{name}: {what}")).element(fix),
                Some(place) => {
                    // The excerpt may be cut from a long line, so its own columns would be wrong.
                    let what = format!("{name}:{}:{}: {what}", place.line, place.column);
                    let snippet = Snippet::source(&place.excerpt)
                        .line_start(place.line)
                        .annotation(AnnotationKind::Primary.span(place.span.clone()));
                    let snippet = (!place.excerpt.is_empty()).then_some(snippet);
                    title(&what).elements(snippet).element(fix)
                }
            }
        }
    };
    tell(Renderer::styled().render(&[group]));
}

pub fn warn(what: &str, language: Language) {
    let (style, word) = (style::WARNING, say!(language, "warning", "경고"));
    tell(format!("{style}{word}{style:#}: {}", printable(what)));
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn tell(line: impl Display) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// Writes a finished result. A reader that leaves early does not change the exit code.
pub fn print(text: &str) -> Result<(), Failure> {
    let mut stdout = anstream::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            return Err(Failure::Output(error));
        }
        Err(_) => READER_HAS_LEFT.store(true, Relaxed),
        Ok(()) => {}
    }
    Ok(())
}

/// Whether a result was written that no one could read.
pub fn has_lost_its_reader() -> bool {
    READER_HAS_LEFT.load(Relaxed)
}

/// A bar that shows on a terminal only, and is gone once it is dropped.
pub fn progress(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{bar:24}] {percent}%")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::with_draw_target(Some(length), ProgressDrawTarget::stderr_with_hz(10))
        .with_style(style.progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}
