//! The fast solver. It shares no logic with [`play`](super::play), so each checks the other.
//!
//! A piece has three bits, so a board is three 25-bit *planes*. Bits are numbered in refill order:
//!
//! ```text
//!  4  9 14 19 24
//!  3  8 13 18 23      up    = bit + 1
//!  2  7 12 17 22      right = bit + 5
//!  1  6 11 16 21
//!  0  5 10 15 20
//! ```
//!
//! - **No flood fill.** A cell is in a relic exactly when it has two equal neighbours, or is an
//!   equal neighbour of a cell that has. That takes a few shifts and masks.
//! - **All 27 candidates at once**, one in each vector lane. A rotation only moves bits, so a
//!   table gives, for each column of a plane, where its bits land in every candidate.
//! - **A refill deposits bits.** The next wall pieces, as planes, go into the holes in order.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i8x32, u8x32, u32x16};

use super::{Board, Case, WallRanOut};

type Planes<T = u32> = [T; 3];

const CANDIDATES: usize = 27;
const LANES: usize = 32;
const HAS_CELL_ABOVE: u32 = 0b01111_01111_01111_01111_01111;
const HAS_CELL_TO_THE_RIGHT: u32 = (1 << 20) - 1;

/// The total of each turn, until K turns are played or no rotation makes a relic.
///
/// # Errors
///
/// If the game needs more pieces than the wall has.
pub fn solve(case: &Case) -> Result<Vec<u32>, WallRanOut> {
    solve_at(Level::new(), case)
}

pub(super) fn solve_at(level: Level, case: &Case) -> Result<Vec<u32>, WallRanOut> {
    dispatch!(level, simd => play(simd, case))
}

pub(super) fn has_relic(board: &Board) -> bool {
    dispatch!(Level::new(), simd => relics(board_planes(simd, board)) != 0)
}

#[inline(always)]
fn play<S: Simd>(simd: S, case: &Case) -> Result<Vec<u32>, WallRanOut> {
    let mut board = board_planes(simd, &case.board);
    let mut wall = &case.wall[..];
    let mut totals = Vec::with_capacity(case.turns.min(16));
    while totals.len() < case.turns {
        let mut holes;
        (board, holes) = best_candidate(simd, board);
        if holes == 0 {
            break;
        }
        let before = wall.len();
        while holes != 0 {
            let next = wall_planes(simd, wall);
            let Some(rest) = wall.get(holes.count_ones() as usize..) else {
                return Err(WallRanOut { totals });
            };
            wall = rest;
            for (plane, bits) in board.iter_mut().zip(next) {
                *plane = *plane & !holes | deposit(simd, bits, holes);
            }
            holes = relics(board);
        }
        totals.push((before - wall.len()) as u32);
    }
    Ok(totals)
}

/// The winning candidate's board, and the cells of its relics.
#[inline(always)]
fn best_candidate<S: Simd>(simd: S, board: Planes) -> (Planes, u32) {
    let mut boards = [[0; LANES]; 3];
    let mut holes = [0; LANES];
    let mut best = u32x16::splat(simd, 0);
    for first in (0..LANES).step_by(16) {
        let lanes = first..first + 16;
        let mut rotated = [u32x16::splat(simd, 0); 3];
        for plane in 0..3 {
            for (column, table) in LANDINGS.0.iter().enumerate() {
                let bits = board[plane] >> (5 * column) & 31;
                rotated[plane] |= u32x16::from_slice(simd, &table[bits as usize][lanes.clone()]);
            }
            rotated[plane].store_slice(&mut boards[plane][lanes.clone()]);
        }
        let found = relics(rotated);
        found.store_slice(&mut holes[lanes]);
        // Lanes are in tie-break order, so among equal values the first lane has the highest key.
        let priority = u32x16::from_fn(simd, |lane| (LANES - 1 - first - lane) as u32);
        best = best.max(found.count_ones() << 5 | priority);
    }
    let winner = !best.reduce_max() as usize % LANES;
    (boards.each_ref().map(|plane| plane[winner]), holes[winner])
}

