//! The kinds of small edit, and the order in which to try them.
//!
//! A kind lists every place where it could apply. Most of its edits are wrong, and some do not
//! compile: runs decide that. Its odds only say what to try first.

mod assignments;
mod comparisons;
mod expressions;
mod grids;
mod jumps;
mod loops;
mod moves;
mod names;
mod prints;

use tree_sitter::Node;

use super::code::Code;
use super::splice::{self, Splice};
use crate::judge::{Checkable, Report};
use crate::language::{Phrase, phrase};

/// A kind that does not suit the diagnosis is this much less likely.
const UNSUITED: f32 = 0.2;
/// The odds of any line, what the most suspect adds, and what it adds to be shown in the report.
const ANYWHERE: f32 = 0.05;
const SUSPECT: f32 = 0.45;
const SHOWN: f32 = 0.5;

#[derive(Clone)]
pub struct Edit {
    /// In order.
    pub splices: Vec<Splice>,
    /// The place that the sentence is about.
    pub byte: usize,
    pub sentence: Phrase,
    /// From 0 to 1.
    pub odds: f32,
}

impl Edit {
    pub fn on(&self, text: &str) -> String {
        splice::apply(text, 0..text.len(), &self.splices)
    }
}

/// Collects the edits of one kind.
#[derive(Default)]
pub struct Edits(pub Vec<Edit>);

impl Edits {
    /// Passes over an edit if one of its splices could not be made.
    fn add<S: Into<Option<Splice>>>(
        &mut self,
        at: Node,
        odds: f32,
        splices: impl IntoIterator<Item = S>,
        sentence: Phrase,
    ) {
        let splices = splices.into_iter().map(Into::into).collect::<Option<_>>();
        let splices = splices.and_then(splice::ordered).filter(|it| !it.is_empty());
        let byte = at.start_byte();
        self.0.extend(splices.map(|splices| Edit { splices, byte, sentence, odds }));
    }

    /// Korean needs a `noun` after the new code, with its particle.
    fn replace(&mut self, code: &Code, node: Node, new: &str, odds: f32, noun: &str) {
        let old = code.of(node);
        let sentence =
            phrase!("Use `{new}` in place of `{old}`.", "`{old}` 대신 `{new}` {noun} 씁니다.");
        self.add(node, odds, [code.replace(node, new)], sentence);
    }

    fn swap(&mut self, code: &Code, one: Node, other: Node, odds: f32) {
        let (a, b) = (code.of(one), code.of(other));
        let sentence = phrase!("Swap `{a}` and `{b}`.", "`{a}`, `{b}` 자리를 맞바꿉니다.");
        self.add(one, odds, [code.replace(one, b), code.replace(other, a)], sentence);
    }
}

pub struct Kind {
    pub list: fn(&Code, &mut Edits),
    /// How often it is the fix of a fault that it suits.
    odds: f32,
    /// Parts of the ids of the mistakes, the rungs and the roles that it suits.
    pub suits: &'static [&'static str],
}

const fn kind(list: fn(&Code, &mut Edits), odds: f32, suits: &'static [&'static str]) -> Kind {
    Kind { list, odds, suits }
}

