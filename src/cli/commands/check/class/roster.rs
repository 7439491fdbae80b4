//! Decides which of a class's files get a row, so that no student goes without one.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf, is_separator};

use super::listing::{Entry, Kind, list};
use crate::cli::console::{self, Failure};
use crate::cli::files;
use crate::language::{Language, printable, say};
use crate::runner::languages;

/// Sources that an IDE adds to a project.
const SCAFFOLDING: [&str; 4] = ["module-info.java", "package-info.java", "pch.cpp", "stdafx.cpp"];
/// The folders of Python's own beside a `pyvenv.cfg`.
const OF_AN_ENVIRONMENT: [&str; 6] = ["bin", "scripts", "lib", "lib64", "include", "share"];
/// What a build leaves beside the sources. Without a source, such a folder is no student's.
const OF_A_BUILD: [&str; 7] = ["bin", "build", "debug", "out", "release", "target", "x64"];
const OTHER_ARCHIVES: [&str; 7] = ["7z", "alz", "egg", "gz", "rar", "tar", "tgz"];
const MAX_LISTED: usize = 10;

pub fn parts(name: &str) -> Vec<&str> {
    name.split(is_separator).filter(|part| !part.is_empty()).collect()
}

/// Each is a source, or unusable. `out` is where the results go, which may be among the files.
pub fn submissions(
    named: &[PathBuf],
    out: Option<&Path>,
    language: Language,
) -> Result<Vec<Entry>, Failure> {
    let mut all = Vec::new();
    for path in named {
        let name = files::readable(path.as_os_str().as_encoded_bytes());
        let mut entries = without_tools_files(list(path, language));
        if !entries.iter().any(|it| is_a_row(it) || is_another_archive(it)) && named.len() == 1 {
            let (name, endings) = (printable(&name), languages::endings().join(" "));
            return Err(Failure::new(
                say!(language, "{name} holds no source file", "{name}에 소스 파일이 없습니다"),
                say!(language, "these are looked for: {endings}", "찾는 확장자: {endings}"),
            ));
        }
        // One of several paths is a single student's, unless it holds the sources of several.
        let mut depth = depth_of_students(&entries);
        if named.len() > 1 && starts(entries.iter().filter(|it| is_a_row(it)), depth) < 2 {
            depth = parts(&name).len();
        }
        entries.extend(students_without_a_source(&entries, depth, out, language));
        warn_of_loose_files(&entries, depth, language);

        entries.iter_mut().filter(|it| is_another_archive(it)).for_each(|archive| {
            archive.kind = Kind::Unusable(say!(
                language,
                "only .zip archives are opened; unpack it yourself",
                "압축 파일은 .zip만 열 수 있습니다. 직접 풀어 주세요",
            ));
        });
        entries.retain(is_a_row);
        entries.sort_by(|one, other| parts(&one.name).cmp(&parts(&other.name)));
        all.extend(entries);
    }
    Ok(all)
}

fn is_a_row(entry: &Entry) -> bool {
    !matches!(entry.kind, Kind::Folder | Kind::OtherFile)
}

fn is_another_archive(Entry { name, kind }: &Entry) -> bool {
    let ending = name.rsplit('.').next().unwrap_or_default();
    matches!(kind, Kind::OtherFile) && is_among(ending, &OTHER_ARCHIVES)
}

fn is_among(name: &str, known: &[&str]) -> bool {
    known.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// What the user named stays, whatever it is.
fn without_tools_files(entries: Vec<Entry>) -> Vec<Entry> {
    let environments = entries.iter().filter_map(|it| it.name.strip_suffix("pyvenv.cfg"));
    let environments = Vec::from_iter(environments.map(str::to_owned));
    let is_a_tools = |Entry { name, kind }: &Entry| {
        let inside = |folder: &String| parts(name.strip_prefix(folder)?).first().copied();
        let is_empty = match kind {
            Kind::Source(path) => path.metadata().is_ok_and(|it| it.len() == 0),
            Kind::Unpacked(bytes) => bytes.is_empty(),
            _ => false,
        };
        let file = parts(name).pop().unwrap_or_default();
        SCAFFOLDING.contains(&file)
            || (file == "__init__.py" && is_empty)
            || environments.iter().filter_map(inside).any(|it| is_among(it, &OF_AN_ENVIRONMENT))
    };
    let kept = entries.into_iter().enumerate().filter(|(at, it)| *at == 0 || !is_a_tools(it));
    kept.map(|(_, entry)| entry).collect()
}

/// How many parts a student's path has: the fewest that tell two entries apart, since a class is
/// often wrapped in a folder or two.
fn depth_of_students(entries: &[Entry]) -> usize {
    (1..).find(|&depth| starts(entries.iter(), depth) != 1).expect("paths are finite")
}

/// In how many different ways the paths start, to so many parts.
fn starts<'a>(entries: impl Iterator<Item = &'a Entry>, depth: usize) -> usize {
    HashSet::<_>::from_iter(entries.filter_map(|it| Some(parts(&it.name).get(..depth)?.to_vec())))
        .len()
}

fn students_without_a_source(
    entries: &[Entry],
    depth: usize,
    out: Option<&Path>,
    language: Language,
) -> Vec<Entry> {
    let mut folders = BTreeSet::new();
    let mut with_a_row = HashSet::new();
    for entry in entries {
        let path = parts(&entry.name);
        let Some(&student) = depth.checked_sub(1).and_then(|at| path.get(at)) else { continue };
        if is_a_row(entry) || is_another_archive(entry) {
            with_a_row.insert(student);
        } else if path.len() > depth || matches!(entry.kind, Kind::Folder) {
            let folder = Path::new(&entry.name).ancestors().nth(path.len() - depth);
            folders.extend(folder.map(|folder| (student, folder)));
        }
    }
    folders.retain(|&(student, folder)| {
        !with_a_row.contains(student)
            && !is_among(student, &OF_A_BUILD)
            && !out.is_some_and(|out| files::is_same_file(out, folder))
    });
    let reason = say!(language, "it holds no source file", "소스 파일이 없습니다");
    let entry = |(_, folder): (_, &Path)| Entry {
        name: folder.to_string_lossy().into(),
        kind: Kind::Unusable(reason.clone()),
    };
    folders.into_iter().map(entry).collect()
}

/// A file beside the students' may be a roster, or a student's PDF. Only the user can tell.
fn warn_of_loose_files(entries: &[Entry], depth: usize, language: Language) {
    let loose = entries.iter().filter(|it| {
        matches!(it.kind, Kind::OtherFile)
            && !is_another_archive(it)
            && parts(&it.name).len() == depth
    });
    let mut names = Vec::from_iter(loose.filter_map(|it| parts(&it.name).pop()));
    names.sort_unstable();
    let count = names.len();
    if count > MAX_LISTED {
        names.splice(MAX_LISTED.., ["..."]);
    }
    let names = names.join(", ");
    if count > 0 {
        let what = say!(
            language,
            "{count} file(s) are no source, and get no row: {names}",
            "소스가 아닌 파일 {count}개는 표에 넣지 않았습니다: {names}",
        );
        console::warn(&what, language);
    }
}
