//! Generates TypeScript's types from Rust's, and holds the committed files to them.

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use super::Request;
use super::describe::Description;
use super::explore::Exploration;
use super::page::{Built, Outcome, Step};
use crate::language::Language;
use crate::present::page::{Saved, labels};

const REGENERATE: &str = "ROTAGRID_UPDATE=1 cargo test --lib typescript";

/// Declares each type that it visits, and those inside it, once.
struct Declarations {
    config: Config,
    /// The Rust types that are declared, without their parameters.
    seen: Vec<&'static str>,
    /// By Rust type, since the order of the visits differs from build to build.
    pending: BTreeMap<&'static str, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let path = std::any::type_name::<T>().split('<').next().unwrap();
        // Only derived types have a path. TypeScript has the others already.
        if T::output_path().is_some() && !self.seen.contains(&path) {
            self.seen.push(path);
            let docs = T::docs().unwrap_or_default();
            self.pending.insert(path, format!("\n{docs}export {}\n", T::decl(&self.config)));
            T::visit_dependencies(self);
        }
    }
}

impl Declarations {
    /// Compares the file with what was declared since the last file.
    fn assert_are_in(&mut self, file: &str, preamble: &str) {
        let body = String::from_iter(std::mem::take(&mut self.pending).into_values());
        let text = format!("// Generated from Rust by `{REGENERATE}`.\n\n{preamble}\n{body}");
        let text = String::from_iter(text.lines().flat_map(|line| [line.trim_end(), "\n"]));
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
        if env::var_os("ROTAGRID_UPDATE").is_some() {
            fs::write(&path, &text).unwrap();
        }
        assert!(fs::read_to_string(path).unwrap() == text, "{file} is stale. Run `{REGENERATE}`");
    }
}

#[test]
fn the_generated_types_are_up_to_date() {
    // JSON has no `bigint`.
    let config = Config::new().with_large_int("number");
    let mut types = Declarations { config, seen: vec![], pending: BTreeMap::new() };

    types.visit::<Saved>();
    let labels = labels(Language::English);
    let keys = labels.as_object().unwrap().keys().map(|key| format!("  {key:?}: string,\n"));
    let labels = format!("export type Labels = {{\n{}}};", String::from_iter(keys));
    types.assert_are_in("src/present/page/data.d.ts", &labels);

    types.visit::<Request>();
    types.visit::<Description>();
    types.visit::<Exploration>();
    types.visit::<Step>();
    types.visit::<Built>();
    types.visit::<Outcome>();
    let import = r#"import type { Labels, Outline, Replay } from "../../src/present/page/data";"#;
    types.assert_are_in("web/src/messages.d.ts", import);
}
