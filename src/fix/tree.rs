//! Finds the way around a syntax tree of any of the languages.

use std::ops::Range;

use tree_sitter::{Node, Tree};

use crate::instrument::nodes::{self, children, field};
use crate::program::StatementKind;

pub fn named_nodes(tree: &Tree) -> Vec<Node<'_>> {
    let (mut all, mut waiting) = (Vec::new(), vec![tree.root_node()]);
    while let Some(node) = waiting.pop() {
        all.push(node);
        waiting.extend(children(node).into_iter().rev());
    }
    all
}

pub fn body(node: Node) -> Option<Node> {
    field(node, &["body", "consequence"])
}

/// The part of a statement or a function before its body.
pub fn header(node: Node) -> Range<usize> {
    node.start_byte()..nodes::header_end(node)
}

pub fn is_a_declaration(node: Node) -> bool {
    node.kind().ends_with("declaration")
}

pub fn is_a_loop(node: Node) -> bool {
    nodes::statement_kind(node) == Some(StatementKind::Loop)
}

/// The statements directly in the body of a loop, a branch or a function.
pub fn inside(compound: Node) -> Vec<Node> {
    body(compound)
        .map_or(Vec::new(), |it| if nodes::is_block(it) { children(it) } else { vec![it] })
}

/// The nodes around this one, the innermost first.
pub fn ancestors(node: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(node.parent(), Node::parent)
}

/// The loops and branches around it in its function.
pub fn compounds_around(node: Node) -> impl Iterator<Item = Node> {
    let in_its_function = ancestors(node).take_while(|&it| nodes::function_body(it).is_none());
    in_its_function.filter(|&it| nodes::statement_kind(it).is_some() && body(it).is_some())
}

pub fn loops_around(node: Node) -> impl Iterator<Item = Node> {
    compounds_around(node).filter(|&it| is_a_loop(it))
}

pub fn holds(outer: Node, inner: Node) -> bool {
    outer.start_byte() <= inner.start_byte() && inner.end_byte() <= outer.end_byte()
}

pub fn lines_between(one: Node, other: Node) -> usize {
    one.start_position().row.abs_diff(other.start_position().row)
}

/// The two sides of `object[index]`.
pub fn subscript(node: Node) -> Option<(Node, Node)> {
    match (node.kind(), &children(node)[..]) {
        ("subscript" | "array_access", &[object, index]) => Some((object, index)),
        ("subscript_expression", &[object, indices]) => Some((object, indices.named_child(0)?)),
        _ => None,
    }
}

/// The parts of `grid[row][column]`.
pub fn cell(node: Node) -> Option<(Node, [Node; 2])> {
    let (row, column) = subscript(node)?;
    subscript(row).map(|(grid, row)| (grid, [row, column]))
}

/// The target and the value of a statement that only assigns, or declares, one thing.
pub fn assignment<'a>(statement: Node<'a>, text: &str) -> Option<(Node<'a>, Node<'a>)> {
    let [(target, Some(value))] = nodes::assignments(statement)[..] else { return None };
    (text[target.end_byte()..value.start_byte()].trim() == "=").then_some((target, value))
}
