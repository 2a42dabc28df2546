//! Puzzles as a game: the days, the question before help, supposing, pausing, the win's card and the ladder.

use crate::plain_rules::{Place, all_places, attack};
use crate::puzzle_player::CODE;
use crate::user::{User, set_today};

#[test]
fn by_keyboard_alone_a_daily_is_left_and_resumed_after_another_puzzle_and_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::with_state(Some(folder.path()));
    let answer = user.presses("Ctrl+4 D").sees("Today's puzzle").unplaced_answer();
    let half_done = user.places_by_key(&answer[..2]).idles(30).layout();
    let other = user.presses("L").sees("Ladder: 1 of 20").unplaced_answer();
    user.places_by_key(&other).sees("Copy result").quits();

    let mut user = User::with_state(Some(folder.path()));
    user.presses("A")
        .sees("Resume game 1: 21 Dec · 0:")
        .tabs_to("Go on with today's puzzle")
        .presses("Enter");
    assert_eq!(user.sees("Monday 21 December").waits().layout(), half_done);
    let won = user.places_by_key(&answer[2..]).sees("Streak: 1 day").sees("Best 8×8 Easy: ").layout();
    assert_ne!(user.presses("Enter").sees("A new puzzle").layout().clues(), won.clues());
    assert_eq!(user.presses("D").sees("Copy result").layout(), won);
}

#[test]
fn a_streak_survives_midnight_and_a_changed_clock_and_no_late_win_mends_it() {
    let mut user = User::new();
    set_today("2026-12-30");
    user.presses("Ctrl+4 D").sees("Today's puzzle").wins().sees("Streak: 1 day");
    // This one is begun before midnight, and won after it.
    set_today("2026-12-31");
    user.presses("D").sees("Today's puzzle").idles(5);
    set_today("2027-01-01");
    user.wins().sees("Streak: 2 days").presses("D").sees("Today's puzzle").wins().sees("Streak: 3 days");

    set_today("2027-01-03");
    user.presses("D").sees("Today's puzzle").wins().sees("Streak: 1 day").clicks("All puzzles");
    user.clicks("Saturday 2 January: not won").sees("mends no streak").wins().clicks("All puzzles");
    user.sees("Saturday 2 January: won later").sees("Streak: 1 day").sees("Monday 4 January: still to come");
    user.clicks("Earlier month").sees("Thursday 31 December: won").clicks("Later month");

    set_today("2020-05-05");
    user.sees("May 2020").sees("Won in all: 5");
    set_today("2027-01-01");
    user.sees("Streak: 3 days");
}

#[test]
fn today_s_code_from_a_friend_counts_for_today() {
    let mut user = User::new();
    user.waits().pastes("Q1-210J-70XG-H7").sees("Monday 21 December").wins().sees("Streak: 1 day");
}

#[test]
fn a_win_stored_by_the_last_release_counts_for_its_day_and_reopens_solved() {
    let folder = tempfile::tempdir().unwrap();
    let mut state: serde_json::Value = serde_json::from_str(include_str!("../stored/state-2.json")).unwrap();
    let clues = queens::internal::notation::puzzle_code::decode("Q1-2341-E82W-60G5-T").unwrap();
    let key = queens::internal::play::Records::key_of(&clues);
    state["puzzles"][key] =
        serde_json::json!({"size": 8, "level": "hard", "seconds": 99, "won": true, "day": "2026-12-24"});
    std::fs::write(folder.path().join("state.json"), state.to_string()).unwrap();
    set_today("2026-12-25");
    let mut user = User::with_state(Some(folder.path()));
    user.presses("Ctrl+4 A").sees("Streak: 1 day").clicks("Thursday 24 December: won").sees("Copy result");
    assert_eq!(user.has_had_no_help().time("Clock: "), 99);
}

#[test]
fn every_kind_of_help_asks_first_and_only_once() {
    type Way = fn(&mut User) -> &mut User;
    let ways: [(Way, &str); 5] = [
        (|user| user.presses("H"), "Take the hint"),
        (|user| user.chooses("Puzzle", "Solve"), "Show the answer"),
        (|user| user.chooses("Puzzle", "Aids…").clicks("Solutions by square"), "Take the help"),
        (|user| user.chooses("Puzzle", "Aids…").clicks("Show these solutions"), "Take the help"),
        (|user| user.chooses("Edit", "Play from here"), "Take it to Play"),
    ];
    for (way, yes) in ways {
        let mut user = User::new();
        let puzzle = user.pastes(CODE).waits().layout();
        way(&mut user).sees("sets no best time").clicks("Cancel").has_had_no_help();
        assert_eq!(user.layout(), puzzle);
        way(&mut user).clicks(yes).waits().clicks("Puzzles").sees("You have had help").presses("R H");
        assert!(!user.waits().can_see("Take the hint"), "{yes}");
    }
}

