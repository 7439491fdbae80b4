//! JavaScript, with Node.js.

use crate::instrument::javascript::{AS_ON_LINUX, SUPPORT};
use crate::program::Allowance;
use crate::runner::build_dir::find;
use crate::runner::plan::{Build, Order, Plan, System, Tools};
use crate::runner::toolchain::{Install, NO_DIALECTS, Toolchain};

pub const JAVASCRIPT: Toolchain = Toolchain {
    endings: &["js", "cjs", "mjs"],
    commands: &["node"],
    allowance: Allowance { seconds: (3, 2), megabytes: (2, 0) },
    install: Install {
        product: "Node.js",
        windows: "https://nodejs.org",
        macos: "brew install node",
        linux: "apt install nodejs",
    },
    speed_advice: None,
    not_code: r#"//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`"#,
    trivial: "",
    modern: None,
    probe: |_| Ok(Tools { runtime: find(&["node", "nodejs"])?, ..Tools::default() }),
    survey: NO_DIALECTS,
    plan,
};

/// About the JVM's.
const STACK_KILOBYTES: u64 = 60_000;
/// `node.exe` was linked with this stack.
const WINDOWS_STACK_BYTES: u64 = 8 << 20;

fn plan(order: &Order) -> Plan {
    let name = order.source.name.to_ascii_lowercase();
    let ending = [".mjs", ".cjs"].into_iter().find(|ending| name.ends_with(ending));
    let file = &format!("solution{}", ending.unwrap_or(".js"));
    let node = order.runtime().without(&["NODE_OPTIONS"]);
    let heap = format!("--max-old-space-size={}", order.megabytes);
    // Past the system's stack Node.js dies without a word, so its own limit must come first.
    let room =
        if order.system == System::Windows { WINDOWS_STACK_BYTES } else { order.stack_bytes };
    let stack = format!("--stack-size={}", STACK_KILOBYTES.min((room >> 10) * 7 / 8));
    let start = |loader: &[&str]| {
        node.clone().with([&heap, &stack]).with(loader).with([order.folder.join(file)])
    };
    // Each run's functions are new, so the optimising compiler would work in vain.
    let host = Build { attempts: Vec::new(), start: start(&["--no-opt", "../rotagrid_host.cjs"]) };
    let start = start(&["--require", "../rotagrid_files.cjs"]);
    let text = order.as_on_linux(AS_ON_LINUX).text;
    Plan {
        support: SUPPORT.into(),
        // A host cannot load an ES module anew.
        host: Some(host).filter(|_| ending != Some(".mjs")),
        own_frames: Some(r"(?m)^    at .*rotagrid_files\.cjs.*\n"),
        ..Plan::new(file, vec![text], Build::new(node.with(["--check", file]), start))
    }
}
