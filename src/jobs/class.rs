//! Marks many files alike.

use std::path::{Path, PathBuf};

use super::input::{Input, Metered, name_of};
use crate::cancel::Cancel;
use crate::check::{self, Compare, Field, Mark, Terms};

#[derive(Clone)]
pub struct Class {
    pub terms: Terms,
    pub members: Vec<Member>,
    pub order: SortOrder,
}

#[derive(Clone)]
pub struct Member {
    pub path: PathBuf,
    /// Those of the class, until this file is read in a way of its own.
    pub terms: Terms,
    pub mark: Mark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SortOrder {
    pub field: Field,
    pub is_falling: bool,
}

impl Class {
    /// Marks these files. A folder stands for the files in it, and `report` is told the fraction done.
    pub fn mark(paths: Vec<PathBuf>, cancel: &Cancel, mut report: impl FnMut(f64)) -> Self {
        let paths: Vec<_> = paths.into_iter().flat_map(files_in).collect();
        let terms = Terms::default();
        let mut members = Vec::new();
        for (index, path) in paths.iter().enumerate() {
            if cancel.is_raised() {
                break;
            }
            report(index as f64 / paths.len() as f64);
            let mark = mark_file(path, name_among(path, &paths), &terms, cancel);
            members.push(Member { path: path.clone(), terms: terms.clone(), mark });
        }
        let mut class = Self { terms, members, order: SortOrder { field: Field::File, is_falling: false } };
        class.sort();
        class
    }

    /// Marks every file again on new terms. A file keeps whatever was set for it alone.
    pub fn marked_again(mut self, terms: Terms, cancel: &Cancel, mut report: impl FnMut(f64)) -> Self {
        let count = self.members.len();
        for (index, member) in self.members.iter_mut().enumerate() {
            if cancel.is_raised() {
                break;
            }
            report(index as f64 / count as f64);
            if member.terms.options == self.terms.options {
                member.terms.options = terms.options.clone();
            }
            if member.terms.position == self.terms.position {
                member.terms.position = terms.position.clone();
            }
            member.mark = mark_file(&member.path, member.mark.file.clone(), &member.terms, cancel);
        }
        self.terms = terms;
        self.sort();
        self
    }

    /// Sorts by this field, or turns the order round if it is sorted by that already.
    pub fn sort_by(&mut self, field: Field) {
        let is_falling = self.order.field == field && !self.order.is_falling;
        self.order = SortOrder { field, is_falling };
        self.sort();
    }

    fn sort(&mut self) {
        let field = self.order.field;
        self.members.sort_by_cached_key(|Member { mark, .. }| match field {
            Field::Result => (Some(mark.grade as u64), String::new()),
            _ => (mark.number(field), mark.cell(field).to_lowercase()),
        });
        if self.order.is_falling {
            self.members.reverse();
        }
    }
}

fn mark_file(path: &Path, name: String, terms: &Terms, cancel: &Cancel) -> Mark {
    let input = Input::File(path.to_owned());
    let outcome = input.reader().map_err(Into::into).and_then(|(reader, _)| {
        let reader = Metered::new(reader, cancel, |_| {});
        check::check(reader, terms, Compare::Always, cancel, |_, _| Ok(()))
    });
    Mark::of(name, &outcome)
}

/// Each student's file may have the same name, in a folder of their own.
fn name_among(path: &Path, paths: &[PathBuf]) -> String {
    let is_shared = paths.iter().any(|other| other != path && other.file_name() == path.file_name());
    match path.parent() {
        Some(folder) if is_shared => format!("{}/{}", name_of(folder), name_of(path)),
        _ => name_of(path),
    }
}

fn files_in(path: PathBuf) -> Vec<PathBuf> {
    let Ok(entries) = path.read_dir() else { return vec![path] };
    let shown = entries.flatten().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    shown.map(|entry| entry.path()).filter(|path| path.is_file()).collect()
}
