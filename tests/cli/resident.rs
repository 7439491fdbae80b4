//! Resident runs give what fresh ones give, however a program reads, writes, exits or leaks.

use std::collections::HashSet;

use crate::programs::*;
use crate::support::*;

const MISTAKE: [&str; 1] = ["refill-from-top"];

/// How Python's host keeps runs apart.
#[derive(Clone, Copy)]
enum Host {
    Forking,
    /// As on Windows.
    Undoing,
}

fn check(program: &Program, host: Host, flags: &[&str]) -> Report {
    let folder = program.folder();
    let mut command =
        folder.command(&[&["check", "ruins", &program.name, "--format=json"], flags].concat());
    if let Host::Undoing = host {
        let mut ask = std::process::Command::new("python3");
        ask.args(["-m", "site", "--user-site"]).env("PYTHONUSERBASE", folder.path("user"));
        let site = finish(ask, "").stdout;
        folder.write(
            &format!("{}/usercustomize.py", site.trim()),
            "import os\nvars(os).pop('fork', 0)",
        );
        command.env("PYTHONUSERBASE", folder.path("user"));
    }
    Report::of(finish(command, ""))
}

/// Most runs stayed resident, and the mistake is named as it is without the program's oddity.
#[track_caller]
fn assert_copes(program: Program, host: Host) {
    let report = check(&program.clone().refilling_from_the_top(), host, &[]);
    assert_eq!(report.list("mistakes"), MISTAKE, "{}", program.text);
    assert!(report["resident_runs"].as_u64() > Some(100), "{}\n{report:?}", program.text);
}

#[track_caller]
fn assert_same_as_fresh(program: &Program, host: Host, verdict: &str) {
    let [resident, fresh] = [&[][..], &["--fresh"]].map(|flags| check(program, host, flags));
    assert_eq!((&fresh["verdict"], &fresh["resident_runs"]), (&verdict.into(), &0.into()));
    for field in ["verdict", "mistakes", "rules", "notes"] {
        assert_eq!(resident[field], fresh[field], "{}", program.text);
    }
}

fn python(start: &str) -> Program {
    ruins("main.py").prefixed(&format!(
        "import atexit, builtins, collections, math, os, random, sys, threading\n{start}"
    ))
}

fn java(start: &str) -> Program {
    let program = ruins("Main.java").prefixed("import java.io.*;");
    program.edit("String[] args) {", &format!("String[] args) throws Exception {{\n{start}"))
}

#[test]
fn a_check_is_resident_unless_it_is_told_not_to_be() {
    if has("python3") {
        assert_copes(python(""), Host::Forking);
        let fresh = check(&python("").refilling_from_the_top(), Host::Forking, &["--fresh"]);
        assert_eq!(fresh.list("mistakes"), MISTAKE);
        assert_eq!(fresh["resident_runs"], 0);
    }
}

#[test]
#[ignore = "thorough"]
fn python_may_read_write_and_exit_in_any_usual_way() {
    let ending = |new| python("").edit("\nmain()", new);
    let programs = [
        python("input = iter(open(0).read().splitlines()).__next__"),
        python("input = sys.stdin.buffer.readline"),
        python("input = iter(os.read(0, 9999).splitlines()).__next__"),
        python("input = open('/dev/stdin').readline"),
        python("import io\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())"),
        python("out = open(1, 'w')").edit("print(*answer)", "print(*answer, file=out)"),
        python("").edit("print(*answer)", "atexit.register(print, *answer)"),
        ending("\nif __name__ == '__main__':\n    main()\n    exit()"),
        ending("\nmain()\nsys.stdout.close()\nsys.exit(0)"),
        ending(
            "\nsys.setrecursionlimit(10**6)\nthreading.stack_size(1 << 27)\nthreading.Thread(target=main).start()",
        ),
    ];
    for program in sample(programs).filter(|_| has("python3")) {
        assert_copes(program.clone(), Host::Forking);
        assert_copes(program, Host::Undoing);
    }
    if has("python3") && cfg!(unix) {
        assert_copes(ending("\nmain()\nsys.stdout.flush()\nos._exit(0)"), Host::Forking);
    }
}

