//! What only the problem package has.

use crate::puzzles::package::{Parts, Wrong};

pub const PARTS: Parts = Parts {
    uuid: "08e63ed5-f527-4d8f-a8d6-b1d4dd067285",
    validator: include_str!("validator.py"),
    right: &[
        ("main.cpp", include_str!("../../../examples/atelier/main.cpp")),
        ("Main.java", include_str!("../../../examples/atelier/Main.java")),
        ("main.py", include_str!("../../../examples/atelier/main.py")),
    ],
    wrong: &[
        Wrong {
            path: "wrong_answer/white-repaints.cpp",
            edits: &[("if (from.color != 'W') to.color", "to.color")],
        },
        Wrong { path: "wrong_answer/never-rotates.cpp", edits: &[("rot < 4", "rot < 1")] },
        Wrong {
            path: "wrong_answer/no-ceiling.cpp",
            edits: &[("            if (to.value > 9) to.value = 9;\n", "")],
        },
        Wrong {
            path: "run_time_error/reads-elements-as-numbers.py",
            edits: &[("POINTS[elements[i][j]]", "int(elements[i][j])")],
        },
    ],
};
