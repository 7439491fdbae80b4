//! A source's variables and where they are used, as far as its syntax shows.

use std::ops::Range;

use tree_sitter::Node;

use super::dialect::Dialect;
use super::tree::{ancestors, subscript};
use crate::instrument::nodes::{self, children, field};

/// What Python's variables are taken to hold, if their uses show it.
const NUMBER: &str = "int";
const CONTAINER: &str = "[]";

pub struct Variable<'a> {
    pub name: &'a str,
    /// Its declared type, without spaces and sizes. It is empty if it is not known.
    pub kind: String,
    pub scope: Range<usize>,
    /// Where it is declared, or first assigned.
    pub origin: Node<'a>,
    /// Whether it is a local one in Java that is declared with no value, and so may be unreadable.
    pub is_unset: bool,
}

pub struct Use<'a> {
    pub node: Node<'a>,
    /// Its place among the variables.
    pub variable: usize,
    /// Whether the variable itself gets a value here.
    pub is_written: bool,
}

impl PartialEq for Variable<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.origin == other.origin
    }
}

impl Variable<'_> {
    pub fn is_a_number(&self) -> bool {
        ["int", "long", "longlong", "short", "Integer"].contains(&&self.kind[..])
    }

    pub fn may_be_a_number(&self) -> bool {
        self.is_a_number() || self.kind.is_empty()
    }

    pub fn may_be_a_grid(&self) -> bool {
        [CONTAINER, "int[][]"].contains(&&self.kind[..])
    }

    pub fn may_stand_for(&self, other: &Self) -> bool {
        self.kind == other.kind || self.kind.is_empty() || other.kind.is_empty()
    }

    pub fn is_seen_from(&self, node: Node) -> bool {
        self.scope.contains(&node.start_byte())
    }
}

pub fn survey<'a>(
    text: &'a str,
    all: &[Node<'a>],
    dialect: &Dialect,
) -> (Vec<Variable<'a>>, Vec<Use<'a>>) {
    let names = Vec::from_iter(all.iter().copied().filter(|&it| is_a_plain_name(it)));
    let mut variables: Vec<Variable> = Vec::new();
    if dialect.has_braces() {
        variables.extend(all.iter().flat_map(|&node| declared_by(node, text)));
    } else {
        for new in names.iter().filter(|&&it| is_written(it)).map(|&it| bound_at(it, text)) {
            if !variables.iter().any(|it| it.name == new.name && it.scope == new.scope) {
                variables.push(new);
            }
        }
    }
    let resolve = |node: Node<'a>| {
        let name = &text[node.byte_range()];
        let seen =
            variables.iter().enumerate().filter(|(_, it)| it.name == name && it.is_seen_from(node));
        let (variable, own) = seen.min_by_key(|(_, it)| it.scope.len())?;
        Some(Use { node, variable, is_written: own.origin == node || is_written(node) })
    };
    let uses = Vec::from_iter(names.into_iter().filter_map(resolve));
    for each in &uses {
        let kind = &mut variables[each.variable].kind;
        if !dialect.has_braces() && kind != CONTAINER {
            *kind = kind_shown_by(each.node).map_or(kind.clone(), Into::into);
        }
    }
    (variables, uses)
}

/// Whether it is a name, and not that of a member or of a keyword argument.
fn is_a_plain_name(node: Node) -> bool {
    let is_part = |parent: Node| match parent.kind() {
        "keyword_argument" | "method_invocation" => field(parent, &["name"]) == Some(node),
        _ => nodes::member(parent).is_some_and(|(_, name)| name == node),
    };
    node.kind() == "identifier" && !node.parent().is_some_and(is_part)
}

