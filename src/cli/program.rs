//! The `program` command.

use super::arguments::ProgramArguments;
use super::failure::CommandResult;
use super::output;
use crate::board::Size;

pub(super) fn run(arguments: &ProgramArguments) -> CommandResult {
    let source = arguments.language.source(Size::new(arguments.size)?, arguments.convention.get());
    output::to_destination(&arguments.output, |out, _| Ok(write!(out, "{source}")?))?;
    Ok(true)
}
