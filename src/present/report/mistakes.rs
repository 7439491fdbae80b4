//! The named mistakes, with those that make up one wrong rule shown as one.

use super::context::Presentable;
use crate::judge::{Checkable, Form, Report, Reveal};
use crate::language::{Language, say};
use crate::present::catalogue::Entry;

pub fn mistakes<P: Presentable>(report: &Report<P>, language: Language) -> Vec<Entry> {
    let synopsis = report.model.as_ref().and_then(|model| P::synopsis(model, language));
    let is_summed_up = |form: &Form<P::Model>| {
        form.is_common() && synopsis.as_ref().is_some_and(|each| each.rung == form.mistake.rung)
    };
    let entry = |group: &[Form<P::Model>]| {
        let (first, does) =
            (Entry::new(group[0].mistake, language), does(group[0], report, language));
        match (group, &synopsis) {
            ([only], Some(synopsis)) if is_summed_up(only) => {
                Entry { does: format!("{does} {}", synopsis.does), ..first }
            }
            ([_, _, ..], Some(synopsis)) => Entry {
                id: Vec::from_iter(group.iter().map(|form| form.mistake.id)).join(" + "),
                does: synopsis.does.clone(),
                cause: Some(synopsis.cause.get(language)),
                ..first
            },
            _ => Entry { does, ..first },
        }
    };
    report
        .mistakes
        .chunk_by(|one, next| is_summed_up(one) && is_summed_up(next))
        .map(entry)
        .map(|it| Entry { cause: it.cause.filter(|_| report.reveal == Reveal::All), ..it })
        .collect()
}

/// What the program does, with no more certainty than the name has.
pub fn does<P: Checkable>(form: Form<P::Model>, report: &Report<P>, language: Language) -> String {
    let does = form.does(language);
    match report.is_hedged {
        true => say!(
            language,
            "Many of its outputs, but not all, fit this description: \"{does}\"",
            "출력의 상당수가 다음 설명과 맞지만, 전부 맞지는 않습니다: “{does}”",
        ),
        false => does.into(),
    }
}

pub fn title<P: Presentable>(report: &Report<P>, count: usize, language: Language) -> String {
    match count {
        // Outputs cannot tell a known mistake beside another from one that goes further than it.
        _ if report.is_hedged => {
            say!(language, "It often acts as if it did this:", "의심되는 실수:")
        }
        1 => say!(language, "The mistake:", "찾은 실수:"),
        _ => say!(language, "The mistakes:", "찾은 실수:"),
    }
}
