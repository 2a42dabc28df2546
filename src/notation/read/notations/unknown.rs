//! A segment that no notation has read, though it looks like a board. The report names its line.

use std::collections::BTreeSet;

use super::grid_labels::is_frame;
use super::grid_symbols::{is_queen, shows_queen};
use super::scan::Scan;
use crate::notation::read::draft::{Draft, Evidence};
use crate::notation::read::error::Cause;
use crate::notation::read::numbers::{MIN_CLEAR_SIZE, count_off_board};
use crate::notation::read::options::Options;
use crate::outside_text::excerpt;

const LONGEST_QUOTATION: usize = 40;

pub fn draft(scan: &Scan, options: &Options) -> Option<Draft> {
    let text = scan.segment.text.trim();
    let letters = text.chars().filter(|&c| c.is_alphabetic() && !is_queen(c)).count();
    let looks_like_board = looks_like_list(&scan.values, letters)
        || has_queen_among_signs(text, letters)
        || text.split([' ', '=']).any(is_long_drawing) && !is_frame(text, options);
    if !looks_like_board {
        return None;
    }
    Some(Draft::faulty(scan.segment, Evidence::None, Cause::NotUnderstood(excerpt(text, LONGEST_QUOTATION))))
}

/// Whether the numbers are small enough for a board, and have few letters among them, as in `2;4 1:3`.
fn looks_like_list(numbers: &[i32], letters: usize) -> bool {
    // One letter may stand in the place of a number, as in `2 x 1 3`.
    let items = if letters == 1 { numbers.len() + 1 } else { numbers.len() };
    let has_enough = items >= MIN_CLEAR_SIZE && letters < 3 * items || items == 2 && letters == 0;
    has_enough && count_off_board(numbers, items + 1, 0) == 0
}

/// As in `<.><Q><.><.>`.
fn has_queen_among_signs(text: &str, letters: usize) -> bool {
    let signs = text.chars().filter(|&c| !c.is_alphanumeric() && !" (),?".contains(c)).count();
    signs > letters.max(2) && shows_queen(text)
}

/// Whether a long word has few symbols and many changes between them, as `abaaaaabbaaaaaba` has. A real word has more
/// symbols, and a rule has fewer changes.
fn is_long_drawing(word: &str) -> bool {
    let changes = || word.chars().zip(word.chars().skip(1)).filter(|(one, next)| one != next).count();
    word.len() >= MIN_CLEAR_SIZE * MIN_CLEAR_SIZE
        && changes() > 5
        && BTreeSet::from_iter(word.chars()).len() < 5
}
