//! Reads the program out of a Jupyter notebook.

use serde_json::Value;

/// Its code cells in order, unless the text is no notebook. A line for the notebook itself, such
/// as `%%time` or `!pip`, becomes a comment.
pub fn code(text: &str) -> Option<String> {
    let notebook: Value = serde_json::from_str(text).ok()?;
    let cells = notebook["cells"].as_array()?.iter().filter(|cell| cell["cell_type"] == "code");
    let of_a_cell = |cell: &Value| {
        let text = match &cell["source"] {
            Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
            whole => whole.as_str().unwrap_or_default().to_owned(),
        };
        let line = |line: &str| match line.starts_with(['%', '!']) {
            true => format!("# {line}\n"),
            false => format!("{line}\n"),
        };
        String::from_iter(text.lines().map(line))
    };
    Some(Vec::from_iter(cells.map(of_a_cell)).join("\n"))
}

#[test]
fn only_code_cells_are_code() {
    let notebook = r#"{"cells": [
        {"cell_type": "markdown", "source": ["Notes"]},
        {"cell_type": "code", "source": ["%%time\n", "a = 1"]},
        {"cell_type": "code", "source": "print(a)"}
    ]}"#;
    assert_eq!(code(notebook).unwrap(), "# %%time\na = 1\n\nprint(a)\n");
    assert_eq!(code("[[1, 2], [3, 4]]"), None);
}