#[test]
fn a_supposition_is_taken_back_at_once_and_can_be_brought_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::with_state(Some(folder.path()));
    let open = user.pastes(CODE).open_squares();
    let before = user.pencils(open[0]).layout();
    let supposed = user.clicks("Suppose").places(&[open[9], open[20]]).pencils(open[5]).layout();
    assert_eq!(user.squares_that_are("ghost queen"), [open[9], open[20]]);
    assert_eq!(
        (user.squares_that_are("new cross"), user.squares_that_are("marked")),
        (vec![open[5]], vec![open[0]])
    );
    user.quits();

    let mut user = User::with_state(Some(folder.path()));
    assert_eq!(user.clicks("Take back").layout(), before);
    assert_eq!(user.has_had_no_help().presses("Ctrl+Z").layout(), supposed);
}

#[test]
fn take_back_offers_a_cross_only_when_the_board_proves_it() {
    let mut user = User::new();
    // The first of these queens is right, and the trouble comes from the guesses after her.
    user.pastes("Q1-2340-SM1X-EA").clicks("Suppose").places(&[(2, 1), (3, 8), (4, 2), (5, 6)]);
    assert!(!user.clicks("Take back").can_see("Cross out"));

    // On a 4×4 board, a queen on (2, 2) leaves row 1 only (1, 4), and a queen there leaves row 3 none.
    user.pastes(r#"{"format":"queens-position","version":1,"size":4,"queens":[],"blocked":[[4,2]]}"#).waits();
    assert!(!user.clicks("Suppose").places(&[(2, 2)]).clicks("Take back").can_see("Cross out"));
    user.clicks("Suppose").places(&[(2, 2), (1, 4)]).clicks("Take back").clicks("Cross out row 2, column 2");
    assert_eq!(user.has_had_no_help().squares_that_are("marked"), [(2, 2)]);
}

#[test]
fn on_a_new_day_today_s_puzzle_is_offered_at_the_start_and_on_the_win_card() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::with_state(Some(folder.path()));
    assert!(!user.presses("Ctrl+4 D").sees("Today's puzzle").wins().can_see("Puzzle of the day"));
    user.quits();
    assert!(!User::with_state(Some(folder.path())).frames(3).can_see("It is a new day"));

    set_today("2026-12-22");
    let mut user = User::with_state(Some(folder.path()));
    user.sees("Monday 21 December").sees("It is a new day").sees("Puzzle of the day");
    user.presses("Enter").sees("Tuesday 22 December").clicks("Watch").quits();

    let mut user = User::with_state(Some(folder.path()));
    user.clicks("Puzzles").wins().sees("Best streak: 2 days").clicks("Watch").quits();
    set_today("2026-12-23");
    User::with_state(Some(folder.path())).clicks("Play today's puzzle").sees("Wednesday 23 December");
    set_today("2027-01-20");
    User::with_state(Some(folder.path())).clicks("All puzzles").sees("Best streak: 2 days");
}

#[test]
fn solve_says_that_it_gives_the_day_up_and_does() {
    let mut user = User::new();
    let answer = user.presses("Ctrl+4 D").sees("Today's puzzle").unplaced_answer();
    let wrong = user.open_squares().into_iter().find(|square| !answer.contains(square)).unwrap();
    user.places(&[wrong]).presses("H").clicks("Take the hint").waits();
    user.chooses("Puzzle", "Solve").sees("gives this day up").clicks("Show the answer");
    user.sees("Solved: 8 queens").sees("this day is given up").chooses("Puzzle", "Restart").wins();
    user.clicks("All puzzles").sees("Puzzle of the day: given up").sees("Monday 21 December: given up");
    assert!(!user.can_see("Streak") && !user.can_see("Best streak"));
}

#[test]
fn a_game_is_unfinished_once_it_has_a_move_and_can_be_discarded() {
    let mut user = User::new();
    user.clicks("Puzzles").clicks("Climb the ladder").sees("Put a queen in every row").presses("T");
    assert!(!user.clicks("All puzzles").can_see("Unfinished games"));
    let open = user.pastes(CODE).open_squares();
    let game = user.pencils(open[0]).layout();
    assert!(!user.clicks("All puzzles").clicks("Discard game 1").can_see("Unfinished games"));
    assert_eq!(user.clicks("Bring it back").clicks_first("Resume game 1").layout(), game);
    assert_eq!(user.clicks("All puzzles").clicks("Discard game 1").pastes(CODE).layout(), game.clues());
}

