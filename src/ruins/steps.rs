//! The rules' single steps, on any board.

use super::Board;
use super::case::PIECES;
use super::rules;
use crate::{Position, Rotation};

/// The board with the 3×3 block round `centre` turned, or nothing if `centre` is on the edge.
///
/// ```
/// use rotagrid::{Grid, Position, Rotation, ruins};
///
/// let board = Grid::from_rows([[1, 2, 3, 4, 5]; 5]);
/// let turned = ruins::rotate(&board, Position::new(2, 2).unwrap(), Rotation::Quarter);
/// assert_eq!(turned.unwrap().rows()[0], [1, 1, 1, 4, 5]);
/// ```
pub fn rotate(board: &Board, centre: Position, rotation: Rotation) -> Option<Board> {
    rules::centres().any(|inner| inner == centre).then(|| rules::rotate(board, centre, rotation))
}

/// The cells of each relic, in reading order. A value outside 1 to 7 counts as a hole.
pub fn relics(board: &Board) -> Vec<Vec<Position>> {
    let is_piece = |cell| PIECES.contains(&i64::from(board[cell]));
    let pieces = Board::from_fn(|cell| if is_piece(cell) { board[cell] } else { 0 });
    let groups = rules::relics(&pieces).filter(|group| group.iter().all(is_piece));
    groups.map(|relic| relic.iter().collect()).collect()
}
