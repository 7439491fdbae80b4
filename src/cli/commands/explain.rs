//! `rotagrid explain`: shows how one case's answer comes about.

use std::path::Path;

use crate::cli::args::Explain;
use crate::cli::console::{self, Answer, Failure};
use crate::cli::files::{self, Input, shown};
use crate::language::{Language, say};
use crate::present::page;
use crate::puzzles::{Document, Medium, Puzzle, Request};

pub fn run<P: Puzzle>(args: &Explain, language: Language) -> Result<Answer, Failure> {
    let output = args.output.as_deref().filter(|&path| path != Path::new("-"));
    if output.is_some_and(|output| files::is_same_file(output, &args.file)) {
        return Err(Failure::new(
            say!(language, "--output names the input file", "--output이 입력 파일을 가리킵니다"),
            say!(language, "choose another name", "다른 파일 이름을 쓰세요"),
        ));
    }
    let (case, label) = choose_case::<P>(args, language)?;
    let medium = args.format.unwrap_or_else(|| format_for(output));
    let request = Request { medium, turns: args.turns.clone(), language };
    let explanation = P::explain(&case, &request)?;
    let document = match explanation.document {
        Document::Written(text) => text,
        Document::Replay(replay) => page::of_replay(&replay, &label, language),
    };

    match output {
        None => console::print(&document)?,
        Some(path) if explanation.unplayable.is_some() && path.is_file() => {
            let path = shown(path);
            let note = say!(
                language,
                "{path} is left as it was; name a new file to see the game so far",
                "{path} 파일은 그대로 두었습니다. 중간까지의 과정을 보려면 새 파일 이름을 쓰세요",
            );
            console::warn(&note, language);
        }
        Some(path) => {
            let plain = anstream::adapter::strip_str(&document).to_string();
            files::replace(path, &plain)
                .map_err(|error| files::cannot_write(path, &error, language))?;
        }
    }
    for warning in explanation.warnings {
        console::warn(&format!("{label}: {warning}"), language);
    }
    explanation.unplayable.map_or(Ok(Answer::Yes), |unplayable| Err(unplayable.of(&label).into()))
}

pub(super) fn format_for(output: Option<&Path>) -> Medium {
    let ending = output.and_then(Path::extension).unwrap_or_default().to_ascii_lowercase();
    match ending.to_str() {
        Some("html" | "htm") => Medium::Html,
        Some("json") => Medium::Json,
        _ => Medium::Text,
    }
}

fn choose_case<P: Puzzle>(
    args: &Explain,
    language: Language,
) -> Result<(P::Case, String), Failure> {
    let mut input = Input::open(&args.file, language)?;
    let (wanted, total) = (args.case.unwrap_or(1) as usize, input.total());
    let name = input.name.clone();
    if args.case.is_none() && total > 1 {
        let note = say!(
            language,
            "{name} has {total} cases; this is the first, and --case N picks another",
            "{name}에는 케이스가 {total}개 있습니다. 첫 번째를 설명합니다 (--case N으로 선택)",
        );
        console::warn(&note, language);
    }
    for number in 1..=wanted {
        match input.next_case()? {
            Some(case) if number == wanted => return Ok((case, input.label(wanted, language))),
            Some(_) if wanted <= total => {}
            _ => break,
        }
    }
    Err(Failure::new(
        say!(
            language,
            "there is no case {wanted}: {name} has {total}",
            "{wanted}번 케이스가 없습니다. {name}의 케이스는 {total}개입니다",
        ),
        None,
    ))
}
