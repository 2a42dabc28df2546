//! Checks the files of a whole class with the same options, and keeps a table of the students' marks.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::class_files::{ClassFile, files_of};
use super::input::{Input, Metered};
use super::students::{class_folder, students_of};
use crate::cancel::Cancel;
use crate::check::{
    Checker, CoverageMethod, FileMark, MarkResult, MarkingOptions, Note, Report, StudentName, TableField,
    Task,
};
use crate::notation::read::{Options, ReadError, SkipReason};
use crate::outside_text::excerpt;

#[derive(Clone)]
pub struct Class {
    /// The files and folders that were opened.
    pub paths: Arc<[PathBuf]>,
    pub marking_options: MarkingOptions,
    pub members: Vec<MarkedFile>,
    /// In the order of the table.
    pub students: Vec<Student>,
    pub order: SortOrder,
}

#[derive(Clone)]
pub struct MarkedFile {
    pub path: PathBuf,
    /// The options of the class, unless the user has changed them for this file.
    pub marking_options: MarkingOptions,
    /// It names the file by its path below the folder of the class.
    pub mark: FileMark,
}

#[derive(Clone)]
pub struct Student {
    pub name: StudentName,
    /// The indices of the student's files among the members of the class, and of the one that decides.
    pub files: Vec<usize>,
    pub deciding_file: usize,
    pub hand_mark: Option<HandMark>,
    /// That of the files, unless the marker has overruled it.
    pub mark: FileMark,
}

/// The marker's own verdict on a student.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandMark {
    pub has_passed: bool,
    pub comment: String,
}

/// What the marker has set for single files and students.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Corrections {
    /// By the file's name in the table.
    pub readings: BTreeMap<String, Options>,
    pub hand_marks: Vec<(StudentName, HandMark)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SortOrder {
    pub field: TableField,
    pub is_descending: bool,
}

impl Student {
    /// Takes the marks of the student's files as they are now.
    fn sum_up(&mut self, members: &[MarkedFile]) {
        let marks: Vec<_> = self.files.iter().map(|&index| &members[index].mark).collect();
        let Some((deciding, mark)) = FileMark::of_student(&marks) else { return };
        self.deciding_file = self.files[deciding];
        self.mark = mark;
        if let Some(HandMark { has_passed, comment }) = &self.hand_mark {
            self.mark.grade = if *has_passed { MarkResult::Passed } else { MarkResult::Failed };
            self.mark.note = Note::ByHand { has_passed: *has_passed, comment: comment.clone() };
        }
    }
}

impl MarkedFile {
    /// A file that has not been read yet.
    fn new(file: ClassFile, class_folder: &Path) -> Self {
        let short_path = file.path.strip_prefix(class_folder).unwrap_or(&file.path);
        let name = excerpt(&short_path.to_string_lossy(), usize::MAX);
        let mark = match file.skipped {
            Some(why) => FileMark::skipped(name, why),
            None => FileMark::of(name, Err(ReadError::NoBoard)),
        };
        Self { path: file.path, marking_options: MarkingOptions::default(), mark }
    }

    /// The part of its path that tells it from the other files of its student.
    pub(crate) fn name_within_its_folder(&self) -> &str {
        self.mark.file.split_once(std::path::MAIN_SEPARATOR).map_or(&self.mark.file, |(_, within)| within)
    }

    pub(crate) fn skip_reason(&self) -> Option<&SkipReason> {
        if let Note::Skipped(why) = &self.mark.note { Some(why) } else { None }
    }

    fn is_skipped(&self) -> bool {
        self.skip_reason().is_some()
    }

    /// Replaces the mark by that of a new check.
    fn take_outcome(&mut self, outcome: Result<Report, ReadError>) {
        self.mark = FileMark::of(self.mark.file.clone(), outcome);
    }

    fn check(&self, checker: &mut Checker, cancel: &Cancel) -> Result<Report, ReadError> {
        let input = Input::File(self.path.clone());
        let (reader, _) = input.reader()?;
        checker.check(
            Metered::new(reader, cancel, |_| {}),
            &self.marking_options,
            |_, _| Ok(()),
            |_, _| Ok(()),
        )
    }
}

impl Class {
    /// Marks these files, for the task that most of them look like an answer to. `report` is told the fraction done.
    pub fn mark(paths: Vec<PathBuf>, options: Options, cancel: &Cancel, mut report: impl FnMut(f64)) -> Self {
        let mut class = Self::unmarked(paths.into(), cancel);
        class.restore(&options, Corrections::default());
        // Each file is read twice, and each pass is half of the progress.
        let task = class.likely_task(cancel, |fraction| report(fraction / 2.0));
        let options = MarkingOptions { options, position: None, task };
        class.marked_again(options, cancel, |fraction| report(0.5 + fraction / 2.0))
    }

    /// Finds the files, and reads none of them.
    pub(crate) fn unmarked(paths: Arc<[PathBuf]>, cancel: &Cancel) -> Self {
        let files = files_of(&paths, cancel);
        let folder = class_folder(&paths);
        let owners = students_of(&files, &folder);
        let members: Vec<_> = files.into_iter().map(|file| MarkedFile::new(file, &folder)).collect();
        let mut students = Vec::new();
        for (name, files) in owners {
            let mark = members[files[0]].mark.clone();
            students.push(Student { name, deciding_file: files[0], files, hand_mark: None, mark });
        }
        let order = SortOrder { field: TableField::Student, is_descending: false };
        Self { paths, marking_options: MarkingOptions::default(), members, students, order }
    }

