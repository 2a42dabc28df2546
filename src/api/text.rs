//! The public text forms of positions and solutions.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use crate::board::{Arrangement, Position, Solution, columns_text};
use crate::check::BoardFault;
use crate::notation::grid_text;
use crate::notation::read::{self, Options, ParsedBoard};

/// Why a text is not a position, or not a solution. Its words may change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(String);

/// A grid of `Q`, `.` and, for blocked squares, `#`, which [`FromStr`] reads back whole. A grid that could be
/// read in another way gets a first line that names the symbols.
///
/// ```
/// let position: queens::Position = "(1,2) (2,4)".parse()?;
/// assert_eq!(position.to_string(), ". Q . .\n. . . Q\n. . . .\n. . . .");
/// # Ok::<(), queens::ParseError>(())
/// ```
impl Display for Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(grid_text(self).trim_end())
    }
}

/// Reads one board in any notation that the app reads: a grid, columns, pairs, chess squares or a puzzle code.
///
/// ```
/// let position: queens::Position = "b4 d5".parse()?;
/// assert_eq!(queens::count(&position), 2);
/// # Ok::<(), queens::ParseError>(())
/// ```
impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (position, _) = read_one_board(text)?;
        Ok(position)
    }
}

/// The column of each row from the top, counted from 1.
///
/// ```
/// let solution = queens::finish(&"(1,2) (2,4)".parse()?).unwrap();
/// assert_eq!(solution.to_string(), "2 4 1 3");
/// # Ok::<(), queens::ParseError>(())
/// ```
impl Display for Solution {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&columns_text(self.queens().map(|queen| queen.column)))
    }
}

/// Reads a board as [`Position`] does, and takes it only if it is a solution.
///
/// ```
/// use queens::Solution;
///
/// assert!("[1, 3, 0, 2]".parse::<Solution>()?.columns().eq([2, 4, 1, 3]));
/// assert!("1 2 3 4".parse::<Solution>().unwrap_err().to_string().contains("diagonal"));
/// # Ok::<(), queens::ParseError>(())
/// ```
impl FromStr for Solution {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (_, board) = read_one_board(text)?;
        match BoardFault::of(&board, None) {
            None => Ok(Self::from_indices(&board.arrangement.small_columns())),
            Some(fault) => Err(ParseError(format!("it is not a solution: {fault}"))),
        }
    }
}

/// Reads the text's one board, as a position and in the form that `check` explains faults of.
fn read_one_board(text: &str) -> Result<(Position, ParsedBoard), ParseError> {
    let (layout, reading) = read::one_layout(text.as_bytes(), &Options::default())
        .map_err(|error| ParseError(error.to_string()))?;
    let (notation, _) = reading.notations[0];
    let board = ParsedBoard::new(1..=1, notation, Arrangement::from(&layout.position));
    Ok((layout.position, board))
}
