//! Saves a report for each student of a class, to hand back.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use super::class::{Class, Student};
use crate::cancel::Cancel;
use crate::files;

/// In bytes. File systems allow 255, and a save needs some for its temporary name.
const LONGEST_NAME: usize = 120;

impl Class {
    /// Writes the reports into a new folder under `parent`, so that nothing is replaced. Returns that folder, and the
    /// number of reports.
    pub fn save_reports(
        &self,
        parent: &Path,
        report_for: impl Fn(&Student) -> String,
        cancel: &Cancel,
    ) -> io::Result<(PathBuf, u64)> {
        let scratch = tempfile::Builder::new().prefix(".queens-").tempdir_in(parent)?;
        let unfinished = scratch.path().join("reports");
        std::fs::create_dir(&unfinished)?;
        let mut used_names = HashSet::new();
        for student in &self.students {
            cancel.check().map_err(io::Error::other)?;
            // Some systems do not tell capitals from small letters.
            let name = first_free(&file_name(student), |name| used_names.insert(name.to_lowercase()))
                + ".report.txt";
            files::replace(&unfinished.join(&name), report_for(student).as_bytes())
                .map_err(|error| io::Error::other(format!("{name}: {}", files::cause(&error))))?;
        }
        let folder = parent.join(first_free("queens-reports", |name| !parent.join(name).exists()));
        std::fs::rename(unfinished, &folder)?;
        Ok((folder, self.students.len() as u64))
    }
}

/// A name for the student's report that every system can store.
fn file_name(student: &Student) -> String {
    let name = &student.name.name;
    let name = &name[..name.floor_char_boundary(LONGEST_NAME)];
    let id = &student.name.id[..student.name.id.floor_char_boundary(LONGEST_NAME / 4)];
    format!("{name} {id}").trim().replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_")
}

/// The first of `name`, `name-2` and so on that is free.
fn first_free(name: &str, mut is_free: impl FnMut(&str) -> bool) -> String {
    let mut candidate = name.to_owned();
    let mut number = 1u64;
    while !is_free(&candidate) {
        number += 1;
        candidate = format!("{name}-{number}");
    }
    candidate
}
