//! What only the problem package has.

use crate::puzzles::package::{Parts, Wrong};

pub const PARTS: Parts = Parts {
    uuid: "035880f4-bb5d-4fbb-b784-798182b278e8",
    validator: include_str!("validator.py"),
    right: &[
        ("main.cpp", include_str!("../../../examples/ruins/main.cpp")),
        ("Main.java", include_str!("../../../examples/ruins/Main.java")),
        ("main.py", include_str!("../../../examples/ruins/main.py")),
    ],
    wrong: &[
        // Another game may need more pieces than the wall has, and should not crash for that.
        Wrong {
            path: "wrong_answer/ties-by-row-before-column.py",
            edits: &[
                ("times, c, r), after", "times, r, c), after"),
                ("deque(numbers)", "deque(numbers + list(range(8, 999)))"),
            ],
        },
        Wrong {
            path: "wrong_answer/counts-only-the-last-wave.cpp",
            edits: &[("total += got", "total = got")],
        },
        Wrong {
            path: "wrong_answer/prints-zero-at-the-end.py",
            edits: &[("            break\n", "            answer.append(0)\n            break\n")],
        },
        Wrong {
            path: "run_time_error/reads-a-case-count.py",
            edits: &[("    k, m =", "    cases = int(input())\n    k, m =")],
        },
    ],
};
