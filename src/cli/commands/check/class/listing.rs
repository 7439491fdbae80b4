//! Lists the files in a folder or a `.zip`, and in the archives among them. Nothing is written.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;
use zip::ZipArchive;
use zip::result::ZipError;

use crate::cli::files;
use crate::language::{Language, say};
use crate::runner::languages;

/// Folders that tools make, whose sources are nobody's solution.
const GENERATED: [&str; 5] =
    ["__pycache__", "node_modules", "site-packages", "CMakeFiles", "__MACOSX"];

/// The limits of an archive, together with those inside it. Only sources and archives are unpacked.
const MAX_FILES: usize = 10_000;
const MAX_MEGABYTES: u64 = 128;
const MAX_NESTING: usize = 3;

pub struct Entry {
    /// Its path as people read it, which runs through any archive that holds it.
    pub name: String,
    pub kind: Kind,
}

pub enum Kind {
    Source(PathBuf),
    /// A source from an archive.
    Unpacked(Vec<u8>),
    /// An archive counts as one too.
    Folder,
    OtherFile,
    /// With the reason.
    Unusable(String),
}

pub fn is_archive(name: impl AsRef<Path>) -> bool {
    name.as_ref().extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

fn is_ignored(name: &str) -> bool {
    (name.starts_with('.') && name != "." && name != "..") || GENERATED.contains(&name)
}

/// What the path names, and all that lies below it.
pub fn list(path: &Path, language: Language) -> Vec<Entry> {
    let walk = WalkDir::new(path).follow_links(true).into_iter();
    let mut entries = Vec::new();
    for found in
        walk.filter_entry(|it| it.depth() == 0 || !is_ignored(&it.file_name().to_string_lossy()))
    {
        let (path, kind) = match found {
            // All that such a link leads to is listed already.
            Err(error) if error.loop_ancestor().is_some() => continue,
            // The attempt to check it will say why it cannot be read.
            Err(error) => (error.path().unwrap_or(path).to_owned(), None),
            Ok(found) => (found.path().to_owned(), Some((found.file_type(), found.depth()))),
        };
        let name = files::readable(path.as_os_str().as_encoded_bytes());
        let kind = match kind {
            Some((kind, _)) if kind.is_dir() => Kind::Folder,
            // Opening a pipe or a device could wait for ever.
            Some((kind, _)) if !kind.is_file() => Kind::OtherFile,
            Some(_) if is_archive(&name) => {
                let room = &mut Room { files: MAX_FILES, bytes: MAX_MEGABYTES << 20 };
                let file = File::open(&path).map(BufReader::new);
                entries.extend(open(name, file, room, MAX_NESTING, language));
                continue;
            }
            Some((_, 1..)) if languages::source_name(&name).is_none() => Kind::OtherFile,
            _ => Kind::Source(path),
        };
        entries.push(Entry { name, kind });
    }
    entries
}

/// What may still be taken out of an archive.
struct Room {
    files: usize,
    bytes: u64,
}

enum Refusal {
    TooLarge,
    TooDeep,
    Locked,
    Unreadable(ZipError),
}

impl<E: Into<ZipError>> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::Unreadable(error.into())
    }
}

impl Refusal {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::TooLarge => say!(
                language,
                "the archive is too large: it may hold {MAX_FILES} files, and {MAX_MEGABYTES} MB of sources and archives",
                "압축 파일이 너무 큽니다. 파일은 {MAX_FILES}개, 소스와 압축 파일은 합쳐서 {MAX_MEGABYTES} MB까지만 담을 수 있습니다",
            ),
            Self::TooDeep => say!(
                language,
                "it is inside {MAX_NESTING} other archives; unpack it yourself",
                "압축 파일 {MAX_NESTING}겹 안에 또 들어 있는 압축 파일입니다. 직접 풀어 주세요",
            ),
            Self::Locked => say!(
                language,
                "it needs a password; unpack it yourself",
                "암호가 걸려 있습니다. 직접 풀어 주세요",
            ),
            Self::Unreadable(ZipError::Io(error)) if error.raw_os_error().is_some() => {
                files::reason(error, language)
            }
            Self::Unreadable(_) => say!(
                language,
                "the archive is damaged, or packed in a way that rotagrid cannot read",
                "압축 파일이 손상되었거나, 읽을 수 없는 방식으로 압축되어 있습니다",
            ),
        }
    }
}

/// The archive's own entry, and those of its files.
fn open(
    name: String,
    file: io::Result<impl Read + Seek>,
    room: &mut Room,
    nesting: usize,
    language: Language,
) -> Vec<Entry> {
    let members =
        file.map_err(Refusal::from).and_then(|it| members(&name, it, room, nesting, language));
    match members {
        Ok(members) => [Entry { name, kind: Kind::Folder }].into_iter().chain(members).collect(),
        Err(refusal) => vec![Entry { name, kind: Kind::Unusable(refusal.describe(language)) }],
    }
}

fn members(
    archive_name: &str,
    file: impl Read + Seek,
    room: &mut Room,
    nesting: usize,
    language: Language,
) -> Result<Vec<Entry>, Refusal> {
    let nesting = nesting.checked_sub(1).ok_or(Refusal::TooDeep)?;
    let mut archive = ZipArchive::new(file)?;
    let is_wanted = |name: &str| is_archive(name) || languages::source_name(name).is_some();

    // The directory alone says whether it is too large, before anything is unpacked.
    let (mut listed, mut bytes) = (Vec::new(), 0u64);
    for index in 0..archive.len() {
        let member = archive.by_index_raw(index)?;
        let path = files::readable(member.name_raw());
        let parts = Vec::from_iter(path.split(['/', '\\']).filter(|it| !["", "."].contains(it)));
        if parts.is_empty() || parts.iter().any(|part| is_ignored(part)) {
            continue;
        }
        let name = format!("{archive_name}/{}", parts.join("/"));
        bytes = bytes.saturating_add(if is_wanted(&name) { member.size() } else { 0 });
        listed.push((index, name, member.is_dir()));
        if listed.len() > room.files || bytes > room.bytes {
            return Err(Refusal::TooLarge);
        }
    }
    (room.files, room.bytes) = (room.files - listed.len(), room.bytes - bytes);

    let mut entries = Vec::new();
    for (index, name, is_a_folder) in listed {
        let kind = match (is_a_folder, is_wanted(&name)) {
            (true, _) => Kind::Folder,
            (false, false) => Kind::OtherFile,
            (false, true) => match unpack(&mut archive, index) {
                Ok(bytes) if is_archive(&name) => {
                    entries.extend(open(name, Ok(Cursor::new(bytes)), room, nesting, language));
                    continue;
                }
                Ok(bytes) => Kind::Unpacked(bytes),
                Err(refusal) => Kind::Unusable(refusal.describe(language)),
            },
        };
        entries.push(Entry { name, kind });
    }
    Ok(entries)
}

fn unpack(archive: &mut ZipArchive<impl Read + Seek>, index: usize) -> Result<Vec<u8>, Refusal> {
    if archive.by_index_raw(index)?.encrypted() {
        return Err(Refusal::Locked);
    }
    let (member, mut bytes) = (archive.by_index(index)?, Vec::new());
    // The directory may lie about the size.
    let size = member.size();
    match member.take(size + 1).read_to_end(&mut bytes)? as u64 {
        read if read == size => Ok(bytes),
        _ => Err(io::Error::from(io::ErrorKind::InvalidData).into()),
    }
}
