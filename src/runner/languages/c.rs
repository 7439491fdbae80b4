//! C and C++, with GCC or Clang.

use super::c_compiler::{self, Compiler};
use crate::instrument::c::visual_studio::Survey;
use crate::instrument::c::{self, AS_ON_LINUX, SUPPORT};
use crate::program::{Allowance, Content, Extension, Sanitizers, Source};
use crate::runner::build_dir::BuildDir;
use crate::runner::error::Error;
use crate::runner::plan::{Build, Invocation, Order, Plan, System, Tools, Traced};
use crate::runner::toolchain::{Install, Modern, Toolchain};

pub const C: Toolchain = Toolchain {
    endings: &["c"],
    commands: &[],
    allowance: Allowance::NONE,
    install: Install {
        product: "GCC",
        windows: "MinGW-w64: https://winlibs.com",
        macos: "xcode-select --install",
        linux: "apt install g++",
    },
    speed_advice: None,
    not_code: c::NOT_CODE,
    trivial: "#include <stdio.h>\nint main(void) { puts(\"\"); }",
    modern: None,
    probe: |build_dir| c_compiler::probe(build_dir, &["gcc", "clang", "cc"]),
    survey: |build_dir, tools, source| survey(build_dir, tools, source, "solution.c"),
    plan: |order| plan(order, false),
};

pub const CPP: Toolchain = Toolchain {
    endings: &["cpp", "cc", "cxx", "c++"],
    trivial: "#include <iostream>\nint main() { std::cout << 0; }",
    modern: Some(Modern {
        standard: "C++17",
        program: "#include <filesystem>\nint main() { auto [a, b] = std::pair(0, 0); return a + b; }",
        version_flag: "--version",
    }),
    probe: |build_dir| c_compiler::probe(build_dir, &["g++", "clang++", "c++"]),
    survey: |build_dir, tools, source| {
        let mut extensions = survey(build_dir, tools, source, "solution.cpp")?;
        let has_gcc_library = System::current() == System::Linux
            || matches!(Compiler::of(&tools.version), Compiler::Gcc(_));
        extensions.extend(c::mixed_streams(source).filter(|_| !has_gcc_library));
        Ok(extensions)
    },
    plan: |order| plan(order, true),
    ..C
};

/// A report needs only the lines, and the rest of `-g` takes a quarter of the build.
const CHECKS: [&str; 4] = ["-Og", "-g1", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"];
/// The address sanitizer reserves terabytes, which a limit on virtual memory forbids.
const SANITIZERS: &[(Sanitizers, &[&str])] = &[
    (Sanitizers::AddressAndUndefined, &["-fsanitize=address,undefined"]),
    (Sanitizers::UndefinedOnly, &["-fsanitize=undefined"]),
];
/// GCC for Windows inserts the checks, but has no library to report them. Ours stands in for it.
const MINGW_SANITIZERS: &[(Sanitizers, &[&str])] =
    &[(Sanitizers::UndefinedOnly, &[c::OWN_SANITIZER[0], c::OWN_SANITIZER[1], "-static", "-L."])];

/// The shell opens a host's files, so that the program gets no arguments, as on the judge.
const AS_A_HOST: &str = r#"ROTAGRID_HOST=1 exec "$0" 3<"$1" 4>>"$2" 5>>"$3""#;

fn plan(order: &Order, is_cpp: bool) -> Plan {
    let (compiler, disguised) =
        (Compiler::of(&order.tools.version), order.as_on_linux(AS_ON_LINUX));
    // MinGW takes much that the judge's compiler refuses.
    let copies =
        c::copies(order.source, &disguised, order.extensions, order.system != System::Windows);
    let (file, language, standards) = match is_cpp {
        true => ("solution.cpp", "c++", compiler.cpp_standards()),
        false => ("solution.c", "c", &["-std=gnu11"][..]),
    };
    let build = |file: &str, name: &str, flags: &[&str]| {
        let compile = order.compiler().with(["-x", language, file]).with(c::arguments(&copies));
        let compile = compile.with(compiler.leniency(is_cpp));
        let linking = || compiler.linking(order.system);
        let attempt =
            |&standard| compile.clone().with([standard, "-o", name]).with(flags).with(linking());
        Build { attempts: standards.iter().map(attempt).collect(), start: order.binary(name) }
    };

    let is_mingw = compiler.is_mingw(order.system);
    let lacks_library = is_mingw && matches!(compiler, Compiler::Gcc(_));
    let sanitizers = if lacks_library { MINGW_SANITIZERS } else { SANITIZERS };
    let host = (order.system == System::Linux).then_some(c::HOST);
    let sanitized = sanitizers.iter().map(|&(kind, flags)| {
        let flags = [&CHECKS, flags, host.map(|(name, _)| name).as_slice()].concat();
        let Build { attempts, start } = build(file, "sanitized", &flags);
        (kind, Build { attempts, start: with_sanitizer_options(start) })
    });
    let as_a_host = Invocation::new("/bin/sh").with(["-c", AS_A_HOST]);
    let as_a_host = with_sanitizer_options(as_a_host.with([order.binary("sanitized").program]));
    let linking = Vec::from_iter(is_mingw.then_some("-static"));
    let flags = match order.content {
        Content::OneProgram | Content::LikelyFix => vec!["-O2"],
        Content::Variants => [&c::VARIANTS, compiler.every_error()].concat(),
    };
    let plain = build(file, "plain", &[flags, linking.clone()].concat());
    let traced = file.replace("solution", "traced");
    let build = build(&traced, "traced", &[&c::TRACER[..], &linking].concat());
    let (sanitized, support) = (sanitized.collect(), SUPPORT.into_iter().chain(host).collect());
    Plan {
        file: file.into(),
        copies,
        support,
        plain,
        host: None,
        traced: Some(Traced { syntax: &c::SYNTAX, file: traced, build }),
        sanitized,
        sanitized_host: host.map(|_| as_a_host),
        own_frames: None,
        may_vary: false,
    }
}

fn with_sanitizer_options(start: Invocation) -> Invocation {
    start
        .setting("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:color=never")
        .setting("UBSAN_OPTIONS", "print_stacktrace=1:color=never")
}

/// The dialect on the lines that the judge would compile. `file` has the language's ending.
fn survey(
    build_dir: &BuildDir,
    tools: &Tools,
    source: &Source,
    file: &str,
) -> Result<Vec<Extension>, Error> {
    let Some(survey) = Survey::of(source, file) else { return Ok(Vec::new()) };
    build_dir.write(&[(file, &survey.text)])?;
    let preprocess = Invocation::new(&tools.compiler).with(survey.arguments());
    match build_dir.step(&preprocess.inside(build_dir.path())) {
        Ok(run) => Ok(survey.extensions(&run.stdout)),
        Err(Error::Compile(..)) => Ok(Vec::new()),
        Err(error) => Err(error),
    }
}
