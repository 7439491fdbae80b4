//! The orders that only the page can carry out, and how a check waits for them.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::future::poll_fn;
use std::task::Poll;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Bilingual;
use crate::fix;
use crate::present::report::Outline;

#[derive(Default)]
pub struct Page {
    pub order: Cell<Option<Value>>,
    pub reply: Cell<Option<Value>>,
    products: Cell<usize>,
}

/// What a check tells the page next.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Step<'a> {
    Build(&'a Build<'a>),
    Run(&'a Run<'a>),
    /// Asks whether fewer milliseconds than these have passed since it first asked.
    Clock(u64),
    Report(&'a Report),
    Fix(&'a Fix),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Report {
    /// One for each level of hints, from the verdict alone up to all.
    pub outlines: Vec<Bilingual<Outline>>,
    pub verdict: &'static str,
    pub offers_a_fix: bool,
    /// Whether it passed no rung, with no mistake to account for that.
    pub passes_nothing: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fix {
    pub outlines: Bilingual<fix::Outline>,
    /// The edited source, if a fix was found.
    pub text: Option<String>,
}

/// A command to run in a folder that holds these files.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Build<'a> {
    pub files: BTreeMap<&'a str, &'a str>,
    pub command: Vec<&'a str>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Built {
    pub has_succeeded: bool,
    pub stdout: String,
    pub stderr: String,
}

/// A program that the page holds, by its place among those that were built.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ProductIndex"))]
pub struct Product(usize);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Run<'a> {
    pub product: Product,
    pub input: &'a str,
    /// The files to put in its folder, by name.
    pub supplied: BTreeMap<&'a str, String>,
    pub is_traced: bool,
    pub milliseconds: u64,
    pub most_stdout: u64,
    pub kept_stderr: u64,
    pub activity: Bilingual<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Outcome {
    pub end: End,
    pub stdout: String,
    pub stderr: String,
    pub milliseconds: f64,
    /// What is in the run's folder afterwards.
    pub files: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum End {
    Exit(i32),
    /// With the browser's own words.
    Trap(String),
    Time,
    Output,
    Stack,
}

impl Page {
    /// For a command that makes no program.
    pub async fn step(&self, build: &Build<'_>) -> Built {
        self.ask(Step::Build(build)).await
    }

    /// The error is what the compiler said.
    pub async fn build(&self, build: &Build<'_>) -> Result<Product, String> {
        let Built { has_succeeded, stdout, stderr } = self.step(build).await;
        match has_succeeded {
            true => Ok(Product(self.products.replace(self.products.get() + 1))),
            false => Err(stdout + &stderr),
        }
    }

    pub async fn run(&self, run: &Run<'_>) -> Outcome {
        self.ask(Step::Run(run)).await
    }

    pub async fn has_time(&self, time: Duration) -> bool {
        self.ask(Step::Clock(time.as_millis() as u64)).await
    }

    async fn ask<T: DeserializeOwned>(&self, order: Step<'_>) -> T {
        self.order.set(Some(json!(order)));
        let reply = poll_fn(|_| self.reply.take().map_or(Poll::Pending, Poll::Ready)).await;
        serde_json::from_value(reply).expect("the page keeps to the protocol")
    }
}
