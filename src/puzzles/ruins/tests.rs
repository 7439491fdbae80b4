//! The suite of ruins, and the judge on models of its programs.

use std::collections::HashSet;
use std::time::Duration;

use super::Ruins;
use super::divergence::Difference;
use crate::judge::*;
use crate::present::report::{Context, outline};
use crate::program::{Ending, Limit, Run};
use crate::puzzles::models::*;
use crate::{Language, Position};

#[test]
fn the_ruins_suite_is_legal_and_covers_every_cell_centre_angle_and_tie() {
    let cases: Vec<_> = suite::<Ruins>().into_iter().map(|test| test.case).collect();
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
fn a_right_program_is_accepted() {
    let report = check_with::<Ruins>(|case| printing(answer_line(&Ruins::answer(case))));
    assert_eq!(report.verdict, Verdict::Accepted);
    assert!(report.ladder.iter().all(|&(_, status)| status == Status::Pass));
}

#[test]
fn a_right_program_passes_five_hundred_random_cases_however_slow() {
    // At this pace the time for random cases is up after 25 of them.
    let time = Duration::from_millis(200);
    let report =
        check_with::<Ruins>(|case| Run { time, ..printing(answer_line(&Ruins::answer(case))) });
    assert_eq!(report.verdict, Verdict::Accepted);
    let context = Context::new(None, Ruins::LIMITS, Language::English);
    let prose = outline(&report, &context).paragraphs.concat();
    assert!(prose.contains("504 random"), "{prose}");
}

#[test]
fn a_counterexample_has_one_turn_where_one_turn_can_show_the_fault() {
    let report = check_model::<Ruins>(&[form::<Ruins>("tie-row-before-column")]);
    assert_eq!(report.counterexamples[0].case.turns(), 1);
    let report = check_model::<Ruins>(&[form::<Ruins>("wall-restarts-each-turn")]);
    assert_eq!(report.counterexamples[0].case.turns(), 2);
}

#[test]
fn a_wrong_refill_parts_from_the_right_game_at_a_refill() {
    let refills = Ruins::forms().iter().filter(|form| form.mistake.id == "wrong-refill");
    for &form in refills {
        let report = check_model::<Ruins>(&[form]);
        let divergence = report.counterexamples[0].divergence.as_ref().unwrap();
        let difference = &divergence.prediction.as_ref().unwrap().difference;
        assert!(matches!(difference, Difference::Refill { .. }), "{form:?}");
    }
}

#[test]
fn two_mistakes_in_ties_are_not_taken_for_one_order_that_is_much_like_theirs() {
    let ids = ["choose-by-chain-total", "tie-row-before-column", "tie-angle-after-centre"];
    assert_eq!(named(&check_model::<Ruins>(&ids.map(form::<Ruins>))), ids);
}

#[test]
fn a_mistake_is_named_through_debug_prints() {
    let report = check_with::<Ruins>(|case| {
        let output = Ruins::predict(&[form::<Ruins>("no-chain")], case).unwrap_or_default();
        printing(format!("K is {}\n{}", case.turns(), answer_line(&output)))
    });
    assert_eq!((report.verdict, named(&report)), (Verdict::WrongAnswer, vec!["no-chain"]));
    let layout = SubmissionIssue { kind: Issue::Layout { lacks_spaces: false }, location: None };
    assert_eq!(report.submission_issues, [layout]);
}

#[test]
fn an_endless_loop_is_run_twice_at_most() {
    let report = check_function::<Ruins>(|_| ending(Ending::Over(Limit::Time)));
    assert_eq!(report.verdict, Verdict::TimeLimit);
    assert!(report.runs <= 2);
}
