//! `rotagrid statement`: prints the problem, or saves it as Markdown or as a page.

use std::path::Path;

use super::explain::format_for;
use crate::Language;
use crate::cli::args::Statement;
use crate::cli::console::{self, Answer, Failure};
use crate::cli::files;
use crate::present::page;
use crate::puzzles::{Medium, Puzzle};

pub fn run<P: Puzzle>(args: &Statement, language: Language) -> Result<Answer, Failure> {
    let output = args.output.as_deref().filter(|&path| path != Path::new("-"));
    let statement = P::statement(language);
    let document = match format_for(output) {
        Medium::Html => page::of_article(&statement.html(1), &P::title(language), language),
        Medium::Text | Medium::Json => statement.markdown(),
    };
    match output {
        None => console::print(&document)?,
        Some(path) => files::replace(path, &document)
            .map_err(|error| files::cannot_write(path, &error, language))?,
    }
    Ok(Answer::Yes)
}
