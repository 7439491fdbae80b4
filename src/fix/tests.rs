//! Each kind of edit on a few lines, and the program that holds many of them.

use super::code::Code;
use super::edits::{Edit, Edits, KINDS};
use super::splice::{Splice, origin};
use super::{Dialect, saved_like, variants};
use crate::Language;

fn with_code<T>(dialect: &Dialect, text: &str, then: impl FnOnce(&Code) -> T) -> T {
    then(&Code::new(text, &dialect.syntax.parse(text).unwrap(), dialect))
}

fn all_edits(code: &Code) -> Vec<Edit> {
    let mut edits = Edits::default();
    KINDS.iter().for_each(|kind| (kind.list)(code, &mut edits));
    edits.0
}

/// Some edit makes the right text of the wrong one. `«wrong¦right»` marks where they differ.
#[track_caller]
fn assert_mends(dialect: &Dialect, marked: &str) {
    let side = |side: usize| {
        let parts = marked.split(['«', '»']).enumerate();
        String::from_iter(parts.map(|(place, part)| match place % 2 {
            0 => part,
            _ => part.split('¦').nth(side).unwrap(),
        })) + "\n"
    };
    let (wrong, right) = (side(0), side(1));
    let edits = with_code(dialect, &wrong, all_edits);
    let edit = edits.iter().find(|edit| edit.on(&wrong) == right);
    let sentence = &edit.unwrap_or_else(|| panic!("no edit gives\n{right}")).sentence;
    assert!(
        sentence.get(Language::English).is_ascii() && !sentence.get(Language::Korean).is_ascii()
    );
}

#[track_caller]
fn python(marked: &str) {
    assert_mends(&Dialect::PYTHON, marked);
}

/// The statements of a function, in Java and in C++.
#[track_caller]
fn braces(marked: &str) {
    assert_mends(&Dialect::C, &format!("void f(int n) {{\n{marked}\n}}"));
    assert_mends(&Dialect::JAVA, &format!("class A {{ void f(int n) {{\n{marked}\n}} }}"));
}

#[test]
fn loops_are_reordered_with_their_comments_left_in_place() {
    python("for «r in a¦c in b»:  # one\n    for «c in b¦r in a»:\n        f(r, c)");
    python("for «r¦t» in a:\n\tfor «c¦r» in a:\n\t\tfor «t¦c» in a:\n\t\t\tf(r, c, t)");
    braces(
        "for («int r = 0; r < 3; r++¦int c = 0; c < n; c++»)\n  for («int c = 0; c < n; c++¦int r = 0; r < 3; r++») g(r, c);",
    );
}

#[test]
fn a_loop_is_reversed_or_gets_another_range() {
    python("for r in «range(5)¦range(4, -1, -1)»:\n    f(r)");
    python("for r in «range(n - 1, 0, -1)¦range(1, n)»:\n    f(r)");
    python("for t in «(1, 4)¦range(1, 4)»:\n    f(t)");
    python("for r in range(«1, 3¦1, 4»):\n    for c in range(«1, 3¦1, 4»):\n        f(r, c)");
    braces("for (int r = «0; r < n; r++¦n - 1; r >= 0; r--») g(r);");
    braces("for (int a = 0; a < n; a++) g(a);\nfor (int b = «2; b <= 3¦0; b < n»; b++) g(b);");
}

#[test]
fn a_rotation_is_repeated_or_goes_on_from_the_last() {
    python("def turn(r): pass\nangle = 1\n«¦for _ in range(angle + 1): »turn(0)");
    braces("int angle = 2;\n«¦for (int turn2 = 0; turn2 < angle; turn2++) »f(0);");
    python("a = []\n«¦b = a\n»for _ in range(3):\n    b = turn(«a¦b»)");
}

#[test]
fn an_inner_loop_gets_its_own_variable() {
    python("for x in a:\n    q = [x]\n    while q:\n        «x¦x2» = q.pop()\n        f(«x¦x2»)");
    braces(
        "int i;\nfor (i = 0; i < n; i++) { for («i = 0; i < 4; i++) g(i¦int i2 = 0; i2 < 4; i2++) g(i2»); }",
    );
}

