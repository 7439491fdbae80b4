//! `solve` and `validate`.

use std::process::Stdio;

use crate::support::*;

const RUINS_ANSWER: &str = include_str!("../../examples/ruins.out");
const ATELIER_ANSWER: &str = include_str!("../../examples/atelier.out");

#[test]
fn the_examples_get_their_answers_and_nothing_else() {
    for (puzzle, input, answer) in
        [("ruins", RUINS, RUINS_ANSWER), ("atelier", ATELIER, ATELIER_ANSWER)]
    {
        let outcome = run(&format!("solve {puzzle}"), input);
        assert_eq!((outcome.code, &*outcome.stdout, &*outcome.stderr), (0, answer, ""));
    }
}

#[test]
fn files_standard_input_and_counted_cases_each_get_a_line() {
    let folder = Folder::with("two.txt", format!("2\n{RUINS}{RUINS}"));
    let outcome = finish(folder.command(&["solve", "ruins", "two.txt", "-"]), RUINS);
    assert_eq!(outcome.stdout, RUINS_ANSWER.repeat(3));
}

#[test]
fn answers_stay_printed_when_a_later_case_is_bad() {
    let outcome = run("solve ruins", &format!("2\n{RUINS}1 10\n1 2 3\n"));
    assert_eq!((outcome.code, &*outcome.stdout), (2, RUINS_ANSWER));
    assert!(
        outcome.stderr.contains("<stdin>:10:1") && outcome.stderr.contains("10 | 1 2 3"),
        "{outcome:?}"
    );
}

#[test]
fn input_outside_the_judges_promises_gets_an_answer_and_a_warning() {
    let input = format!("11\n{}", ("0 0 0 0\n".repeat(4) + &"RRRR\n".repeat(4)).repeat(11));
    let outcome = run("solve atelier", &input);
    assert_eq!((outcome.code, &*outcome.stdout), (0, "0\n"));
    assert!(outcome.stderr.starts_with("warning: <stdin>: n is 11"), "{outcome:?}");
}

#[test]
fn a_spent_wall_is_an_error_that_names_the_turn_and_the_totals() {
    let outcome = run("solve ruins", &with_short_wall());
    let first = RUINS_ANSWER.split(' ').next().unwrap();
    assert_eq!((outcome.code, &*outcome.stdout), (2, ""));
    assert!(outcome.stderr.contains(&format!("turn 2 (totals so far: {first})")), "{outcome:?}");
}

/// The example, with a wall that runs out in turn 2.
pub fn with_short_wall() -> String {
    let case: rotagrid::ruins::Case = RUINS.parse().unwrap();
    let length = rotagrid::ruins::solve(&case).unwrap()[0] as usize + 1;
    rotagrid::ruins::Case::new(3, *case.board().rows(), case.wall()[..length].to_vec())
        .unwrap()
        .to_string()
}

#[test]
fn control_characters_in_a_bad_line_never_reach_the_terminal() {
    let outcome = run("solve ruins", "1 10\n1 2 \x1b]0;x\x07 4 5\n");
    assert_eq!(outcome.code, 2);
    assert!(!outcome.stderr.contains(['\x1b', '\x07']), "{outcome:?}");
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let folder = Folder::with("many.txt", format!("50000\n{}", RUINS.repeat(50_000)));
    for arguments in
        [&["solve", "ruins", "many.txt"][..], &["gen", "ruins", "--seed=1", "--count=99999"]]
    {
        let mut child = folder
            .command(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]));
    }
}

#[test]
fn validate_lists_every_broken_promise() {
    let outcome = run("validate ruins", &format!("11 1\n{}1\n", "1 1 1 1 1\n".repeat(5)));
    assert_eq!(outcome.code, 1);
    for (line, words) in outcome.stdout.lines().zip(["K is 11", "M is 1", "has a relic", "ran out"])
    {
        assert!(line.contains(words), "{line}");
    }
    assert_eq!(outcome.stdout.lines().count(), 4);
}

#[test]
fn validate_tells_legal_malformed_and_unreadable_apart() {
    let folder = Folder::with("good", RUINS);
    folder.write("bad", "1 2 3");
    let codes = ["good", "bad good", "missing"]
        .map(|files| folder.run(&format!("validate ruins {files}")).code);
    assert_eq!(codes, [0, 1, 2]);
}
