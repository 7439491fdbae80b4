//! Holds every fast back end and the plain reader to their readable counterparts.

use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::testing::{assert_plain_reader_agrees_or_declines, levels, seeded, spelling};

/// Any playable case, legal or not. Few kinds of piece make ties, long chains and spent walls.
fn skewed_case() -> impl Strategy<Value = Case> {
    (1..=7_u8, 1..=7_u8).prop_flat_map(|(board_kinds, wall_kinds)| {
        let board = prop::array::uniform5(prop::array::uniform5(1..=board_kinds));
        (1..=14_usize, board, vec(8 - wall_kinds..=7, 0..400))
            .prop_map(|(turns, board, wall)| Case::new(turns, board, wall).unwrap())
    })
}

fn assert_back_ends_agree(case: &Case) {
    let expected = trace(case).answer().map(<[u32]>::to_vec);
    for level in levels() {
        assert_eq!(fast::solve_at(level, case), expected, "{level:?} on\n{case}");
    }
}

#[test]
fn every_back_end_agrees_with_the_engine_on_every_family() {
    for &family in Family::ALL {
        generate(family, 1).take(300).for_each(|case| assert_back_ends_agree(&case));
    }
}

#[test]
fn a_partial_trace_keeps_the_asked_turns_and_every_total() {
    let case = generate(Family::Largest, 3).find(|case| solve(case).unwrap().len() == 10).unwrap();
    let (whole, part) = (trace(&case), trace_part(&case, 4..=6, usize::MAX));
    assert_eq!((&part.turns[..], &part.totals), (&whole.turns[3..6], &whole.totals));
}

#[test]
fn a_partial_trace_counts_the_waves_that_it_drops() {
    let case = Case::new(1, [[1; 5]; 5], vec![1; 1000]).unwrap();
    let part = trace_part(&case, 1..=1, 3);
    assert_eq!((part.turns[0].waves.len(), part.turns[0].waves_omitted), (3, 38));
    assert_eq!(part.end, End::WallRanOut);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn every_back_end_agrees_with_the_engine_on_skewed_cases(case in skewed_case()) {
        assert_back_ends_agree(&case);
    }

    #[test]
    fn the_plain_reader_agrees_with_the_general_one(case in skewed_case(), spelling in spelling()) {
        assert_plain_reader_agrees_or_declines(&case, spelling);
    }
}
