//! The stages of a check, from the first run to the report.

use super::diagnose::diagnose;
use super::evidence::Evidence;
use super::judged::Judged;
use super::report::Report;
use super::suite::suite;
use super::{
    adapt, confirm, counterexample, follow, gather, hindrance, room, sanitize, shrink, summary,
};
use crate::program::{Program, Subject};
use crate::random::Random;

/// Tests the program on the suite, on `own` cases, which must be legal, and on random ones.
pub async fn check<P: Judged>(
    program: &mut impl Program,
    subject: &Subject<'_>,
    own: &[P::Case],
    seed: u64,
) -> Report<P> {
    let (suite, random) = (&suite::<P>(), &mut Random::new(seed));
    let evidence = &mut Evidence::<P, _>::new(program, subject);

    let mut as_it_stands = adapt::to_its_habits(evidence, suite).await;
    gather::climb(evidence, suite).await;
    gather::own_cases(evidence, own).await;
    sanitize::if_all_passed(evidence).await;
    gather::random_cases(evidence, random).await;
    room::retry_crashes(evidence).await;

    let mut partial = diagnose(evidence, random).await;
    let whole = shrink::by_model(evidence, partial.take_if(|it| !it.is_partial)).await;
    if whole.is_none() {
        evidence.doubt_the_reading();
        sanitize::passes(evidence).await;
    }
    sanitize::first_fault(evidence, whole.is_some()).await;
    let named = whole.or(shrink::by_model(evidence, partial).await);

    let mut shown = counterexample::choose(evidence, named.as_ref(), random).await;
    confirm::in_fresh_processes(evidence, as_it_stands.as_mut(), &mut shown).await;
    hindrance::withhold_verdicts(&mut shown);
    follow::boards(evidence, &mut shown).await;
    let mut report = summary::report(evidence, as_it_stands, shown, own.len());
    report.ladder = summary::ladder(evidence, suite, &report);
    if let Some(named) = named {
        (report.model, report.mistakes) = (named.diagnosis.rules(), named.diagnosis.named);
        report.mistakes.sort_by_key(|form| P::mistakes().position(|it| it.id == form.mistake.id));
    }
    report
}
