//! Many files give one table.

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::programs::*;
use crate::support::*;

/// Two files of the same name with the same mistake, and files that spoil their own checks.
fn class() -> Folder {
    let folder = Folder::with("반/=SUM(A1).c", "int main(");
    for path in ["반/가/main.cpp", "반/나/main.cpp"] {
        folder.write(path, ruins("main.cpp").refilling_from_the_top().text);
    }
    folder.write("반/hang.c", "int main(void) { for (;;); }");
    folder.write("반/notes.txt", "");
    folder.write("반/.git/hook.py", "");
    folder
}

#[test]
fn a_folder_gives_a_row_for_each_source_and_the_commonest_mistakes() {
    if has("g++") {
        let folder = class();
        let outcome = folder.run("check ruins 반 missing.py --time-limit 0.3 --out out");
        let prose = outcome.prose().replace('\\', "/");
        let rows = "file verdict mistakes first failing rung 반/=SUM(A1).c Compile error - - \
            반/hang.c Time limit exceeded Line 1: the loop that did not end groups \
            반/가/main.cpp Wrong answer refill-from-top refill \
            반/나/main.cpp Wrong answer refill-from-top refill missing.py Not checked - - \
            Accepted: 0 of 5. The commonest mistakes: 2 refill-from-top:";
        assert!(
            outcome.code == 1
                && prose.starts_with(rows)
                && prose.contains("cannot read missing.py"),
            "{prose}"
        );
        let saved = [
            "1-반-_SUM_A1_.c",
            "2-반-hang.c",
            "3-반-가-main.cpp",
            "4-반-나-main.cpp",
            "index.html",
        ];
        assert_eq!(folder.list("out"), saved);
        assert!(outcome.stderr.contains("get no row: notes.txt"), "{outcome:?}");
        assert_eq!(folder.run("validate ruins out/4-반-나-main.cpp/counterexample.in").code, 0);
    }
}

#[test]
fn csv_has_a_mark_for_excel_and_no_formula() {
    let names = ["=1+1.py", "+가.py", "@a,b.py", "＝b.py"];
    let outcome = finish(
        Folder::new().command(
            &[&["check", "ruins", "--format=csv", "--lang", "ko", "./x.py"], &names[..]].concat(),
        ),
        "",
    );
    let lines: Vec<_> = outcome.stdout.split_terminator("\r\n").collect();
    assert!(lines[0].starts_with("\u{feff}\"파일\",\"결과\""), "{outcome:?}");
    assert_eq!((outcome.code, lines.len()), (2, 6));
    for (line, name) in lines[2..].iter().zip(names) {
        assert!(line.starts_with(&format!("\"'{name}\",\"not-checked\"")), "{line}");
    }
}

#[test]
#[ignore = "thorough"]
fn the_exit_code_is_0_only_if_every_file_is_accepted() {
    if has("gcc") {
        let folder = Folder::with("class/a.c", ruins("main.c").text);
        let outcome = folder.run("check ruins class --format json");
        let all = outcome.json();
        assert_eq!(
            (outcome.code, &all["schema"], &all["puzzle"], &all["reports"][0]["verdict"]),
            (0, &json!(1), &json!("ruins"), &json!("accepted"))
        );
        folder.write("class/b.c", "");
        assert_eq!(folder.run("check ruins class").code, 1);
    }
    assert_eq!(Folder::new().run("check ruins temp").code, 2);
}

