//! Times whole checks of the examples by the clock, compiling included.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::{OURS, Options, Result, print_row};
use Outcome::{Accepted, Fixed, Named, Unnamed};

/// Each example, and the edit that gives it the mistake `refill-from-top`.
const EXAMPLES: [(&str, &str, [&str; 2]); 3] = [
    ("Python", "main.py", ["(p[1], -p[0])", "(p[1], p[0])"]),
    ("Java", "Main.java", ["int r = 4; r >= 0; r--", "int r = 0; r < 5; r++"]),
    ("C++", "main.cpp", ["int y = 4; y >= 0; y--", "int y = 0; y < 5; y++"]),
];
/// Slips in the C++ examples that no family holds, so that inference searches in vain.
const UNLISTED: [(&str, [&str; 2]); 2] = [
    ("ruins", ["total += got;", "total += got + (got == 4);"]),
    ("atelier", ["to.value += from.value;", "to.value += from.value + (from.color == 'B');"]),
];
const MOST_ROUNDS: usize = 5;

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Accepted,
    Fixed,
    Named,
    Unnamed,
}

struct Check {
    name: String,
    puzzle: &'static str,
    file: &'static str,
    edit: Option<[&'static str; 2]>,
    outcome: Outcome,
}

fn checks() -> Vec<Check> {
    let mut checks = Vec::new();
    for (language, file, edit) in EXAMPLES {
        let name = format!("check: naming a mistake in {language}");
        checks.push(Check { name, puzzle: "ruins", file, edit: Some(edit), outcome: Named });
        let name = format!("check: fixing a mistake in {language}");
        checks.push(Check { name, puzzle: "ruins", file, edit: Some(edit), outcome: Fixed });
        let name = format!("check: 100 runs of a right program in {language}");
        checks.push(Check { name, puzzle: "ruins", file, edit: None, outcome: Accepted });
    }
    for (puzzle, edit) in UNLISTED {
        let name = format!("check: a slip in {puzzle} that has no name");
        checks.push(Check { name, puzzle, file: "main.cpp", edit: Some(edit), outcome: Unnamed });
    }
    checks
}

pub fn compare(options: &Options, scratch: &Path) -> Result<()> {
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples");
    for check in checks().iter().filter(|check| check.name.contains(&options.only)) {
        let mut text = fs::read_to_string(examples.join(check.puzzle).join(check.file))?;
        if let Some([old, new]) = check.edit {
            text = text.replace(old, new);
        }
        let source = scratch.join(check.file);
        fs::write(&source, text)?;
        if let Err(error) = check.time_builds(&source, options) {
            eprintln!("{} was skipped: {error}", check.name);
        }
    }
    Ok(())
}

impl Check {
    fn time_builds(&self, source: &Path, options: &Options) -> Result<()> {
        let ours = Path::new(OURS);
        let other = options.against.as_deref().map(|path| ("other build", path, self.outcome));
        let builds = match self.outcome {
            Fixed => vec![("rotagrid", ours, Named), ("rotagrid --fix", ours, Fixed)],
            own => Vec::from_iter([("rotagrid", ours, own)].into_iter().chain(other)),
        };
        let mut times = vec![Vec::new(); builds.len()];
        for _ in 0..options.rounds.get().min(MOST_ROUNDS) {
            for (&(_, build, outcome), times) in builds.iter().zip(&mut times) {
                times.push(self.time(build, outcome, source)?);
            }
        }
        for ((build, ..), theirs) in builds.iter().zip(&times) {
            print_row(&self.name, build, theirs, &times[0]);
        }
        Ok(())
    }

    /// Builds make different numbers of runs on a right program, so its time is for a hundred.
    fn time(&self, build: &Path, outcome: Outcome, source: &Path) -> Result<Duration> {
        let mut command = Command::new(build);
        command
            .args(["check", self.puzzle, "--format=json", "--out"])
            .arg(source.with_file_name("out"))
            .arg(source)
            .args((outcome == Fixed).then_some("--fix"));
        let start = Instant::now();
        let output = command.output()?;
        let time = start.elapsed();

        let report: serde_json::Value = serde_json::from_slice(&output.stdout)
            .map_err(|_| String::from_utf8_lossy(&output.stderr).trim().to_owned())?;
        let (verdict, mistake) = (&report["verdict"], &report["mistakes"][0]);
        match (outcome, report["runs"].as_f64()) {
            (Accepted, Some(runs)) if verdict == "accepted" => Ok(time.mul_f64(100.0 / runs)),
            (Fixed, _) if !report["fix"].is_null() => Ok(time),
            (Named, _) if mistake == "refill-from-top" => Ok(time),
            (Unnamed, _) if verdict == "wrong-answer" && mistake.is_null() => Ok(time),
            _ => Err(format!("{} gave an unexpected report: {report}", build.display()).into()),
        }
    }
}
