//! The suite of atelier, and the judge on models of its programs.

use std::time::Duration;

use super::{Atelier, ladder};
use crate::Rotation;
use crate::atelier::Placement;
use crate::atelier::brew::CORNERS;
use crate::atelier::brew::Layer;
use crate::atelier::exhaust::best_score;
use crate::atelier::exhaust::{Official, Rules};
use crate::judge::*;
use crate::program::{Ending, Limit, Run};
use crate::puzzles::models::*;

#[test]
fn the_atelier_suite_needs_every_position_in_the_list() {
    let traces = suite::<Atelier>().into_iter().map(|test| crate::atelier::trace(&test.case));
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
    // These searches are slow, and the symmetry that they rely on does not depend on n.
    for test in suite::<Atelier>().into_iter().filter(|test| test.rung != ladder::SPEED) {
        let answer = crate::atelier::solve(&test.case) as i32;
        for variant in &variants {
            assert_eq!(best_score(variant, &test.case).unwrap(), answer);
        }

        // Scoring after one or two ingredients as well finds nothing higher.
        let placements = (1..=test.case.ingredients().len()).flat_map(|ingredient| {
            let turned = Rotation::ALL.into_iter();
            turned.flat_map(move |rotation| {
                CORNERS.map(|corner| Placement { ingredient, rotation, corner })
            })
        });
        let layers: Vec<_> = placements.map(|each| (each, Layer::new(&test.case, each))).collect();
        for (first, layer) in &layers {
            let kiln = crate::atelier::brew::Contents::default().with(layer);
            assert!(kiln.score() <= answer);
            for (_, layer) in
                layers.iter().filter(|(second, _)| Official.allows(&[*first], *second))
            {
                assert!(kiln.with(layer).score() <= answer);
            }
        }
    }
}

#[test]
fn an_atelier_counterexample_has_three_ingredients_and_few_cells() {
    let report = check_model::<Atelier>(&[form::<Atelier>("ingredient-reused")]);
    let ingredients = report.counterexamples[0].case.ingredients();
    let efficacies = ingredients.iter().flat_map(|each| each.efficacy.as_flattened());
    assert_eq!(ingredients.len(), 3);
    assert!(efficacies.filter(|&&efficacy| efficacy != 0).count() <= 2);
}

#[test]
fn a_right_program_that_times_out_at_n_10_is_only_too_slow() {
    let report = check_with::<Atelier>(|case| match Atelier::size(case) {
        10 => ending(Ending::Over(Limit::Time)),
        _ => printing(answer_line(&Atelier::answer(case))),
    });
    assert_eq!(report.verdict, Verdict::TimeLimit);
    assert!(report.findings().eq([&Finding::TooSlow { right_up_to: 9, size: 10 }]));
    assert_eq!(report.first_failing_rung(), Some(ladder::SPEED));
}

#[test]
fn a_slow_program_gets_two_of_the_largest_cases_and_a_quick_one_gets_all() {
    let coverage = |microseconds: usize| {
        let report = check_with::<Atelier>(|case| Run {
            time: Duration::from_micros((microseconds * Atelier::work(case)) as u64),
            ..printing(answer_line(&Atelier::answer(case)))
        });
        assert_eq!(report.verdict, Verdict::Accepted);
        report.coverage
    };
    let slow = coverage(2500);
    assert_eq!((slow.skipped, slow.extents[0].cases_at_most), (10, 2));
    assert_eq!(coverage(100).skipped, 0);
}
