//! Where the commands read and write, and how they fail.

use std::fmt::Display;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::arguments::{Output, Scope, Start};
use crate::board::{Arrangement, Position, Size, Verdict};
use crate::cancel::Cancel;
use crate::check;
use crate::jobs::export::{self, ExportError};
use crate::jobs::input::{Input, Metered};
use crate::notation::puzzle_code::{self, CodeError};
use crate::notation::read::{self, Notation, Options, ParsedBoard, ReadError};
use crate::solve::Selection;
use crate::words::{capitalised, excerpt};

/// Whether the answer was yes.
pub(super) type Outcome = Result<bool, Failure>;

pub(super) enum Failure {
    Because(String),
    AlreadyReported,
    ClosedPipe,
    Interrupted,
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Because(error.to_string())
    }
}

impl Failure {
    /// Returns the exit status.
    pub fn tell(self) -> u8 {
        match self {
            Self::Because(cause) => {
                note(format!("error: {cause}"));
                2
            }
            Self::AlreadyReported => 2,
            Self::ClosedPipe => 0,
            Self::Interrupted => 130,
        }
    }

    pub fn of_write(error: impl Into<ExportError>, target: &str) -> Self {
        match error.into() {
            ExportError::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            ExportError::Cancelled(_) => Self::Interrupted,
            error => Self::Because(format!("cannot write {target}: {error}")),
        }
    }
}

/// Unlike `eprintln!`, survives a closed standard error.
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

/// For commands that must tidy up before they end.
pub(super) fn interruption() -> Cancel {
    crate::signals::interruption(|| {})
}

pub(super) fn name(path: &Path) -> String {
    excerpt(&path.to_string_lossy(), 4096)
}

/// Shown only on a terminal, and only where it would not mix with the results.
pub(super) fn bar(template: &str, is_alone: bool) -> ProgressBar {
    if !io::stderr().is_terminal() || !is_alone && io::stdout().is_terminal() {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(1000).with_style(style).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}

pub(super) fn read_from<T>(
    path: &Path,
    read: impl FnOnce(&mut dyn Read) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let (input, cancel) = (Input::File(path.into()), Cancel::default());
    let reader = if path == Path::new("-") { Box::new(io::stdin().lock()) } else { input.reader()?.0 };
    read(&mut Metered::new(reader, &cancel, |_| {}))
}

pub(super) fn selection(scope: &Scope) -> Result<Selection, Failure> {
    Ok(Selection { position: scope.start.position()?, one_per_family: scope.unique })
}

impl Start {
    pub fn position(&self) -> Result<Position, Failure> {
        match &self.from {
            Some(path) => position_in(path, &self.reading.options()),
            None => Ok(Position::empty(Size::new(self.size.unwrap_or(0))?)),
        }
    }
}

/// `path` may also be a puzzle code. Says how the file was read, unless it is one of ours.
pub(super) fn position_in(path: &Path, options: &Options) -> Result<Position, Failure> {
    let name = name(path);
    if !path.exists() {
        match puzzle_code::decode(&path.to_string_lossy()) {
            Ok(position) => return Ok(position),
            Err(error) if error != CodeError::NotACode && path.extension().is_none() => {
                return Err(Failure::Because(format!("there is no file {name}, and {error}")));
            }
            Err(_) => {}
        }
    }
    let (layout, reading) = read_from(path, |input| read::one_layout(input, options))
        .map_err(|error| Failure::Because(format!("cannot read {name}: {error}")))?;
    let board = ParsedBoard::new(1..=1, reading.notations[0].0, Arrangement::from(&layout.position));
    let verdict = layout.position.verdict();
    if board.notation != Notation::PositionFile {
        note(format!("{name}: {reading}."));
    }
    let conflict = check::fault(&board, None, board.labels()).filter(|_| verdict == Verdict::Conflict);
    let remarks = [
        check::doubts(&reading),
        conflict.map(|conflict| capitalised(&conflict) + "."),
        check::blocked_offer(&reading).filter(|_| verdict != Verdict::Solution),
    ];
    for remark in remarks.into_iter().flatten() {
        note(format!("{name}: {remark}"));
    }
    Ok(layout.position)
}

impl Output {
    pub fn write<T>(
        &self,
        write: impl FnOnce(&mut dyn Write, &Cancel) -> Result<T, ExportError>,
    ) -> Result<T, Failure> {
        let Some(path) = self.output.as_deref().filter(|path| *path != Path::new("-")) else {
            return to_stdout(write);
        };
        let cancel = interruption();
        export::to_file(path, &cancel, |out| write(out, &cancel))
            .map_err(|error| Failure::of_write(error, &name(path)))
    }
}
