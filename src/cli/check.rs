//! The `check` command.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use serde::Serialize;

use super::arguments::CheckArguments;
use super::failure::{CommandResult, Failure};
use super::output::{self, english, note, path_text};
use super::{input, wildcards};
use crate::cancel::Cancel;
use crate::check::{
    self, Checker, CoverageMethod, FileMark, Judgement, MarkResult, MarkingOptions, Report, Ruling, Task,
};
use crate::jobs::class_files::{ClassFile, files_of};
use crate::jobs::students::{class_folder, students_of};
use crate::language::Language;
use crate::message::{Message, message};
use crate::notation::read::{Options, ParsedBoard, ReadError, SkipReason};
use crate::outside_text::is_control;
use crate::system::System;
use crate::text::report::Detail;

/// What `--json` prints for a board, after the name of its file.
#[derive(Serialize)]
struct JsonLine {
    line: u64,
    size: usize,
    queens: Vec<[i64; 2]>,
    verdict: Ruling,
    /// For a repeat, this is the line of the first such board.
    #[serde(skip_serializing_if = "Option::is_none")]
    repeat_of: Option<u64>,
    /// The number of that first board, which tells apart the boards of one line.
    #[serde(skip_serializing_if = "Option::is_none")]
    repeat_of_board: Option<u64>,
}

/// Checks the files of one command, and keeps what decides its exit status.
struct FileChecker<'a> {
    arguments: &'a CheckArguments,
    options: MarkingOptions,
    checker: Checker<'a>,
    cancel: &'a Cancel,
    has_read_any: bool,
    /// Whether some file is unreadable or unsure.
    lacks_a_verdict: bool,
    has_fault: bool,
}

pub(super) fn run(arguments: &CheckArguments) -> CommandResult {
    let options = marking_options(arguments)?;
    // The files are found first, so that the one being written is not among them.
    let paths = wildcards::expand(&arguments.files, System::HERE);
    let files = files_of(&paths, &Cancel::default());
    if files.len() > 1 && !options.options.ignored_lines.is_empty() {
        return Err(Failure::Because(
            "--ignore-line names lines of one file, so check that file alone".into(),
        ));
    }
    let printed = output::to_destination(&arguments.output, |out, cancel| {
        let mut file_checker = FileChecker {
            arguments,
            options,
            checker: Checker::new(coverage_method(arguments), cancel),
            cancel,
            has_read_any: false,
            lacks_a_verdict: false,
            has_fault: false,
        };
        file_checker.print_all(&files, &class_folder(&paths), &mut BufWriter::new(out))?;
        cancel.check()?;
        Ok(file_checker.result())
    });
    match printed {
        // Not every board was checked, so the status must not say that all are right.
        Err(Failure::ClosedPipe) => Err(Failure::AlreadyReported),
        printed => printed?,
    }
}

fn marking_options(arguments: &CheckArguments) -> Result<MarkingOptions, Failure> {
    let options = arguments.reading.options();
    let position = match &arguments.from {
        Some(path) => {
            Some(input::position_in(path, &Options { ignored_lines: Vec::new(), ..options.clone() })?)
        }
        None => None,
    };
    let task = arguments.task.map(|wanted| Task { wanted, sizes: arguments.sizes });
    Ok(MarkingOptions { options, position, task })
}

fn coverage_method(arguments: &CheckArguments) -> CoverageMethod {
    if arguments.table {
        CoverageMethod::Always
    } else if arguments.json {
        CoverageMethod::Never
    } else {
        CoverageMethod::Lists
    }
}

