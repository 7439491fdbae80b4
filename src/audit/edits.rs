//! Random slips in the right programs of the lessons, each with a twin that logs its boards.

use crate::program::pattern;
use crate::random::Random;

pub struct Lesson {
    pub name: &'static str,
    text: &'static str,
    /// The first and the last line of each stretch that may be edited.
    editable: &'static [(&'static str, &'static str)],
    /// What stands for a statement that was dropped.
    nothing: &'static str,
    /// What the twin has more, each before the last line that holds the first text.
    logging: &'static [(&'static str, &'static str)],
}

pub const LESSONS: [Lesson; 3] = [
    Lesson {
        name: "main.py",
        text: include_str!("../../examples/ruins/main.py"),
        editable: &[("block = [", "return total"), ("answer = []", "print(*answer)")],
        nothing: "pass",
        logging: &[
            (
                "STEPS =",
                "import sys\ndef log(word, rows): print(word, *sum(rows, []), file=sys.stderr)",
            ),
            // A slip may make a row longer, and a search reads only its first five cells.
            ("STEPS =", "def show(word, board): log(word, [row[:5] for row in board])"),
            ("STEPS =", "def put(r, c): log('put', [[r % 5, c % 5]]); return 0"),
            ("seen = set()", "    show('search', board)"),
            ("return relics", "    log('count', [[worth(relics)]])"),
            (
                "# The leftmost",
                "        log('holes', [[int((i // 5, i % 5) not in holes) for i in range(25)]])",
            ),
            ("relics = find_relics(board)", "        show('refilled', board)"),
            ("options = []", "        show('turn', board)"),
            ("gained = explore", "        show('play', board)"),
        ],
    },
    Lesson {
        name: "Main.java",
        text: include_str!("../../examples/ruins/Main.java"),
        editable: &[
            ("if (value != o.value)", "return candidates.peek()"),
            ("for (int turn", "sb.append("),
        ],
        nothing: ";",
        logging: &[
            (
                "static int[] wall;",
                r#"static void log(String word, int[]... rows) { System.err.println(word + Arrays.deepToString(rows).replaceAll("[\\[\\],]", " ")); }"#,
            ),
            (
                "static int[] wall;",
                r#"static int put(int r, int c) { log("put", new int[] {r, c}); return 0; }"#,
            ),
            ("boolean[][] visited", r#"log("search", board);"#),
            ("return removed;", r#"log("count", new int[] {removed});"#),
            (
                "// The leftmost",
                r#"static void refill(int[][] board) { log("holes", board); fill(board); log("refilled", board); }"#,
            ),
            ("Candidate best = choose", r#"log("turn", board);"#),
            ("sb.append(collect", r#"log("play", board);"#),
        ],
    },
    Lesson {
        name: "main.cpp",
        text: include_str!("../../examples/ruins/main.cpp"),
        editable: &[
            ("memcpy(work, board", "if (work[y][x] == 0)"),
            ("for (int turn", r#"printf("%d", total)"#),
        ],
        nothing: ";",
        logging: &[
            (
                "// Copies board",
                r#"void note(const char *word, int rows[5][5]) { fputs(word, stderr); for (int i = 0; i < 25; i++) fprintf(stderr, " %d", rows[i / 5][i % 5]); fputs("\n", stderr); }"#,
            ),
            (
                "// Copies board",
                r#"int put(int r, int c) { fprintf(stderr, "put %d %d\n", r, c); return 0; }"#,
            ),
            ("memset(visited", r#"note("search", work);"#),
            ("return sum;", r#"fprintf(stderr, "count %d\n", sum);"#),
            (
                "for (int x = 0; x < 5; x++)",
                r#"note("holes", work); struct Last { ~Last() { note("refilled", work); } } last;"#,
            ),
            ("int best = 0,", r#"note("turn", board);"#),
            ("int total = 0;", r#"note("play", work);"#),
        ],
    },
];

/// Each of a group may be written for another.
const CONFUSED: &[&[&str]] = &[
    &["<", "<=", ">", ">="],
    &["==", "!="],
    &["+", "-"],
    &["+=", "-=", "="],
    &["&&", "||"],
    &["and", "or"],
    &["break", "continue"],
    &["true", "false"],
    &["min", "max"],
    &["0", "1", "2"],
    &["2", "3", "4", "5"],
    &["i", "j"],
    &["r", "c"],
    &["y", "x"],
    &["nr", "nc"],
    &["ny", "nx"],
    &["sy", "sx"],
    &["row", "col"],
    &["bestY", "bestX"],
    &["board", "work"],
    &["board", "turned", "result", "after"],
];

pub struct Edited {
    pub text: String,
    pub twin: String,
    /// The lines as they now are.
    pub changes: Vec<String>,
}

impl Lesson {
    pub fn edited(&self, slips: usize, random: &mut Random) -> Edited {
        let original = Vec::from_iter(self.text.lines());
        let first = |landmark: &str| original.iter().position(|it| it.contains(landmark)).unwrap();
        let last = |landmark: &str| original.iter().rposition(|it| it.contains(landmark)).unwrap();
        let editable = self.editable.iter().flat_map(|(from, to)| first(from)..=first(to));
        let is_code = |&at: &usize| !original[at].trim_start().starts_with(['#', '/', '"']);
        let editable = Vec::from_iter(editable.filter(is_code));

        let (mut lines, mut changes) =
            (Vec::from_iter(original.iter().map(|&it| it.to_owned())), Vec::new());
        while changes.len() < slips {
            let at = random.pick(&editable);
            if let Some(line) = self.slip(&lines[at], random) {
                changes.push(format!("{}:{}: {}", self.name, at + 1, line.trim()));
                lines[at] = line;
            }
        }
        let text = lines.join("\n");
        for (landmark, logging) in self.logging {
            lines[last(landmark)].insert_str(0, &format!("{logging}\n"));
        }
        // Java's twin wraps its refill.
        let twin = lines.join("\n").replace("    static void refill(", "static void fill(");
        // A wall piece may equal the one that it replaces, so boards alone do not show every write.
        let write = pattern(r"\[(\w+)\]\[(\w+)\] = wall");
        let twin = write.replace_all(&twin, "[$1][$2] = put($1, $2) + wall").into_owned();
        Edited { text, twin, changes }
    }

    fn slip(&self, line: &str, random: &mut Random) -> Option<String> {
        let code = line.trim_start();
        let is_a_statement = !code.is_empty()
            && !code.ends_with([':', '{', '}'])
            && !pattern(r"^(?:return|int|def|for)\b").is_match(code);
        if random.size(1..=8) == 1 {
            return is_a_statement.then(|| line.replace(code, self.nothing));
        }
        let tokens =
            Vec::from_iter(pattern(r"\w+|[-+<>=!&|]+").find_iter(line).map(|it| it.range()));
        let token = tokens.get(random.size(0..=tokens.len()))?.clone();
        let groups = CONFUSED.iter().filter(|group| group.contains(&&line[token.clone()]));
        let others = groups
            .copied()
            .flatten()
            .filter(|&&it| it != &line[token.clone()] && self.text.contains(it));
        let others = Vec::from_iter(others.copied());
        (!others.is_empty())
            .then(|| [&line[..token.start], random.pick(&others), &line[token.end..]].concat())
    }
}
