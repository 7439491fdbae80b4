//! Holds the suite and the diagnosis to the catalogue, with models in the place of programs.

use std::sync::LazyLock;
use std::time::Duration;

use super::suite::{EXPOSURES, exposes, isolates};
use super::*;
use crate::atelier::Placement;
use crate::atelier::brew::{Layer, best_recipe};
use crate::atelier::rules::{CORNERS, Official, Rules};
use crate::input::{Cases, Format};
use crate::run::{Ending, Limit, Run};
use crate::{Position, Rotation};

fn printing(stdout: String) -> Run {
    Run { stdout, time: Duration::from_millis(100), ..Run::default() }
}

/// A puzzle whose suite is searched for only once.
trait Tested: Judged<Case: Format> {
    fn suite() -> &'static [Test<Self>];
}

impl Tested for Ruins {
    fn suite() -> &'static [Test<Self>] {
        static SUITE: LazyLock<Vec<Test<Ruins>>> = LazyLock::new(suite);
        &SUITE
    }
}

impl Tested for Atelier {
    fn suite() -> &'static [Test<Self>] {
        static SUITE: LazyLock<Vec<Test<Atelier>>> = LazyLock::new(suite);
        &SUITE
    }
}

fn check_with<P: Tested>(behave: impl Fn(&P::Case) -> Run) -> Report<P> {
    let mut program = |stage, inputs: &[String]| {
        let mut runs = Vec::new();
        for input in inputs.iter().filter(|_| stage != Stage::Sanitize) {
            let crash = Run { ending: Ending::ExitCode(1), ..Run::default() };
            let case = Cases::single(input).ok().filter(|_| !input.starts_with("1\n"));
            runs.push(case.map_or(crash, |case| behave(&case)));
            if runs.last().is_some_and(Run::hit_limit) {
                break;
            }
        }
        runs
    };
    check(&mut program, P::suite(), &[], 0)
}

fn check_model<P: Tested>(model: &[P::Mistake]) -> Report<P> {
    check_with::<P>(|case| match P::predict(model, case) {
        Some(output) => printing(answer_line(&output)),
        None => Run { ending: Ending::ExitCode(1), ..Run::default() },
    })
}

fn ids<M: Mistake>(mistakes: &[M]) -> Vec<&str> {
    mistakes.iter().map(|mistake| mistake.id()).collect()
}

fn the_suite_is_a_ladder_that_exposes_every_mistake<P: Tested>() {
    let suite = P::suite();
    assert!(suite.len() <= 100, "{} cases", suite.len());
    assert!(suite.is_sorted_by_key(|test| test.rung));
    assert!(suite.iter().all(|test| isolates::<P>(&test.case, test.rung)));
    for &mistake in P::Mistake::ALL {
        let own = suite.iter().filter(|test| test.rung == mistake.rung());
        let exposing = own.filter(|test| exposes::<P>(&test.case, mistake));
        assert!(exposing.count() >= EXPOSURES, "{mistake:?}");
    }
}

fn the_suite_tells_any_two_entries_apart<P: Tested>() {
    let suite: Vec<_> = P::suite().iter().filter(|test| P::size(&test.case) <= P::SMALL).collect();
    let outputs = |&mistake: &P::Mistake| {
        (mistake, suite.iter().map(|test| P::predict(&[mistake], &test.case)).collect::<Vec<_>>())
    };
    let all: Vec<_> = P::Mistake::ALL.iter().map(outputs).collect();
    for (one, ones) in &all {
        for (other, others) in all.iter().filter(|(other, _)| other.id() != one.id()) {
            let differ = ones.iter().zip(others).any(|(a, b)| a.is_some() && b.is_some() && a != b);
            assert!(differ, "{one:?} and {other:?}");
        }
    }
}

