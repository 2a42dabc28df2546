//! Marks many files alike.

use std::path::{Path, PathBuf};

use super::input::{Input, Metered, name_of};
use crate::cancel::Cancel;
use crate::check::{self, Compare, Field, Mark, Terms};

pub struct Class {
    pub terms: Terms,
    pub members: Vec<Member>,
    /// The field that they are sorted by, and whether from the largest down.
    pub order: (Field, bool),
}

pub struct Member {
    pub path: PathBuf,
    /// Those of the class, until this file is read in a way of its own.
    pub terms: Terms,
    pub mark: Mark,
}

impl Class {
    /// A folder stands for the files in it. `report` is told the fraction done.
    pub fn mark(paths: Vec<PathBuf>, terms: Terms, cancel: &Cancel, mut report: impl FnMut(f64)) -> Self {
        let paths: Vec<_> = paths.into_iter().flat_map(files_in).collect();
        let mut members = Vec::new();
        for (index, path) in paths.iter().enumerate().take_while(|_| !cancel.is_raised()) {
            report(index as f64 / paths.len() as f64);
            let input = Input::File(path.clone());
            let outcome = input.reader().map_err(Into::into).and_then(|(reader, _)| {
                let reader = Metered::new(reader, cancel, |_| {});
                check::check(reader, &terms, Compare::Always, cancel, |_, _| Ok(()))
            });
            let mark = Mark::of(name_among(path, &paths), &outcome);
            members.push(Member { path: path.clone(), terms: terms.clone(), mark });
        }
        let mut class = Self { terms, members, order: (Field::File, true) };
        class.sort_by(Field::File);
        class
    }

    /// By the same field again, it turns the order round.
    pub fn sort_by(&mut self, field: Field) {
        self.order = (field, self.order == (field, false));
        self.members.sort_by_cached_key(|Member { mark, .. }| match field {
            Field::Result => (Some(mark.grade as u64), String::new()),
            _ => (mark.number(field), mark.cell(field).to_lowercase()),
        });
        if self.order.1 {
            self.members.reverse();
        }
    }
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
