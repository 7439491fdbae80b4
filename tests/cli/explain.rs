//! `explain`. The JSON is replayed here with arithmetic that shares nothing with the product's.

use rotagrid::{atelier, ruins};
use serde_json::{Value, json};

use crate::solve::with_short_wall;
use crate::support::*;

type Board = [[u8; 5]; 5];

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn items(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn turned(mut board: Board, candidate: &Value) -> Board {
    let (top, left) = (number(&candidate["row"]) - 2, number(&candidate["col"]) - 2);
    for _ in 0..number(&candidate["degrees"]) / 90 {
        let old = board;
        for (i, j) in (0..9).map(|index| (index / 3, index % 3)) {
            board[top + i][left + j] = old[top + 2 - j][left + i];
        }
    }
    board
}

/// The cells of all relics, in refill order.
fn holes(board: &Board) -> Vec<(usize, usize)> {
    let cells = (0..5).flat_map(|col| (0..5).rev().map(move |row| (row, col)));
    let is_in_relic = |&(row, col): &(usize, usize)| {
        let mut group = vec![(row, col)];
        for _ in 0..2 {
            let touches = |&(r, c): &(usize, usize)| {
                board[r][c] == board[row][col]
                    && group.iter().any(|&(y, x)| r.abs_diff(y) + c.abs_diff(x) <= 1)
            };
            group = cells.clone().filter(touches).collect();
        }
        group.len() >= 3
    };
    cells.clone().filter(is_in_relic).collect()
}

fn replay_turn(board: &mut Board, wall: &mut impl Iterator<Item = u8>, turn: &Value) -> usize {
    let rank = |each: &Value| {
        [
            25 - holes(&turned(*board, each)).len(),
            number(&each["degrees"]),
            number(&each["col"]),
            number(&each["row"]),
        ]
    };
    let mut ranks = Vec::new();
    for candidate in items(&turn["candidates"]) {
        assert_eq!(number(&candidate["value"]), 25 - rank(candidate)[0]);
        ranks.push(rank(candidate));
    }
    ranks.sort_unstable();
    ranks.dedup();
    assert_eq!((ranks.len(), ranks[0]), (27, rank(turn)));
    let level = (0..4).find(|&level| ranks[0][level] != ranks[1][level]).unwrap();
    assert_eq!(turn["decided_by"], ["value", "angle", "column", "row"][level]);

    *board = turned(*board, turn);
    let mut total = 0;
    for wave in items(&turn["waves"]) {
        let mut filled = Vec::new();
        for (row, col) in holes(board) {
            board[row][col] = wall.next().unwrap();
            filled.push(json!({"row": row + 1, "col": col + 1, "piece": board[row][col]}));
        }
        total += filled.len();
        assert_eq!((&wave["filled"], &wave["board"]), (&json!(filled), &json!(board)));
    }
    assert!(holes(board).is_empty());
    assert_eq!(turn["total"], total);
    total
}

#[test]
fn ruins_json_replays_to_the_answer() {
    for case in ruins::Family::ALL.iter().flat_map(|&family| ruins::generate(family, 3).take(25)) {
        let json = run("explain ruins --format json", &case.to_string()).json();
        let (mut board, mut wall) = (*case.board().rows(), case.wall().iter().copied());
        let totals: Value = items(&json["turns"])
            .iter()
            .map(|turn| replay_turn(&mut board, &mut wall, turn))
            .collect();
        assert_eq!((&totals, &json["answer"]), (&json!(ruins::solve(&case).unwrap()), &totals));
    }
}

#[test]
fn atelier_json_replays_to_the_answer() {
    for case in
        atelier::Family::ALL.iter().flat_map(|&family| atelier::generate(family, 3).take(25))
    {
        let json = run("explain atelier --format json", &case.to_string()).json();
        let (mut quality, mut colour, mut used) = ([[0; 5]; 5], [['W'; 5]; 5], Vec::new());
        for step in items(&json["steps"]) {
            assert!(!used.contains(&&step["ingredient"]));
            used.push(&step["ingredient"]);
            let ingredient = case.ingredients()[number(&step["ingredient"]) - 1];
            for (i, j) in (0..16).map(|index| (index / 4, index % 4)) {
                let (y, x) =
                    (0..number(&step["degrees"]) / 90).fold((i, j), |(y, x), _| (3 - x, y));
                let (row, col) = (number(&step["row"]) - 1 + i, number(&step["col"]) - 1 + j);
                quality[row][col] =
                    (quality[row][col] + i32::from(ingredient.efficacy[y][x])).clamp(0, 9);
                if ingredient.element[y][x].letter() != 'W' {
                    colour[row][col] = ingredient.element[y][x].letter();
                }
            }
            assert_eq!(step["quality"], json!(quality));
            assert_eq!(step["colour"], json!(colour.map(String::from_iter)));
        }
        let weight = |letter| "W.YG.B.R".find(letter).unwrap() as i32;
        let score: i32 =
            quality.concat().into_iter().zip(colour.concat()).map(|(q, c)| q * weight(c)).sum();
        assert_eq!(
            (used.len(), score as u32, &json["answer"]),
            (3, atelier::solve(&case), &json!(score))
        );
    }
}

#[test]
fn text_fits_80_columns_without_colour_in_both_languages() {
    for language in ["en", "ko"] {
        let games = [ruins::Family::FewKinds, ruins::Family::EarlyEnd]
            .map(|family| ruins::generate(family, 1));
        let games = games
            .into_iter()
            .flat_map(|cases| cases.take(5))
            .map(|case| ("ruins", case.to_string()));
        for (puzzle, input) in games.chain([("atelier", ATELIER.into())]) {
            let text = run(&format!("explain {puzzle} --lang {language}"), &input).stdout;
            assert_fits_80_columns(&text);
            assert_eq!((text.contains('\x1b'), is_korean(&text)), (false, language == "ko"));
        }
    }
}

#[test]
fn a_spent_wall_shows_the_game_so_far_and_then_the_error() {
    let text = run("explain ruins", &with_short_wall());
    assert!(
        text.code == 2
            && text.stdout.contains("== Turn 2 ==")
            && text.stderr.contains("ran out in turn 2")
    );
    let json = run("explain ruins --format json", &with_short_wall()).json();
    assert_eq!((items(&json["turns"]).len(), &json["end"]), (1, &json!("wall-ran-out")));
    assert_eq!(items(&json["unfinished_turn"]["waves"][0]["filled"]).len(), 1);
}

#[test]
fn a_failed_run_leaves_the_output_file_as_it_was() {
    let folder = Folder::with("page.html", "mine");
    folder.write("bad", "1 2 3");
    folder.write("short", with_short_wall());
    folder.write("good", RUINS);
    for rest in ["bad", "short", "missing", "good --case 2", "good --turns 9", "page.html"] {
        assert_eq!(
            folder.run(&format!("explain ruins --output page.html {rest}")).code,
            2,
            "{rest}"
        );
        assert_eq!(folder.read("page.html"), "mine", "{rest}");
    }
    assert_eq!(folder.run("explain ruins good --output page.html").code, 0);
    assert!(folder.read("page.html").starts_with("<!doctype html>"));
}

#[test]
fn a_case_can_be_picked_from_several() {
    let input = run("gen ruins --seed 1 --count 3", "").stdout;
    let third = ruins::generate(ruins::Family::Uniform, 1).nth(2).unwrap();
    let json = run("explain ruins --case 3 --format json", &input).json();
    assert_eq!(json["board"], json!(third.board().rows()));
}

#[test]
fn a_very_long_game_is_cut_and_offers_a_range() {
    // With few kinds of piece, a game is unlikely ever to stop.
    let starts = || ruins::generate(ruins::Family::FewKinds, 1);
    let wall: Vec<_> = ruins::generate(ruins::Family::Largest, 1)
        .take(100)
        .flat_map(|case| case.wall().to_vec())
        .collect();
    let wall: Vec<_> = wall.into_iter().filter(|&piece| piece <= 5).collect();
    let mut games =
        starts().map(|start| ruins::Case::new(500, *start.board().rows(), wall.clone()).unwrap());
    let long = games
        .find(|case| ruins::solve(case).is_ok_and(|totals| totals.len() == 500))
        .unwrap()
        .to_string();

    let cut = run("explain ruins --format json", &long);
    assert!(cut.code == 0 && cut.stderr.contains("--turns"), "{}", cut.stderr);
    let json = cut.json();
    assert_eq!((items(&json["turns"]).len(), items(&json["answer"]).len()), (200, 500));
    assert_eq!(json["complete"], false);
    let json = run("explain ruins --format json --turns 499-", &long).json();
    assert_eq!(
        items(&json["turns"]).iter().map(|turn| number(&turn["turn"])).collect::<Vec<_>>(),
        [499, 500]
    );
}

#[cfg(unix)]
#[test]
fn a_file_name_stays_text_in_the_page() {
    let name = "<!--<script>{data}<b>/</script>.txt";
    let folder = Folder::with(name, RUINS);
    let page = folder.run(&format!("explain ruins {name} --format html")).stdout;
    assert_eq!((page.matches("<script").count(), page.matches("</script>").count()), (2, 2));
    assert!(!page.contains("<!--") && !page.contains("<b>") && !page.contains("://"));
}
