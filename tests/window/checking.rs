//! The Check view: pasted lists, overruling how they are read, tasks, and the files of a class.

use std::path::Path;

use egui_kittest::kittest::NodeT;

use crate::user::{User, printed};

/// The solutions of size 6.
pub const SIX: [&str; 4] = ["2 4 6 1 3 5", "3 6 2 5 1 4", "4 1 5 2 6 3", "5 3 1 6 4 2"];

#[test]
fn a_pasted_list_is_checked() {
    let mut user = User::new();
    user.pastes("My answers\n2 4 6 1 3 5\n3 6 2 5 1 4\n2 4 6 1 3 5\n4 1 5 2 6 6\n5 3 1 6 4 2")
        .sees("5 boards, as columns counted from 1; 1 line passed over");
    user.sees("1 of 5 is not a solution. 1 of 5 is a repeat.")
        .sees("Board 4 of 5 is not a solution.")
        .sees("5 | 4 1 5 2 6 6")
        .sees("Size 6: 3 of 4. This one is missing:");
    user.clicks("Board 3 (line 4) repeats board 1.")
        .sees("Board 3 of 5 is a solution.")
        .clicks("4 1 5 2 6 3")
        .sees("A missing solution");
    user.clicks("Close").sees("Is your program's output right?");
}

#[test]
fn the_board_and_its_sentences_count_as_the_text_does() {
    let mut user = User::new();
    user.pastes("[1, 3, 0, 2]\n[0, 2, 0, 3]").sees("Board 2 of 2 is not a solution.").sees("column 0");
    user.sees("Row 0, column 0: ").sees("Row 3, column 3: ");
    assert!(!user.can_see("Row 4"));
    user.clicks("2 0 3 1").sees("A missing solution: 2 0 3 1").sees("Row 0, column 0: empty");
}

#[test]
fn a_line_finds_its_board_and_a_board_its_lines() {
    let text: String = (0..60).map(|index| format!("Thinking\n{}\n", SIX[index % 4])).collect();
    let mut user = User::new();
    user.pastes(&text).clicks("Text").clicks("Line 4 gave board 2: 3 6 2 5 1 4").sees("Board 2 of 60");
    user.clicks("Line 3 was passed over: Thinking").sees("Line 3 was passed over.");
    assert!(!user.can_see("Line 120 "));
    user.presses("End").sees("Line 120 gave board 60: 5 3 1 6 4 2");
}

#[test]
fn lines_like_the_chosen_one_are_ignored() {
    let mut user = User::new();
    user.pastes("start\t1 1 1 1\nend\t2 4 1 3\nstart\t2 2 3 3\nend\t3 1 4 2")
        .sees("2 of 4 are not solutions.");
    user.clicks("Text").clicks("Line 1 gave board 1: start    1 1 1 1").clicks("Ignore all alike");
    user.sees("2 boards, as columns counted from 1; 2 lines ignored").sees("Line 3 is ignored");
    user.clicks("Stop ignoring lines").sees("4 boards, as");
}

#[test]
fn one_board_opens_in_play_and_its_reading_can_be_overruled() {
    let mut user = User::new();
    user.pastes("[1, 3, 0, 2]")
        .sees("Read 1 board, as columns counted from 0")
        .sees("Row 1, column 2: your queen");
    let played = user.layout();
    user.clicks("Read as…").sees("Line 1 gave board 1").clicks("By column").sees("the row of each column");
    assert_eq!(*user.waits().app().play().board().layout(), played);
    user.chooses("Edit", "Play from here").sees("Row 1, column 3: your queen");
    assert_eq!(user.copies(), ". . Q .\nQ . . .\n. . . Q\n. Q . .\n");
    user.pastes("2 9 1 3")
        .sees("Line 1: 9 is off the board")
        .presses("Escape")
        .sees("Row 1, column 3: your queen");
    user.presses("Ctrl+Z Ctrl+Z").sees("Place 8 queens");
}

#[test]
fn a_refused_text_is_shown_with_its_line_until_the_reading_is_settled() {
    let mut user = User::new();
    user.pastes("Mine:\n2 6 1 3").sees("Could not read").clicks("Read as…");
    user.sees("Line 2 stopped the reading: 2 6 1 3").sees("This text is unreadable.");
    user.enters("Size of the boards", "6").sees("Line 2 gave board 1").sees("Row 6, column 6: empty");
}

