//! A file's row in the table of a class.

use std::sync::Arc;

use super::diagnosis::Diagnosis;
use super::report::Report;
use super::table::TableField;
use crate::notation::read::{ReadError, SkipReason};

/// The result of a file. The one that needs the marker comes first, and then they go from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MarkResult {
    /// The reading is in doubt, or a student's files disagree.
    Unsure,
    Passed,
    Complete,
    Correct,
    Failed,
    Wrong,
    Unreadable,
    /// The file is no program's output, and is not marked.
    Skipped,
}

/// What a mark rests on.
#[derive(Clone, Debug)]
pub enum Note {
    Checked(Arc<Report>),
    Unreadable(ReadError),
    Skipped(SkipReason),
    /// Two files of one student have these results.
    Disagreement {
        one: MarkResult,
        other: MarkResult,
    },
    /// The marker has overruled the files.
    ByHand {
        has_passed: bool,
        comment: String,
    },
}

#[derive(Clone, Debug)]
pub struct FileMark {
    pub file: String,
    /// The values of the fields in [`TableField::NUMBERS`], where they are known.
    numbers: [Option<u64>; 6],
    pub grade: MarkResult,
    pub pattern: &'static str,
    pub note: Note,
    /// Whether the file has a board, even one that cannot be read.
    has_boards: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct StudentName {
    pub name: String,
    /// It is empty unless Moodle or Canvas has put it in the path.
    pub id: String,
}

impl MarkResult {
    pub(crate) fn of(report: &Report) -> Self {
        if report.is_unsure() {
            return Self::Unsure;
        }
        match report.passes() {
            Some(true) => Self::Passed,
            Some(false) => Self::Failed,
            None if report.wrong > 0 => Self::Wrong,
            None if report.is_complete() => Self::Complete,
            None => Self::Correct,
        }
    }

    pub(crate) fn is_a_failure(self) -> bool {
        matches!(self, Self::Failed | Self::Wrong)
    }

    pub(crate) const ALL: [Self; 8] = [
        Self::Unsure,
        Self::Passed,
        Self::Complete,
        Self::Correct,
        Self::Failed,
        Self::Wrong,
        Self::Unreadable,
        Self::Skipped,
    ];

    /// Its word in the `result` column of a table.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Unsure => "unsure",
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::Skipped => "skipped",
            Self::Complete => "complete",
            Self::Correct => "correct",
            Self::Wrong => "wrong",
            Self::Unreadable => "unreadable",
        }
    }
}

impl FileMark {
    pub(crate) fn of(file: String, outcome: Result<Report, ReadError>) -> Self {
        let report = match outcome {
            Ok(report) => Arc::new(report),
            Err(error) => {
                let has_boards = error.is_about_a_board();
                return Self {
                    has_boards,
                    ..Self::unmarked(file, MarkResult::Unreadable, Note::Unreadable(error))
                };
            }
        };
        let grade = MarkResult::of(&report);
        if grade == MarkResult::Unsure {
            return Self { has_boards: true, ..Self::unmarked(file, grade, Note::Checked(report)) };
        }
        let numbers = [
            report.only_side().map(|side| side as u64),
            Some(report.marked),
            Some(report.marked - report.repeats - report.wrong),
            Some(report.repeats),
            Some(report.wrong),
            report.missing(),
        ];
        let pattern = report.diagnosis.as_ref().map_or("", Diagnosis::pattern);
        let has_boards = report.reading.boards() > 0;
        Self { file, numbers, grade, pattern, note: Note::Checked(report), has_boards }
    }

    fn unmarked(file: String, grade: MarkResult, note: Note) -> Self {
        Self { file, numbers: [None; 6], grade, pattern: "", note, has_boards: false }
    }

    pub(crate) fn skipped(file: String, why: SkipReason) -> Self {
        Self::unmarked(file, MarkResult::Skipped, Note::Skipped(why))
    }

    /// The mark of a student who has handed in these files, and the index of the one that decides it. A file with no
    /// board never counts against one that has boards.
    pub(crate) fn of_student(files: &[&Self]) -> Option<(usize, Self)> {
        let (index, &deciding) =
            files.iter().enumerate().min_by_key(|(_, mark)| (!mark.has_boards, mark.grade))?;
        let Some(other) = files.iter().find(|other| other.has_boards && other.grade != deciding.grade) else {
            return Some((index, deciding.clone()));
        };
        let note = Note::Disagreement { one: deciding.grade, other: other.grade };
        Some((index, Self::unmarked(deciding.file.clone(), MarkResult::Unsure, note)))
    }

    /// `None` where the field is not a number, or the number is not known.
    pub(crate) fn number(&self, field: TableField) -> Option<u64> {
        self.numbers[TableField::NUMBERS.iter().position(|&number| number == field)?]
    }
}
