//! The `rotagrid` command. This module is not part of the library's API.

mod args;
mod commands;
mod console;
mod files;
mod help;
mod shell;
mod usage;
mod window;

use std::process::ExitCode;

use args::{Cli, Command, Task};
use commands::check::Store;
use console::{Answer, Failure};

use crate::Language;
use crate::puzzles::{self, Job, Puzzle};

const COULD_NOT: u8 = 2;
/// What shells report for Ctrl-C.
const INTERRUPTED: u8 = 130;

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    // Windows shells leave `*.in` for the program to expand.
    let arguments: Vec<_> = wild::args_os().collect();
    let language = args::language(&arguments);
    let outcome = match window::is_wanted(&arguments) {
        true => window::run(&arguments, language),
        false => Cli::read(arguments, language).and_then(|cli| dispatch(&cli.command, language)),
    };
    match outcome {
        Ok(answer) => ExitCode::from(answer as u8),
        Err(Failure::Quiet) => ExitCode::SUCCESS,
        Err(Failure::Interrupted) => ExitCode::from(INTERRUPTED),
        Err(failure) => {
            console::fail(&failure, language);
            ExitCode::from(COULD_NOT)
        }
    }
}

fn dispatch(command: &Command, language: Language) -> Result<Answer, Failure> {
    match command {
        Command::Completions { shell } => commands::completions::run(*shell, language),
        Command::Licenses => commands::licenses::run(),
        Command::Task(task) => puzzles::perform(task.puzzle(), Perform(task, language)),
    }
}

struct Perform<'a>(&'a Task, Language);

impl Job for Perform<'_> {
    type Output = Result<Answer, Failure>;

    fn run<P: Puzzle>(self) -> Self::Output {
        let Self(task, language) = self;
        match task {
            Task::Check(args) => {
                commands::check::run::<P>(args, &mut Store::new(args.out.clone()), language)
            }
            Task::Statement(args) => commands::statement::run::<P>(args, language),
            Task::Solve(args) => commands::solve::run::<P>(args, language),
            Task::Explain(args) => commands::explain::run::<P>(args, language),
            Task::Validate(args) => commands::validate::run::<P>(args, language),
            Task::Gen(args) => commands::generate::run::<P>(args, language),
            Task::Mistakes(args) => commands::mistakes::run::<P>(args, language),
        }
    }
}
