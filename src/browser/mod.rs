//! The site's core. It answers the page's requests, which `web/src/protocol.ts` spells out.

mod build;
mod check;
mod explore;
mod exports;
mod machine;
mod page;
mod remarks;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::check::{Check, Submission};
use crate::language::{Language, Text};
use crate::present::page::labels;
use crate::program::decode_file;
use crate::puzzles::{self, Job, Listing};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Describe {},
    /// The text of a file, in whichever encoding the command would find.
    Decode {
        bytes: Vec<u8>,
    },
    Generate(Of<explore::Generate>),
    Explore(Of<explore::Explore>),
    /// Starts a check. The answer is its first step.
    Check(Of<Submission>),
    /// Tells the check what came of its last step. The answer is its next.
    Resume(Value),
}

/// A job, and the puzzle that it is for.
#[derive(Deserialize)]
struct Of<J> {
    puzzle: String,
    #[serde(flatten)]
    job: J,
}

impl<J: Job> Of<J> {
    fn perform(self) -> J::Output {
        puzzles::perform(&self.puzzle, self.job)
    }
}

#[derive(Default)]
struct Core {
    check: Option<Check>,
}

impl Core {
    /// An error is the page's fault, never the user's.
    fn answer(&mut self, request: &[u8]) -> Result<Value, String> {
        Ok(match serde_json::from_slice(request).map_err(|error| error.to_string())? {
            Request::Describe {} => describe(),
            Request::Decode { bytes } => decode_file(&bytes).into(),
            Request::Generate(job) => job.perform()?.into(),
            Request::Explore(job) => json!(job.perform()),
            Request::Check(job) => self.check.insert(job.perform()).advance(None),
            Request::Resume(reply) => {
                self.check.as_mut().ok_or("no check is running")?.advance(Some(reply))
            }
        })
    }
}

fn describe() -> Value {
    let puzzle = |Listing { name, origin, families }| json!({"name": name, "origin": Bilingual::from(origin), "families": families()});
    json!({
        "puzzles": Vec::from_iter(puzzles::listings().into_iter().map(puzzle)),
        "labels": Bilingual::new(labels),
    })
}

/// Something in both languages, so that the page can switch without asking again.
#[derive(Serialize)]
struct Bilingual<T> {
    en: T,
    ko: T,
}

impl<T> Bilingual<T> {
    fn new(mut make: impl FnMut(Language) -> T) -> Self {
        Self { en: make(Language::English), ko: make(Language::Korean) }
    }
}

impl From<Text> for Bilingual<&'static str> {
    fn from(Text { en, ko }: Text) -> Self {
        Self { en, ko }
    }
}
