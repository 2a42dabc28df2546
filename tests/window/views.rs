//! The five views: what goes to which, and that none damages what another owns.

use queens::internal::app::View;

use crate::checking::{SIX, class_in};
use crate::puzzle_player::CODE;
use crate::user::{User, tab_of};

#[test]
fn each_view_has_a_tab_and_a_key() {
    let mut user = User::new();
    for (index, view) in View::ALL.into_iter().enumerate().rev() {
        assert_eq!(user.presses(&format!("Ctrl+{}", index + 1)).app().view(), view);
    }
    for view in View::ALL {
        assert_eq!(user.clicks(&tab_of(view)).app().view(), view);
    }
}

#[test]
fn a_code_opens_in_puzzles_a_board_in_play_and_a_list_in_check() {
    for from in View::ALL {
        for (text, view) in [(CODE, View::Puzzles), (SIX[0], View::Play), (&SIX.join("\n"), View::Check)] {
            assert_eq!(User::new().clicks(&tab_of(from)).pastes(text).waits().app().view(), view);
        }
    }
}

#[test]
fn eight_clicks_place_eight_queens_and_three_save_the_92() {
    let solution = [(1, 1), (2, 5), (3, 8), (4, 6), (5, 3), (6, 7), (7, 2), (8, 4)];
    let mut user = User::new();
    let board = user.rect("8×8 board");
    user.places(&solution).sees("Solved: 8 queens");
    assert_eq!(user.rect("8×8 board"), board, "the board moved under the pointer");

    let folder = tempfile::tempdir().unwrap();
    let mut user = User::new();
    user.clicks("Save solutions…").sees("92 solutions, ").clicks("Save…");
    user.presses("Ctrl+A")
        .types(folder.path().join("all").to_str().unwrap())
        .clicks("Save")
        .sees("Saved 92 solutions");
}

#[test]
fn the_first_screen_has_nothing_that_needs_a_run() {
    let mut user = User::new();
    let of_a_run = ["Squares tested", "Attacker", "Go to step", "Timeline"];
    assert_eq!(of_a_run.map(|words| user.can_see(words)), [false; 4]);
    user.clicks("Step").waits();
    assert_eq!(of_a_run.map(|words| user.can_see(words)), [true; 4]);
}

#[test]
fn undo_stays_within_its_puzzle() {
    let mut user = User::new();
    let first = user.pastes(CODE).presses("X").layout();
    let second = user.presses("3").sees("A new puzzle").layout();
    for square in user.open_squares().into_iter().take(4) {
        user.pencils(square);
    }
    assert_eq!(user.layout().marks.len(), 4);
    assert_eq!(user.presses(&["Ctrl+Z"; 6].join(" ")).layout(), second);
    let square = user.open_squares()[0];
    assert_eq!(user.places(&[square]).layout().clues(), second);
    let moved = user.layout();
    assert_eq!(user.pastes(CODE).layout(), first);
    assert_eq!(user.clicks("All puzzles").clicks_first("Resume game 1").layout(), moved);
}

#[test]
fn a_puzzle_comes_back_with_its_moves_its_undo_and_its_clock_by_every_way() {
    let mut user = User::new();
    let square = user.presses("Ctrl+4 D").sees("Today's puzzle").open_squares()[0];
    let begun = user.places(&[square]).idles(30).layout();
    let code = user.chooses("Puzzle", "Copy code").copied_code();
    let grid = user.copies();
    let ways_back: [&dyn Fn(&mut User) -> &mut User; 4] =
        [&|user| user.presses("D"), &|user| user.pastes(&code), &|user| user.pastes(&grid), &|user| {
            user.clicks("All puzzles").clicks("Go on with today's puzzle")
        }];
    for way_back in ways_back {
        way_back(user.pastes(CODE));
        assert_eq!(user.waits().layout(), begun);
        assert!((30..45).contains(&user.time("Clock: ")));
        user.has_had_no_help();
    }
    assert_eq!(user.presses("Ctrl+Z").layout(), begun.clues());
}

