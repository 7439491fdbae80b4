//! Plans are data, so those of every system are tested on any.

use std::time::Duration;

use super::*;
use crate::program::{Content, Extension, Limits, Location};
use crate::runner::plan::System::{self, Linux, MacOs, Windows};
use crate::runner::plan::{Order, Plan, Tools};

const GCC_12: &str = "#define __GNUC__ 12\n";
const CLANG: &str = "#define __GNUC__ 4\n#define __clang__ 1\n";
const CLANG_FOR_MSVC: &str = "#define _MSC_VER 1933\r\n#define __clang__ 1\r\n";

fn plan(name: &str, text: &str, system: System, version: &str, extensions: &[Extension]) -> Plan {
    let toolchain = of_source(Path::new(name)).unwrap();
    let source = &toolchain.source(name.into(), text.as_bytes());
    let tools = &Tools { version: version.into(), ..Tools::default() };
    let (folder, megabytes) = (Path::new("build"), 256);
    let stack_bytes = if system == MacOs { 64 << 20 } else { 192 << 20 };
    (toolchain.plan)(&Order {
        source,
        content: Content::OneProgram,
        extensions,
        tools,
        system,
        folder,
        megabytes,
        stack_bytes,
    })
}

/// The flags of each attempt at the plain build.
fn flags(name: &str, system: System, version: &str) -> Vec<String> {
    let attempts = plan(name, "", system, version, &[]).plain.attempts;
    let words = attempts.iter().flat_map(|attempt| &attempt.arguments);
    words.map(|word| word.to_string_lossy().into()).collect()
}

fn has(name: &str, system: System, version: &str, flag: &str) -> bool {
    flags(name, system, version).contains(&flag.into())
}

#[test]
fn slower_languages_get_baekjoons_allowances() {
    let base = Limits { time: Duration::from_secs(3), megabytes: 512 };
    let allowed = |name: &str| {
        let limits = of_command(Path::new(name)).unwrap().allowance.on(base);
        (limits.time.as_secs(), limits.megabytes)
    };
    let all = ["java", "python3.12", "pypy3", "node.exe"].map(allowed);
    assert_eq!(all, [(7, 1040), (11, 1056), (11, 1152), (11, 1024)]);
}

#[test]
fn on_windows_the_compiler_cannot_clear_visual_studios_dialect() {
    let found = [Extension {
        location: Location::line(1),
        spelling: "scanf_s".into(),
        kind: crate::program::ExtensionKind::VisualStudio { portable: None },
    }];
    let copies = |system| {
        let plan = plan("a.c", "scanf_s(f);", system, GCC_12, &found);
        Vec::from_iter(plan.copies.iter().map(|copy| copy.is_translated))
    };
    assert_eq!((copies(Linux), copies(Windows)), (vec![false, true], vec![true]));
}

#[test]
fn on_windows_the_linker_sets_the_stack() {
    assert!(has("a.cpp", Windows, GCC_12, "-Wl,--stack,201326592"));
    assert!(!has("a.cpp", Linux, GCC_12, "-Wl,--stack,201326592"));
    assert!(has("a.cpp", Windows, CLANG_FOR_MSVC, "-Wl,/STACK:201326592"));
    assert!(has("a.rs", Windows, "msvc", "-Clink-arg=/STACK:201326592"));
    assert!(has("a.rs", Windows, "gnu", "-Clink-arg=-Wl,--stack,201326592"));
    assert!(plan("a.c", "", Windows, GCC_12, &[]).plain.start.program.ends_with("plain.exe"));
}

#[test]
fn only_mingw_links_statically_and_only_msvc_lacks_libm() {
    let compilers =
        [(Windows, GCC_12), (Windows, CLANG), (Windows, CLANG_FOR_MSVC), (MacOs, CLANG)];
    let with = |flag| compilers.map(|(system, version)| has("a.cpp", system, version, flag));
    assert_eq!(with("-static"), [true, true, false, false]);
    assert_eq!(with("-lm"), [true, true, false, true]);
}

#[test]
fn a_strict_compiler_is_made_as_lenient_as_the_judges() {
    assert!(has("a.c", Linux, "#define __GNUC__ 15\n", "-fpermissive"));
    assert!(!has("a.cpp", Linux, "#define __GNUC__ 15\n", "-fpermissive"));
    assert!(!has("a.c", Linux, GCC_12, "-fpermissive"));
    assert!(has("a.c", MacOs, CLANG, "-Wno-error=implicit-function-declaration"));
    assert!(has("a.cpp", MacOs, CLANG, "-Wno-c++11-narrowing"));
}

#[test]
fn only_an_old_compiler_gets_an_old_standard() {
    let standards = |major: u32| {
        let mut flags = flags("a.cpp", Windows, &format!("#define __GNUC__ {major}\n"));
        flags.retain(|flag| flag.starts_with("-std"));
        flags.join(" ")
    };
    assert_eq!(
        [4, 8, 9].map(standards),
        ["-std=gnu++1y", "-std=gnu++1z -std=gnu++14", "-std=gnu++17 -std=gnu++2a"]
    );
}

#[test]
fn the_support_files_are_compiled_only_for_a_copy_that_calls_them() {
    let compiles_them = |text| {
        let attempts = plan("a.c", text, Linux, GCC_12, &[]).plain.attempts;
        attempts[0].arguments.contains(&"rotagrid_files.c".into())
    };
    let texts = ["puts(a);", "rotagrid_spend_a_step();", r#"fopen("input.txt", "r");"#];
    assert_eq!(texts.map(compiles_them), [false, false, true]);
}

#[test]
fn a_program_that_asks_where_it_runs_is_told_linux() {
    let rewrites = [
        ("a.js", "process.platform // process.platform", "\"linux\" // process.platform"),
        ("a.js", "require('os').platform() + os.type()", "\"linux\" + \"Linux\""),
        ("a.py", "os.name, sys.platform, open('/dev/stdin')", "\"posix\", \"linux\", open(0)"),
        ("A.java", "System.getProperty(\n\"os.name\")", "\"Linux\"\n"),
        ("a.c", "#if _WIN32 || !__linux__", "#if ROTAGRID_UNSET || !ONLINE_JUDGE"),
        ("a.cpp", "getchar_unlocked()", "getchar()"),
    ];
    for (name, text, rewritten) in rewrites {
        let first = |system| plan(name, text, system, GCC_12, &[]).copies.remove(0).text;
        assert_eq!([Linux, MacOs, Windows].map(first), [text, rewritten, rewritten]);
    }
}

#[test]
fn node_stays_within_the_systems_stack() {
    let stack = |system| plan("a.js", "", system, "", &[]).plain.start.arguments.remove(1);
    assert_eq!(
        [Linux, MacOs, Windows].map(stack),
        ["--stack-size=60000", "--stack-size=57344", "--stack-size=7168"]
    );
}
