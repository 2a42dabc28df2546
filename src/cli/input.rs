//! What the commands read: files, standard input, and the position that the arguments name.

use std::io::{self, Read};
use std::path::Path;

use super::arguments::{SelectionArguments, StartArguments};
use super::failure::Failure;
use super::output::{english, note, path_text};
use crate::board::{Arrangement, Position, Size, Verdict};
use crate::cancel::Cancel;
use crate::check::{BoardFault, Warning};
use crate::jobs::input::{Input, Metered};
use crate::message::message;
use crate::notation::puzzle_code::{self, CodeError};
use crate::notation::read::{self, LineRange, Notation, Options, ParsedBoard, ReadError, Reading};
use crate::solve::Selection;
use crate::text::report::blocked_offer;

/// Calls `read` with the file, or with standard input if the path is `-`.
pub(super) fn read_from<T>(
    path: &Path,
    cancel: &Cancel,
    read: impl FnOnce(&mut dyn Read) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let file = Input::File(path.into());
    let reader: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin().lock())
    } else {
        let (reader, _length) = file.reader()?;
        reader
    };
    read(&mut Metered::new(reader, cancel, |_| {}))
}

pub(super) fn selection(arguments: &SelectionArguments) -> Result<Selection, Failure> {
    Ok(Selection { position: start_position(&arguments.start)?, one_per_family: arguments.unique })
}

pub(super) fn start_position(arguments: &StartArguments) -> Result<Position, Failure> {
    match &arguments.from {
        Some(path) => position_in(path, &arguments.reading.options()),
        None => Ok(Position::empty(Size::new(arguments.size.unwrap_or(0))?)),
    }
}

pub(super) fn line_range(text: &str) -> Result<LineRange, &'static str> {
    LineRange::parse(text).ok_or("give the number of a line, such as 7, or a rising range, such as 7-14")
}

/// Checks the size of a board for the commands that take one larger than any [`Size`].
pub(super) fn check_large_side(side: usize) -> Result<(), Failure> {
    if (1..=Arrangement::LARGEST).contains(&side) {
        return Ok(());
    }
    Err(Failure::Because(english(message!(
        "fault-size",
        size = side.to_string(),
        largest = Arrangement::LARGEST
    ))))
}

/// Reads the position in a file. A path that does not exist may be a puzzle code instead.
pub(super) fn position_in(path: &Path, options: &Options) -> Result<Position, Failure> {
    let name = path_text(path);
    if !path.exists() {
        match puzzle_code::decode(&path.to_string_lossy()) {
            Ok(position) => return Ok(position),
            Err(error) if error != CodeError::NotACode && path.extension().is_none() => {
                return Err(Failure::Because(format!("there is no file {name}, and {error}")));
            }
            Err(_) => {}
        }
    }
    let (layout, reading) = read_from(path, &Cancel::default(), |input| read::one_layout(input, options))
        .map_err(|error| Failure::Because(format!("cannot read {name}: {error}")))?;
    for remark in remarks(&layout.position, &reading) {
        note(format!("{name}: {remark}"));
    }
    Ok(layout.position)
}

/// Says how a position was read, unless it is in our own format, and what may be wrong with it.
fn remarks(position: &Position, reading: &Reading) -> Vec<String> {
    let (notation, _) = reading.notations[0];
    let verdict = position.verdict();
    let mut remarks = Vec::new();
    if notation != Notation::PositionFile {
        remarks.push(format!("{reading}."));
    }
    remarks.extend(Warning::of_lookalikes(reading).map(|warning| english(warning.message())));
    if verdict == Verdict::Conflict {
        let board = ParsedBoard::new(1..=1, notation, Arrangement::from(position));
        if let Some(fault) = BoardFault::of(&board, None) {
            remarks.push(english(message!("as-sentence", clause = fault.message())));
        }
    }
    if verdict != Verdict::Solution {
        remarks.extend(blocked_offer(reading).map(english));
    }
    remarks
}
