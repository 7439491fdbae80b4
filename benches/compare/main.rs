//! Times the `rotagrid` binary beside other solvers, on the same files, and checks their answers.
//!
//! `docs/performance.md` has the method and the figures.

mod checks;
mod climb;
mod solver;
mod work;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Parser;
use solver::{Feed, Solver};
use work::Work;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const OURS: &str = env!("CARGO_BIN_EXE_rotagrid");
/// How many cases a solver that takes one at a time is timed on.
const SAMPLE: usize = 5;
/// Whichever solver follows a slow one finds the caches cold, so a run this short is only a warm-up.
const WARM_UP_BELOW: Duration = Duration::from_millis(100);

#[derive(Parser)]
struct Options {
    /// A folder with PUZZLE_baseline.cpp files, and PUZZLE*/Main.java solutions, to build and time
    #[arg(long, value_name = "DIR")]
    peers: Option<PathBuf>,
    /// Another build of rotagrid, to time on every work and every check
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// Search this long for slow atelier inputs, in place of the timings
    #[arg(long, value_name = "SECONDS")]
    climb: Option<u64>,
    /// A command that reads a case count and then the cases
    #[arg(long, value_name = "PUZZLE=COMMAND")]
    baseline: Vec<String>,
    /// A command that reads one case, as a judge's solution does
    #[arg(long, value_name = "PUZZLE=COMMAND")]
    peer: Vec<String>,
    /// How often each solver runs
    #[arg(long, default_value = "11")]
    rounds: std::num::NonZeroUsize,
    /// Only the work whose name has this in it
    #[arg(long, default_value = "")]
    only: String,
    /// Split one run of each check by stage, in place of its timings
    #[arg(long)]
    stages: bool,
    /// Passed by Cargo
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let options = Options::parse();
    // `cargo test --all-targets` runs this too, without the flag.
    if !options.bench {
        return Ok(());
    }
    if let Some(seconds) = options.climb {
        climb::climb(Duration::from_secs(seconds));
        return Ok(());
    }
    let scratch = tempfile::tempdir()?;
    let mut others = match &options.peers {
        Some(folder) => Solver::build_peers(folder, scratch.path())?,
        None => Vec::new(),
    };
    for (feed, commands) in [(Feed::Counted, &options.baseline), (Feed::OneByOne, &options.peer)] {
        for command in commands {
            others.push(Solver::from_option(command, feed)?);
        }
    }

    println!("| work | solver | median | ratio | fastest | ratio |\n|{}", " --- |".repeat(6));
    for (name, make) in work::ALL.iter().filter(|(name, _)| name.contains(&options.only)) {
        compare(name, &make(), &others, &options, scratch.path())?;
    }
    checks::compare(&options, scratch.path())
}

fn compare(
    name: &str,
    work: &Work,
    others: &[Solver],
    options: &Options,
    scratch: &Path,
) -> Result<()> {
    let file = scratch.join("input");
    fs::write(&file, format!("{}\n{}", work.cases.len(), work.cases.concat()))?;
    let ours = Solver::rotagrid("rotagrid", OURS.as_ref(), work.puzzle);
    let other_build =
        options.against.as_ref().map(|path| Solver::rotagrid("other build", path, work.puzzle));
    let others = others.iter().filter(|other| other.puzzle == work.puzzle && work.has_rivals);
    let (counted, one_by_one): (Vec<_>, Vec<_>) =
        others.partition(|other| other.feed == Feed::Counted);

    // Rounds alternate between the solvers, so that a busy moment hits all of them alike.
    let solvers: Vec<_> = [&ours].into_iter().chain(&other_build).chain(counted).collect();
    let mut times = vec![Vec::new(); solvers.len()];
    let mut answers = None;
    for _ in 0..options.rounds.get().min(work.most_rounds) {
        for (solver, times) in solvers.iter().zip(&mut times) {
            let (mut time, output) = solver.run(&file)?;
            if time < WARM_UP_BELOW {
                time = solver.run(&file)?.0;
            }
            times.push(time);
            if *answers.get_or_insert_with(|| output.clone()) != output {
                return Err(format!("{} disagrees on {name}", solver.name).into());
            }
        }
    }
    let answers = answers.unwrap_or_default();
    for (solver, theirs) in solvers.iter().zip(&times) {
        print_row(name, &solver.name, theirs, &times[0]);
    }

    for peer in one_by_one {
        let (mut our_times, mut their_times) = (Vec::new(), Vec::new());
        for (case, answer) in work.cases.iter().zip(&answers).take(SAMPLE) {
            fs::write(&file, case)?;
            our_times.push(ours.run(&file)?.0);
            let (time, output) = peer.run(&file)?;
            their_times.push(time);
            if output.first() != Some(answer) {
                return Err(format!("{} disagrees on {name}", peer.name).into());
            }
        }
        print_row(name, &format!("{}, one case", peer.name), &their_times, &our_times);
    }
    Ok(())
}

/// A shared machine only ever adds time, so the fastest round stands beside the median.
fn print_row(work: &str, solver: &str, theirs: &[Duration], ours: &[Duration]) {
    let median_and_fastest = |times: &[Duration]| {
        let mut times = times.to_vec();
        times.sort();
        [times[times.len() / 2], times[0]]
    };
    print!("| {work} | {solver} |");
    for (theirs, ours) in median_and_fastest(theirs).into_iter().zip(median_and_fastest(ours)) {
        print!(" {:.1} ms | {:.2} |", theirs.as_secs_f64() * 1e3, theirs.div_duration_f64(ours));
    }
    println!();
}
