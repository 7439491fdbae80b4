//! `rotagrid gen`: prints legal cases, or writes them and their answers, or a package, to a folder.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::UnknownFamily;
use crate::cli::args::Gen;
use crate::cli::console::{self, Answer, Failure};
use crate::cli::files::{self, shown};
use crate::judge::{self, answer_line};
use crate::language::{Language, say};
use crate::puzzles::{Puzzle, package};

pub fn run<P: Puzzle>(args: &Gen, language: Language) -> Result<Answer, Failure> {
    let folder = args.out.as_deref().map(|path| Folder { path, force: args.force, language });
    if let (true, Some(folder)) = (args.package, &folder) {
        return folder.write_package::<P>();
    }
    if let (true, Some(folder)) = (args.suite, &folder) {
        let suite = judge::suite::<P>();
        let names: Vec<_> = (1..)
            .zip(&suite)
            .map(|(number, test)| format!("{number:03}-{}", test.rung.id))
            .collect();
        let cases = suite.into_iter().map(|test| test.case);
        return folder.write::<P>(names.len(), |index| names[index].clone(), cases);
    }

    let family = args.family.as_deref().unwrap_or("uniform");
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let count = args.count.unwrap_or(1) as usize;
    let cases =
        P::generate(family.parse().map_err(|error| unknown_family::<P>(&error, language))?, seed);
    if args.seed.is_none() {
        console::tell(say!(
            language,
            "To get this again, add --seed {seed}",
            "같은 입력을 다시 만들려면 --seed {seed} 옵션을 붙이세요",
        ));
    }
    match folder {
        Some(folder) => {
            folder.write::<P>(count, |index| format!("{family}-{seed}-{:04}", index + 1), cases)
        }
        None => print(count, cases).map(|()| Answer::Yes).map_err(Failure::output),
    }
}

/// A seed that is short enough to type again.
fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

fn unknown_family<P: Puzzle>(error: &UnknownFamily, language: Language) -> Failure {
    let names = P::family_names().join(", ");
    let fix = say!(language, "choose one of: {names}", "다음 중에서 고르세요: {names}");
    Failure::new(error.describe(language), fix)
}

fn print(count: usize, cases: impl Iterator<Item = impl std::fmt::Display>) -> io::Result<()> {
    let mut stdout = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    if count > 1 {
        writeln!(stdout, "{count}")?;
    }
    cases.take(count).try_for_each(|case| write!(stdout, "{case}"))?;
    stdout.flush()
}

struct Folder<'a> {
    path: &'a Path,
    force: bool,
    language: Language,
}

impl Folder<'_> {
    /// Writes `NAME.in` and `NAME.out` for each case, or nothing if any name is taken.
    fn write<P: Puzzle>(
        &self,
        count: usize,
        name: impl Fn(usize) -> String,
        cases: impl Iterator<Item = P::Case>,
    ) -> Result<Answer, Failure> {
        let Self { path: folder, language, .. } = *self;
        let paths = |index| ["in", "out"].map(|ending| folder.join(name(index) + "." + ending));
        self.check_room((0..count).flat_map(paths))?;
        let bar =
            console::progress(count as u64).with_message(say!(language, "Writing", "저장 중"));
        for (index, case) in bar.wrap_iter(cases.take(count)).enumerate() {
            let contents = [case.to_string(), answer_line(&P::answer(&case))];
            for (path, contents) in paths(index).iter().zip(contents) {
                self.put(path, &contents)?;
            }
        }
        bar.finish_and_clear();
        let folder = shown(folder);
        console::tell(say!(
            language,
            "Wrote {count} case(s) and their answers to {folder}",
            "케이스 {count}개와 정답을 {folder} 폴더에 저장했습니다",
        ));
        Ok(Answer::Yes)
    }

    fn write_package<P: Puzzle>(&self) -> Result<Answer, Failure> {
        let files = package::files::<P>();
        self.check_room(files.iter().map(|(name, _)| self.path.join(name)))?;
        files.iter().try_for_each(|(name, contents)| self.put(&self.path.join(name), contents))?;
        let folder = shown(self.path);
        console::tell(say!(
            self.language,
            "Wrote a problem package to {folder}\nFor DOMjudge, zip what is inside that folder. The licence in problem.yaml is `unknown`: the problem is not rotagrid's to give away.",
            "문제 패키지를 {folder} 폴더에 저장했습니다\nDOMjudge에 올리려면 이 폴더 안의 내용을 zip으로 압축하세요. 문제의 권리는 원래 출제자에게 있으므로 problem.yaml의 라이선스는 `unknown`입니다.",
        ));
        Ok(Answer::Yes)
    }

    fn check_room(&self, mut paths: impl Iterator<Item = PathBuf>) -> Result<(), Failure> {
        let language = self.language;
        let Some(taken) = paths.find(|path| !self.force && path.symlink_metadata().is_ok()) else {
            return Ok(());
        };
        let path = shown(&taken);
        Err(Failure::new(
            say!(language, "{path} already exists", "{path} 파일이 이미 있습니다"),
            say!(
                language,
                "choose another folder, or add --force to overwrite",
                "다른 폴더를 고르거나, 덮어쓰려면 --force 옵션을 붙이세요",
            ),
        ))
    }

    fn put(&self, path: &Path, contents: &str) -> Result<(), Failure> {
        let folder = path.parent().unwrap_or(self.path);
        fs::create_dir_all(folder)
            .map_err(|error| files::cannot_write(folder, &error, self.language))?;
        files::replace(path, contents)
            .map_err(|error| files::cannot_write(path, &error, self.language))
    }
}
