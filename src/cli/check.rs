//! The `check` command.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use super::arguments::Check;
use super::streams::{self, Failure, Outcome, note};
use crate::cancel::Cancel;
use crate::check::{
    self, Checker, CoverageMethod, Detail, FileMark, Judgement, MarkingOptions, Report, Ruling, Task,
};
use crate::jobs::class_files::{ClassFile, files_of};
use crate::notation::read::{ParsedBoard, ReadError};
use crate::words::steers;

#[derive(Serialize)]
struct JsonLine {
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

/// Checks the files of one command, and keeps what decides its exit status.
struct Marker<'a> {
    arguments: &'a Check,
    terms: MarkingOptions,
    checker: Checker<'a>,
    has_read_any: bool,
    has_unreadable: bool,
    has_fault: bool,
}

pub(super) fn run(arguments: &Check) -> Outcome {
    let options = arguments.reading.options();
    let position = arguments.from.as_deref().map(|path| streams::position_in(path, &options)).transpose()?;
    let task = arguments.task.map(|wanted| Task { wanted, sizes: arguments.sizes });
    let compare = if arguments.complete || arguments.table {
        CoverageMethod::Always
    } else if arguments.json {
        CoverageMethod::Never
    } else {
        CoverageMethod::Lists
    };
    let cancel = Cancel::default();
    let files = files_of(&arguments.files, &cancel);
    let mut marker = Marker {
        arguments,
        terms: MarkingOptions { options, position, task },
        checker: Checker::new(compare, &cancel),
        has_read_any: false,
        has_unreadable: false,
        has_fault: false,
    };
    let mut out = BufWriter::new(io::stdout().lock());
    let printed = if arguments.table {
        check::write_table(files.iter().map(|file| marker.mark(file)), &mut out)
    } else {
        files.iter().try_for_each(|file| marker.print(file, &mut out))
    };
    printed.map_err(|error| Failure::of_write(error, "the output"))?;
    if marker.has_unreadable {
        Err(Failure::AlreadyReported)
    } else if !marker.has_read_any {
        Err(Failure::Because("there is no file to check".into()))
    } else {
        Ok(!marker.has_fault)
    }
}

impl Marker<'_> {
    fn check(
        &mut self,
        file: &ClassFile,
        on_marked: impl FnMut(&ParsedBoard, Judgement) -> io::Result<()>,
    ) -> Result<Report, ReadError> {
        let outcome = streams::read_from(&file.path, |input| {
            self.checker.check(input, &self.terms, |_, _| Ok(()), on_marked)
        });
        match &outcome {
            Ok(report) => {
                let is_right = report
                    .passes()
                    .unwrap_or(report.wrong == 0 && (!self.arguments.complete || report.is_complete()));
                self.has_read_any = true;
                self.has_fault |= !is_right;
            }
            Err(_) => self.has_unreadable = true,
        }
        outcome
    }

    /// Returns why the file is skipped, if it is. That is a failure only if the user named it.
    fn skips<'f>(&mut self, file: &'f ClassFile) -> Option<&'f str> {
        self.has_unreadable |= file.skipped.is_some() && file.was_named;
        file.skipped.as_deref()
    }

    fn mark(&mut self, file: &ClassFile) -> FileMark {
        let name = streams::name(&file.path);
        match self.skips(file) {
            Some(why) => FileMark::skipped(name, why.into()),
            None => FileMark::of(name, &self.check(file, |_, _| Ok(()))),
        }
    }

    /// A failure to print ends the command, but a failure to read ends only this file.
    fn print(&mut self, file: &ClassFile, out: &mut impl Write) -> io::Result<()> {
        let name = streams::name(&file.path);
        if let Some(why) = self.skips(file) {
            note(format!("{name}: skipped. {why}"));
            return Ok(());
        }
        let is_json = self.arguments.json;
        let json_name = json_text(&file.path.to_string_lossy())?;
        let mut printed = Ok(());
        let outcome = self.check(file, |board, judgement| {
            if is_json {
                printed = write_line(&json_name, board, judgement, out);
            }
            printed.as_ref().copied().map_err(|error| error.kind().into())
        });
        printed?;
        out.flush()?;
        match &outcome {
            Ok(report) if is_json => note(report.text(&name, Detail::Summary).trim_end()),
            Ok(report) => out.write_all(report.text(&name, Detail::Findings).as_bytes())?,
            Err(error) => note(format!("error: cannot read {name}: {error}")),
        }
        out.flush()
    }
}

/// JSON itself escapes only some of what steers a terminal.
fn json_text(text: &str) -> io::Result<String> {
    let escaped = |c: char| if steers(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    Ok(serde_json::to_string(text)?.chars().map(escaped).collect())
}

fn write_line(file: &str, board: &ParsedBoard, judgement: Judgement, out: &mut impl Write) -> io::Result<()> {
    let on_board = board.arrangement.pairs().iter().map(|queen| queen.map(i64::from));
    let mut queens: Vec<_> =
        on_board.chain(board.strays.iter().copied()).map(|queen| queen.map(|index| index + 1)).collect();
    queens.sort_unstable();
    let line = JsonLine {
        line: judgement.place.line,
        size: board.arrangement.side(),
        queens,
        verdict: judgement.ruling,
        repeat_of: judgement.repeat_of.map(|first| first.line),
        repeat_of_board: judgement.repeat_of.map(|first| first.board),
    };
    writeln!(out, "{{\"file\":{file},{}", &serde_json::to_string(&line)?[1..])
}
