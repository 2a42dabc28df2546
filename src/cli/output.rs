//! Where the commands write: results, notes and progress bars.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::arguments::OutputArguments;
use super::failure::Failure;
use crate::board::{Labels, Size};
use crate::cancel::Cancel;
use crate::jobs::export::{self, ExportError};
use crate::language::Language;
use crate::message::Message;
use crate::outside_text::{LONGEST_EXCERPT, excerpt};
use crate::trace::Remark;
use crate::{files, signals};

/// The position of a progress bar when it is full.
pub(super) const BAR_LENGTH: u64 = 1000;
const BAR_TICK: Duration = Duration::from_millis(200);

/// Prints a line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(super) fn note(text: impl Display) {
    writeln!(io::stderr(), "{text}").ok();
}

pub(super) fn print(line: impl Display) -> Result<(), Failure> {
    to_stdout(|out, _| Ok(writeln!(out, "{line}")?))
}

pub(super) fn to_stdout<T>(
    write: impl FnOnce(&mut dyn Write, &Cancel) -> Result<T, ExportError>,
) -> Result<T, Failure> {
    write(&mut io::stdout().lock(), &Cancel::default())
        .map_err(|error| Failure::of_write(error, "the output"))
}

/// Writes to the file that `--output` names, or else to standard output.
pub(super) fn to_destination<T>(
    arguments: &OutputArguments,
    write: impl FnOnce(&mut dyn Write, &Cancel) -> Result<T, ExportError>,
) -> Result<T, Failure> {
    let Some(path) = arguments.file() else { return to_stdout(write) };
    // A pipe may block for ever and has nothing to tidy up, so a signal must simply end the program.
    let cancel = if files::is_stream(path) { Cancel::default() } else { interruption() };
    export::to_file(path, &cancel, |out| write(out, &cancel))
        .map_err(|error| Failure::of_write(error, &path_text(path)))
}

/// A flag that Ctrl+C raises, for commands that must tidy up before they end.
pub(super) fn interruption() -> Cancel {
    signals::interruption(|| {})
}

/// A path, made safe to print.
pub(super) fn path_text(path: &Path) -> String {
    excerpt(&path.to_string_lossy(), LONGEST_EXCERPT)
}

/// A bar that is shown only on a terminal, and only where it would not mix with results.
/// `is_stdout_quiet` says that no results go to standard output while it is shown.
pub(super) fn progress_bar(template: &str, is_stdout_quiet: bool) -> ProgressBar {
    let would_mix = !is_stdout_quiet && io::stdout().is_terminal();
    if would_mix || !io::stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(BAR_LENGTH).with_style(style).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(BAR_TICK);
    bar
}

/// The command line speaks English, whatever the system's language.
pub(super) fn english(message: Message) -> String {
    Language::english().say(message)
}

/// A strategy's own description, as it reads in the usual convention.
pub(super) fn in_usual_convention(remark: &Remark) -> String {
    english(remark.message(Labels::new(Size::EIGHT, false)))
}