#[test]
fn a_click_in_watch_goes_to_play_and_never_to_the_puzzle() {
    let mut user = User::new();
    let puzzle = user.pastes(CODE).layout();
    let square = user.open_squares()[0];
    user.clicks("Watch")
        .sees("click a square to play")
        .places(&[square])
        .sees("1 of 8, none attacks another.");
    assert_eq!(user.app().view(), View::Play);
    assert_eq!(user.clicks("Puzzles").layout(), puzzle);

    // Where a click would not lead to Play, Watch does not say that it does.
    user.clicks("Play").chooses("Board", "Watch it solved from here").sees("Press Run to watch the search.");
    assert_eq!(user.places(&[(1, 1)]).app().view(), View::Watch);
}

#[test]
fn a_board_that_replaces_a_game_says_so_and_can_be_taken_back() {
    let ways: [fn(&mut User) -> &mut User; 4] = [
        |user| user.pastes("2 4 1 3"),
        |user| user.clicks("Solutions").waits().places(&[(1, 2)]).clicks("Play from here"),
        |user| user.pastes(&SIX.join("\n")).waits().chooses("Edit", "Play from here"),
        |user| user.clicks("Watch").presses("N").waits().chooses("Edit", "Play from here"),
    ];
    for way in ways {
        let mut user = User::new();
        let mine = user.places(&[(4, 4), (5, 2)]).layout();
        way(&mut user).sees("This replaces the board that you had in Play.").sees("Solved");
        assert_eq!(user.clicks("Bring it back").layout(), mine);
    }
    let mut user = User::new();
    let game = user.pastes(CODE).presses("X").layout();
    assert_eq!(user.pastes("2 4 1 3").sees("Solved").clicks("Puzzles").layout(), game);
}

/// Reads the complete file as counted from 0, which makes it wrong.
fn correct_a_reading(user: &mut User) -> &mut User {
    user.clicks_first("whole: ").sees("Back to the class").clicks("Read as…").clicks("From 0").waits();
    user.clicks("Back to the class").sees("3 failed")
}

#[test]
fn a_class_and_its_readings_outlast_whatever_else_is_done() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = class_in(folder.path());
    correct_a_reading(&mut user);
    user.pastes("2413\n3142").sees("All 2 are solutions.").clicks("The class: 4 students").sees("3 failed");
    user.presses("Ctrl+2").clicks("Larger board").presses("Ctrl+3").sees("352 solutions");
    user.pastes("2 4 1 3").waits().pastes(CODE).presses("Ctrl+5 Ctrl+Z Escape").sees("3 failed");
}

#[test]
fn losing_corrections_to_a_class_is_asked_first_until_its_table_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = class_in(folder.path());
    correct_a_reading(&mut user);
    user.clicks("Close").sees("Close the class?").presses("Enter").sees("3 failed");
    user.opens(folder.path()).sees("Replace the class?").clicks("Cancel").sees("3 failed");
    user.presses("Ctrl+1 Ctrl+Q").sees("Quit without saving the table?").presses("Escape Ctrl+5");
    user.opens(folder.path()).clicks("Replace the class").sees("1 passed, 2 failed");

    let elsewhere = tempfile::tempdir().unwrap();
    correct_a_reading(&mut user).presses("Ctrl+S").names_file(&elsewhere.path().join("marks")).sees("Saved ");
    user.clicks("Close").sees("Is your program's output right?");
}