#[test]
#[ignore = "thorough"]
fn java_may_read_write_and_exit_in_any_usual_way() {
    let printing = |new| java("").edit("System.out.println(sb.toString().trim());", new);
    let programs = [
        printing(
            "try { System.out.println(sb); System.exit(0); } finally { System.out.println(0); }",
        ),
        printing(
            "sc.close(); try (PrintWriter out = new PrintWriter(System.out)) { out.print(sb); }",
        ),
        printing("new FileOutputStream(FileDescriptor.out).write(sb.toString().getBytes());")
            .edit("Scanner(System.in)", "Scanner(new FileInputStream(FileDescriptor.in))"),
        java("new Thread(null, Main::solve, \"\", 1 << 28).start(); }\nstatic void solve() {"),
    ];
    sample(programs)
        .filter(|_| has("javac"))
        .for_each(|program| assert_copes(program, Host::Forking));
    if has("kotlinc") {
        let report = ruins("Main.kt").prefixed("package 삼성").check();
        assert!(report.assert("accepted", &[])["resident_runs"].as_u64() > Some(500));
    }
}

/// Each asks whether an earlier run has been here, and leaves its mark.
const PYTHON_LEAKS: &[&str] = &[
    "seen = hasattr(builtins, 'mark'); builtins.mark = 1",
    "seen = hasattr(math, 'mark'); math.mark = 1",
    "seen = math.pi == 3; math.pi = 3",
    "seen = hasattr(collections.Counter, 'mark'); collections.Counter.mark = 1",
    "seen = hasattr(os.walk, 'mark'); os.walk.mark = 1",
    "seen = 'mark' in sys.modules; sys.modules['mark'] = sys",
    "seen = 'mark' in sys.path; sys.path.append('mark')",
    "seen = 'MARK' in os.environ; os.environ['MARK'] = '1'",
    "seen = sys.getrecursionlimit() == 5000; sys.setrecursionlimit(5000)",
    "seen = threading.stack_size(1 << 24) != 0",
    "seen = threading.active_count() > 1; threading.Thread(target=threading.Event().wait, daemon=True).start()",
    "seen = random.getstate() == random.Random(1).getstate(); random.seed(1)",
    "seen = os.path.exists('mark'); open('mark', 'w').close()",
    "seen = os.getcwd() == os.path.abspath(os.sep); os.chdir(os.sep)",
    "import json; seen = hasattr(json, 'mark'); json.mark = 1",
];

