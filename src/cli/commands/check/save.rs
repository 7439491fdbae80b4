//! Saves each counterexample with its answer, its replay page and the program's prints.

use std::fs;
use std::path::{Path, PathBuf};

use crate::Language;
use crate::cli::console::Failure;
use crate::cli::files::cannot_write;
use crate::judge::{Report, ShownCase, answer_line};
use crate::present::page;
use crate::present::report::{Context, Saved, log, outline};
use crate::puzzles::Puzzle;

/// Without a folder of the user's choice, it makes a temporary one: their own is never littered.
pub struct Store {
    folder: Option<PathBuf>,
    /// The replay of the last single check's first counterexample.
    page: Option<PathBuf>,
}

impl Store {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, page: None }
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub fn take_page(&mut self) -> Option<PathBuf> {
        self.page.take()
    }

    pub fn save<P: Puzzle>(
        &mut self,
        report: &Report<P>,
        context: &Context,
        subfolder: Option<&str>,
    ) -> Result<Vec<Saved>, Failure> {
        let language = context.language;
        if report.counterexamples.is_empty() {
            return Ok(Vec::new());
        }
        let folder = self.make(subfolder, language)?;
        let (outline, name) =
            (outline(report, context), context.name.as_deref().unwrap_or(P::NAME));
        let saved = report.counterexamples.iter().enumerate().map(|(place, shown)| {
            save(shown, report, page::of_report(&outline, place, name, language), &folder, language)
        });
        let saved: Vec<_> = saved.collect::<Result<_, _>>()?;
        self.page = subfolder.is_none().then(|| saved[0].page.clone());
        Ok(saved)
    }

    /// The page of a report that has no counterexample.
    pub fn save_report<P: Puzzle>(
        &mut self,
        report: &Report<P>,
        context: &Context,
        subfolder: &str,
    ) -> Result<PathBuf, Failure> {
        let (name, language) = (context.name.as_deref().unwrap_or(P::NAME), context.language);
        let page = page::of_report(&outline(report, context), 0, name, language);
        self.save_page(&page, "report", Some(subfolder), language)
    }

    pub fn save_page(
        &mut self,
        page: &str,
        stem: &str,
        subfolder: Option<&str>,
        language: Language,
    ) -> Result<PathBuf, Failure> {
        let folder = self.make(subfolder, language)?;
        write_new(|number| folder.join(format!("{stem}{number}.html")), page.as_bytes(), language)
    }

    fn make(&mut self, subfolder: Option<&str>, language: Language) -> Result<PathBuf, Failure> {
        let mut folder = match &self.folder {
            Some(folder) => folder.clone(),
            None => {
                let made = tempfile::Builder::new().prefix("rotagrid-").tempdir();
                let made =
                    made.map_err(|error| cannot_write(&std::env::temp_dir(), &error, language))?;
                self.folder.insert(made.keep()).clone()
            }
        };
        folder.extend(subfolder);
        fs::create_dir_all(&folder).map_err(|error| cannot_write(&folder, &error, language))?;
        Ok(folder)
    }
}

/// Saves a copy of the user's file beside a counterexample, under a name that overwrites nothing.
pub fn save_fixed(
    beside: &Saved,
    name: &str,
    bytes: &[u8],
    language: Language,
) -> Result<PathBuf, Failure> {
    write_new(
        |number| beside.input.with_file_name(format!("fixed{number}-{name}")),
        bytes,
        language,
    )
}

/// `path` is given no number at first, then `-2` and so on, until nothing different is overwritten.
fn write_new(
    path: impl Fn(&str) -> PathBuf,
    bytes: &[u8],
    language: Language,
) -> Result<PathBuf, Failure> {
    let mut paths = [path("")].into_iter().chain((2..).map(|number| path(&format!("-{number}"))));
    let is_free = |path: &PathBuf| {
        path.symlink_metadata().is_err() || fs::read(path).is_ok_and(|old| old == bytes)
    };
    let path = paths.find(is_free).expect("a folder is finite");
    fs::write(&path, bytes).map_err(|error| cannot_write(&path, &error, language))?;
    Ok(path)
}

/// Takes the first name that would overwrite nothing different.
fn save<P: Puzzle>(
    shown: &ShownCase<P>,
    report: &Report<P>,
    page: String,
    folder: &Path,
    language: Language,
) -> Result<Saved, Failure> {
    let contents = [
        Some(shown.case.to_string()),
        Some(answer_line(&shown.expected)),
        Some(page),
        log(shown, report, language),
    ];
    let is_free = |(path, contents): (&PathBuf, &Option<String>)| {
        path.symlink_metadata().is_err()
            || fs::read_to_string(path).is_ok_and(|old| Some(old) == *contents)
    };
    let mut number = 1;
    let paths = loop {
        let suffix = if number > 1 { format!("-{number}") } else { String::new() };
        let paths = ["in", "out", "html", "log"]
            .map(|ending| folder.join(format!("counterexample{suffix}.{ending}")));
        if paths.iter().zip(&contents).all(is_free) {
            break paths;
        }
        number += 1;
    };
    let files = paths.iter().zip(&contents).filter(|(path, _)| path.symlink_metadata().is_err());
    let new = Vec::from_iter(files.filter_map(|(path, contents)| Some((path, contents.as_ref()?))));
    for &(path, contents) in &new {
        if let Err(error) = fs::write(path, contents) {
            // A file that is empty or cut short would pass for a counterexample.
            new.iter().for_each(|(path, _)| _ = fs::remove_file(path));
            return Err(cannot_write(path, &error, language));
        }
    }
    let ([input, answer, page, log], [.., prints]) = (paths, contents);
    Ok(Saved { input, answer, page, log: prints.and(Some(log)) })
}
