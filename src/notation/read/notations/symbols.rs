//! Which symbols of a grid are queens, and which are blocked squares.

use super::{BOARD_LIKE, Cause, Draft, Evidence, Form, Notation, Options, Shape};
use crate::board::{Arrangement, Square};

pub fn is_queen(symbol: char) -> bool {
    matches!(symbol, 'Q' | '♛' | '♕' | 'q' | '👑')
}

/// Whether a queen stands here that is no letter of a word.
pub fn shows_queen(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic() && !is_queen(c));
    words.any(|word| !word.is_empty() && word.chars().all(is_queen))
}

/// `cells` are a square, in reading order. A small one is a board only in the usual symbols.
pub fn draft(cells: Vec<char>, lines: [u32; 2], options: &Options) -> Option<Draft> {
    let cells = if options.blocked.is_none() { without_frame(cells) } else { cells };
    let is_named = |cell: &char| is_queen(*cell) || [options.queen, options.blocked].contains(&Some(*cell));
    let is_usual = cells.iter().all(|cell| is_named(cell) || ".01".contains(*cell));
    let evidence = match cells.len().isqrt() {
        2.. if cells.iter().any(is_named) => Evidence::Full,
        3 if !is_usual && cells.iter().any(|&cell| cell != cells[0]) => Evidence::Few,
        ..BOARD_LIKE if !is_usual || cells == ['.'] && options.queen.is_none() => return None,
        ..BOARD_LIKE => Evidence::Few,
        // So many rules are more likely a banner.
        _ if "=*~+#/".contains(cells[0]) && cells.iter().all(|&cell| cell == cells[0]) => Evidence::None,
        _ => Evidence::Full,
    };
    let shape = place(&cells, cells.len().isqrt(), options).unwrap_or_else(Shape::Faulty);
    Some(Draft { lines, form: Form::new("grid", ""), evidence, shape })
}

/// A sign that runs all around the grid and is nowhere inside it, such as a ring of `#`, is a frame.
fn without_frame(cells: Vec<char>) -> Vec<char> {
    let side = cells.len().isqrt();
    let is_on_the_edge = |at: usize| [at / side, at % side].iter().any(|&line| line == 0 || line == side - 1);
    let is_frame = side >= BOARD_LIKE + 2
        && cells[0].is_ascii_punctuation()
        && (0..cells.len()).all(|at| (cells[at] == cells[0]) == is_on_the_edge(at));
    if !is_frame {
        return cells;
    }
    (0..cells.len()).filter(|&at| !is_on_the_edge(at)).map(|at| cells[at]).collect()
}

fn place(cells: &[char], side: usize, options: &Options) -> Result<Shape, Cause> {
    let queen = options.queen.map_or_else(|| queen_symbol(cells, side, options.blocked), Ok)?;
    if !cells.contains(&queen) && cells.iter().any(|&cell| is_queen(cell)) {
        return Err(Cause::NamedQueenAbsent);
    }
    let is_marked = |cell: char| cell == queen || options.queen.is_none() && is_queen(cell);
    let indices = || 0..cells.len();
    let queens =
        indices().filter(|&at| is_marked(cells[at])).map(|at| [at / side, at % side].map(|n| n as u32));
    let board = Arrangement::new(side, queens.collect());
    let is_copy =
        queen == 'Q' && cells.contains(&'#') && cells.contains(&'.') && !shades(cells, side, '#', queen);
    let blocked = options.blocked.or(is_copy.then_some('#')).filter(|&blocked| blocked != queen);
    let layout = blocked.and_then(|blocked| {
        let mut position = board.position()?;
        let squares = indices().filter(|&at| cells[at] == blocked);
        position.blocked = squares.map(|at| Square::at(at / side, at % side)).collect();
        Some(Box::new(position.into()))
    });
    Ok(Shape::Placed(Notation::Grid { queen }, board, layout))
}

/// Q or ♛, else 1, else the rarer of two symbols, or the one that is not the shading of the squares.
fn queen_symbol(cells: &[char], side: usize, blocked: Option<char>) -> Result<char, Cause> {
    let mut symbols = Vec::<(usize, char)>::new();
    for &cell in cells.iter().filter(|&&cell| Some(cell) != blocked) {
        match symbols.iter().position(|(_, symbol)| *symbol == cell) {
            _ if is_queen(cell) => return Ok(cell),
            Some(index) => symbols[index].0 += 1,
            None if symbols.len() < 8 => symbols.push((1, cell)),
            None => {}
        }
    }
    symbols.sort_unstable();
    match symbols[..] {
        _ if symbols.iter().any(|(_, symbol)| *symbol == '1') => Ok('1'),
        // Bytes that could not be decoded all look alike.
        [(_, '\u{fffd}')] => Err(Cause::WhichQueen),
        [] | [_] => Ok('Q'),
        [(_, dark), _] if shades(cells, side, dark, 'Q') => Ok('Q'),
        [(rare, queen), (common, _)] if rare < common && !" .0_".contains(queen) => Ok(queen),
        [(_, queen), (_, dark), _] if shades(cells, side, dark, queen) => Ok(queen),
        _ => Err(Cause::WhichQueen),
    }
}

/// Whether `symbol` fills exactly the squares of one colour, wherever there is no queen.
fn shades(cells: &[char], side: usize, symbol: char, queen: char) -> bool {
    let is_even = |at: usize| (cells[at] == symbol) == (at / side + at % side).is_multiple_of(2);
    let mut free = (0..cells.len()).filter(|&at| cells[at] != queen).map(is_even);
    let first = free.next();
    side > 3 && free.all(|is_even| Some(is_even) == first)
}
