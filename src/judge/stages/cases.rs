//! Runs the program on the suite, on the user's cases and on random ones.

use std::time::Duration;

use crate::judge::Checkable;
use crate::judge::evidence::{Evidence, Origin, Seen, Tester};
use crate::judge::suite::Test;
use crate::program::{Program, Stage};
use crate::random::Random;

/// The running time that the last rung's cases may take.
const LARGE_TIME: Duration = Duration::from_secs(3);
/// However slow the program is, it gets this many of the very largest cases. They catch all the
/// wrong answers that the rung's smaller cases do.
const LARGEST_CASES: usize = 2;
/// Large cases keep two cores busy, and a failure makes the rest needless.
const LARGE_BATCH: usize = 2;

/// What random cases may cost, in the program's running time and in runs.
struct Budget {
    time: Duration,
    runs: usize,
    /// So many are run even past the time, for up to `LONGEST_RANDOM`.
    least_runs: usize,
    /// Enough to keep the workers busy, and few enough to stop soon after a failure.
    batch: usize,
}

/// For the cases of any size that a puzzle draws, and then for its largest.
const SMALL_RANDOM: Budget =
    Budget { time: Duration::from_secs(2), runs: 600, least_runs: 0, batch: 12 };
const LARGE_RANDOM: Budget =
    Budget { time: Duration::from_secs(1), runs: 60, least_runs: 0, batch: LARGE_BATCH };
/// Not even the least number of runs is worth a longer wait.
const LONGEST_RANDOM: Duration = Duration::from_secs(180);

impl Budget {
    /// The part of it that these runs have used.
    fn spent(&self, runs: usize, time: Duration) -> f32 {
        let of_the_least = (runs + 1) as f32 / (self.least_runs + 1) as f32;
        let by_time = time.div_duration_f32(self.time).min(of_the_least);
        by_time.max(runs as f32 / self.runs as f32).max(time.div_duration_f32(LONGEST_RANDOM))
    }
}

/// Returns how many large cases it skipped to save a slow program's time. A fault does not stop
/// the small cases, since diagnosis needs them all.
pub async fn of_the_suite<P: Checkable, R: Program>(
    tester: &mut Tester<'_, P, R>,
    suite: &[Test<P>],
) -> Result<usize, R::Error> {
    let is_small = |test: &Test<P>| P::size(&test.case) <= P::SMALL;
    let (early, last) = suite.split_at(
        suite.partition_point(|test| is_small(test) || Some(&test.rung) != P::LADDER.last()),
    );
    for group in
        early.chunk_by(|one, other| one.rung == other.rung && is_small(one) == is_small(other))
    {
        let is_large = !is_small(&group[0]);
        for batch in group.chunks(if is_large { LARGE_BATCH } else { group.len() }) {
            let is_needless = is_large && tester.evidence().first_fault().is_some();
            if !is_needless && run(tester, Stage::Suite(suite.len()), batch).await?.is_none() {
                return Ok(0);
            }
        }
    }
    largest(tester, last).await
}

