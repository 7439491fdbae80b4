//! A report leads to the lines that hold the fault, however a program keeps its boards.

use serde_json::json;

use crate::programs::*;
use crate::support::*;

impl Report {
    /// The role of the place that holds this line.
    #[track_caller]
    fn role_at(&self, line: usize) -> &str {
        let places = self["locations"].as_array().unwrap();
        let lines = |it: &serde_json::Value| {
            it["first_line"].as_u64().unwrap()..=it["last_line"].as_u64().unwrap()
        };
        assert!(places.len() <= 3 && places.iter().flat_map(lines).count() <= 30, "{self:?}");
        let place = places.iter().find(|it| lines(it).contains(&(line as u64)));
        place.unwrap_or_else(|| panic!("line {line} is not shown: {self:?}"))["role"]
            .as_str()
            .unwrap()
    }
}

/// Makes the edit, and holds the report to the step that goes wrong and the role of the edited line.
#[track_caller]
fn assert_located(
    right: Program,
    [old, new]: [&str; 2],
    step: Option<&str>,
    role: &str,
) -> Program {
    let line = right.line_of(old);
    let wrong = right.edit(old, new);
    let report = wrong.check();
    assert_eq!(
        (report["first_wrong_board"]["step"].as_str(), report.role_at(line)),
        (step, role),
        "{report:?}"
    );
    wrong
}

#[test]
fn a_comparator_in_java_is_part_of_the_choice() {
    if has("javac") {
        let edit = [
            "if (col != o.col) return col - o.col;",
            "if (col != o.col) return col % 3 - o.col % 3;",
        ];
        assert_located(ruins("Main.java"), edit, Some("choice"), "choice");
    }
}

#[test]
fn a_search_in_cpp_is_told_from_the_choice_by_what_it_counts() {
    if has("g++") {
        let edit = ["ny > 4 || nx > 4", "ny > 4 || nx > 4 || (ny == 2 && nx == 3)"];
        assert_located(ruins("main.cpp"), edit, Some("search"), "search");
    }
}

#[test]
fn a_search_that_a_loops_header_calls_is_no_part_of_the_refill_before_it() {
    if has("g++") {
        let columns = "for (int x = 0; x < 5; x++)\n        for (int y = 4;";
        let edit = [columns, "for (int x : {4, 3, 2, 0, 1})\n        for (int y = 4;"];
        assert_located(ruins("main.cpp"), edit, Some("refill"), "refill");
    }
}

#[test]
fn a_rotation_in_c_is_shown_with_its_wrong_cell() {
    if has("gcc") {
        let edit = ["a[r][c + 1] = t;", "a[r][c + 1] = r == 3 ? a[r][c] : t;"];
        assert_located(ruins("main.c"), edit, Some("rotation"), "rotation")
            .assert_says(&["differs from that of row 4, column 2, 90° in (row 4,"], &[]);
    }
}

#[test]
#[ignore = "thorough"]
fn a_correct_refill_is_not_blamed_for_the_cells_that_it_was_given() {
    if has("python3") {
        let listed = ruins("main.py").edit(
            "{cell for group in relics for cell in group}",
            "[cell for group in relics for cell in group]",
        );
        let edit = ["relics.append(group)", "relics.append(group + group[4:5])"];
        let counting_once = listed.edit("sum(len(group) for", "sum(len(set(group)) for");
        let twice = assert_located(counting_once, edit, Some("search"), "search");
        twice.assert_says(&["so a cell is filled more than once"], &[]);
        assert!(!twice.check()["locations"].to_string().contains("refill"));
    }
}

#[test]
#[ignore = "thorough"]
fn cells_that_stay_and_cells_that_go_are_named() {
    if has("g++") {
        let old = "for (auto cell : cells) work[cell.first][cell.second] = 0;";
        let keeps = ruins("main.cpp")
            .edit(old, &old.replace(") work", ") if (cell.first != 2 || cell.second != 2) work"));
        keeps.assert_says(&["it leaves (row 3, column 3)."], &[]);
        let pairs = "if (cells.size() == 2 && startY == 4) work[startY][startX] = 0;\n    ";
        ruins("main.cpp")
            .before("if (cells.size() < 3)", pairs)
            .assert_says(&["where equal pieces make only a pair"], &[]);
    }
}

