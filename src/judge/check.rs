//! A check, from the first run to the report.

use super::checkable::Checkable;
use super::evidence::Tester;
use super::inference::diagnose;
use super::locate;
use super::report::{self, Report};
use super::screen::Screen;
use super::stages::{
    boards, browser_limit, cases, confirm, counterexample, habits, input_overrun, sanitize, shrink,
};
use super::suite::suite;
use crate::program::{Program, Subject};
use crate::random::Random;

/// Tests the program on the suite, on `own` cases, which must be legal, and on random ones.
pub async fn check<P: Checkable, R: Program>(
    program: &mut R,
    subject: &Subject<'_>,
    own: &[P::Case],
    seed: u64,
) -> Result<Report<P>, R::Error> {
    let (suite, random) = (&suite::<P>(), &mut Random::new(seed));
    let tester = &mut Tester::<P, R>::new(program, subject);

    // How does it take its input, and where does it put its answer?
    let habits = habits::find(tester, suite).await?;
    tester.adopt(habits.setup, habits.runs);

    // Does it fail?
    let skipped = cases::of_the_suite(tester, suite).await?;
    cases::of_the_user(tester, own).await?;
    cases::at_random(tester, skipped == 0, random).await?;
    let has_passed = tester.evidence().first_fault().is_none();
    if has_passed {
        sanitize::passing_tests(tester).await?;
    }
    input_overrun::retry_crashes(tester).await?;

    // Why? Known mistakes may predict every answer. If not, a memory error may be to blame.
    let mut named = match diagnose(tester, random).await? {
        Some(diagnosis) => shrink::by_model(tester, diagnosis).await?,
        None => None,
    };
    let is_explained = named.as_ref().is_some_and(|named| !named.diagnosis.is_partial);
    if !is_explained {
        tester.doubt_the_reading();
        named.take_if(|_| !tester.evidence().is_legible());
        if !has_passed {
            sanitize::passing_tests(tester).await?;
        }
    }
    sanitize::first_fault(tester, is_explained).await?;

    // Which small inputs show it, and where in the game does it go wrong?
    let as_it_stands = confirm::as_it_stands(tester, habits.failure).await?;
    let mut followed = show(tester, named.as_ref(), random).await?;
    // What was seen counts for more than what was predicted.
    if named.take_if(|named| followed.refutes(&named.diagnosis)).is_some() {
        followed = show(tester, None, random).await?;
    }

    // Which lines did that?
    let report = report::sum_up(tester.evidence(), as_it_stands, followed.shown, own.len())
        .with_ladder(tester.evidence(), suite, skipped)
        .with_mistakes(named.map(|named| named.diagnosis));
    let screen = Screen::of(tester.evidence(), &report);
    Ok(locate::with_leads(Report { screen, ..report }, followed.sample))
}

async fn show<P: Checkable, R: Program>(
    tester: &mut Tester<'_, P, R>,
    named: Option<&shrink::Named<P>>,
    random: &mut Random,
) -> Result<boards::Followed<P>, R::Error> {
    let shown = counterexample::choose(tester, named, random).await?;
    let shown = confirm::in_fresh_processes(tester, shown).await?;
    boards::follow(tester, browser_limit::withhold_verdicts(shown)).await
}