#[test]
fn a_result_can_be_copied_after_the_winning_move_is_undone() {
    let mut user = User::new();
    let result = user.pastes(CODE).wins().copies_with("Copy result");
    assert_eq!(user.presses("Ctrl+Z").sees("7 of 8").copies_with("Copy result"), result);
}

#[test]
fn a_supposition_can_be_kept_and_one_that_solves_the_puzzle_wins() {
    let mut user = User::new();
    let answer = user.pastes(CODE).unplaced_answer();
    user.presses("S").places(&answer[..1]).presses("K");
    assert_eq!(user.squares_that_are("your queen"), answer[..1]);
    user.presses("S").places(&answer[1..]).sees("your first unaided win");
    assert_eq!(user.squares_that_are("ghost queen"), []);
}

#[test]
fn the_first_line_with_no_square_left_is_framed_as_a_dead_end() {
    let mut random = fastrand::Rng::with_seed(23);
    let mut user = User::new();
    let mut dead_ends_met = 0;
    user.clicks("Play").enters("Size", "6");
    for _ in 0..25 {
        let mut queens: Vec<Place> = Vec::new();
        let is_safe = |queens: &[Place], square: Place| queens.iter().all(|&queen| !attack(queen, square));
        for _ in 0..6 {
            let square = (random.usize(1..=6), random.usize(1..=6));
            if is_safe(&queens, square) {
                queens.push(square);
            }
        }
        let can_hold: Vec<_> =
            all_places(6).filter(|square| queens.contains(square) || is_safe(&queens, *square)).collect();
        let dead_row = (1..=6).find(|&row| can_hold.iter().all(|open| open.0 != row));
        let dead_column = (1..=6).find(|&column| can_hold.iter().all(|open| open.1 != column));
        let is_in_dead_end = |&(row, column): &Place| match dead_row {
            Some(dead_row) => row == dead_row,
            None => Some(column) == dead_column,
        };
        let expected: Vec<_> = all_places(6).filter(is_in_dead_end).collect();
        assert_eq!(
            user.presses("C").places(&queens).squares_that_are("in a dead end"),
            expected,
            "{queens:?}"
        );
        assert_eq!(user.can_see("A dead end: "), !expected.is_empty());
        if !expected.is_empty() {
            dead_ends_met += 1;
        }
    }
    assert!((3..22).contains(&dead_ends_met), "{dead_ends_met}");
    user.presses("C").places(&[(1, 1), (2, 3), (3, 5), (4, 2)]).sees("A dead end: row 6 has no square left.");
    assert!(!user.clicks("Attacked squares").can_see("dead end"));
}

#[test]
fn a_pause_hides_the_board_and_stops_the_clock() {
    let mut user = User::new();
    let puzzle = user.pastes(CODE).idles(10).layout();
    user.clicks("Pause").sees("Paused").idles(100).presses("X Space H Ctrl+P Ctrl+S");
    assert!(!user.can_see("fixed queen,") && !user.can_see("Row 1") && !user.can_see("Cancel"));
    assert_eq!(user.presses("Enter").layout(), puzzle);
    assert!((10..14).contains(&user.time("Clock: ")));
}

#[test]
fn a_copied_result_opens_the_puzzle_without_its_answer() {
    for (day, seconds) in [("2026-12-21", 3), ("2026-12-23", 75), ("2027-01-03", 200)] {
        set_today(day);
        let mut user = User::new();
        let puzzle = user.presses("Ctrl+4 D").sees("Today's puzzle").layout();
        let result = user.idles(seconds).wins().copies_with("Copy result");
        let time = user.time("Clock: ");
        assert!(
            result.contains(&format!("{}:{:02}", time / 60, time % 60)) && result.contains(&day[..4]),
            "{result}"
        );
        assert_eq!(User::new().pastes(&result).sees("Level: ").layout(), puzzle, "{result}");
    }
}

#[test]
fn the_ladder_explains_the_clues_and_leads_from_rung_to_rung() {
    let mut user = User::new();
    assert!(!user.clicks("Puzzles").can_see("Your wins") && !user.can_see("Streak"));
    user.clicks("Climb the ladder")
        .sees("Level: Easy, 5×5")
        .sees("A fixed queen is given")
        .sees("A blocked square can");
    user.wins().clicks("Next puzzle").sees("Ladder: 2 of 20").sees("Every row needs a queen.");
    assert!(!user.can_see("A fixed queen is given"));
    user.clicks("All puzzles")
        .sees("Rung 1, 5×5: won")
        .clicks_first("Rung 15, ")
        .sees("Level: Hard")
        .sees("press Suppose");
    user.presses("F1").sees("A Hard one takes supposing");
}