impl FileChecker<'_> {
    fn print_all(
        &mut self,
        files: &[ClassFile],
        class_folder: &Path,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let cancel = self.cancel;
        let mut until_cancelled = files.iter().take_while(|_| !cancel.is_raised());
        if !self.arguments.table {
            return until_cancelled.try_for_each(|file| self.print(file, out));
        }
        if self.arguments.output.file().is_some() {
            out.write_all(check::BYTE_ORDER_MARK)?;
        }
        if !self.arguments.by_student {
            return check::write_table(until_cancelled.map(|file| self.mark(file)), out);
        }
        let marks: Vec<_> = until_cancelled.map(|file| self.mark(file)).collect();
        let mut rows = Vec::new();
        for (student, indices) in students_of(files, class_folder) {
            let own_marks: Vec<_> = indices.iter().filter_map(|&index| marks.get(index)).collect();
            rows.extend(FileMark::of_student(&own_marks).map(|(_, mark)| (student, mark)));
        }
        rows.sort_by_key(|(_, mark)| mark.grade != MarkResult::Unsure);
        // Only the files that decide have a say in the exit status.
        let has_result = |results: &[MarkResult]| rows.iter().any(|(_, mark)| results.contains(&mark.grade));
        self.lacks_a_verdict = has_result(&[MarkResult::Unsure, MarkResult::Unreadable]);
        self.has_fault = has_result(&[MarkResult::Failed, MarkResult::Wrong]);
        check::write_table_by_student(rows, out)
    }

    fn result(&self) -> CommandResult {
        if self.lacks_a_verdict {
            Err(Failure::AlreadyReported)
        } else if !self.has_read_any {
            Err(Failure::Because("there is no file to check".into()))
        } else {
            Ok(!self.has_fault)
        }
    }

    fn check(
        &mut self,
        file: &ClassFile,
        on_marked: impl FnMut(&ParsedBoard, Judgement) -> io::Result<()>,
    ) -> Result<Report, ReadError> {
        let outcome = input::read_from(&file.path, self.cancel, |text| {
            self.checker.check(text, &self.options, |_, _| Ok(()), on_marked)
        });
        match &outcome {
            Ok(report) => {
                self.has_read_any = true;
                self.lacks_a_verdict |= report.is_unsure();
                self.has_fault |= !report.passes().unwrap_or(report.wrong == 0);
            }
            Err(_) => self.lacks_a_verdict = true,
        }
        outcome
    }

    /// Returns why the file is skipped, if it is. That is a failure only if the user named it.
    fn reason_to_skip<'f>(&mut self, file: &'f ClassFile) -> Option<&'f SkipReason> {
        self.lacks_a_verdict |= file.skipped.is_some() && file.was_named;
        file.skipped.as_ref()
    }

    fn mark(&mut self, file: &ClassFile) -> FileMark {
        let name = path_text(&file.path);
        match self.reason_to_skip(file) {
            Some(why) => FileMark::skipped(name, why.clone()),
            None => FileMark::of(name, self.check(file, |_, _| Ok(()))),
        }
    }

    /// A failure to print ends the command, but a failure to read ends only this file.
    fn print(&mut self, file: &ClassFile, out: &mut impl Write) -> io::Result<()> {
        let name = path_text(&file.path);
        if let Some(why) = self.reason_to_skip(file) {
            note(english(message!("report-skipped", name, why = why.message())));
            return Ok(());
        }
        let is_json = self.arguments.json;
        let json_name = json_text(&file.path.to_string_lossy())?;
        // The checker would report a failure to print as a failure to read, so the real error is kept here.
        let mut print_error = None;
        let outcome = self.check(file, |board, judgement| {
            if is_json && let Err(error) = write_line(&json_name, board, judgement, out) {
                let kind = error.kind();
                print_error = Some(error);
                return Err(kind.into());
            }
            Ok(())
        });
        if let Some(error) = print_error {
            return Err(error);
        }
        out.flush()?;
        let text_of =
            |report: &Report, detail| report.text(Message::from(&name), detail, &Language::english());
        match &outcome {
            Ok(report) if is_json => note(text_of(report, Detail::Summary).trim_end()),
            Ok(report) => out.write_all(text_of(report, Detail::Findings).as_bytes())?,
            Err(error) => note(format!("error: cannot read {name}: {error}")),
        }
        out.flush()
    }
}

/// Quotes a text as JSON, and also escapes the control characters that JSON leaves alone.
fn json_text(text: &str) -> io::Result<String> {
    let escaped = |c: char| if is_control(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    Ok(serde_json::to_string(text)?.chars().map(escaped).collect())
}

/// `file` is the file's name as [`json_text`] quotes it.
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
    // serde_json cannot escape the name as it must be, so that field is put in front of the others here.
    let object = serde_json::to_string(&line)?;
    let other_fields = object.trim_start_matches('{');
    writeln!(out, "{{\"file\":{file},{other_fields}")
}
