//! What a report says of programs whose faults are easy to tell wrongly. `src/audit` tries many more.

use crate::programs::*;
use crate::support::*;

const PRINT: &str = "print(*answer)";

/// That of the first counterexample's page.
fn replay(program: &Program) -> serde_json::Value {
    let folder = program.folder();
    folder.run(&format!("check ruins {} --out out", program.name));
    let page = folder.read("out/counterexample.html");
    let data = page.split_once("application/json\">").unwrap().1.split_once("</script>");
    let data: serde_json::Value = serde_json::from_str(data.unwrap().0).unwrap();
    data["report"]["failures"][0]["replay"].clone()
}

#[test]
fn how_many_numbers_it_prints_is_told_from_its_output() {
    let cases = [
        (PRINT, "print(sum(answer))", "Your output has 1 number where 2 are due. 12 is 9 + 3."),
        ("append(gained)", "append(gained + sum(answer[-1:]))", "has 12 in place of 3."),
        ("            break\n", "            return\n", "Your output has no number at all."),
    ];
    for (old, new, sentence) in cases.into_iter().filter(|_| has("python3")) {
        ruins("main.py").edit(old, new).assert_says(&[sentence], &["more numbers"]);
    }
}

#[test]
fn right_boards_and_a_wrong_print_lead_to_the_print_and_get_no_name() {
    if has("python3") {
        let program = ruins("main.py").edit(PRINT, "print(len(answer))");
        let said = ["None of the mistakes", "right game's last board", "| print(len("];
        program.assert_says(&said, &["no-chain", "STEPS ="]);
    }
}

#[test]
fn a_file_that_is_named_after_the_source_keeps_that_name() {
    if has("python3") {
        let opens = "import sys  # My solution.\nsys.stdin = open(__file__[:-2] + 'txt')";
        let program = ruins("main.py").refilling_from_the_top().prefixed(opens).named("유적.py");
        program.assert_says(&["`유적.txt`", "followed your program's boards"], &["solution.txt"]);
    }
}

#[test]
fn a_board_that_is_not_kept_blames_no_rotation() {
    if has("python3") {
        let program = ruins("main.py")
            .edit("board = min(options)[1]", "played = min(options)[1]")
            .edit("explore(board, wall)", "explore(played, wall)");
        program.assert_says(&["In turn 2 it goes on from another board"], &["27 rotations"]);
    }
}

#[test]
fn a_program_that_makes_no_holes_is_shown_the_board_that_it_held() {
    if has("python3") {
        let report = ruins("main.py")
            .edit("board = min(options)[1]", "relics = find_relics(min(options)[1])")
            .edit("explore(board, wall)", "explore(board, wall, relics)")
            .edit("wall: Wall)", "wall: Wall, relics: Relics)")
            .edit("total = 0\n    relics = find_relics(board)", "total = 0")
            .check();
        let digits = |text: &str| String::from_iter(text.chars().filter(char::is_ascii_digit));
        let first = String::from_iter(report.shown("input").lines().skip(1).take(5));
        assert_eq!(digits(&report["first_wrong_board"]["actual"].to_string()), digits(&first));
    }
}

#[test]
fn a_winner_that_is_rotated_once_more_is_not_called_a_trial() {
    if has("python3") {
        let program =
            ruins("main.py").before("while relics:", "board[:] = rotated(board, 1, 1, 2)\n    ");
        program.assert_says(&["rotates a board that is rotated already"], &["last trial"]);
    }
}

#[test]
fn a_wrong_angle_is_shown_beside_the_right_board_for_that_angle() {
    if has("g++") {
        let program =
            ruins("main.cpp").edit("[sy + 2 - i][sx + 2 - j]", "[sy + 2 - j][sx + 2 - i]");
        program.assert_says(&["It differs from that of row 2, column 2, 180°"], &[]);
    }
}

#[test]
fn what_only_a_model_says_is_called_a_prediction() {
    if has("g++") {
        let program = ruins("main.cpp").refilling_from_the_top();
        program.assert_says(&["Yours"], &["redicted"]);
        program.untraceable().assert_says(&["is predicted from the mistake"], &["Yours"]);
    }
}

