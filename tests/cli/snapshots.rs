//! Whole reports and `--help`, pinned in `snapshots/`, so that no sentence changes unseen.
//!
//! After a change of wording, `INSTA_UPDATE=always cargo test snapshots` rewrites them. Read the diff.

use crate::programs::*;
use crate::support::*;

/// What differs from run to run, or between versions of a compiler or a runtime.
const UNSTEADY: [(&str, &str); 9] = [
    (r#"("\w*(?:runs|milliseconds|bytes)": )\d+"#, "${1}N"),
    (r"\d+\.\d+( s|초)", "N$1"),
    (r"(memory\s+was|메모리는)\s+\d+", "$1 N"),
    (r"\d+(\s+runs|회)", "N$1"),
    // The paragraph on what was run is wrapped anew whenever one of its figures changes.
    (r"(?m)^(Every answer was right,)(?:.+\n)+", "$1 ...\n"),
    (r"(?m)^입력\s\d+개(\(기본 테스트)(?:.+\n)+", "입력 N개$1 ...\n"),
    (r"(?m)^ +[~^]+\n", ""),
    (r"\\n +[~^]+", ""),
    (r"(?m)^  +(?:\.\.\.|Traceback .*|File .*)\n(?:     +\S.*\n)?", ""),
];

/// Pins the report in English, in Korean and as JSON.
fn pin(name: &str, folder: impl Fn() -> Folder, arguments: &str) {
    let run = |form: &str| folder().run(&format!("check {arguments} --out out {form}"));
    let json = serde_json::to_string_pretty(&run("--format json").json()).unwrap();
    // A board is easier to review with a row on a line.
    let rows = regex_lite::Regex::new(r"\[(?:\s*-?\d+,?)+\s*\]").unwrap();
    let json = rows.replace_all(&json, |row: &regex_lite::Captures| {
        row[0].split_whitespace().collect::<String>()
    });
    let forms = [run("--lang en").stdout, run("--lang ko").stdout, json.into()];
    insta::with_settings!({filters => UNSTEADY.to_vec(), omit_expression => true, prepend_module_to_snapshot => false}, {
        insta::assert_snapshot!(name, forms.join("\n----------\n\n"));
    });
}

macro_rules! snapshots {
    ($($name:ident: $tool:literal, $program:expr $(, $flags:literal)?;)*) => {$(
        #[test]
        fn $name() {
            if has($tool) {
                let program: Program = $program;
                let folder = || {
                    let folder = program.folder();
                    folder.write("mine.txt", RUINS);
                    folder
                };
                let flags = concat!($(" ", $flags)?);
                pin(stringify!($name), folder, &format!("{} {}{flags}", program.puzzle, program.name));
            }
        }
    )*};
}

fn python() -> Program {
    ruins("main.py")
}

fn row_first() -> Program {
    python().preferring_rows()
}

fn odd_refill() -> Program {
    python().edit("(p[1], -p[0])", "(p[0] == 2, p[1], -p[0])")
}

snapshots! {
    accepted: "g++", ruins("main.cpp");
    one_mistake: "python3", row_first();
    two_mistakes: "python3", row_first().refilling_from_the_top();
    a_mistake_and_something_else: "python3",
        row_first().edit("answer.append(gained)", "answer.append(gained + turn // 2)");
    a_mistake_in_java: "javac", ruins("Main.java").edit("group.size() >= 3", "group.size() >= 2");
    a_wrong_refill: "python3", odd_refill();
    a_wrong_rotation: "python3", python().edit("= turned[i]", "= turned[(i + 1) % 3]");
    a_wrong_choice: "python3", python().edit("(-value, times, c, r)", "(-value, times, (c + r) % 3, r)");
    a_wrong_total: "python3", python().edit("answer.append(gained)", "answer.append(gained + gained // 7)");
    a_slip_in_cpp: "g++", ruins("main.cpp").edit("int y = 4; y >= 0; y--)", "int y : {4, 3, 1, 0, 2})");
    a_stray_print: "python3", python().before("        if gained == 0:", "        print('turn', turn)\n");
    a_crash: "python3", python().edit("answer.append(gained)", "answer.append(gained + 0 // (gained - 7))");
    a_hang: "python3", python().edit("    while relics:", "    while True:"), "--time-limit 0.5";
    a_memory_error: "g++", ruins("main.cpp").edit("ny > 4 || nx > 4", "ny > 5 || nx > 4");
    a_syntax_error: "python3", python().edit("total = 0", "total = = 0");
    no_output: "python3", python().edit("print(*answer)", "pass");
    an_input_file: "python3",
        row_first().before("STEPS =", "import sys\nsys.stdin = open('input.txt')\n");
    a_case_count: "python3",
        row_first().edit("\nmain()", "\nT = int(input())\nfor tc in range(1, T + 1):\n    main()");
    an_exit_code: "python3", python().edit("\nmain()", "\nmain()\nraise SystemExit(3)");
    own_cases: "python3", row_first(), "--input mine.txt";
    only_own_cases: "python3", odd_refill(), "--only mine.txt";
    an_atelier_mistake: "g++", atelier("main.cpp").edit("if (to.value > 9) to.value = 9;", "");
    an_atelier_slip: "g++",
        atelier("main.cpp").edit("to.value += from.value;", "to.value += from.value + (from.color == 'B');");
}

#[test]
fn a_class() {
    if has("python3") {
        let folder = || {
            let folder = Folder::with("class/kim.py", row_first().text);
            folder.write("class/lee.py", odd_refill().text);
            folder.write("class/park.py", "print(");
            folder
        };
        pin("a_class", folder, "ruins class");
    }
}

#[test]
fn help() {
    let commands = ["", "check ", "solve ", "explain ", "gen ", "validate ", "mistakes "];
    for language in ["en", "ko"] {
        let pages = commands.map(|it| run(&format!("{it}--help --lang {language}"), "").stdout);
        insta::with_settings!({omit_expression => true, prepend_module_to_snapshot => false}, {
            insta::assert_snapshot!(format!("help_{language}"), pages.join("\n----------\n\n"));
        });
    }
}
