//! A puzzle code, alone or in a sentence: `Try Q1-2341-E82W-60G5-T today`.

use super::scan::Scan;
use crate::board::Layout;
use crate::notation::puzzle_code;
use crate::notation::read::draft::{Content, Draft, Form};
use crate::notation::read::options::Options;
use crate::notation::read::reading::Notation;

const LONGEST_CODE: usize = 20_000;

pub fn read(scan: &Scan, _: &Options) -> Vec<Draft> {
    let words = scan.segment.text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    let codes = words.filter(|word| looks_like_code(word));
    codes.map(|code| Draft::new(scan.segment, Form::new("code", ""), decode(code))).collect()
}

/// Whether a word starts with `Q1-`, or a later version, and a group of four symbols.
fn looks_like_code(word: &str) -> bool {
    let has_version = matches!(word.as_bytes(), [b'Q' | b'q', b'1'..=b'9', b'-', ..]);
    has_version && word.len() < LONGEST_CODE && word.split('-').nth(1).is_some_and(|group| group.len() == 4)
}

fn decode(code: &str) -> Content {
    match puzzle_code::decode(code) {
        Ok(position) => Content::layout(Notation::PuzzleCode, Layout::puzzle(position)),
        Err(error) => Content::Faulty(error.into()),
    }
}
