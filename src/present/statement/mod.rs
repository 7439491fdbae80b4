//! A puzzle's statement, as Markdown or as HTML. Its source is a page of the docs.
//!
//! That page has a fenced block `input` and one `output` for each sample. In the place of its block
//! `picture` goes the engine's drawing of the first sample.

#[cfg(feature = "cli")]
mod latex;
mod picture;

#[cfg(feature = "cli")]
pub use latex::latex;
pub use picture::{Cell, Drawing, Strip};

use pulldown_cmark::{CodeBlockKind, CowStr, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

const FENCE: &str = "```\n";

pub struct Statement {
    pub source: &'static str,
    pub picture: Vec<Strip>,
}

/// The inputs of a statement's samples.
pub fn samples(source: &str) -> impl Iterator<Item = &str> {
    blocks(source, "input")
}

/// What the fenced blocks of this kind hold.
pub fn blocks<'a>(markdown: &'a str, kind: &str) -> impl Iterator<Item = &'a str> {
    let parts = markdown.split("```").skip(1).step_by(2);
    parts.filter_map(move |block| block.strip_prefix(kind)?.strip_prefix('\n'))
}

impl Statement {
    pub fn markdown(&self) -> String {
        let (before, after) = self.around_the_picture();
        format!("{before}```picture\n{}{FENCE}{after}", picture::text(&self.picture))
    }

    /// Its title is a heading of this level.
    pub fn html(&self, top: usize) -> String {
        let (before, after) = self.around_the_picture();
        html(before, top) + &picture::html(&self.picture) + &html(after, top)
    }

    fn around_the_picture(&self) -> (&str, &str) {
        let parts = self.source.split_once("```picture\n");
        let parts = parts.and_then(|(before, rest)| Some((before, rest.split_once(FENCE)?.1)));
        parts.expect("a statement has a picture")
    }
}

/// Only for our own docs, since it passes markup through. Links to other docs become plain text.
pub fn html(markdown: &str, top: usize) -> String {
    let lowered = |level| HeadingLevel::try_from(level as usize + top - 1).unwrap_or(level);
    let mut is_in_a_local_link = false;
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).filter_map(|event| {
        Some(match event {
            Event::Start(Tag::Heading { level, id, classes, attrs }) => {
                Event::Start(Tag::Heading { level: lowered(level), id, classes, attrs })
            }
            Event::End(TagEnd::Heading(level)) => Event::End(TagEnd::Heading(lowered(level))),
            Event::Start(Tag::Link { dest_url, .. }) if !dest_url.starts_with("https:") => {
                is_in_a_local_link = true;
                return None;
            }
            Event::End(TagEnd::Link) if std::mem::take(&mut is_in_a_local_link) => return None,
            // It may scroll sideways, which a keyboard must be able to do.
            Event::Start(Tag::CodeBlock(kind)) => {
                let class = match kind {
                    CodeBlockKind::Fenced(class) => class,
                    CodeBlockKind::Indented => CowStr::Borrowed("text"),
                };
                Event::Html(format!(r#"<pre class="block-{class}" tabindex="0"><code>"#).into())
            }
            event => event,
        })
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

#[test]
fn a_page_keeps_outside_links_and_lowers_its_headings() {
    assert_eq!(
        html("# A\n\n[b](b.md) [c](https://c.example)\n\n```input\n1 < 2\n```\n", 2),
        "<h2>A</h2>\n<p>b <a href=\"https://c.example\">c</a></p>\n\
         <pre class=\"block-input\" tabindex=\"0\"><code>1 &lt; 2\n</code></pre>\n"
    );
}
