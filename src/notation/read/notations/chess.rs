//! Chess squares: several on a line, as in `a2 b4 c1 d3`, or one on each line of a block.

use super::one_per_line;
use super::scan::Scan;
use crate::board::{Arrangement, Size};
use crate::notation::read::draft::{Content, Draft, Form};
use crate::notation::read::error::{Cause, LONGEST_QUOTED_WORD};
use crate::notation::read::numbers::{CHESSBOARD_SIDE, MIN_CLEAR_SIZE};
use crate::notation::read::options::Options;
use crate::notation::read::reading::Notation;
use crate::notation::read::segments::Segment;
use crate::outside_text::excerpt;

const LETTERS: i32 = 26;
/// Enough for the files of the largest board.
const MOST_FILE_LETTERS: usize = 5;

pub fn read(scan: &Scan, options: &Options) -> Vec<Draft> {
    let content = content_of_line(without_label(&scan.segment.text), options);
    Vec::from_iter(content.map(|content| Draft::new(scan.segment, Form::new("squares", ""), content)))
}

pub fn read_one_per_line(block: &[Segment], options: &Options, drafts: &mut Vec<Draft>) -> usize {
    let Some((form, squares)) = one_per_line::items(block, only_square) else { return 0 };
    let period = one_per_line::queens_per_board(&squares);
    let is_in_order = period.is_some();
    // Sentences in no order, such as `trying b4`, are passed over. A single one is left to the other notations.
    if form.has_words && !is_in_order {
        return if squares.len() > 1 { squares.len() } else { 0 };
    }
    let length = period.unwrap_or(squares.len());
    for (segments, squares) in block[..squares.len()].chunks(length).zip(squares.chunks(length)) {
        drafts.push(one_per_line::draft(segments, form, place(squares, options), is_in_order));
    }
    squares.len()
}

/// Drops a label such as `run1:`, which would look like a square.
fn without_label(text: &str) -> &str {
    match text.split_once(':') {
        Some((label, rest)) if words(label).filter_map(parse_square).nth(1).is_none() => rest,
        _ => text,
    }
}

fn content_of_line(text: &str, options: &Options) -> Option<Content> {
    let squares: Vec<_> = words(text).filter_map(parse_square).take(Arrangement::LARGEST + 1).collect();
    if squares.len() > Arrangement::LARGEST {
        return Some(Content::Faulty(Cause::TooLarge));
    }
    if squares.len() < 2 || are_names(&squares) {
        return None;
    }
    let largest_side = squares.len().max(Size::LARGEST) as i32;
    let is_far = |word: &&str| parse_square(word).is_some_and(|[file, rank]| file.max(rank) >= largest_side);
    let Some(bad_word) = word_between_squares(text).or_else(|| words(text).find(is_far)) else {
        return Some(place(&squares, options));
    };
    // `a2 b4 cc d3 e5` is a board with a mistake, but `from a2 to b4` is a sentence.
    let is_mostly_squares = squares.len() >= MIN_CLEAR_SIZE && 4 * squares.len() > 3 * words(text).count();
    is_mostly_squares.then(|| Content::Faulty(Cause::NotASquare(excerpt(bad_word, LONGEST_QUOTED_WORD))))
}

/// The first word that is no square, but has squares on both sides.
fn word_between_squares(text: &str) -> Option<&str> {
    let is_square = |word: &str| parse_square(word).is_some();
    let mut rest = words(text).skip_while(|word| !is_square(word));
    let word = rest.find(|word| !is_square(word))?;
    rest.any(is_square).then_some(word)
}

/// The form and the square of a line that has just one.
fn only_square(segment: &Segment) -> Option<(Form, [i32; 2])> {
    let mut squares = words(&segment.text).filter_map(|word| Some((word, parse_square(word)?)));
    let (word, [file, rank]) = squares.next()?;
    if squares.next().is_some() {
        return None;
    }
    let (before, after) = segment.text.split_once(word)?;
    // `Q1 = 2` and `x1 5` give a row's number, and `utf8` is a word.
    if after.contains(char::is_numeric) || file.max(rank) >= LETTERS {
        return None;
    }
    Some((Form::new("a square a line", &[before, after].concat()), [file, rank]))
}

/// The words of a text, without `and`. Squares that run together, as in `a2b4c1d3`, are a word each.
fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty() && *word != "and");
    words.flat_map(|word| {
        let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'i' | b'A'..=b'I', b'1'..=b'9']);
        let is_run_of_squares = word.len() >= 2 * MIN_CLEAR_SIZE && word.as_bytes().chunks(2).all(is_square);
        let length = if is_run_of_squares { 2 } else { word.len() };
        (0..word.len()).step_by(length).map(move |start| &word[start..start + length])
    })
}

/// The file and the rank of `d4` or `Qd4`, counted from 0.
fn parse_square(word: &str) -> Option<[i32; 2]> {
    let word = word.strip_prefix('Q').filter(|rest| rest.starts_with(char::is_lowercase)).unwrap_or(word);
    let (letters, digits) = word.split_at(word.find(|symbol: char| !symbol.is_ascii_alphabetic())?);
    let rank: i32 = digits.parse().ok()?;
    if rank < 1 || !(1..=MOST_FILE_LETTERS).contains(&letters.len()) {
        return None;
    }
    // After z come aa, ab, …, as with the columns of a spreadsheet.
    let file = letters.bytes().fold(0, |file, letter| file * LETTERS + letter_index(letter) + 1);
    Some([file - 1, rank - 1])
}

fn letter_index(letter: u8) -> i32 {
    i32::from(letter.to_ascii_lowercase() - b'a')
}

/// Whether these are numbered names, as in `x1 x2 x3`, or rows with their columns or files, as in `r1 c2`.
fn are_names(squares: &[[i32; 2]]) -> bool {
    let files = || squares.iter().map(|&[file, _]| file);
    let first_file = squares[0][0];
    let are_one_name = first_file > letter_index(b'h') && files().all(|file| file == first_file);
    let axis_letters = [b'r', b'c', b'f'].map(letter_index);
    let are_axes =
        files().all(|file| axis_letters.contains(&file)) && files().any(|file| file == letter_index(b'r'));
    are_one_name || are_axes
}

/// The size is the larger of the number of queens and the furthest square. But `b4 d5`, which leaves rows of such a
/// board empty, is on a chessboard, and so is anything of size 2 or 3.
fn place(squares: &[[i32; 2]], options: &Options) -> Content {
    let needed =
        squares.as_flattened().iter().map(|&index| index as usize + 1).fold(squares.len(), usize::max);
    let is_on_chessboard = needed < CHESSBOARD_SIDE && (squares.len() < needed || matches!(needed, 2 | 3));
    let own_side = if is_on_chessboard { CHESSBOARD_SIDE } else { needed };
    let known_side = if squares.len() < needed { options.only_size() } else { options.size };
    let side = known_side.unwrap_or(own_side).max(needed);
    let queens = squares.iter().map(|&[file, rank]| [side as u32 - 1 - rank as u32, file as u32]);
    Content::Placed(Notation::ChessSquares, Arrangement::new(side, queens.collect()), None)
}
