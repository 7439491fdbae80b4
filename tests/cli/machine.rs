//! The learner is never blamed for the machine.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::programs::*;
use crate::support::*;

/// The command that checks the program in this folder.
fn command(program: &Program, folder: &Folder) -> Command {
    folder.command(&["check", program.puzzle, &program.name, "--format=json"])
}

/// Checks it with a shell script in place of one tool.
fn check_with_tool(program: &Program, tool: &str, script: &str) -> Outcome {
    let folder = program.folder();
    finish(with_tool(command(program, &folder), &folder, tool, script), "")
}

fn with_tool(mut command: Command, folder: &Folder, tool: &str, script: &str) -> Command {
    let name = format!("bin/{tool}");
    folder.write(&name, format!("#!/bin/sh\nPATH=${{PATH#*:}}\n{script}"));
    fs::set_permissions(folder.path(&name), fs::Permissions::from_mode(0o755)).unwrap();
    command.env(
        "PATH",
        format!("{}:{}", folder.path("bin").display(), std::env::var("PATH").unwrap()),
    );
    command
}

/// Runs `rotagrid check ruins ARGUMENTS` in a shell, after the command `first`.
fn check_after(first: &str, folder: &Folder, arguments: &str) -> Outcome {
    let script = format!("{first}; exec \"$0\" check ruins --lang=en --out=out {arguments}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, BINARY]).current_dir(folder.path(""));
    finish(shell, "")
}

/// Checks it with 4 GiB of virtual memory, far less than the address sanitizer reserves.
fn check_in_little_address_space(program: &Program, format: &str) -> Outcome {
    let arguments = format!("{} --format={format}", program.name);
    check_after("ulimit -v 4194304", &program.folder(), &arguments)
}

#[test]
#[ignore = "thorough"]
fn runs_do_not_share_a_scratch_file() {
    if has("g++") {
        let copy = r#"FILE *kept = fopen("copy.tmp", "w");
            for (int c; (c = getchar()) != EOF;) fputc(c, kept);
            fclose(kept);
            usleep(500);
            if (!freopen("copy.tmp", "r", stdin)) return 1;"#;
        let program = ruins("main.cpp").prefixed("#include <unistd.h>").after("int main() {", copy);
        program.check().assert("accepted", &[]);
    }
}

#[test]
#[ignore = "thorough"]
fn a_command_whose_runs_disturb_each_other_is_run_one_at_a_time() {
    let script = r#"cat > copy; sleep 0.002; exec "$0" solve ruins copy"#;
    let folder = Folder::new();
    let command =
        folder.command(&["check", "ruins", "--format=json", "--", "sh", "-c", script, BINARY]);
    Report::of(finish(command, "")).assert("accepted", &[]);
}

#[test]
#[ignore = "thorough"]
fn the_users_java_options_do_not_clash_with_ours() {
    if has("javac") {
        let program = ruins("Main.java").refilling_from_the_top();
        let (folder, options) =
            (program.folder(), ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"]);
        let mut command = command(&program, &folder);
        command.envs(options.map(|name| (name, "-XX:+UseParallelGC")));
        assert_eq!(Report::of(finish(command, "")).list("mistakes"), ["refill-from-top"]);
    }
}

#[test]
fn a_package_above_the_temporary_folder_does_not_change_the_module_type() {
    for name in ["main.cjs", "main.js"].into_iter().filter(|_| has("node")) {
        let program = ruins("main.js").named(name);
        let folder = program.folder();
        folder.write("package.json", r#"{"type": "module"}"#);
        folder.write("case.in", RUINS);
        assert_eq!(folder.run(&format!("check ruins {name} --only case.in")).code, 0);
    }
}

#[test]
#[ignore = "slow"]
fn a_first_run_that_stalls_is_tried_again() {
    let script = r#"mkdir started 2>/dev/null && sleep 600; exec "$0" solve ruins"#;
    let folder = Folder::new();
    let command =
        folder.command(&["check", "ruins", "--format=json", "--", "sh", "-c", script, BINARY]);
    Report::of(finish(command, "")).assert("accepted", &[]);
}

#[test]
fn a_tool_that_cannot_build_or_start_anything_is_named() {
    let broken = "echo 'out of licences' >&2; exit 1";
    let starts_nothing = "[ \"$1\" = --check ] || { echo 'out of licences' >&2; exit 1; }";
    // macOS has such a `javac` until a JDK is installed.
    for (tool, script, source) in [
        ("g++", broken, "main.cpp"),
        ("javac", broken, "Main.java"),
        ("node", starts_nothing, "main.js"),
    ] {
        if source == "Main.java" && !has("javac") {
            continue;
        }
        let Outcome { code, stdout, stderr } = check_with_tool(&ruins(source), tool, script);
        assert!(stderr.contains("apt install"), "{stderr}");
        assert_eq!((code, stdout.as_str()), (2, ""));
        assert!(
            stderr.contains(&format!("`{tool}` fails even on a trivial"))
                && stderr.contains("out of licences"),
            "{stderr}"
        );
    }
}

#[test]
#[ignore = "thorough"]
fn where_the_address_sanitizer_cannot_start_the_other_still_runs_and_the_report_says_so() {
    if has("gcc") {
        let short = ruins("main.c").edit("wall[300]", "wall[299]");
        Report::of(check_in_little_address_space(&short, "json")).assert("runtime-error", &[]);
        let prose = check_in_little_address_space(&ruins("main.c"), "text").prose();
        assert!(
            prose.starts_with("Accepted") && prose.contains("address sanitizer does not work"),
            "{prose}"
        );
    }
}

#[test]
#[ignore = "thorough"]
fn a_compiler_that_is_too_old_is_named_and_still_builds_what_it_can() {
    let old_gcc =
        r#"[ "$1" = --version ] && { echo 'g++ (Old) 5.3.0'; exit; }; exec g++ "$@" -std=gnu++11"#;
    let old_javac =
        r#"[ "$1" = -version ] && { echo 'javac 1.8.0' >&2; exit; }; exec javac --release 8 "$@""#;
    let cases = [
        (
            "g++",
            old_gcc,
            "main.cpp",
            "#include <optional>\nstd::optional<int> unused;",
            "`g++ (Old) 5.3.0` is too old for C++17",
        ),
        (
            "javac",
            old_javac,
            "Main.java",
            "class Unused { void f() { var x = 1; } }",
            "`javac 1.8.0` is too old for Java 11",
        ),
    ];
    for (tool, script, source, modern, expected) in cases.into_iter().filter(|case| has(case.0)) {
        let mut program = ruins(source).refilling_from_the_top();
        assert_eq!(
            Report::of(check_with_tool(&program, tool, script)).list("mistakes"),
            ["refill-from-top"]
        );
        program.text += modern;
        let Outcome { code, stderr, .. } = check_with_tool(&program, tool, script);
        assert!(
            code == 2 && stderr.contains(expected) && stderr.contains(&format!("{source}:")),
            "{stderr}"
        );
    }
}

#[test]
#[ignore = "slow"]
fn javac_starts_only_where_java_cannot_run_a_source_and_the_lines_are_the_same() {
    if has("javac") {
        let program = ruins("Main.java").refilling_from_the_top();
        let check_with_java = |script| {
            let folder = program.folder();
            let counting =
                format!(r#"echo >> "{}"; exec javac "$@""#, folder.path("log").display());
            let command = with_tool(command(&program, &folder), &folder, "javac", &counting);
            let report = Report::of(finish(with_tool(command, &folder, "java", script), ""));
            assert_eq!(report["first_wrong_board"]["step"], "refill", "{report:?}");
            let starts = fs::read_to_string(folder.path("log")).unwrap_or_default().lines().count();
            (starts, report["locations"].clone())
        };
        let (starts, lines) = check_with_java(r#"exec java "$@""#);
        assert_eq!(starts, 0);
        let like_java_8 = r#"case "$*" in *.java*) exit 1;; esac; exec java "$@""#;
        assert_eq!(check_with_java(like_java_8), (2, lines));
    }
}

#[test]
#[ignore = "slow"]
fn one_compiler_makes_every_build_of_a_search_in_java() {
    if has("javac") {
        let program = ruins("Main.java").refilling_from_the_top();
        let folder = program.folder();
        let logging = |tool| {
            format!(r#"echo {tool} "$@" >> "{}"; exec {tool} "$@""#, folder.path("log").display())
        };
        let mut search = command(&program, &folder);
        search.args(["--fix", "--fix-time=600"]);
        let search = ["javac", "java"]
            .into_iter()
            .fold(search, |it, tool| with_tool(it, &folder, tool, &logging(tool)));
        assert_eq!(Report::of(finish(search, ""))["fix"]["source"], ruins("Main.java").text);
        let log = folder.read("log");
        assert_eq!(log.lines().filter(|line| line.contains(".java")).count(), 1, "{log}");
    }
}

#[test]
fn a_library_without_gccs_header_of_everything_gets_ours() {
    if has("g++") {
        // Under another name, the header is as absent from the system as it is under libc++.
        let script =
            r#"[ -f solution.cpp ] && ln -sf stdc++.h rotagrid_include/bits/all.h; exec g++ "$@""#;
        let program = ruins("main.cpp")
            .refilling_from_the_top()
            .prefixed("#include <bits/all.h>\nstd::bitset<1> unused;");
        assert_eq!(
            Report::of(check_with_tool(&program, "g++", script)).list("mistakes"),
            ["refill-from-top"]
        );
    }
}

#[test]
fn a_stack_overflow_is_recognised_under_the_limit_of_macos() {
    if has("gcc") {
        let folder = Folder::with(
            "deep.c",
            "int main(int n) { volatile char a[99] = {n}; return main(n + 1) + a[0]; }",
        );
        assert!(
            Command::new("gcc")
                .arg("deep.c")
                .current_dir(folder.path(""))
                .status()
                .unwrap()
                .success()
        );
        let prose = check_after("ulimit -s 65532", &folder, "a.out").prose();
        assert!(prose.contains("Its recursion went too deep"), "{prose}");
    }
}

#[test]
fn a_signal_is_explained_and_a_missing_library_is_no_verdict() {
    let check =
        |script| finish(Folder::new().command(&["check", "ruins", "--", "sh", "-c", script]), "");
    for (script, words) in [
        ("kill -SEGV $$", "(11, SIGSEGV). It used memory"),
        ("kill -FPE $$", "(8, SIGFPE). An integer division"),
    ] {
        let prose = check(script).prose();
        assert!(prose.contains(words) && !prose.contains("Its recursion"), "{prose}");
    }
    let unloadable = check("echo 'a: error while loading shared libraries: libb.so' >&2; exit 127");
    assert!(unloadable.code == 2 && unloadable.stderr.contains("libb.so"), "{unloadable:?}");
}

#[test]
#[ignore = "thorough"]
fn a_setting_of_the_users_does_not_flush_for_the_program() {
    if has("python3") {
        let program =
            ruins("main.py").edit("print(*answer)", "print(*answer); import os; os._exit(0)");
        let folder = program.folder();
        let mut command = command(&program, &folder);
        command.env("PYTHONUNBUFFERED", "1");
        assert_eq!(finish(command, "").json()["counterexample"]["actual"], "");
    }
}

#[test]
fn a_compiler_that_is_killed_or_starved_gives_no_compile_error() {
    let failures = [
        "kill -KILL $$",
        "echo 'cc1plus: out of memory allocating 65536 bytes' >&2; exit 1",
        "echo 'solution.cpp:9:1: fatal error: No space left on device' >&2; exit 1",
    ];
    for failure in failures.into_iter().filter(|_| has("g++")) {
        // Only the learner's source is too much for it.
        let script =
            format!("grep -qs fillHoles solution.cpp && {{ {failure}; }}; exec g++ \"$@\"");
        let Outcome { code, stdout, stderr } = check_with_tool(&ruins("main.cpp"), "g++", &script);
        assert_eq!((code, stdout.as_str()), (2, ""), "{stderr}");
        assert!(stderr.contains("`g++` was stopped, or failed"), "{stderr}");
    }
}

#[test]
fn a_temporary_folder_with_no_room_is_not_blamed_on_a_tool() {
    // As on a full disk, no file may grow.
    let outcome = check_after("trap '' XFSZ; ulimit -f 0", &ruins("main.py").folder(), "main.py");
    assert!(outcome.code == 2 && outcome.stderr.contains("temporary folder"), "{outcome:?}");
    assert!(!outcome.stderr.contains("PATH"), "{outcome:?}");
}

#[test]
fn a_counterexample_that_cannot_be_saved_whole_leaves_no_file() {
    // A path may have 4,095 bytes. That leaves room for `.in` and `.out`, and none for `.html`.
    let (folder, padding) =
        (Folder::new(), "./".repeat((4095 - "out/counterexample.out".len()) / 2));
    let outcome = folder.run(&format!("check ruins --out {padding}out// -- echo 1"));
    assert!(outcome.stderr.contains("counterexample.html"), "{outcome:?}");
    assert_eq!(folder.list("out"), [""; 0]);
}

#[test]
fn node_starts_in_little_address_space() {
    if has("node") {
        let folder = ruins("main.js").folder();
        folder.write("case.in", RUINS);
        let outcome = check_after("ulimit -v 1000000", &folder, "main.js --only case.in");
        assert_eq!(outcome.code, 0, "{outcome:?}");
    }
}

#[test]
#[ignore = "thorough"]
fn an_address_sanitizer_that_hangs_at_its_start_gives_way_to_the_other() {
    if has("gcc") {
        let program = ruins("main.c").edit("wall[300]", "wall[299]");
        let folder = program.folder();
        folder.write("hang.h", "__attribute__((constructor)) static void hang(void) { for (;;); }");
        let script = format!(
            r#"case "$*" in *address*) set -- "$@" -include {};; esac; exec gcc "$@""#,
            folder.path("hang.h").display()
        );
        let mut command = with_tool(command(&program, &folder), &folder, "gcc", &script);
        command.arg("--time-limit=0.5");
        let report = Report::of(finish(command, ""));
        assert!(report.assert("runtime-error", &[]).shown("stderr").contains("out of bounds"));
    }
}

#[test]
fn the_python_that_started_rotagrid_serves_when_none_is_on_the_path() {
    if has("python3") {
        let mut ask = Command::new("python3");
        ask.args(["-c", "import sys; print(sys.executable)"]);
        let (python, program) = (finish(ask, "").stdout, ruins("main.py").refilling_from_the_top());
        let folder = program.folder();
        let mut command = command(&program, &folder);
        command.env("PATH", "").env("ROTAGRID_PYTHON", python.trim());
        assert_eq!(Report::of(finish(command, "")).list("mistakes"), ["refill-from-top"]);
    }
}

#[test]
fn a_crash_in_an_old_python_names_its_version() {
    if has("python3") {
        let script = r#"case "$*" in *version_info*) python3 "$@" | sed '2s/.*/Python 3.8/';;
            *) exec python3 "$@";; esac"#;
        let program = ruins("main.py").prefixed("Pair = int[int]");
        let folder = program.folder();
        let command = folder.command(&["check", "ruins", "main.py"]);
        let prose = finish(with_tool(command, &folder, "python3", script), "").prose();
        assert!(prose.contains("Python 3.8"), "{prose}");
    }
}

#[test]
fn watching_ends_when_no_one_reads_the_reports() {
    if has("python3") {
        let (folder, (reader, writer)) =
            (Folder::with("a.py", "print(1)"), std::io::pipe().unwrap());
        drop(reader);
        let mut command = folder.command(&["check", "ruins", "a.py", "--watch"]);
        assert_eq!(command.stdout(writer).output().unwrap().status.code(), Some(1));
    }
}
