//! Marking for a task, and the files of a class.

use std::path::Path;

use proptest::prelude::*;
use queens::internal::cancel::Cancel;
use queens::internal::check::{self, CoverageMethod, MarkingOptions, Report, Task, Wanted};
use queens::internal::jobs::Class;
use queens::internal::language::Language;
use queens::internal::text::Detail;

use crate::checking::{report, report_with, text};
use crate::reference::{self, empty, seeded, with_queens};
use crate::words::english;

fn marked(text: &str, wanted: Wanted, sizes: &str) -> Report {
    let task = Task { wanted, sizes: sizes.parse().ok() };
    report_with(text, &MarkingOptions { task: Some(task), ..MarkingOptions::default() })
}

/// The complete list of this size.
fn all(side: usize) -> String {
    text(&reference::solutions(&empty(side)), 1)
}

#[test]
fn a_list_that_stops_early_fails_and_with_no_task_says_what_is_missing() {
    let four = text(&reference::solutions(&empty(8))[..4], 1);
    assert_eq!(marked(&four, Wanted::All, "8").passes(), Some(false));
    assert_eq!(marked(&all(8), Wanted::All, "8").passes(), Some(true));
    assert_eq!(report(&four).passes(), None);
    assert_eq!(english(&report(&four).summary()), "All 4 are solutions. 88 solutions are missing.");
}

#[test]
fn boards_of_another_size_do_not_do_the_task() {
    let report = marked(&all(6), Wanted::All, "8");
    assert_eq!(report.passes(), Some(false));
    assert_eq!(
        english(&report.summary()),
        "There is no board of size 8. 4 boards of other sizes are not marked."
    );
}

#[test]
fn a_range_wants_each_size_that_has_solutions() {
    assert_eq!(marked(&(all(4) + &all(5) + &all(6)), Wanted::All, "2-6").passes(), Some(true));
    assert_eq!(marked(&(all(4) + &all(6)), Wanted::All, "2-6").passes(), Some(false));
    assert_eq!(marked("No solution.", Wanted::All, "3").passes(), Some(true));
}

#[test]
fn the_steps_of_a_local_search_are_its_working() {
    let steps = "1 1 1 1\n2 4 1 1\n2 4 1 3\n";
    assert_eq!(marked(steps, Wanted::One, "4").passes(), Some(true));
    assert_eq!(marked("2 4 1 3\n2 4 1 1\n", Wanted::One, "4").passes(), Some(false));
    let first = english(&report(steps).headlines()[0].message);
    assert!(
        first.starts_with("Only the last board is a solution") && first.contains("--task one"),
        "{first}"
    );
}

#[test]
fn any_member_stands_for_its_family_but_only_once() {
    let solutions = reference::solutions(&empty(8));
    let mut twelve = reference::one_per_family(&solutions);
    twelve[5].reverse();
    assert_eq!(marked(&text(&twelve, 1), Wanted::Families, "8").passes(), Some(true));
    twelve[4] = twelve[5].iter().map(|column| 7 - column).collect();
    let report = marked(&text(&twelve, 1), Wanted::Families, "8");
    assert_eq!(report.passes(), Some(false));
    assert!(
        english(&report.summary()).starts_with("1 of 12 repeats a family. 1 family is missing."),
        "{}",
        english(&report.summary())
    );
}

#[test]
fn a_position_is_shown_and_one_with_no_solution_is_warned_of() {
    for (column, is_hopeless) in [(1, true), (2, false)] {
        let marking =
            MarkingOptions { position: Some(with_queens(4, &[(1, column)])), ..MarkingOptions::default() };
        let text = report_with(&all(4), &marking).text("mine".into(), Detail::Summary, &Language::english());
        assert!(text.contains(if column == 1 { "    Q . . .\n" } else { "    . Q . .\n" }), "{text}");
        assert_eq!(text.contains("has no solution"), is_hopeless, "{text}");
    }
}

