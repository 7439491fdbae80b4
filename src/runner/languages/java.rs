//! Java, and the virtual machine that Kotlin shares.

use std::fs;
use std::path::Path;

use crate::instrument::c;
use crate::instrument::java::{
    self, AS_ON_LINUX, COMPILER, HOST, SUPPORT, SYNTAX, TRACER, VARIANTS,
};
use crate::program::{Allowance, Content, pattern};
use crate::runner::build_dir::{BuildDir, find, on_path};
use crate::runner::error::Error;
use crate::runner::plan::{Build, Invocation, Order, Plan, System, Tools, Traced};
use crate::runner::toolchain::{Install, Modern, NO_DIALECTS, Toolchain};

pub const JAVA: Toolchain = Toolchain {
    endings: &["java"],
    commands: &["java"],
    allowance: Allowance { seconds: (2, 1), megabytes: (2, 16) },
    install: Install {
        product: "JDK",
        windows: "https://adoptium.net",
        macos: "brew install --cask temurin",
        linux: "apt install default-jdk",
    },
    speed_advice: None,
    not_code: c::NOT_CODE,
    trivial: "public class Main { public static void main(String[] words) {} }",
    modern: Some(Modern {
        standard: "Java 11",
        program: "public class Main { public static void main(String[] words) { var text = \"\".strip(); } }",
        version_flag: "-version",
    }),
    probe: locate,
    survey: NO_DIALECTS,
    plan,
};

/// Has `javac` report all errors at once, those of the flow of control among them.
const EVERY_ERROR: [&str; 4] = ["-nowarn", "-Xmaxerrs", "10000", "-XDshould-stop.ifError=FLOW"];

/// A compiler ends before the virtual machine's optimiser could pay off.
const FOR_A_COMPILER: [&str; 4] =
    ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"];
/// Loads classes without checking their bytecode. For a process that runs no code of the learner's.
const UNVERIFIED: [&str; 2] = ["-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"];

/// An older `java` earlier on PATH could not load what this `javac` writes, so its own comes first.
fn locate(build_dir: &BuildDir) -> Result<Tools, Error> {
    let compiler = find(&["javac"])?;
    // Only Unix puts a link to `javac` on PATH in place of its folder.
    let real = fs::canonicalize(&compiler).ok().filter(|_| System::current() != System::Windows);
    let beside =
        real.iter().chain([&compiler]).find_map(|path| on_path(path.with_file_name("java")));
    let resident_compiler =
        beside.as_ref().map(|it| resident_compiler(it, build_dir)).transpose()?;
    let runtime = beside.map_or_else(|| find(&["java"]), Ok)?;
    Ok(Tools { compiler, runtime, resident_compiler, ..Tools::default() })
}

/// Before Java 11 this fails at once, since `java` cannot run a source.
fn resident_compiler(java: &Path, build_dir: &BuildDir) -> Result<Invocation, Error> {
    build_dir.write(&[COMPILER])?;
    let java = as_on_the_judge(Invocation::new(java), System::current());
    Ok(java.with(FOR_A_COMPILER).with(UNVERIFIED).with([Path::new("..").join(COMPILER.0)]))
}

fn plan(order: &Order) -> Plan {
    let Names { file, main_class } = names(&order.source.code);
    let texts = java::copies(&order.as_on_linux(AS_ON_LINUX));
    let variants = (order.content == Content::Variants).then_some(VARIANTS);
    let needed = Vec::from_iter((texts.len() > 1).then_some(SUPPORT).into_iter().chain(variants));
    let options = if variants.is_some() { &EVERY_ERROR[..] } else { &[] };
    let arguments = |folder: &'static str, source, support: &[(&'static str, &str)]| {
        let support = support.iter().chain(&needed).map(|&(name, _)| name);
        [&writing_to(folder)[..], options, &[source], &Vec::from_iter(support)].concat()
    };
    let build = |folder: &str, arguments: &[&str]| {
        let class_path = class_path(&[&format!("../{folder}")], order);
        let start = virtual_machine(order).with(["-cp", &class_path, &main_class]);
        Build::new(javac(order.compiler(), order).with(arguments), start)
    };
    let traced_file = format!("traced/{file}");
    // The host is compiled with the program, to spare `javac` a start of its own.
    let plain = arguments(".", file.as_str(), &HOST);
    let traced = arguments("traced", traced_file.as_str(), &[TRACER]);
    Plan {
        support: HOST.into_iter().chain([TRACER]).chain(needed.clone()).collect(),
        host: Some(Build { attempts: Vec::new(), start: host(&[], &main_class, order) }),
        traced: Some(Traced {
            syntax: &SYNTAX,
            file: traced_file.clone(),
            build: build("traced", &traced),
        }),
        ..Plan::new(&file, texts, build(".", &plain))
    }
}