#[test]
#[ignore = "slow"]
fn a_game_that_ends_although_a_move_scores_leads_to_the_choice() {
    if has("g++") {
        let edit = ["if (value > best) {", "if (value > best && (rot != 2 || sx != sy)) {"];
        assert_located(ruins("main.cpp"), edit, Some("choice"), "choice")
            .assert_says(&["Your program did try the best move"], &[]);
    }
}

#[test]
#[ignore = "thorough"]
fn a_missing_stop_shows_the_loop_that_went_on() {
    if has("python3") {
        let edit = ["        if gained == 0:", "        if gained < 0:"];
        let program =
            ruins("main.py").edit("answer.append(gained)", "answer += [gained] * (gained > 0)");
        assert_located(program, edit, Some("choice"), "turns")
            .assert_says(&["so the game is over"], &[]);
    }
}

#[test]
#[ignore = "slow"]
fn a_hang_shows_the_loop_that_spins_in_each_language() {
    let hangs = [
        ("python3", ruins("main.py").edit("while relics:", "while True:"), "while True:"),
        (
            "javac",
            ruins("Main.java").edit("if (count == 0) break;", "if (count < 0) break;"),
            "while (true)",
        ),
        ("g++", ruins("main.cpp").edit("q.pop();", "cells.clear();"), "while (!q.empty())"),
    ];
    for (_, program, header) in hangs.into_iter().filter(|(tool, ..)| has(tool)) {
        let report = Report::of(program.run(&["--format=json", "--time-limit=1"]));
        assert_eq!(report.role_at(program.line_of(header)), "loop");
    }
}

#[test]
#[ignore = "slow"]
fn a_stray_print_shows_its_line() {
    if has("g++") {
        let program = ruins("main.cpp").before("if (best == 0) break;", "puts(\"here\");\n");
        assert_eq!(
            program.check().assert("wrong-format", &[]).role_at(program.line_of("puts(")),
            "output"
        );
    }
}

#[test]
#[ignore = "slow"]
fn a_crash_shows_its_line_and_the_wrong_board_before_it() {
    if has("javac") {
        let program =
            ruins("Main.java").edit("int r = 4; r >= 0; r--", "int r = 4; r > 0; r--").edit(
                "if (visited[r][c]) continue;",
                "if (visited[r][c] || 1 / board[r][c] > 1) continue;",
            );
        let report = program.check();
        let crashes = [&report["counterexample"]]
            .into_iter()
            .chain(report["other_counterexamples"].as_array().unwrap());
        let crash = crashes.into_iter().find(|it| it["verdict"] == "runtime-error").unwrap();
        assert_eq!(crash["first_wrong_board"]["step"], "refill", "{report:?}");
        assert_eq!(report.role_at(program.line_of("1 / board")), "crash");
        assert_eq!(report.role_at(program.line_of("r > 0; r--")), "refill");
    }
}

#[test]
fn a_compile_error_has_its_line() {
    if has("python3") {
        let program = ruins("main.py").edit("total = 0", "total = = 0");
        assert_eq!(program.check().role_at(program.line_of("= = 0")), "compile");
    }
}

#[test]
#[ignore = "thorough"]
fn a_copy_with_probes_that_does_not_build_costs_only_the_lines() {
    if has("g++") {
        let report = ruins("main.cpp").refilling_from_the_top().untraceable().check();
        assert_eq!(report.assert("wrong-answer", &[]).list("mistakes"), ["refill-from-top"]);
        assert_eq!(report["locations"], json!([]));
    }
}

#[test]
#[ignore = "thorough"]
fn a_trace_that_runs_out_of_time_keeps_what_it_has() {
    if has("python3") {
        let dawdles = "if hasattr(builtins, 'rotagrid_step'):\n        \
            any(time.process_time() > 4 for _ in iter(int, 1))\n        \
            for _ in range(2000):\n            pass\n    ";
        let program =
            ruins("main.py").prefixed("import builtins, time").before("print(*answer)", dawdles);
        assert_located(program, ["(p[1], -p[0])", "(p[1], p[0])"], Some("refill"), "refill");
    }
}

