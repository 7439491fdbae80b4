//! Finds the grid behind an expression such as `board[r][c]`, `cells[i][j].quality` or `row[c]`.
//!
//! Types are unknown here, so anything that is indexed counts. The tracer drops what is no grid.

use std::collections::HashMap;

use tree_sitter::Node;

use super::Field;
use crate::instrument::nodes::{self, children, field, is_literal, is_repeatable, method_call};
use crate::program::Access;

/// One `[index]` or `.name` of an expression.
#[derive(Clone, Copy)]
struct Link<'a> {
    /// What it is applied to.
    object: Node<'a>,
    selector: Selector<'a>,
}

#[derive(Clone, Copy)]
enum Selector<'a> {
    /// Nothing, if the index is a slice, or a loop's that has no name.
    Index(Option<Node<'a>>),
    Member(Node<'a>),
}

/// The links of an expression, from the left, and the expression that they start from.
fn chain<'a>(mut node: Node<'a>, text: &'a str) -> (Node<'a>, Vec<Link<'a>>) {
    let mut links = Vec::new();
    while let Some((object, selectors)) = split(node, text) {
        links.extend(selectors.into_iter().rev().map(|selector| Link { object, selector }));
        node = object;
    }
    links.reverse();
    (node, links)
}

fn split<'a>(node: Node<'a>, text: &'a str) -> Option<(Node<'a>, Vec<Selector<'a>>)> {
    let (object, indices) = match node.kind() {
        "array_access" => (field(node, &["array"])?, vec![field(node, &["index"])?]),
        "subscript_expression" => {
            (field(node, &["argument"])?, children(field(node, &["indices"])?))
        }
        "subscript" => children(node).split_first().map(|(&object, rest)| (object, rest.into()))?,
        _ => match (nodes::member(node), method_call(node, text)) {
            (Some((object, name)), _) => return Some((object, vec![Selector::Member(name)])),
            // `Paths.get(name)` is no list's.
            (_, Some((object, "at" | "get" | "set", arguments)))
                if !text[object.byte_range()].ends_with("Paths") =>
            {
                (object, vec![*arguments.first()?])
            }
            _ => return None,
        },
    };
    // `cells[(r, c)]` is `cells[r, c]`.
    let indices = indices
        .into_iter()
        .flat_map(|it| if it.kind() == "tuple" { children(it) } else { vec![it] });
    let index = |it: Node<'a>| Selector::Index(Some(it).filter(|it| it.kind() != "slice"));
    Some((object, indices.map(index).collect()))
}

/// The names that stand for a row or a cell of some grid, with the links that lead there.
#[derive(Clone, Default)]
pub struct Aliases<'a>(HashMap<&'a str, Vec<Link<'a>>>);

impl<'a> Aliases<'a> {
    pub fn note_assignments(&mut self, statement: Node<'a>, text: &'a str) {
        for (target, value) in nodes::assignments(statement) {
            let links = value.map(|value| self.links_of(value, text)).unwrap_or_default();
            self.bind(target, links, text);
        }
    }

    /// In `for row in board`, the name stands for `board[?]`.
    pub fn note_loop(&mut self, node: Node<'a>, text: &'a str) {
        let sides =
            field(node, &["left", "name", "declarator"]).zip(field(node, &["right", "value"]));
        let Some((mut target, mut items)) = sides else { return };
        if text[items.byte_range()].starts_with("enumerate(")
            && let Some(list) = field(items, &["arguments"]).and_then(|it| it.named_child(0))
            && let Some(item) = target.named_child(1)
        {
            (target, items) = (item, list);
        }
        let mut links = self.links_of(items, text);
        links.push(Link { object: items, selector: Selector::Index(None) });
        self.bind(target, links, text);
    }

    fn bind(&mut self, target: Node<'a>, links: Vec<Link<'a>>, text: &'a str) {
        self.0.insert(text[target.byte_range()].trim_start_matches(['&', '*', ' ']), links);
    }

    fn links_of(&self, node: Node<'a>, text: &'a str) -> Vec<Link<'a>> {
        let (root, own) = chain(node, text);
        let aliased = self.0.get(&text[root.byte_range()]).filter(|_| indices_in(&own) < 2);
        aliased.into_iter().flatten().copied().chain(own).collect()
    }
}

fn indices_in(links: &[Link]) -> usize {
    links.iter().filter(|link| matches!(link.selector, Selector::Index(_))).count()
}

