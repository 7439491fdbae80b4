//! Edits of loops.

use tree_sitter::Node;

use super::Edits;
use crate::fix::code::{Code, Place};
use crate::fix::count::Count;
use crate::fix::splice::Splice;
use crate::fix::tree::{
    assignment, header, holds, inside, is_a_declaration, lines_between, loops_around,
};
use crate::fix::variables::{Use, Variable};
use crate::instrument::nodes::{self, field};
use crate::language::phrase;

/// How many other ranges a loop is given, and how many variables a call is repeated by.
const RANGES: usize = 7;
const COUNTERS: usize = 6;

fn is_a_for(node: &Node) -> bool {
    node.kind().contains("for_")
}

/// The variables that a `for` sets.
fn counters<'a, 'c>(code: &'c Code<'a>, node: Node<'a>) -> impl Iterator<Item = &'c Variable<'a>> {
    let is_set = move |it: &&Use| it.is_written && header(node).contains(&it.node.start_byte());
    code.uses_in(node).filter(is_set).map(|it| &code.variables[it.variable])
}

/// The first few that differ.
fn distinct<T: PartialEq>(all: impl IntoIterator<Item = T>, most: usize) -> Vec<T> {
    let mut taken = Vec::new();
    for each in all {
        if taken.len() < most && !taken.contains(&each) {
            taken.push(each);
        }
    }
    taken
}

/// Puts the headers of two or three nested loops in another order.
pub fn reorder(code: &Code, edits: &mut Edits) {
    let take = |to: Node, from: Node| Splice::new(header(to), &code.text[header(from)]);
    for inner in code.loops().filter(is_a_for) {
        let Some(body) = field(inner, &["body"]) else { continue };
        // Whatever is outside the innermost body must not need the variable of a loop that goes in.
        let can_go_in = |&outer: &Node| {
            let mut uses = counters(code, outer).flat_map(|it| code.uses_of(it)).map(|it| it.node);
            uses.all(|it| {
                !holds(outer, it) || holds(body, it) || header(outer).contains(&it.start_byte())
            })
        };
        let outer =
            Vec::from_iter(loops_around(inner).take_while(is_a_for).take(2).take_while(can_go_in));
        for (&other, odds) in outer.iter().zip([1.0, 0.8]) {
            let (one, two) = (code.heading(other), code.heading(inner));
            edits.add(
                other,
                odds,
                [take(other, inner), take(inner, other)],
                phrase!(
                    "Swap the loops `{one}` and `{two}`.",
                    "두 반복문 `{one}`, `{two}`의 순서를 맞바꿉니다."
                ),
            );
        }
        let [middle, outmost] = outer[..] else { continue };
        for [first, second, third] in [[inner, outmost, middle], [middle, inner, outmost]] {
            let [one, two, three] = [first, second, third].map(|it| code.heading(it));
            edits.add(
                outmost,
                0.7,
                [take(outmost, first), take(middle, second), take(inner, third)],
                phrase!(
                    "Nest the loops in this order: `{one}`, `{two}`, `{three}`.",
                    "반복문을 바깥부터 `{one}`, `{two}`, `{three}` 순서로 놓습니다."
                ),
            );
        }
    }
}

pub fn reverse(code: &Code, edits: &mut Edits) {
    for (node, it) in code.loops().filter_map(|node| Some((node, Count::of(code, node)?))) {
        let name = it.variable;
        let sentence = match it.is_down {
            true => phrase!("Let `{name}` count up.", "`{name}` 값이 작은 쪽부터 돌게 합니다."),
            false => phrase!("Let `{name}` count down.", "`{name}` 값이 큰 쪽부터 돌게 합니다."),
        };
        edits.add(node, 1.0, [it.respelt(code, &it.least, &it.most, !it.is_down)], sentence);
    }
}

/// Gives a loop, or two nested ones, bounds that are off by one or those of a loop nearby.
pub fn other_range(code: &Code, edits: &mut Edits) {
    let counts =
        Vec::from_iter(code.loops().filter_map(|node| Some((node, Count::of(code, node)?))));
    let shifted = |it: &Count, [low, high]: [i64; 2]| (it.least.plus(low), it.most.plus(high));
    for (node, own) in &counts {
        let mut nearest = Vec::from_iter(&counts);
        nearest.sort_by_key(|(other, _)| lines_between(*node, *other));
        let of_its_own = [[0, 0], [0, 1], [-1, 0], [1, 1], [-1, -1]].map(|it| shifted(own, it));
        let of_others = nearest.iter().map(|(_, it)| shifted(it, [0, 0]));
        let ranges = distinct(of_its_own.into_iter().chain(of_others), 1 + RANGES);
        let twin = counts
            .iter()
            .find(|(it, count)| inside(*node).contains(it) && shifted(count, [0, 0]) == ranges[0]);

        for (place, (least, most)) in ranges.iter().enumerate().skip(1) {
            let both = twin.map(|(_, twin)| vec![own, twin]);
            for changed in [vec![own]].into_iter().chain(both) {
                let names = Vec::from_iter(changed.iter().map(|it| it.variable)).join("`, `");
                edits.add(
                    *node,
                    3.0 / (2 + place) as f32,
                    changed.iter().map(|it| it.respelt(code, least, most, it.is_down)),
                    phrase!(
                        "Let `{names}` go from `{least}` to `{most}`.",
                        "`{names}`의 범위를 `{least}`부터 `{most}`까지로 바꿉니다."
                    ),
                );
            }
        }
    }
    // In Python, `(1, 4)` may be meant as a range.
    for pair in
        code.loops().filter_map(|it| field(it, &["right"])).filter(|it| it.kind() == "tuple")
    {
        edits.replace(code, pair, &format!("range{}", code.of(pair)), 1.0, "범위를");
    }
}