fn is_written(name: Node) -> bool {
    let lists = ancestors(name).take_while(|&it| nodes::is_target_list(it));
    let target = lists.last().unwrap_or(name);
    target.parent().is_some_and(|parent| match parent.kind() {
        "parameters" | "lambda_parameters" | "typed_parameter" | "update_expression" => true,
        "default_parameter" => field(parent, &["name"]) == Some(target),
        kind => {
            (kind.contains("assignment") || kind.starts_with("for_"))
                && field(parent, &["left"]) == Some(target)
        }
    })
}

/// Python's variable of a name that is assigned here.
fn bound_at<'a>(origin: Node<'a>, text: &'a str) -> Variable<'a> {
    let name = &text[origin.byte_range()];
    let is_global_in = |function: Node| {
        let statements = nodes::function_body(function).map(children).unwrap_or_default();
        let globals = statements.into_iter().filter(|it| it.kind() == "global_statement");
        globals.flat_map(children).any(|it| text[it.byte_range()] == *name)
    };
    let is_a_scope = |it: &Node| {
        it.kind().ends_with("comprehension")
            || it.kind() == "generator_expression"
            || nodes::function_body(*it).is_some() && !is_global_in(*it)
    };
    let scope = ancestors(origin).find(is_a_scope).map_or(0..text.len(), |it| it.byte_range());
    Variable { name, kind: String::new(), scope, origin, is_unset: false }
}

fn kind_shown_by(name: Node) -> Option<&'static str> {
    let parent = name.parent()?;
    let (is_first, value) = (parent.named_child(0) == Some(name), field(parent, &["right"]));
    match (parent.kind(), value.map(|it| it.kind())) {
        ("subscript" | "attribute", _) if is_first => Some(CONTAINER),
        ("assignment", Some("list" | "list_comprehension")) if is_first => Some(CONTAINER),
        ("assignment", Some("integer")) if is_first => Some(NUMBER),
        ("binary_operator" | "augmented_assignment", _) => Some(NUMBER),
        _ => subscript(parent).map(|_| NUMBER),
    }
}

/// Those of a declaration in Java, C or C++.
fn declared_by<'a>(node: Node<'a>, text: &'a str) -> Vec<Variable<'a>> {
    let is_local = matches!(node.kind(), "declaration" | "local_variable_declaration");
    let scope = match node.kind() {
        _ if is_local => node.parent().map(|it| node.start_byte()..it.end_byte()),
        "field_declaration" => node.parent().map(|it| it.byte_range()),
        "enhanced_for_statement" | "for_range_loop" => Some(node.byte_range()),
        "formal_parameter" | "parameter_declaration" => {
            let function = ancestors(node).find(|&it| field(it, &["body"]).is_some());
            function.filter(|&it| nodes::function_body(it).is_some()).map(|it| it.byte_range())
        }
        _ => None,
    };
    let (Some(scope), Some(base)) = (scope, field(node, &["type"])) else { return Vec::new() };
    let mut declarators =
        Vec::from_iter(node.children_by_field_name("declarator", &mut node.walk()));
    declarators.extend(field(node, &["name"]));

    let variable = |declarator: Node<'a>| {
        let inner = |it: &Node<'a>| {
            let of_a_reference = it.named_child(0).filter(|_| it.kind() == "reference_declarator");
            field(*it, &["declarator", "name"]).or(of_a_reference)
        };
        let parts = Vec::from_iter(std::iter::successors(Some(declarator), inner));
        let origin = *parts.last().filter(|it| it.kind().ends_with("identifier"))?;
        let mut kind = text[base.byte_range()].replace(' ', "");
        for part in &parts {
            kind += match part.kind() {
                "function_declarator" => return None,
                "array_declarator" | "pointer_declarator" => "*",
                _ => field(*part, &["dimensions"]).map_or("", |it| &text[it.byte_range()]),
            };
        }
        let is_unset =
            node.kind() == "local_variable_declaration" && field(declarator, &["value"]).is_none();
        Some(Variable {
            name: &text[origin.byte_range()],
            kind,
            scope: scope.clone(),
            origin,
            is_unset,
        })
    };
    declarators.into_iter().filter_map(variable).collect()
}
