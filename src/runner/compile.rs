//! How each language is compiled and started.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use super::platform::STACK_BYTES;
use super::process::{Invocation, Limits};
use super::source::pattern;
use super::toolchain::on_path;
use super::{Error, Toolchain, java};
use crate::run::{Ending, Run};

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(180), megabytes: 8192 };

pub(super) struct Executable {
    pub plain: Invocation,
    pub sanitized: Option<Invocation>,
}

/// Compiles a copy of the source, so that the user's folder is never touched.
pub(super) struct Compiler<'a> {
    pub toolchain: Toolchain,
    pub scratch: &'a Path,
    /// The name of the copy.
    pub file: &'a str,
    pub megabytes: u64,
}

/// What to call the copy. A learner's own name, such as `queue.py`, can break the build.
pub(super) fn copy_name(toolchain: Toolchain, name: &str, text: &str) -> String {
    let ending = match toolchain {
        Toolchain::Java => return java::names(text).file,
        Toolchain::C => "c",
        Toolchain::Cpp => "cpp",
        Toolchain::Kotlin => "kt",
        Toolchain::Python | Toolchain::PyPy => "py",
        Toolchain::JavaScript if name.ends_with(".mjs") => "mjs",
        Toolchain::JavaScript => "js",
        Toolchain::Rust => "rs",
    };
    format!("solution.{ending}")
}