/// The cells that are in a relic, for one board or for a vector of boards.
#[inline(always)]
fn relics<T>([a, b, c]: Planes<T>) -> T
where
    T: Copy + Not<Output = T> + BitAnd<u32, Output = T>,
    T: BitAnd<Output = T> + BitOr<Output = T> + BitXor<Output = T>,
    T: Shl<u32, Output = T> + Shr<u32, Output = T>,
{
    // Each mask holds the cells that equal their neighbour in that direction.
    let up = !(a ^ a >> 1 | b ^ b >> 1 | c ^ c >> 1) & HAS_CELL_ABOVE;
    let right = !(a ^ a >> 5 | b ^ b >> 5 | c ^ c >> 5) & HAS_CELL_TO_THE_RIGHT;
    let (down, left) = (up << 1, right << 5);
    let hubs = up & down | left & right | (up | down) & (left | right);
    hubs | (hubs & up) << 1 | hubs >> 1 & up | (hubs & right) << 5 | hubs >> 5 & right
}

#[inline(always)]
fn planes<S: Simd>(pieces: u8x32<S>) -> Planes {
    let signs = |pieces: u8x32<S>| pieces.bitcast::<i8x32<S>>().simd_lt(0).to_bitmask() as u32;
    [signs(pieces << 7), signs(pieces << 6), signs(pieces << 5)]
}

#[inline(always)]
fn board_planes<S: Simd>(simd: S, board: &Board) -> Planes {
    let mut pieces = [0; 32];
    pieces[..25].copy_from_slice(board.0.as_flattened());
    let cell_of_bit = |bit| if bit < 25 { (4 - bit % 5) * 5 + bit / 5 } else { bit } as u8;
    planes(u8x32::load_array(simd, pieces).swizzle_dyn(u8x32::from_fn(simd, cell_of_bit)))
}

/// The next 32 pieces of the wall, or as many as there are.
#[inline(always)]
fn wall_planes<S: Simd>(simd: S, wall: &[u8]) -> Planes {
    if let Some(pieces) = wall.first_chunk() {
        return planes(u8x32::load_array_ref(simd, pieces));
    }
    let mut pieces = [0; 32];
    pieces[..wall.len()].copy_from_slice(wall);
    planes(u8x32::load_array(simd, pieces))
}

/// Moves the lowest bits of `bits`, in order, to the set bits of `mask`.
#[inline(always)]
fn deposit<S: Simd>(simd: S, mut bits: u32, mut mask: u32) -> u32 {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = simd.level().as_avx2() {
        fearless_simd::kernel!(
            #[inline(always)]
            fn pdep(_avx2: Avx2, bits: u32, mask: u32) -> u32 {
                std::arch::x86_64::_pdep_u32(bits, mask)
            }
        );
        return pdep(avx2, bits, mask);
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = simd;
    let mut deposited = 0;
    while mask != 0 {
        deposited |= (bits & 1) << mask.trailing_zeros();
        (bits, mask) = (bits >> 1, mask & (mask - 1));
    }
    deposited
}

/// By column, that column's five bits, and candidate: where the bits land.
///
/// The five spare lanes repeat the first five candidates, and so lose every tie to them.
#[repr(align(64))]
struct Landings([[[u32; LANES]; 32]; 5]);

static LANDINGS: Landings = {
    let mut table = [[[0; LANES]; 32]; 5];
    let mut entry = 0;
    while entry < 5 * 32 * LANES {
        let (column, bits, lane) = (entry / (32 * LANES), entry / LANES % 32, entry % LANES);
        let mut height = 0;
        while height < 5 {
            if bits >> height & 1 == 1 {
                table[column][bits][lane] |= 1 << landing(lane % CANDIDATES, column, height);
            }
            height += 1;
        }
        entry += 1;
    }
    Landings(table)
};

/// The bit that a cell moves to. Candidates are numbered by angle, then column, then row.
const fn landing(candidate: usize, column: usize, height: usize) -> usize {
    let (centre_x, centre_y) = (1 + candidate as isize / 3 % 3, 3 - candidate as isize % 3);
    let (mut x, mut y) = (column as isize - centre_x, height as isize - centre_y);
    let mut quarters = 1 + candidate / 9;
    while quarters > 0 && x.abs() <= 1 && y.abs() <= 1 {
        (x, y) = (y, -x);
        quarters -= 1;
    }
    (5 * (centre_x + x) + centre_y + y) as usize
}
