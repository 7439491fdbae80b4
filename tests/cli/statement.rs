//! `rotagrid statement`.

use crate::support::*;

#[test]
fn it_prints_the_page_of_the_docs() {
    for puzzle in ["ruins", "atelier"] {
        for (language, docs) in [("en", "docs"), ("ko", "docs/ko")] {
            let printed = run(&format!("statement {puzzle} --lang {language}"), "").stdout;
            assert_eq!(printed, project_file(&format!("{docs}/statements/{puzzle}.md")));
        }
    }
}

#[test]
fn the_outputs_name_chooses_between_markdown_and_a_page() {
    let folder = Folder::new();
    for name in ["문제.md", "문제.HTML"] {
        let outcome = folder.run(&format!("statement atelier --lang ko --output {name}"));
        assert_eq!((outcome.code, &outcome.stdout[..]), (0, ""));
    }
    assert!(folder.read("문제.md").starts_with("# 피아의 아틀리에\n"));
    let page = folder.read("문제.HTML");
    assert!(page.contains("<h1>피아의 아틀리에</h1>") && page.contains("<figure>"));
    assert!(!page.contains("```") && !page.contains("**"));
}

#[test]
fn a_file_that_cannot_be_written_is_named() {
    let outcome = run("statement ruins --output missing/ruins.md", "");
    assert!(outcome.code == 2 && outcome.stderr.contains("ruins.md"), "{outcome:?}");
}

#[test]
fn the_sites_starter_code_reads_the_whole_input() {
    let languages = [
        ("python3", "main.py", "# ", "print(@)"),
        ("gcc", "main.c", "// ", r#"printf("%d", @);"#),
        ("g++", "main.cpp", "// ", "cout << @;"),
        ("javac", "Main.java", "// ", "System.out.print(@);"),
    ];
    for (_, name, comment, print) in languages.into_iter().filter(|(tool, ..)| has(tool)) {
        let is_last_white = match name {
            "main.py" => "int(element[n - 1][3][3] == 'W')",
            _ => "(element[n - 1][3][3] == 'W' ? 1 : 0)",
        };
        let ends = [
            ("ruins", RUINS, "100 * K + 10 * board[4][4] + wall[M - 1]".into(), "332"),
            ("atelier", ATELIER, format!("10 * efficacy[n - 1][3][3] + {is_last_white}"), "81"),
        ];
        for (puzzle, input, last_values, printed) in ends {
            let starter = project_file(&format!("web/starters/{puzzle}/{name}"));
            let gap = format!("{comment}Write your solution here.");
            let folder =
                Folder::with(name, starter.replace(&gap, &print.replace('@', &last_values)));
            folder.write("in", input);
            let report =
                folder.run(&format!("check {puzzle} {name} --only in --format json")).json();
            assert_eq!(
                report["cases"][0]["actual"].as_str().map(str::trim),
                Some(printed),
                "{report}"
            );
        }
    }
}
