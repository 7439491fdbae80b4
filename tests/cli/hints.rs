//! `check --reveal`: a level binds all that is printed or saved.

use crate::programs::*;
use crate::support::*;

const LEVELS: [&str; 4] = ["verdict", "input", "cause", "all"];

/// All that a check prints and saves, in both formats.
fn everything(program: &Program, flags: &str) -> String {
    let folder = program.folder();
    folder.write("mine.txt", RUINS);
    folder.write("out/keep", "");
    let line = format!("check {} {} --out out {flags}", program.puzzle, program.name);
    let printed = [folder.run(&line).prose(), folder.run(&format!("{line} --format json")).stdout];
    let saved = folder.list("out").into_iter().map(|name| {
        let text = folder.read(&format!("out/{name}"));
        // A page's labels and script are the same whatever it shows.
        match text.split_once("application/json\">") {
            Some((_, data)) => data.split_once(r#""labels":"#).unwrap().0.into(),
            None => text,
        }
    });
    printed.into_iter().chain(saved).collect()
}

/// Each piece of text shows from its level on, and at no level below.
#[track_caller]
fn assert_reveals(program: &Program, flags: &str, pieces: &[(&str, &str)]) {
    for (rank, level) in LEVELS.iter().enumerate() {
        let all = everything(program, &format!("--reveal {level}{flags}"));
        for (least, piece) in pieces {
            assert_eq!(all.contains(piece), LEVELS[..=rank].contains(least), "{level}: {piece}");
        }
    }
}

#[test]
fn each_level_adds_its_part_of_a_named_mistake() {
    if has("python3") {
        let pieces = [
            ("verdict", "Wrong answer"),
            ("input", "tie-break FAIL"),
            ("input", "Expected:"),
            ("cause", "tie-row-before-column"),
            ("cause", "Ties go to"),
            ("cause", "Yours"),
            ("cause", "\"frames\""),
            ("all", "Nest the loops"),
            ("all", "first_line"),
            ("all", "options.append"),
            ("all", "--fix"),
        ];
        assert_reveals(&ruins("main.py").preferring_rows(), "", &pieces);
    }
}

#[test]
fn a_crash_keeps_its_error_but_not_its_lines() {
    if has("python3") {
        let program = ruins("main.py").edit("0 <= ny < 5", "0 <= ny <= 5");
        let line = program.line_of("0 <= ny");
        let (frame, field) = (format!("line {line}"), format!("\"line\":{line}"));
        let pieces =
            [("input", "IndexError"), ("all", "0 <= ny"), ("all", &frame), ("all", &field)];
        assert_reveals(&program, " --only mine.txt", &pieces);
    }
}

#[test]
fn a_wrong_board_or_kiln_keeps_its_line_for_the_last_level() {
    if has("g++") {
        let programs = [
            ("first_wrong_board", ruins("main.cpp").refilling_from_the_top()),
            ("first_wrong_kiln", atelier("main.cpp").edit("[j][3 - i] =", "[j][i] =")),
        ];
        for (field, program) in programs {
            let report = Report::of(program.run(&["--format=json", "--reveal=cause"]));
            assert!(report[field]["actual"].is_array() && report[field]["line"].is_null());
        }
    }
}

#[test]
fn the_verdict_alone_praises_no_wrong_logic_and_still_lists_what_to_change() {
    if has("python3") {
        let opens = "import sys\nsys.stdin = open('input.txt')";
        let prose =
            ruins("main.py").preferring_rows().prefixed(opens).run(&["--reveal=verdict"]).prose();
        assert!(prose.contains("Before you submit") && prose.contains("--reveal input"), "{prose}");
        assert!(!prose.contains("logic") && !prose.contains("was right"), "{prose}");
    }
}

#[test]
fn a_class_and_a_fix_obey_the_level() {
    if has("python3") {
        let folder = Folder::with("class/kim.py", ruins("main.py").preferring_rows().text);
        let table = folder.run("check ruins class --reveal verdict --format csv").stdout;
        assert!(table.contains(r#""wrong-answer","","","#), "{table}");
        let refused = folder.run("check ruins class/kim.py --reveal cause --fix");
        assert!(refused.code == 2 && refused.stderr.contains("--reveal"), "{refused:?}");
    }
}
