//! Checks a file again whenever it is saved.
//!
//! It compares the file's contents a few times a second. Unlike the system's notifications, that
//! works however an editor saves, and on any drive.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use super::progress::Progress;
use super::save::Store;
use super::session::Session;
use super::target::Target;
use super::{Request, publish};
use crate::cli::args::CheckFormat;
use crate::cli::console::{self, Answer, Failure};
use crate::cli::files;
use crate::language::say;
use crate::present::layout::heading;
use crate::present::report::recap;
use crate::puzzles::Puzzle;
use crate::runner::interrupt;

/// Also how long the contents must stay the same for a save to count as finished.
const POLL: Duration = Duration::from_millis(120);

/// Only an interruption, a closed pipe, or a first check that cannot be made at all, ends this.
pub fn run<P: Puzzle>(
    file: &Path,
    request: &Request<P>,
    store: &mut Store,
) -> Result<Answer, Failure> {
    let (language, name) = (request.language, files::shown(file));
    interrupt::take_charge();
    let mut contents =
        files::read_program(file).map_err(|error| files::cannot_read(file, &error, language))?;
    let mut last_failures = Vec::new();
    for round in 1.. {
        let title = say!(language, "Check {round}: {name}", "{round}번째 검사: {name}");
        console::tell(heading(&title).trim_end().to_owned() + "\n");
        let is_done = AtomicBool::new(false);
        let outcome = thread::scope(|scope| {
            scope.spawn(|| cancel_on_save(file, &contents, &is_done));
            let outcome = check(file, request, store, &mut last_failures);
            is_done.store(true, Relaxed);
            outcome
        });
        interrupt::set_cancelled(false);

        match outcome {
            _ if interrupt::is_interrupted() => break,
            _ if console::has_lost_its_reader() => return outcome,
            // A save cut it short, so the next round is due even if that was undone.
            Err(Failure::Interrupted) => {
                contents = next_save(file, None)?;
                continue;
            }
            Err(failure) if round == 1 => return Err(failure),
            Err(failure) => console::fail(&failure, language),
            Ok(_) => {}
        }
        console::tell(say!(
            language,
            "\nSave the file to check it again. Ctrl-C stops.",
            "\n파일을 저장하면 다시 검사합니다. 끝내려면 Ctrl-C를 누르세요.",
        ));
        contents = next_save(file, Some(&contents))?;
    }
    Err(Failure::Interrupted)
}

fn check<P: Puzzle>(
    file: &Path,
    request: &Request<P>,
    store: &mut Store,
    last_failures: &mut Vec<P::Case>,
) -> Result<Answer, Failure> {
    let (&Request { args, language, .. }, target) = (request, Target::File(file));
    let mut session = Session::open(target, request, Progress::new(language))?;
    let is_for_a_person = args.format.unwrap_or_default() == CheckFormat::Text;
    if is_for_a_person && args.only.is_empty() && !last_failures.is_empty() {
        let again = session.retest(last_failures)?;
        if again.runs > 0 {
            session.interject(&(recap(&again, language) + "\n"))?;
        }
    }
    let report = session.test()?;
    // A compile error says nothing new of them.
    if report.runs > 0 {
        let failures = report.counterexamples.iter().filter(|_| !report.is_logic_right());
        *last_failures = failures.map(|shown| shown.case.clone()).collect();
    }
    publish(report, session.close(), target, request, store)
}

fn cancel_on_save(file: &Path, contents: &[u8], is_done: &AtomicBool) {
    while !is_done.load(Relaxed) {
        if files::read_program(file).is_ok_and(|now| now != contents) {
            return interrupt::set_cancelled(true);
        }
        thread::sleep(POLL);
    }
}

/// Waits for steady contents other than `old`. An editor may remove the file for a moment.
fn next_save(file: &Path, old: Option<&[u8]>) -> Result<Vec<u8>, Failure> {
    let modified = || file.metadata().and_then(|metadata| metadata.modified()).ok();
    let (mut before, checked_at) = (None, modified());
    while !interrupt::is_interrupted() {
        let now = files::read_program(file).ok();
        match now {
            Some(now)
                if before.as_ref() == Some(&now)
                    && (old != Some(&now) || modified() != checked_at) =>
            {
                return Ok(now);
            }
            _ => before = now,
        }
        thread::sleep(POLL);
    }
    Err(Failure::Interrupted)
}
