//! Edits of when a loop is left.

use tree_sitter::Node;

use super::Edits;
use crate::fix::code::{Code, Place};
use crate::fix::tree::{assignment, compounds_around, inside, is_a_loop, loops_around};
use crate::instrument::nodes::{self, is_literal};
use crate::language::phrase;

/// Stops when a number that is about to be printed, or added to the answers, is 0.
pub fn stop_before_printing(code: &Code, edits: &mut Edits) {
    let adds_to_a_list = |&it: &Node| {
        nodes::assignments(it).is_empty() && !nodes::changed_variables(it, code.text).is_empty()
    };
    for print in code.prints().chain(code.simple_statements().filter(adds_to_a_list)) {
        // A test around the print may keep a 0 from reaching it.
        let tests = compounds_around(print).take_while(|&it| !is_a_loop(it));
        let place = Place::before(tests.last().unwrap_or(print));
        let depth = loops_around(print).count();
        for total in code.variables_in(print) {
            if !total.may_be_a_number() || !total.is_seen_from(place.statement) {
                continue;
            }
            let test = format!("{} == 0", total.name);
            if depth > 0 {
                stop(code, edits, place, &test, 1.0 / (depth * depth) as f32);
                continue;
            }
            edits.add(
                place.statement,
                0.3,
                [code.insert(&code.dialect.guarded(&test, code.dialect.exit), place)],
                phrase!("End the program when `{test}`.", "`{test}`이면 프로그램을 끝냅니다."),
            );
        }
    }
}

/// Leaves an outermost loop when a value that it has just worked out is 0, or empty.
pub fn stop_after_choosing(code: &Code, edits: &mut Edits) {
    for around in code.loops().filter(|&it| loops_around(it).next().is_none()) {
        let is_a_reset = |it| assignment(it, code.text).is_some_and(|(_, value)| is_literal(value));
        for statement in inside(around).into_iter().filter(|&it| !is_a_reset(it)) {
            for result in code.written_in(statement).filter(|it| it.scope.end >= around.end_byte())
            {
                let test = match (result.is_a_number(), code.dialect.has_braces()) {
                    (true, _) => format!("{} == 0", result.name),
                    (false, false) => format!("not {}", result.name),
                    (false, true) => continue,
                };
                stop(code, edits, Place::after(statement), &test, 1.0);
            }
        }
    }
}

fn stop(code: &Code, edits: &mut Edits, place: Place, test: &str, odds: f32) {
    edits.add(
        place.statement,
        odds,
        [code.insert(&code.dialect.guarded(test, "break"), place)],
        phrase!("Leave the loop when `{test}`.", "`{test}`이면 반복문을 끝냅니다."),
    );
}

pub fn other_jump(code: &Code, edits: &mut Edits) {
    for jump in code.simple_statements().filter(|&it| loops_around(it).next().is_some()) {
        let others: &[_] = match code.heading(jump) {
            "break" => &["continue"],
            "continue" => &["break"],
            "return" => &["break", "continue"],
            _ => continue,
        };
        let keyword = jump.child(0).unwrap_or(jump);
        others.iter().for_each(|new| edits.replace(code, keyword, new, 1.0, "문을"));
    }
}
