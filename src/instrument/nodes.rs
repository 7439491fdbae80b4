//! What the kinds of node in the grammars of Python, Java and C++ mean. C is parsed as C++.

use tree_sitter::Node;

use crate::program::StatementKind;

/// Methods that make a list longer.
const GROWS: [&str; 10] = [
    "add",
    "addAll",
    "append",
    "emplace_back",
    "extend",
    "insert",
    "offer",
    "push",
    "push_back",
    "update",
];
/// Methods that change nothing, and so can be called once more.
const LOOKS: [&str; 7] = ["at", "back", "front", "get", "peek", "size", "top"];

pub fn field<'a>(node: Node<'a>, names: &[&str]) -> Option<Node<'a>> {
    names.iter().find_map(|name| node.child_by_field_name(name))
}

pub fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

pub fn is_block(node: Node) -> bool {
    matches!(node.kind(), "block" | "compound_statement" | "constructor_body")
}

/// Whether it is not run at all, or only by the compiler, or shows its own text.
pub fn is_never_run(node: Node, text: &str) -> bool {
    match node.kind() {
        "sizeof_expression" | "decltype" | "static_assert_declaration" | "type" | "string" => true,
        "function_definition" | "declaration" => {
            let words = text[node.start_byte()..header_end(node)].split_whitespace();
            words.take(3).any(|word| word == "constexpr")
        }
        _ => false,
    }
}

pub fn function_body(node: Node) -> Option<Node> {
    let kinds = [
        "function_definition",
        "method_declaration",
        "constructor_declaration",
        "lambda_expression",
        "lambda",
    ];
    field(node, &["body"]).filter(|_| kinds.contains(&node.kind()))
}

pub fn function_name(node: Node) -> Option<Node> {
    let mut name = field(node, &["name", "declarator"])?;
    while let Some(next) = field(name, &["name", "declarator"])
        .or(name.named_child(0).filter(|_| name.kind() == "reference_declarator"))
    {
        name = next;
    }
    Some(name)
}

/// A lambda with no statements, such as a sort key. In Java only a comparator's type is known.
pub fn is_short_comparator(function: Node, body: Node, text: &str) -> bool {
    let takes_two = field(function, &["parameters"]).is_some_and(|it| it.named_child_count() == 2);
    let gives_a_number = match body.kind() {
        "binary_expression" => operator(body, text) == Some("-"),
        "ternary_expression" => true,
        _ => text[body.byte_range()].starts_with("Integer.compare"),
    };
    function.kind() == "lambda" || (takes_two && gives_a_number)
}

pub fn operator<'a>(node: Node, text: &'a str) -> Option<&'a str> {
    Some(&text[field(node, &["operator", "operators"])?.byte_range()])
}

/// Nothing for an expression, or for a statement that only holds or declares others.
pub fn statement_kind(node: Node) -> Option<StatementKind> {
    let kind = match node.kind() {
        "for_statement"
        | "enhanced_for_statement"
        | "for_range_loop"
        | "while_statement"
        | "do_statement" => StatementKind::Loop,
        "if_statement" | "elif_clause" | "switch_statement" | "switch_expression" => {
            StatementKind::Branch
        }
        "return_statement" | "break_statement" | "continue_statement" => StatementKind::Jump,
        // A docstring must stay the first thing in a file that has `from __future__`.
        "expression_statement" if node.named_child(0).is_some_and(|it| it.kind() == "string") => {
            return None;
        }
        "expression_statement"
        | "declaration"
        | "local_variable_declaration"
        | "pass_statement" => StatementKind::Other,
        _ => return None,
    };
    let parent = node.parent()?;
    let holds_statements = is_block(parent)
        || parent.kind().starts_with("preproc_")
        || matches!(
            parent.kind(),
            "module" | "case_statement" | "switch_block_statement_group" | "labeled_statement"
        );
    (holds_statements || is_a_bare_body(node)).then_some(kind)
}

/// Whether it is the body of a loop or a branch, with no braces around it.
pub fn is_a_bare_body(node: Node) -> bool {
    let node = node.parent().filter(|it| it.kind() == "labeled_statement").unwrap_or(node);
    node.parent().is_some_and(|parent| {
        let is_its =
            |name| parent.children_by_field_name(name, &mut parent.walk()).any(|it| it == node);
        matches!(parent.kind(), "else_clause" | "switch_rule")
            || ["body", "consequence", "alternative"].into_iter().any(is_its)
    })
}

/// A macro such as `rep(i, 5)` parses as a broken statement, before the one that it governs.
pub fn is_misparsed(node: Node, is_compound: bool) -> bool {
    let follows_an_error = node.prev_named_sibling().is_some_and(|it| {
        it.is_error() || (it.has_error() && statement_kind(it) == Some(StatementKind::Other))
    });
    follows_an_error || (node.has_error() && (!is_compound || is_a_bare_body(node)))
}

