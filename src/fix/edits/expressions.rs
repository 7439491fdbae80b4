//! Edits of the items of a list, and of numbers.

use tree_sitter::Node;

use super::Edits;
use crate::fix::code::Code;
use crate::fix::tree::{cell, subscript};
use crate::instrument::nodes::{self, children, is_literal, operator};
use crate::language::phrase;

const LISTS: [&str; 9] = [
    "argument_list",
    "array_initializer",
    "expression_list",
    "initializer_list",
    "list",
    "pattern_list",
    "structured_binding_declarator",
    "tuple",
    "tuple_pattern",
];

/// The items of each tuple, list and call that has a few.
fn lists<'a>(code: &Code<'a>) -> impl Iterator<Item = Vec<Node<'a>>> {
    let lists = code.nodes.iter().filter(|it| LISTS.contains(&it.kind()));
    lists.map(|&it| children(it)).filter(|items| (2..=6).contains(&items.len()))
}

fn may_be_a_number<'a>(code: &Code<'a>, node: Node<'a>) -> bool {
    match code.variable_at(node) {
        Some(variable) => variable.may_be_a_number(),
        None => {
            code.of(node).parse::<i32>().is_ok()
                || matches!(operator(node, code.text), Some("+" | "-" | "*"))
                || subscript(node).or(nodes::member(node)).is_some()
        }
    }
}

/// Swaps two items of a list, or the indices of a cell.
pub fn swap_neighbours(code: &Code, edits: &mut Edits) {
    let are_alike = |one, other| match code.variable_at(one).zip(code.variable_at(other)) {
        Some((one, other)) => one.may_stand_for(other),
        None => may_be_a_number(code, one) && may_be_a_number(code, other),
    };
    for items in lists(code) {
        for (distance, odds) in [(1, 1.0), (2, 0.3)] {
            let pairs = items.windows(distance + 1).map(|it| (it[0], it[distance]));
            for (one, other) in pairs.filter(|&(one, other)| are_alike(one, other)) {
                let has_a_literal = is_literal(one) || is_literal(other);
                edits.swap(code, one, other, if has_a_literal { 0.3 * odds } else { odds });
            }
        }
    }
    for (_, [row, column]) in code.nodes.iter().filter_map(|&it| cell(it)) {
        edits.swap(code, row, column, 0.3);
    }
}

/// Swaps two items of the tuples that are compared, and again where the winner is unpacked.
pub fn swap_packed(code: &Code, edits: &mut Edits) {
    let is_unpacked = |items: &Vec<Node>| {
        let list = items[0].parent();
        let call = list.and_then(|it| it.prev_sibling()).map_or("", |it| code.of(it));
        list.is_some_and(nodes::is_target_list) || call.ends_with("tie")
    };
    let (targets, tuples): (Vec<_>, Vec<_>) =
        lists(code).filter(|it| it.len() > 2).partition(is_unpacked);
    for names in &targets {
        let alike = Vec::from_iter(tuples.iter().filter(|it| it.len() == names.len()));
        for (tuple, place) in
            alike.iter().flat_map(|&it| (1..it.len()).map(move |place| (it, place)))
        {
            let pair = |items: &[Node]| [items[place - 1], items[place]].map(|it| code.of(it));
            // A tuple may be made once for each angle.
            let changed = alike.iter().copied().filter(|it| pair(it) == pair(tuple)).chain([names]);
            let swap = |items: &Vec<Node>| {
                let [a, b] = pair(items);
                [code.replace(items[place - 1], b), code.replace(items[place], a)]
            };
            let ([a, b], [c, d]) = (pair(tuple), pair(names));
            edits.add(
                tuple[place - 1],
                if may_be_a_number(code, tuple[place]) { 1.0 } else { 0.1 },
                changed.flat_map(swap),
                phrase!(
                    "Swap `{a}` and `{b}`, and likewise `{c}` and `{d}` where they are unpacked.",
                    "`{a}`, `{b}` 자리를 맞바꾸고, 값을 꺼내는 곳에서도 `{c}`, `{d}` 자리를 맞바꿉니다."
                ),
            );
        }
    }
}

/// Turns round the order of an item of a sort key, or of two that follow each other.
pub fn other_sign(code: &Code, edits: &mut Edits) {
    let is_negated =
        |node: Node| operator(node, code.text) == Some("-") && children(node).len() == 1;
    let flipped =
        |node| code.of(node).strip_prefix('-').map_or(format!("-{}", code.of(node)), Into::into);
    let can_flip = |&node: &_| {
        let is_one_operand = is_negated(node) || operator(node, code.text).is_none();
        is_one_operand
            && !is_literal(node)
            && may_be_a_number(code, node)
            && code.written_in(node).count() == 0
    };
    for items in lists(code) {
        // A list with a minus in it is surely a key.
        let is_a_key = items.iter().any(|&it| is_negated(it) && !is_literal(it));
        for some in items.windows(1).chain(items.windows(2)).filter(|it| it.iter().all(can_flip)) {
            let old = Vec::from_iter(some.iter().map(|&it| code.of(it))).join(", ");
            let new = Vec::from_iter(some.iter().map(|&it| flipped(it))).join(", ");
            edits.add(
                some[0],
                if is_a_key { 1.0 } else { 0.15 } / some.len() as f32,
                some.iter().map(|&it| code.replace(it, flipped(it))),
                phrase!("Use `{new}` in place of `{old}`.", "`{old}` 대신 `{new}` 값을 씁니다."),
            );
        }
    }
}

/// One more or one less, or ten times the size for an array.
pub fn other_number(code: &Code, edits: &mut Edits) {
    for &node in code.nodes.iter().filter(|&&it| is_literal(it)) {
        let Ok(old) = code.of(node).parse::<u32>().map(i64::from) else { continue };
        let is_a_size = node
            .parent()
            .is_some_and(|it| matches!(it.kind(), "array_declarator" | "dimensions_expr"));
        let follows_a_minus = code.text[..node.start_byte()].ends_with('-');
        let others = [old + 1, if is_a_size { old * 10 } else { old - 1 }];
        for new in others.into_iter().filter(|&it| it >= 0 || !follows_a_minus) {
            edits.replace(code, node, &new.to_string(), 1.0, "값을");
        }
    }
}
