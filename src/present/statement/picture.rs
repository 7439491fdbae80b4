//! A worked example as strips of grids, in plain text or in HTML. Its words are ours, and hold no markup.

use crate::present::layout::{Panel, side_by_side, wrap};

/// A sentence, and the grids that show it.
pub struct Strip {
    pub caption: String,
    pub drawings: Vec<Drawing>,
}

pub struct Drawing {
    pub title: String,
    pub rows: Vec<Vec<Cell>>,
}

pub struct Cell {
    pub text: String,
    /// The piece or the element whose colour it has. A hole has none.
    pub hue: Option<char>,
    pub is_marked: bool,
}

impl Drawing {
    /// Rows and columns count from 0.
    pub fn square(title: String, side: usize, cell: impl Fn(usize, usize) -> Cell) -> Self {
        let row = |row| (0..side).map(|col| cell(row, col)).collect();
        Self { title, rows: (0..side).map(row).collect() }
    }

    fn panel(&self) -> Panel {
        let width = self.rows.iter().flatten().map(|cell| cell.text.len()).max().unwrap_or(0);
        let cell = |Cell { text, is_marked, .. }: &Cell| match is_marked {
            true => format!("[{text:>width$}]"),
            false => format!(" {text:>width$} "),
        };
        let rows = self.rows.iter().map(|row| row.iter().map(cell).collect());
        Panel([self.title.clone()].into_iter().chain(rows).collect())
    }

    fn table(&self) -> String {
        let cell = |Cell { text, hue, is_marked }: &Cell| {
            let class = hue.map_or("hole".into(), |hue| format!("hue-{hue}"));
            let tag = if *is_marked { "mark" } else { "span" };
            format!(r#"<td><{tag} class="tile {class}">{text}</{tag}></td>"#)
        };
        let row = |row: &Vec<Cell>| format!("<tr>{}</tr>", String::from_iter(row.iter().map(cell)));
        let rows = String::from_iter(self.rows.iter().map(row));
        format!("<table><caption>{}</caption>{rows}</table>", self.title)
    }
}

pub fn text(strips: &[Strip]) -> String {
    let strip = |Strip { caption, drawings }: &Strip| {
        wrap(caption, 0) + &side_by_side(&Vec::from_iter(drawings.iter().map(Drawing::panel)))
    };
    Vec::from_iter(strips.iter().map(strip)).join("\n")
}

pub fn html(strips: &[Strip]) -> String {
    let strip = |Strip { caption, drawings }: &Strip| {
        let tables = String::from_iter(drawings.iter().map(Drawing::table));
        format!("<figure><figcaption>{caption}</figcaption>{tables}</figure>\n")
    };
    strips.iter().map(strip).collect()
}
