//! Kotlin, on Java's virtual machine.

use super::java::{self, JAVA, as_on_the_judge, virtual_machine};
use crate::instrument::java::{AS_ON_LINUX, HOST};
use crate::instrument::kotlin::{self, SUPPORT};
use crate::program::pattern;
use crate::runner::build_dir::{find, find_compiler};
use crate::runner::plan::{Build, Invocation, Order, Plan, Tools};
use crate::runner::toolchain::{Install, Toolchain};

pub const KOTLIN: Toolchain = Toolchain {
    endings: &["kt"],
    commands: &["kotlin"],
    install: Install::from_site("Kotlin + JDK", "https://kotlinlang.org"),
    trivial: "fun main() {}",
    modern: None,
    probe: |_| {
        let tools = find_compiler(&["kotlinc"])?;
        Ok(Tools { runtime: find(&["java"])?, ..tools })
    },
    plan,
    ..JAVA
};

fn plan(order: &Order) -> Plan {
    let (file, texts) = ("solution.kt", kotlin::copies(&order.as_on_linux(AS_ON_LINUX)));
    let support = (texts.len() > 1).then_some(SUPPORT);
    let compile = as_on_the_judge(order.compiler(), order.system)
        .with([file])
        .with(support.map(|(name, _)| name));
    let compile = compile.with(["-include-runtime", "-d", "solution.jar"]);
    let start = virtual_machine(order).with(["-jar", "../solution.jar"]);
    let package = pattern(r"(?m)^\s*package\s+([^;\s]+)")
        .captures(&order.source.code)
        .map(|found| found[1].to_owned() + ".");
    let main_class = package.unwrap_or_default() + "SolutionKt";
    // Where Java has no compiler beside it, this fails and every run is fresh.
    let javac = java::javac(Invocation::new(order.tools.runtime.with_file_name("javac")), order);
    let attempts = vec![javac.with(java::writing_to(".")).with(HOST.map(|(name, _)| name))];
    let host =
        Some(Build { attempts, start: java::host(&["../solution.jar"], &main_class, order) });
    Plan {
        support: HOST.into_iter().chain(support).collect(),
        host,
        ..Plan::new(file, texts, Build::new(compile, start))
    }
}