/// Runs what can be afforded of the last rung, and returns how many cases that leaves out.
async fn largest<P: Checkable, R: Program>(
    tester: &mut Tester<'_, P, R>,
    rung: &[Test<P>],
) -> Result<usize, R::Error> {
    let top = rung.last().map(|test| P::size(&test.case));
    let (smaller, largest) =
        rung.split_at(rung.partition_point(|it| Some(P::size(&it.case)) < top));
    // The smaller cases only show at which size a slow program runs out of time.
    let evidence = tester.evidence();
    let limit = evidence.subject().limits.time;
    let is_too_slow = largest.chunks(1).take(1).any(|it| forecast(evidence, it) > limit);
    let climbs = is_too_slow || forecast(evidence, rung) <= LARGE_TIME;
    let (before, left_out) = smaller.split_at(if climbs { smaller.len() } else { 0 });

    let (needed, others) = largest.split_at(LARGEST_CASES.min(largest.len()));
    let needed = before.chunks(LARGE_BATCH).chain(needed.chunks(LARGE_BATCH)).map(|it| (it, true));
    let (mut spent, mut skipped) = (Duration::ZERO, left_out.len());
    for (batch, is_needed) in needed.chain(others.chunks(LARGE_BATCH).map(|it| (it, false))) {
        if tester.evidence().first_fault().is_some() {
            return Ok(0);
        } else if !is_needed && spent + forecast(tester.evidence(), batch) > LARGE_TIME {
            skipped += batch.len();
            continue;
        }
        let Some(time) = run(tester, Stage::Largest, batch).await? else {
            // The forecast was wrong, so the smaller cases have something to tell after all.
            if !left_out.is_empty() {
                run(tester, Stage::Largest, left_out).await?;
            }
            return Ok(0);
        };
        spent += time;
    }
    Ok(skipped)
}

/// How long these would take, at the pace of the most work that the program has done.
fn forecast<P: Checkable>(evidence: &Evidence<P>, tests: &[Test<P>]) -> Duration {
    let work: usize = tests.iter().map(|test| P::work(&test.case)).sum();
    let most = evidence.tests().max_by_key(|seen| seen.size());
    most.map_or(Duration::ZERO, |it| it.run.time.mul_f64(work as f64 / P::work(&it.case) as f64))
}

/// Returns their running time, unless a costly failure ends the suite.
async fn run<P: Checkable, R: Program>(
    tester: &mut Tester<'_, P, R>,
    stage: Stage,
    batch: &[Test<P>],
) -> Result<Option<Duration>, R::Error> {
    let cases = Vec::from_iter(batch.iter().map(|test| test.case.clone()));
    let new = tester.observe(stage, Origin::Suite(batch[0].rung), &cases).await?;
    Ok((new.len() == cases.len() && tester.evidence().costly_runs() == 0).then(|| time_of(&new)))
}

/// They run whatever the suite has shown, up to a costly failure of their own.
pub async fn of_the_user<P: Checkable, R: Program>(
    tester: &mut Tester<'_, P, R>,
    own: &[P::Case],
) -> Result<(), R::Error> {
    let never_ends = tester.evidence().tests().all(|seen| seen.run.is_costly());
    if !never_ends {
        tester.observe(Stage::Own, Origin::Own, own).await?;
    }
    Ok(())
}

/// Stops soon after a fault.
pub async fn at_random<P: Checkable, R: Program>(
    tester: &mut Tester<'_, P, R>,
    with_large_ones: bool,
    random: &mut Random,
) -> Result<(), R::Error> {
    let budget = Budget { least_runs: P::LEAST_RANDOM_CASES, ..SMALL_RANDOM };
    spend(tester, &budget, || Some(P::random_case(random))).await?;
    spend(tester, &LARGE_RANDOM, || P::large_case(random).filter(|_| with_large_ones)).await
}

async fn spend<P: Checkable, R: Program>(
    tester: &mut Tester<'_, P, R>,
    budget: &Budget,
    mut draw: impl FnMut() -> Option<P::Case>,
) -> Result<(), R::Error> {
    let (mut runs, mut time) = (0, Duration::ZERO);
    while tester.evidence().first_fault().is_none() && budget.spent(runs, time) < 1.0 {
        let stage = Stage::Random((budget.spent(runs, time) * 100.0) as u8);
        let cases: Vec<_> = (0..budget.batch).filter_map(|_| draw()).collect();
        let new = tester.observe(stage, Origin::Random, &cases).await?;
        if new.is_empty() {
            break;
        }
        (runs, time) = (runs + new.len(), time + time_of(&new));
    }
    Ok(())
}

fn time_of<P: Checkable>(observations: &[Seen<P>]) -> Duration {
    observations.iter().map(|seen| seen.run.time).sum()
}
