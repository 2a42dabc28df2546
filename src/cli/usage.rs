//! Parses a program's arguments.

use clap::Parser;

use crate::words::{LONGEST_EXCERPT, excerpt};

/// Returns the arguments, or the text of the error. If the help or the version is asked for, prints it and ends the
/// program. Wildcards are expanded on Windows, whose shells leave that to the program.
pub fn parse<T: Parser>() -> Result<T, String> {
    let error = match T::try_parse_from(wild::args_os()) {
        Ok(arguments) => return Ok(arguments),
        Err(error) => error,
    };
    if !error.use_stderr() {
        error.exit();
    }
    // The error quotes the arguments, so it is made again from arguments that are safe to print.
    let safe_arguments =
        wild::args_os().map(|argument| excerpt(&argument.to_string_lossy(), LONGEST_EXCERPT));
    let text = T::try_parse_from(safe_arguments).err().unwrap_or(error).to_string();
    let lines: Vec<_> = text.lines().map(|line| excerpt(line, LONGEST_EXCERPT)).collect();
    Err(lines.join("\n"))
}
