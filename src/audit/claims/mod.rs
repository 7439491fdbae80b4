//! Every sentence that a report can say of a counterexample, with the test of its truth.

mod boards;
mod outputs;
mod runs;

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::witness::{Place, Witness};
use crate::program::pattern;

/// A sentence's pattern, in which `#` is a number and `@` a move, and whether it holds. Where
/// something that it needs is not there, it does not.
type Claim = (&'static str, fn(&mut Witness, &Words) -> Option<bool>);

/// What filled the gaps of a pattern, counted from 1.
pub struct Words<'a>(Captures<'a>);

impl Words<'_> {
    fn text(&self, gap: usize) -> &str {
        self.0.get(gap).map_or("", |it| it.as_str())
    }

    fn number(&self, gap: usize) -> i64 {
        self.text(gap).parse().unwrap()
    }

    fn count(&self, gap: usize) -> usize {
        self.text(gap).parse().unwrap()
    }
}

/// Advice tells the reader what to do, or states a rule. It says nothing of their program.
const ADVICE: &str = concat!(
    "^(?:(?:So l|L)ook |(?:Then c|C)heck |Print only |To find |Each of the 27 trials must ",
    "|(?:In t|T)he tests of that group,? |Even so they need |That alone does not show ",
    "|Without the sanitizer, such a program may |With optimisation on, that can )",
);

struct Known {
    claims: Vec<(Regex, Claim, Basis)>,
    advice: Regex,
}

#[derive(Clone, Copy, PartialEq)]
enum Basis {
    Runs,
    Log,
    Model,
}

static KNOWN: LazyLock<Known> = LazyLock::new(|| {
    let compiled = |claims: &'static [Claim], basis| {
        claims.iter().map(move |&claim| {
            let gaps = claim.0.replace('#', r"(-?\d+)").replace('@', r"(row \d, column \d, \d+°)");
            (pattern(&format!("^{gaps}$")), claim, basis)
        })
    };
    let groups = [
        compiled(runs::CLAIMS, Basis::Runs),
        compiled(outputs::CLAIMS, Basis::Runs),
        compiled(boards::SEEN, Basis::Log),
        compiled(boards::PREDICTED, Basis::Model),
    ];
    Known { claims: groups.into_iter().flatten().collect(), advice: pattern(ADVICE) }
});

pub fn faults(paragraph: &str, witness: &mut Witness) -> Vec<String> {
    witness.place = Place::default();
    let sentences = paragraph.trim_end_matches('.').split(". ");
    let faults = sentences.filter(|it| !KNOWN.advice.is_match(it)).filter_map(|sentence| {
        let mut claims = KNOWN.claims.iter();
        let found = claims
            .find_map(|(regex, (_, holds), basis)| Some((regex.captures(sentence)?, holds, basis)));
        let Some((words, holds, &basis)) = found else {
            return Some(format!("no verifier for \"{sentence}\""));
        };
        let is_true = holds(witness, &Words(words)) == Some(true);
        let is_fine = match basis {
            // Without a log, the sentences that go with its boards cannot be placed either.
            _ if witness.log.is_none() && witness.wrong_board.is_some() => true,
            Basis::Runs => is_true,
            Basis::Log => is_true || witness.log.is_none(),
            Basis::Model => witness.place.is_a_prediction && (is_true || !witness.is_model_exact),
        };
        (!is_fine).then(|| format!("\"{sentence}\" is false of\n{}", witness.input))
    });
    faults.collect()
}
