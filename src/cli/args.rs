//! The command line. Its help is in `help`, since that comes in two languages.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

use clap::builder::PossibleValue;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum, value_parser};
use clap_complete::Shell;

use super::console::Failure;
use super::{help, usage};
use crate::Language;
use crate::judge::Reveal;
use crate::puzzles::{Medium, listings};

#[derive(Parser)]
#[command(name = "rotagrid", bin_name = "rotagrid", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[arg(long, global = true)]
    lang: Option<LanguageCode>,
}

impl Cli {
    pub fn localised(language: Language) -> clap::Command {
        help::localise(Self::command(), language)
    }

    pub fn read(mut arguments: Vec<OsString>, language: Language) -> Result<Self, Failure> {
        // clap's own `help` subcommand would be listed in English only.
        if arguments.get(1).is_some_and(|word| word == "help") {
            arguments.remove(1);
            arguments.push("--help".into());
        }
        // Help is formatted only when the arguments turn out to need it.
        Self::try_parse_from(&arguments).or_else(|_| {
            let matches = Self::localised(language).try_get_matches_from(&arguments);
            let cli = matches.and_then(|matches| Self::from_arg_matches(&matches));
            cli.map_err(|error| usage::failure(&error, &arguments, language))
        })
    }
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Task(Task),
    Completions {
        shell: Shell,
    },
    #[command(alias = "licences")]
    Licenses,
}

/// A command that is about a puzzle.
#[derive(Subcommand)]
pub enum Task {
    Check(Check),
    Statement(Statement),
    Solve(Files),
    Explain(Explain),
    Validate(Validate),
    Gen(Gen),
    Mistakes(Mistakes),
}

impl Task {
    pub fn puzzle(&self) -> &'static str {
        match self {
            Self::Check(Check { puzzle, .. })
            | Self::Statement(Statement { puzzle, .. })
            | Self::Solve(Files { puzzle, .. })
            | Self::Explain(Explain { puzzle, .. })
            | Self::Validate(Validate { inputs: Files { puzzle, .. }, .. })
            | Self::Gen(Gen { puzzle, .. })
            | Self::Mistakes(Mistakes { puzzle, .. }) => puzzle.0,
        }
    }
}

#[derive(Args)]
pub struct Statement {
    puzzle: PuzzleName,
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
pub struct Files {
    puzzle: PuzzleName,
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    pub files: Vec<PathBuf>,
}

#[derive(Args)]
pub struct Validate {
    #[command(flatten)]
    pub inputs: Files,
    #[arg(long)]
    pub strict: bool,
}

#[derive(Args)]
pub struct Explain {
    puzzle: PuzzleName,
    #[arg(default_value = "-", hide_default_value = true)]
    pub file: PathBuf,
    #[arg(long)]
    pub format: Option<Medium>,
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub case: Option<u32>,
    #[arg(long, value_name = "FIRST-LAST", value_parser = turn_range)]
    pub turns: Option<RangeInclusive<usize>>,
}

#[derive(Args)]
pub struct Gen {
    puzzle: PuzzleName,
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub count: Option<u32>,
    #[arg(long, value_name = "NAME")]
    pub family: Option<String>,
    #[arg(long, requires = "out", conflicts_with_all = ["seed", "count", "family"])]
    pub suite: bool,
    #[arg(long, requires = "out", conflicts_with_all = ["seed", "count", "family", "suite"])]
    pub package: bool,
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    pub out: Option<PathBuf>,
    #[arg(long, requires = "out")]
    pub force: bool,
}

#[derive(Args)]
pub struct Mistakes {
    puzzle: PuzzleName,
    #[arg(long)]
    pub format: Option<ReportFormat>,
}

#[derive(Args)]
pub struct Check {
    puzzle: PuzzleName,
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    pub sources: Vec<PathBuf>,
    #[arg(long)]
    pub format: Option<CheckFormat>,
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    pub out: Option<PathBuf>,
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[arg(long, value_name = "FILE")]
    pub input: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with = "input")]
    pub only: Vec<PathBuf>,
    #[arg(long, conflicts_with = "command")]
    pub watch: bool,
    #[arg(long, value_name = "LEVEL")]
    pub reveal: Option<Reveal>,
    #[arg(long, conflicts_with_all = ["command", "only", "watch"])]
    pub fix: bool,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, requires = "fix")]
    pub fix_time: Option<Duration>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    #[arg(long, conflicts_with = "command")]
    pub pypy: bool,
    #[arg(long)]
    pub fresh: bool,
    #[arg(from_global)]
    pub lang: Option<LanguageCode>,
    #[arg(last = true)]
    pub command: Vec<OsString>,
}

#[derive(Clone, Copy)]
struct PuzzleName(&'static str);

impl ValueEnum for PuzzleName {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<PuzzleName>> =
            LazyLock::new(|| listings().iter().map(|each| PuzzleName(each.name)).collect());
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.0))
    }
}

impl ValueEnum for Reveal {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::LEVELS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.id()))
    }
}

impl ValueEnum for Medium {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Text, Self::Json, Self::Html]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Text => "text",
            Self::Json => "json",
            Self::Html => "html",
        }))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum ReportFormat {
    Text,
    Json,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum CheckFormat {
    #[default]
    Text,
    Json,
    Csv,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum LanguageCode {
    En,
    Ko,
}

impl LanguageCode {
    pub fn id(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ko => "ko",
        }
    }
}

/// The language, found before the arguments are parsed because help and usage errors need it.
pub fn language(arguments: &[OsString]) -> Language {
    let words = arguments.iter().map(|word| word.to_str().unwrap_or_default());
    let words: Vec<_> = words.take_while(|&word| word != "--").collect();
    let asked = words.windows(2).rev().find_map(|pair| match *pair {
        ["--lang", code] => Some(code),
        [_, word] => word.strip_prefix("--lang="),
        _ => None,
    });
    let code = asked.map(str::to_owned).or_else(sys_locale::get_locale).unwrap_or_default();
    match code.split(['-', '_']).next() {
        Some("ko") => Language::Korean,
        _ => Language::English,
    }
}

/// `5`, `5-20`, or `5-` for all from turn 5 on.
fn turn_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let last = if last.is_empty() { Ok(usize::MAX) } else { last.parse() };
    match (first.parse(), last) {
        (Ok(first @ 1..), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("expected a turn from 1, or a range such as 5-20"),
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds @ 0.001..=3600.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("expected seconds from 0.001 to 3600, such as 2.5"),
    }
}
