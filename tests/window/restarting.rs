//! What is on screen comes back after a restart, and what is saved opens as it was.

use std::fs;
use std::path::Path;

use queens::internal::board::Layout;
use queens::internal::notation::{position_file, puzzle_code};

use crate::checking::class_in;
use crate::plain_rules::{Place, place_of};
use crate::puzzle_player::CODE;
use crate::user::User;

fn restarted(user: &mut User, folder: &Path) -> User {
    user.quits();
    User::with_state(Some(folder))
}

#[test]
fn a_moment_comes_back_with_its_board_and_its_step() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::with_state(Some(folder.path()));
    user.pastes(&include_str!("../stored/moment-1.queens").replace(r#""queens":[]"#, r#""queens":[[2,5]]"#));
    let before = (user.sees("From the file's board").waits().step(), user.places_of_queens());
    assert!(before.0 > 0 && before.1.contains(&"Row 2, column 5".into()));
    let mut again = restarted(&mut user, folder.path());
    assert_eq!((again.sees("From the file's board").waits().step(), again.places_of_queens()), before);
}

#[test]
fn after_a_kill_a_running_search_is_within_a_few_seconds_of_its_step() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::with_state(Some(folder.path()));
    user.clicks("Run");
    let steps: Vec<_> = (0..10).map(|_| user.idles(1).finishes_work().step()).collect();
    let stored_step = || {
        let state: serde_json::Value =
            serde_json::from_slice(&fs::read(folder.path().join("state.json")).ok()?).ok()?;
        state["watch"]["bookmarks"][0]["step"].as_u64()
    };
    assert!(steps[6] > 0 && user.app().is_busy());
    // No frame is drawn meanwhile, so only what was on its way to the disk can arrive.
    let mut bystander = User::new();
    bystander.until("the bookmark on the disk", |_| stored_step() >= Some(steps[6]));
    assert!((steps[6]..=steps[9]).contains(&User::with_state(Some(folder.path())).waits().step()));
}

#[test]
fn solutions_comes_back_at_its_board() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::with_state(Some(folder.path()));
    user.clicks("Solutions").waits().presses("Right Right").sees("Solution 3 of 92");
    let mut user = restarted(&mut user, folder.path());
    user.sees("Solution 3 of 92").enters("Size", "100").sees("A solution for 100 queens").waits();
    let mut again = restarted(&mut user, folder.path());
    assert_eq!(again.sees("A solution for 100 queens").waits().copies(), user.copies());
}

#[test]
fn check_comes_back_with_its_text_or_its_class_and_their_marking() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::with_state(Some(folder.path()));
    user.pastes("2 4 1 3\n2 4 1 3").clicks("Read as…").clicks("By column").waits();
    let report = user.copies_with("Copy report");
    let mut user = restarted(&mut user, folder.path());
    assert_eq!(user.copies_with("Copy report"), report);

    let class = tempfile::tempdir().unwrap();
    class_in(class.path());
    user.opens(class.path()).sees("1 passed, 2 failed").clicks("Play");
    restarted(&mut user, folder.path())
        .clicks("Check")
        .sees("1 passed, 2 failed")
        .sees("Task: All solutions of 6×6");
}

#[test]
fn a_board_of_play_with_blocked_squares_opens_in_play() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.queens");
    let mut user = User::new();
    user.pastes("Q # . .\n. . . .\n. . . #\n. . . .").sees("1 of 4");
    let with_queen = user.layout();
    // Release 1.0.0 wrote this, which does not say what it was saved as.
    assert_eq!(
        User::new().pastes(&position_file::to_text(&with_queen)).sees("Test a placement").layout(),
        with_queen
    );

    let only_blocked = user.places(&[(1, 1)]).layout();
    user.presses("Ctrl+Shift+S").names_file(&path).sees("Saved ");
    assert_eq!(User::new().opens(&path).sees("Test a placement").layout(), only_blocked);
}

#[test]
fn a_turned_copy_of_a_known_puzzle_lies_as_its_code_has_it_with_the_moves_turned_to_fit() {
    let mirrored = |(row, column): Place| (row, 9 - column);
    let turned = |(row, column): Place| (column, 9 - row);
    for image in [&mirrored as &dyn Fn(Place) -> Place, &turned] {
        let mut user = User::new();
        let answer = user.pastes(CODE).unplaced_answer();
        let played = user.places(&answer[..2]).layout();
        let pairs = |squares: &mut dyn Iterator<Item = queens::Square>| {
            squares.map(place_of).map(image).map(<[usize; 2]>::from).collect::<Vec<_>>()
        };
        let fixed = pairs(&mut played.fixed.iter());
        let blocked = pairs(&mut played.position.blocked());
        let file = format!(
            r#"{{"format":"queens-position","version":1,"size":8,"queens":{fixed:?},"fixed":{fixed:?},"blocked":{blocked:?}}}"#
        );
        let copy: Layout = position_file::from_text(file.as_bytes()).unwrap();

        user.pastes(&puzzle_code::encode(&copy.position)).has_had_no_help();
        assert_eq!(user.layout().clues(), copy);
        let mut expected: Vec<_> = answer[..2].iter().copied().map(image).collect();
        expected.sort_unstable();
        assert_eq!(user.squares_that_are("your queen"), expected);
        assert_eq!(user.presses("Ctrl+Z Ctrl+Z").layout(), copy);
        assert_eq!(user.presses("Ctrl+Y Ctrl+Y").pastes(CODE).layout(), played);
    }
}

#[test]
fn the_tour_gives_back_a_search_that_was_only_bookmarked() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::with_state(Some(folder.path()));
    user.goes_to_step(2000).waits().enters("Size", "5").waits().quits();
    drop(user);
    // The first time, the window is closed in mid-tour.
    for ends_the_tour in [false, true] {
        let mut user = User::with_state(Some(folder.path()));
        user.enters("Size", "5").chooses("Help", "Take the tour").waits().clicks("Next").waits();
        if ends_the_tour {
            assert_eq!(user.clicks("End the tour").waits().step(), 2000);
        }
        user.quits();
    }
}
