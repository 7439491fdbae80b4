//! Problem packages, and the judge's exact spelling. `.ci/problem-packages` runs the format's tools.

use crate::support::*;

fn package(puzzle: &str) -> Folder {
    let folder = Folder::new();
    assert_eq!(folder.run(&format!("gen {puzzle} --package --out p")).code, 0);
    folder
}

fn python(folder: &Folder, script: &str, input: &str) -> Outcome {
    let mut command = std::process::Command::new("python3");
    command.arg(folder.path(script));
    finish(command, input)
}

#[test]
fn a_package_has_both_statements_and_the_suite_with_its_answers() {
    for (puzzle, limit) in [("ruins", 2), ("atelier", 3)] {
        let folder = package(puzzle);
        assert!(folder.read("p/problem.yaml").contains("\nlicense: unknown\n"));
        assert_eq!(folder.read("p/domjudge-problem.ini"), format!("timelimit = {limit}\n"));
        let [en, ko] =
            ["en", "ko"].map(|it| folder.read(&format!("p/problem_statement/problem.{it}.tex")));
        assert!(en.starts_with(r"\problemname{") && ko.contains(r"\section*{입력}"));
        for number in [1, 2] {
            let [input, answer] =
                ["in", "ans"].map(|it| folder.read(&format!("p/data/sample/{number}.{it}")));
            assert!(!en.contains(&input) && folder.read("p/problem.html").contains(&input));
            assert_eq!(run(&format!("solve {puzzle}"), &input).stdout, answer);
        }

        folder.run(&format!("gen {puzzle} --suite --out suite"));
        let [ours, suite] = ["p/data/secret", "suite"].map(|place| {
            let mut texts = Vec::from_iter(
                folder.list(place).iter().map(|it| folder.read(&format!("{place}/{it}"))),
            );
            texts.sort();
            texts
        });
        assert_eq!(ours, suite);
    }
}

#[test]
fn each_wrong_solution_is_an_edit_of_a_right_one() {
    for folder in ["ruins", "atelier"].map(package) {
        let codes = |verdict: &str| {
            let place = format!("p/submissions/{verdict}");
            let code = |name: &String| {
                folder.read(&format!("{place}/{name}")).split_once('\n').unwrap().1.to_owned()
            };
            Vec::from_iter(folder.list(&place).iter().map(code))
        };
        let wrong = [codes("wrong_answer"), codes("run_time_error")].concat();
        assert!(wrong.len() == 4 && wrong.iter().all(|code| !codes("accepted").contains(code)));
    }
}

#[test]
fn nothing_is_overwritten_without_force() {
    let folder = Folder::with("p/problem.html", "mine");
    assert_eq!(folder.run("gen ruins --package --out p").code, 2);
    assert_eq!((folder.list("p").len(), &folder.read("p/problem.html")[..]), (1, "mine"));
    assert_eq!(folder.run("gen ruins --package --out p --force").code, 0);
    assert_ne!(folder.read("p/problem.html"), "mine");
}

#[test]
fn the_packages_validator_agrees_with_validate_strict() {
    for (puzzle, sample) in
        [("ruins", RUINS), ("atelier", ATELIER)].into_iter().filter(|_| has("python3"))
    {
        let mut inputs = vec![
            sample.into(),
            sample.replace('\n', "\r\n"),
            sample.trim_end().into(),
            format!("0{sample}"),
            format!("1{sample}"),
            format!("1\n{sample}"),
            sample.replacen(" 2", " 8", 1),
            sample.replacen("-3", "-0", 1),
            sample.replacen("7 5 5", "7 7 5", 1),
            "1 10\n1 2 3 4 5\n6 7 1 2 3\n4 5 6 7 4\n2 3 1 5 6\n7 4 2 3 7\n1 1 1 1 1 1 1 1 1 1\n"
                .into(),
        ];
        for seed in (0..4).filter(|_| puzzle == "ruins") {
            let exact = run(&format!("gen ruins --family exact-wall --seed {seed}"), "").stdout;
            let length: usize = exact.split_whitespace().nth(1).unwrap().parse().unwrap();
            let short = exact[..exact.len() - 3].replacen(
                &format!(" {length}\n"),
                &format!(" {}\n", length - 1),
                1,
            );
            inputs.extend([exact, short + "\n"]);
        }
        let folder = package(puzzle);
        for input in inputs {
            let is_legal = run(&format!("validate {puzzle} --strict"), &input).code == 0;
            let code = python(&folder, "p/input_validators/validate.py", &input).code;
            assert_eq!(code, if is_legal { 42 } else { 43 }, "{input}");
        }
    }
}

#[test]
fn another_spelling_is_named_and_only_strict_rejects_it() {
    let spellings = [
        (
            RUINS.replace('\n', "\r\n"),
            "line 1, column 5 has a CR, as in a Windows line end, where the judge has a line end (LF)",
        ),
        (
            format!("\u{feff}{RUINS}"),
            "line 1, column 1 has a byte order mark, where the judge has `3`",
        ),
        (RUINS.replacen("7 2", "7  2", 1), "line 3, column 3 has a space, where the judge has `2`"),
        (RUINS.trim_end().into(), "line 7, column 60 has the end of the file"),
        (
            format!("{RUINS}\n"),
            "line 8, column 1 has a line end (LF), where the judge has the end of the file",
        ),
    ];
    for (input, difference) in spellings {
        let [lenient, strict] =
            ["validate ruins", "validate ruins --strict"].map(|line| run(line, &input));
        assert_eq!([lenient.code, strict.code], [0, 1]);
        assert!(
            lenient.stdout.starts_with("<stdin>: legal, but")
                && strict.stdout.starts_with("<stdin>: rejected")
        );
        assert!(
            lenient.stdout.contains(difference) && strict.stdout.contains(difference),
            "{strict:?}"
        );
    }
    assert_eq!(run("validate ruins --strict", RUINS).stdout, "<stdin>: legal\n");
    assert!(
        run("validate ruins --strict", &format!("2\n{RUINS}{RUINS}"))
            .stdout
            .contains("one case alone")
    );
}
