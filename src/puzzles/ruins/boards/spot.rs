//! Finds the 5×5 boards among a program's prints, in time that is linear in their length.

use super::Sighting;
use crate::grid::{CELLS, SIDE};
use crate::ruins::Board;

/// Far more than a game of ten turns prints, with every candidate.
const MOST_BOARDS: usize = 4000;
/// A board may have a border on one side, or on both.
const WIDEST: usize = SIDE + 2;

/// Cells that were printed in a row, and the line that they are on.
type Row = (Vec<u8>, usize);

/// Rows that follow each other are cut into boards in the way that most of them are `is_known`.
pub fn boards(text: &str, is_known: impl Fn(&Board) -> bool) -> Vec<Sighting> {
    let (mut found, mut rows) = (Vec::new(), Vec::new());
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let before = rows.len();
        for cells in line.split(['[', ']', '(', ')', '{', '}', ';']).map(longest_run) {
            let width = cells.len().isqrt();
            if (SIDE..=WIDEST).contains(&cells.len()) {
                rows.push((cells, number));
            } else if (SIDE..=WIDEST).contains(&width) && width * width == cells.len() {
                rows.extend(cells.chunks(width).map(|row| (row.to_vec(), number)));
            }
        }
        if rows.len() == before || rows.len() > MOST_BOARDS * SIDE {
            found.extend(cut(&std::mem::take(&mut rows), &is_known));
        }
        if found.len() >= MOST_BOARDS {
            break;
        }
    }
    found.extend(cut(&rows, &is_known));
    found.truncate(MOST_BOARDS);
    found
}

pub fn from_cells(cells: &[u8]) -> Option<Board> {
    let rows = cells.as_chunks::<SIDE>().0.try_into().ok().filter(|_| cells.len() == CELLS);
    rows.map(Board::from_rows)
}

/// The most cells that stand together in the text. Words before or after them are a label.
fn longest_run(text: &str) -> Vec<u8> {
    let is_gap = |each: char| each.is_whitespace() || [',', '|', '\'', '"'].contains(&each);
    let words = Vec::from_iter(text.split(is_gap).filter(|word| !word.is_empty()));
    let cells = Vec::from_iter(words.iter().map(|word| cell(word)));
    let longest = cells.split(Option::is_none).max_by_key(|run| run.len()).unwrap_or_default();
    match words.last() {
        // Digits with nothing between them.
        Some(word) if longest.len() < SIDE && word.len() <= WIDEST * WIDEST => {
            let letters = word.split("").filter(|letter| !letter.is_empty());
            letters.map(cell).collect::<Option<_>>().unwrap_or_default()
        }
        _ => longest.iter().flatten().copied().collect(),
    }
}

/// A piece, or 0 for anything that programs put in a hole or a border.
fn cell(word: &str) -> Option<u8> {
    match word.parse::<i64>() {
        Ok(number @ 1..=7) => Some(number as u8),
        Ok(_) => Some(0),
        Err(_) => ["None", "null", ".", "_", "-", "*", "#", "x", "X"].contains(&word).then_some(0),
    }
}

fn cut(rows: &[Row], is_known: impl Fn(&Board) -> bool) -> Vec<Sighting> {
    /// How many boards of each way to cut are looked up.
    const SAMPLED: usize = 8;
    let Some((middle, _)) = rows.get(rows.len() / 2).filter(|_| rows.len() >= SIDE) else {
        return Vec::new();
    };
    let width = middle.len();
    let in_boards = |(height, skipped): (usize, usize)| {
        rows[skipped..].chunks_exact(height).filter_map(move |rows| inside_the_border(rows, width))
    };
    // A stray line of numbers may come first.
    let ways = [width, SIDE]
        .into_iter()
        .flat_map(|height| (0..=rows.len() % height).map(move |skipped| (height, skipped)));
    let merit = |&way: &(usize, usize)| {
        let known = in_boards(way).take(SAMPLED).filter(|seen| is_known(&seen.board)).count();
        (known, rows.len().is_multiple_of(way.0))
    };
    let best = Vec::from_iter(ways).into_iter().rev().max_by_key(merit);
    best.into_iter().flat_map(in_boards).collect()
}

/// A row that is longer than the others has something else before it on its line.
fn inside_the_border(rows: &[Row], width: usize) -> Option<Sighting> {
    let window = |(top, left): (usize, usize)| {
        let inner = rows.get(top..top + SIDE)?.iter();
        let inner =
            inner.map(|(row, _)| row.get(row.len().saturating_sub(width) + left..)?.get(..SIDE));
        from_cells(&inner.collect::<Option<Vec<_>>>()?.concat())
    };
    let pieces = |board: &Board| board.rows().as_flattened().iter().filter(|&&it| it > 0).count();
    let board =
        [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().filter_map(window).max_by_key(pieces)?;
    Some(Sighting { board, line: rows.last()?.1 })
}
