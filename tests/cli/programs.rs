//! Makes programs by editing the right ones, and checks them.

use std::ops::Deref;

use serde_json::Value;

use crate::support::*;

#[derive(Clone)]
pub struct Program {
    pub puzzle: &'static str,
    pub name: String,
    pub text: String,
}

pub fn ruins(name: &str) -> Program {
    Program::right("ruins", name)
}

pub fn atelier(name: &str) -> Program {
    Program::right("atelier", name)
}

impl Program {
    fn right(puzzle: &'static str, name: &str) -> Self {
        Self { puzzle, name: name.into(), text: right_program(puzzle, name) }
    }

    #[track_caller]
    pub fn edit(self, old: &str, new: &str) -> Self {
        assert_eq!(self.text.matches(old).count(), 1, "{old}");
        Self { text: self.text.replace(old, new), ..self }
    }

    #[track_caller]
    pub fn after(self, landmark: &str, new: &str) -> Self {
        self.edit(landmark, &format!("{landmark}{new}"))
    }

    #[track_caller]
    pub fn before(self, landmark: &str, new: &str) -> Self {
        self.edit(landmark, &format!("{new}{landmark}"))
    }

    /// C or C++ whose copy with probes does not build, since one of its names is the tracer's.
    pub fn untraceable(self) -> Self {
        self.prefixed("int rotagrid_number;")
    }

    pub fn prefixed(self, lines: &str) -> Self {
        Self { text: format!("{lines}\n{}", self.text), ..self }
    }

    pub fn named(self, name: &str) -> Self {
        Self { name: name.into(), ..self }
    }

    /// The same ruins program, but with the mistake `refill-from-top`.
    pub fn refilling_from_the_top(self) -> Self {
        let edits = [
            ("(p[1], -p[0])", "(p[1], p[0])"),
            ("int y = 4; y >= 0; y--", "int y = 0; y < 5; y++"),
            ("int r = 4; r >= 0; r--", "int r = 0; r < 5; r++"),
        ];
        let (old, new) = edits.into_iter().find(|(old, _)| self.text.contains(old)).unwrap();
        self.edit(old, new)
    }

    /// The same ruins program in Python, but with the mistake `tie-row-before-column`.
    pub fn preferring_rows(self) -> Self {
        self.edit("(-value, times, c, r)", "(-value, times, r, c)")
    }

    /// The number of the line on which this first starts.
    #[track_caller]
    pub fn line_of(&self, piece: &str) -> usize {
        1 + self.text[..self.text.find(piece).unwrap()].matches('\n').count()
    }

    pub fn folder(&self) -> Folder {
        Folder::with(&self.name, &self.text)
    }

    pub fn check(&self) -> Report {
        Report::of(self.run(&["--format=json"]))
    }

    /// The report for a reader, with its wrapping undone.
    pub fn prose(&self) -> String {
        self.run(&[]).prose()
    }

    /// The report has each of `said`, and none of `unsaid`.
    #[track_caller]
    pub fn assert_says(&self, said: &[&str], unsaid: &[&str]) {
        let prose = self.prose();
        assert!(said.iter().all(|it| prose.contains(it)), "{said:?}\n{prose}");
        assert!(!unsaid.iter().any(|it| prose.contains(it)), "{unsaid:?}\n{prose}");
    }

    pub fn run(&self, flags: &[&str]) -> Outcome {
        finish(self.folder().command(&[&["check", self.puzzle, &self.name], flags].concat()), "")
    }
}

/// A report in JSON.
#[derive(Debug)]
pub struct Report(Value);

impl Deref for Report {
    type Target = Value;

    fn deref(&self) -> &Value {
        &self.0
    }
}

impl Report {
    #[track_caller]
    pub fn of(outcome: Outcome) -> Self {
        let report = outcome.json();
        assert_eq!(outcome.code, i32::from(report["verdict"] != "accepted"), "{outcome:?}");
        Self(report)
    }

    pub fn list(&self, field: &str) -> Vec<&str> {
        self[field].as_array().unwrap().iter().map(|each| each.as_str().unwrap()).collect()
    }

    #[track_caller]
    pub fn assert(&self, verdict: &str, notes: &[&str]) -> &Self {
        assert_eq!(
            (self["verdict"].as_str().unwrap(), &self.list("notes")[..]),
            (verdict, notes),
            "{}",
            self.0
        );
        self
    }

    pub fn passes_the_ladder(&self) -> bool {
        self["rules"].as_array().unwrap().iter().all(|rule| rule["status"] == "pass")
    }

    pub fn first_failing_rung(&self) -> Option<&str> {
        self["rules"].as_array()?.iter().find(|rule| rule["status"] == "fail")?["rule"].as_str()
    }

    /// A text of the first counterexample.
    #[track_caller]
    pub fn shown(&self, field: &str) -> &str {
        self["counterexample"][field].as_str().unwrap()
    }
}