/// Calls one of the program's functions as many times as a variable says.
pub fn repeat(code: &Code, edits: &mut Edits) {
    let functions =
        Vec::from_iter(code.functions().filter_map(|it| Some(code.of(nodes::function_name(it)?))));
    let counter = code.new_name("turn");
    for call in code
        .simple_statements()
        .filter(|&it| it.kind() == "expression_statement" && code.indent(it).is_some())
    {
        let mut called =
            code.within(call).filter_map(|it| Some(code.of(field(it, &["function", "name"])?)));
        let Some(name) = called.find(|it| functions.contains(it)) else { continue };
        let earlier = code.uses.iter().rev().filter(|it| it.node.start_byte() < call.start_byte());
        let is_fit = |it: &&Variable| {
            it.may_be_a_number()
                && it.is_seen_from(call)
                && code.variables_in(call).all(|own| own != *it)
        };
        let near =
            distinct(earlier.map(|it| &code.variables[it.variable]).filter(is_fit), COUNTERS);
        for (place, variable) in near.iter().enumerate() {
            // An angle is kept as quarter turns from 1 or from 0, or as degrees.
            for (rest, odds) in [("", 0.8), (" + 1", 0.6), (" / 90", 0.3)] {
                let (old, times) = (code.of(call), format!("{}{rest}", variable.name));
                let new = match code.dialect.has_braces() {
                    true => {
                        format!("for (int {counter} = 0; {counter} < {times}; {counter}++) {old}")
                    }
                    false => format!("for _ in range({}): {old}", times.replace('/', "//")),
                };
                edits.add(
                    call,
                    odds / (1.0 + place as f32).sqrt(),
                    [code.replace(call, new)],
                    phrase!(
                        "Repeat the call of `{name}`, `{times}` times.",
                        "`{name}` 함수를 `{times}`번 호출합니다."
                    ),
                );
            }
        }
    }
}

/// Has each round of a loop go on from the last one's result, as in `b = turn(b)` for `b = turn(a)`.
pub fn feed_back(code: &Code, edits: &mut Edits) {
    for statement in code.simple_statements().filter(|&it| !is_a_declaration(it)) {
        let (Some((target, value)), Some(around)) =
            (assignment(statement, code.text), loops_around(statement).next())
        else {
            continue;
        };
        let Some(result) = code.variable_at(target).filter(|it| !it.is_a_number()) else {
            continue;
        };
        for used in code.uses_in(value).filter(|it| it.node != value) {
            let start = &code.variables[used.variable];
            if start == result || start.is_a_number() || !result.may_stand_for(start) {
                continue;
            }
            let (result, start) = (result.name, start.name);
            let first = code.dialect.statement(&format!("{result} = {start}"));
            edits.add(
                statement,
                1.0,
                [code.insert(&first, Place::before(around)), Some(code.replace(used.node, result))],
                phrase!(
                    "Start `{result}` from `{start}`, and go on from `{result}` in each round.",
                    "`{result}` 변수를 `{start}`에서 시작하고, 반복할 때마다 직전 결과를 이어서 씁니다."
                ),
            );
        }
    }
}

/// Gives an inner loop variables of its own, where it overwrites those of the loops around it.
pub fn rename_counter(code: &Code, edits: &mut Edits) {
    for inner in code.loops() {
        let outer =
            Vec::from_iter(loops_around(inner).filter(is_a_for).flat_map(|it| counters(code, it)));
        let clashes = Vec::from_iter(
            code.written_in(inner).filter(|it| it.name != "_" && outer.contains(it)),
        );
        // What a `for` goes through is worked out before its variable changes.
        let is_renamed = |it: &&Use| {
            clashes.contains(&&code.variables[it.variable])
                && field(inner, &["right"]).is_none_or(|list| !holds(list, it.node))
        };
        let renamed = code.uses_in(inner).filter(is_renamed).map(|it| it.node);
        // With braces a new name must be declared, which only the start of a `for` has room for.
        let start = field(inner, &["init", "initializer"]).map(|it| it.start_byte());
        let is_declared_by = |it: Node| Some(it.start_byte()) == start;
        if code.dialect.has_braces() && (clashes.len() > 1 || !renamed.clone().any(is_declared_by))
        {
            continue;
        }
        let rename = |node| {
            let kind = if is_declared_by(node) { "int " } else { "" };
            code.replace(node, kind.to_owned() + &code.new_name(code.of(node)))
        };
        let names = Vec::from_iter(clashes.iter().map(|it| it.name)).join("`, `");
        edits.add(
            inner,
            1.0,
            renamed.map(rename),
            phrase!(
                "Rename `{names}` in this loop, so that the loop around it keeps its own.",
                "바깥 반복문의 변수와 겹치지 않도록 이 반복문 안에서 `{names}`의 이름을 바꿉니다."
            ),
        );
    }
}