impl Compiler<'_> {
    pub fn compile(&self, text: &str) -> Result<Executable, Error> {
        fs::write(self.scratch.join(self.file), self.adapt(text))?;
        let plain = match self.toolchain {
            Toolchain::C => return self.c_family(&["-std=gnu11"]),
            Toolchain::Cpp => return self.c_family(&["-std=gnu++17", "-std=gnu++20"]),
            Toolchain::Java => self.java(text)?,
            Toolchain::Kotlin => self.kotlin()?,
            Toolchain::Python | Toolchain::PyPy => self.python()?,
            Toolchain::JavaScript => self.javascript()?,
            Toolchain::Rust => self.rust()?,
        };
        Ok(Executable { plain, sanitized: None })
    }

    /// Changes what would work on the judge and not here. Line numbers stay as they are.
    fn adapt(&self, text: &str) -> String {
        match self.toolchain {
            // The copy is UTF-8, whatever the original declares.
            Toolchain::Python | Toolchain::PyPy => {
                pattern(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+")
                    .replace(text, "${1}utf-8")
                    .into()
            }
            Toolchain::JavaScript if cfg!(windows) => {
                pattern(r#"["'`]/dev/stdin["'`]"#).replace_all(text, "0").into()
            }
            _ => text.to_owned(),
        }
    }

    /// Tries each language standard in turn, and reports the errors under the first.
    fn c_family(&self, standards: &[&str]) -> Result<Executable, Error> {
        let compiler =
            self.tool(self.toolchain.names())?.with([self.file, "-DONLINE_JUDGE", "-lm"]);
        let compiler = compiler.with(cfg!(windows).then(|| format!("-Wl,--stack,{STACK_BYTES}")));
        let build = |name: &str, flags: &[&str]| {
            let build =
                |standard| self.step(compiler.clone().with([standard, "-o", name]).with(flags));
            let first = build(standards[0]);
            let may_need_newer = matches!(first, Err(Error::Compile(_)));
            if !(may_need_newer && standards[1..].iter().any(|newer| build(newer).is_ok())) {
                first?;
            }
            Ok(self.binary(name))
        };
        let checks = [
            "-Og",
            "-g",
            "-fsanitize=address,undefined",
            "-fno-sanitize-recover=all",
            "-D_GLIBCXX_ASSERTIONS",
        ];
        thread::scope(|scope| {
            let sanitized = scope.spawn(|| build("sanitized", &checks));
            let plain = build("plain", &["-O2"]);
            // A compiler without sanitizers simply fails that build.
            let sanitized = sanitized.join().ok().and_then(Result::<_, Error>::ok).map(|binary| {
                let binary =
                    binary.setting("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:color=never");
                binary.setting("UBSAN_OPTIONS", "print_stacktrace=1:color=never")
            });
            Ok(Executable { plain: plain?, sanitized })
        })
    }

    fn java(&self, text: &str) -> Result<Invocation, Error> {
        let javac = self.tool(self.toolchain.names())?;
        // An older `java` earlier on PATH could not load what this `javac` writes.
        let beside = fs::canonicalize(&javac.program)
            .ok()
            .and_then(|path| on_path(path.with_file_name("java")));
        let java = match beside
            .filter(|_| cfg!(unix))
            .or_else(|| on_path(javac.program.with_file_name("java")))
        {
            Some(program) => self.start(program),
            None => self.tool(&["java"])?,
        };
        let quick_start =
            ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-Dfile.encoding=UTF-8"];
        self.step(javac.with(quick_start).with([
            "-encoding",
            "UTF-8",
            "-cp",
            ".",
            "-d",
            ".",
            self.file,
        ]))?;
        Ok(self.virtual_machine(java).with(["-cp", ".", &java::names(text).main_class]))
    }

    fn kotlin(&self) -> Result<Invocation, Error> {
        let (kotlinc, java) = (self.tool(self.toolchain.names())?, self.tool(&["java"])?);
        self.step(kotlinc.with([self.file, "-include-runtime", "-d", "solution.jar"]))?;
        Ok(self.virtual_machine(java).with(["-jar", "solution.jar"]))
    }

    fn virtual_machine(&self, java: Invocation) -> Invocation {
        // Overflowing a stack takes the JVM several times its size, so this one is smaller.
        let sizes =
            ["-Xss64m".to_owned(), "-Xms32m".to_owned(), format!("-Xmx{}m", self.megabytes)];
        let options =
            ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1"];
        java.with(sizes).with(options)
    }

    fn python(&self) -> Result<Invocation, Error> {
        // Asking for the real interpreter passes over Python 2, slow shims, and the stub that
        // opens the Microsoft Store.
        const LOCATE: &str = "import sys; assert sys.version_info[0] == 3; print(sys.executable)";
        let start = |program| {
            self.start(program).setting("PYTHONUTF8", "1").setting("PYTHONIOENCODING", "utf-8")
        };
        let names = self.toolchain.names();
        for program in names.iter().filter_map(on_path) {
            let located = match self.step(
                Invocation { folder: None, ..start(program) }
                    .with(["-I", "-X", "utf8", "-c", LOCATE]),
            ) {
                Err(Error::Compile(_) | Error::CannotStart(..)) => continue,
                result => result?,
            };
            let python = start(located.stdout.trim().into());
            self.step(python.clone().with(["-m", "py_compile", self.file]))?;
            return Ok(python.with([self.file]));
        }
        Err(Error::Missing(self.toolchain, names[0]))
    }

    fn javascript(&self) -> Result<Invocation, Error> {
        let node = self.tool(self.toolchain.names())?;
        self.step(node.clone().with(["--check", self.file]))?;
        let heap = format!("--max-old-space-size={}", self.megabytes);
        Ok(node.with([&heap, "--stack-size=60000", self.file]))
    }

    fn rust(&self) -> Result<Invocation, Error> {
        let mut rustc = self.tool(self.toolchain.names())?;
        if cfg!(windows) {
            let is_msvc = self.step(rustc.clone().with(["-vV"]))?.stdout.contains("msvc");
            let flag = if is_msvc { "/STACK:" } else { "-Wl,--stack," };
            rustc = rustc.with([format!("-Clink-arg={flag}{STACK_BYTES}")]);
        }
        self.step(rustc.with(["--edition=2021", "-O", self.file]))?;
        Ok(self.binary("solution"))
    }

    fn tool(&self, names: &[&'static str]) -> Result<Invocation, Error> {
        Ok(self.start(self.toolchain.find(names)?))
    }

    fn binary(&self, name: &str) -> Invocation {
        self.start(self.scratch.join(format!("{name}{EXE_SUFFIX}")))
    }

    fn start(&self, program: PathBuf) -> Invocation {
        let invocation =
            Invocation { program, folder: Some(self.scratch.into()), ..Invocation::default() };
        let invocation = invocation.setting("TMPDIR", self.scratch);
        // Without a UTF-8 locale the JVM cannot open a class with a Korean name.
        let is_jvm = matches!(self.toolchain, Toolchain::Java | Toolchain::Kotlin);
        if is_jvm && cfg!(target_os = "linux") {
            invocation.setting("LC_ALL", "C.UTF-8")
        } else {
            invocation
        }
    }

    fn step(&self, invocation: Invocation) -> Result<Run, Error> {
        let run = invocation.run(self.scratch, "", COMPILER_LIMITS, || false)?.unwrap_or_default();
        match run.ending {
            Ending::Finished => Ok(run),
            Ending::Over(_) => Err(Error::CompileTimeout),
            _ => Err(Error::Compile(run.stdout + &run.stderr)),
        }
    }
}
