//! The site's core. It answers the page's requests, which `web/src/protocol.ts` lists.
//!
//! The first load has a small core. One that can check comes with a language's tools.

#![cfg_attr(test, allow(dead_code, reason = "only the page calls it"))]

#[cfg(feature = "instrument")]
mod build;
#[cfg(feature = "instrument")]
mod check;
mod describe;
mod explore;
#[cfg(target_family = "wasm")]
mod exports;
#[cfg(feature = "instrument")]
mod fix;
#[cfg(feature = "instrument")]
mod machine;
#[cfg(feature = "instrument")]
mod page;
#[cfg(feature = "instrument")]
mod remarks;
#[cfg(test)]
mod typescript;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[cfg(feature = "instrument")]
use self::check::{Check, Rerun, Submission};
use crate::language::{Language, Text};
use crate::program::decode_file;
use crate::puzzles::{self, Job};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum Request {
    Describe {},
    /// The text of a file, in whichever encoding the command would find. Of a notebook, its code.
    Decode {
        bytes: Vec<u8>,
    },
    Generate(Of<explore::Generate>),
    Explore(Of<explore::Explore>),
    /// Starts a check. The answer is its first step.
    #[cfg(feature = "instrument")]
    Check(Of<Submission>),
    /// Starts a check on some cases alone, which must be legal.
    #[cfg(feature = "instrument")]
    Rerun(Of<Rerun>),
    /// Starts a search for a fix, which goes on like a check.
    #[cfg(feature = "instrument")]
    Fix(Of<fix::Request>),
    /// Tells the check what came of its last step. The answer is its next.
    #[cfg(feature = "instrument")]
    Resume(#[cfg_attr(test, ts(type = "Built | Outcome | boolean"))] Value),
}

/// A job, and the puzzle that it is for.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
    #[cfg(feature = "instrument")]
    check: Option<Check>,
}

impl Core {
    /// An error is the page's fault, never the user's.
    fn answer(&mut self, request: &[u8]) -> Result<Value, String> {
        Ok(match serde_json::from_slice(request).map_err(|error| error.to_string())? {
            Request::Describe {} => json!(describe::describe()),
            Request::Decode { bytes } => {
                let text = decode_file(&bytes);
                crate::program::notebook::code(&text).unwrap_or(text).into()
            }
            Request::Generate(job) => job.perform()?.into(),
            Request::Explore(job) => json!(job.perform()),
            #[cfg(feature = "instrument")]
            Request::Check(job) => self.check.insert(job.perform()).advance(None),
            #[cfg(feature = "instrument")]
            Request::Rerun(job) => self.check.insert(job.perform()).advance(None),
            #[cfg(feature = "instrument")]
            Request::Fix(job) => self.check.insert(job.perform()).advance(None),
            #[cfg(feature = "instrument")]
            Request::Resume(reply) => {
                self.check.as_mut().ok_or("no check is running")?.advance(Some(reply))
            }
        })
    }
}

/// Something in both languages, so that the page can switch without asking again.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Bilingual<T = &'static str> {
    en: T,
    ko: T,
}

impl<T> Bilingual<T> {
    fn new(mut make: impl FnMut(Language) -> T) -> Self {
        Self { en: make(Language::English), ko: make(Language::Korean) }
    }
}

impl From<Text> for Bilingual {
    fn from(Text { en, ko }: Text) -> Self {
        Self { en, ko }
    }
}