fn every_mistake_is_named_within_150_runs<P: Tested>() {
    for &mistake in P::Mistake::ALL {
        let report = check_model::<P>(&[mistake]);
        assert_eq!(ids(&report.mistakes), [mistake.id()], "{mistake:?}");
        assert_eq!(report.verdict, Verdict::WrongAnswer, "{mistake:?}");
        assert_eq!(report.first_failing_rung(), Some(mistake.rung()), "{mistake:?}");
        assert!(report.runs <= 150, "{mistake:?} took {} runs", report.runs);
    }
}

/// One mistake can hide another, so not every pair can be named in full. None may be misnamed.
fn pairs_are_named_and_never_wrongly<P: Tested>(stride: usize) {
    let entries = P::Mistake::entries();
    let pairs = entries
        .iter()
        .enumerate()
        .flat_map(|(index, &one)| entries[index + 1..].iter().map(move |&other| [one, other]));
    let pairs: Vec<_> =
        pairs.filter(|[one, other]| one.combines_with(*other)).step_by(stride).collect();
    let mut complete = 0;
    for pair in &pairs {
        let report = check_model::<P>(pair);
        let named = ids(&report.mistakes);
        assert!(named.iter().all(|id| ids(pair).contains(id)), "{pair:?} got {named:?}");
        assert!(named.is_empty() || report.runs <= 150, "{pair:?} took {} runs", report.runs);
        complete += usize::from(named.len() == 2);
    }
    println!("{}: {complete} of {} pairs named in full", P::NAME, pairs.len());
    assert!(complete * 10 >= pairs.len() * 8, "{complete} of {}", pairs.len());
}

