//! Generates, solves and replays inputs.

use serde::{Deserialize, Serialize};

use crate::input::{Cases, Cause, InputError};
use crate::language::{Language, say};
use crate::present::page::Replay;
use crate::puzzles::{Document, Job, Medium, Puzzle, Refusal, Request};

const MAX_WARNINGS: usize = 10;
const NO_ANSWER: &str = "–";

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Generate {
    family: String,
    seed: u64,
}

impl Job for Generate {
    type Output = Result<String, String>;

    fn run<P: Puzzle>(self) -> Self::Output {
        let family = self.family.parse::<P::Family>().map_err(|error| error.to_string())?;
        Ok(P::generate(family, self.seed).take(1).map(|case| case.to_string()).collect())
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Explore {
    text: String,
    /// The one to replay, from 0. If there are fewer, it is the first.
    case: usize,
    language: String,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Exploration {
    /// A line for each case that could be read.
    answers: Vec<String>,
    warnings: Vec<String>,
    problem: Option<Problem>,
    replay: Option<Replay>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Problem {
    what: String,
    fix: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
    /// The puzzle that the input seems to be for.
    puzzle: Option<&'static str>,
}

impl Problem {
    /// Where the advice would be a command, the page has a button.
    fn of(error: &InputError, language: Language) -> Self {
        let (fix, puzzle) = match *error.cause() {
            Cause::OtherPuzzle { name } => (None, Some(name)),
            Cause::Empty | Cause::NoCase | Cause::NoValues => {
                let fix = say!(
                    language,
                    "load a sample to see what an input looks like",
                    "예제를 불러오면 입력의 형식을 볼 수 있습니다",
                );
                (Some(fix), None)
            }
            _ => (Some(error.suggest(language)), None),
        };
        let what = error.describe(language);
        Self { what, fix, line: error.line(), column: error.column(), puzzle }
    }
}

impl Job for Explore {
    type Output = Exploration;

    fn run<P: Puzzle>(self) -> Exploration {
        let mut found = Exploration::default();
        let language = if self.language == "ko" { Language::Korean } else { Language::English };
        if let Err(error) = self.solve::<P>(&mut found, language) {
            found.problem = Some(Problem::of(&error, language));
        }
        found.warnings.truncate(MAX_WARNINGS);
        found
    }
}

impl Explore {
    fn solve<P: Puzzle>(
        &self,
        found: &mut Exploration,
        language: Language,
    ) -> Result<(), InputError> {
        let cases = Cases::<P::Case>::open(self.text.as_bytes())?;
        let total = cases.total();
        let replayed = if self.case < total { self.case } else { 0 };

        for (index, case) in cases.enumerate() {
            let (case, number) = (case?, index + 1);
            let labelled = |sentence: String| match total {
                1 => sentence,
                _ => say!(language, "case {number}: {sentence}", "{number}번 케이스: {sentence}"),
            };
            if index == replayed {
                found.replay = replay::<P>(&case, language);
            }
            let mut answer = Vec::new();
            match P::write_answer(&case, &mut answer, language) {
                Ok(violations) => {
                    found.answers.push(String::from_utf8_lossy(&answer).trim_end().into());
                    found.warnings.extend(violations.into_iter().map(labelled));
                }
                Err(Refusal { what, fix }) => {
                    let (what, line, column, puzzle) = (labelled(what), None, None, None);
                    found.problem.get_or_insert(Problem { what, fix, line, column, puzzle });
                    found.answers.extend((total > 1).then(|| NO_ANSWER.into()));
                }
            }
        }
        Ok(())
    }
}

fn replay<P: Puzzle>(case: &P::Case, language: Language) -> Option<Replay> {
    match P::explain(case, &Request { medium: Medium::Html, turns: None, language }).ok()?.document
    {
        Document::Replay(replay) => Some(*replay),
        Document::Written(_) => None,
    }
}