/// Each program is right. The edit gives it a refill that no catalogued mistake has.
#[test]
#[ignore = "thorough"]
fn a_board_is_found_however_it_is_kept() {
    let programs = [
        ("python3", "padded.py", ["range(5, 0, -1)", "(5, 4, 2, 1, 3)"]),
        (
            "python3",
            "flat.py",
            ["range(20 + col, -1, -5)", "(20 + col, 15 + col, 5 + col, col, 10 + col)"],
        ),
        ("javac", "Lists.java", ["{4, 3, 2, 1, 0}", "{4, 3, 1, 0, 2}"]),
        ("g++", "structs.cpp", ["{4, 3, 2, 1, 0}", "{4, 3, 1, 0, 2}"]),
    ];
    for (_, name, edit) in programs.into_iter().filter(|(tool, ..)| has(tool)) {
        let right = ruins(&format!("boards/{name}")).named(name);
        let miscounting = right.clone().edit("total = 0", "total = 1").check();
        assert_eq!(
            miscounting.assert("wrong-answer", &[])["first_wrong_board"],
            json!(null),
            "{name}"
        );
        assert_located(right, edit, Some("refill"), "refill");
    }
}

#[test]
#[ignore = "slow"]
fn a_kiln_that_no_recipe_gives_is_shown_with_its_line() {
    if has("javac") {
        let edit = [
            "Math.min(9, q[cell] + eff[i][j])",
            "Math.min(9, q[cell] + eff[i][j] * (eff[i][j] == 4 ? 2 : 1))",
        ];
        let line = atelier("Main.java").line_of(edit[0]);
        let report = atelier("Main.java").edit(edit[0], edit[1]).check();
        let kiln = &report["first_wrong_kiln"];
        assert_eq!((&kiln["line"], report.role_at(line)), (&json!(line), "placing"), "{report:?}");
        assert_ne!(kiln["actual"], kiln["expected"]);
    }
}

#[test]
#[ignore = "thorough"]
fn a_best_recipe_that_is_never_tried_leads_to_the_loops() {
    if has("g++") {
        let edit = [
            "for (int rot = 0; rot < 4; rot++) {",
            "for (int rot = 0; rot < (depth ? 1 : 2); rot++) {",
        ];
        assert_located(atelier("main.cpp"), edit, None, "choice")
            .assert_says(&["It never made a kiln that a best recipe leaves"], &[]);
    }
}

#[test]
#[ignore = "slow"]
fn kilns_that_are_all_right_add_no_places_to_those_of_a_named_mistake() {
    if has("g++") {
        let program = atelier("main.cpp").after("weight['Y'] = 2;", " weight['W'] = 1;");
        let report = program.check();
        assert_eq!(report.list("mistakes"), ["white-scores"]);
        let places = report["locations"].as_array().unwrap();
        assert!(places.iter().all(|it| it["role"] == "scoring"), "{places:?}");
        assert_eq!(report.role_at(program.line_of("sum += weight")), "scoring");
    }
}

#[test]
#[ignore = "thorough"]
fn misread_elements_are_told_as_such_under_the_input_as_it_is() {
    if has("g++") {
        let right = atelier("main.cpp")
            .edit("if (from.color != 'W')", "if (from.color != 'W' && from.color != '\\n')");
        let edit = [r#"scanf(" %c""#, r#"scanf("%c""#];
        let wrong = assert_located(
            right.edit(".value) != 1) return 1;", ".value) != 1) scanf(\"%*s\"), i--;"),
            edit,
            None,
            "input",
        );
        wrong.assert_says(&["W W W W"], &[]);
        wrong.assert_says(&["it paints a cell with ' '"], &[]);
    }
}

#[test]
#[ignore = "slow"]
fn a_slow_program_is_told_how_many_kilns_it_scores() {
    if has("g++") {
        let twice = atelier("main.cpp")
            .edit("    dfs(0);", "    for (int k = 0; k < (n < 7 ? 2 : 9999); k++) dfs(0);");
        let prose = twice.run(&["--time-limit=1"]).prose();
        assert!(
            prose.contains(
                "With n = 3, your program scored 49152 kilns. There are 24576 recipes, and 6144"
            ),
            "{prose}"
        );
    }
}
