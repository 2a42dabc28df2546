//! Parses a program's arguments.

use clap::Parser;

use crate::words::excerpt;

/// Prints the help or the version and ends the program, if it is asked to. Wildcards are expanded on Windows, whose
/// shells leave that to the program. The error quotes the arguments, so they are made fit to show.
pub fn parse<T: Parser>() -> Result<T, String> {
    T::try_parse_from(wild::args_os()).map_err(|error| {
        if !error.use_stderr() {
            error.exit();
        }
        let shown = wild::args_os().map(|argument| excerpt(&argument.to_string_lossy(), 4096));
        let text = T::try_parse_from(shown).err().unwrap_or(error).to_string();
        text.lines().map(|line| excerpt(line, 4096)).collect::<Vec<_>>().join("\n")
    })
}
