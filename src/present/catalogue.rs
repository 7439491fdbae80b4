//! A puzzle's catalogue of mistakes, as text or JSON.

use serde::Serialize;
use serde_json::{Value, json};

use super::json_line;
use super::layout::{INDENT, hang, wrap};
use super::style::{WARNING, paint};
use crate::judge::{Checkable, Mistake, Model};
use crate::language::{Language, say};

pub fn terminal<P: Checkable>(language: Language) -> String {
    Vec::from_iter(P::mistakes().map(|it| Entry::new(it, language).terminal(language))).join("\n")
}

/// A mistake, in one language.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Mistake"))]
pub struct Entry {
    pub id: String,
    pub rung: &'static str,
    pub does: String,
    pub rule: &'static str,
    pub cause: Option<&'static str>,
}

impl Entry {
    pub fn new(mistake: &Mistake<impl Model>, language: Language) -> Self {
        Self {
            id: mistake.id.into(),
            rung: mistake.rung.name(language),
            does: mistake.does.get(language).into(),
            rule: mistake.rule.get(language),
            cause: Some(mistake.cause.get(language)),
        }
    }

    pub fn terminal(&self, language: Language) -> String {
        let label = say!(language, "  Usual cause: ", "  흔한 원인: ");
        let cause = self.cause.map(|cause| hang(&label, cause));
        format!("{} [{}]\n", paint(WARNING, &self.id), self.rung)
            + &wrap(&self.does, INDENT)
            + &hang(&say!(language, "  Rule: ", "  규칙: "), self.rule)
            + &cause.unwrap_or_default()
    }
}

/// JSON is the same in every language, so it holds both.
pub fn json<P: Checkable>() -> String {
    let entry = |Mistake { id, rung, does, rule, cause, .. }: &Mistake<P::Model>| {
        json!({
            "id": id,
            "rung": rung.id,
            "en": {"does": does.en, "rule": rule.en, "code": cause.en},
            "ko": {"does": does.ko, "rule": rule.ko, "code": cause.ko},
        })
    };
    let mistakes: Value = P::mistakes().map(entry).collect();
    json_line(&json!({"schema": 1, "puzzle": P::NAME, "mistakes": mistakes}))
}
