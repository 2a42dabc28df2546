//! Saving lists, positions and traces, and what a cancelled or failed save leaves behind.

use std::fs;
use std::path::Path;

use crate::user::{User, printed};

fn names_in(folder: &Path) -> Vec<String> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

/// Begins a save that would take years, over a file `list.txt` that says "mine".
pub fn user_in_a_long_save(folder: &Path) -> User {
    fs::write(folder.join("list.txt"), "mine").unwrap();
    let mut user = User::new();
    user.enters("Size", "28")
        .presses("Ctrl+S")
        .clicks("No limit")
        .sees("solutions would take")
        .clicks("Save…")
        .sees("Start so long a save?")
        .clicks("Save anyway");
    user.names_file(&folder.join("list.txt")).clicks("Replace").sees("Saving list.txt");
    user.until("a temporary file", |_| names_in(folder).len() == 2);
    user
}

fn assert_untouched(folder: &Path) {
    assert_eq!(names_in(folder), ["list.txt"]);
    assert_eq!(fs::read_to_string(folder.join("list.txt")).unwrap(), "mine");
}

#[test]
fn a_few_queens_do_not_change_what_saving_all_means() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::new();
    user.places(&[(1, 1), (2, 2), (5, 3)])
        .clicks("Save solutions…")
        .sees("92 solutions, 13 kB")
        .sees("Solution 1\nQ . . .")
        .presses("Enter");
    user.sees("queens-8-all.txt")
        .names_file(&folder.path().join("all"))
        .sees("Saved 92 solutions to all.txt")
        .sees("Show in folder");
    let text = fs::read_to_string(folder.path().join("all.txt")).unwrap();
    assert!(text.starts_with("Solution 1\nQ . . . . . . .\n") && text.matches("Solution").count() == 92);
}

#[test]
fn the_sheet_s_choices_reach_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::new();
    user.presses("Ctrl+S")
        .clicks("CSV")
        .clicks("One per family")
        .sees("12 solutions")
        .enters("How many", "2")
        .sees("2 solutions,");
    user.clicks("Save…").names_file(&folder.path().join("two")).sees("Saved 2 solutions");
    let table = fs::read_to_string(folder.path().join("two.csv")).unwrap();
    assert!(table.ends_with("row8\n1,1,5,8,6,3,7,2,4\n2,1,6,8,3,7,4,2,5\n"));
    user.enters("Size", "14")
        .presses("Ctrl+S")
        .clicks("Boards")
        .clicks("Use the smallest format")
        .sees("365,596 solutions, about 12 MB");
}

#[test]
fn the_choices_of_how_many_keep_to_one_line_and_stay_put_when_the_seed_appears() {
    let mut user = User::new();
    let chosen = user.presses("Ctrl+S").waits().rect("A random few");
    assert_eq!(user.rect("No limit").top(), chosen.top());
    user.clicks("A random few").sees("Seed of the sample").waits();
    assert_eq!(user.rect("A random few").x_range(), chosen.x_range());
}

#[test]
fn a_cancelled_save_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    user_in_a_long_save(folder.path()).clicks("Cancel").sees("The save was cancelled");
    assert_untouched(folder.path());
}

#[test]
fn quitting_in_mid_save_asks_and_leaves_no_temporary_file() {
    let folder = tempfile::tempdir().unwrap();
    user_in_a_long_save(folder.path()).presses("Ctrl+Q").sees("A file is being saved").clicks("Quit now");
    assert_untouched(folder.path());
}

#[test]
fn a_failure_says_why_and_an_extended_name_asks_first() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("list.txt"), "mine").unwrap();
    let mut user = User::new();
    user.presses("Ctrl+S")
        .sees("92 solutions")
        .presses("Enter")
        .names_file(&folder.path().join("absent/list.txt"))
        .sees("Its folder does not exist");
    user.presses("Escape Ctrl+S")
        .sees("92 solutions")
        .presses("Enter")
        .names_file(&folder.path().join("list"))
        .sees("list.txt exists already");
    user.presses("Enter").waits();
    assert_untouched(folder.path());
}

#[test]
fn a_huge_trace_asks_first() {
    let mut user = User::new();
    user.enters("Size", "22")
        .presses("N")
        .waits()
        .chooses("Search", "Save trace…")
        .sees("Start so long a save?");
    user.clicks("Save anyway").sees("queens-22-backtracking.txt");
}

#[test]
fn a_position_and_a_trace_are_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let mut user = User::new();
    user.places(&[(4, 4), (5, 2)])
        .presses("X Ctrl+Shift+S")
        .names_file(&path("mine"))
        .sees("Saved mine.queens");
    user.clicks("Clear").presses("Ctrl+O").names_file(&path("mine.queens")).sees("2 of 8");
    user.clicks("Watch")
        .presses("N")
        .waits()
        .chooses("Search", "Save trace…")
        .names_file(&path("trace"))
        .sees("Saved 1,094 steps");
    assert_eq!(fs::read(path("trace.txt")).unwrap(), printed(&["trace", "8", "--first"]));
}

#[test]
fn ctrl_q_quits_while_a_file_is_being_named() {
    for opening_keys in ["Ctrl+O", "Ctrl+S Enter"] {
        let mut user = User::new();
        for key in opening_keys.split(' ') {
            user.presses(key).waits();
        }
        user.sees("File name").types("half a na").closes_with_ctrl_q();
    }
}

#[test]
fn a_name_gets_its_extension_unless_it_has_one_of_ours() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::new();
    for (keys, typed, written, notice) in [
        ("Ctrl+P", "Class 3.2", "Class 3.2.png", "Saved"),
        ("Ctrl+P", "board.PDF", "board.PDF", "Saved"),
        ("Ctrl+S", "v1.0", "v1.0.txt", "Saved 92 solutions to"),
        ("Ctrl+S", "list.csv", "list.csv", "Saved 92 solutions to"),
    ] {
        user.presses(keys).waits().clicks("Save…").names_file(&folder.path().join(typed));
        user.sees(&format!("{notice} {written}."));
        assert!(folder.path().join(written).is_file(), "{written}");
    }
}

#[test]
fn a_dialog_does_not_start_in_a_folder_that_is_gone() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::new();
    user.presses("Ctrl+S").waits().clicks("Save…").names_file(&folder.path().join("all")).sees("Saved 92");
    let gone = folder.path().to_str().unwrap().to_owned();
    assert!(user.presses("Ctrl+O").sees("File name").can_see(&gone));
    folder.close().unwrap();
    assert!(!user.clicks("Cancel").presses("Ctrl+O").sees("File name").can_see(&gone));
}
