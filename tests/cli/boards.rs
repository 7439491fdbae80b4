//! A program's own boards, traced or printed, and what is said beside a slip that has no name.

use serde_json::{Value, json};

use crate::programs::*;
use crate::support::*;

const PRINTS: &str = r#"
void show() {
    for (int y = 0; y < 5; y++, fputs("\n", stderr))
        for (int x = 0; x < 5; x++) fprintf(stderr, "%d ", work[y][x]);
    fputs("--\n", stderr);
}
"#;

fn printing_cpp() -> Program {
    ruins("main.cpp")
        .before("int main() {", PRINTS)
        .after("turnBlock(bestY, bestX, bestRot);", " show();")
        .edit("            fillHoles();", "show(); fillHoles(); show();")
}

/// A refill that no family holds: the middle row's holes come last.
fn odd_refill_py() -> Program {
    ruins("main.py").edit("(p[1], -p[0])", "(p[0] == 2, p[1], -p[0])")
}

#[track_caller]
fn wrong_board<'a>(report: &'a Report, step: &str) -> &'a Value {
    let board = &report["first_wrong_board"];
    assert_eq!(board["step"], step, "{report:?}");
    assert_ne!(board["actual"], board["expected"]);
    board
}

#[test]
fn a_traced_refill_is_traced_to_the_line_that_wrote_it() {
    if has("python3") {
        let program = odd_refill_py();
        let report = program.check();
        assert!(report.assert("wrong-answer", &[]).list("mistakes").is_empty());
        let board = wrong_board(&report, "refill");
        assert_eq!(board["line"], program.line_of("wall.popleft()"));

        let game = run("explain ruins --format json", report.shown("input")).json();
        let turn = &game["turns"][board["turn"].as_u64().unwrap() as usize - 1];
        assert!(
            turn["waves"].as_array().unwrap().iter().any(|it| it["board"] == board["expected"])
        );
    }
}

#[test]
#[ignore = "thorough"]
fn a_traced_program_is_told_its_move_its_rotation_or_its_removal() {
    if !has("python3") {
        return;
    }
    let program = ruins("main.py");
    let odd_tie = program.clone().edit("(-value, times, c, r)", "(-value, times, (c + r) % 3, r)");
    wrong_board(&odd_tie.check(), "choice");
    assert!(odd_tie.prose().contains("In turn 1 it plays"));

    let line = "result[r - 1 + i][c - 1:c + 2] = turned[i]";
    let skewed = program.clone().edit(line, &line.replace("turned[i]", "turned[(i + 1) % 3]"));
    assert_eq!(wrong_board(&skewed.check(), "rotation")["line"], program.line_of(line));

    let in_place =
        program.clone().edit("turned = block", "turned = block\n    block[0][0] = block[1][1]");
    wrong_board(&in_place.check(), "rotation");

    let stops =
        program.edit("while relics:", "while relics and (total == 0 or relics[0][0][0] > 1):");
    wrong_board(&stops.check(), "removal");
}

/// A folder with the program built as `built.exe`, which cannot be traced.
fn built(program: &Program) -> Folder {
    let folder = program.folder();
    let mut compiler = std::process::Command::new("g++");
    assert!(
        compiler
            .arg(folder.path("main.cpp"))
            .arg("-o")
            .arg(folder.path("built.exe"))
            .status()
            .unwrap()
            .success()
    );
    folder
}

#[test]
fn printed_boards_are_labelled_and_the_first_wrong_one_is_shown() {
    if has("g++") {
        let folder =
            built(&printing_cpp().edit("int y = 4; y >= 0; y--)", "int y : {4, 3, 1, 0, 2})"));
        let report = Report::of(folder.run("check ruins built.exe --format json --out out"));
        assert_eq!(wrong_board(&report, "refill")["line"], json!(null));
        let prose = folder.run("check ruins built.exe --only out/counterexample.in").prose();
        for words in ["turn 1, after the first removal", "the first wrong board"] {
            assert!(prose.contains(words), "{prose}");
        }
    }
}

#[test]
fn a_program_that_cannot_be_traced_and_prints_no_board_is_told_what_to_print() {
    if has("g++") {
        let folder =
            built(&ruins("main.cpp").edit("int y = 4; y >= 0; y--)", "int y : {4, 3, 1, 0, 2})"));
        assert!(
            folder
                .run("check ruins built.exe")
                .prose()
                .contains("print your board to standard error")
        );
    }
}

/// Each plays the right game and then miscounts, so that its boards are followed to the end.
#[test]
#[ignore = "slow"]
fn right_boards_raise_no_alarm_with_prints_or_without() {
    if !["python3", "g++"].into_iter().all(has) {
        return;
    }
    let python =
        ruins("main.py").edit("answer.append(gained)", "answer.append(gained + gained // 7)");
    let trials = "\n                    print(*after, sep='\\n', file=__import__('sys').stderr)";
    let cpp = |program: Program| program.edit(r#""%d", total"#, r#""%d", total + total / 7"#);
    let programs = [
        python.clone().after("after = rotated(board, r, c, times)", trials),
        python,
        cpp(printing_cpp()),
        cpp(printing_cpp().after("int value = dig();", " show();")),
        cpp(ruins("main.cpp")),
    ];
    for program in programs {
        let report = program.check();
        assert_eq!(
            report.assert("wrong-answer", &[])["first_wrong_board"],
            json!(null),
            "{report:?}"
        );
    }
    assert_eq!(printing_cpp().check().assert("accepted", &[])["first_wrong_board"], json!(null));
}

#[test]
#[ignore = "thorough"]
fn a_program_that_dislikes_being_traced_keeps_its_verdict() {
    if has("python3") {
        for reaction in ["while True: pass", "print(0)", "raise SystemExit(3)"] {
            let guard =
                format!("if hasattr(__import__('builtins'), 'rotagrid_step'):\n    {reaction}\n");
            let report = odd_refill_py().before("STEPS = [", &guard).check();
            assert_eq!(report.assert("wrong-answer", &[])["first_wrong_board"], json!(null));
        }
    }
}

#[test]
#[ignore = "thorough"]
fn a_known_mistake_beside_an_unknown_one_is_named_with_a_warning() {
    if has("python3") {
        let program = ruins("main.py")
            .preferring_rows()
            .edit("answer.append(gained)", "answer.append(gained + turn // 2)");
        assert_eq!(program.check().list("mistakes"), ["tie-row-before-column"]);
        let prose = program.prose();
        for caveat in ["acts as if it did this:", "omething else is wrong too", "only resembles it"]
        {
            assert!(prose.contains(caveat), "{prose}");
        }
    }
}
