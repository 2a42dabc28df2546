//! FEN, with queens only: `1Q2/3Q/Q3/2Q1 w - - 0 1`.

use super::scan::Scan;
use crate::board::Arrangement;
use crate::notation::read::draft::{Content, Draft, Evidence, Form};
use crate::notation::read::error::Cause;
use crate::notation::read::numbers::MIN_CLEAR_SIZE;
use crate::notation::read::options::Options;
use crate::notation::read::reading::Notation;
use crate::notation::read::segments::Segment;

pub fn read(scan: &Scan, _: &Options) -> Vec<Draft> {
    let text = &scan.segment.text;
    text.split(|c: char| !c.is_alphanumeric() && !"/.-_".contains(c))
        .map(|word| word.trim_matches('/'))
        .filter(|word| looks_like_fen(word))
        .chain(fen_of_size_1(text))
        .map(|word| draft(scan.segment, word))
        .collect()
}

/// Whether a word is ranks with a queen, or an empty board such as `4/4/4/4`.
fn looks_like_fen(word: &str) -> bool {
    let ranks = || word.split('/');
    let is_empty_board = || ranks().count() >= MIN_CLEAR_SIZE && ranks().all(|rank| word.starts_with(rank));
    word.contains('/')
        && (word.contains(['Q', 'q']) || is_empty_board())
        && word.chars().all(|c| c.is_ascii_digit() || "/.QqKkRrBbNnPp".contains(c))
}

/// A board of size 1 has no slash, and is known by the side to move after it: `Q w - - 0 1`.
fn fen_of_size_1(text: &str) -> Option<&str> {
    let (before_side_to_move, _) = text.split_once(" w ")?;
    before_side_to_move.rsplit(' ').next().filter(|rank| matches!(*rank, "Q" | "1"))
}

fn draft(segment: &Segment, word: &str) -> Draft {
    // Where digits stand for the empty squares, a full stop at the end is the sentence's.
    let fen = if word.contains(char::is_numeric) { word.trim_end_matches('.') } else { word };
    let evidence = if fen.split('/').count() < MIN_CLEAR_SIZE { Evidence::Few } else { Evidence::Full };
    let content = place(fen).unwrap_or_else(Content::Faulty);
    Draft { lines: segment.lines, form: Form::new("FEN", ""), evidence, content }
}

fn place(fen: &str) -> Result<Content, Cause> {
    let side = fen.split('/').count();
    if side > Arrangement::LARGEST {
        return Err(Cause::TooLarge);
    }
    let mut queens = Vec::new();
    for (row, rank) in (0..).zip(fen.split('/')) {
        let width = read_rank(rank, row, &mut queens)?;
        if width as usize != side {
            return Err(Cause::RaggedFen { side, row: row + 1, width });
        }
    }
    Ok(Content::Placed(Notation::Fen, Arrangement::new(side, queens), None))
}

/// Adds the queens of a rank such as `1Q2` or `.Q..`, and returns how many squares it has.
fn read_rank(rank: &str, row: u32, queens: &mut Vec<[u32; 2]>) -> Result<u32, Cause> {
    let mut width = 0u32;
    for digits_and_symbol in rank.split_inclusive(|c: char| !c.is_ascii_digit()) {
        let digits = digits_and_symbol.trim_end_matches(|c: char| !c.is_ascii_digit());
        if !digits.is_empty() {
            width = width.saturating_add(digits.parse().unwrap_or(u32::MAX));
        }
        match digits_and_symbol[digits.len()..].chars().next() {
            None => break,
            Some('Q' | 'q') => queens.push([row, width]),
            Some('.') => {}
            Some(piece) => return Err(Cause::OtherPiece(piece)),
        }
        width = width.saturating_add(1);
    }
    Ok(width)
}