#[test]
fn a_chain_of_tests_compares_in_another_order() {
    braces("if («a.r != b.r¦a.c != b.c») g(«a.r - b.r¦a.c - b.c»);\ng(«a.c - b.c¦a.r - b.r»);");
    python("if «r < br¦c < bc»:\n    f()\nelif «c < bc¦r < br»:\n    «bc = c¦br = r»");
    braces("if («a.r == b.r¦a.c == b.c») g(a.r < b.r);\ng(a.c < b.c);");
}

#[test]
fn a_test_is_changed() {
    python("if a «>=¦>» best:\n    f()");
    python("if a > best« and b < least¦»:\n    f()");
    python("if a «>= best and t < least¦> best or (a == best and t < least)»:\n    f()");
    python("if «¦not »found(a):\n    f()");
    braces("if («!¦»g(n)) g(0);");
    braces("g(«a - b¦b - a»);");
}

#[test]
fn a_key_is_reordered_or_changes_a_sign() {
    python("s.sort(key=lambda x: (-x[0], «x[1], x[2]¦x[2], x[1]»))");
    python("s.sort(key=lambda x: (-x[0], «-x[1], -x[2]¦x[1], x[2]»))");
    python("s.append((v, «r, c¦c, r»))\nv, «y, x¦x, y» = min(s)");
    braces("g(a[«n][0¦0][n»]);");
}

#[test]
fn a_number_or_a_name_is_replaced() {
    python("if len(group) >= «2¦3»:\n    f()");
    braces("int first = g(), second = g();\ng(first);\ng(«first¦second»);");
    braces("g(p.row, p.col);\ng(p.«row¦col»);");
    python("def left(a): pass\ndef right(a): pass\n«left¦right»(0)");
    assert_mends(&Dialect::C, "int wall[«30¦300»];");
}

#[test]
fn a_rotation_gets_a_right_formula_and_a_copy_its_own_rows() {
    python(
        "for i in range(3):\n    for j in range(3):\n        b[r + i][c + j] = a[«r + 2 - j][c + 2 - i¦r + 2 - i][c + 2 - j»]",
    );
    braces(
        "for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) b[j][«i¦n - i - 1»] = a[i][j];",
    );
    python("a = [[0]]\nb = «a[:]¦[row[:] for row in a]»");
}

#[test]
fn a_loop_stops_at_zero() {
    python(
        "for _ in a:\n    got = play()\n«¦    if got == 0: break\n»    if got:\n        print(got)",
    );
    python("for _ in a:\n    best = choose()\n«¦    if not best: break\n»    play(best)");
    braces("while (n > 0) {\n\tint got = g(); // one\n«¦\tif (got == 0) break;\n»\tg(got);\n}");
    python("def play(got):\n«¦    if got == 0: raise SystemExit\n»    print(got)");
    braces("while (n > 0) if (g()) «continue¦break»;");
}

#[test]
fn a_statement_is_removed_or_moved() {
    python("for _ in a:\n    f()\n«    break\n¦»g()");
    python("«¦used = 0  # one\n»for _ in a:\n«    used = 0  # one\n¦»    f(used)");
    python("for _ in a:\n    f()\n«    ¦»g()");
    python("for _ in a:\n    f()\n«¦    »g()");
    braces("«int best = 0;\n¦»while (n > 0) {\n«¦  int best = 0;\n»  g(best);\n}");
    braces("«g(1);\ng(2);¦g(2);\ng(1);»");
}

#[test]
fn a_forgotten_assignment_is_added() {
    braces(
        "int best = -1;\nwhile (n > 0) «best = g(best);¦{ best = -1; best = g(best); }»\ng(best);",
    );
    python(
        "while q:\n    r, c = q.pop()\n    seen[r][c] = True\n    for y, x in near:\n        q.append((y, x))«¦\n        seen[y][x] = True»",
    );
    python("board = []\nfor _ in a:\n    best = play(board)«¦\n    board = best»");
    python("used = 0\ndef fill():\n«¦    global used\n»    used = 1");
}