#[test]
fn a_grid_of_reserved_squares_can_be_taken_to_play() {
    let mut user = User::new();
    user.pastes("*...\n....\n....\n...*").clicks("Read as…").enters("Symbol of a block", "*").waits();
    let layout = user.chooses("Edit", "Play from here").layout();
    assert_eq!((layout.position.blocked().count(), layout.position.queens().count()), (2, 0));
}

#[test]
fn a_solution_that_ignores_the_position_is_wrong_against_it() {
    let mut user = User::new();
    user.clicks("Play")
        .enters("Size", "6")
        .places(&[(1, 2)])
        .pastes(&SIX.join("\n"))
        .sees("All 4 are solutions.");
    user.clicks("Mark against Play's board").sees("3 of 4 are not solutions of the position.");
    user.sees("Board 2 of 4 ignores the position.");
}

#[test]
fn undo_never_works_unseen() {
    let mut user = User::new();
    user.places(&[(1, 1), (2, 3)]).pastes("2413\n3142").sees("All 2 are solutions.").presses("Ctrl+Z");
    user.sees("All 2 are solutions.").clicks("Solutions").presses("Ctrl+Z").sees("Solution 1 of 92");
    user.clicks("Play").sees("2 of 8, none attacks another.");
}

/// Writes the files of four students into the folder, and opens it.
pub fn class_in(folder: &Path) -> User {
    let mut user = User::new();
    opens_a_class(&mut user, folder);
    user
}

pub fn opens_a_class<'a>(user: &'a mut User, folder: &Path) -> &'a mut User {
    let files = [
        ("whole.txt", SIX.join("\n")),
        ("=short.txt", SIX[..3].join("\n")),
        ("bad.txt", format!("{}\n1 1 2 2 3 3", SIX[0])),
        ("essay.txt", "I ran out of time.".into()),
    ];
    for (name, text) in &files {
        std::fs::write(folder.join(name), text).unwrap();
    }
    user.opens(folder)
        .sees("4 students: 1 passed, 2 failed, 1 unreadable.")
        .sees("Task: All solutions of 6×6")
}

/// The rows of the class's table, from the top.
fn rows(user: &User) -> Vec<String> {
    let results = [": passed. ", ": failed. ", ": unreadable. ", ": unsure. ", ": skipped. "];
    let is_row = |text: &String| results.iter().any(|result| text.contains(result));
    user.texts().into_iter().filter(is_row).collect()
}

fn students(user: &User) -> Vec<String> {
    rows(user).iter().map(|row| row.split_once(": ").unwrap().0.into()).collect()
}

#[test]
fn a_class_is_sorted_and_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = class_in(folder.path());
    assert_eq!(students(&user), ["=short", "bad", "essay", "whole"]);
    assert_eq!(students(user.clicks("Sort by Result")), ["whole", "=short", "bad", "essay"]);
    assert_eq!(students(user.clicks("Sort by Result")), ["essay", "bad", "=short", "whole"]);
    let path = folder.path().join("marks.csv");
    user.clicks("Save table…").names_file(&path).sees("Saved ");
    let table = std::fs::read_to_string(path).unwrap();
    let lines: Vec<_> = table.lines().collect();
    assert!(lines[0].starts_with("\u{feff}student,id,file,size,"), "Excel needs a byte-order mark: {table}");
    assert!(lines[3].starts_with("'=short,,'=short.txt,6,3,3,0,0,1,failed,"), "{table}");
    assert!(lines[4].starts_with("whole,,whole.txt,6,4,4,0,0,0,passed,"), "{table}");
}

#[test]
fn a_row_opens_its_report_and_keeps_the_reading_given_there() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = class_in(folder.path());
    let row = rows(&user).pop().unwrap();
    user.clicks(&row)
        .sees("Back to the class")
        .sees("All 4 are solutions.")
        .clicks("Read as…")
        .clicks("From 0")
        .waits();
    user.clicks("Back to the class").sees("4 students: 3 failed, 1 unreadable.");
    let row = rows(&user).pop().unwrap();
    user.clicks(&row).sees("Back to the class").presses("Escape").sees("4 students");
    user.clicks(&row).sees("counted from 0");
}

