//! The boards that Watch and Solutions start from, each of which is that view's own.

use crate::user::{User, printed};

fn starts_from<'a>(user: &'a mut User, choice: &str) -> &'a mut User {
    user.clicks_first("Start: ").clicks(choice)
}

#[test]
fn a_board_in_watch_changes_nothing_in_solutions_or_play() {
    let mut user = User::new();
    let game = user.places(&[(4, 4)]).layout();
    starts_from(user.clicks("Watch"), "Type a board…").types("5 6 7 4 5 6 7 6").presses("Enter");
    user.sees("Start: From the typed board").sees("17 attacking pairs").sees("Strategy: Min-conflicts");
    user.clicks("Compare").sees("On the empty 8×8 board").waits();
    assert!(!user.can_see("cannot start"));
    user.clicks("Solutions").sees("92 solutions").sees("Start: From the empty board");
    assert_eq!(user.clicks("Play").layout(), game);
}

#[test]
fn a_copy_of_play_s_board_stays_as_it_was_taken() {
    let mut user = User::new();
    user.places(&[(5, 2), (4, 4)]);
    starts_from(user.clicks("Solutions"), "Copy Play's board").sees("2 solutions");
    user.clicks("Watch").sees("Start: From the empty board");
    starts_from(&mut user, "Copy Play's board").presses("N").waits();
    let step = user.step();
    user.clicks("Play").places(&[(5, 5)]).enters("Size", "6");
    assert_eq!(user.clicks("Watch").sees("Row 5, column 2: your queen").waits().step(), step);
    user.clicks("Solutions").sees("Solution 1 of 2");
}

#[test]
fn the_way_back_to_the_empty_board_loses_no_typed_board() {
    let mut user = User::new();
    starts_from(&mut user, "Type a board…").types("(1,2) (2,4) (6,5)").presses("Enter").sees("6×6 board");
    user.clicks("Back to the empty board")
        .sees("place 6 queens")
        .clicks("Larger board")
        .sees("place 7 queens");
    starts_from(&mut user, "From the typed board").sees("add 3 queens").sees("6×6 board");
}

#[test]
fn the_textbook_s_board_has_17_pairs_and_8_best_moves_in_both_conventions() {
    let mut user = User::new();
    starts_from(&mut user, "The textbook's 17-pair board");
    for (fill, queen) in [("By row", "Row 1, column 5: queen"), ("By column", "Row 5, column 1: queen")] {
        user.chooses("View", fill).presses("Escape").sees("17 attacking pairs").sees(queen);
        let best = user.presses("Right").waits().app().scene().unwrap().numbers;
        assert_eq!(Vec::from_iter(best.iter().map(|&(_, pairs)| pairs)), [12; 8]);
        user.presses("R");
    }
    user.presses("Ctrl+S").sees("92 solutions");
}

#[test]
fn the_save_sheet_starts_on_what_its_view_shows() {
    let mut user = User::new();
    user.places(&[(1, 1)]).presses("Ctrl+S").sees("92 solutions").presses("Escape");
    starts_from(user.clicks("Watch"), "Copy Play's board").presses("Ctrl+S").sees("4 solutions");
    user.clicks("Only those that fit the starting board").sees("92 solutions").presses("Escape");

    let folder = tempfile::tempdir().unwrap();
    user.clicks("Solutions").chooses("File", "Save…").clicks("Columns").sees("92 solutions").clicks("Save…");
    user.names_file(&folder.path().join("all")).sees("Saved 92 solutions");
    assert_eq!(std::fs::read(folder.path().join("all.txt")).unwrap(), printed(&["list", "8"]));
}

#[test]
fn both_boards_come_back_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::with_state(Some(folder.path()));
    starts_from(user.places(&[(1, 1)]).clicks("Solutions"), "Copy Play's board").sees("4 solutions");
    starts_from(user.clicks("Watch"), "The textbook's 17-pair board").presses("Right Right").waits().quits();
    let mut again = User::with_state(Some(folder.path()));
    assert_eq!(again.waits().sees("Start: From the textbook's board").step(), 2);
    again.clicks("Solutions").sees("4 solutions");
}
