//! Edits that remove a statement, or move it.

use tree_sitter::Node;

use super::Edits;
use crate::fix::code::{Code, Place};
use crate::fix::tree::{assignment, body, compounds_around, is_a_declaration, loops_around};
use crate::instrument::nodes;
use crate::language::{Phrase, phrase};
use crate::program::StatementKind;

/// How many loops deep a statement is moved.
const DEPTH: usize = 3;
/// A longer statement is too much to take away.
const MOST_REMOVED_LINES: usize = 3;

/// Those without which the rest still compiles, as far as is plain.
fn movable<'a>(code: &Code<'a>) -> impl Iterator<Item = Node<'a>> {
    let is_needed =
        |it: Node<'a>| it.kind() == "return_statement" || code.written_in(it).any(|it| it.is_unset);
    code.statements.iter().copied().filter(move |&it| !code.dialect.has_braces() || !is_needed(it))
}

/// Whether it gives a variable a value that depends on little else.
fn is_a_reset<'a>(code: &Code<'a>, statement: Node<'a>) -> bool {
    assignment(statement, code.text).is_some_and(|(_, value)| code.uses_in(value).count() < 3)
}

fn neighbours(statement: Node) -> [Option<Node>; 2] {
    [Node::prev_named_sibling, Node::next_named_sibling]
        .map(|step| std::iter::successors(step(&statement), step).find(|it| !it.is_extra()))
}

fn add(
    code: &Code,
    edits: &mut Edits,
    statement: Node,
    to: Option<Place>,
    odds: f32,
    says: Phrase,
) {
    let moved = to.and_then(|place| code.insert(&code.lifted(statement), place));
    edits.add(statement, odds, [code.remove(statement), moved], says);
}

pub fn delete(code: &Code, edits: &mut Edits) {
    let is_short = |it: &Node| code.of(*it).lines().count() <= MOST_REMOVED_LINES;
    for statement in movable(code).filter(|&it| !is_a_declaration(it)).filter(is_short) {
        let old = code.heading(statement);
        let sentence = phrase!("Remove `{old}`.", "`{old}` 문장을 지웁니다.");
        edits.add(statement, 1.0, [code.remove(statement)], sentence);
    }
}

/// Moves a reset, or the first or last statement of a block, out of it.
pub fn outward(code: &Code, edits: &mut Edits) {
    for statement in movable(code) {
        let ([previous, next], is_a_reset) = (neighbours(statement), is_a_reset(code, statement));
        for (depth, around) in compounds_around(statement).take(2).enumerate() {
            let (own, other) = (code.heading(statement), code.heading(around));
            let odds = 1.0 / (1 + 2 * depth) as f32;
            if is_a_reset || previous.is_none() && !is_a_declaration(statement) {
                let says = phrase!(
                    "Move `{own}` up, out of `{other}`.",
                    "`{own}` 문장을 `{other}` 밖으로 꺼내 그 앞에 둡니다."
                );
                let odds = if is_a_reset { odds } else { 0.3 * odds };
                add(code, edits, statement, Some(Place::before(around)), odds, says);
            }
            if next.is_none() && !is_a_declaration(statement) {
                let says = phrase!(
                    "Move `{own}` down, out of `{other}`.",
                    "`{own}` 문장을 `{other}` 밖으로 꺼내 그 뒤에 둡니다."
                );
                add(code, edits, statement, Some(Place::after(around)), 0.6 * odds, says);
            }
        }
    }
}

/// Moves a reset to the start of a later loop, or any statement to the end of the block before it.
pub fn inward(code: &Code, edits: &mut Edits) {
    for statement in movable(code) {
        let mut add = |into: Node, place, odds| {
            let (own, other) = (code.heading(statement), code.heading(into));
            let says = phrase!(
                "Move `{own}` into `{other}`.",
                "`{own}` 문장을 `{other}` 안으로 옮깁니다."
            );
            add(code, edits, statement, place, odds, says);
        };
        let is_compound = |it: &Node| nodes::statement_kind(*it).is_some() && body(*it).is_some();
        if let Some(previous) = neighbours(statement)[0].filter(is_compound)
            && !is_a_declaration(statement)
        {
            add(previous, Place::end_of(previous), 0.6);
        }
        let Some(variable) =
            code.written_in(statement).next().filter(|_| is_a_reset(code, statement))
        else {
            continue;
        };
        let is_beside = |it: Node| it.parent() == statement.parent();
        for later in code.loops().filter(|it| it.start_byte() > statement.start_byte()) {
            if code.variables_in(later).any(|it| it == variable)
                && [later].into_iter().chain(loops_around(later)).take(DEPTH).any(is_beside)
            {
                add(later, Place::start_of(later), 1.0);
            }
        }
    }
}

/// Moves a statement before the one that it follows.
pub fn upward(code: &Code, edits: &mut Edits) {
    let is_plain = |it: &Node| nodes::statement_kind(*it).is_some() && !is_a_declaration(*it);
    let is_a_jump = |it: &Node| nodes::statement_kind(*it) == Some(StatementKind::Jump);
    for statement in movable(code).filter(is_plain).filter(|it| !is_a_jump(it)) {
        let Some(previous) = neighbours(statement)[0].filter(is_plain) else { continue };
        let (own, other) = (code.heading(statement), code.heading(previous));
        let says =
            phrase!("Move `{own}` before `{other}`.", "`{own}` 문장을 `{other}` 앞으로 옮깁니다.");
        add(code, edits, statement, Some(Place::before(previous)), 1.0, says);
    }
}
