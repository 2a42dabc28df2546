//! The `check` command.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::arguments::Check;
use super::streams::{self, Failure, Outcome, note};
use crate::cancel::Cancel;
use crate::check::{self, Compare, Detail, Judgement, Mark, Report, Ruling, Terms};
use crate::notation::read::{Board, ReadError};
use crate::words::steers;

#[derive(Serialize)]
struct Line {
    line: u64,
    size: usize,
    queens: Vec<[i64; 2]>,
    verdict: Ruling,
    /// The line of the first such board.
    #[serde(skip_serializing_if = "Option::is_none")]
    repeat_of: Option<u64>,
    /// Its number, which tells apart the boards of one line.
    #[serde(skip_serializing_if = "Option::is_none")]
    repeat_of_board: Option<u64>,
}

pub(super) fn run(arguments: &Check) -> Outcome {
    let options = arguments.reading.options();
    let position = arguments.from.as_deref().map(|path| streams::position_in(path, &options)).transpose()?;
    let (terms, mut all_read, mut all_right) = (Terms { options, position }, true, true);
    let mut tally = |outcome: &Result<Report, ReadError>| match outcome {
        Ok(report) => all_right &= report.wrong == 0 && (!arguments.complete || report.is_complete()),
        Err(_) => all_read = false,
    };
    let mut out = BufWriter::new(io::stdout().lock());
    let printed = if arguments.table {
        let mark = |path: &PathBuf| {
            let outcome = check_file(path, &terms, Compare::Always, |_, _| Ok(()));
            tally(&outcome);
            Mark::of(streams::name(path), &outcome)
        };
        check::write_table(arguments.files.iter().map(mark), &mut out)
    } else {
        arguments
            .files
            .iter()
            .try_for_each(|path| print_file(path, &terms, arguments, &mut out).map(|outcome| tally(&outcome)))
    };
    printed.map_err(|error| Failure::of_write(error, "the output"))?;
    if all_read { Ok(all_right) } else { Err(Failure::AlreadyReported) }
}

fn check_file(
    path: &Path,
    terms: &Terms,
    compare: Compare,
    each: impl FnMut(Board, Judgement) -> io::Result<()>,
) -> Result<Report, ReadError> {
    streams::read_from(path, |input| check::check(input, terms, compare, &Cancel::default(), each))
}

/// The outer error is a failure to print, which ends the command; the inner one ends only this file.
fn print_file(
    path: &Path,
    terms: &Terms,
    arguments: &Check,
    out: &mut impl Write,
) -> io::Result<Result<Report, ReadError>> {
    let compare = match (arguments.complete, arguments.json) {
        (true, _) => Compare::Always,
        (false, true) => Compare::Never,
        (false, false) => Compare::Lists,
    };
    let (name, file, mut printed) = (streams::name(path), json_text(&path.to_string_lossy())?, Ok(()));
    let outcome = check_file(path, terms, compare, |board, judgement| {
        if arguments.json {
            printed = write_line(&file, &board, judgement, out);
        }
        printed.as_ref().copied().map_err(|error| error.kind().into())
    });
    printed.and_then(|()| out.flush())?;
    match &outcome {
        Ok(report) if arguments.json => {
            drop(check::write_report(&name, report, Detail::Summary, &mut io::stderr()))
        }
        Ok(report) => check::write_report(&name, report, Detail::Findings, &mut *out)?,
        Err(error) => note(format!("error: cannot read {name}: {error}")),
    }
    out.flush().map(|()| outcome)
}

/// JSON itself escapes only some of what steers a terminal.
fn json_text(text: &str) -> io::Result<String> {
    let escaped = |c: char| if steers(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    Ok(serde_json::to_string(text)?.chars().map(escaped).collect())
}

fn write_line(file: &str, board: &Board, judgement: Judgement, out: &mut impl Write) -> io::Result<()> {
    let on_board = board.arrangement.pairs().iter().map(|queen| queen.map(i64::from));
    let mut queens: Vec<_> =
        on_board.chain(board.strays.iter().copied()).map(|queen| queen.map(|index| index + 1)).collect();
    queens.sort_unstable();
    let line = Line {
        line: judgement.place.line,
        size: board.arrangement.side(),
        queens,
        verdict: judgement.ruling,
        repeat_of: judgement.repeat_of.map(|first| first.line),
        repeat_of_board: judgement.repeat_of.map(|first| first.board),
    };
    writeln!(out, "{{\"file\":{file},{}", &serde_json::to_string(&line)?[1..])
}