#[test]
#[ignore = "takes a minute"]
fn a_folder_gives_the_same_results_as_its_files_one_by_one() {
    if !["g++", "javac", "python3"].into_iter().all(has) {
        return;
    }
    let folder = class();
    folder.write("반/Main.java", ruins("Main.java").refilling_from_the_top().text);
    folder.write("반/crash.py", "print(1 // 0)");
    folder.write("반/right.c", ruins("main.c").text);
    let check = |path: &str| {
        finish(folder.command(&["check", "ruins", path, "--format=json", "--time-limit=2"]), "")
            .json()
    };
    let results = |report: &Value| {
        ["source", "verdict", "mistakes", "rules", "notes"].map(|field| report[field].clone())
    };
    let all = check("반");
    assert_eq!(all["reports"].as_array().unwrap().len(), 7);
    for report in all["reports"].as_array().unwrap() {
        assert_eq!(results(report), results(&check(report["source"].as_str().unwrap())));
    }
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        archive.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(contents).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn replaced(bytes: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for at in Vec::from_iter(memchr::memmem::find_iter(&bytes, old)) {
        bytes[at..][..new.len()].copy_from_slice(new);
    }
    bytes
}

/// Each row's name and verdict, on the sample alone.
fn rows(folder: &Folder, class: &str) -> Vec<String> {
    folder.write("sample.in", RUINS);
    let all = folder.run(&format!("check ruins {class} --only sample.in --format json")).json();
    let row = |it: &Value| {
        let words = ["source", "verdict", "error"].map(|field| it[field].as_str());
        Vec::from_iter(words.into_iter().flatten()).join(" ").replace('\\', "/")
    };
    all["reports"].as_array().unwrap().iter().map(row).collect()
}

const ANSWER: &[u8] = b"print(11, 3, 3)";
const NOTEBOOK: &str =
    r#"{"cells": [{"cell_type": "code", "source": ["%%time\n", "print(11, 3, 3)"]}]}"#;

#[test]
#[cfg(target_os = "linux")]
fn twenty_students_get_a_row_each_however_they_handed_it_in() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    use std::os::unix::fs::symlink;

    if !["python3", "javac", "g++"].into_iter().all(has) {
        return;
    }
    let (java, cpp) = (ruins("Main.java").text, ruins("main.cpp").text);
    let (long, cp949) = ("z".repeat(250) + ".py", b"\xb9\xda");
    let windows_zip = replaced(&zipped(&[("@@\\main.py", ANSWER)]), b"@@", cp949);
    let files: &[(&str, &[u8])] = &[
        ("a/work.zip", &zipped(&[("src/main.py", ANSWER), ("__MACOSX/src/._main.py", b"\0")])),
        ("b/main.py.txt", ANSWER),
        ("c/풀이.ipynb", NOTEBOOK.as_bytes()),
        ("../elsewhere/main.py", ANSWER),
        ("e/src/Main.java", java.as_bytes()),
        ("e/src/module-info.java", b"module e {}"),
        ("e/src/p/package-info.java", b"package p;"),
        ("f/main.cpp", cpp.as_bytes()),
        ("f/pch.cpp", b"#include \"pch.h\""),
        ("g/main.py", ANSWER),
        ("g/__init__.py", b""),
        ("g/env/pyvenv.cfg", b""),
        ("g/env/Scripts/activate_this.py", b""),
        ("h/pyvenv.cfg", b""),
        ("h/main.py", ANSWER),
        ("h/bin/tool.py", b""),
        ("i/report.pdf", b""),
        ("j.7z", b""),
        ("k.zip", b"no archive"),
        ("l.zip", &zipped(&[("photo.png", b"")])),
        ("m.ipynb", b"{"),
        ("n.zip", &windows_zip),
        ("o.zip", &zipped(&[("inner.zip", &zipped(&[("MAIN.PY", ANSWER)]))])),
        ("p.py", b"print(1)"),
        (&long, ANSWER),
        ("\u{1100}\u{1175}\u{11b7}/main.py", ANSWER),
        ("최/main.py", ANSWER),
    ];
    let folder = Folder::new();
    files.iter().for_each(|(name, contents)| folder.write(&format!("class/{name}"), contents));
    symlink("../elsewhere", folder.path("class/d")).unwrap();
    symlink("..", folder.path("class/a/loop")).unwrap();
    let name = [&cp949[..], b".py"].concat();
    std::fs::write(folder.path("class").join(OsStr::from_bytes(&name)), ANSWER).unwrap();

    let expected = [
        "a/work.zip/src/main.py accepted",
        "b/main.py.txt accepted",
        "c/풀이.ipynb accepted",
        "d/main.py accepted",
        "e/src/Main.java accepted",
        "f/main.cpp accepted",
        "g/main.py accepted",
        "h/main.py accepted",
        "i not-checked it holds no source file",
        "j.7z not-checked only .zip archives are opened; unpack it yourself",
        "k.zip not-checked the archive is damaged, or packed in a way that rotagrid cannot read",
        "l.zip not-checked it holds no source file",
        "m.ipynb not-checked class/m.ipynb is not a Jupyter notebook (save its code as a .py file)",
        "n.zip/박/main.py accepted",
        "o.zip/inner.zip/MAIN.PY accepted",
        "p.py wrong-answer",
        &format!("{long} accepted"),
        "김/main.py accepted",
        "박.py accepted",
        "최/main.py accepted",
    ];
    assert_eq!(rows(&folder, "class"), expected.map(|row| format!("class/{row}")));

    let outcome = folder.run("check ruins class --only sample.in --format csv --out out");
    assert_eq!((outcome.code, outcome.stdout.lines().count()), (1, 21), "{outcome:?}");
    assert!(outcome.stdout.starts_with(
        "\u{feff}\"file\",\"verdict\",\"mistakes\",\"first failing rung\",\"notes\"\r\n"
    ));
    assert_eq!(folder.list("out/18-김-main.py"), ["report.html"]);
}

#[test]
fn a_class_may_be_one_archive_with_a_folder_round_its_students() {
    let files: &[(&str, &[u8])] = &[
        ("반/kim/a.py", ANSWER),
        ("반/lee/a.hwp", b""),
        ("반/park.zip", &zipped(&[("../../b.py", ANSWER)])),
    ];
    let folder = Folder::with("class.zip", zipped(files));
    let expected = [
        "kim/a.py accepted",
        "lee not-checked it holds no source file",
        "park.zip/../../b.py accepted",
    ];
    if has("python3") {
        assert_eq!(rows(&folder, "class.zip"), expected.map(|row| format!("class.zip/반/{row}")));
        assert_eq!(folder.list("."), ["class.zip", "sample.in", "temp"]);
    }
}

