//! What is to be checked, as the user named it.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use super::failure;
use crate::cli::args::Check;
use crate::cli::console::Failure;
use crate::cli::{files, shell};
use crate::judge::Checkable;
use crate::language::{Language, say};
use crate::present::report::Saved;
use crate::program::{Source, decode_file, notebook};
use crate::runner::{Toolchain, languages, prebuilt};

#[derive(Clone, Copy)]
pub enum Target<'a> {
    File(&'a Path),
    /// The name and the contents of a source in an archive.
    Unpacked(&'a str, &'a [u8]),
    /// A program and its arguments.
    Command(&'a [OsString]),
}

pub enum Contents<'a> {
    /// With the file's bytes.
    Source(Source, &'static Toolchain, Vec<u8>),
    Built(&'a Path, Vec<u8>),
    Command(&'a Path, &'a [OsString]),
}

impl Contents<'_> {
    pub fn toolchain(&self) -> Option<&'static Toolchain> {
        match self {
            Self::Source(_, toolchain, _) => Some(toolchain),
            Self::Built(..) => None,
            Self::Command(program, _) => languages::of_command(program),
        }
    }
}

impl<'a> Target<'a> {
    pub fn name(self) -> Option<String> {
        match self {
            Self::File(path) => Some(path.to_string_lossy().into()),
            Self::Unpacked(name, _) => Some(name.into()),
            Self::Command(_) => None,
        }
    }

    pub fn read(self, args: &Check, language: Language) -> Result<Contents<'a>, Failure> {
        let (path, bytes) = match self {
            Self::File(path) => (path, files::read_program(path)),
            Self::Unpacked(name, bytes) => (Path::new(name), files::within_limits(bytes)),
            Self::Command([]) => return Ok(Contents::Command(Path::new(""), &[])),
            Self::Command([program, arguments @ ..]) => {
                return Ok(Contents::Command(program.as_ref(), arguments));
            }
        };
        let mut bytes = bytes.map_err(|error| files::cannot_read(path, &error, language))?;
        let name = files::readable(path.file_name().unwrap_or_default().as_encoded_bytes());
        if languages::is_a_notebook(&name) {
            let code = notebook::code(&decode_file(&bytes));
            bytes =
                code.ok_or_else(|| failure::not_a_notebook(&files::shown(path), language))?.into();
        }
        let name = languages::source_name(&name).unwrap_or_default();
        let toolchain = languages::of_source(Path::new(&name));
        let is_python =
            toolchain.is_some_and(|toolchain| toolchain.endings == languages::PYTHON.endings);
        // Among many files, `--pypy` is for those that it suits.
        if args.pypy && !is_python && args.sources == [path] {
            let what =
                say!(language, "--pypy needs a .py file", "--pypy는 .py 파일에만 쓸 수 있습니다");
            return Err(Failure::new(what, None));
        }
        match if args.pypy && is_python { Some(&languages::PYPY) } else { toolchain } {
            Some(toolchain) => {
                Ok(Contents::Source(toolchain.source(name, &bytes), toolchain, bytes))
            }
            None if prebuilt::systems(&bytes).is_empty() => {
                Err(failure::unknown_language(&files::shown(path), language))
            }
            None => Ok(Contents::Built(path, bytes)),
        }
    }

    /// The command that runs the program as it was run now, on the saved cases alone.
    pub fn rerun_command<P: Checkable>(self, args: &Check, saved: &[Saved]) -> Option<String> {
        let mut words: Vec<OsString> = ["check", P::NAME].map(Into::into).into();
        if let Self::File(path) = self {
            words.push(shell::operand(path));
        }
        for saved in saved {
            words.extend(["--only".into(), shell::operand(&saved.input)]);
        }
        words.extend(args.pypy.then(|| "--pypy".into()));
        words.extend(
            args.time_limit
                .iter()
                .flat_map(|limit| ["--time-limit".into(), limit.as_secs_f64().to_string().into()]),
        );
        words.extend(args.reveal.iter().flat_map(|level| ["--reveal".into(), level.id().into()]));
        words.extend(args.lang.iter().flat_map(|code| ["--lang".into(), code.id().into()]));
        if let Self::Command(command) = self {
            words.extend([OsStr::new("--").into()].into_iter().chain(command.iter().cloned()));
        }
        (!saved.is_empty()).then(|| shell::command(&words))
    }
}
