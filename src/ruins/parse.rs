//! Reads a case in any spelling, and says what is wrong with one that cannot be read.

use std::io::Read;
use std::str::FromStr;

use super::case::{K, M, PIECE, PIECES, TURNS, WALL_LENGTH, WALL_PIECE};
use super::{Board, Case, plain};
use crate::grid::{CELLS, SIDE};
use crate::input::plain::Plain;
use crate::input::{Cases, Cause, Format, InputError, Layout, Place, Scanner};
use crate::language::say;

const HEADER: &str = "K M";

/// Reads one case, or a case count and that many cases, as they are asked for.
///
/// It takes every spelling and encoding in `docs/commands.md`. The first error is the last item.
///
/// ```
/// let text = "2\n1 0\n12345\n67123\n45671\n23456\n71234\n1 0\n12345\n";
/// let mut cases = rotagrid::ruins::read(text.as_bytes());
/// assert!(cases.next().unwrap().is_ok());
/// assert_eq!(cases.next().unwrap().unwrap_err().line(), Some(9));
/// assert!(cases.next().is_none());
/// ```
pub fn read<'a>(source: impl Read + 'a) -> impl Iterator<Item = Result<Case, InputError>> {
    Cases::stream(source)
}

impl FromStr for Case {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Cases::single(text)
    }
}

impl Format for Case {
    const HEADER_VALUES: usize = 2;
    const FEWEST_VALUES: usize = Self::HEADER_VALUES + CELLS;

    fn read(scanner: &mut Scanner) -> Result<Self, InputError> {
        match scanner.remaining() {
            SIDE => return Err(scanner.error(Cause::MissingHeader { header: HEADER })),
            found @ (1 | 3 | 4 | 6) => {
                return Err(scanner.error(Cause::HeaderLength { header: HEADER, found }));
            }
            _ => {}
        }
        let turns = scanner.number(K, TURNS)? as usize;
        let length = scanner.number(M, WALL_LENGTH)? as usize;
        let board = read_board(scanner, length)?;
        let wall = read_wall(scanner, length, turns)?;
        Ok(Self { turns, board, wall })
    }

    fn read_opened_by(
        _: i64,
        place: &Place,
        scanner: &mut Scanner,
    ) -> Result<Option<Self>, InputError> {
        match scanner.remaining() {
            4 => Err(Cause::OtherPuzzle { name: "atelier" }.at(place.clone())),
            _ => Ok(None),
        }
    }

    #[inline]
    fn read_plain(bytes: &[u8]) -> Option<Plain<Self>> {
        plain::read(bytes)
    }
}

fn read_board(scanner: &mut Scanner, wall_length: usize) -> Result<Board, InputError> {
    let row_name =
        |row: usize| move |language| say!(language, "row {row} of the board", "격자의 {row}행");
    let on_header_line = scanner.remaining() >= CELLS;
    scanner.expect(row_name(1))?;
    let is_run = on_header_line || [CELLS, CELLS + wall_length].contains(&scanner.remaining());
    let layout = if is_run { Layout::Run } else { Layout::Rows };

    let mut board = Board::default();
    for (number, row) in (1..).zip(&mut board.0) {
        scanner.expect(row_name(number))?;
        scanner.unpack(char::is_ascii_digit);
        scanner.check_row(SIDE, layout)?;
        for piece in row {
            *piece = scanner.number(PIECE, PIECES)? as u8;
        }
    }
    Ok(board)
}

/// The wall may wrap over any number of lines, but must end where a line does.
fn read_wall(scanner: &mut Scanner, length: usize, turns: usize) -> Result<Vec<u8>, InputError> {
    let miscount =
        |scanner: &Scanner, found| scanner.error(wrong_wall_length(length, found, turns));
    let mut wall = Vec::new();
    let mut packed = false;
    if length > 0 {
        scanner.expect(|language| say!(language, "the wall", "벽면의 조각"))?;
        // Only the first line decides. Later, a lone `12` is more likely a slip than two pieces.
        packed = scanner.unpack(char::is_ascii_digit) && scanner.remaining() > 1;
    }
    loop {
        if wall.len() + scanner.remaining() > length {
            return Err(miscount(scanner, wall.len() + scanner.remaining()));
        }
        while scanner.remaining() > 0 {
            wall.push(scanner.number(WALL_PIECE, PIECES)? as u8);
        }
        if wall.len() == length {
            return Ok(wall);
        }
        if !scanner.advance()? || looks_like_header(scanner) {
            return Err(miscount(scanner, wall.len()));
        }
        if packed {
            scanner.unpack(char::is_ascii_digit);
        }
    }
}

/// Whether the record is two numbers of which the second is too large to be a piece.
fn looks_like_header(scanner: &Scanner) -> bool {
    scanner.remaining() == 2
        && scanner.peek_later_numbers().any(|second| second > Some(*PIECES.end()))
}

fn wrong_wall_length(declared: usize, found: usize, turns: usize) -> Cause {
    let what = |language| {
        say!(
            language,
            "M is {declared}, but the wall has {found} piece(s)",
            "M = {declared}인데 벽면의 조각은 {found}개입니다"
        )
    };
    Cause::other(what, |language| match found == turns {
        true => say!(
            language,
            "K and M look swapped: the turns come first, then the wall's length",
            "K와 M이 뒤바뀐 것 같습니다. 턴 수(K), 벽면의 조각 수(M) 순서로 적으세요",
        ),
        false => say!(
            language,
            "set M to {found}, or make the wall {declared} piece(s) long",
            "M의 값을 조각 수({found})에 맞추거나, 벽면의 조각을 {declared}개로 맞추세요",
        ),
    })
}