/// What a loop or a branch evaluates first.
pub fn condition(node: Node) -> Option<Node> {
    field(node, &["condition", "right"])
}

pub fn header_end(node: Node) -> usize {
    if node.parent().is_none() {
        return node.start_byte();
    }
    field(node, &["body", "consequence"]).map_or(node.end_byte(), |body| {
        // In Python a comment may stand between the colon and the block.
        let before = std::iter::successors(body.prev_sibling(), Node::prev_sibling);
        before.into_iter().find(|it| !it.is_extra()).map_or(body.start_byte(), |it| it.end_byte())
    })
}

/// The object, the name and the arguments of a method's call.
pub fn method_call<'a>(
    node: Node<'a>,
    text: &'a str,
) -> Option<(Node<'a>, &'a str, Vec<Node<'a>>)> {
    let (object, name) = match node.kind() {
        "method_invocation" => field(node, &["object"]).zip(field(node, &["name"]))?,
        "call" | "call_expression" => member(field(node, &["function"])?)?,
        _ => return None,
    };
    Some((object, &text[name.byte_range()], children(field(node, &["arguments"])?)))
}

/// The two sides of `object.name`.
pub fn member(node: Node) -> Option<(Node, Node)> {
    let is_member = matches!(node.kind(), "attribute" | "field_access" | "field_expression");
    field(node, &["object", "argument"])
        .zip(field(node, &["attribute", "field"]))
        .filter(|_| is_member)
}

pub fn is_literal(node: Node) -> bool {
    let is_signed = node.kind().starts_with("unary_") && children(node).into_iter().all(is_literal);
    is_signed
        || node.kind().ends_with("literal")
        || matches!(node.kind(), "integer" | "string" | "none")
}

/// Whether it can be copied into a probe, and evaluated once more with no effect.
pub fn is_repeatable(node: Node, text: &str) -> bool {
    let is_harmless = |node: Node| {
        let kind = node.kind();
        let is_plain = [
            "identifier",
            "literal",
            "integer",
            "this",
            "binary_",
            "unary_",
            "parenthesized_",
            "pointer_",
            "subscript",
            "array_access",
            "attribute",
            "field_",
            "argument_list",
        ];
        is_plain.iter().any(|part| kind.contains(part))
            || method_call(node, text).is_some_and(|(_, name, _)| LOOKS.contains(&name))
    };
    let mut waiting = vec![node];
    while let Some(next) = waiting.pop() {
        if !is_harmless(next) {
            return false;
        }
        waiting.extend(next.named_children(&mut next.walk()));
    }
    node.start_position().row == node.end_position().row
}

/// Each thing that a simple statement assigns to, with its new value unless that is computed in place.
pub fn assignments(statement: Node) -> Vec<(Node, Option<Node>)> {
    let (mut found, mut waiting) = (Vec::new(), children(statement));
    while let Some(node) = waiting.pop() {
        let value = field(node, &["right", "value"]);
        match node.kind() {
            "comma_expression" => waiting.extend(children(node)),
            "update_expression" => found.extend(node.named_child(0).map(|it| (it, None))),
            "assignment"
            | "augmented_assignment"
            | "assignment_expression"
            | "init_declarator"
            | "variable_declarator" => {
                let target =
                    field(node, &["left", "declarator", "name"]).filter(|_| value.is_some());
                match target {
                    Some(list) if is_target_list(list) => {
                        found.extend(children(list).into_iter().map(|it| (it, None)))
                    }
                    _ => found.extend(target.map(|it| (it, value))),
                }
                waiting.extend(value);
            }
            _ => {}
        }
    }
    found
}

pub fn is_target_list(node: Node) -> bool {
    matches!(
        node.kind(),
        "pattern_list" | "tuple_pattern" | "list_pattern" | "structured_binding_declarator"
    )
}

/// The variables that a simple statement assigns to, or adds an item to.
pub fn changed_variables<'a>(statement: Node<'a>, text: &'a str) -> Vec<Node<'a>> {
    let call = statement.named_child(0).and_then(|it| method_call(it, text));
    let grown = call.filter(|(_, name, _)| GROWS.contains(name)).map(|(object, ..)| object);
    let targets = assignments(statement).into_iter().map(|(target, _)| target);
    let is_name = |node: Node| matches!(node.kind(), "identifier" | "this");
    let is_variable = |node: &Node| is_name(member(*node).map_or(*node, |(object, _)| object));
    targets.chain(grown).filter(is_variable).collect()
}