fn write(folder: &Path, name: &str, contents: impl AsRef<[u8]>) {
    let path = folder.join(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, contents).unwrap();
}

#[test]
fn every_file_of_a_class_has_a_row_and_a_name_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let long_name = format!("carol/{}.txt", "long".repeat(40));
    write(folder.path(), "alice/hw3/out.txt", all(8));
    write(folder.path(), "alice/hw3/queens.py", "print([0, 4, 7, 5, 2, 6, 1, 3])");
    write(folder.path(), "bob/hw3/out.txt", all(6));
    write(folder.path(), "bob/work.zip", "PK");
    write(folder.path(), &long_name, all(8));
    write(folder.path(), "dan/a.out", b"\x7fELF\x02\x01\x01\0\0\0\x03\0\x01\0");
    let class = Class::mark(vec![folder.path().into()], Default::default(), &Cancel::default(), |_| {});
    assert_eq!(english(&class.marking_options.task.unwrap().name()), "All solutions of 8×8");
    let rows = class.members.iter().map(|member| format!("{} {:?}", member.mark.file, member.mark.grade));
    let expected = [
        "alice/hw3/out.txt Passed",
        "alice/hw3/queens.py Skipped",
        "bob/hw3/out.txt Failed",
        "bob/work.zip Skipped",
        &format!("{long_name} Passed"),
        "dan/a.out Skipped",
    ];
    assert_eq!(Vec::from_iter(rows.map(|row| row.replace('\\', "/"))), expected);
    assert!(class.members[3].mark.note.to_string().contains("unpack it first"));
}

#[cfg(unix)]
#[test]
fn a_broken_link_and_a_link_back_to_the_folder_are_listed() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("nowhere", folder.path().join("broken")).unwrap();
    std::os::unix::fs::symlink(".", folder.path().join("circle")).unwrap();
    let class = Class::mark(vec![folder.path().into()], Default::default(), &Cancel::default(), |_| {});
    let notes = Vec::from_iter(class.members.iter().map(|member| member.mark.note.to_string()));
    assert_eq!(notes, ["It is a broken link.", "It is a link to a folder: open that folder itself."]);
}

const LABELS: [&str; 16] = [
    "",
    "Genetic: ",
    "Backtracking: ",
    "gen ",
    "Generation 7: ",
    "Steps: ",
    "count = ",
    "Trying ",
    "time ",
    "Total: ",
    "Solution 3: ",
    "nodes ",
    "Attempt: ",
    "best=",
    "Iteration 12 ",
    "seed ",
];

/// Writes a board in one of four ways.
fn spelt(board: &[u8], way: usize) -> String {
    let numbers = Vec::from_iter(board.iter().map(u8::to_string));
    match way {
        0 => numbers.concat(),
        1 => numbers.join(" "),
        2 => format!("[{}]", numbers.join(", ")),
        _ => format!("({})", numbers.join(",")),
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    /// The line is read as a board, is named as one that looks like a board, or stops the reading.
    #[test]
    fn nothing_shaped_like_a_full_board_is_dropped_in_silence(
        board in prop::collection::vec(1..=8u8, 8),
        labels in [0..LABELS.len(), 0..LABELS.len()],
        ways in [0..4usize, 0..4usize],
        comes_first: bool,
    ) {
        let mut lines = [
            format!("{}{}\n", LABELS[labels[0]], spelt(&[1, 5, 8, 6, 3, 7, 2, 4], ways[0])),
            format!("{}{}\n", LABELS[labels[1]], spelt(&board, ways[1])),
        ];
        if comes_first {
            lines.reverse();
        }
        let text = lines.concat();
        let outcome = check::check(
            text.as_bytes(),
            &MarkingOptions::default(),
            CoverageMethod::Never,
            &Cancel::default(),
            |_, _| Ok(()),
        );
        if let Ok(report) = outcome {
            prop_assert_eq!(report.marked + (report.reading.unread.len() + report.reading.lookalikes.len()) as u64, 2, "{}", text);
        }
    }
}
