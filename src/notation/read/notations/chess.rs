//! Chess squares: several on a line, or one on each line of a block.

use super::scan::Scan;
use super::{BOARD_LIKE, Cause, Draft, Form, Notation, Options, Piece, Shape, column, excerpt};
use crate::board::{Arrangement, Size};

/// The file and the rank, from 0. May follow a queen's letter, as in `Qd4`.
fn square(word: &str) -> Option<[i32; 2]> {
    let word = word.strip_prefix('Q').filter(|rest| rest.starts_with(char::is_lowercase)).unwrap_or(word);
    let (letters, rank) = word.split_at(word.find(|symbol: char| !symbol.is_ascii_alphabetic())?);
    let file = |file, letter: u8| file * 26 + i32::from(letter.to_ascii_lowercase() - b'a') + 1;
    let rank = rank.parse::<i32>().ok().filter(|&rank| rank > 0 && (1..=5).contains(&letters.len()))?;
    Some([letters.bytes().fold(0, file) - 1, rank - 1])
}

/// With squares that run together, as in `a2b4c1d3`, parted.
fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty() && *word != "and");
    words.flat_map(|word| {
        let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'i' | b'A'..=b'I', b'1'..=b'9']);
        let length = if word.len() >= 8 && word.as_bytes().chunks(2).all(is_square) { 2 } else { word.len() };
        (0..word.len()).step_by(length).map(move |start| &word[start..start + length])
    })
}

fn only_square(piece: &Piece) -> Option<(Form, [i32; 2])> {
    let mut squares = words(&piece.text).filter_map(|word| Some((word, square(word)?)));
    let (word, square) = squares.next().filter(|_| squares.next().is_none())?;
    let (before, after) = piece.text.split_once(word)?;
    // "Q1 = 2" and "x1 5" give a row's number, and no square.
    let is_square = !after.contains(char::is_numeric) && square[0].max(square[1]) < 26;
    is_square.then(|| (Form::new("a square a line", &[before, after].concat()), square))
}

/// A square on each line.
pub fn read_column(block: &[Piece], options: &Options, drafts: &mut Vec<Draft>) -> usize {
    let Some((form, squares)) = column::items(block, only_square) else { return 0 };
    let (length, is_orderly) = column::board_length(&squares);
    if form.has_words && !is_orderly {
        return if squares.len() > 1 { squares.len() } else { 0 };
    }
    for (pieces, squares) in block[..squares.len()].chunks(length).zip(squares.chunks(length)) {
        drafts.push(column::draft(pieces, form, place(squares, options), is_orderly));
    }
    squares.len()
}

/// Whether these are numbered names, as in `x1 x2 x3`, or a row and a column, as in `r1 c2`.
fn are_names(squares: &[[i32; 2]]) -> bool {
    let [c, f, r] = [b'c', b'f', b'r'].map(|letter| i32::from(letter - b'a'));
    let files = || squares.iter().map(|&[file, _]| file);
    files().all(|file| file == squares[0][0] && file > 7)
        || files().all(|file| [c, f, r].contains(&file)) && files().any(|file| file == r)
}

pub fn read(&Scan { piece, .. }: &Scan, options: &Options) -> Vec<Draft> {
    // A label such as "run1:" is no square.
    let labelled =
        piece.text.split_once(':').filter(|(label, _)| words(label).filter_map(square).nth(1).is_none());
    let body = labelled.map_or(&piece.text[..], |(_, body)| body);
    let squares: Vec<_> = words(body).filter_map(square).take(Arrangement::LARGEST + 1).collect();
    let reach = squares.len().max(Size::LARGEST) as i32;
    let mut between = words(body).skip_while(|word| square(word).is_none());
    let stray =
        between.find(|word| square(word).is_none()).filter(|_| between.any(|word| square(word).is_some()));
    let far = || words(body).find(|word| square(word).is_some_and(|[file, rank]| file.max(rank) >= reach));
    let is_mostly_squares = || squares.len() >= BOARD_LIKE && 4 * squares.len() > 3 * words(body).count();
    let shape = match stray.or_else(far) {
        _ if squares.len() > Arrangement::LARGEST => Shape::Faulty(Cause::TooLarge),
        _ if squares.len() < 2 || are_names(&squares) => return Vec::new(),
        Some(word) if is_mostly_squares() => Shape::Faulty(Cause::NotASquare(excerpt(word, 20))),
        Some(_) => return Vec::new(),
        None => place(&squares, options),
    };
    vec![Draft::new(piece, Form::new("squares", ""), shape)]
}

/// The size is as for pairs, but a few squares that fit on a chessboard are on one.
fn place(squares: &[[i32; 2]], options: &Options) -> Shape {
    let span = squares.as_flattened().iter().map(|&index| index as usize + 1).fold(squares.len(), usize::max);
    let is_few = span < 8 && (squares.len() < span || matches!(span, 2 | 3));
    let side = options.size.unwrap_or(if is_few { 8 } else { span }).max(span);
    let queens = squares.iter().map(|&[file, rank]| [side as u32 - 1 - rank as u32, file as u32]);
    Shape::Placed(Notation::ChessSquares, Arrangement::new(side, queens.collect()), None)
}
