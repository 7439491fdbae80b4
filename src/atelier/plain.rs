//! Reads a case that is spelled exactly as a judge writes it, straight from its bytes.

use super::case::INGREDIENTS;
use super::{Case, Element, Ingredient};
use crate::input::plain::{Plain, line_end, number};

pub(super) fn read(bytes: &[u8]) -> Option<Plain<Case>> {
    let (count, rest) = number(bytes, INGREDIENTS)?;
    let mut rest = line_end(rest)?;
    let mut ingredients = vec![Ingredient::default(); count];
    for ingredient in &mut ingredients {
        rest = grid(rest, &mut ingredient.efficacy, efficacy)?;
        rest = grid(rest, &mut ingredient.element, element)?;
    }
    Some((Case { ingredients }, bytes.len() - rest.len(), 1 + 8 * count))
}

fn grid<'a, T>(
    mut bytes: &'a [u8],
    rows: &mut [[T; 4]; 4],
    value: impl Fn(&[u8]) -> Option<(T, &[u8])>,
) -> Option<&'a [u8]> {
    for row in rows {
        for (col, cell) in row.iter_mut().enumerate() {
            (*cell, bytes) = value(bytes)?;
            bytes = if col < 3 { bytes.strip_prefix(b" ")? } else { line_end(bytes)? };
        }
    }
    Some(bytes)
}

fn efficacy(bytes: &[u8]) -> Option<(i8, &[u8])> {
    // Signs come at random, so arithmetic beats a branch.
    let minus = *bytes.first()? == b'-';
    let (digit, rest) = bytes[usize::from(minus)..].split_first()?;
    digit.is_ascii_digit().then(|| ((digit - b'0') as i8 * (1 - 2 * i8::from(minus)), rest))
}

fn element(bytes: &[u8]) -> Option<(Element, &[u8])> {
    let (&letter, rest) = bytes.split_first()?;
    Some((Element::from_letter(letter.into())?, rest))
}
