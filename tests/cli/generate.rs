//! `gen`.

use crate::support::*;

#[test]
fn several_cases_come_with_a_count_and_one_without() {
    let (one, three) = (run("gen ruins --seed 9", ""), run("gen ruins --seed 9 --count 3", ""));
    assert!(three.stdout.starts_with(&format!("3\n{}", one.stdout)));
    assert_eq!(run("validate ruins", &three.stdout).code, 0);
}

#[test]
fn a_random_seed_is_reported_and_repeats_the_case() {
    let first = run("gen atelier", "");
    let seed = first.stderr.split_whitespace().last().unwrap();
    assert_eq!(run(&format!("gen atelier --seed {seed}"), "").stdout, first.stdout);
}

#[test]
fn an_unknown_family_lists_the_known_ones() {
    let outcome = run("gen atelier --family ties", "");
    assert!(outcome.code == 2 && outcome.stderr.contains("mostly-white"), "{outcome:?}");
}

#[test]
fn nothing_is_written_if_anything_would_be_overwritten() {
    let folder = Folder::with("cases/ties-1-0002.out", "mine");
    let line = "gen ruins --family ties --seed 1 --count 2 --out cases";
    assert_eq!(folder.run(line).code, 2);
    assert_eq!((folder.list("cases").len(), &*folder.read("cases/ties-1-0002.out")), (1, "mine"));
    assert_eq!(folder.run(&format!("{line} --force")).code, 0);
    assert_eq!(
        folder.read("cases/ties-1-0002.out"),
        folder.run("solve ruins cases/ties-1-0002.in").stdout
    );
}

#[test]
fn the_suite_is_written_in_the_ladders_order_with_its_answers() {
    for (puzzle, rungs) in [
        ("ruins", "groups rotation refill choice tie-break turns stop limits"),
        ("atelier", "score clamp white rotation placement order selection speed"),
    ] {
        let folder = Folder::new();
        assert_eq!(folder.run(&format!("gen {puzzle} --suite --out .")).code, 0);
        let names: Vec<_> =
            folder.list(".").into_iter().filter(|name| name.ends_with(".in")).collect();
        let mut seen: Vec<_> = names.iter().map(|name| &name[4..name.len() - 3]).collect();
        seen.dedup();
        assert_eq!(seen.join(" "), rungs);

        let answers: String =
            names.iter().map(|name| folder.read(&name.replace(".in", ".out"))).collect();
        assert_eq!(folder.run(&format!("solve {puzzle} {}", names.join(" "))).stdout, answers);
        assert_eq!(folder.run(&format!("validate {puzzle} {}", names.join(" "))).code, 0);
    }
}
