//! FEN, with queens only.

use super::scan::Scan;
use super::{BOARD_LIKE, Cause, Draft, Evidence, Form, Notation, Options, Shape};
use crate::board::Arrangement;

/// Ranks with a queen, or enough of them that are all the same to be an empty board.
fn is_fen(word: &&str) -> bool {
    let ranks = || word.split('/');
    let is_empty_board = || ranks().count() >= BOARD_LIKE && ranks().all(|rank| word.starts_with(rank));
    word.contains('/')
        && (word.contains(['Q', 'q']) || is_empty_board())
        && word.chars().all(|c| c.is_ascii_digit() || "/.QqKkRrBbNnPp".contains(c))
}

pub fn read(&Scan { piece, .. }: &Scan, _: &Options) -> Vec<Draft> {
    let before_turn = piece.text.split_once(" w ").and_then(|(start, _)| start.rsplit(' ').next());
    let smallest = before_turn.filter(|rank| matches!(*rank, "Q" | "1"));
    let words = piece.text.split(|c: char| !c.is_alphanumeric() && !"/.-_".contains(c));
    let draft = |word: &str| {
        // A full stop may end the sentence, where digits stand for the empty squares.
        let word = if word.contains(char::is_numeric) { word.trim_end_matches('.') } else { word };
        let evidence = if word.split('/').count() < BOARD_LIKE { Evidence::Few } else { Evidence::Full };
        let shape = place(word).unwrap_or_else(Shape::Faulty);
        Draft { lines: piece.lines, form: Form::new("FEN", ""), evidence, shape }
    };
    words.map(|word| word.trim_matches('/')).filter(is_fen).chain(smallest).map(draft).collect()
}

fn place(fen: &str) -> Result<Shape, Cause> {
    let (side, mut queens) = (fen.split('/').count(), Vec::new());
    if side > Arrangement::LARGEST {
        return Err(Cause::TooLarge);
    }
    for (row, rank) in (0..).zip(fen.split('/')) {
        let mut width = 0u32;
        for part in rank.split_inclusive(|c: char| !c.is_ascii_digit()) {
            let gap = part.trim_end_matches(|c: char| !c.is_ascii_digit());
            width = width.saturating_add(if gap.is_empty() { 0 } else { gap.parse().unwrap_or(u32::MAX) });
            match part[gap.len()..].chars().next() {
                Some('Q' | 'q') => queens.push([row, width]),
                Some('.') | None => {}
                Some(piece) => return Err(Cause::OtherPiece(piece)),
            }
            width = width.saturating_add((part.len() - gap.len()) as u32);
        }
        if width as usize != side {
            return Err(Cause::RaggedFen { side, row: row + 1, width });
        }
    }
    Ok(Shape::Placed(Notation::Fen, Arrangement::new(side, queens), None))
}
