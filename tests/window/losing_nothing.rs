//! The user loses no work through a slip, or through looking at something else.

use std::fs;

use queens::internal::app::{BoardCommand, Command};

use crate::plain_rules::all_places;
use crate::saving::user_in_a_long_save;
use crate::user::User;

#[test]
fn a_new_size_is_undone_whatever_came_before_it() {
    let mut user = User::new();
    let before = user.clicks("Play").enters("Size", "10").clicks("Solve").sees("Solved").layout();
    assert_eq!(user.enters("Size", "11").sees("Place 11 queens").presses("Ctrl+Z").layout(), before);
    assert_eq!(user.clicks("Larger board").clicks("Smaller board").layout(), before);
}

#[test]
fn looking_at_other_sizes_never_costs_play_its_game() {
    let mut user = User::new();
    let game = user.places(&[(4, 4), (5, 2)]).layout();
    user.clicks("Solutions").clicks("Larger board").sees("352 solutions");
    assert_eq!(user.clicks("Smaller board").clicks("Play").layout(), game);
    user.clicks("Watch").enters("Size", "5");
    assert_eq!(user.clicks("Play").sees("of 8, none attacks").layout(), game);
    user.clicks("Watch").places(&[(1, 1)]).sees("1 of 5").sees("This replaces the board");
    assert_eq!(user.clicks("Bring it back").layout(), game);
    user.enters("Size", "6")
        .places(&[(1, 1)])
        .chooses("Help", "Take the tour")
        .sees("Eight queens must stand");
    user.clicks("Play").sees("1 of 6").presses("Ctrl+Z");
    user.clicks("Watch").enters("Size", "9").clicks("Play").presses("Ctrl+Y").sees("1 of 6");
}

#[test]
fn a_blank_board_takes_the_size_last_looked_at() {
    let mut user = User::new();
    user.enters("Size", "12").clicks("Play").sees("Place 12 queens").presses("Ctrl+Z").clicks("Watch");
    user.enters("Size", "5").places(&[(2, 2)]).sees("1 of 5").presses("Ctrl+Z Ctrl+Z").sees("Place 8 queens");
}

#[test]
fn a_number_out_of_range_changes_nothing_and_is_told_the_limits() {
    let mut user = User::new();
    user.enters("Size", "100").sees("from 1 to 64. Solutions goes up to 10,000,000.").sees("Strategy");
    for text in ["0", "-5", "−5", "7.5", "eight", "99999999999999999999999"] {
        user.enters("Size", text).sees("a whole number from 1 to 64").sees("place 8 queens");
    }
    assert!(!user.presses("ArrowRight").can_see("from 1 to 64"));
    user.clicks("Solutions").enters("Size", "10,000,001").sees("from 1 to 10,000,000").sees("92 solutions");
    user.presses("Ctrl+S").enters("How many", "0").sees("of 1 or more").sees("92 solutions, 13 kB");
}

#[test]
fn only_its_own_cancel_or_the_last_escape_stops_a_save() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = user_in_a_long_save(folder.path());
    user.clicks("Help").clicks("Take the tour").clicks("End the tour");
    user.clicks("Help").clicks("Take the tour").presses("F11 Escape Escape");
    user.pastes("2 4 1 3")
        .sees("Solved: 4 queens")
        .pastes("no board")
        .sees("Could not read")
        .presses("Escape");
    user.frames(20).sees("Saving list.txt").presses("Escape").sees("The save was cancelled");
}

/// A pipe keeps the open waiting for as long as the test likes.
#[cfg(unix)]
#[test]
fn an_open_outlasts_a_save_and_its_failure_outlasts_no_dialog() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("slow.txt");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let mut user = User::new();
    user.presses("Ctrl+O").names_file(&pipe).sees("Checking slow.txt");
    user.presses("Ctrl+S").sees("92 solutions").clicks("Save…").names_file(&folder.path().join("all"));
    user.sees("Saved 92 solutions").sees("Checking slow.txt");
    fs::write(&pipe, "2 4 1 3\n3 1 4 2\n").unwrap();
    user.sees("All 2 are solutions.");

    user.presses("Ctrl+O").names_file(&pipe).presses("Ctrl+3 Ctrl+S").clicks("One per family");
    fs::write(&pipe, "nothing").unwrap();
    user.sees("Could not read slow.txt").clicks("Close").sees("12 solutions, ");
}

#[test]
fn a_notice_goes_with_what_it_describes() {
    let mut user = User::new();
    let changes: [fn(&mut User) -> &mut User; 4] = [
        |user| user.places(&[(1, 1)]),
        |user| user.presses("Ctrl+Z"),
        |user| user.clicks("Larger board"),
        |user| user.clicks("Solutions"),
    ];
    for change in changes {
        user.pastes("2 4 1 3").sees("Read 1 board").frames(20).sees("Read 1 board");
        assert!(!change(&mut user).can_see("Read 1 board"));
    }
}

#[test]
fn the_save_sheet_is_for_the_size_on_show() {
    let mut user = User::new();
    user.places(&[(1, 1)]).clicks("Solutions").enters("Size", "100").waits();
    user.chooses("File", "Save…").sees("Save solutions for 100×100").sees("1 solution, ").presses("Escape");
    user.enters("Size", "16").presses("Ctrl+S").sees("Save solutions for 16×16").presses("Escape");
    user.clicks("Play").presses("Ctrl+S").sees("Save solutions for 8×8");
}

#[test]
fn a_count_is_seen_from_every_view_and_stays_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::with_state(Some(folder.path()));
    user.clicks("Solutions").enters("Size", "23").clicks("Count anyway").sees("Counting solutions: about");
    user.clicks("Watch").sees("Counting 23×23").clicks("Play").sees("Counting 23×23").clicks("Stop counting");
    user.clicks("Solutions")
        .sees("You stopped the count")
        .clicks("Larger board")
        .sees("An exact count would take");
    user.clicks("Smaller board").sees("You stopped the count").quits();
    let mut again = User::with_state(Some(folder.path()));
    again.sees("You stopped the count").clicks("Count anyway").sees("Counting solutions: about").quits();
}

#[test]
fn a_crowded_history_stays_small_and_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let blocked: Vec<_> = all_places(64)
        .filter(|&(row, column)| row > 1 && (row * row + 3 * column) % 7 != 0)
        .map(|(row, column)| [row, column])
        .collect();
    let mut user = User::with_state(Some(folder.path()));
    user.pastes(&format!(
        r#"{{"format":"queens-position","version":1,"saved_as":"board","size":64,"queens":[],"blocked":{blocked:?}}}"#
    ));
    let app = user.waits().app();
    for command in [BoardCommand::Mark, BoardCommand::Turn, BoardCommand::Mirror].iter().cycle().take(2000) {
        app.send(Command::Board(*command));
    }
    user.frames(1).quits();
    assert!(fs::metadata(folder.path().join("state.json")).unwrap().len() < 200_000);
    let again = User::with_state(Some(folder.path()));
    let [before, after] = [&user, &again].map(|user| user.app().game_board().unwrap().game().moments());
    let (moments, _) = &before;
    assert_eq!(moments.len(), 1001);
    assert!(before == after);
}

#[test]
fn a_run_is_still_there_after_a_look_at_another_size() {
    let mut user = User::new();
    user.clicks("Next solution").sees("Solutions found: 1").clicks("Larger board").sees("place 9 queens");
    user.clicks("Next solution").waits().clicks("Next solution").sees("Solutions found: 2");
    user.clicks("Smaller board").sees("Solutions found: 1").clicks("Larger board").sees("Solutions found: 2");
}
