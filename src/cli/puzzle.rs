//! The `puzzle` command.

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
