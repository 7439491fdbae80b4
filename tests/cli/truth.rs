//! A report claims only what the runs showed, and leaves out nothing that matters.

use crate::programs::*;
use crate::support::*;

/// A slip in a chain's total that no family holds.
const UNLISTED_TOTAL: &str = "total += got + 2 * total;";

#[test]
#[ignore = "thorough"]
fn lucky_outputs_are_no_sign_of_a_case_count() {
    if has("g++") {
        let stale = ruins("main.cpp").edit("memset(visited, 0, sizeof(visited));", "");
        let constant = ruins("main.cpp").edit(r#"printf("%d", total);"#, r#"printf("3");"#);
        for program in [stale, constant] {
            let report = program.check();
            assert!(!report.list("notes").contains(&"expects-case-count"), "{report:?}");
            assert_ne!(report.shown("actual"), report.shown("expected"));
        }
    }
}

#[test]
#[ignore = "thorough"]
fn an_exit_code_after_right_answers_is_told_apart_from_the_logic() {
    if has("gcc") {
        let report = ruins("main.c").edit("    return 0;\n}", "    return 7;\n}").check();
        assert!(report.assert("runtime-error", &["exit-code"]).passes_the_ladder());
        let void = ruins("main.c")
            .edit("int main(void)", "void main(void)")
            .edit("    return 0;\n}", "    printf(\" \");\n}");
        let prose = void.prose();
        assert!(
            prose.starts_with("Your logic is right.") && prose.contains("Declare `int main`"),
            "{prose}"
        );
    }
}

#[test]
fn a_file_that_is_never_opened_is_not_mentioned() {
    if has("g++") {
        let guarded = "\n#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\nif (M) fopen(\"b.txt\", \"r\");";
        let report =
            ruins("main.cpp").after("int main() {", guarded).refilling_from_the_top().check();
        assert_eq!(report.assert("wrong-answer", &[]).list("mistakes"), ["refill-from-top"]);
    }
}

#[test]
fn loops_that_count_down_get_their_tie_order_and_a_fix_that_suits_them() {
    if has("g++") {
        let program = ruins("main.cpp")
            .edit("int rot = 1; rot <= 3; rot++", "int rot = 3; rot >= 1; rot--")
            .edit("int sx = 0; sx < 3; sx++", "int sx = 2; sx >= 0; sx--")
            .edit("int sy = 0; sy < 3; sy++", "int sy = 2; sy >= 0; sy--");
        let prose = program.prose();
        assert!(
            prose.contains(
                "the larger clockwise angle, then the larger column, then the larger row"
            ),
            "{prose}"
        );
        assert!(
            prose.contains("The mistake:") && prose.contains("on `>=` if they count down"),
            "{prose}"
        );
    }
}

#[test]
#[ignore = "thorough"]
fn outputs_alone_blame_no_rule_for_an_unnamed_mistake() {
    if has("g++") {
        let skewed = ruins("main.cpp")
            .untraceable()
            .edit("board[sy + j][sx + 2 - i]", "board[sy + j][sx + (i + 1) % 3]")
            .prose();
        let stiff = atelier("main.cpp")
            .untraceable()
            .edit("put(id, rot,", "put(id, id < 2 ? 0 : rot,")
            .prose();
        for prose in [skewed, stiff] {
            assert!(
                prose.contains("None of the mistakes") && prose.contains("Counterexample:"),
                "{prose}"
            );
            assert!(
                prose.contains("Even so they need") || prose.contains("does not show which rule"),
                "{prose}"
            );
            assert!(!prose.contains("Yours") && !prose.contains("Check "), "{prose}");
        }
    }
}

#[test]
#[ignore = "thorough"]
fn a_wrong_rule_that_runs_off_the_wall_is_a_wrong_answer() {
    if has("g++") {
        // It misplays a turn only where the wall is nearly spent, and then reads past its end.
        let greedy = "if (M - wallPos < 2) { total++; wall.at(wallPos + 2); }\n";
        let program = ruins("main.cpp").edit("wall[wallPos++]", "wall.at(wallPos++)");
        let wasteful = program.clone().after("total += got;", " if (got > 9) wallPos += 9;");
        wasteful.check().assert("wrong-answer", &[]);
        program.before("memcpy(board, work", greedy).check().assert("runtime-error", &[]);
    }
}

#[test]
#[ignore = "thorough"]
fn an_unnamed_mistake_gets_the_waves_that_matter_and_the_shortest_wall() {
    if has("g++") {
        let program = ruins("main.cpp").edit("total += got;", UNLISTED_TOTAL);
        assert!(program.check().shown("input").starts_with("1 10\n"));
        let prose = program.prose();
        assert!(
            prose.contains("Wave 2 (chain)")
                && !prose.contains("Wave 3")
                && !prose.contains("Yours"),
            "{prose}"
        );
    }
}

#[test]
#[ignore = "thorough"]
fn numbers_with_nothing_between_them_are_a_wrong_format() {
    if has("g++") {
        let report = ruins("main.cpp").edit(r#"if (turn > 1) printf(" ");"#, "").check();
        assert!(report.assert("wrong-format", &[]).passes_the_ladder());
    }
}

#[test]
#[ignore = "thorough"]
fn a_read_after_the_answer_is_told_apart_from_the_logic() {
    if has("python3") {
        let program = ruins("main.py").after("print(*answer)", "\n    input()");
        let report = program.check();
        assert!(report.assert("runtime-error", &["reads-past-the-end"]).passes_the_ladder());
        assert_eq!(report["lines_to_change"][0], program.line_of("    input()"));
    }
}

#[test]
#[ignore = "thorough"]
fn a_hang_on_a_small_case_is_no_slowness_and_slowness_is_no_hang() {
    if has("g++") {
        let with = |condition: &str| {
            let program = atelier("main.cpp").edit(
                "dfs(0);",
                &format!("dfs(0); for (volatile bool stuck = {condition}; stuck;);"),
            );
            Report::of(program.run(&["--format=json", "--time-limit=1.5"]))
        };
        with("n == 4 && best % 3 == 1").assert("time-limit", &["endless-loop"]);
        with("n > 6").assert("time-limit", &["too-slow"]);
    }
}

#[test]
fn an_output_that_never_changes_gets_no_advice_on_the_rules() {
    let folder = Folder::with("input.txt", RUINS);
    let check = |format| {
        finish(
            folder.command(&[
                "check",
                "ruins",
                format,
                "--",
                BINARY,
                "solve",
                "ruins",
                "input.txt",
            ]),
            "",
        )
    };
    Report::of(check("--format=json")).assert("wrong-answer", &["ignores-input"]);
    let prose = check("--format=text").prose();
    assert!(prose.contains("Its output was the same") && !prose.contains("candidate"), "{prose}");
}

#[test]
fn an_output_that_changes_by_itself_is_unsteady() {
    if has("g++") {
        let noise =
            "total += chrono::steady_clock::now().time_since_epoch().count() / 1000 % 97;\n";
        let report =
            ruins("main.cpp").prefixed("#include <chrono>").before("if (turn > 1)", noise).check();
        report.assert("wrong-answer", &["unsteady"]);
    }
}

#[test]
fn an_exception_in_a_thread_is_shown() {
    if has("python3") {
        let program = ruins("main.py")
            .edit("\nmain()", "\nimport threading\nthreading.Thread(target=main).start()");
        let program = program
            .edit("gained = explore(board, wall)", "gained = explore(board, wall) // (k - 1)");
        let prose = program.prose();
        let line = format!("{} | gained =", program.line_of("gained ="));
        assert!(
            ["A thread died", "ZeroDivisionError", &line].iter().all(|part| prose.contains(part)),
            "{prose}"
        );
    }
}

#[test]
#[ignore = "thorough"]
fn a_hang_or_a_crash_behind_a_wrong_answer_is_shown_too() {
    let later = [
        ("for (volatile bool stuck = K == 10; stuck;);", "time-limit"),
        ("if (K == 10) throw 1;", "runtime-error"),
    ];
    for (fault, verdict) in later.into_iter().filter(|_| has("g++")) {
        let program = ruins("main.cpp")
            .edit("total += got;", UNLISTED_TOTAL)
            .before("wall.resize(M);", fault);
        let report = Report::of(program.run(&["--format=json", "--time-limit=1"]));
        assert_eq!(
            (&report["verdict"], &report["other_counterexamples"][0]["verdict"]),
            (&"wrong-answer".into(), &verdict.into())
        );
        assert_eq!(program.run(&["--time-limit=1"]).stdout.matches("Counterexample:").count(), 2);
    }
}

#[test]
fn the_first_compiler_errors_are_shown_with_a_count_of_the_rest() {
    if has("g++") {
        let errors: String =
            (1..=40).map(|number| format!("int a{number} = missing{number}x;\n")).collect();
        let Outcome { stdout, .. } = ruins("main.cpp").prefixed(&errors).run(&[]);
        assert!(
            stdout.contains("main.cpp:1:")
                && stdout.contains("not shown: 37")
                && stdout.lines().count() < 30,
            "{stdout}"
        );
    }
}

#[test]
fn the_sanitizers_stop_at_their_first_finding() {
    if has("g++") && cfg!(target_os = "linux") {
        let report = ruins("main.cpp")
            .before("if (ny < 0", "volatile int seen = work[ny][nx]; (void)seen;\n")
            .check();
        assert!(
            report.assert("runtime-error", &[])["sanitized_runs"].as_u64().unwrap() < 10,
            "{report:?}"
        );
    }
}
