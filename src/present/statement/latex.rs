//! A statement's Markdown as the LaTeX that a problem package holds.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

/// It knows only the markup that the statements have.
pub fn latex(markdown: &str) -> String {
    let (mut latex, mut is_verbatim, mut is_first_cell) = (String::new(), false, true);
    let list = |is_ordered| if is_ordered { "enumerate" } else { "itemize" };
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        let piece: String = match event {
            Event::Text(text) if is_verbatim => text.into_string(),
            Event::Text(text) => escaped(&text),
            Event::Code(code) => format!(r"\texttt{{{}}}", escaped(&code)),
            Event::SoftBreak | Event::End(TagEnd::Item) => "\n".into(),
            Event::End(TagEnd::Paragraph) => "\n\n".into(),
            Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }) => r"\problemname{".into(),
            Event::Start(Tag::Heading { .. }) => r"\section*{".into(),
            Event::End(TagEnd::Heading(_)) => "}\n\n".into(),
            Event::Start(Tag::Emphasis) => r"\emph{".into(),
            Event::Start(Tag::Strong) => r"\textbf{".into(),
            Event::Start(Tag::Link { dest_url, .. }) => format!(r"\href{{{dest_url}}}{{"),
            Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link) => "}".into(),
            Event::Start(Tag::List(first)) => format!("\\begin{{{}}}\n", list(first.is_some())),
            Event::Start(Tag::Item) => r"\item ".into(),
            Event::End(TagEnd::List(is_ordered)) => format!("\\end{{{}}}\n\n", list(is_ordered)),
            Event::Start(Tag::CodeBlock(_)) => {
                is_verbatim = true;
                "\\begin{verbatim}\n".into()
            }
            Event::End(TagEnd::CodeBlock) => {
                is_verbatim = false;
                "\\end{verbatim}\n\n".into()
            }
            Event::Start(Tag::Table(columns)) => {
                format!("\\begin{{tabular}}{{{}}}\n", "c".repeat(columns.len()))
            }
            Event::Start(Tag::TableCell) if !std::mem::take(&mut is_first_cell) => " & ".into(),
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                is_first_cell = true;
                " \\\\\n".into()
            }
            Event::End(TagEnd::Table) => "\\end{tabular}\n\n".into(),
            _ => continue,
        };
        latex += &piece;
    }
    latex
}

fn escaped(text: &str) -> String {
    let character = |character| match character {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!(r"\{character}"),
        '~' => r"\textasciitilde{}".into(),
        // The usual font lacks it.
        '≤' => r"$\le$".into(),
        other => other.to_string(),
    };
    text.chars().map(character).collect()
}

#[test]
fn text_is_escaped_but_a_block_is_not() {
    assert_eq!(
        latex("# A\n\n- *1* ≤ #2\n\n|a|b|\n|-|-|\n|1|2|\n\n```\n#2\n```\n"),
        "\\problemname{A}\n\n\\begin{itemize}\n\\item \\emph{1} $\\le$ \\#2\n\\end{itemize}\n\n\
         \\begin{tabular}{cc}\na & b \\\\\n1 & 2 \\\\\n\\end{tabular}\n\n\
         \\begin{verbatim}\n#2\n\\end{verbatim}\n\n"
    );
}
