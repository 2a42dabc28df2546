//! `queens-cli`: arguments and printing. Results go to standard output, and all else to standard error.
//!
//! Start reading at `arguments.rs`, which declares the commands. Each command has a file of its name with a function
//! `run`. They share `input.rs`, `output.rs` and `failure.rs`.

mod arguments;
mod check;
mod compare;
mod completions;
mod count;
mod failure;
mod input;
mod list;
mod output;
mod program;
mod puzzle;
mod search;
mod settings;
mod solve;
mod trace;
pub mod usage;
mod values;
pub mod wildcards;

use std::process::ExitCode;

use self::arguments::CliCommand;
use self::failure::{ERROR_STATUS, Failure};
use self::output::note;
use self::usage::Usage;
use crate::signals;

pub fn main() -> ExitCode {
    let command = match usage::parse() {
        Ok(command) => command,
        Err(Usage::Answer(answer)) => answer.exit(),
        Err(Usage::Mistake(text)) => {
            note(text);
            return ExitCode::from(ERROR_STATUS);
        }
    };
    let result = match command {
        CliCommand::Count(arguments) => count::run(&arguments),
        CliCommand::List(arguments) => list::run(&arguments),
        CliCommand::Solve(arguments) => solve::run(&arguments),
        CliCommand::Trace(arguments) => trace::run(&arguments),
        CliCommand::Compare(arguments) => compare::run(&arguments),
        CliCommand::Program(arguments) => program::run(&arguments),
        CliCommand::Puzzle(arguments) => puzzle::run(&arguments),
        CliCommand::Check(arguments) => check::run(&arguments),
        CliCommand::Completions(arguments) => completions::run(&arguments),
    };
    signals::end_if_interrupted();
    match result {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(failure) => {
            if let Failure::Because(cause) = &failure {
                note(format!("error: {cause}"));
            }
            ExitCode::from(failure.exit_status())
        }
    }
}
