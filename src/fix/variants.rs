//! Puts many edits of a source into one program, which picks one as it runs.
//!
//! In Java and C, the smallest statement around an edit becomes a choice between the edited
//! statement and the old one. Python makes the edit itself. Each counts its steps, so that an edit
//! that never ends costs no more than one that does.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde_json::json;
use tree_sitter::Node;

use super::code::Code;
use super::splice::{Splice, apply};
use super::tree::{ancestors, body, is_a_declaration, is_a_loop, named_nodes};
use crate::instrument::nodes::{self, is_block};
use crate::instrument::{python, with_insertions};
use crate::program::pattern;

/// Java allows a method 64 KB of code, which is rarely more than its source without the spaces.
const MOST_COPIED_BYTES: usize = 60_000;
/// The comments around each variant's lines.
const MARKS: [&str; 2] = ["// variant ", "// end of the variant"];

/// Takes from the front as many edits as fit into one program, and returns their number.
pub fn fitting(code: &Code, edits: &[&[Splice]]) -> usize {
    let mut copied = 0;
    let fits = |splices: &&&[Splice]| {
        let size =
            |part: Range<usize>| code.text[part].split_whitespace().map(str::len).sum::<usize>();
        copied += statement_around(code, splices).map_or(MOST_COPIED_BYTES, size);
        copied < MOST_COPIED_BYTES
    };
    match code.dialect.switch {
        Some(_) => edits.iter().take_while(fits).count().max(1).min(edits.len()),
        None => edits.len(),
    }
}

/// Whether the edit needs a build of its own, since it is not within one function.
pub fn stands_alone(code: &Code, splices: &[Splice]) -> bool {
    code.dialect.switch.is_some() && statement_around(code, splices).is_none()
}

/// Each edit's variant has the number of its place.
pub fn combine(code: &Code, edits: &[&[Splice]]) -> String {
    let Some([chosen, step]) = code.dialect.switch else {
        let list = |splices: &&[Splice]| {
            Vec::from_iter(splices.iter().map(|it| json!([it.range.start, it.range.end, it.text])))
        };
        let edits = json!(Vec::from_iter(edits.iter().map(list)));
        return format!("{}rotagrid_run({}, {edits})\n", python::VARIANTS, json!(code.text));
    };
    let text = match edits {
        [only] => apply(code.text, 0..code.text.len(), only),
        _ => with_choices(code, edits, chosen),
    };
    with_steps(code, text, step)
}

/// The variants whose lines these errors name. `file` is the name by which they know the text.
pub fn blamed(combined: &str, file: &str, errors: &str) -> BTreeSet<usize> {
    let mut owner = None;
    let owner_of = |line: &str| {
        let started = line.split_once(MARKS[0]).and_then(|(_, number)| number.parse().ok());
        owner = started.or(owner).filter(|_| !line.contains(MARKS[1]));
        owner
    };
    let owners = Vec::from_iter(combined.lines().map(owner_of));
    let place = pattern(&format!(r"{}:(\d+)", regex_lite::escape(file)));
    let lines = place.captures_iter(errors).filter_map(|it| it[1].parse::<usize>().ok());
    lines.filter_map(|line| *owners.get(line.checked_sub(1)?)?).collect()
}

fn with_choices(code: &Code, edits: &[&[Splice]], chosen: &str) -> String {
    // Of two statements that start together, the outer opens first.
    let mut openings = BTreeMap::new();
    for (number, splices) in edits.iter().enumerate() {
        let Some(part) = statement_around(code, splices) else { continue };
        let (edited, [start, end]) = (apply(code.text, part.clone(), splices), MARKS);
        *openings.entry((part.start, Reverse(part.end))).or_insert_with(|| "{ ".to_owned()) +=
            &format!("if ({chosen} == {number}) {{ {start}{number}\n{edited}\n}} {end}\nelse ");
    }
    let closings = Vec::from_iter(openings.keys().map(|(_, end)| (end.0, " }".to_owned())));
    let openings = openings.into_iter().map(|((start, _), text)| (start, text));
    with_insertions(code.text, closings.into_iter().chain(openings).collect())
}

/// A declaration will not do, since braces around it would hide its name from what follows.
fn statement_around(code: &Code, splices: &[Splice]) -> Option<Range<usize>> {
    let (start, end) = (splices.first()?.range.start, splices.last()?.range.end);
    let smallest = code.nodes[0].descendant_for_byte_range(start, end)?;
    let will_do = |&node: &Node| {
        let touches_an_end = |it: &Splice| {
            it.range.is_empty() && [node.start_byte(), node.end_byte()].contains(&it.range.start)
        };
        let parent = node.parent().map_or("", |it| it.kind());
        let is_a_statement = node.kind() == "labeled_statement"
            || is_block(node) && node.kind() != "constructor_body" && parent != "switch_statement"
            || nodes::statement_kind(node).is_some() && !is_a_declaration(node);
        is_a_statement
            && parent != "labeled_statement"
            && !nodes::is_misparsed(node, is_block(node))
            && !splices.iter().any(touches_an_end)
    };
    let around = [smallest].into_iter().chain(ancestors(smallest)).find(will_do);
    // A constructor's body may start with a call that must stay first, but rarely does.
    let of_a_constructor = || ancestors(smallest).find(|it| it.kind() == "constructor_body");
    around.or_else(of_a_constructor).map(|it| it.byte_range())
}

/// Counts each round of a loop, and each call.
fn with_steps(code: &Code, text: String, step: &str) -> String {
    let Some(tree) = code.dialect.syntax.parse(&text) else { return text };
    let mut insertions = Vec::new();
    for node in named_nodes(&tree) {
        let is_a_function = matches!(node.kind(), "function_definition" | "method_declaration");
        let counts = is_a_loop(node) || is_a_function && !nodes::is_never_run(node, &text);
        match body(node).filter(|_| counts) {
            Some(body) if is_block(body) => insertions.push((body.start_byte() + 1, step.into())),
            Some(body) if !body.has_error() && !is_a_function => insertions.extend([
                (body.start_byte(), format!("{{ {step} ")),
                (body.end_byte(), " }".into()),
            ]),
            _ => {}
        }
    }
    with_insertions(&text, insertions)
}