#[rustfmt::skip]
pub const KINDS: &[Kind] = &[
    kind(loops::reorder, 1.0, &["tie-", "refill"]),
    kind(loops::reverse, 0.7, &["tie-", "refill"]),
    kind(loops::other_range, 0.4, &["centres", "angle-", "-90-", "missing", "misses", "part-of", "turn-count", "rotation", "crash"]),
    kind(loops::repeat, 0.7, &["-90-", "move-played", "no-rotation"]),
    kind(loops::feed_back, 0.9, &["-90-", "no-rotation"]),
    kind(loops::rename_counter, 0.9, &["search", "groups", "loop"]),
    kind(comparisons::swap_keys, 1.0, &["tie-", "refill"]),
    kind(comparisons::other_operator, 0.5, &["tie-", "comparison", "groups", "relic-test", "clamp", "white", "missing", "crash"]),
    kind(comparisons::drop_condition, 0.5, &["comparison", "choice", "stop", "early-end", "white", "distinct"]),
    kind(comparisons::only_on_a_tie, 1.0, &["comparison", "choice", "tie-"]),
    kind(comparisons::negate, 0.4, &["stop", "early-end", "white"]),
    kind(expressions::swap_neighbours, 0.6, &["tie-", "refill", "move-played", "weights"]),
    kind(expressions::swap_packed, 0.8, &["tie-"]),
    kind(expressions::other_sign, 0.8, &["tie-", "refill"]),
    kind(expressions::other_number, 0.25, &["centres", "missing", "groups", "clamp", "weights", "turn-count", "misread", "rotation", "crash"]),
    kind(names::other_variable, 0.4, &["-90-", "angle-", "move-played", "rotat", "board-not", "total", "choose-by", "kiln"]),
    kind(names::other_field, 0.3, &["tie-", "move-played"]),
    kind(names::other_function, 0.5, &["move-played", "angle-", "rotat"]),
    kind(grids::rotation_formula, 1.0, &["rotat", "orientations"]),
    kind(grids::deep_copy, 0.8, &["restored", "erases"]),
    kind(jumps::stop_before_printing, 1.0, &["no-stop", "zero-for", "loop"]),
    kind(jumps::stop_after_choosing, 0.8, &["no-stop", "zero-for", "loop", "crash"]),
    kind(jumps::other_jump, 0.8, &["stop", "zero-for", "early", "chain", "search"]),
    kind(moves::delete, 0.3, &["early", "stop-after", "chain", "output", "restarts", "one-relic", "white"]),
    kind(moves::outward, 0.5, &["restarts", "total", "chain", "unmarked", "turns"]),
    kind(moves::inward, 0.5, &["reset", "total", "restored", "chain", "clamp-at", "turns"]),
    kind(moves::upward, 0.2, &["zero-for", "total", "chain"]),
    kind(assignments::reset, 0.6, &["reset", "total", "restored"]),
    kind(assignments::mark_on_push, 1.0, &["visit", "groups", "search"]),
    kind(assignments::store_back, 0.7, &["not-kept", "move-played", "turns"]),
    kind(assignments::declare_global, 0.8, &["not-kept", "restarts", "crash"]),
    kind(prints::space, 1.0, &["output"]),
    kind(prints::each_round, 1.0, &["totals-printed", "turns"]),
];

/// Every edit of the code, with the odds that the report gives it.
pub fn list<P: Checkable>(code: &Code, report: &Report<P>) -> Vec<Edit> {
    let mut symptoms = Vec::from_iter(report.mistakes.iter().map(|form| form.mistake.id));
    if symptoms.is_empty() || report.is_hedged {
        symptoms.extend(report.first_failing_rung().map(|rung| rung.id));
        symptoms.extend(report.leads.iter().map(|lead| lead.role.id));
    }
    let line_starts = Vec::from_iter(code.text.match_indices('\n').map(|(at, _)| at + 1));
    let odds_at = |byte: usize| {
        let line = 1 + line_starts.partition_point(|&start| start <= byte);
        let is_shown = report.leads.iter().any(|lead| lead.location.lines().contains(&line));
        let suspicion = report.suspicion.get(line).unwrap_or(&0.0);
        ANYWHERE + SUSPECT * suspicion + if is_shown { SHOWN } else { 0.0 }
    };

    let mut all = Vec::new();
    for Kind { list, odds, suits } in KINDS {
        let suits = symptoms.iter().any(|id| suits.iter().any(|part| id.contains(part)));
        let mut edits = Edits::default();
        list(code, &mut edits);
        for mut edit in edits.0 {
            let places = edit.splices.iter().map(|it| it.range.start).chain([edit.byte]);
            let of_its_place = places.map(odds_at).fold(0.0, f32::max);
            edit.odds *= odds * of_its_place * if suits { 1.0 } else { UNSUITED };
            all.push(edit);
        }
    }
    all
}
