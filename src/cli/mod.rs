//! The `rotagrid` command. This module is not part of the library's API.

mod args;
mod commands;
mod console;
mod files;
mod puzzle;
mod render;
mod text;

use std::process::ExitCode;

use args::{Cli, Command, PuzzleName};
use console::Failure;
use puzzle::Puzzle;

use crate::Language;
use crate::judge::{Atelier, Ruins};

/// How a command that could do its job ends.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    Yes = 0,
    No = 1,
}

const COULD_NOT: u8 = 2;
/// What shells report for Ctrl-C.
const INTERRUPTED: u8 = 130;

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    // Windows shells leave `*.in` for the program to expand.
    let arguments: Vec<_> = wild::args_os().collect();
    let language = args::language(&arguments);
    match Cli::read(arguments, language).and_then(|cli| dispatch(&cli.command, language)) {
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
    match command.puzzle() {
        Some(PuzzleName::Atelier) => run_for::<Atelier>(command, language),
        Some(PuzzleName::Ruins) | None => run_for::<Ruins>(command, language),
    }
}

fn run_for<P: Puzzle>(command: &Command, language: Language) -> Result<Answer, Failure> {
    match command {
        Command::Check(args) => commands::check::run::<P>(args, language),
        Command::Solve(args) => commands::solve::run::<P>(args, language),
        Command::Explain(args) => commands::explain::run::<P>(args, language),
        Command::Validate(args) => commands::validate::run::<P>(args, language),
        Command::Gen(args) => commands::generate::run::<P>(args, language),
        Command::Mistakes(args) => commands::mistakes::run::<P>(args, language),
        Command::Completions { shell } => commands::completions::run(*shell, language),
    }
}
