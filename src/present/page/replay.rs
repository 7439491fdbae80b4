//! A replay as data: frames that a page plays.

use serde::Serialize;

use crate::grid::{Grid, Position, SIDE};

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Replay {
    pub title: String,
    pub notice: Option<String>,
    /// The headings of the side panels that this puzzle has.
    pub headings: Headings,
    pub frames: Vec<Frame>,
    /// Tables of candidates, by angle, row and column, each under its heading.
    pub choices: Vec<(String, Vec<Candidate>)>,
    pub cards: Vec<Card>,
    /// The titles of the right board and the program's, if any frame has both.
    pub sides: Option<[String; 2]>,
    /// The frame at which the program parts from the right game.
    pub divergence: Option<usize>,
    /// The frame to open on, if they do not part.
    pub start: usize,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Headings {
    pub queue: Option<String>,
    pub cards: Option<String>,
    pub tally: String,
}

#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Frame {
    pub chapter: String,
    pub title: String,
    pub text: String,
    /// What the report says of this step.
    pub note: Option<String>,
    pub right: Side,
    pub theirs: Option<Side>,
    /// An index into `choices`.
    pub choice: Option<usize>,
    pub queue: Option<Queue>,
    /// The cards that are turned, of which the last is in hand if `is_in_hand`.
    pub turned: Vec<usize>,
    pub is_in_hand: bool,
}

/// One game at one step.
#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Side {
    pub scene: Scene,
    /// Shown only beside another game.
    pub caption: String,
    /// Labels and values: the totals, or the score by colour.
    pub tally: Vec<[String; 2]>,
}

/// What a board shows. Cells are numbered from 0 in reading order.
#[derive(Clone, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Scene {
    pub values: Vec<i16>,
    /// A letter for each cell, or nothing if the values choose the colours and 0 is a hole.
    pub colours: String,
    pub block: Option<Block>,
    /// Cells that stand out while the others fade.
    pub lit: Vec<usize>,
    /// Empty cells, in refill order.
    pub holes: Vec<usize>,
    /// Cells that appear one after another.
    pub arriving: Vec<usize>,
    /// What is about to be added to a cell, and the letter that comes with it.
    pub addends: Vec<(usize, i16, char)>,
    pub marks: Vec<(usize, Mark)>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    High,
    Low,
    Painted,
    /// The other game has something else here.
    Differs,
}

/// An outlined square, which swings into place if `degrees` is not 0.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Block {
    pub row: usize,
    pub col: usize,
    pub size: usize,
    pub degrees: u16,
}

/// Pieces that wait their turn, of which the first `taking` go into holes.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Queue {
    pub pieces: String,
    pub taking: usize,
    pub more: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Candidate {
    pub name: String,
    pub text: String,
    pub value: u32,
    pub rank: Option<Rank>,
    pub scene: Scene,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Rank {
    Winner,
    RunnerUp,
    Theirs,
}

/// A small grid beside the board, which turns before it is used.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Card {
    pub name: String,
    pub degrees: u16,
    /// Each cell's number and letter, before and after the rotation.
    pub faces: [Vec<(i8, char)>; 2],
}

pub fn cell_number(cell: Position) -> usize {
    (cell.row() - 1) * SIDE + cell.col() - 1
}

pub fn cell_numbers(cells: &[Position]) -> Vec<usize> {
    cells.iter().copied().map(cell_number).collect()
}

pub fn digits(values: &[u8]) -> String {
    values.iter().map(|&value| char::from(b'0' + value)).collect()
}

impl Scene {
    pub fn of(values: &Grid<impl Copy + Into<i16>>) -> Self {
        let values = values.rows().as_flattened().iter().map(|&value| value.into());
        Self { values: values.collect(), ..Self::default() }
    }

    /// Marks the cells in which the two have other values or colours.
    pub fn contrast(&mut self, other: &mut Self) {
        let face = |scene: &Self, cell| (scene.values[cell], scene.colours.chars().nth(cell));
        let cells = (0..self.values.len()).filter(|&cell| face(self, cell) != face(other, cell));
        let marks = Vec::from_iter(cells.map(|cell| (cell, Mark::Differs)));
        self.marks.extend(&marks);
        other.marks.extend(marks);
    }
}
