//! Finds the brackets in a text, and tells what they hold.

use std::ops::Range;

pub const OPENERS: [char; 3] = ['[', '(', '{'];
pub const CLOSERS: [char; 3] = [']', ')', '}'];

/// One opening or closing character.
#[derive(Clone, Copy, PartialEq)]
pub struct Bracket {
    pub at: usize,
    pub opens: bool,
}

pub fn all(text: &str) -> impl DoubleEndedIterator<Item = Bracket> {
    text.bytes()
        .enumerate()
        .filter(|(_, byte)| matches!(byte, b'[' | b']' | b'(' | b')' | b'{' | b'}'))
        .map(|(at, byte)| Bracket { at, opens: b"[({".contains(&byte) })
}

pub fn first(text: &str) -> Option<Bracket> {
    // Most lines have no bracket. A fold tells that quickly, as it looks at many bytes at once.
    let may_have_one = text.bytes().fold(false, |found, byte| found | matches!(byte, b'(' | b')' | b'['..));
    if may_have_one { all(text).next() } else { None }
}

/// The innermost pairs of brackets that hold a list or a row of a grid. `[[1, 3, 0, 2], [2, 0, 3, 1]]` has two.
pub fn around_lists(text: &str) -> impl Iterator<Item = Range<usize>> {
    all(text)
        .zip(all(text).skip(1))
        .filter(|(one, next)| one.opens && !next.opens)
        .filter(move |(open, close)| holds_list(&text[open.at + 1..close.at]))
        .map(|(open, close)| open.at..close.at + 1)
}

/// The first of [`around_lists`], with its brackets.
pub fn first_list(text: &str) -> Option<&str> {
    around_lists(text).next().map(|range| &text[range])
}

/// Whether this is a list or a row, as in `[1, 3, 0, 2]` and `[.Q..]`, rather than a pair or a remark, as in
/// `(row 1, column 2)` and `(no more found)`.
fn holds_list(inside: &str) -> bool {
    let is_drawn = inside.contains('Q') && inside.len() > 3 || inside.matches('.').count() > 2;
    if is_drawn {
        return true;
    }
    let mut items = inside.split([' ', ',', ';', '\t', '\n']).filter(|item| !matches!(*item, "" | "."));
    let has_three_items = items.nth(2).is_some();
    let is_remark = inside.chars().all(|c| c.is_lowercase() || " ,".contains(c)) && !inside.contains("false");
    has_three_items && !holds_pair(inside) && !is_remark
}

/// Whether the inside of a bracket has just two numbers, as `1, 2` has. `1, None, 2` is a list of three.
pub fn holds_pair(inside: &str) -> bool {
    const LONGEST_PAIR: usize = 100;
    let numbers = inside.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    inside.len() < LONGEST_PAIR && numbers.count() == 2 && !inside.contains("None")
}

/// Whether a gap closes one bracket and opens the next, as `), (` does.
pub fn is_between_brackets(gap: &str) -> bool {
    gap.contains(CLOSERS) && gap.contains(OPENERS)
}
