//! Times whole checks of the examples by the clock, compiling included.

use std::collections::BTreeMap;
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
/// For the checks that take many seconds.
const MOST_ROUNDS: usize = 3;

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
        for puzzle in ["ruins", "atelier"] {
            let name = format!("check: accepting {puzzle} in {language}");
            checks.push(Check { name, puzzle, file, edit: None, outcome: Accepted });
        }
    }
    let name = "check: accepting ruins in Node.js".into();
    checks.push(Check { name, puzzle: "ruins", file: "main.js", edit: None, outcome: Accepted });
    for (puzzle, edit) in UNLISTED {
        let name = format!("check: a slip in {puzzle} that has no name");
        checks.push(Check { name, puzzle, file: "main.cpp", edit: Some(edit), outcome: Unnamed });
    }
    checks
}

pub fn compare(options: &Options, scratch: &Path) -> Result<()> {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    for check in checks().iter().filter(|check| check.name.contains(&options.only)) {
        let read =
            |folder| fs::read_to_string(project.join(folder).join(check.puzzle).join(check.file));
        let mut text = read("examples").or_else(|_| read("tests/programs"))?;
        if let Some([old, new]) = check.edit {
            text = text.replace(old, new);
        }
        let source = scratch.join(check.file);
        fs::write(&source, text)?;
        let outcome = match options.stages {
            true => check.time_stages(&source),
            false => check.time_builds(&source, options),
        };
        if let Err(error) = outcome {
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
        let most = if self.outcome == Accepted { MOST_ROUNDS } else { usize::MAX };
        for _ in 0..options.rounds.get().min(most) {
            for (&(_, build, outcome), times) in builds.iter().zip(&mut times) {
                times.push(self.time(build, outcome, source)?);
            }
        }
        for ((build, ..), theirs) in builds.iter().zip(&times) {
            print_row(&self.name, build, theirs, &times[0]);
        }
        Ok(())
    }

    /// One check, by what it was waiting for. The rest is the judge's own work.
    fn time_stages(&self, source: &Path) -> Result<()> {
        let start = Instant::now();
        let output = self
            .command(OURS.as_ref(), self.outcome, source)
            .env("ROTAGRID_PROFILE", "1")
            .output()?;
        let (whole, mut stages) = (start.elapsed(), BTreeMap::<_, Duration>::new());
        for (stage, time) in
            str::from_utf8(&output.stderr)?.lines().filter_map(|it| it.split_once('\t'))
        {
            *stages.entry(stage).or_default() += Duration::from_micros(time.parse()?);
        }
        stages.insert("The rest", whole.saturating_sub(stages.values().sum()));
        for (stage, time) in stages {
            print_row(&self.name, stage, &[time], &[whole]);
        }
        Ok(())
    }

    fn command(&self, build: &Path, outcome: Outcome, source: &Path) -> Command {
        let mut command = Command::new(build);
        command
            .args(["check", self.puzzle, "--format=json", "--out"])
            .arg(source.with_file_name("out"))
            .arg(source)
            .args((outcome == Fixed).then_some("--fix"));
        command
    }

    fn time(&self, build: &Path, outcome: Outcome, source: &Path) -> Result<Duration> {
        let start = Instant::now();
        let output = self.command(build, outcome, source).output()?;
        let time = start.elapsed();

        let report: serde_json::Value = serde_json::from_slice(&output.stdout)
            .map_err(|_| String::from_utf8_lossy(&output.stderr).trim().to_owned())?;
        let (verdict, mistake) = (&report["verdict"], &report["mistakes"][0]);
        match outcome {
            Accepted if verdict == "accepted" => Ok(time),
            Fixed if !report["fix"].is_null() => Ok(time),
            Named if mistake == "refill-from-top" => Ok(time),
            Unnamed if verdict == "wrong-answer" && mistake.is_null() => Ok(time),
            _ => Err(format!("{} gave an unexpected report: {report}", build.display()).into()),
        }
    }
}
