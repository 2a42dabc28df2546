//! Expands `*` and `?` in the names of files, which the shells of Windows leave to the program.
//!
//! Only files are expanded, after the arguments are parsed. In `--blocked *`, the star is a symbol.

use std::path::{Path, PathBuf};

use glob::{MatchOptions, Pattern};

use crate::system::System;

/// Puts the files that match in the place of each pattern. One that matches nothing stays, to be reported as missing.
pub fn expand(files: &[PathBuf], system: System) -> Vec<PathBuf> {
    if system != System::Windows {
        return files.to_vec();
    }
    let mut expanded = Vec::new();
    for file in files {
        let matches = matches_of(file);
        if matches.is_empty() {
            expanded.push(file.clone());
        }
        expanded.extend(matches);
    }
    expanded
}

fn matches_of(file: &Path) -> Vec<PathBuf> {
    // A long path of Windows begins with `\\?\`, and is no pattern.
    if file.exists() {
        return Vec::new();
    }
    let Some(text) = file.to_str().filter(|text| text.contains(['*', '?'])) else { return Vec::new() };
    // On Windows, brackets are ordinary characters.
    let pattern = Pattern::escape(text).replace("[*]", "*").replace("[?]", "?");
    let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    match glob::glob_with(&pattern, options) {
        // A folder that cannot be read is kept too, so that the user hears of it.
        Ok(paths) => paths.map(|path| path.unwrap_or_else(|error| error.path().to_owned())).collect(),
        Err(_) => Vec::new(),
    }
}

#[test]
fn only_windows_has_its_wildcards_expanded() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("class [3b]");
    std::fs::create_dir(&folder).unwrap();
    let paths = |names: &[&str]| names.iter().map(|name| folder.join(name)).collect::<Vec<_>>();
    for path in paths(&["ann.txt", "bo.TXT", "cy.csv"]) {
        std::fs::write(path, "").unwrap();
    }
    let typed = paths(&["*.txt", "c?.csv", "*.json", "absent.txt"]);
    assert_eq!(
        expand(&typed, System::Windows),
        paths(&["ann.txt", "bo.TXT", "cy.csv", "*.json", "absent.txt"])
    );
    assert_eq!(expand(&typed, System::Linux), typed);
    assert_eq!(expand(&typed, System::MacOs), typed);
}
