//! Edits of how a grid is turned or copied.

use tree_sitter::Node;

use super::Edits;
use crate::fix::code::Code;
use crate::fix::count::Count;
use crate::fix::linear::Linear;
use crate::fix::tree::{assignment, cell, loops_around};
use crate::instrument::nodes::children;
use crate::language::phrase;
use crate::program::pattern;

/// Rewrites one side of `a[i][j] = b[..][..]`, in two loops, as each of the three rotations.
pub fn rotation_formula(code: &Code, edits: &mut Edits) {
    for statement in code.simple_statements() {
        let counts =
            Vec::from_iter(loops_around(statement).take(2).filter_map(|it| Count::of(code, it)));
        let Some((target, value)) = assignment(statement, code.text) else { continue };
        let forth = |count: &Count| Linear::name(count.variable);
        let back = |count: &Count| count.most.add(&count.least, 1).add(&forth(count), -1);
        // The loop that an index goes by, and what else is in the index.
        let split = |index: Node| {
            let index = Linear::of(index, code.text);
            let count = counts.iter().find(|it| index.factor_of(it.variable) != 0)?;
            let is_backward = index.factor_of(count.variable) < 0;
            Some((count, index.add(&if is_backward { back(count) } else { forth(count) }, -1)))
        };
        for (fixed, changed, odds) in [(target, value, 1.0), (value, target, 0.8)] {
            let Some(((_, plain), (_, indices))) = cell(fixed).zip(cell(changed)) else { continue };
            let ([Some((row, _)), Some((column, _))], [Some((_, top)), Some((_, left))]) =
                (plain.map(split), indices.map(split))
            else {
                continue;
            };
            let rotations =
                [[back(column), forth(row)], [back(row), back(column)], [forth(column), back(row)]];
            for [down, across] in rotations {
                let [down, across] =
                    [top.add(&down, 1), left.add(&across, 1)].map(|it| it.to_string());
                let old = code.of(changed);
                edits.add(
                    changed,
                    odds,
                    [code.replace(indices[0], &down), code.replace(indices[1], &across)],
                    phrase!(
                        "Change the indices of `{old}` to `[{down}][{across}]`.",
                        "`{old}`의 인덱스를 `[{down}][{across}]` 꼴로 바꿉니다."
                    ),
                );
            }
        }
    }
}

/// Copies the rows too, where a grid is assigned or passed as it is, or with only its outer list copied.
pub fn deep_copy(code: &Code, edits: &mut Edits) {
    let Some(template) = code.dialect.deep_copy else { return };
    let shallow =
        pattern(r"^(?:\w+(?:\[:\]|\.copy\(\)|\.clone\(\))?|(?:list|copy|copy\.copy)\(\w+\))$");
    let assigned =
        code.simple_statements().filter_map(|it| Some((assignment(it, code.text)?.1, 1.0)));
    let arguments =
        code.nodes.iter().filter(|it| it.kind() == "argument_list").flat_map(|&it| children(it));
    for (value, odds) in assigned.chain(arguments.map(|it| (it, 0.6))) {
        let grid = code.variables_in(value).find(|it| it.may_be_a_grid());
        let Some(name) = grid.filter(|_| shallow.is_match(code.of(value))).map(|it| it.name) else {
            continue;
        };
        edits.add(
            value,
            odds,
            [code.replace(value, template.replace("{}", name))],
            phrase!(
                "Copy `{name}` with each of its rows.",
                "`{name}`의 각 행까지 새로 복사합니다."
            ),
        );
    }
}
