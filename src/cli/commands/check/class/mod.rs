//! Checks many files, one after the other, and reports on them in one table.

mod listing;
mod roster;

pub use listing::is_archive;

use std::path::Path;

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
use crate::present::report::class::{self, Row};
use crate::puzzles::Puzzle;
use crate::runner::interrupt;
use listing::{Entry, Kind};

/// In characters. It leaves room for the rest of a path on Windows.
const LONGEST_FOLDER_NAME: usize = 60;

pub fn run<P: Puzzle>(request: &Request<P>, store: &mut Store) -> Result<Answer, Failure> {
    let Request { args, language, .. } = *request;
    let submissions = roster::submissions(&args.sources, args.out.as_deref(), language)?;
    let (all, mut rows, mut unsaved) = (submissions.len(), Vec::new(), None);
    interrupt::take_charge();
    let bar = console::progress(all as u64);
    for (submission, subfolder) in submissions.iter().zip(subfolders(&submissions)) {
        bar.set_message(subfolder.clone());
        let Some(mut row) = check(submission, request) else { break };
        unsaved = save(&mut row, &subfolder, request, store).err().or(unsaved);
        rows.push(row);
        bar.inc(1);
    }
    drop(bar);

    let overview = args
        .out
        .as_ref()
        .map(|_| store.save_page(&class::page(&rows, language), "index", None, language));
    let overview = overview.transpose().unwrap_or_else(|failure| {
        unsaved = Some(failure);
        None
    });
    console::print(&match args.format.unwrap_or_default() {
        CheckFormat::Json => json_line(&class::json(&rows)),
        CheckFormat::Csv => class::csv(&rows, language),
        CheckFormat::Text => {
            class::terminal(&rows, language)
                + &whereabouts(&rows, store, overview.as_deref(), language)
        }
    })?;
    let done = rows.len();
    if done < all {
        console::tell(say!(
            language,
            "\nStopped after {done} of {all} files.",
            "\n파일 {all}개 중 {done}개까지 검사하고 중단했습니다.",
        ));
        return Err(Failure::Interrupted);
    }
    if rows.iter().all(|row| row.report.is_err()) {
        let what = say!(language, "no file could be checked", "검사할 수 있는 파일이 없습니다");
        return Err(Failure::new(what, None));
    }
    unsaved
        .map_or(Ok(if rows.iter().all(Row::is_accepted) { Answer::Yes } else { Answer::No }), Err)
}

/// Nothing, if it was interrupted. Any other trouble is this file's alone.
fn check<P: Puzzle>(Entry { name, kind }: &Entry, request: &Request<P>) -> Option<Row<P>> {
    let language = request.language;
    let test = |target| {
        let mut session = Session::open(target, request, Progress::hidden(language))?;
        Ok((session.test()?, session.close()))
    };
    let tested = match kind {
        Kind::Source(path) => test(Target::File(path)),
        Kind::Unpacked(bytes) => test(Target::Unpacked(name, bytes)),
        Kind::Unusable(reason) => Err(Failure::new(reason.clone(), None)),
        Kind::Folder | Kind::OtherFile => unreachable!("neither is a submission"),
    };
    let name = Some(name.clone());
    match tested {
        _ if interrupt::is_interrupted() => None,
        Ok((report, context)) => Some(Row::new(Ok(report), Context { name, ..context })),
        Err(Failure::Message { what, fix }) => {
            let what = what.split_whitespace().collect::<Vec<_>>().join(" ");
            let reason = fix.into_iter().fold(what, |what, fix| format!("{what} ({fix})"));
            Some(Row::new(Err(reason), Context::new(name, P::LIMITS, language)))
        }
        Err(_) => None,
    }
}

/// With `--out`, even a report without a counterexample gets a page, to hand out.
fn save<P: Puzzle>(
    row: &mut Row<P>,
    subfolder: &str,
    request: &Request<P>,
    store: &mut Store,
) -> Result<(), Failure> {
    let Ok(report) = &row.report else { return Ok(()) };
    row.context.saved = store.save(report, &row.context, Some(subfolder))?;
    let page = match row.context.saved.first() {
        Some(saved) => saved.page.clone(),
        None if request.args.out.is_some() => store.save_report(report, &row.context, subfolder)?,
        None => return Ok(()),
    };
    row.link = page.file_name().map(|page| format!("{subfolder}/{}", page.to_string_lossy()));
    Ok(())
}

/// Each has a number, then the parts of its path that not all share, as in `07-kim-Main.java`.
/// Any system and any link can hold its characters.
fn subfolders(submissions: &[Entry]) -> Vec<String> {
    let paths = Vec::from_iter(submissions.iter().map(|it| roster::parts(&it.name)));
    let is_shared =
        |&at: &usize| paths.iter().all(|it| at + 1 < it.len() && it[at] == paths[0][at]);
    let shared = (0..paths.first().map_or(0, Vec::len)).take_while(is_shared).count();
    let digits = paths.len().to_string().len();
    let plain = |it: char| if it.is_alphanumeric() || "-.".contains(it) { it } else { '_' };
    let subfolder = |(number, path): (usize, &Vec<&str>)| {
        let name = String::from_iter(
            path[shared..].join("-").chars().map(plain).take(LONGEST_FOLDER_NAME),
        );
        format!("{number:0digits$}-{}", name.trim_end_matches('.'))
    };
    (1..).zip(&paths).map(subfolder).collect()
}

fn whereabouts<P: Puzzle>(
    rows: &[Row<P>],
    store: &Store,
    overview: Option<&Path>,
    language: Language,
) -> String {
    let folder = store.folder().filter(|_| rows.iter().any(|row| !row.context.saved.is_empty()));
    let counterexamples = folder.map(files::shown).map(|folder| {
        say!(
            language,
            "\nEach file's counterexample is in a folder of its own under:\n  {folder}\n",
            "\n반례는 아래 폴더에 파일별로 저장했습니다.\n  {folder}\n",
        )
    });
    let overview = overview.map(files::shown).map(|page| {
        say!(
            language,
            "\nWho needs help with what, with a link to each report:\n  {page}\n",
            "\n누가 어디서 막혔는지와 각자의 검사 결과는 아래 페이지에 있습니다.\n  {page}\n",
        )
    });
    counterexamples.into_iter().chain(overview).collect()
}