#[test]
fn a_doubt_is_settled_with_a_click() {
    let mut user = User::new();
    user.pastes("1 2 4 1 3").sees("Unsure").sees("Board 1 of 1, as it was read.").sees("Line 1 gave board 1");
    assert!(!user.can_see("not a solution"));
    user.clicks("The size is 4").sees("It is a solution.").sees("Row 1, column 2: queen");
    user.pastes("(1,1) (2,3) (3,5) (4,2)\n(1,2) (2,4) (3,1) (4,3)").sees("Unsure").sees("Task: No task");
    user.clicks("The size is 5")
        .sees("Neither is")
        .clicks("Findings")
        .sees("none in row 5. The same goes for 1 later board.");
    user.pastes("2 4 1 3\n3 1 x 2")
        .sees("Unsure")
        .sees("Line 2 was passed over, though it looks like a board.");
    user.clicks("Ignore line 2").sees("It is a solution.").sees("1 line ignored");
}

#[test]
fn one_line_or_one_board_is_ignored_and_those_like_it_are_not() {
    let grid = ". Q . .\n. . . Q\nQ . . .\n. . Q .\n\n";
    let mut user = User::new();
    user.pastes(&grid.repeat(3)).clicks("Text").clicks("Line 7 gave board 2: . . . Q").clicks("Ignore board");
    user.sees("2 boards, as a grid with Q for a queen; 4 lines ignored");
    user.pastes(&SIX.join("\n"))
        .sees("4 boards, as columns")
        .clicks("Text")
        .clicks("Line 2 gave board 2: 3 6 2 5 1 4")
        .clicks("Ignore line");
    user.sees("3 boards, as columns counted from 1; 1 line ignored");
}

#[test]
fn a_bare_list_follows_the_view_menu_wherever_it_comes_from() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::new();
    user.clicks("By row, from 1").clicks("By column").presses("Escape");
    for (name, text, reading) in [
        ("one.txt", "2 4 1 3", "1 board, as the row of each column"),
        ("two.txt", "2 4 1 3\n3 1 4 2", "2 boards, as the row of each column"),
        ("ours.csv", "solution,row1,row2,row3,row4\n1,2,4,1,3", "1 board, as columns"),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
        user.opens(&folder.path().join(name)).sees(reading);
    }
}

#[test]
fn a_student_is_marked_by_hand_and_that_outlasts_a_restart() {
    let (folder, state) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    for (name, text) in [
        ("ada.txt", SIX.join("\n")),
        ("bo.py", "print()".into()),
        ("zhou.txt", SIX.join("\n") + "\nOr 2 4 x 1 3 5"),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let mut user = User::with_state(Some(state.path()));
    user.opens(folder.path()).sees("3 students: 1 unsure, 1 passed, 1 skipped.");
    assert_eq!(students(&user), ["zhou", "ada", "bo"]);
    user.presses("N").sees("Unsure").clicks("Ignore line 5").sees("Passed the task");
    user.presses("N").sees("ada").waits().presses("N").sees("It is source code").clicks("Pass");
    user.enters("Comment on the mark", "I ran it.").clicks("Back to the class");
    user.sees("3 students: 3 passed.").sees("bo: passed. Passed by hand. I ran it.");
    let path = state.path().join("marks.csv");
    user.clicks("Save table…").names_file(&path).sees("Saved ").quits();
    assert!(
        std::fs::read_to_string(path).unwrap().contains("bo,,bo.py,,,,,,,passed,,Passed by hand. I ran it.")
    );

    let mut user = User::with_state(Some(state.path()));
    user.sees("3 students: 3 passed.").clicks("bo: passed. Passed by hand. I ran it.");
    user.clicks("By the files").clicks("Back to the class").sees("3 students: 2 passed, 1 skipped.");
}

#[test]
fn a_second_click_on_back_to_the_class_does_not_close_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = class_in(folder.path());
    let back = user.presses("N").sees("Back to the class").rect("Back to the class");
    user.clicks("Back to the class").sees("4 students");
    assert!(!user.rect("Close").intersects(back) && !user.rect("Save all reports…").intersects(back));
}

