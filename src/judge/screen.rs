//! A few cases that tell cheaply whether an edit of a wrong program is worth a whole check.

use std::time::Duration;

use super::evidence::{Evidence, Origin, Output, Reading, Seen, Setup};
use super::{Checkable, Report, Verdict};
use crate::program::{Batch, Program, Run, Stage, Variant};

/// Of the lowest rung that it fails, every case is taken. Of any other, so many that it passes, and
/// so many that it fails.
const OF_ANOTHER_RUNG: usize = 2;
/// Cases are left out once the program took this long on those before.
const MOST_TIME: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Screen<P: Checkable> {
    setup: Setup,
    reading: Reading,
    /// Whether the layout counts too, since nothing else is wrong.
    is_exact: bool,
    /// The first is one that the program fails. Then come the others up to its rung.
    cases: Vec<Case<P>>,
}

#[derive(Clone)]
struct Case<P: Checkable> {
    case: P::Case,
    has_passed: bool,
    /// Whether it needs rules beyond the lowest rung that the program fails.
    is_higher: bool,
}

/// How an edit that mends the first case does on the others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grade {
    /// It breaks what was right, up to that case's rung.
    Worse,
    /// It mends this share of that rung's failures.
    Better(f32),
    /// It mends that rung, and passes this share of the higher cases.
    Climbs(f32),
    Passes,
}

impl<P: Checkable> Screen<P> {
    /// Nothing, if no run showed a fault that an edit could be tested on.
    pub(super) fn of(evidence: &Evidence<P>, report: &Report<P>) -> Option<Self> {
        let is_exact = report.is_logic_right();
        if is_exact && report.verdict != Verdict::WrongFormat {
            return None;
        }
        let has_passed = |seen: &Seen<P>| match is_exact {
            true => evidence.outcome(seen) == Verdict::Accepted,
            false => !evidence.is_fault(seen),
        };
        let rung_of = |seen: &Seen<P>| {
            let rung = P::LADDER.iter().position(|&rung| seen.origin == Origin::Suite(rung));
            rung.unwrap_or(P::LADDER.len())
        };
        let first = evidence.tests().find(|seen| !has_passed(seen))?;
        let lowest = rung_of(first);

        let (mut chosen, mut counts) = (Vec::new(), vec![[0; 2]; P::LADDER.len() + 1]);
        for seen in evidence.tests().filter(|seen| seen.is_small() && seen.case != first.case) {
            let count = &mut counts[rung_of(seen)][usize::from(has_passed(seen))];
            *count += 1;
            if *count <= OF_ANOTHER_RUNG || seen.origin == first.origin && lowest < P::LADDER.len()
            {
                chosen.push(seen);
            }
        }
        chosen.sort_by_key(|seen| (rung_of(seen) > lowest, rung_of(seen).abs_diff(lowest)));

        let (mut cases, mut time) = (Vec::new(), Duration::ZERO);
        for seen in [first].into_iter().chain(chosen) {
            let (has_passed, is_higher) = (has_passed(seen), rung_of(seen) > lowest);
            cases.push(Case { case: seen.case.clone(), has_passed, is_higher });
            time += if seen.run.hit_limit() { Duration::ZERO } else { seen.run.time };
            if time > MOST_TIME {
                break;
            }
        }
        let reading = if evidence.is_legible() { evidence.reading() } else { Reading::LastLine };
        Some(Self { setup: evidence.setup().clone(), reading, is_exact, cases })
    }

    pub fn is_of_the_layout(&self) -> bool {
        self.is_exact
    }

    /// Adds a case on which an edit that passed all these then failed.
    pub fn add(&mut self, case: P::Case) {
        self.cases.push(Case { case, has_passed: false, is_higher: true });
    }

    /// Those of the variants that mend the first case.
    pub async fn sift<R: Program>(
        &self,
        program: &mut R,
        variants: &[usize],
    ) -> Result<Vec<usize>, R::Error> {
        let trials = Vec::from_iter(variants.iter().map(|&number| (number, &self.cases[0])));
        let passes = self.run(program, &trials).await?;
        Ok(variants.iter().zip(passes).filter(|it| it.1).map(|(&number, _)| number).collect())
    }

    pub async fn grade<R: Program>(
        &self,
        program: &mut R,
        variant: usize,
    ) -> Result<Grade, R::Error> {
        let (mut rest, mut size) = (&self.cases[1..], 2);
        // How many it fails and passes, of that rung's failures and of the higher cases.
        let (mut own, mut higher) = ([0.0, 1.0], [0.0, 1.0]);
        let share = |[failed, passed]: [f32; 2]| passed / (failed + passed);
        // Most edits fail early, so the batches start small.
        while let Some(cases @ [_, ..]) = rest.split_off(..size.min(rest.len())) {
            let trials = Vec::from_iter(cases.iter().map(|case| (variant, case)));
            for (case, passes) in cases.iter().zip(self.run(program, &trials).await?) {
                match (case.is_higher, case.has_passed) {
                    (true, _) if own[0] > 0.0 => return Ok(Grade::Better(share(own))),
                    (true, _) => higher[usize::from(passes)] += 1.0,
                    (false, true) if !passes => return Ok(Grade::Worse),
                    (false, true) => {}
                    (false, false) => own[usize::from(passes)] += 1.0,
                }
            }
            size *= 2;
        }
        Ok(match (own[0] > 0.0, higher[0] > 0.0) {
            (true, _) => Grade::Better(share(own)),
            (false, true) => Grade::Climbs(share(higher)),
            (false, false) => Grade::Passes,
        })
    }

    /// Whether each variant passes its case.
    async fn run<R: Program>(
        &self,
        program: &mut R,
        trials: &[(usize, &Case<P>)],
    ) -> Result<Vec<bool>, R::Error> {
        let inputs = Vec::from_iter(trials.iter().map(|(_, it)| self.setup.input(&it.case)));
        let variants = Vec::from_iter(trials.iter().map(|&(number, it)| Variant {
            number,
            most_steps: P::STEPS_PER_WORK * P::work(&it.case),
        }));
        let mut passes = Vec::new();
        while let done = passes.len()
            && done < trials.len()
        {
            let (inputs, variants) = (&inputs[done..], &variants[done..]);
            let supplied = &self.setup.input_files;
            let runs = program.run(Batch { stage: Stage::Screen, inputs, supplied, variants });
            let runs = runs.await?.into_iter().zip(&trials[done..]);
            passes.extend(runs.map(|(run, (_, it))| self.is_right(run, &it.case)));
            if passes.len() == done {
                passes.resize(trials.len(), false);
            }
        }
        Ok(passes)
    }

    fn is_right(&self, run: Run, case: &P::Case) -> bool {
        let run = self.setup.collect(run);
        let output = Output::new(&self.setup.unlabelled(&run.stdout), P::answer(case));
        let has_answered = !run.is_cut_short() || self.setup.late_failure.is_some();
        let has_the_numbers = output.fits(self.reading) || output.fits(Reading::Everything);
        has_answered && (output.is_exact || has_the_numbers && !self.is_exact)
    }
}
