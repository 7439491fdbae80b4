//! Edits that add an assignment which was forgotten.

use tree_sitter::Node;

use super::Edits;
use crate::fix::code::{Code, Place};
use crate::fix::splice::Splice;
use crate::fix::tree::{ancestors, assignment, cell, header, holds, is_a_loop, loops_around};
use crate::fix::variables::Variable;
use crate::instrument::nodes::{self, field};
use crate::language::phrase;

/// How many loops deep a reset is put.
const DEPTH: usize = 3;

fn insert(code: &Code, words: &str, place: Option<Place>) -> Option<Splice> {
    code.insert(&code.dialect.statement(words), place?)
}

/// The value that a variable starts with, if it can be written down again.
fn first_value<'a>(code: &Code<'a>, variable: &Variable<'a>) -> Option<&'a str> {
    let is_a_counter =
        |it: Node| is_a_loop(it) && header(it).contains(&variable.origin.start_byte());
    let parent =
        variable.origin.parent().filter(|_| !ancestors(variable.origin).any(is_a_counter))?;
    let Some(value) = field(parent, &["right", "value"]) else {
        return (variable.is_a_number() && !parent.kind().contains("parameter")).then_some("0");
    };
    let is_computed = value.kind().contains("initializer") || code.of(value).contains(['.', '\n']);
    (!is_computed).then(|| code.of(value))
}

/// Starts each round of a loop with a variable at its first value. A number that never changes has it.
pub fn reset(code: &Code, edits: &mut Edits) {
    let changes = |it| code.uses_of(it).filter(|it| it.is_written).count() > 1;
    for variable in code.variables.iter().filter(|&it| changes(it) || !it.is_a_number()) {
        let Some(value) = first_value(code, variable) else { continue };
        for around in
            code.loops().filter(|&it| variable.is_seen_from(it) && !holds(it, variable.origin))
        {
            let depth = loops_around(around).count();
            // An outermost loop may use it through the functions that it calls.
            let odds = match code.variables_in(around).any(|it| it == variable) {
                true if depth < DEPTH => 1.0,
                false if depth == 0 => 0.2,
                _ => continue,
            };
            let new = format!("{} = {value}", variable.name);
            edits.add(
                around,
                odds,
                [insert(code, &new, Place::start_of(around))],
                phrase!(
                    "Start each round with `{new}`.",
                    "반복할 때마다 `{new}` 문장으로 초기화합니다."
                ),
            );
        }
    }
}

/// Marks a cell as soon as it joins the queue, in the way that the loop marks one elsewhere.
pub fn mark_on_push(code: &Code, edits: &mut Edits) {
    for push in code.simple_statements() {
        let call = push.named_child(0).and_then(|it| nodes::method_call(it, code.text));
        let search = loops_around(push).find(|it| it.kind() == "while_statement");
        let Some(((.., arguments), search)) = call.zip(search) else { continue };
        let mut numbers = arguments
            .into_iter()
            .flat_map(|it| code.variables_in(it))
            .filter(|it| it.may_be_a_number());
        let Some((row, column)) = numbers.next().zip(numbers.next()) else { continue };

        for mark in
            code.simple_statements().filter(|&it| holds(search, it) && it.parent() != push.parent())
        {
            let marked = assignment(mark, code.text)
                .and_then(|(target, value)| Some((cell(target)?.0, value)));
            let Some((grid, value)) = marked else { continue };
            let new =
                format!("{}[{}][{}] = {}", code.of(grid), row.name, column.name, code.of(value));
            edits.add(
                push,
                1.0,
                [insert(code, &new, Some(Place::after(push)))],
                phrase!(
                    "Mark a cell as soon as it is added, with `{new}`.",
                    "칸을 넣는 즉시 `{new}` 문장으로 방문 표시를 합니다."
                ),
            );
        }
    }
}

/// Has a loop's next round go on from what this one made.
pub fn store_back(code: &Code, edits: &mut Edits) {
    // An array in C cannot be assigned.
    let may_be_a_board = |it: &&Variable| !it.is_a_number() && !it.kind.contains('*');
    for around in code.loops().filter(|&it| loops_around(it).next().is_none()) {
        let Some(end) = Place::end_of(around) else { continue };
        for kept in
            code.variables_in(around).filter(may_be_a_board).filter(|it| !holds(around, it.origin))
        {
            let others = code.written_in(around).filter(may_be_a_board).filter(|&it| it != kept);
            for made in others.filter(|it| it.may_stand_for(kept) && it.is_seen_from(end.statement))
            {
                let new = format!("{} = {}", kept.name, made.name);
                edits.add(
                    end.statement,
                    if made.kind == kept.kind { 1.0 } else { 0.5 },
                    [insert(code, &new, Some(end))],
                    phrase!(
                        "End each round with `{new}`.",
                        "반복할 때마다 마지막에 `{new}` 문장으로 결과를 저장합니다."
                    ),
                );
            }
        }
    }
}

/// In Python, has a function assign the file's variable, and not one of its own.
pub fn declare_global(code: &Code, edits: &mut Edits) {
    let is_global =
        |name| code.variables.iter().any(|it| it.name == name && it.scope == (0..code.text.len()));
    for own in code.variables.iter().filter(|it| !code.dialect.has_braces() && is_global(it.name)) {
        let function = ancestors(own.origin).find(|it| it.kind() == "function_definition");
        let is_its_local = |it: &Node| {
            it.byte_range() == own.scope && !header(*it).contains(&own.origin.start_byte())
        };
        let new = format!("global {}", own.name);
        let declaration =
            insert(code, &new, function.filter(is_its_local).and_then(Place::start_of));
        edits.add(
            own.origin,
            1.0,
            [declaration],
            phrase!("Declare `{new}`.", "`{new}` 선언을 추가합니다."),
        );
    }
}
