//! Marks many files alike.

use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::class_files::{common_folder, files_of};
use super::input::{Input, Metered};
use crate::cancel::Cancel;
use crate::check::{
    Checker, CoverageMethod, Detail, FileMark, MarkResult, MarkingOptions, Report, TableField, Task,
};
use crate::notation::read::ReadError;
use crate::words::excerpt;

#[derive(Clone)]
pub struct Class {
    pub terms: MarkingOptions,
    pub members: Vec<MarkedFile>,
    pub order: SortOrder,
}

#[derive(Clone)]
pub struct MarkedFile {
    pub path: PathBuf,
    /// Its path within the class, which tells it from the others.
    short_path: PathBuf,
    /// Those of the class, until this file is read in a way of its own.
    pub terms: MarkingOptions,
    pub mark: FileMark,
    /// The report, as it is handed back.
    report: Arc<str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SortOrder {
    pub field: TableField,
    pub is_falling: bool,
}

impl MarkedFile {
    pub(crate) fn is_skipped(&self) -> bool {
        self.mark.grade == MarkResult::Skipped
    }

    /// Takes a new reading of its file.
    pub(crate) fn take_outcome(&mut self, outcome: &Result<Report, ReadError>) {
        self.mark = FileMark::of(self.mark.file.clone(), outcome);
        let text = match outcome {
            Ok(report) => report.text(&self.mark.file, Detail::Findings),
            Err(error) => format!("{}: it cannot be read: {error}.\n", self.mark.file),
        };
        self.report = text.into();
    }

    fn check(&self, checker: &mut Checker, cancel: &Cancel) -> Result<Report, ReadError> {
        let input = Input::File(self.path.clone());
        let (reader, _) = input.reader()?;
        checker.check(Metered::new(reader, cancel, |_| {}), &self.terms, |_, _| Ok(()), |_, _| Ok(()))
    }
}

impl Class {
    /// Marks these files, for the task that most of them look like an answer to. `report` is told the fraction done.
    pub fn mark(paths: Vec<PathBuf>, cancel: &Cancel, mut report: impl FnMut(f64)) -> Self {
        let files = files_of(&paths, cancel);
        let folder = common_folder(&files);
        let members = files.into_iter().map(|file| {
            let short_path = file.path.strip_prefix(&folder).unwrap_or(&file.path).to_owned();
            let name = excerpt(&short_path.to_string_lossy(), usize::MAX);
            let mark = match file.skipped {
                Some(why) => FileMark::skipped(name, why),
                None => FileMark::of(name, &Err(ReadError::NoBoard)),
            };
            MarkedFile {
                path: file.path,
                short_path,
                terms: MarkingOptions::default(),
                mark,
                report: Arc::default(),
            }
        });
        let order = SortOrder { field: TableField::File, is_falling: false };
        let class = Self { terms: MarkingOptions::default(), members: members.collect(), order };
        let task = class.likely_task(cancel, |fraction| report(fraction / 2.0));
        class.marked_again(MarkingOptions { task, ..MarkingOptions::default() }, cancel, |fraction| {
            report(0.5 + fraction / 2.0)
        })
    }

    fn likely_task(&self, cancel: &Cancel, mut report: impl FnMut(f64)) -> Option<Task> {
        let mut checker = Checker::new(CoverageMethod::Lists, cancel);
        let mut votes = BTreeMap::new();
        for (index, member) in self.members.iter().enumerate().take_while(|_| !cancel.is_raised()) {
            report(index as f64 / self.members.len() as f64);
            if !member.is_skipped()
                && let Some(task) =
                    member.check(&mut checker, cancel).ok().and_then(|report| report.likely_task())
            {
                *votes.entry(task).or_insert(0) += 1;
            }
        }
        // Of equal votes the last wins, which is the task that asks for most.
        votes.into_iter().max_by_key(|&(_, votes)| votes).map(|(task, _)| task)
    }

    /// Marks every file again on new terms. A file keeps whatever was set for it alone.
    pub fn marked_again(
        mut self,
        terms: MarkingOptions,
        cancel: &Cancel,
        mut report: impl FnMut(f64),
    ) -> Self {
        let mut checker = Checker::new(CoverageMethod::Always, cancel);
        let count = self.members.len();
        for (index, member) in self.members.iter_mut().enumerate().take_while(|_| !cancel.is_raised()) {
            report(index as f64 / count as f64);
            if member.terms.options == self.terms.options {
                member.terms.options = terms.options.clone();
            }
            if member.terms.position == self.terms.position {
                member.terms.position = terms.position.clone();
            }
            member.terms.task = terms.task;
            if !member.is_skipped() {
                member.take_outcome(&member.check(&mut checker, cancel));
            }
        }
        self.terms = terms;
        self.sort();
        self
    }

    /// Sorts by this field, or turns the order round if it is sorted by that already.
    pub(crate) fn sort_by(&mut self, field: TableField) {
        let is_falling = self.order.field == field && !self.order.is_falling;
        self.order = SortOrder { field, is_falling };
        self.sort();
    }

    fn sort(&mut self) {
        let field = self.order.field;
        self.members.sort_by_cached_key(|MarkedFile { mark, .. }| match field {
            TableField::Result => (Some(mark.grade as u64), String::new()),
            _ => (mark.number(field), mark.cell(field).to_lowercase()),
        });
        if self.order.is_falling {
            self.members.reverse();
        }
    }

    /// Writes a report for each file that was marked into a new folder under `parent`, so that nothing is replaced.
    /// Returns that folder, and the number of reports.
    pub(crate) fn save_reports(&self, parent: &Path, cancel: &Cancel) -> io::Result<(PathBuf, u64)> {
        let scratch = tempfile::Builder::new().prefix(".queens-").tempdir_in(parent)?;
        let unfinished = scratch.path().join("reports");
        std::fs::create_dir(&unfinished)?;
        let mut count = 0;
        for member in self.members.iter().filter(|member| !member.is_skipped()) {
            cancel.check().map_err(io::Error::other)?;
            let inside = member.short_path.components().filter(|part| matches!(part, Component::Normal(_)));
            let path = unfinished.join(inside.collect::<PathBuf>()).with_added_extension("report.txt");
            std::fs::create_dir_all(path.parent().unwrap_or(&unfinished))?;
            std::fs::write(path, member.report.as_bytes())?;
            count += 1;
        }
        let numbered = (2..).map(|number: u64| format!("queens-reports-{number}"));
        let mut folders =
            std::iter::once("queens-reports".into()).chain(numbered).map(|name| parent.join(name));
        let folder = folders.find(|folder| !folder.exists()).unwrap_or_default();
        std::fs::rename(unfinished, &folder)?;
        Ok((folder, count))
    }
}