#[test]
fn no_view_or_dialog_offers_a_puzzle_s_clues_unasked() {
    let mut user = User::new();
    user.pastes(CODE).presses("Ctrl+S").sees("queens-8.queens").presses("Escape");
    for view in View::ALL {
        user.clicks(&tab_of(view)).waits();
        assert!(!user.can_see("clues") || view == View::Puzzles);
        if view != View::Puzzles {
            user.presses("Ctrl+S").sees("92 solutions, 13 kB");
            assert!(!user.can_see("starting board"));
            user.presses("Escape");
        }
    }
    user.clicks("Puzzles").presses("Ctrl+P").clicks("The solutions").sees("The 12 families of the 8×8 board");
    assert!(!user.can_see("starting board"));
    user.presses("Escape").wins().sees("your first unaided win");
}

fn takes_aid<'a>(user: &'a mut User, aid: &str) -> &'a mut User {
    user.chooses("Puzzle", "Aids…").clicks(aid).clicks("Take the help")
}

#[test]
fn every_way_to_a_puzzle_s_answer_counts_as_help() {
    let ways: [fn(&mut User) -> &mut User; 9] = [
        |user| user.clicks("Hint").clicks("Take the hint"),
        |user| user.chooses("Puzzle", "Solve").clicks("Show the answer"),
        |user| takes_aid(user, "Whether it can be finished"),
        |user| takes_aid(user, "Queens to take off"),
        |user| takes_aid(user, "Solutions by square"),
        |user| takes_aid(user, "Watch it solved from here").sees("From the puzzle's board"),
        |user| takes_aid(user, "Show these solutions").sees("1 solution"),
        |user| user.chooses("Edit", "Play from here").clicks("Take it to Play"),
        |user| {
            user.chooses("Puzzle", "Edit a copy")
                .clicks("Edit the copy")
                .presses("B Ctrl+Z Ctrl+Y")
                .clicks("Done editing")
        },
    ];
    for way in ways {
        let mut user = User::new();
        way(user.pastes(CODE)).waits().pastes(CODE).sees("You have had help");
    }
}

#[test]
fn a_copy_of_a_puzzle_s_board_comes_back_to_its_game_and_not_to_play() {
    let mut user = User::new();
    let grid = user.pastes(CODE).copies();
    assert_eq!(user.clicks("Play").pastes(&grid).waits().app().view(), View::Puzzles);
    user.has_had_no_help();
}

#[test]
fn a_run_keeps_its_step_through_other_strategies_and_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::with_state(Some(folder.path()));
    user.presses("N N").waits().goes_to_step(28).sees("Squares tested: 23");
    let mut strategy = "Backtracking";
    // Only a few runs keep their threads. These are more, so the first has to be replayed.
    for next in [
        "Forward checking",
        "Arc consistency",
        "Hill climbing",
        "Min-conflicts",
        "Genetic algorithm",
        "Backtracking",
    ] {
        user.presses("ArrowRight").waits().clicks(&format!("Strategy: {strategy}")).clicks(next);
        strategy = next;
    }
    assert_eq!(user.waits().step(), 29);
    user.sees("2 ahead").quits();
    let mut again = User::with_state(Some(folder.path()));
    assert_eq!(again.waits().sees("2 ahead").step(), 29);
    assert_eq!(again.clicks("Strategy: Backtracking").clicks("Arc consistency").waits().step(), 1);
    assert_eq!(again.clicks("Reset").clicks("Larger board").clicks("Smaller board").waits().step(), 0);
}

#[test]
fn ctrl_s_saves_what_the_view_is_about() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = class_in(folder.path());
    user.presses("Ctrl+S").sees("queens-marks.csv").presses("Escape");
    user.pastes(&SIX.join("\n")).waits().presses("Ctrl+S").names_file(&folder.path().join("report"));
    user.sees("Saved ");
    assert!(
        std::fs::read_to_string(folder.path().join("report.txt")).unwrap().contains("All 4 are solutions.")
    );
    user.pastes(CODE).presses("Ctrl+S").sees("queens-8.queens").presses("Escape");
    for view in ["Watch", "Play", "Solutions"] {
        user.clicks(view).presses("Ctrl+S").sees("92 solutions, 13 kB").presses("Escape");
    }
}
