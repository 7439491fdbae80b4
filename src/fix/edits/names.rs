//! Edits that use another name in the place of one.

use std::collections::{BTreeMap, BTreeSet};

use tree_sitter::Node;

use super::Edits;
use crate::fix::code::Code;
use crate::fix::tree::lines_between;
use crate::fix::variables::Variable;
use crate::instrument::nodes::{self, children, field};

/// How many other variables are tried for each use.
const STAND_INS: usize = 3;
/// A variable whose nearest use is this many lines away is half as likely.
const FAR_LINES: f32 = 8.0;

/// Reads another variable: one that is used nearby, or that nothing reads.
pub fn other_variable(code: &Code, edits: &mut Edits) {
    let all =
        Vec::from_iter(code.variables.iter().map(|it| (it, Vec::from_iter(code.uses_of(it)))));
    for read in code.uses.iter().filter(|it| !it.is_written) {
        let own = &code.variables[read.variable];
        let is_fit = |it: &Variable| {
            it.name != own.name
                && it.may_stand_for(own)
                && it.is_seen_from(read.node)
                && !it.is_unset
        };
        let mut others = Vec::new();
        for (other, uses) in all.iter().filter(|(it, _)| is_fit(it)) {
            let distance = uses.iter().map(|it| lines_between(it.node, read.node)).min();
            let odds = match () {
                () if uses.iter().all(|it| it.is_written) => 1.0,
                () if own.is_a_number() => 0.3,
                () if other.kind == own.kind => 0.7,
                () => 0.4,
            };
            others.extend(distance.map(|it| (other.name, odds / (1.0 + it as f32 / FAR_LINES))));
        }
        others.sort_by(|one, other| other.1.total_cmp(&one.1));
        for (new, odds) in others.into_iter().take(STAND_INS) {
            edits.replace(code, read.node, new, odds, "변수를");
        }
    }
}

/// Reads another field that is read of the same object elsewhere.
pub fn other_field(code: &Code, edits: &mut Edits) {
    let is_called =
        |it: &Node| it.parent().is_some_and(|call| field(call, &["function"]) == Some(*it));
    let members = code.nodes.iter().filter(|it| !is_called(it)).filter_map(|&it| nodes::member(it));
    let members = Vec::from_iter(members.map(|(object, name)| (code.of(object), name)));
    among_peers(code, edits, &members, &members, "필드를");
}

/// Calls another of the program's functions that is declared alike.
pub fn other_function(code: &Code, edits: &mut Edits) {
    let shape = |function| {
        let list = code.within(function).find(|it| it.kind().contains("parameter"))?;
        let types = [function].into_iter().chain(children(list)).map(|it| field(it, &["type"]));
        Some((
            Vec::from_iter(types.map(|it| it.map(|it| code.of(it)))),
            nodes::function_name(function)?,
        ))
    };
    let functions = Vec::from_iter(code.functions().filter_map(shape));
    let call = |&node: &Node<'_>| {
        let name = field(node, &["arguments"]).and(field(node, &["function", "name"]))?;
        functions.iter().position(|it| code.of(it.1) == code.of(name))
    };
    let calls = code.nodes.iter().filter_map(|node| {
        Some((functions[call(node)?].0.clone(), field(*node, &["function", "name"])?))
    });
    among_peers(code, edits, &Vec::from_iter(calls), &functions, "함수를");
}

/// Replaces each of the `names` by the other `peers` of its group.
fn among_peers<K: Ord>(
    code: &Code,
    edits: &mut Edits,
    names: &[(K, Node)],
    peers: &[(K, Node)],
    noun: &str,
) {
    let mut groups = BTreeMap::<_, BTreeSet<_>>::new();
    for (group, name) in peers {
        groups.entry(group).or_default().insert(code.of(*name));
    }
    for (group, name) in names {
        for new in &groups[group] {
            edits.replace(code, *name, new, 2.0 / groups[group].len() as f32, noun);
        }
    }
}
