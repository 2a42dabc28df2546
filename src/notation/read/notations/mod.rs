//! The notations, which are offered a block in turn. A new one is a file here, and a line in `PARSERS`.

mod chess;
mod code;
mod column;
mod digits;
pub mod document;
mod fen;
mod grid;
mod inline;
mod list;
mod pairs;
mod row;
mod scan;
mod smallest;
mod symbols;
mod table;
mod wrapped;

use super::draft::{self, BOARD_LIKE, Draft, Evidence, Form, Kind, Shape, Title};
use super::error::{Cause, ReadError};
use super::options::Options;
use super::pieces::{self, CLOSERS, OPENERS, Piece};
use super::reading::Notation;
use crate::words::excerpt;

pub use row::{LEGEND, is_our_heading};

enum Parser {
    /// Drafts the first piece. No drafts mean that it is not its own.
    Line(fn(&scan::Scan, &Options) -> Vec<Draft>),
    /// Adds its drafts, and returns how many pieces it took from the start of the block: none if it is not its own.
    Block(fn(&[Piece], &Options, &mut Vec<Draft>) -> usize),
}

const PARSERS: [Parser; 12] = [
    Parser::Block(wrapped::read),
    Parser::Line(code::read),
    Parser::Line(fen::read),
    Parser::Block(column::read),
    Parser::Block(inline::read),
    Parser::Block(grid::read),
    Parser::Block(chess::read_column),
    Parser::Line(chess::read),
    Parser::Line(list::read),
    Parser::Block(pairs::read),
    Parser::Line(smallest::read),
    Parser::Line(digits::read),
];

/// Returns how many pieces it took, and whether the first is the header of a table that goes on.
pub fn read(block: &[Piece], options: &Options, drafts: &mut Vec<Draft>) -> (usize, bool) {
    if let Some(draft) = list::read_plain(&block[0]) {
        drafts.push(draft);
        return (1, false);
    } else if let Some(taken) = table::read(block, drafts) {
        return taken;
    }
    let scan = scan::Scan::of(&block[0]);
    if scan.values.len() == scan::MOST_NUMBERS {
        drafts.push(Draft::faulty(&block[0], Evidence::Full, Cause::TooLarge));
        return (1, false);
    }
    let before = drafts.len();
    let mut taken = PARSERS.into_iter().map(|parser| match parser {
        Parser::Block(read) => read(block, options, drafts),
        Parser::Line(read) => {
            drafts.extend(read(&scan, options));
            usize::from(drafts.len() > before)
        }
    });
    let taken = taken.find(|&pieces| pieces > 0).unwrap_or(1);
    if drafts.len() == before && taken == 1 {
        drafts.extend(list::doubt(&scan, options));
    }
    (taken, false)
}
