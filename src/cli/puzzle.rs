//! The `puzzle` command.

use std::fmt;

use super::arguments::PuzzleArguments;
use super::failure::CommandResult;
use super::output;
use crate::board::Size;
use crate::cancel::Cancel;
use crate::notation::position_file;
use crate::play::puzzle::{self, PuzzleError};

pub(super) fn run(arguments: &PuzzleArguments) -> CommandResult {
    let size = Size::new(arguments.size).map_err(|_| PuzzleError::Size)?;
    let seed = arguments.seed.unwrap_or_else(|| fastrand::u64(..));
    let layout = puzzle::generate(size, arguments.difficulty, seed, &Cancel::default())?;
    let text = position_file::to_text(&layout);
    output::to_destination(&arguments.output, |out, _| Ok(out.write_all(text.as_bytes())?))?;
    Ok(true)
}

/// The window offers only the sizes that puzzles are made for, so no other program shows this error.
impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size => {
                write!(f, "puzzles are made for sizes {} to {}", puzzle::SIDES.start(), puzzle::SIDES.end())
            }
            Self::Cancelled(cancelled) => write!(f, "{cancelled}"),
        }
    }
}
