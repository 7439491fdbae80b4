//! Opens the user's inputs, and writes files without ever leaving half of one.

use std::fs::{self, File};
use std::io::{self, Cursor, IsTerminal, Read, Write};
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::console::{self, Failure};
use crate::input::{Cases, Cause, Format, InputError, MAX_INPUT_BYTES};
use crate::language::{Language, printable, say};
use crate::program::decode;

/// A file of cases, or standard input.
pub struct Input<C> {
    pub name: String,
    cases: Cases<'static, C>,
}

impl<C: Format> Input<C> {
    pub fn open(path: &Path, language: Language) -> Result<Self, Failure> {
        let (name, source) = open_input(path, language)?;
        Self::new(name, source)
    }

    /// The same, and up to so many of its first bytes.
    pub fn with_head(
        path: &Path,
        most: u64,
        language: Language,
    ) -> Result<(Self, Vec<u8>), Failure> {
        let ((name, mut source), mut head) = (open_input(path, language)?, Vec::new());
        let read = source.by_ref().take(most).read_to_end(&mut head);
        let read = read.map_err(|error| cannot_read(path, &error, language))?;
        // A terminal would wait for a second end of the input.
        let rest = source.take(if read as u64 == most { u64::MAX } else { 0 });
        Ok((Self::new(name, Cursor::new(head.clone()).chain(rest))?, head))
    }

    fn new(name: String, source: impl Read + 'static) -> Result<Self, Failure> {
        match Cases::open(source) {
            Ok(cases) => Ok(Self { name, cases }),
            Err(error) => Err(Failure::Input { name, error }),
        }
    }

    pub fn total(&self) -> usize {
        self.cases.total()
    }

    /// What to call a case, which counts from 1, in a message.
    pub fn label(&self, number: usize, language: Language) -> String {
        let name = &self.name;
        match self.total() {
            1 => name.clone(),
            _ => say!(language, "{name}, case {number}", "{name}, {number}번 케이스"),
        }
    }

    #[inline]
    pub fn next_case(&mut self) -> Result<Option<C>, Failure> {
        let located = |error: InputError| Failure::Input { name: self.name.clone(), error };
        self.cases.next().transpose().map_err(located)
    }
}

fn open_input(path: &Path, language: Language) -> Result<(String, Box<dyn Read>), Failure> {
    if path == Path::new("-") {
        prompt_if_typed(language);
        return Ok((say!(language, "<stdin>", "<표준 입력>"), Box::new(io::stdin().lock())));
    }
    let (file, size) = open(path).map_err(|error| cannot_read(path, &error, language))?;
    if size > MAX_INPUT_BYTES as u64 {
        return Err(Failure::Input { name: shown(path), error: Cause::TooLarge.into() });
    }
    Ok((shown(path), Box::new(file)))
}

/// A static debug build takes a few MB.
const MAX_PROGRAM_MEGABYTES: u64 = 32;

/// The contents of a source or of a built program.
pub fn read_program(path: &Path) -> io::Result<Vec<u8>> {
    within_limits(open(path)?.0)
}

pub fn within_limits(program: impl Read) -> io::Result<Vec<u8>> {
    const MAX_BYTES: u64 = MAX_PROGRAM_MEGABYTES << 20;
    let mut bytes = Vec::new();
    program.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}

fn open(path: &Path) -> io::Result<(File, u64)> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    Ok((file, size))
}

fn prompt_if_typed(language: Language) {
    if io::stdin().is_terminal() {
        let keys = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
        console::tell(say!(
            language,
            "Paste the input, then press {keys} on an empty line.",
            "입력을 붙여 넣은 뒤, 빈 줄에서 {keys} 키를 누르세요.",
        ));
    }
}

/// Writes `path` whole or not at all.
pub fn replace(path: &Path, contents: &str) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_none_or(|metadata| !metadata.is_file()) {
        // There is nothing to lose, and a device such as /dev/stdout must not be renamed over.
        return fs::write(path, contents);
    }
    let target = fs::canonicalize(path)?;
    let mut draft = tempfile::NamedTempFile::new_in(target.parent().unwrap_or(Path::new(".")))?;
    draft.write_all(contents.as_bytes())?;
    if let Some(metadata) = existing {
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    draft.persist(target).map(drop).map_err(|failure| failure.error)
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    fs::canonicalize(one).is_ok_and(|one| fs::canonicalize(other).is_ok_and(|other| one == other))
}

/// A path as it is typed on Windows, though it may come from a Mac (NFD) or be in CP949 bytes.
pub fn readable(path: &[u8]) -> String {
    Vec::from_iter(path.split(|&byte| byte == b'/').map(decode)).join("/").nfc().collect()
}

/// A path as text that is safe to print.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub fn cannot_read(path: &Path, error: &io::Error, language: Language) -> Failure {
    let (path, reason) = (shown(path), reason(error, language));
    Failure::new(say!(language, "cannot read {path}: {reason}", "{path} 읽기 실패: {reason}"), None)
}

pub fn cannot_write(path: &Path, error: &io::Error, language: Language) -> Failure {
    let (path, reason) = (shown(path), reason(error, language));
    Failure::new(
        say!(language, "cannot write {path}: {reason}", "{path} 쓰기 실패: {reason}"),
        None,
    )
}

pub fn reason(error: &io::Error, language: Language) -> String {
    use io::ErrorKind::*;
    match error.kind() {
        NotFound => say!(language, "no such file or folder", "파일이나 폴더가 없습니다"),
        PermissionDenied => say!(language, "permission denied", "권한이 없습니다"),
        IsADirectory => say!(language, "it is a folder, not a file", "파일이 아니라 폴더입니다"),
        NotADirectory | AlreadyExists => {
            say!(language, "a file is in the way", "같은 이름의 파일이 이미 있습니다")
        }
        StorageFull => say!(language, "the disk is full", "디스크가 가득 찼습니다"),
        FileTooLarge if error.raw_os_error().is_none() => say!(
            language,
            "the file is too large: a program may have up to {MAX_PROGRAM_MEGABYTES} MB",
            "파일이 너무 큽니다. 프로그램은 {MAX_PROGRAM_MEGABYTES} MB까지만 검사할 수 있습니다"
        ),
        FileTooLarge => say!(language, "the file is too large", "파일이 너무 큽니다"),
        _ => error.to_string(),
    }
}
