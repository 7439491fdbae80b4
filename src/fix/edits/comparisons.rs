//! Edits of conditions and comparators.

use tree_sitter::Node;

use super::Edits;
use crate::fix::code::Code;
use crate::fix::tree::{ancestors, holds, lines_between};
use crate::instrument::nodes::{self, children, field, is_literal, operator};
use crate::language::phrase;

/// Comparisons that are further apart belong to different decisions.
const NEAR_LINES: usize = 8;

/// The operators to try for each, the likeliest first.
const OPERATORS: [(&str, &[&str]); 13] = [
    ("<", &["<=", ">"]),
    ("<=", &["<", ">", ">="]),
    (">", &[">=", "<"]),
    (">=", &[">", "<", "<="]),
    ("==", &["!=", ">=", "<="]),
    ("!=", &["=="]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("+=", &["="]),
];

/// What a test, a subtraction or a `compare` holds against each other.
#[derive(Clone, Copy)]
struct Comparison<'a> {
    sides: [Node<'a>; 2],
    key: [&'a str; 2],
}

impl<'a> Comparison<'a> {
    /// Nothing, if a side is a literal.
    fn of(code: &Code<'a>, node: Node<'a>) -> Option<Self> {
        let sides = match operator(node, code.text) {
            Some("<" | "<=" | ">" | ">=" | "==" | "!=" | "-") => children(node),
            _ => {
                let name = field(node, &["name"]).filter(|&it| code.of(it) == "compare");
                children(name.and(field(node, &["arguments"]))?)
            }
        };
        let sides =
            <[Node; 2]>::try_from(sides).ok().filter(|it| !it.iter().copied().any(is_literal))?;
        Some(Self { sides, key: sides.map(|it| code.of(it)) })
    }

    fn shared_sides(&self, other: &Self) -> usize {
        self.key.iter().filter(|it| other.key.contains(it)).count()
    }

    fn is_near(&self, other: &Self) -> bool {
        lines_between(self.sides[0], other.sides[0]) <= NEAR_LINES
    }
}

/// Changes which of two things a chain of tests compares first, such as the row and the column.
pub fn swap_keys(code: &Code, edits: &mut Edits) {
    let all = Vec::from_iter(code.nodes.iter().filter_map(|&it| Comparison::of(code, it)));
    let is_new = |place: usize| {
        !all[..place].iter().any(|it| it.is_near(&all[place]) && it.shared_sides(&all[place]) == 2)
    };
    let firsts = Vec::from_iter((0..all.len()).filter(|&it| is_new(it)));
    for (rank, &place) in firsts.iter().enumerate() {
        let (first, later) = (&all[place], firsts[rank..].iter().map(|&it| &all[it]));
        let seconds =
            later.take_while(|it| it.is_near(first)).filter(|it| it.shared_sides(first) == 0);
        for (distance, second) in seconds.enumerate() {
            let odds = 1.0 / (1 + distance) as f32;
            let chain = all[place..].iter().take_while(|it| it.is_near(first));
            let tests =
                chain.filter(|it| [first, second].iter().any(|own| it.shared_sides(own) == 2));
            let sides = Vec::from_iter(tests.flat_map(|it| it.sides));
            // The assignments between the tests may have to change with them.
            let is_around = |&it: &Node| {
                nodes::statement_kind(it).is_some() && sides.iter().all(|&side| holds(it, side))
            };
            let around = ancestors(first.sides[0]).find(is_around);
            let everywhere = Vec::from_iter(around.into_iter().flat_map(|it| code.within(it)));
            let [c, d] = second.key;
            for (nodes, odds) in [(&sides, odds), (&everywhere, 0.6 * odds)] {
                exchange(code, edits, nodes, [first.key, [c, d]], odds);
                exchange(code, edits, nodes, [first.key, [d, c]], 0.4 * odds);
            }
            compare_instead(code, edits, first, second.key, 0.3 * odds);
            compare_instead(code, edits, second, first.key, 0.3 * odds);
        }
    }
}

/// Swaps the two keys wherever one of these nodes is a side of either.
fn exchange(code: &Code, edits: &mut Edits, nodes: &[Node], keys: [[&str; 2]; 2], odds: f32) {
    let [[a, b], [c, d]] = keys;
    let swapped = |&node: &Node| {
        let (_, new) =
            [(a, c), (c, a), (b, d), (d, b)].into_iter().find(|it| it.0 == code.of(node))?;
        let is_a_field = node.parent().and_then(nodes::member).is_some_and(|it| it.1 == node);
        (!is_a_field).then(|| code.replace(node, new))
    };
    let Some(&first) = nodes.iter().find(|it| swapped(it).is_some()) else { return };
    edits.add(
        first,
        odds,
        nodes.iter().filter_map(swapped),
        phrase!(
            "Swap `{a}` with `{c}`, and `{b}` with `{d}`, to compare in the other order.",
            "비교하는 순서가 바뀌도록 `{a}` ↔ `{c}`, `{b}` ↔ `{d}` 자리를 맞바꿉니다."
        ),
    );
}

/// One test of a chain may look at the wrong pair.
fn compare_instead(
    code: &Code,
    edits: &mut Edits,
    wrong: &Comparison,
    [c, d]: [&str; 2],
    odds: f32,
) {
    let Comparison { sides: [left, right], key: [a, b] } = *wrong;
    edits.add(
        left,
        odds,
        [code.replace(left, c), code.replace(right, d)],
        phrase!(
            "Compare `{c}` with `{d}`, not `{a}` with `{b}`.",
            "`{a}`, `{b}` 대신 `{c}`, `{d}` 두 값을 비교합니다."
        ),
    );
}

pub fn other_operator(code: &Code, edits: &mut Edits) {
    for &node in &code.nodes {
        let (Some(sign), &[left, right]) =
            (field(node, &["operator", "operators"]), &children(node)[..])
        else {
            continue;
        };
        let (old, is_a_bound) =
            (code.of(sign), node.parent().is_some_and(|it| it.kind() == "for_statement"));
        let odds = if is_a_bound || old.starts_with(['+', '-']) { 0.3 } else { 1.0 };
        let others = OPERATORS.iter().find(|it| it.0 == old).map_or(&[][..], |it| it.1);
        // Java adds to a string, but takes nothing from it.
        for (place, new) in others.iter().enumerate().filter(|_| !code.of(node).contains('"')) {
            edits.replace(code, sign, new, odds / (1.0 + 0.3 * place as f32), "연산자를");
        }
        if old == "-" && Comparison::of(code, node).is_some() {
            edits.swap(code, left, right, 1.0);
        }
    }
}

/// Keeps one side of an `and` or an `or`.
pub fn drop_condition(code: &Code, edits: &mut Edits) {
    for &node in &code.nodes {
        let (Some("&&" | "||" | "and" | "or"), &[left, right]) =
            (operator(node, code.text), &children(node)[..])
        else {
            continue;
        };
        for (kept, dropped) in [(left, right), (right, left)] {
            let test = code.of(dropped);
            let sentence = phrase!("Drop the condition `{test}`.", "`{test}` 조건을 뺍니다.");
            edits.add(dropped, 1.0, [code.replace(node, code.of(kept))], sentence);
        }
    }
}

/// Makes `a > b and c` into `a > b or (a == b and c)`.
pub fn only_on_a_tie(code: &Code, edits: &mut Edits) {
    let [or, and] = if code.dialect.has_braces() { ["||", "&&"] } else { ["or", "and"] };
    for &node in code
        .nodes
        .iter()
        .filter(|&&it| operator(it, code.text).is_some_and(|it| it == or || it == and))
    {
        let [first, second] = children(node)[..] else { continue };
        let sign = operator(first, code.text).filter(|it| it.starts_with(['<', '>']));
        let Some((sign, Comparison { key: [a, b], .. })) = sign.zip(Comparison::of(code, first))
        else {
            continue;
        };
        let (strict, rest) = (&sign[..1], code.of(second));
        if !rest.contains("==") {
            edits.add(
                node,
                1.0,
                [code.replace(node, format!("{a} {strict} {b} {or} ({a} == {b} {and} {rest})"))],
                phrase!(
                    "Test `{rest}` only when `{a} == {b}`.",
                    "`{rest}` 조건은 `{a} == {b}`일 때만 따집니다."
                ),
            );
        }
    }
}

/// For a test that has no operator to change, such as `if (found)`.
pub fn negate(code: &Code, edits: &mut Edits) {
    let has_braces = code.dialect.has_braces();
    let tests = code.statements.iter().filter(|it| it.kind() != "for_statement");
    for test in tests.filter_map(|&it| field(it, &["condition"])) {
        let test = if has_braces { test.named_child(0).unwrap_or(test) } else { test };
        let (old, not) = (code.of(test), if has_braces { "!" } else { "not " });
        if field(test, &["left", "operators"]).is_none() && !["true", "True", "1"].contains(&old) {
            let new = old.strip_prefix(not).map_or_else(|| format!("{not}{old}"), Into::into);
            edits.replace(code, test, &new, 1.0, "조건을");
        }
    }
}
