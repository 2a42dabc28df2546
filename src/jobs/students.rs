//! Tells whose each file of a class is, by its path.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use super::class_files::ClassFile;
use crate::check::StudentName;
use crate::outside_text::excerpt;

/// The folder of the class: the one that was opened, or else the one that holds all that was.
pub fn class_folder(paths: &[PathBuf]) -> PathBuf {
    if let [only] = paths
        && only.is_dir()
    {
        return only.clone();
    }
    let mut common = paths.first().and_then(|path| path.parent()).unwrap_or(Path::new(""));
    for path in paths {
        while !path.parent().unwrap_or(path).starts_with(common) {
            common = common.parent().unwrap_or(Path::new(""));
        }
    }
    common.into()
}

/// The students in the order of their names, each with the indices of their files.
pub fn students_of(files: &[ClassFile], class_folder: &Path) -> Vec<(StudentName, Vec<usize>)> {
    let mut students = BTreeMap::<_, Vec<_>>::new();
    for (index, file) in files.iter().enumerate().filter(|(_, file)| !file.is_litter) {
        students
            .entry(owner_of(file.path.strip_prefix(class_folder).unwrap_or(&file.path)))
            .or_default()
            .push(index);
    }
    let mut students = Vec::from_iter(students);
    students.sort_by_cached_key(|(student, _)| student.name.to_lowercase());
    students
}

/// A file in a subfolder belongs to that. Any other is named for its student, as `ada.txt` and `ada.py` are.
fn owner_of(path: &Path) -> StudentName {
    let mut parts = path.components().filter(|part| matches!(part, Component::Normal(_)));
    let first = Path::new(parts.next().map_or(path.as_os_str(), Component::as_os_str));
    let is_folder = parts.next().is_some();
    let name = if is_folder { first.as_os_str() } else { first.file_stem().unwrap_or_default() };
    let name = excerpt(&name.to_string_lossy(), usize::MAX);
    let (name, id) = in_moodle_name(&name).or_else(|| in_canvas_name(&name)).unwrap_or((&name, ""));
    StudentName { name: name.into(), id: id.into() }
}

/// `Ada Lovelace_1815_assignsubmission_file`, which is a folder or the start of a file's name.
fn in_moodle_name(text: &str) -> Option<(&str, &str)> {
    let (name_and_id, _) = text.split_once("_assignsubmission_")?;
    name_and_id.rsplit_once('_')
}

/// `lovelaceada_1815_4711_queens`, with `LATE_` after the name if it was.
fn in_canvas_name(text: &str) -> Option<(&str, &str)> {
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    text.match_indices('_').find_map(|(at, _)| {
        let rest = &text[at + 1..];
        let (id, rest) = rest.strip_prefix("LATE_").unwrap_or(rest).split_once('_')?;
        let (number, _) = rest.split_once('_')?;
        (is_number(id) && is_number(number)).then_some((&text[..at], id))
    })
}