const JAVA_LEAKS: &[&str] = &[
    "boolean seen = next > 0;",
    "boolean seen = wall != null;",
    "boolean seen = DR[0] == 1; DR[0] = 1; DR[1] = -1;",
    "boolean seen = System.getProperty(\"mark\") != null; System.setProperty(\"mark\", \"\");",
    "boolean seen = Locale.getDefault() == Locale.ITALY; Locale.setDefault(Locale.ITALY);",
    "boolean seen = !new File(\"mark\").createNewFile();",
    "boolean seen = false; for (Thread t : Thread.getAllStackTraces().keySet()) seen |= t.getName().equals(\"mark\");
     Thread t = new Thread(java.util.concurrent.locks.LockSupport::park, \"mark\"); t.setDaemon(true); t.start();",
    "boolean seen = java.util.concurrent.ForkJoinPool.commonPool().getPoolSize() > 0;
     java.util.concurrent.ForkJoinPool.commonPool().execute(() -> {});",
];

/// A leak would hide these programs' mistake, which shows only in a fresh process.
#[test]
#[ignore = "slow"]
fn no_leak_hides_a_mistake() {
    for leak in sample(PYTHON_LEAKS).filter(|_| has("python3")) {
        let program = python(leak).edit("(p[1], -p[0])", "(p[1], -p[0] if seen else p[0])");
        for host in [Host::Forking, Host::Undoing] {
            let report = check(&program, host, &[]);
            assert_eq!(report.list("mistakes"), MISTAKE, "{leak}");
            assert_eq!(report.first_failing_rung(), Some("refill"), "{leak}");
        }
    }
    for leak in sample(JAVA_LEAKS).filter(|_| has("javac")) {
        let program = java(&format!("{leak} isUpwards = seen;"))
            .after("static int next = 0;", "static boolean isUpwards;");
        let program = program.edit(
            "int r = 4; r >= 0; r--",
            "int i = 0, r; (r = isUpwards ? 4 - i : i) >= 0 && i < 5; i++",
        );
        assert_eq!(program.check().list("mistakes"), MISTAKE, "{leak}");
    }
}

/// The first run of a host shows the mistake, and so does each one that loses its host.
#[test]
#[ignore = "thorough"]
fn a_leak_is_noticed_whichever_runs_it_spares() {
    for runs in [55, 70, 130].into_iter().filter(|_| has("python3")) {
        let leak = format!(
            "seen = getattr(os.walk, 'mark', 0); os.walk.mark = seen + 1\nif seen == {runs}: os._exit(1)"
        );
        let program = python(&leak).edit("(p[1], -p[0])", "(p[1], -p[0] if seen else p[0])");
        let report = check(&program, Host::Undoing, &[]);
        assert_eq!(
            (report.list("mistakes"), &report["resident_runs"]),
            (MISTAKE.into(), &0.into())
        );
    }
}

/// A leak would end these with an error, and then a fresh run would end the resident ones.
#[test]
fn every_static_field_of_java_starts_anew_in_a_resident_run() {
    let with_fields = |fields: &str, is_new: &str| {
        java(&format!("if (!({is_new})) throw new Error();")).after("static int next = 0;", fields)
    };
    let programs = [
        with_fields(
            "static long big; static boolean flag; static char letter; static double half = 0.5;
            static Object none; static final int LIMIT = 7; static final List<Integer> ALL = new ArrayList<>();
            static int early = Main.late, late; static { ALL.add(LIMIT); late++; }
            static class Plain { static int count; }",
            "big++ == 0 && (flag = !flag) && letter++ == 0 && (half *= 2) == 1 && none == null
            && (none = ALL) != null && ALL.remove(0) == 7 && ALL.add(0) && early == 0 && late == 1
            && Plain.count++ == 0",
        ),
        // Only its first use may initialise this class, and not every run has one.
        with_fields(
            "static int stage; static class Lazy { static int seenAt = stage; }",
            "++stage == 1 && (System.in.available() % 2 == 0 || Lazy.seenAt++ == 1)",
        ),
    ];
    programs.into_iter().filter(|_| has("javac")).for_each(|it| assert_copes(it, Host::Forking));
}

#[test]
#[ignore = "slow"]
fn a_java_host_keeps_its_classes_from_run_to_run() {
    if has("javac") {
        let folder = Folder::with("log", "");
        // A path that is made in this way is not redirected to the run's folder.
        let logging = format!(
            "java.nio.file.Files.write(java.nio.file.FileSystems.getDefault().getPath({:?}),
            (Main.class.getClassLoader() + \"\\n\").getBytes(), java.nio.file.StandardOpenOption.APPEND);",
            folder.path("log"),
        );
        assert_copes(java(&logging), Host::Forking);
        let log = folder.read("log");
        let loaders = HashSet::<&str>::from_iter(log.lines());
        assert!(loaders.len() * 5 < log.lines().count(), "{log}");
    }
}

/// The first cases pass, so the error is met by a run that has others before it in its host.
#[test]
fn the_sanitizers_runs_are_resident_on_linux_and_find_what_fresh_ones_do() {
    if !has("g++") || !cfg!(target_os = "linux") {
        return;
    }
    let program = ruins("main.cpp").edit("int main() {", "int runs;\nint main(int count, char **) {").after(
        "wall.resize(M);",
        "\nif (runs++ || count != 1) return 1;\nif (K == 10) { volatile int past = wall.data()[M]; }\n",
    );
    let [resident, fresh] =
        [&[][..], &["--fresh"]].map(|flags| check(&program, Host::Forking, flags));
    assert!(resident["resident_runs"].as_u64() > Some(100), "{resident:?}");
    assert_eq!((&fresh["verdict"], &fresh["resident_runs"]), (&"runtime-error".into(), &0.into()));
    for field in ["verdict", "sanitized_runs", "locations"] {
        assert_eq!(resident[field], fresh[field], "{field}");
    }
    assert_eq!(resident.shown("input"), fresh.shown("input"));
    assert_eq!(resident["locations"][0]["first_line"], program.line_of("int past"));
}

#[test]
#[ignore = "starts hundreds of processes"]
fn where_resident_and_fresh_runs_disagree_the_fresh_ones_decide() {
    if has("python3") {
        let program = |fault| {
            python("is_resident = 'rotagrid_host' in sys.modules").edit("print(*answer)", fault)
        };
        let hidden = program("print(*answer[:9 if is_resident else 1])");
        assert_same_as_fresh(&hidden, Host::Forking, "wrong-answer");
        let invented = program("assert not is_resident or k < 10; print(*answer[:1])");
        assert_same_as_fresh(&invented, Host::Forking, "wrong-answer");
        assert_eq!(check(&invented, Host::Forking, &[])["resident_runs"], 0);
    }
}

#[test]
#[ignore = "thorough"]
fn limits_hold_for_a_case_that_would_run_resident() {
    let faults = [
        ("while True: pass", "time-limit"),
        ("hoard = [bytearray(b'x' * 10**7) for _ in range(200)]", "memory-limit"),
        ("while True: print('x' * 999)", "output-limit"),
        ("os.abort()", "runtime-error"),
    ];
    for (fault, verdict) in faults.into_iter().filter(|_| has("python3")) {
        let program =
            python("").before("    answer = []", &format!("    if m == 300:\n        {fault}\n"));
        let flags: &[_] = if verdict == "time-limit" { &["--time-limit=2"] } else { &[] };
        assert_eq!(check(&program, Host::Forking, flags)["verdict"], verdict);
    }
}

#[test]
#[ignore = "thorough"]
fn a_program_that_prints_a_lot_is_shown_with_a_short_wall_and_all_its_prints() {
    if has("python3") {
        let chatty = python("print('debug ' * 20_000, file=sys.stderr)").refilling_from_the_top();
        let folder = chatty.folder();
        let report = Report::of(folder.run("check ruins main.py --format=json --out=out"));
        assert_eq!(report.list("mistakes"), MISTAKE);
        assert!(report.shown("input").starts_with("1 10\n"), "{report:?}");
        assert_eq!(folder.read("out/counterexample.log").matches("debug").count(), 20_000);
    }
}

const READS_AT_ONCE: &str = "require('fs').readFileSync('/dev/stdin').toString()";

/// It has the mistake, and runs as `solve(text)` once `reading` has got the text.
fn node(reading: &str) -> Program {
    let program = ruins("main.js").edit("b[0] - a[0]", "a[0] - b[0]").edit(READS_AT_ONCE, "text");
    Program { text: format!("function solve(text) {{\n{}}}\n{reading}", program.text), ..program }
}

#[test]
fn node_may_read_write_and_exit_in_any_usual_way_and_leaves_nothing_behind() {
    let readings = [
        "let all = ''; require('readline').createInterface({ input: process.stdin, output: process.stdout })
            .on('line', (line) => (all += line + '\\n')).on('close', () => { solve(all); process.exit(); });",
        "if (Array.prototype.seen || globalThis.seen) throw 0; Array.prototype.seen = seen = true;
            solve(require('node:fs').readFileSync(0, 'utf8'));",
        "(async () => { let all = ''; for await (const part of process.stdin) all += part; solve(all); })();",
        "if (require.main === module) try { solve(require('fs').readFileSync(process.stdin.fd).toString());
            process.exit(0); } finally { process.stdout.write('0'); }",
    ];
    for reading in readings.into_iter().filter(|_| has("node")) {
        // With its mistake, the program never ends once it has run off the wall.
        let report = check(&node(reading), Host::Forking, &["--time-limit=2"]);
        assert_eq!(report.assert("wrong-answer", &[]).list("mistakes"), MISTAKE, "{reading}");
        assert!(report["resident_runs"].as_u64() > Some(100), "{reading}\n{report:?}");
    }
}

#[test]
#[ignore = "thorough"]
fn node_gets_a_process_for_whatever_its_host_does_not_offer() {
    let solve = format!("solve({READS_AT_ONCE})");
    let programs = [
        format!("try {{ setTimeout(() => {solve}); }} catch {{}}"),
        format!(
            "require('fs').leak = (require('fs').leak ?? 0) + 1; if (require('fs').leak === 1) {solve};"
        ),
        format!("{solve}; process.exitCode = 0;"),
    ];
    for program in sample(programs).filter(|_| has("node")) {
        let report = check(&node(&program), Host::Forking, &[]);
        assert_eq!(
            (report.list("mistakes"), &report["resident_runs"]),
            (MISTAKE.into(), &0.into())
        );
    }
}

#[test]
#[ignore = "needs JDK 25"]
fn java_25s_instance_main_and_readln_stay_resident() {
    let bin = std::path::PathBuf::from(std::env::var_os("ROTAGRID_JDK_25").unwrap_or_default())
        .join("bin");
    if has(&bin.join("javac").to_string_lossy()) {
        let program = ruins("Main.java").refilling_from_the_top()
            .edit("public static void main(String[] args) {", "void main() {\nvar all = \"\";\nfor (String line; (line = IO.readln()) != null; ) all += line + ' ';")
            .edit("Scanner(System.in)", "Scanner(all)");
        let folder = program.folder();
        let mut command = folder.command(&["check", "ruins", "Main.java", "--format=json"]);
        command.env("PATH", bin);
        let report = Report::of(finish(command, ""));
        assert_eq!(report.list("mistakes"), MISTAKE);
        assert!(report["resident_runs"].as_u64() > Some(100), "{report:?}");
    }
}