macro_rules! for_both_puzzles {
    ($($test:ident),*) => {
        mod for_ruins {
            $(#[test] fn $test() { super::$test::<super::Ruins>() })*
        }
        mod for_atelier {
            $(#[test] fn $test() { super::$test::<super::Atelier>() })*
        }
    };
}
for_both_puzzles!(
    the_suite_is_a_ladder_that_exposes_every_mistake,
    the_suite_tells_any_two_entries_apart,
    every_mistake_is_named_within_150_runs
);

#[test]
fn a_sample_of_pairs_is_named() {
    pairs_are_named_and_never_wrongly::<Ruins>(13);
    pairs_are_named_and_never_wrongly::<Atelier>(13);
}

#[test]
#[ignore = "takes minutes"]
fn every_pair_is_named_or_left_unnamed() {
    pairs_are_named_and_never_wrongly::<Ruins>(1);
    pairs_are_named_and_never_wrongly::<Atelier>(1);
}

#[test]
fn the_ruins_suite_is_legal_and_covers_every_cell_centre_angle_and_tie() {
    use std::collections::HashSet;
    let cases: Vec<_> = Ruins::suite().iter().map(|test| &test.case).collect();
    assert!(cases.iter().all(|case| crate::ruins::validate(case).is_empty()));
    let turns: Vec<_> =
        cases.iter().map(|case| crate::ruins::trace(case).turns.remove(0)).collect();
    let moves: HashSet<_> =
        turns.iter().map(|turn| (turn.winner().centre, turn.winner().rotation)).collect();
    let cells: HashSet<&Position> = turns.iter().flat_map(|turn| &turn.waves[0].holes).collect();
    let levels: HashSet<_> = turns.iter().map(|turn| turn.decided_by()).collect();
    assert_eq!((moves.len(), cells.len(), levels.len()), (27, 25, 4));
}

#[test]
fn the_atelier_suite_needs_every_position_in_the_list() {
    let traces = Atelier::suite().iter().map(|test| crate::atelier::trace(&test.case));
    let mut used: Vec<_> =
        traces.flat_map(|trace| trace.steps.map(|step| step.placement.ingredient)).collect();
    used.sort_unstable();
    used.dedup();
    assert_eq!(used, Vec::from_iter(1..=10));
}

/// A search that skips the placements for which the function, given the step, is false.
struct Only(fn(usize, Placement) -> bool);

impl Rules for Only {
    fn allows(&self, earlier: &[Placement], next: Placement) -> bool {
        Official.allows(earlier, next) && self.0(earlier.len(), next)
    }
}

#[test]
fn harmless_variants_pass_the_atelier_suite() {
    let variants = [
        Only(|_, next| next.rotation != Rotation::ThreeQuarters),
        Only(|_, next| next.corner != CORNERS[3]),
        Only(|step, next| step > 0 || next.corner == CORNERS[0]),
        Only(|step, next| step > 0 || next.rotation == Rotation::None),
    ];
    for test in Atelier::suite() {
        let answer = crate::atelier::solve(&test.case) as i32;
        for variant in &variants {
            assert_eq!(best_recipe(variant, &test.case).unwrap().0, answer);
        }

        // Scoring after one or two ingredients as well finds nothing higher.
        let placements = (1..=test.case.ingredients().len()).flat_map(|ingredient| {
            let turned = Rotation::ALL.into_iter();
            turned.flat_map(move |rotation| {
                CORNERS.map(|corner| Placement { ingredient, rotation, corner })
            })
        });
        let layers: Vec<_> =
            placements.map(|each| (each, Layer::new(&Official, &test.case, each))).collect();
        for (first, layer) in &layers {
            let kiln = crate::atelier::brew::Contents::default().with(&Official, layer);
            assert!(kiln.score(&Official) <= answer);
            for (_, layer) in
                layers.iter().filter(|(second, _)| Official.allows(&[*first], *second))
            {
                assert!(kiln.with(&Official, layer).score(&Official) <= answer);
            }
        }
    }
}

#[test]
fn a_right_program_is_accepted() {
    let report = check_with::<Ruins>(|case| printing(answer_line(&Ruins::answer(case))));
    assert_eq!(report.verdict, Verdict::Accepted);
    assert!(report.ladder.iter().all(|&(_, status)| status == Status::Pass));
}

#[test]
fn a_counterexample_has_one_turn_where_one_turn_can_show_the_fault() {
    let report = check_model::<Ruins>(&[ruins::Mistake::TieRowBeforeColumn]);
    assert_eq!(report.counterexamples[0].case.turns(), 1);
    let report = check_model::<Ruins>(&[ruins::Mistake::WallRestartsEachTurn]);
    assert_eq!(report.counterexamples[0].case.turns(), 2);
}

#[test]
fn an_atelier_counterexample_has_three_ingredients_and_few_cells() {
    let report = check_model::<Atelier>(&[atelier::Mistake::IngredientReused(None)]);
    let ingredients = report.counterexamples[0].case.ingredients();
    let efficacies = ingredients.iter().flat_map(|each| each.efficacy.as_flattened());
    assert_eq!(ingredients.len(), 3);
    assert!(efficacies.filter(|&&efficacy| efficacy != 0).count() <= 2);
}

#[test]
fn a_mistake_is_named_through_debug_prints() {
    let report = check_with::<Ruins>(|case| {
        let output = Ruins::predict(&[ruins::Mistake::NoChain], case).unwrap_or_default();
        printing(format!("K is {}\n{}", case.turns(), answer_line(&output)))
    });
    assert_eq!((report.verdict, ids(&report.mistakes)), (Verdict::WrongAnswer, vec!["no-chain"]));
    assert!(report.notes.contains(&Note::AlsoWrongFormat));
}

#[test]
fn a_right_program_that_times_out_at_n_10_is_only_too_slow() {
    let report = check_with::<Atelier>(|case| match Atelier::size(case) {
        10 => Run { ending: Ending::Over(Limit::Time), ..Run::default() },
        _ => printing(answer_line(&Atelier::answer(case))),
    });
    assert_eq!(report.verdict, Verdict::TimeLimit);
    assert_eq!(report.notes, [Note::TooSlow { right_up_to: 6, size: 10 }]);
    assert_eq!(report.first_failing_rung(), Some(atelier::Rung::Speed));
}

#[test]
fn an_endless_loop_is_run_twice_at_most() {
    let report =
        check_with::<Ruins>(|_| Run { ending: Ending::Over(Limit::Time), ..Run::default() });
    assert_eq!(report.verdict, Verdict::TimeLimit);
    assert!(report.runs <= 2);
}
