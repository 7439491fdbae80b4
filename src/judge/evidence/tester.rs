//! Runs the program, and keeps the evidence.

use std::rc::Rc;

use super::{Evidence, Observation, Origin, Reading, RunCounts, Seen, Setup};
use crate::judge::Checkable;
use crate::program::{Batch, Program, Run, Stage, Subject};

/// Once the runs in memory have printed this much, only the ends of further ones are kept.
const MOST_PRINTED_BYTES: usize = 4 << 20;

pub struct Tester<'a, P: Checkable, R> {
    program: &'a mut R,
    evidence: Evidence<'a, P>,
    /// Runs that were made to find the setup, and need not be made again for the suite.
    spare_runs: Vec<(P::Case, Run)>,
    printed_bytes: usize,
    longest_print: usize,
}

impl<'a, P: Checkable, R: Program> Tester<'a, P, R> {
    pub fn new(program: &'a mut R, subject: &'a Subject<'a>) -> Self {
        let evidence = Evidence {
            subject,
            setup: Setup::default(),
            observations: Vec::new(),
            runs: RunCounts::default(),
            reading: Reading::default(),
            is_legible: true,
        };
        Self { program, evidence, spare_runs: Vec::new(), printed_bytes: 0, longest_print: 1 }
    }

    pub fn evidence(&self) -> &Evidence<'a, P> {
        &self.evidence
    }

    /// From now on feeds and reads the program in this way. `runs` were made so already.
    pub fn adopt(&mut self, setup: Setup, runs: Vec<(P::Case, Run)>) {
        (self.evidence.setup, self.spare_runs) = (setup, runs);
    }

    /// Runs the program on texts under any setup. The runs are counted, but not kept.
    pub async fn run_texts(
        &mut self,
        stage: Stage,
        setup: &Setup,
        inputs: &[String],
    ) -> Result<Vec<Run>, R::Error> {
        if inputs.is_empty() {
            return Ok(Vec::new());
        }
        let batch = Batch { stage, inputs, supplied: &setup.input_files, variants: &[] };
        let runs = self.program.run(batch).await?;
        for run in &runs {
            let counts = &mut self.evidence.runs;
            counts.all += 1;
            counts.resident += usize::from(run.is_resident);
            counts.sanitized += usize::from(stage == Stage::Sanitize && !run.hit_limit());
            self.printed_bytes += run.printed_bytes();
            self.longest_print = self.longest_print.max(run.printed_bytes());
        }
        Ok(runs)
    }

    /// The same for cases, under the adopted setup.
    pub async fn run(
        &mut self,
        stage: Stage,
        cases: impl IntoIterator<Item = &P::Case>,
    ) -> Result<Vec<Run>, R::Error> {
        let setup = self.evidence.setup.clone();
        let inputs = Vec::from_iter(cases.into_iter().map(|case| setup.input(case)));
        let runs = self.run_texts(stage, &setup, &inputs).await?;
        Ok(runs.into_iter().map(|run| setup.collect(run)).collect())
    }

    /// An observation of one case that stays out of the evidence, unless it is [kept](Self::keep).
    pub async fn try_out(
        &mut self,
        stage: Stage,
        case: &P::Case,
    ) -> Result<Option<Observation<P>>, R::Error> {
        let run = self.run(stage, [case]).await?.pop();
        Ok(run
            .map(|run| Observation::new(case.clone(), run, &self.evidence.setup, Origin::Inquiry)))
    }

    pub fn keep(&mut self, observation: Observation<P>) -> Seen<P> {
        let seen = Rc::new(observation);
        self.evidence.observations.push(Rc::clone(&seen));
        seen
    }

    /// Runs the program on the cases, up to a costly failure, and keeps what it did.
    pub async fn observe(
        &mut self,
        stage: Stage,
        origin: Origin,
        cases: &[P::Case],
    ) -> Result<Vec<Seen<P>>, R::Error> {
        let mut new = Vec::new();
        for cases in cases.chunks((MOST_PRINTED_BYTES / self.longest_print).max(2)) {
            let runs = self.run_or_reuse(stage, cases).await?;
            let is_cut_short = runs.len() < cases.len() || runs.iter().any(Run::ends_batch);
            for (case, run) in cases.iter().zip(runs) {
                let mut seen = Observation::new(case.clone(), run, &self.evidence.setup, origin);
                let is_dispensable = !stage.is_fresh() && !seen.run.ends_batch();
                if self.printed_bytes > MOST_PRINTED_BYTES && is_dispensable {
                    seen.run.abridge();
                }
                new.push(self.keep(seen));
            }
            if is_cut_short {
                break;
            }
        }
        if self.evidence.is_legible && origin != Origin::Inquiry {
            self.evidence.reading = Reading::best_for(&self.evidence.outputs());
        }
        Ok(new)
    }

    /// Runs the program on one case, to look into a failure. A search never repeats a run.
    pub async fn inquire(
        &mut self,
        stage: Stage,
        case: &P::Case,
    ) -> Result<Option<Seen<P>>, R::Error> {
        let known = self.evidence.all().find(|seen| seen.case == *case).cloned();
        if known.is_some() && stage.is_tentative() {
            return Ok(known);
        }
        Ok(self.observe(stage, Origin::Inquiry, std::slice::from_ref(case)).await?.pop())
    }

    /// Corrects an observation, which keeps its place among the others.
    pub fn amend(&mut self, seen: &Seen<P>, change: impl FnOnce(&mut Observation<P>)) {
        if let Some(kept) = self.evidence.observations.iter_mut().find(|it| Rc::ptr_eq(it, seen)) {
            change(Rc::make_mut(kept));
        }
    }

    /// Makes an inquiry's result the outcome of a test. The test's own run moves to the inquiry's
    /// place, where it counts as a further test only if it `is_still_shown`.
    pub fn supersede(&mut self, test: &Seen<P>, inquiry: &Seen<P>, is_still_shown: bool) {
        let origin = if is_still_shown { Origin::Random } else { Origin::Inquiry };
        self.amend(test, |it| *it = Observation { origin: test.origin, ..(**inquiry).clone() });
        self.amend(inquiry, |it| *it = Observation { origin, ..(**test).clone() });
    }

    pub fn forget_all(&mut self) {
        self.evidence.observations.clear();
    }

    /// Gives up telling wrong answers from other prints, if no right one was told from them.
    pub fn doubt_the_reading(&mut self) {
        if !self.evidence.reading.is_supported_by(&self.evidence.outputs()) {
            (self.evidence.reading, self.evidence.is_legible) = (Reading::Scattered, false);
        }
    }

    async fn run_or_reuse(
        &mut self,
        stage: Stage,
        cases: &[P::Case],
    ) -> Result<Vec<Run>, R::Error> {
        let take_spare = |case| {
            let at = self.spare_runs.iter().position(|(known, _)| known == case)?;
            matches!(stage, Stage::Suite(_)).then(|| self.spare_runs.swap_remove(at).1)
        };
        let spares = Vec::from_iter(cases.iter().map(take_spare));
        let reached = spares.iter().take_while(|run| !run.as_ref().is_some_and(Run::is_costly));
        let missing = cases.iter().zip(reached).filter(|(_, run)| run.is_none());
        let mut fresh = self.run(stage, missing.map(|(case, _)| case)).await?.into_iter();
        let collected = spares.into_iter().map(|run| Some(self.evidence.setup.collect(run?)));
        Ok(collected.map_while(|run| run.or_else(|| fresh.next())).collect())
    }
}
