//! A position as a short code to read out or hand round. `docs/formats.md` describes the bits.

use crate::board::{Position, Size, Square, SquareSet};

/// The letter and the format's version.
const PREFIX: &str = "Q1";
/// Crockford's base 32, which has no letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// The largest prime that two symbols can hold.
const CHECK_MODULUS: usize = 1021;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("a puzzle code starts with {PREFIX}")]
    NotACode,
    #[error("this code was made by a newer release of Queens")]
    Newer,
    #[error("this code has a mistake in it; compare it with the original, symbol by symbol")]
    Mistyped,
}

pub fn encode(position: &Position) -> String {
    let (side, mut bits) = (position.size().get(), Vec::new());
    push_number(&mut bits, side);
    for set in [&position.queens, &position.blocked] {
        push_number(&mut bits, set.len() + 1);
        let mut previous = 0;
        for place in set.iter().map(|square| square.row * side + square.column + 1) {
            push_number(&mut bits, place - std::mem::replace(&mut previous, place));
        }
    }
    bits.resize(bits.len().next_multiple_of(5), false);
    let mut symbols: Vec<_> = bits.chunks(5).map(|bits| append_bits(0, bits)).collect();
    symbols.extend(check_symbols(&symbols));
    let group = |group: &[usize]| group.iter().map(|&symbol| char::from(ALPHABET[symbol])).collect();
    [PREFIX.to_owned()].into_iter().chain(symbols.chunks(4).map(group)).collect::<Vec<_>>().join("-")
}

/// Forgives case, spacing, and O, I or L for a digit.
pub fn decode(code: &str) -> Result<Position, CodeError> {
    let code = code.to_ascii_uppercase().replace(['I', 'L'], "1").replace('O', "0");
    let code: Vec<_> = code.bytes().filter(|byte| !byte.is_ascii_whitespace() && *byte != b'-').collect();
    let body = match code.as_slice() {
        [b'Q', b'1', body @ ..] => body,
        [b'Q', b'2'..=b'9', _, _, _, ..] => return Err(CodeError::Newer),
        _ => return Err(CodeError::NotACode),
    };
    let symbols: Option<Vec<_>> =
        body.iter().map(|byte| ALPHABET.iter().position(|symbol| symbol == byte)).collect();
    symbols.as_deref().and_then(position_of).ok_or(CodeError::Mistyped)
}

fn position_of(symbols: &[usize]) -> Option<Position> {
    let (symbols, _) = symbols.split_last_chunk().filter(|(body, check)| check_symbols(body) == **check)?;
    let mut bits = symbols.iter().flat_map(|symbol| (0..5).rev().map(move |bit| symbol >> bit & 1 == 1));
    let size = Size::new(take_number(&mut bits)?).ok()?;
    let mut take_set = || -> Option<SquareSet> {
        let (count, mut place) = (take_number(&mut bits)? - 1, 0);
        let take_square = |_| {
            place += take_number(&mut bits)?;
            Some(Square::at((place - 1) / size.get(), (place - 1) % size.get()))
                .filter(|&at| size.contains(at))
        };
        (0..count).map(take_square).collect()
    };
    let mut position = Position::empty(size);
    position.queens = take_set()?;
    take_set()?.iter().try_for_each(|square| position.block(square)).ok()?;
    Some(position)
}

fn check_symbols(symbols: &[usize]) -> [usize; 2] {
    let check = symbols.iter().fold(1, |sum, symbol| (sum * 32 + symbol) % CHECK_MODULUS);
    [check / 32, check % 32]
}

/// Elias's gamma code for a number from 1: as many zeros as it has further bits, then its bits.
fn push_number(bits: &mut Vec<bool>, number: usize) {
    bits.extend((0..=2 * number.ilog2()).rev().map(|bit| number >> bit & 1 == 1));
}

fn take_number(bits: &mut impl Iterator<Item = bool>) -> Option<usize> {
    let length = bits.position(|bit| bit).filter(|&length| length < 16)?;
    let rest: Vec<_> = bits.take(length).collect();
    (rest.len() == length).then(|| append_bits(1, &rest))
}

fn append_bits(start: usize, bits: &[bool]) -> usize {
    bits.iter().fold(start, |number, &bit| number << 1 | usize::from(bit))
}
