//! Expands files and folders into a list of files to check, and says which of them are not a program's output.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::cancel::Cancel;
use crate::files;
use crate::notation::read::SkipReason;

/// The extensions of files that are skipped.
const SOURCE_CODE: [&str; 34] = [
    "py", "ipynb", "c", "h", "cc", "cpp", "cxx", "hpp", "java", "kt", "scala", "cs", "rs", "go", "js", "ts",
    "rb", "php", "pl", "hs", "ml", "lisp", "scm", "rkt", "clj", "swift", "m", "r", "jl", "lua", "pas", "f90",
    "sh", "mzn",
];
const ARCHIVES: [&str; 9] = ["zip", "tar", "gz", "tgz", "bz2", "xz", "7z", "rar", "zst"];
/// Documents whose first bytes may look like plain text.
const DOCUMENTS: [&str; 2] = ["pdf", "rtf"];
/// What Windows and macOS leave in folders and archives.
const SYSTEM_FILES: [&str; 3] = ["desktop.ini", "thumbs.db", "__macosx"];
const OFFICE_LOCK_PREFIX: &str = "~$";

/// This much of a file is read to tell whether it is binary.
const SNIFFED_BYTES: u64 = 4096;
/// A binary file has at least this many control codes in those bytes.
const FEWEST_CONTROL_CODES: usize = 4;

pub struct ClassFile {
    pub path: PathBuf,
    /// Why it is not marked.
    pub skipped: Option<SkipReason>,
    /// Whether it was named itself, and not found in a folder.
    pub was_named: bool,
    /// Whether it is hidden, or was left by a system, so that it is no student's work.
    pub is_litter: bool,
}

/// A folder stands for all files under it, in the order of their names. One file that is named alone is read whatever
/// its name, since the user clearly means it.
pub fn files_of(paths: &[PathBuf], cancel: &Cancel) -> Vec<ClassFile> {
    let mut files = Vec::new();
    for path in paths {
        if paths.len() > 1 && is_left_by_a_system(path) {
            let skipped = Some(SkipReason::LeftByASystem);
            files.push(ClassFile { path: path.clone(), skipped, was_named: false, is_litter: true });
        } else if path.is_dir() && path != Path::new("-") {
            add_folder(path, &mut files, cancel);
        } else {
            let skipped = if paths.len() > 1 { why_no_output(path) } else { why_no_text(path) };
            files.push(ClassFile { path: path.clone(), skipped, was_named: true, is_litter: false });
        }
    }
    files
}

fn add_folder(folder: &Path, files: &mut Vec<ClassFile>, cancel: &Cancel) {
    let mut walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    while let Some(entry) = walk.next()
        && !cancel.is_raised()
    {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                let cause = error.io_error().map(files::cause).unwrap_or_default();
                let skipped = Some(SkipReason::UnreadableFolder(cause));
                files.push(ClassFile { path, skipped, was_named: false, is_litter: false });
                continue;
            }
        };
        let skipped = why_not_followed(&entry);
        if entry.file_type().is_dir() {
            if skipped.is_none() {
                continue;
            }
            walk.skip_current_dir();
        }
        let skipped = skipped.or_else(|| why_no_output(entry.path()));
        let is_litter = entry.is_hidden() || is_left_by_a_system(entry.path());
        files.push(ClassFile { path: entry.into_path(), skipped, was_named: false, is_litter });
    }
}

fn why_not_followed(entry: &DirEntry) -> Option<SkipReason> {
    let path = entry.path();
    if entry.is_hidden() {
        Some(SkipReason::Hidden)
    } else if is_left_by_a_system(path) {
        Some(SkipReason::LeftByASystem)
    } else if path.is_symlink() && !path.exists() {
        Some(SkipReason::BrokenLink)
    } else if path.is_symlink() && path.is_dir() {
        // It could lead back to its own folder.
        Some(SkipReason::LinkToFolder)
    } else if !path.is_dir() && !path.is_file() {
        Some(SkipReason::DeviceOrPipe)
    } else {
        None
    }
}

/// Such files are hidden where they were made, but not once they have been through an archive or a wildcard.
fn is_left_by_a_system(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    SYSTEM_FILES.contains(&name.as_str()) || name.starts_with(OFFICE_LOCK_PREFIX)
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let own = path.extension().and_then(OsStr::to_str).unwrap_or_default();
    path.is_file() && extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension))
}

fn why_no_output(path: &Path) -> Option<SkipReason> {
    if has_extension(path, &SOURCE_CODE) {
        return Some(SkipReason::SourceCode);
    }
    why_no_text(path)
}

/// Why a file cannot be read as text at all.
pub fn why_no_text(path: &Path) -> Option<SkipReason> {
    if has_extension(path, &ARCHIVES) {
        Some(SkipReason::Archive)
    } else if has_extension(path, &DOCUMENTS) || (path.is_file() && is_binary(path)) {
        Some(SkipReason::NotPlainText)
    } else {
        None
    }
}

/// Whether a file has zero bytes and control codes. Zero bytes alone are not enough, since UTF-16 has them too.
fn is_binary(path: &Path) -> bool {
    let mut start = Vec::new();
    File::open(path).and_then(|file| file.take(SNIFFED_BYTES).read_to_end(&mut start)).ok();
    let control_codes = start.iter().filter(|byte| matches!(byte, 1..=6 | 14..=26)).count();
    encoding_rs::Encoding::for_bom(&start).is_none()
        && start.contains(&0)
        && control_codes >= FEWEST_CONTROL_CODES
}