pub fn javac(tool: Invocation, order: &Order) -> Invocation {
    as_on_the_judge(tool, order.system).with(FOR_A_COMPILER.map(|option| format!("-J{option}")))
}

/// The options with which `javac` writes the classes into this folder.
pub fn writing_to(folder: &str) -> [&str; 7] {
    ["-proc:none", "-encoding", "UTF-8", "-cp", folder, "-d", folder]
}

/// Its runs are too short for the optimising compiler to pay off. Variants make huge methods.
pub fn host(jars: &[&str], main_class: &str, order: &Order) -> Invocation {
    let options =
        ["-XX:TieredStopAtLevel=1", "-XX:-DontCompileHugeMethods", "-cp", &class_path(jars, order)];
    virtual_machine(order).with(options).with(["rotagrid.RotagridHost", main_class])
}

fn class_path(jars: &[&str], order: &Order) -> String {
    [jars, &["..", "."]].concat().join(if order.system == System::Windows { ";" } else { ":" })
}

pub fn virtual_machine(order: &Order) -> Invocation {
    // Overflowing a stack takes the JVM several times its size, so this one is smaller.
    let sizes = ["-Xss64m", "-Xms32m", &format!("-Xmx{}m", order.megabytes)];
    let options =
        ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1"];
    as_on_the_judge(order.runtime(), order.system).with(sizes).with(options)
}

/// The user's options can clash with ours. And without a UTF-8 locale, the JVM on Linux cannot open
/// a class with a Korean name.
pub fn as_on_the_judge(tool: Invocation, system: System) -> Invocation {
    let tool = tool.without(&[
        "JAVA_TOOL_OPTIONS",
        "_JAVA_OPTIONS",
        "JDK_JAVA_OPTIONS",
        "JDK_JAVAC_OPTIONS",
        "JAVA_OPTS",
    ]);
    if system == System::Linux { tool.setting("LC_ALL", "C.UTF-8") } else { tool }
}

#[derive(Debug, PartialEq, Eq)]
struct Names {
    /// `javac` wants the file named after its public class.
    file: String,
    /// The class that has `main`, with its package.
    main_class: String,
}

fn names(code: &str) -> Names {
    let landmarks = pattern(concat!(
        r"\bpackage\s+(?<package>[^;\s]+)",
        r"|(?<public>\bpublic\s+(?:\w+\s+)*?)?(?:\b(?:class|interface|enum|record)\s+(?<type>[^\s{<(,;)=:]+))",
        r"|(?<main>\bvoid\s+main\s*\()|[{}]",
    ));

    let (mut package, mut public, mut main_class) = (String::new(), None, None);
    // For each open brace, the type whose body it opens, if it does.
    let (mut scopes, mut declared) = (Vec::<Option<&str>>::new(), None);
    for found in landmarks.captures_iter(code) {
        if let Some(name) = found.name("package") {
            package = format!("{}.", name.as_str());
        } else if let Some(name) = found.name("type") {
            declared = Some(name.as_str());
            public =
                public.or(declared.filter(|_| scopes.is_empty() && found.name("public").is_some()));
        } else if found.name("main").is_some() {
            let path: Vec<_> = scopes.iter().flatten().copied().collect();
            if main_class.is_none() || (path.len() == 1 && path.first().copied() == public) {
                main_class = (!path.is_empty()).then(|| path.join("$"));
            }
        } else if &found[0] == "{" {
            scopes.push(declared.take());
        } else {
            scopes.pop();
        }
    }
    // Anything but a plain identifier is a syntax error, which `javac` will report.
    let is_identifier =
        |name: &&str| name.chars().all(|each| each.is_alphanumeric() || "_$".contains(each));
    let stem = public.filter(is_identifier).unwrap_or("Main");
    Names {
        file: format!("{stem}.java"),
        main_class: package + main_class.as_deref().unwrap_or(stem),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_names(source: &str, file: &str, main_class: &str) {
        let code = JAVA.source(String::new(), source.as_bytes()).code;
        assert_eq!(names(&code), Names { file: file.into(), main_class: main_class.into() });
    }

    #[test]
    fn the_package_and_any_class_name_are_kept() {
        let source = "package 삼성.day1;\npublic final class 유적 { public static void main(String[] a) {} }";
        assert_names(source, "유적.java", "삼성.day1.유적");
    }

    #[test]
    fn comments_strings_and_helper_classes_do_not_mislead() {
        let source = r#"// public class Old { void main(
            class Point { char c = '{'; String s = "class X {"; }
            class Solution { public static class Node {} public static void main(String[] a) {} }"#;
        assert_names(source, "Main.java", "Solution");
    }

    #[test]
    fn main_may_be_in_a_nested_class() {
        let source = "public class A { static class B { public static void main(String[] a) {} } }";
        assert_names(source, "A.java", "A$B");
    }
}
