//! The `completions` command.

use clap::CommandFactory;

use super::arguments::{CliCommand, CompletionsArguments};
use super::failure::CommandResult;
use super::output;

pub(super) fn run(arguments: &CompletionsArguments) -> CommandResult {
    // The generator would panic if a write failed, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut CliCommand::command(), "queens-cli", &mut script);
    output::to_stdout(|out, _| Ok(out.write_all(&script)?))?;
    Ok(true)
}
