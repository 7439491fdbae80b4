//! `check --fix`.

use std::fs;

use crate::programs::*;
use crate::support::*;

/// A busy machine must not end a search that would succeed.
const FIX: [&str; 3] = ["--fix", "--fix-time=600", "--format=json"];

/// The text that the search makes of the program.
#[track_caller]
fn fixed(program: &Program) -> String {
    let report = Report::of(program.run(&FIX));
    assert_ne!(report["verdict"], "accepted");
    assert!(report["fix"]["cases"].as_u64() > Some(100), "{report:?}");
    report["fix"]["source"].as_str().unwrap().into()
}

#[test]
fn the_report_is_followed_by_a_diff_and_a_copy_is_saved_as_the_file_was() {
    if !has("python3") {
        return;
    }
    let saved = |program: Program| {
        let text = program.prefixed("# 유적").text.replace('\n', "\r\n");
        encoding_rs::EUC_KR.encode(&text).0.into_owned()
    };
    let (wrong, right) = (saved(ruins("main.py").preferring_rows()), saved(ruins("main.py")));
    let folder = Folder::with("main.py", &wrong);
    folder.write("fixed-main.py", "mine");
    let outcome = folder.run("check ruins main.py --fix --fix-time 600 --out .");

    let line = ruins("main.py").line_of("(-value, times") + 1;
    let [report, fix] = outcome.stdout.split("A change that passes:").collect::<Vec<_>>()[..]
    else {
        panic!("{outcome:?}");
    };
    assert!(
        report.contains("tie-row-before-column") && !report.contains("Still stuck"),
        "{report}"
    );
    for part in [
        &format!("Line {line}: Swap `r` and `c`."),
        "options.append(((-value, times, c, r)",
        "With this change it passes",
    ] {
        assert!(fix.contains(part), "{part}\n{fix}");
    }
    assert_eq!(outcome.code, 1);
    let files = ["main.py", "fixed-main.py", "fixed-2-main.py"]
        .map(|it| fs::read(folder.path(it)).unwrap());
    assert_eq!(files, [wrong, b"mine".into(), right]);
}

#[test]
#[ignore = "slow"]
fn java_is_fixed() {
    if has("javac") {
        assert_eq!(fixed(&ruins("Main.java").refilling_from_the_top()), ruins("Main.java").text);
    }
}

#[test]
#[ignore = "slow"]
fn two_mistakes_in_cpp_get_an_edit_each_at_the_learners_lines() {
    if has("g++") {
        let program =
            ruins("main.cpp").refilling_from_the_top().edit("value > best", "value >= best");
        let prose = program.run(&FIX[..2]).prose();
        let [refill, test] =
            ["y = 4; y >= 0", "value > best"].map(|it| ruins("main.cpp").line_of(it));
        for edit in [
            format!("Line {refill}: Let `y` count down."),
            format!("Line {test}: Use `>` in place of `>=`."),
        ] {
            assert!(prose.contains(&edit), "{edit}\n{prose}");
        }
    }
}

#[test]
#[ignore = "thorough"]
fn atelier_is_fixed() {
    if has("g++") {
        let program = atelier("main.cpp").edit("[j][3 - i] =", "[j][i] =");
        // Either side of the assignment can do the turning.
        let (new, line) = (fixed(&program), program.line_of("[j][i] ="));
        let lines = (1..).zip(program.text.lines().zip(new.lines()));
        assert_eq!(
            Vec::from_iter(lines.filter(|(_, (old, new))| old != new).map(|it| it.0)),
            [line]
        );
    }
}

#[test]
#[ignore = "thorough"]
fn a_local_file_does_not_hinder_the_search_and_stays() {
    if has("python3") {
        let right = ruins("main.py").prefixed("import sys\nsys.stdin = open('input.txt')");
        assert_eq!(fixed(&right.clone().preferring_rows()), right.text);
    }
}

#[test]
#[ignore = "thorough"]
fn a_wrong_layout_is_mended_after_the_logic() {
    if has("python3") {
        let right = ruins("main.py").edit("answer.append(gained)", "print(gained, end=\" \")");
        let wrong = right.clone().edit("gained, end=\" \"", "gained").preferring_rows();
        assert_eq!(fixed(&wrong), right.text);
    }
}

#[test]
fn a_search_that_finds_nothing_says_so_and_shows_no_part_of_a_fix() {
    if has("python3") {
        let program =
            Program { text: "print(int(input().split()[0]) + 2)\n".into(), ..ruins("main.py") };
        let prose = program.run(&FIX[..2]).prose();
        assert!(prose.contains("No fix was found: The search tried"), "{prose}");
        assert!(
            prose.contains("none made your program pass") && !prose.contains("fixed-"),
            "{prose}"
        );
    }
}

#[test]
fn what_cannot_be_fixed_is_refused_before_anything_runs() {
    let folder = Folder::with("main.js", "");
    folder.write("main.py", "");
    for (words, reason) in [
        ("main.js", "needs a source file in Python, Java, C or C++"),
        ("main.js main.py", "--fix takes one file"),
        ("main.py --format csv", "CSV has no room"),
        ("main.py --watch", "--watch"),
    ] {
        let outcome = folder.run(&format!("check ruins {words} --fix"));
        assert!(outcome.code == 2 && outcome.stderr.contains(reason), "{outcome:?}");
    }
}
