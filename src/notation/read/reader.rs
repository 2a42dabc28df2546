//! Takes a text through the stages, a stretch at a time.

use std::collections::HashSet;
use std::io::Read;

use super::account::Account;
use super::draft::Draft;
use super::error::{Cause, ReadError};
use super::log_prefix::LogPrefix;
use super::notations::{self, document};
use super::options::{Likeness, Options};
use super::pieces::{Cutter, Piece};
use super::reading::{ParsedBoard, Reading};
use super::text::{LONGEST, lines};
use crate::board::{Layout, Size};

/// How much text is decided at once, unless a block needs more. A later stretch never changes an earlier one.
const STRETCH: usize = 8_000_000;
/// No notation looks further than this past the block that it takes.
const LOOK_AHEAD: usize = 8;

const SAMPLED_LINES: usize = 20_000;
const FEWEST_DIFFERENT_LINES: usize = 30;

/// About the bytes that a line takes in memory.
fn weight(line: &str) -> usize {
    line.len() + 32
}

/// Hands over the boards in their order. A text without any is an error.
pub fn boards(
    input: impl Read,
    options: &Options,
    mut take: impl FnMut(ParsedBoard) -> Result<(), ReadError>,
) -> Result<Reading, ReadError> {
    let mut lines = lines(input);
    let (opening, document) = document::read(&mut lines, options)?;
    let (mut account, mut cutter) = (Account::new(&mut take), Cutter::default());
    account.settle(Vec::from_iter(document), options)?;
    let ignored: Vec<_> = options.ignored.iter().map(|line| Likeness::of(line)).collect();
    let log_prefix = LogPrefix::of(&opening);
    let (mut in_hand, mut wanted) = (0, STRETCH);
    for (number, line) in (1..).zip(opening.into_iter().map(Ok).chain(lines)) {
        let mut line = line?;
        in_hand += weight(&line);
        account.note_line(&line, number);
        if ignored.is_empty() || line.trim().is_empty() || !ignored.contains(&Likeness::of(&line)) {
            if let Some(prefix) = &log_prefix {
                prefix.strip(&mut line);
            }
            cutter.add(line, number)?;
        }
        if in_hand >= wanted {
            account.settle(drafts(&mut cutter.pieces, options, LOOK_AHEAD), options)?;
            in_hand = cutter.pieces.iter().map(|piece| weight(&piece.text)).sum();
            if in_hand >= STRETCH && is_endless(&cutter.pieces) {
                return Err(Cause::Endless.at(cutter.pieces[0].lines[0]));
            }
            if in_hand > 2 * LONGEST {
                return Err(Cause::TooLong(LONGEST / 1_000_000).at(cutter.pieces[0].lines[0]));
            }
            wanted = in_hand + in_hand.clamp(STRETCH, LONGEST / 4);
        }
    }
    account.settle(drafts(&mut cutter.finish()?, options, 0), options)?;
    account.finish(options)
}

/// Whether an unfinished block is a few lines over and over, such as a million of `1`. A list with a number to a line
/// can be as long, but its lines differ.
fn is_endless(block: &[Piece]) -> bool {
    block.len() > SAMPLED_LINES
        && HashSet::<_>::from_iter(block[..SAMPLED_LINES].iter().map(|piece| &piece.text)).len()
            < FEWEST_DIFFERENT_LINES
}

/// Uses up the pieces, but for a block that ends within `margin` of the last, and may go on in the text to come.
fn drafts(pieces: &mut Vec<Piece>, options: &Options, margin: usize) -> Vec<Draft> {
    let (mut drafts, mut done) = (Vec::new(), 0);
    while done + margin < pieces.len() {
        let before = drafts.len();
        let (taken, goes_on) = notations::read(&pieces[done..], options, &mut drafts);
        if done + taken + margin > pieces.len() {
            drafts.truncate(before);
            break;
        } else if goes_on {
            // A table's header takes the place of its latest row, for the rows after that.
            pieces.swap(done, done + taken - 1);
        }
        done += taken - usize::from(goes_on);
    }
    pieces.drain(..done);
    drafts
}

/// The position in a text that holds exactly one.
pub fn one_layout(input: impl Read, options: &Options) -> Result<(Layout, Reading), ReadError> {
    let mut only = None;
    let reading = boards(input, options, |board| {
        only.replace(board).map_or(Ok(()), |_| Err(ReadError::SeveralBoards))
    })?;
    let board = only.ok_or(ReadError::NoBoard)?;
    let too_large = board.arrangement.side() > Size::LARGEST;
    let why = if too_large { "it is larger than 64×64" } else { "it has two queens on one square" };
    Ok((board.layout().ok_or(ReadError::NoPosition(why))?, reading))
}
