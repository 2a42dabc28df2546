//! Parses a program's arguments.

use std::env::args_os;

use clap::Parser;

use crate::outside_text::{LONGEST_EXCERPT, excerpt};

/// What a program has to say when its arguments give it no work.
pub enum Usage {
    /// The help or the version, which was asked for.
    Answer(clap::Error),
    Mistake(String),
}

pub fn parse<T: Parser>() -> Result<T, Usage> {
    let error = match T::try_parse_from(args_os()) {
        Ok(arguments) => return Ok(arguments),
        Err(error) => error,
    };
    if !error.use_stderr() {
        return Err(Usage::Answer(error));
    }
    // The error quotes the arguments, so it is made again from arguments that are safe to print.
    let safe_arguments = args_os().map(|argument| excerpt(&argument.to_string_lossy(), LONGEST_EXCERPT));
    let text = T::try_parse_from(safe_arguments).err().unwrap_or(error).to_string();
    let lines: Vec<_> = text.lines().map(|line| excerpt(line, LONGEST_EXCERPT)).collect();
    Err(Usage::Mistake(lines.join("\n")))
}
