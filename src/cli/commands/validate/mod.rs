//! `rotagrid validate`: says whether the judge could have issued each input.

mod spelling;

use std::path::Path;

use crate::cli::args::Validate;
use crate::cli::console::{self, Answer, Failure};
use crate::cli::files::Input;
use crate::language::{Language, say};
use crate::puzzles::Puzzle;

/// Far more than a legal case takes, so a longer input differs from it before that.
const SPELLED_BYTES: u64 = 64 << 10;

pub fn run<P: Puzzle>(args: &Validate, language: Language) -> Result<Answer, Failure> {
    let mut answer = Answer::Yes;
    for path in &args.inputs.files {
        let is_legal = match validate::<P>(path, args.strict, language) {
            // A malformed input is an answer here. An unreadable one is still a failure.
            Err(Failure::Input { name, error }) if !error.is_unreadable() => {
                reject(
                    &name,
                    &say!(language, "it is malformed", "형식이 맞지 않습니다"),
                    language,
                )?;
                console::fail(&Failure::Input { name, error }, language);
                false
            }
            result => result?,
        };
        if !is_legal {
            answer = Answer::No;
        }
    }
    Ok(answer)
}

fn validate<P: Puzzle>(path: &Path, is_strict: bool, language: Language) -> Result<bool, Failure> {
    let (mut input, head) = Input::<P::Case>::with_head(path, SPELLED_BYTES, language)?;
    let (mut count, mut is_legal, mut misspelling) = (0, true, None);
    while let Some(case) = input.next_case()? {
        count += 1;
        if input.total() == 1 {
            misspelling = spelling::first_difference(&head, &case.to_string(), language);
        }
        for violation in P::violations(&case, language) {
            is_legal = false;
            reject(&input.label(count, language), &violation, language)?;
        }
    }
    let name = &input.name;
    if is_legal && is_strict {
        let counted = say!(
            language,
            "it holds {count} cases and their count, but the judge gives one case alone",
            "케이스 {count}개와 그 개수가 들어 있지만, 채점 데이터에는 케이스 하나만 들어갑니다",
        );
        if let Some(reason) = misspelling.take().or((count > 1).then_some(counted)) {
            return reject(name, &reason, language).map(|()| false);
        }
    }
    if is_legal {
        console::print(&match (count, misspelling) {
            (_, Some(difference)) => say!(
                language,
                "{name}: legal, but not spelled as the judge's inputs are, which can crash a right program\n  {difference}\n",
                "{name}: 조건은 지키지만 표기가 채점 데이터와 달라서, 맞는 프로그램도 오류를 낼 수 있습니다\n  {difference}\n",
            ),
            (1, _) => say!(language, "{name}: legal\n", "{name}: 올바른 입력입니다\n"),
            _ => say!(
                language,
                "{name}: all {count} cases are legal\n",
                "{name}: 케이스 {count}개 모두 올바른 입력입니다\n",
            ),
        })?;
    }
    Ok(is_legal)
}

fn reject(label: &str, reason: &str, language: Language) -> Result<(), Failure> {
    console::print(&say!(
        language,
        "{label}: rejected: {reason}\n",
        "{label}: 조건 위반: {reason}\n"
    ))
}
