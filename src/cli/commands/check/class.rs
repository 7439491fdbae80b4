//! Checks many files, one after the other, and reports on them in one table.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::Request;
use super::progress::Progress;
use super::save::Store;
use super::session::Session;
use super::target::Target;
use crate::cli::args::CheckFormat;
use crate::cli::console::{self, Answer, Failure};
use crate::cli::files;
use crate::language::{Language, say};
use crate::present::json_line;
use crate::present::report::Context;
use crate::present::report::table::{self, Row};
use crate::puzzles::Puzzle;
use crate::runner::{interrupt, languages};

/// Folders that tools make, whose sources are nobody's solution.
const GENERATED: [&str; 4] = ["__pycache__", "node_modules", "site-packages", "CMakeFiles"];

pub fn run<P: Puzzle>(request: &Request<P>, store: &mut Store) -> Result<Answer, Failure> {
    let Request { args, language, .. } = *request;
    let paths = sources(&args.sources, language)?;
    let (mut rows, mut unsaved) = (Vec::new(), None);
    interrupt::take_charge();
    let bar = console::progress(paths.len() as u64);
    for (number, path) in (1..).zip(&paths) {
        let name = files::shown(Path::new(path.file_name().unwrap_or_default()));
        bar.set_message(format!("{number}/{} {name}", paths.len()));
        let mut row = check(path, request)?;
        if let Ok(report) = &row.report {
            // The number keeps files of the same name apart.
            let subfolder =
                format!("{number:0digits$}-{name}", digits = paths.len().ilog10() as usize + 1);
            match store.save(report, &row.context, Some(&subfolder)) {
                Ok(saved) => row.context.saved = saved,
                Err(failure) => unsaved = Some(failure),
            }
        }
        rows.push(row);
        bar.inc(1);
    }
    drop(bar);

    console::print(&match args.format.unwrap_or_default() {
        CheckFormat::Json => json_line(&table::json(&rows)),
        CheckFormat::Csv => table::csv(&rows, language),
        CheckFormat::Text => {
            table::terminal(&rows, language) + &whereabouts(&rows, store, language)
        }
    })?;
    if rows.iter().all(|row| row.report.is_err()) {
        let what = say!(language, "no file could be checked", "검사할 수 있는 파일이 없습니다");
        return Err(Failure::new(what, None));
    }
    unsaved
        .map_or(Ok(if rows.iter().all(Row::is_accepted) { Answer::Yes } else { Answer::No }), Err)
}

/// Only an interruption fails: any other trouble is this file's alone.
fn check<P: Puzzle>(path: &Path, request: &Request<P>) -> Result<Row<P>, Failure> {
    let (target, language) = (Target::File(path), request.language);
    let tested = Session::open(target, request, Progress::hidden(language))
        .and_then(|mut session| Ok(Row { report: Ok(session.test()?), context: session.close() }));
    match tested {
        _ if interrupt::is_interrupted() => Err(Failure::Interrupted),
        Err(Failure::Message { what, fix }) => {
            let what = what.split_whitespace().collect::<Vec<_>>().join(" ");
            let reason = fix.into_iter().fold(what, |what, fix| format!("{what} ({fix})"));
            Ok(Row {
                report: Err(reason),
                context: Context::new(target.name(), P::LIMITS, language),
            })
        }
        other => other,
    }
}

/// The files as they were named, with each folder replaced by the sources below it.
fn sources(named: &[PathBuf], language: Language) -> Result<Vec<PathBuf>, Failure> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || GENERATED.contains(&&*name))
    };
    let mut paths = Vec::new();
    for path in named {
        let before = paths.len();
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_wanted) {
            match entry {
                // Opening a pipe or a device could wait for ever.
                Ok(entry) if entry.path().metadata().is_ok_and(|found| !found.is_file()) => {}
                Ok(entry) if entry.depth() > 0 && languages::of_source(entry.path()).is_none() => {}
                Ok(entry) => paths.push(entry.into_path()),
                // Its row will say why it cannot be read.
                Err(error) => paths.push(error.path().unwrap_or(path).into()),
            }
        }
        if paths.len() == before {
            let (path, endings) = (files::shown(path), languages::endings().join(" "));
            let what =
                say!(language, "{path} holds no source file", "{path} 폴더에 소스 파일이 없습니다");
            return Err(Failure::new(
                what,
                say!(language, "these are looked for: {endings}", "찾는 확장자: {endings}"),
            ));
        }
    }
    Ok(paths)
}

fn whereabouts<P: Puzzle>(rows: &[Row<P>], store: &Store, language: Language) -> String {
    let folder = store.folder().filter(|_| rows.iter().any(|row| !row.context.saved.is_empty()));
    folder.map(files::shown).map_or_else(String::new, |folder| {
        say!(
            language,
            "\nEach file's counterexample is in a folder of its own under:\n  {folder}\n",
            "\n반례는 아래 폴더에 파일별로 저장했습니다.\n  {folder}\n",
        )
    })
}