#[cfg(unix)]
#[test]
fn a_new_task_is_not_lost_while_the_class_is_being_marked() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = class_in(folder.path());
    // A pipe in the place of a file holds the marking up until it is written to.
    let slow = folder.path().join("essay.txt");
    std::fs::remove_file(&slow).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(&slow).status().unwrap().success());
    user.clicks("Task: All solutions of 6×6").clicks("One solution").frames(3);
    assert!(user.control("Save table…").accesskit_node().is_disabled(), "the marks are out of date");
    user.clicks_first("=short: failed").frames(3);
    std::fs::write(&slow, "Nothing").unwrap();
    user.sees("Passed the task “One solution of 6×6”.")
        .clicks("Back to the class")
        .sees("4 students: 2 passed");
}

#[test]
fn a_text_opens_at_its_error_and_stays_there() {
    let mut lines = [". Q . .", ". . . Q", "Q . . .", ". . Q .", ""].repeat(120);
    lines[496] = ". . Q";
    let mut user = User::new();
    // The end of a shorter text that was on show before must not hold the new one back.
    user.pastes(&lines[..200].join("\n")).clicks("Text").sees("Line 1 gave board 1").frames(3);
    user.pastes(&lines.join("\n")).sees("Could not read").clicks("Read as…").sees("This text is unreadable.");
    let line = "Line 497 stopped the reading: . . Q";
    let at_first = user.frames(1).rect(line);
    assert_eq!(user.frames(60).rect(line), at_first);
}

#[test]
fn the_task_is_preset_from_the_text_and_can_be_changed() {
    let mut user = User::new();
    user.pastes(&SIX[..3].join("\n")).sees("Failed the task “All solutions of 6×6”.");
    user.clicks("Task: All solutions of 6×6")
        .clicks("One solution")
        .sees("Passed the task “One solution of 6×6”.");
    user.sees("Board 3 of 3 is a solution.").presses("Home").sees("Board 1 of 3 is not marked.");
    user.enters("Sizes of the task", "8").sees("There is no board of size 8.");
    user.enters("Sizes of the task", "8-4").sees("Give one size, such as 8, or a rising range");
    user.clicks("Task: One solution of 8×8")
        .clicks("No task")
        .sees("All 3 are solutions. 1 solution is missing.");
    assert!(!user.can_see("the task “"));
}

#[test]
fn the_example_shows_a_diagnosis_and_its_report_is_the_terminal_s() {
    let mut user = User::new();
    user.clicks("Check")
        .clicks("See an example")
        .sees("The example")
        .sees("scans both diagonals, but stops before the first row");
    user.sees("would have caught it.");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("report.txt");
    user.clicks("Save report…").names_file(&path).sees("Saved ");
    let example = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/example-output.txt");
    let printed = String::from_utf8(printed(&["check", example, "--task", "all", "--sizes", "6"])).unwrap();
    let saved = std::fs::read_to_string(path).unwrap();
    assert_eq!(saved.split_once('\n').unwrap().1, printed.split_once('\n').unwrap().1);
    // The window draws the boards in its own way.
    for line in saved.lines().skip(1).filter(|line| !line.starts_with("    .") && !line.starts_with("    Q"))
    {
        user.sees(line.trim());
    }
    user.clicks("Copy report").sees("Copied the report.");
}

#[test]
fn a_folder_is_opened_read_by_key_and_handed_back() {
    let folder = tempfile::tempdir().unwrap();
    for (name, boards) in [("alice", &SIX[..]), ("bob", &SIX[..2])] {
        let own = folder.path().join(name).join("hw3");
        std::fs::create_dir_all(&own).unwrap();
        std::fs::write(own.join("out.txt"), boards.join("\n")).unwrap();
        std::fs::write(own.join("queens.py"), "print()").unwrap();
    }
    let mut user = User::new();
    user.clicks("Check").clicks("Open folder…").names_file(folder.path());
    user.sees("2 students: 1 passed, 1 failed.");
    user.presses("N").sees("Passed the task").sees("alice");
    user.presses("N").sees("Failed the task").sees("bob").sees("skipped: hw3");
    user.presses("N P").sees("Passed the task").presses("Escape");

    let handed_back = tempfile::tempdir().unwrap();
    for name in ["queens-reports", "queens-reports-2"] {
        user.clicks("Save all reports…")
            .names_file(handed_back.path())
            .sees(&format!("Saved 2 reports to {name}."));
        let report = handed_back.path().join(name).join("bob.report.txt");
        assert!(std::fs::read_to_string(report).unwrap().contains("2 solutions are missing."));
    }
}
