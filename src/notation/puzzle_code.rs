//! A position as a short code to read out or hand round.
//!
//! `Q1-231R-CM5N` is the prefix, symbols of five bits each, and two check symbols. The bits are numbers in Elias's
//! gamma code: the size, then the queens, and then the blocked squares.

use crate::board::{Position, Size, Square, SquareSet};

/// The letter and the format's version.
pub(crate) const PREFIX: &str = "Q1";
/// Crockford's base 32, which has no letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const BITS_PER_SYMBOL: usize = 5;
const SYMBOLS_PER_GROUP: usize = 4;
/// No number in a true code has more bits than this.
const MOST_BITS_IN_NUMBER: usize = 16;
/// The largest prime that two symbols can hold.
const CHECK_MODULUS: usize = 1021;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    NotACode,
    Newer,
    Mistyped,
}

pub fn encode(position: &Position) -> String {
    let size = position.size();
    let mut bits = Vec::new();
    push_number(&mut bits, size.get());
    push_squares(&mut bits, &position.queens, size);
    push_squares(&mut bits, &position.blocked, size);
    bits.resize(bits.len().next_multiple_of(BITS_PER_SYMBOL), false);

    let mut symbols: Vec<_> = bits.chunks(BITS_PER_SYMBOL).map(|bits| append_bits(0, bits)).collect();
    symbols.extend(check_symbols(&symbols));
    let mut code = PREFIX.to_owned();
    for group in symbols.chunks(SYMBOLS_PER_GROUP) {
        code.push('-');
        code.extend(group.iter().map(|&symbol| char::from(ALPHABET[symbol])));
    }
    code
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

/// `None` if the check symbols are wrong, or the bits are no position.
fn position_of(symbols: &[usize]) -> Option<Position> {
    let (body, check) = symbols.split_last_chunk()?;
    if check_symbols(body) != *check {
        return None;
    }
    let mut bits =
        body.iter().flat_map(|symbol| (0..BITS_PER_SYMBOL).rev().map(move |bit| (symbol >> bit) & 1 == 1));
    let size = Size::new(take_number(&mut bits)?).ok()?;
    let mut position = Position::empty(size);
    position.queens = take_squares(&mut bits, size)?;
    for square in take_squares(&mut bits, size)?.iter() {
        position.block(square).ok()?;
    }
    Some(position)
}

/// The symbols as a number in base 32 with a 1 before it, modulo [`CHECK_MODULUS`].
fn check_symbols(symbols: &[usize]) -> [usize; 2] {
    let base = ALPHABET.len();
    let check = symbols.iter().fold(1, |sum, symbol| (sum * base + symbol) % CHECK_MODULUS);
    [check / base, check % base]
}

/// Writes the number of squares plus one, and then the step to each from the one before, in reading order.
fn push_squares(bits: &mut Vec<bool>, squares: &SquareSet, size: Size) {
    push_number(bits, squares.len() + 1);
    let mut previous_place = 0;
    for square in squares.iter() {
        let place = square.row * size.get() + square.column + 1;
        push_number(bits, place - previous_place);
        previous_place = place;
    }
}

fn take_squares(bits: &mut impl Iterator<Item = bool>, size: Size) -> Option<SquareSet> {
    let count = take_number(bits)? - 1;
    let mut squares = Vec::new();
    let mut place = 0;
    for _ in 0..count {
        place += take_number(bits)?;
        let square = Square::at((place - 1) / size.get(), (place - 1) % size.get());
        if !size.contains(square) {
            return None;
        }
        squares.push(square);
    }
    Some(squares.into_iter().collect())
}

/// Writes a number from 1 in Elias's gamma code: a 0 for each bit after its first, and then its bits. 5 is `00101`.
fn push_number(bits: &mut Vec<bool>, number: usize) {
    let further_bits = number.ilog2() as usize;
    bits.extend(std::iter::repeat_n(false, further_bits));
    bits.extend((0..=further_bits).rev().map(|bit| (number >> bit) & 1 == 1));
}

fn take_number(bits: &mut impl Iterator<Item = bool>) -> Option<usize> {
    // This takes the zeros, and the number's first bit.
    let further_bits = bits.position(|bit| bit)?;
    if further_bits >= MOST_BITS_IN_NUMBER {
        return None;
    }
    let rest: Vec<_> = bits.take(further_bits).collect();
    (rest.len() == further_bits).then(|| append_bits(1, &rest))
}

/// The number whose binary digits are those of `start`, and then these.
fn append_bits(start: usize, bits: &[bool]) -> usize {
    bits.iter().fold(start, |number, &bit| (number << 1) | usize::from(bit))
}