    pub(crate) fn corrections(&self) -> Corrections {
        let mut corrections = Corrections::default();
        for MarkedFile { marking_options, mark, .. } in &self.members {
            if marking_options.options != self.marking_options.options {
                corrections.readings.insert(mark.file.clone(), marking_options.options.clone());
            }
        }
        for student in &self.students {
            corrections.hand_marks.extend(student.hand_mark.clone().map(|mark| (student.name.clone(), mark)));
        }
        corrections.hand_marks.sort_unstable_by(|(one, _), (other, _)| one.cmp(other));
        corrections
    }

    /// Sets the options of an unmarked class, and what was corrected in it.
    pub(crate) fn restore(&mut self, options: &Options, corrections: Corrections) {
        self.marking_options.options = options.clone();
        for member in &mut self.members {
            member.marking_options.options =
                corrections.readings.get(&member.mark.file).unwrap_or(options).clone();
        }
        for (name, hand_mark) in corrections.hand_marks {
            self.mark_by_hand(&name, Some(hand_mark));
        }
    }

    /// With `None`, the student's files decide again.
    pub fn mark_by_hand(&mut self, name: &StudentName, hand_mark: Option<HandMark>) {
        if let Some(student) = self.students.iter_mut().find(|student| student.name == *name) {
            student.hand_mark = hand_mark;
            student.sum_up(&self.members);
        }
    }

    /// Takes a new reading of one file. The rows keep their order, so that the marker can go on to the next.
    pub(crate) fn take_reading(
        &mut self,
        index: usize,
        options: &MarkingOptions,
        outcome: &Result<Report, ReadError>,
    ) {
        let member = &mut self.members[index];
        if !member.is_skipped() {
            member.take_outcome(outcome.clone());
            member.marking_options = options.clone();
        }
        if let Some(row) = self.row_of(index) {
            self.students[row].sum_up(&self.members);
        }
    }

    /// The row of the student who has handed in the file with this index.
    pub(crate) fn row_of(&self, index: usize) -> Option<usize> {
        self.students.iter().position(|student| student.files.contains(&index))
    }

    pub fn rows(&self) -> Vec<(StudentName, FileMark)> {
        self.students.iter().map(|student| (student.name.clone(), student.mark.clone())).collect()
    }

    fn likely_task(&self, cancel: &Cancel, mut report: impl FnMut(f64)) -> Option<Task> {
        let mut checker = Checker::new(CoverageMethod::Lists, cancel);
        let mut votes = BTreeMap::new();
        for (index, member) in self.members.iter().enumerate() {
            if cancel.is_raised() {
                break;
            }
            report(index as f64 / self.members.len() as f64);
            if !member.is_skipped()
                && let Ok(checked) = member.check(&mut checker, cancel)
                && let Some(task) = checked.likely_task()
            {
                *votes.entry(task).or_insert(0) += 1;
            }
        }
        // Of equal votes the last wins, which is the task that asks for most.
        votes.into_iter().max_by_key(|&(_, votes)| votes).map(|(task, _)| task)
    }

    /// Marks every file again with new options. A file keeps whatever was set for it alone.
    pub fn marked_again(
        mut self,
        marking_options: MarkingOptions,
        cancel: &Cancel,
        mut report: impl FnMut(f64),
    ) -> Self {
        let mut checker = Checker::new(CoverageMethod::Always, cancel);
        let count = self.members.len();
        for (index, member) in self.members.iter_mut().enumerate() {
            if cancel.is_raised() {
                break;
            }
            report(index as f64 / count as f64);
            if member.marking_options.options == self.marking_options.options {
                member.marking_options.options = marking_options.options.clone();
            }
            if member.marking_options.position == self.marking_options.position {
                member.marking_options.position = marking_options.position.clone();
            }
            member.marking_options.task = marking_options.task;
            if !member.is_skipped() {
                member.take_outcome(member.check(&mut checker, cancel));
            }
        }
        self.marking_options = marking_options;
        for student in &mut self.students {
            student.sum_up(&self.members);
        }
        self.sort();
        self
    }

    /// Sorts by this field, or turns the order round if it is sorted by that already.
    pub(crate) fn sort_by(&mut self, field: TableField) {
        let is_descending = self.order.field == field && !self.order.is_descending;
        self.order = SortOrder { field, is_descending };
        self.sort();
    }

    /// By name, the unsure come first. Notes go by what they rest on, so that their order is the same in every language.
    fn sort(&mut self) {
        let students = &mut self.students;
        // The sorts are stable, so rows that are otherwise equal stay in the order of their names.
        students.sort_by_cached_key(|student| student.name.name.to_lowercase());
        match self.order.field {
            TableField::Student => students.sort_by_key(|student| student.mark.grade != MarkResult::Unsure),
            TableField::Result => students.sort_by_key(|student| student.mark.grade),
            TableField::Note => students.sort_by_key(|Student { mark, .. }| {
                (
                    mark.grade,
                    mark.pattern,
                    [TableField::Wrong, TableField::Repeats, TableField::Missing]
                        .map(|field| mark.number(field)),
                )
            }),
            field => students.sort_by_key(|student| student.mark.number(field)),
        }
        if self.order.is_descending {
            self.students.reverse();
        }
    }
}