#[test]
fn each_of_several_folders_may_be_a_class_or_a_students_project() {
    let folder = Folder::new();
    for source in ["monday/kim/a.py", "monday/lee/a.py", "choi/src/a.py"] {
        folder.write(source, ANSWER);
    }
    for other in ["monday/park/a.hwp", "choi/doc/notes.txt"] {
        folder.write(other, "");
    }
    let expected = [
        "monday/kim/a.py accepted",
        "monday/lee/a.py accepted",
        "monday/park not-checked it holds no source file",
        "choi/src/a.py accepted",
    ];
    if has("python3") {
        assert_eq!(rows(&folder, "monday choi"), expected);
    }
}

#[test]
fn an_archive_past_its_limits_gets_a_row_that_names_them() {
    let names = Vec::from_iter((0..10_001).map(|number| format!("{number}.txt")));
    let folder = Folder::with(
        "class/many.zip",
        zipped(&Vec::from_iter(names.iter().map(|it| (&it[..], &[][..])))),
    );
    let (size, archive) = (54_321u32, zipped(&[("a.py", &[b' '; 54_321])]));
    for (name, claimed) in [("class/large.zip", 200u32 << 20), ("class/lying.zip", 5)] {
        folder.write(name, replaced(&archive, &size.to_le_bytes(), &claimed.to_le_bytes()));
    }
    folder.write("class/deep.zip", (0..3).fold(archive, |inner, _| zipped(&[("a.zip", &inner)])));
    let causes = ["inside 3 other archives", "128 MB", "damaged", "10000 files"];
    let rows = rows(&folder, "class");
    assert!(
        rows.len() == 4 && rows.iter().zip(causes).all(|(row, cause)| row.contains(cause)),
        "{rows:?}"
    );
}

#[test]
fn a_notebook_or_a_text_file_is_a_source_by_itself_too() {
    for (name, text) in [("a.ipynb", NOTEBOOK.as_bytes()), ("a.py.txt", ANSWER)] {
        let folder = Folder::with(name, text);
        folder.write("sample.in", RUINS);
        assert!(
            !has("python3")
                || folder.run(&format!("check ruins {name} --only sample.in")).code == 0
        );
    }
}

#[test]
fn the_table_and_the_page_say_who_needs_help_with_what_up_to_the_level_of_hints() {
    if !has("python3") {
        return;
    }
    let folder = Folder::with("class/kim&lee.py", ruins("main.py").refilling_from_the_top().text);
    folder.write("class/other.py", atelier("main.py").text);
    folder
        .write("class/slip.py", ruins("main.py").edit("print(*answer)", "print(len(answer))").text);
    folder.write("class/typo.py", "print(");

    let prose = folder.run("check ruins class --out all").prose();
    assert!(
        prose.contains("other.py Runtime error It solves the other puzzle, atelier"),
        "{prose}"
    );
    assert!(
        prose.contains("slip.py Wrong answer Lines ") && prose.contains(": used in "),
        "{prose}"
    );
    let page = folder.read("all/index.html");
    assert!(
        page.contains("<dt>refill-from-top: ") && page.contains("kim&amp;lee.py</a>"),
        "{page}"
    );
    for link in page.split("<a href=\"").skip(1).filter_map(|it| it.split('"').next()) {
        assert!(folder.path("all").join(link).is_file(), "{link}");
    }
    assert_eq!(page.matches("<a href=").count(), 8);

    folder.run("check ruins class/kim&lee.py class/typo.py --out hints --reveal input");
    for page in ["index.html", "1-kim_lee.py/counterexample.html"] {
        assert!(!folder.read(&format!("hints/{page}")).contains("refill-from-top"), "{page}");
    }
}

#[test]
fn only_a_program_that_answers_the_other_puzzles_samples_is_said_to_solve_it() {
    if has("python3") {
        let as_atelier = |program| Program { puzzle: "atelier", ..program }.check();
        assert!(as_atelier(ruins("main.py")).list("notes").contains(&"other-puzzle"));
        let one_sample = Program { text: "print(11, 3, 3)".into(), ..ruins("main.py") };
        assert!(!as_atelier(one_sample).list("notes").contains(&"other-puzzle"));
    }
}

#[test]
#[cfg(unix)]
fn ctrl_c_leaves_the_finished_rows_and_their_files() {
    if has("python3") {
        let folder = Folder::with("class/a.py", ruins("main.py").refilling_from_the_top().text);
        folder.write("class/b.py", "import os, time\nos.kill(os.getppid(), 2)\ntime.sleep(60)");
        let outcome = folder.run("check ruins class --out out");
        let prose = outcome.prose();
        assert!(
            prose.contains("a.py Wrong answer refill-from-top") && !prose.contains("b.py"),
            "{prose}"
        );
        assert!(prose.contains("out/index.html") && outcome.stderr.contains("after 1 of 2"));
        assert_eq!(outcome.code, 130);
    }
}
