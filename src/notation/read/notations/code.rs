//! A puzzle code, alone or in a sentence.

use super::scan::Scan;
use super::{Draft, Form, Notation, Options, Shape};
use crate::board::Layout;
use crate::notation::puzzle_code;

/// `Q1-`, or a later version, and a group of four.
fn is_code(word: &&str) -> bool {
    let has_version = matches!(word.as_bytes(), [b'Q' | b'q', b'1'..=b'9', b'-', ..]);
    has_version && word.len() < 20_000 && word.split('-').nth(1).is_some_and(|group| group.len() == 4)
}

pub fn read(&Scan { piece, .. }: &Scan, _: &Options) -> Vec<Draft> {
    let shape = |word| match puzzle_code::decode(word) {
        Ok(position) => Shape::layout(Notation::PuzzleCode, Layout::puzzle(position)),
        Err(error) => Shape::Faulty(error.into()),
    };
    let words = piece.text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').filter(is_code);
    words.map(|word| Draft::new(piece, Form::new("code", ""), shape(word))).collect()
}