#[test]
fn a_harmless_short_cut_is_not_named_beside_a_mistake() {
    if has("g++") {
        let report = atelier("main.cpp")
            .edit("pos < 4;", "pos < (depth ? 4 : 1);")
            .edit("[j][3 - i] =", "[j][i] =")
            .check();
        assert_eq!(report.list("mistakes"), ["wrong-orientations"]);
    }
}

#[test]
fn a_loop_over_the_input_is_no_part_of_the_choice() {
    if has("python3") {
        let reads =
            "wall = deque()\n    for piece in input().split():\n        wall.append(int(piece))";
        let program = ruins("main.py")
            .edit("numbers = list(map(int, input().split()))\n    wall = deque(numbers)", reads)
            .edit("rotated(board, r, c, times)\n", "rotated(board, r, c, 1)\n");
        let report = program.check();
        let holds = |place: &serde_json::Value, piece| {
            let [first, last] = ["first_line", "last_line"].map(|it| place[it].as_u64().unwrap());
            (first..=last).contains(&(program.line_of(piece) as u64))
        };
        let places = report["locations"].as_array().unwrap();
        assert!(places.iter().any(|it| holds(it, "r, c, 1)")), "{report:?}");
        assert!(!places.iter().any(|it| holds(it, "for piece in")), "{report:?}");
    }
}

#[test]
fn a_game_that_goes_on_shows_no_later_trial_as_its_board() {
    if has("python3") {
        let program = ruins("main.py").edit(
            "        if gained == 0:\n            break",
            "        if gained == 0:\n            board = options[7][1]\n            continue",
        );
        let replay = replay(&program);
        let frame = &replay["frames"][replay["divergence"].as_u64().unwrap() as usize];
        assert!(frame["note"].as_str().unwrap().contains("the game is over"), "{frame}");
        assert!(frame["theirs"].is_null(), "{frame}");
    }
}

#[test]
fn a_turn_without_a_relic_says_which_board_is_shown_for_it() {
    if has("python3") {
        let program =
            ruins("main.py").edit("rotated(board, r, c, times)\n", "rotated(board, r, c, 1)\n");
        let replay = replay(&program);
        let captions =
            replay["frames"].as_array().unwrap().iter().map(|it| &it["theirs"]["caption"]);
        let captions = Vec::from_iter(captions.filter_map(|it| it.as_str()));
        assert!(captions.contains(&"Takes no relic\nThe first board"), "{captions:?}");
        assert!(!captions.contains(&"No such step"), "{captions:?}");
    }
}

#[test]
fn to_play_the_winner_after_playing_each_trial_out_is_no_fault() {
    if has("python3") {
        let plays_out = "value = explore([row[:] for row in after], deque([*wall, *range(1, 8)]))";
        let program = ruins("main.py")
            .edit("value = worth(find_relics(after))", plays_out)
            .edit("= wall.popleft()", "= wall.popleft() if wall else 10 + 5 * y + x")
            .edit("            break\n", "            continue\n");
        program.assert_says(&["Counterexample"], &["outside every relic", "from another board"]);
    }
}

#[test]
#[ignore = "thorough"]
fn a_hang_where_the_named_mistake_runs_off_the_wall_is_no_second_fault() {
    if has("python3") {
        let program = ruins("main.py")
            .preferring_rows()
            .edit("= wall.popleft()", "= wall.popleft() if wall else board[y][x]");
        program.assert_says(&["tie-row-before-column"], &["Time limit", "loop that did not"]);
    }
}

#[test]
fn a_total_that_is_overwritten_is_not_said_to_count_every_relic() {
    if has("javac") {
        let program = ruins("Main.java").edit("removed += group", "removed = group");
        program.assert_says(&["wrong-relic-value", "did search the best move's"], &["and counted"]);
    }
}

#[test]
fn refills_are_seen_on_a_board_that_has_lost_most_of_its_pieces() {
    if has("g++") {
        let program = ruins("main.cpp").edit("== work[y][x])", "== work[y][y])");
        program.assert_says(&["followed your program's boards"], &["not seen to refill"]);
    }
}
