//! Decides which symbols of a grid are queens, and which are blocked squares.

use crate::board::{Arrangement, Layout, Square};
use crate::notation::read::draft::{Content, Draft, Evidence, Form};
use crate::notation::read::error::Cause;
use crate::notation::read::numbers::MIN_CLEAR_SIZE;
use crate::notation::read::options::Options;
use crate::notation::read::reading::Notation;
use crate::notation::read::segments::LineSpan;

/// Symbols after this many different ones are not counted.
const MOST_SYMBOLS_COUNTED: usize = 8;

pub fn is_queen(symbol: char) -> bool {
    matches!(symbol, 'Q' | '♛' | '♕' | 'q' | '👑')
}

/// Whether the text has a queen that is no letter of a word, as `. Q .` has and `Queen` has not.
pub fn shows_queen(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic() && !is_queen(c));
    words.any(|word| !word.is_empty() && word.chars().all(is_queen))
}

/// The draft of a square grid, whose cells are given in reading order.
pub fn draft(cells: Vec<char>, lines: LineSpan, options: &Options) -> Option<Draft> {
    let cells = if options.blocked.is_none() { without_frame(cells) } else { cells };
    let evidence = evidence(&cells, options)?;
    let content = place(&cells, options).unwrap_or_else(Content::Faulty);
    Some(Draft { lines, form: Form::new("grid", ""), evidence, content })
}

/// `None` if the grid is too small to be a board in these symbols, as `ab` over `ba` is.
fn evidence(cells: &[char], options: &Options) -> Option<Evidence> {
    let side = cells.len().isqrt();
    let is_named = |cell: char| is_queen(cell) || [options.queen, options.blocked].contains(&Some(cell));
    if side >= 2 && cells.iter().any(|&cell| is_named(cell)) {
        return Some(Evidence::Full);
    }
    let is_uniform = cells.iter().all(|&cell| cell == cells[0]);
    if side >= MIN_CLEAR_SIZE {
        // Four lines of `====` are more likely a banner than an empty board.
        let is_banner = is_uniform && "=*~+#/".contains(cells[0]);
        return Some(if is_banner { Evidence::None } else { Evidence::Full });
    }
    let has_usual_symbols = cells.iter().all(|&cell| is_named(cell) || ".01".contains(cell));
    let is_full_stop = cells == ['.'] && options.queen.is_none();
    let may_be_board = has_usual_symbols && !is_full_stop || side == 3 && !is_uniform;
    may_be_board.then_some(Evidence::Few)
}

/// A sign that runs all around the grid and is nowhere inside it, such as a ring of `#`, is a frame.
fn without_frame(cells: Vec<char>) -> Vec<char> {
    let side = cells.len().isqrt();
    let is_on_the_edge = |at: usize| [at / side, at % side].iter().any(|&line| line == 0 || line == side - 1);
    let is_frame = side >= MIN_CLEAR_SIZE + 2
        && cells[0].is_ascii_punctuation()
        && (0..cells.len()).all(|at| (cells[at] == cells[0]) == is_on_the_edge(at));
    if !is_frame {
        return cells;
    }
    (0..cells.len()).filter(|&at| !is_on_the_edge(at)).map(|at| cells[at]).collect()
}

fn place(cells: &[char], options: &Options) -> Result<Content, Cause> {
    let side = cells.len().isqrt();
    let queen = match options.queen {
        Some(named) => named,
        None => queen_symbol(cells, options.blocked)?,
    };
    if !cells.contains(&queen) && cells.iter().any(|&cell| is_queen(cell)) {
        return Err(Cause::NamedQueenAbsent);
    }
    // Unless the user has named one symbol, `♛` and `♕` may stand on one board.
    let holds_queen = |cell: char| cell == queen || options.queen.is_none() && is_queen(cell);
    let queens = (0..cells.len())
        .filter(|&at| holds_queen(cells[at]))
        .map(|at| [(at / side) as u32, (at % side) as u32]);
    let board = Arrangement::new(side, queens.collect());
    let layout = layout_with_blocked_squares(cells, &board, queen, options);
    Ok(Content::Placed(Notation::Grid { queen }, board, layout))
}

/// `None` if no symbol stands for a blocked square. Beside `Q` and dots, `#` does, unless it shades one colour.
fn layout_with_blocked_squares(
    cells: &[char],
    board: &Arrangement,
    queen: char,
    options: &Options,
) -> Option<Box<Layout>> {
    let has_our_symbols =
        queen == 'Q' && cells.contains(&'#') && cells.contains(&'.') && !is_shading(cells, '#', queen);
    let blocked = options.blocked.or(has_our_symbols.then_some('#'))?;
    if blocked == queen {
        return None;
    }
    let side = board.side();
    let mut position = board.position()?;
    position.blocked = (0..cells.len())
        .filter(|&at| cells[at] == blocked)
        .map(|at| Square::at(at / side, at % side))
        .collect();
    Some(Box::new(position.into()))
}

/// The queen is Q or ♛, else 1, else the rarer of two symbols, or the one that is not the shading of the squares. An
/// empty board is said to have Q.
fn queen_symbol(cells: &[char], blocked: Option<char>) -> Result<char, Cause> {
    let mut counts = Vec::<(usize, char)>::new();
    for &cell in cells.iter().filter(|&&cell| Some(cell) != blocked) {
        if is_queen(cell) {
            return Ok(cell);
        }
        if let Some((count, _)) = counts.iter_mut().find(|(_, symbol)| *symbol == cell) {
            *count += 1;
        } else if counts.len() < MOST_SYMBOLS_COUNTED {
            counts.push((1, cell));
        }
    }
    if counts.iter().any(|&(_, symbol)| symbol == '1') {
        return Ok('1');
    }
    // The rarest symbol comes first.
    counts.sort_unstable();
    match counts[..] {
        // Bytes that could not be decoded all look alike.
        [(_, char::REPLACEMENT_CHARACTER)] => Err(Cause::WhichQueen),
        [] | [_] => Ok('Q'),
        // `. # . #` over `# . # .`
        [(_, dark), _] if is_shading(cells, dark, 'Q') => Ok('Q'),
        // `- x - -`
        [(rare, queen), (common, _)] if rare < common && !" .0_".contains(queen) => Ok(queen),
        // `. x . #` over `# . # x`
        [(_, queen), (_, dark), _] if is_shading(cells, dark, queen) => Ok(queen),
        _ => Err(Cause::WhichQueen),
    }
}

/// Whether `symbol` fills exactly the squares of one colour, wherever there is no queen.
fn is_shading(cells: &[char], symbol: char, queen: char) -> bool {
    let side = cells.len().isqrt();
    let is_light = |at: usize| (at / side + at % side).is_multiple_of(2);
    let fills_colour = |light: bool| {
        (0..cells.len()).all(|at| cells[at] == queen || (cells[at] == symbol) == (is_light(at) == light))
    };
    side >= MIN_CLEAR_SIZE && (fills_colour(true) || fills_colour(false))
}
