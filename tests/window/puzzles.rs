//! Puzzles: their level, their clock, wins and the tally, and the keys.

use egui_kittest::kittest::NodeT;

use crate::puzzle_player::CODE;
use crate::user::User;

#[test]
fn a_win_gives_its_time_the_best_and_the_next_puzzle() {
    let mut user = User::new();
    user.clicks("Puzzles").clicks("Medium").sees("Level: Medium").has_had_no_help().idles(70).wins();
    let first = user.sees("your first unaided win at 8×8 Medium").time("Solved in ");
    assert!((70..80).contains(&first) && user.idles(20).time("Clock: ") == first);
    let second = user
        .clicks("Next puzzle")
        .sees("A new puzzle")
        .idles(20)
        .wins()
        .sees("a new best")
        .time("Solved in ");
    assert_eq!(user.time("It was "), first);
    user.presses("N").sees("A new puzzle").idles(40).wins();
    assert_eq!(user.time("Your best for 8×8 Medium is "), second);
    user.chooses("Puzzle", "Restart").wins().sees("You have solved this one before");
    assert_eq!(user.clicks("All puzzles").sees("Won in all: 3").time("8×8 Medium: 3, best "), second);
}

#[test]
fn help_outlasts_restart_undo_and_a_turn_of_the_board() {
    let mut user = User::new();
    user.pastes(CODE)
        .chooses("Puzzle", "Solve")
        .clicks("Show the answer")
        .sees("Solved: 8 queens")
        .sees("You have had help");
    assert!(
        !user.clicks("All puzzles").sees("Make a puzzle").can_see("Won in all"),
        "a board filled by Solve is no win"
    );
    user.pastes(CODE).presses("Ctrl+Z T").clicks("All puzzles").pastes(CODE).wins();
    user.sees("with help, so it sets no best time")
        .clicks("All puzzles")
        .sees("Won in all: 1")
        .sees("1 (1 aided)");
    assert!(!user.can_see(", best"));
}

#[test]
fn the_clock_stops_while_the_player_is_away_and_can_be_hidden() {
    let mut user = User::new();
    user.pastes(CODE)
        .idles(10)
        .clicks("Watch")
        .idles(100)
        .clicks("Puzzles")
        .presses("F1")
        .idles(100)
        .presses("Escape");
    user.harness.input_mut().focused = false;
    user.idles(100);
    user.harness.input_mut().focused = true;
    assert!((10..15).contains(&user.frames(2).time("Clock: ")));
    assert!((305..320).contains(&user.idles(900).time("Clock: ")));
    assert!(!user.chooses("Puzzle", "Show the clock").can_see("Clock: "));
}

#[test]
fn nothing_changes_the_clues_of_a_game_and_editing_makes_a_copy() {
    let mut user = User::new();
    let puzzle = user.pastes(CODE).layout();
    user.presses("ArrowDown B").sees("Edit a copy.").presses("X C C R R");
    assert_eq!(user.layout(), puzzle);
    user.chooses("Puzzle", "Edit a copy").clicks("Edit the copy").clicks("Done editing").has_had_no_help();
    user.chooses("Puzzle", "Edit a copy")
        .clicks("Edit the copy")
        .presses("ArrowDown B")
        .clicks("Done editing");
    assert_ne!(user.layout(), puzzle);
    assert_eq!(user.pastes(CODE).layout(), puzzle);
}

#[test]
fn a_puzzle_from_elsewhere_is_graded() {
    let mut user = User::new();
    user.pastes("Q1-2122-H9W6-7GWQ").sees("Level: No solution").sees("This puzzle has no solution.");
    user.clicks("All puzzles")
        .clicks("Make a puzzle")
        .enters("Size", "4")
        .places(&[(1, 1)])
        .clicks("Done editing");
    user.sees("Level: Several solutions").chooses("Puzzle", "Edit a copy").places(&[(1, 2)]);
    user.clicks("Done editing").sees("Level: Medium");
}