pub struct GridAccess<'a> {
    pub kind: Access,
    /// The part of the expression that a probe may be put before.
    pub operand: Node<'a>,
    /// The expressions inside it, which may hold accesses of their own.
    pub inner: Vec<Node<'a>>,
    links: Vec<Link<'a>>,
    text: &'a str,
}

/// One way to take an access as that of a grid's cell.
pub struct View<'a> {
    pub grid: &'a str,
    /// One or two. Each is there if it can be evaluated again.
    pub indices: Vec<Option<&'a str>>,
    pub field: Option<Field<'a>>,
}

impl<'a> View<'a> {
    /// The row and the column. A flat grid is one row.
    pub fn cell(&self) -> Option<[&'a str; 2]> {
        match self.indices[..] {
            [row, column] => Some([row?, column?]),
            [index] => Some(["0", index?]),
            _ => None,
        }
    }
}

impl<'a> GridAccess<'a> {
    pub fn of(node: Node<'a>, text: &'a str, aliases: &Aliases<'a>) -> Option<Self> {
        let (root, own) = chain(node, text);
        let is_called = node.parent().is_some_and(|it| field(it, &["function"]) == Some(node));
        let links = aliases.links_of(node, text);
        if own.is_empty() || is_called || indices_in(&links) == 0 || node.has_error() {
            return None;
        }
        let indices = own.iter().filter_map(|link| match link.selector {
            Selector::Index(index) => index,
            Selector::Member(_) => None,
        });
        let stored = method_call(node, text).and_then(|(.., arguments)| arguments.get(1).copied());
        let first_index = own.iter().find(|link| matches!(link.selector, Selector::Index(_)));
        Some(Self {
            kind: if stored.is_some() && node.kind() == "method_invocation" {
                Access::Write
            } else {
                use_of(node, text)
            },
            operand: first_index.map_or(root, |link| link.object),
            inner: [root].into_iter().chain(indices).chain(stored).collect(),
            links,
            text,
        })
    }

    pub fn views(&self, may_be_flat: bool) -> Vec<View<'a>> {
        use Selector::{Index, Member};
        let text = |node: Node| &self.text[node.byte_range()];
        let (links, field) = match (self.links.split_last(), indices_in(&self.links)) {
            // Through a pointer, `.name` would not compile.
            (Some((&Link { selector: Member(name), .. }, _)), _)
                if self.text[..name.start_byte()].trim_end().ends_with("->") =>
            {
                return Vec::new();
            }
            (Some((&Link { selector: Member(name), .. }, rest)), _) => {
                (rest, Some(Field::Named(text(name))))
            }
            (Some((&Link { selector: Index(Some(last)), .. }, rest)), 3..) if is_literal(last) => {
                (rest, Some(Field::Numbered(text(last))))
            }
            _ => (&self.links[..], None),
        };
        let view = |dimensions: usize| {
            let links = &links[links.len().checked_sub(dimensions)?..];
            let index = |link: &Link<'a>| match link.selector {
                Index(index) => Some(index.filter(|it| is_repeatable(*it, self.text)).map(text)),
                Member(_) => None,
            };
            let grid = Some(links[0].object).filter(|it| is_repeatable(*it, self.text))?;
            Some(View {
                grid: text(grid),
                indices: links.iter().map(index).collect::<Option<_>>()?,
                field,
            })
        };
        let nested = view(2);
        let flat = view(1).filter(|_| nested.is_none() || may_be_flat);
        nested.into_iter().chain(flat).collect()
    }
}

fn use_of(node: Node, text: &str) -> Access {
    let mut ancestors = std::iter::successors(Some(node), Node::parent);
    let is_wrapper =
        |it: &Node| it.kind() == "parenthesized_expression" || nodes::is_target_list(*it);
    let Some(parent) = ancestors.by_ref().skip(1).find(|it| !is_wrapper(it)) else {
        return Access::Read;
    };
    let is_left = field(parent, &["left"]).is_some_and(|it| it.end_byte() >= node.end_byte());
    let call = parent.parent().map_or("", |it| &text[it.start_byte()..parent.start_byte()]);
    match (parent.kind(), nodes::operator(parent, text)) {
        ("assignment" | "augmented_assignment" | "assignment_expression", _) if is_left => {
            Access::Write
        }
        ("update_expression", _) => Access::Write,
        ("argument_list", _) if call.ends_with("swap") => Access::Write,
        (_, Some("==" | "!=")) if !children(parent).into_iter().any(is_literal) => Access::Compare,
        _ if method_call(parent, text).is_some_and(|(_, name, _)| name == "equals") => {
            Access::Compare
        }
        _ => Access::Read,
    }
}
