//! Python, with CPython or PyPy.

use std::path::PathBuf;

use crate::instrument::python::{
    self, AS_ON_LINUX, FILE, OWN_FRAMES, SUPPORT, SYNTAX, TRACED_FILE, survey,
};
use crate::language::Text;
use crate::program::{Allowance, Extension, ExtensionKind, Source};
use crate::runner::build_dir::{BuildDir, on_path};
use crate::runner::error::Error;
use crate::runner::plan::{Build, Invocation, Order, Plan, Tools, Traced};
use crate::runner::toolchain::{Install, Modern, Toolchain};

pub const PYTHON: Toolchain = Toolchain {
    endings: &["py"],
    commands: &["python", "py"],
    allowance: python::ALLOWANCE,
    install: Install {
        product: "Python 3",
        windows: "https://www.python.org",
        macos: "brew install python",
        linux: "apt install python3",
    },
    speed_advice: Some(Text {
        en: "PyPy is often several times faster: --pypy tries it.",
        ko: "PyPy로 실행하면 훨씬 빠른 경우가 많습니다. --pypy 옵션으로 확인해 보세요.",
    }),
    not_code: python::NOT_CODE,
    trivial: "",
    modern: Some(Modern { standard: "Python 3.8", program: "(x := 0)", version_flag: "--version" }),
    probe: |build_dir| {
        let ours = std::env::var_os(OUR_PYTHON).map(PathBuf::from);
        locate(build_dir, &["python3", "python", "py"], ours)
    },
    survey: packages,
    plan,
};

/// It has no ending, since only `--pypy` chooses it.
pub const PYPY: Toolchain = Toolchain {
    endings: &[],
    commands: &["pypy"],
    allowance: Allowance { seconds: (3, 2), megabytes: (2, 128) },
    install: Install {
        product: "PyPy 3",
        windows: "https://pypy.org",
        macos: "brew install pypy3",
        linux: "apt install pypy3",
    },
    speed_advice: None,
    probe: |build_dir| locate(build_dir, &["pypy3", "pypy"], None),
    ..PYTHON
};

/// `python -m rotagrid` sets this to the Python that it runs in.
pub const OUR_PYTHON: &str = "ROTAGRID_PYTHON";
/// A host has one order for a set of words. If that may matter, it gives way after so many runs.
const RUNS_FOR_ONE_ORDER: usize = 24;

/// Settings that change what a program does or prints.
const SETTINGS: &[&str] = &[
    "PYTHONDEVMODE",
    "PYTHONHASHSEED",
    "PYTHONINSPECT",
    "PYTHONOPTIMIZE",
    "PYTHONPROFILEIMPORTTIME",
    "PYTHONUNBUFFERED",
    "PYTHONVERBOSE",
    "PYTHONWARNINGS",
];

/// Asking for the real interpreter passes over Python 2, slow shims, and the stub that opens the
/// Microsoft Store.
fn locate(
    build_dir: &BuildDir,
    names: &[&'static str],
    last_resort: Option<PathBuf>,
) -> Result<Tools, Error> {
    const SCRIPT: &str = "import sys; assert sys.version_info[0] == 3; \
        print(sys.executable); print('Python %d.%d' % sys.version_info[:2])";
    for program in names.iter().filter_map(on_path).chain(last_resort) {
        let ask = in_utf8(Invocation::new(program)).with(["-I", "-S", "-X", "utf8", "-c", SCRIPT]);
        match build_dir.step(&ask) {
            Ok(run) => {
                let (runtime, version) = run.stdout.trim().split_once('\n').unwrap_or_default();
                let is_old = version
                    .strip_prefix("Python 3.")
                    .is_some_and(|minor| minor.parse().is_ok_and(|it: u32| it < 9));
                let (runtime, version) = (runtime.trim().into(), version.into());
                return Ok(Tools { runtime, version, is_old, ..Tools::default() });
            }
            Err(Error::Compile(..) | Error::CannotStart(..)) => {}
            Err(error) => return Err(error),
        }
    }
    Err(Error::Missing(names[0]))
}

/// The modules that this Python finds for the source among its installed packages.
fn packages(build_dir: &BuildDir, tools: &Tools, source: &Source) -> Result<Vec<Extension>, Error> {
    const SCRIPT: &str = "import importlib.util as u, sys; \
        print(*(name for name in sys.argv[1:] if '-packages' in str(u.find_spec(name))))";
    let mut imports = survey::unusual_imports(source);
    if !imports.is_empty() {
        let names = imports.iter().map(|(name, _)| name);
        let ask = in_utf8(tools.main()).with(["-c", SCRIPT]).with(names).inside(build_dir.path());
        let installed = build_dir.step(&ask).map(|run| run.stdout).unwrap_or_default();
        imports.retain(|(name, _)| installed.split_whitespace().any(|it| it == name));
    }
    let kind = ExtensionKind::Package;
    Ok(imports
        .into_iter()
        .map(|(spelling, location)| Extension { location, spelling, kind })
        .collect())
}

fn plan(order: &Order) -> Plan {
    let (text, python) = (python::text(&order.as_on_linux(AS_ON_LINUX)), in_utf8(order.runtime()));
    let compile = python.clone().with(["-S", "-m", "py_compile", SUPPORT[0].0, SUPPORT[1].0, FILE]);
    let (python, program) = (python.setting("PYTHONPATH", ".."), [order.folder.join(FILE)]);
    let may_vary = survey::may_depend_on_hashes(order.source);
    let most_runs = if may_vary { RUNS_FOR_ONE_ORDER.to_string() } else { String::new() };
    let serve = format!("import rotagrid_host as host; host.serve({most_runs})");
    let host = python.clone().with(["-c", &serve]).with(&program);
    let tracer = python.clone().with(["-c", "import rotagrid_tracer as tracer; tracer.main()"]);
    let build =
        Build { attempts: Vec::new(), start: tracer.with([order.folder.join(TRACED_FILE)]) };
    let start = python.with(program);
    let start = Invocation { unbuffering: Some("PYTHONUNBUFFERED"), ..start };
    Plan {
        support: SUPPORT.into(),
        host: Some(Build { attempts: Vec::new(), start: host }),
        traced: Some(Traced { syntax: &SYNTAX, file: TRACED_FILE.into(), build }),
        own_frames: Some(OWN_FRAMES),
        may_vary,
        ..Plan::new(FILE, vec![text], Build::new(compile, start))
    }
}

fn in_utf8(python: Invocation) -> Invocation {
    python.without(SETTINGS).setting("PYTHONUTF8", "1").setting("PYTHONIOENCODING", "utf-8")
}