#[test]
fn a_puzzle_is_handed_out_by_its_code() {
    let mut user = User::new();
    let code = user
        .clicks("Puzzles")
        .clicks("Hard")
        .sees("Level: Hard")
        .chooses("Puzzle", "Copy code")
        .copied_code();
    let puzzle = user.layout();
    let (start, last) = code.split_at(code.len() - 1);
    let mut pupil = User::new();
    pupil.clicks("Puzzles").chooses("Puzzle", "Type a code").types(start).sees("has a mistake");
    pupil.types(last).presses("Enter").sees("Level: Hard");
    assert_eq!(pupil.layout(), puzzle);
}

#[test]
fn a_fixed_queen_stays_where_she_is() {
    let mut user = User::new();
    let puzzle = user.pastes(CODE).layout();
    let fixed = puzzle.fixed.iter().next().unwrap();
    user.places(&[(fixed.row_number(), fixed.column_number())]).sees("That queen is part of the puzzle");
    assert_eq!(user.layout(), puzzle);
}

#[test]
fn a_new_puzzle_is_not_given_away() {
    let mut user = User::new();
    user.pastes(CODE).chooses("Puzzle", "Aids…").clicks("Solutions by square").clicks("Take the help");
    user.chooses("Puzzle", "Aids…").clicks("Show these solutions");
    user.sees("1 solution").sees("fixed queen").sees("From the puzzle's board");
    user.clicks("Puzzles").presses("3").sees("A new puzzle").waits().has_had_no_help();
    assert_eq!(user.app().scene().unwrap().numbers, []);
    let shown = user.clicks("Solutions").sees("Solution 1 of 1").app().solutions().given().cloned();
    assert_eq!(shown, Some(user.pastes(CODE).layout().clues().position));
}

#[test]
fn a_trial_is_walked_through_and_its_cross_pencilled() {
    let mut user = User::new();
    user.pastes(include_str!("../stored/puzzle-8-hard-1.queens"))
        .sees("Level: Hard")
        .presses("H")
        .clicks("Take the hint")
        .waits()
        .presses("Escape");
    assert!((0..60).any(|_| user.presses("H").waits().can_see("Suppose that a queen stood on")));
    let crosses = user.sees("ghost queen").layout().marks.len();
    assert!((0..20).any(|_| user.presses("H").can_see("has no square left.")));
    assert_eq!(user.presses("H").layout().marks.len(), crosses + 1);
}

#[test]
fn the_puzzle_of_the_day_says_when_it_is_solved() {
    let mut user = User::new();
    user.clicks("Puzzles")
        .sees("Monday 21 December")
        .clicks("Puzzle of the day")
        .sees("Today's puzzle")
        .wins();
    user.clicks("All puzzles").clicks("Puzzle of the day: solved").sees("Solved: 8 queens");
}

#[test]
fn games_times_and_tallies_survive_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::with_state(Some(folder.path()));
    let easy = user.presses("Ctrl+2 1").sees("Level: Easy").idles(30).wins().time("Solved in ");
    let hard = user.presses("Ctrl+4 3").sees("Level: Hard").idles(50).wins().time("Solved in ");
    let left = user.pastes(CODE).presses("ArrowDown X").layout();
    let begun = user.presses("2").sees("Level: Medium").idles(17).time("Clock: ");
    user.quits();
    let mut again = User::with_state(Some(folder.path()));
    assert!((begun..begun + 2).contains(&again.sees("Level: Medium").time("Clock: ")));
    again.clicks("All puzzles").sees("Won in all: 2");
    assert_eq!((again.time("Easy: 1, best "), again.time("Hard: 1, best ")), (easy, hard));
    assert_eq!(again.pastes(CODE).layout(), left);
}

#[test]
fn the_focus_returns_to_the_board_and_f10_reaches_the_menus() {
    let mut user = User::new();
    user.presses("Ctrl+4")
        .tabs_to("Medium")
        .presses("Enter")
        .sees("Level: Medium")
        .presses("ArrowDown Enter");
    assert!(user.can_see("Board, at Row 2, column 1") && !user.can_see("Save…"));
    assert!(user.presses("F10").control("File").accesskit_node().is_focused());
    user.presses("ArrowRight ArrowDown")
        .sees("Copy board")
        .presses("ArrowLeft ArrowLeft ArrowLeft")
        .sees("Type a code");
    user.presses("ArrowDown ArrowDown ArrowDown Enter").sees("Level: Hard");
    assert!(!user.can_see("Type a code") && user.can_see("8×8"));
}