#[test]
fn totals_are_printed_one_for_each_turn_on_one_line() {
    python("print(«total¦total, end=\" \"»)");
    assert_mends(
        &Dialect::JAVA,
        "class A { void f() { System.out.«println(n)¦print(n + \" \")»; } }",
    );
    assert_mends(&Dialect::C, "void f() { cout << n << «endl¦\" \"»; }");
    python(
        "sum = 0\nfor _ in a:\n    sum += f()\n«print(sum)¦    print(sum, end=\" \")\n    sum = 0»",
    );
}

#[test]
fn no_source_makes_an_edit_panic_or_split_a_letter() {
    let sources = [
        (&Dialect::PYTHON, include_str!("../../examples/atelier/main.py")),
        (&Dialect::JAVA, include_str!("../../examples/ruins/Main.java")),
        (&Dialect::C, include_str!("../../examples/ruins/main.cpp")),
    ];
    for (dialect, whole) in sources {
        for third in 0..=3 {
            let text = whole[..whole.floor_char_boundary(whole.len() * third / 3)]
                .replace("board", "격자")
                + "\n";
            let edits = with_code(dialect, &text, all_edits);
            assert!(third < 3 || edits.len() > 100);
            assert!(edits.iter().all(|edit| edit.on(&text).ends_with('\n') && edit.odds > 0.0));
        }
    }
}

#[test]
fn an_error_is_blamed_on_the_variant_whose_line_it_names() {
    let text = "int main() {\n  int a = 1;\n  while (a) f(a);\n}\n";
    let at = |old: &str, new| {
        vec![Splice::new(text.find(old).map(|it| it..it + old.len()).unwrap(), new)]
    };
    let edits = [at("1", "ONE"), at("f(a)", "TWO")];
    let combined =
        with_code(&Dialect::C, text, |code| variants::combine(code, &[&edits[0], &edits[1]]));
    let blamed = |word| {
        let line = 1 + combined.lines().position(|it| it.contains(word)).unwrap();
        Vec::from_iter(variants::blamed(&combined, "a (1).c", &format!("a (1).c:{line}:3: error")))
    };
    assert_eq!(["ONE", "TWO", "a = 1"].map(blamed), [vec![0], vec![1], vec![]]);
    assert_eq!(combined.matches("rotagrid_spend_a_step").count(), 3, "{combined}");
}

#[test]
fn an_edit_that_strands_a_name_a_jump_or_a_statement_is_not_built() {
    let text = |inside, after| {
        format!("void f() {{ for (int i = 0; i < 3; i++) {{ {inside} }} {after} }}\n")
    };
    let edited = [
        text("break;", "g(1);"),
        text("break;", "g(i);"),
        text("g(i);", "break;"),
        text("break; g(i);", ""),
    ];
    let are_sound = with_code(&Dialect::C, &text("g(i); break;", ""), |code| {
        edited.map(|it| code.stays_sound_as(&it))
    });
    assert_eq!(are_sound, [true, false, false, false]);
}

#[test]
fn a_place_in_an_edited_text_is_traced_back() {
    let splices = [Splice::insert(2, "new"), Splice::new(4..7, "")];
    assert_eq!([1, 2, 4, 5, 7].map(|byte| origin(&splices, byte)), [1, 2, 2, 2, 7]);
}

#[test]
fn a_copy_keeps_the_files_encoding_and_line_endings() {
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let cp949 = |text: &str| encoding_rs::EUC_KR.encode(text).0.into_owned();
    assert_eq!(
        saved_like(&cp949("a # 가\r\nb\nc"), "a # 가\nnew\nb\nc"),
        cp949("a # 가\r\nnew\r\nb\nc")
    );
    assert_eq!(saved_like(&utf16("\u{feff}가\r\nb\r\n"), "가\nc\n"), utf16("\u{feff}가\r\nc\r\n"));
    assert_eq!(
        saved_like("\u{feff}a\r\nb".as_bytes(), "a\nb\nc"),
        "\u{feff}a\r\nb\r\nc".as_bytes()
    );
}
