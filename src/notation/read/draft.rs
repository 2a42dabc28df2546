//! What a notation makes of a block, before the rest of the text has had its say.

use std::borrow::Borrow;

use super::error::Cause;
use super::pieces::Piece;
use super::reading::Notation;
use crate::board::{Arrangement, Layout};

/// In a list or a pair, the number of a row without a queen.
pub const EMPTY: i32 = -1;
/// Fewer numbers than this are at home in any sentence.
pub const BOARD_LIKE: usize = 4;

/// How much something is like a board by its shape. A text's boards are the forms with the most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// A board only among others of its form.
    #[default]
    None,
    /// One square, or a 1.
    Lone,
    /// Two or three of them.
    Few,
    /// A string of digits, or a sentence for each queen.
    Likely,
    Full,
}

/// The same for lines that one statement of a program might have printed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Form {
    key: u64,
    pub has_words: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    List(Title),
    Digits,
    Pairs { column_first: bool },
}

/// What the word right before a list says of it.
#[derive(Clone, Copy, PartialEq)]
pub enum Title {
    None,
    /// Such as "Solution", so that the first number may be the word's.
    Board,
    /// Such as "Row", so that the list may be the header of a table.
    Axis,
}

pub enum Shape {
    /// As written. The whole text decides where they count from.
    Numbers(Kind, Vec<i32>),
    Placed(Notation, Arrangement, Option<Box<Layout>>),
    /// Digits that the word beside them makes a count, as in `Total: 14200`.
    Count(Vec<i32>),
    /// It only says how to read the boards beside it.
    Heading,
    /// The text is refused if this is taken for a board, and otherwise its line is named.
    Faulty(Cause),
}

pub struct Draft {
    pub lines: [u32; 2],
    pub form: Form,
    pub evidence: Evidence,
    pub shape: Shape,
}

/// A hash that is quick for a few bytes.
pub fn key(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0, |key, byte| key.wrapping_mul(131).wrapping_add(byte.into()))
}

impl Form {
    /// Of `label`, only the letters count.
    pub fn new(notation: &str, label: &str) -> Self {
        let letters = label.matches(char::is_alphabetic).flat_map(str::bytes);
        let has_words = label.contains(char::is_alphabetic);
        Self { key: key(notation.bytes().chain(letters)), has_words }
    }

    /// `gap` is the key of what stands between its numbers.
    pub fn list(is_bracketed: bool, gap: u64, label: &str) -> Self {
        let form = Self::new(if is_bracketed { "[]" } else { "" }, label);
        Self { key: form.key ^ gap.rotate_left(32), ..form }
    }
}

impl Shape {
    pub fn layout(notation: Notation, layout: Layout) -> Self {
        Self::Placed(notation, Arrangement::from(&layout.position), Some(layout.into()))
    }

    pub fn list(numbers: Vec<i32>) -> Self {
        Self::Numbers(Kind::List(Title::None), numbers)
    }

    pub fn pairs(numbers: &[i32], column_first: bool) -> Self {
        Self::Numbers(Kind::Pairs { column_first }, numbers.into())
    }

    /// What it has by itself. A notation that knows better says so.
    pub fn evidence(&self) -> Evidence {
        let queens = match self {
            Self::Numbers(Kind::Digits, digits) if fits(digits) => return Evidence::Likely,
            Self::Numbers(Kind::List(_), list) if !is_far_off(list) => list.len(),
            Self::Numbers(Kind::Pairs { .. }, pairs) => pairs.len() / 2,
            Self::Numbers(..) | Self::Count(_) => return Evidence::None,
            Self::Placed(Notation::ChessSquares, board, _) if board.side() == 1 => return Evidence::Few,
            Self::Placed(Notation::ChessSquares, board, _) => board.pairs().len(),
            _ => BOARD_LIKE,
        };
        match queens {
            ..2 => Evidence::Lone,
            2..BOARD_LIKE => Evidence::Few,
            _ => Evidence::Full,
        }
    }
}

impl Draft {
    pub fn new(piece: &Piece, form: Form, shape: Shape) -> Self {
        Self { lines: piece.lines, form, evidence: shape.evidence(), shape }
    }

    /// Of one or more pieces.
    pub fn across(pieces: &[impl Borrow<Piece>], form: Form, shape: Shape) -> Self {
        let (first, last) = (pieces[0].borrow(), pieces[pieces.len() - 1].borrow());
        Self { lines: [first.lines[0], last.lines[1]], ..Self::new(first, form, shape) }
    }

    pub fn faulty(piece: &Piece, evidence: Evidence, cause: Cause) -> Self {
        let form = Form { key: !(evidence as u64), ..Form::new("", "") };
        Self { lines: piece.lines, form, evidence, shape: Shape::Faulty(cause) }
    }
}

/// How many of these numbers are off a board of this side.
pub fn count_off(numbers: &[i32], side: usize, base: u32) -> usize {
    let is_off = |number: &&i32| **number != EMPTY && (**number as u32).wrapping_sub(base) >= side as u32;
    numbers.iter().filter(is_off).count()
}

pub fn own_base(numbers: &[i32]) -> u32 {
    u32::from(!numbers.contains(&0))
}

/// Whether a list stays on a board as large as it is long.
pub fn fits(list: &[i32]) -> bool {
    count_off(list, list.len(), own_base(list)) == 0
}

/// Whether most of a list is off its board, as with a row of statistics.
pub fn is_far_off(list: &[i32]) -> bool {
    2 * count_off(list, list.len() + 1, 0) > list.len()
}

pub fn counts_up(list: &[i32]) -> bool {
    matches!(list, [0 | 1, _, ..]) && list.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1))
}
