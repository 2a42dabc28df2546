//! The Watch view: running, stepping and rewinding a search, its speed, and the tour.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use queens::internal::app::{Action, App, Command, Request, Speed, WatchAction, WatchCommand, WatchSwitch};
use queens::internal::jobs::Workers;

use crate::user::{User, printed, today};

/// The app with no window, so that a test can pass in the time.
fn app_alone() -> App {
    App::new(None, Workers::new(Arc::new(|| {})), today)
}

#[test]
fn a_newcomer_runs_to_the_first_solution_and_on_to_the_end() {
    let mut user = User::new();
    user.sees("Press Run").clicks("Run").sees("Placements: 1");
    user.presses(&["Plus"; 11].join(" ")).sees("Full speed").sees("completes solution 1").waits();
    user.sees("Squares tested: 876").sees("Placements: 113").sees("1 5 8 6 3 7 2 4");
    user.clicks("Find the other 91").sees("The search is finished: 92 solutions in all.");
    user.sees("Squares tested: 15,720").sees("Placements: 2,056");
    user.clicks("Reset").sees("Press Run").clicks("Run").sees("92 solutions in all.");
}

#[test]
fn the_speed_is_kept_by_the_time_passed_in() {
    let mut app = app_alone();
    app.send(WatchAction::Speed(Speed::USUAL));
    app.send(Command::Watch(WatchCommand::RunOrPause));
    for tenths in 0..=50 {
        // A pause until the next step is named only once the worker has caught up.
        while !matches!(app.update(Duration::from_millis(100 * tenths))[..], [Request::UpdateAfter(_)]) {
            std::thread::yield_now();
        }
    }
    assert_eq!(app.watch().search().counters().steps(), 1 + 5 * 4);
}

#[test]
fn one_press_starts_slowly_shows_a_solution_in_20_seconds_and_all_92_in_three_minutes() {
    let mut app = app_alone();
    // A newcomer's run would stop at the first.
    for command in [WatchCommand::NextSolution, WatchCommand::Reset] {
        app.send(Command::Watch(command));
        while app.is_busy() {
            app.update(Duration::ZERO);
        }
    }
    app.send(Command::Watch(WatchCommand::RunOrPause));
    let frame = Duration::from_millis(20);
    let mut now = Duration::ZERO;
    // For each solution, this has when it came on show and for how long it stayed.
    let mut shown = BTreeMap::new();
    while app.is_busy() {
        app.update(now);
        while app.has_work_in_hand() {
            std::thread::yield_now();
            app.update(now);
        }
        let progress = app.watch().search().progress();
        if progress.solved {
            let (_, stay) = shown.entry(progress.counters.solutions).or_insert((now, Duration::ZERO));
            *stay += frame;
        }
        assert!(
            now > Duration::from_secs(3) || progress.counters.steps() < 16,
            "it starts too fast to follow"
        );
        now += frame;
    }
    let (first_arrival, first_stay) = shown[&1];
    assert!((15..=20).contains(&first_arrival.as_secs()), "{first_arrival:?}");
    assert!(first_stay.as_secs() >= 2, "{first_stay:?}");
    assert!(shown.len() == 92 && shown.values().all(|(_, stay)| stay.as_millis() >= 400));
    assert!(now.as_secs() <= 180, "{now:?}");
}

#[test]
fn changing_the_speed_never_runs_past_the_solution_to_pause_at() {
    let mut app = app_alone();
    app.send(WatchAction::Switch(WatchSwitch::PauseAtSolution, true));
    for solution in 1..=92 {
        app.send(Command::Watch(WatchCommand::RunOrPause));
        let mut speeds = [Speed::FULL, Speed::FULL.shifted(-1)].into_iter().cycle().take(20);
        while app.is_busy() {
            app.send(WatchAction::Speed(speeds.next().unwrap_or(Speed::FULL)));
            app.update(Duration::ZERO);
        }
        assert_eq!(app.watch().search().counters().solutions, solution);
        assert!(app.watch().search().progress().solved);
    }
}

#[test]
fn steps_go_forwards_and_back_with_their_sentence_and_code() {
    let mut user = User::new();
    user.goes_to_step(28).sees("Row 6, column 8 shares a diagonal with the queen in row 3.");
    user.sees("Now: if safe(row, column):").sees("Row 6, column 8: attacked, in a dead end, fails the test");
    user.clicks("Step").sees("taken back from row 5, column 4").sees("Now: take the queen back");
    user.clicks("Step back").presses("PageUp").sees("Squares tested: 22");
    user.chooses("Search", "Show every square tested").presses("Escape ArrowLeft");
    user.sees("A queen is placed on row 5, column 4").sees("A dead end: row 6 has no safe square.");
    user.sees("Row 6, column 1: attacked, in a dead end").presses("ArrowRight");
    user.sees("row 6 had no safe square, so the queen is taken back").sees("Squares tested: 23");
    assert_eq!(user.step(), 29);
    user.presses("ArrowLeft").sees("A queen is placed on row 5, column 4");
    user.presses("ArrowLeft")
        .sees("A queen is placed on row 4, column 2")
        .presses("S")
        .sees("taken back from row 4, column 2");
    user.presses("N N N").sees("completes solution 3").presses("P").sees("completes solution 2");
    user.clicks("View").clicks("Chess labels").sees("A queen on square e1 completes");
}

#[test]
fn boards_without_a_solution_say_so() {
    let mut user = User::new();
    user.enters("Size", "3").clicks("Next solution").sees("the 3×3 board has no solution");
    user.clicks("Smaller board").clicks("Solutions").sees("The 2×2 board has no solution.");
    user.places(&[(1, 1)]).clicks("Play from here").sees("Test a placement");
}

#[test]
fn a_click_opens_play_before_a_run_and_explains_during_one() {
    let mut user = User::new();
    user.places(&[(4, 4)]).sees("1 of 8, none attacks another.");
    user.clicks("Watch").goes_to_step(28).places(&[(7, 5)]).sees("is attacked by the queen in row 4");
    user.clicks("Play from here").sees("5 of 8, none attacks another.").clicks("Undo").sees("1 of 8");
    user.clicks("Watch").sees("Squares tested: 23");
}

#[test]
fn a_search_starts_from_the_user_s_queens_on_request() {
    let mut user = User::new();
    user.clicks("Play")
        .places(&[(5, 2), (4, 4)])
        .clicks("Aids…")
        .clicks("Watch it solved from here")
        .sees("From a copy of Play's board");
    user.presses("N N N").sees("2 solutions in all").presses("P").sees("Row 5, column 2: your queen");
    user.clicks("Play").places(&[(5, 5)]).chooses("Board", "Watch it solved from here");
    user.sees("The given queens attack each other.").clicks("Back to the empty board").sees("Press Run");
}

#[test]
fn the_tour_is_offered_only_for_backtracking() {
    let mut user = User::new();
    user.sees("Take the tour").clicks("Strategy: Backtracking").clicks("Hill climbing").waits();
    assert!(!user.can_see("Take the tour"));
}

#[test]
fn the_tour_s_words_match_the_real_search() {
    let mut user = User::new();
    user.enters("Size", "5").clicks("Take the tour").sees("Eight queens must stand");
    let stops = [
        ("first square", "1"),
        ("column 3", "13"),
        ("Two more", "1352"),
        ("Five queens", "13524"),
        ("dead end", "13524"),
        ("backtracks", "1352"),
        ("column 8", "13528"),
        ("no square left", "1352"),
        ("returns to row 4", "135"),
        ("column 7", "1357"),
        ("first solution", "15863724"),
    ];
    for (words, columns) in stops {
        let app = user.clicks("Next").waits().app();
        let said = app.language().say(app.caption().headline) + &app.language().say(app.caption().detail);
        assert!(said.contains(words), "{said}");
        let queens = app.watch().search().queens();
        let shown: String = queens.iter().map(|queen| queen.column_number().to_string()).collect();
        assert_eq!(shown, columns);
        if words == "column 3" {
            user.sees("Row 2, column 1: attacked")
                .sees("Row 2, column 2: attacked")
                .sees("Row 2, column 4: empty");
        }
    }
    user.clicks("Finish").sees("completes solution 1");
}

#[test]
fn a_thousand_resets_at_full_speed_leave_no_stray_worker_and_no_stale_queen() {
    // Each worker holds the waker for as long as it lives.
    let wake = Arc::new(|| {});
    let mut app = App::new(None, Workers::new(wake.clone()), today);
    let holders_at_rest = Arc::strong_count(&wake);
    app.send(WatchAction::Speed(Speed::FULL));
    app.send(WatchAction::Switch(WatchSwitch::PauseAtSolution, false));
    for round in 0..1000 {
        app.send(Action::Resize(30 + round % 4 / 2));
        app.send(Command::Watch(WatchCommand::Reset));
        app.update(Duration::ZERO);
        assert_eq!(app.scene().unwrap().queens, []);
        app.send(Command::Watch(WatchCommand::RunOrPause));
        app.update(Duration::ZERO);
    }
    let settles = (0..10_000).any(|_| {
        std::thread::sleep(Duration::from_millis(1));
        // The run at the other size may be waiting to be shown again.
        (1..=2).contains(&(Arc::strong_count(&wake) - holders_at_rest))
    });
    assert!(settles && app.is_busy());
}

#[test]
fn an_idle_window_asks_for_no_frame() {
    let mut user = User::new();
    for view in ["Play", "Solutions", "Puzzles", "Check", "Watch"] {
        let is_still = |user: &mut User| (0..20).all(|_| !user.frames(1).harness.ctx.has_requested_repaint());
        user.clicks(view).waits().until("twenty frames that ask for no other", is_still);
    }
}

#[test]
fn a_tap_on_the_timeline_rewinds() {
    User::new().goes_to_step(56).waits().taps("Timeline").sees("Squares tested: 23");
}

#[test]
fn the_first_screen_states_the_goal() {
    User::new().sees("The goal: place 8 queens so that none attacks another.");
}

#[test]
fn solutions_stream_in_and_a_click_goes_to_the_moment_of_one() {
    let mut user = User::new();
    user.presses("N").sees("Solution 1: 1 5 8 6 3 7 2 4").presses("N N").sees("3 found");
    user.clicks("Solution 1: 1 5 8 6 3 7 2 4").sees("completes solution 1").sees("Squares tested: 876");
    user.sees("Solution 3, ahead: 1 7 4 6 8 2 5 3").goes_to_step(99999).sees("92 solutions in all");
    user.sees("Solution 92: 8 4 1 3 6 2 7 5");
    assert!(!user.can_see("8×8 board") && user.can_see("Solution 1: "));
    user.clicks("Solution 92: 8 4 1 3 6 2 7 5").sees("completes solution 92").sees("Row 1, column 8: queen");
}

#[test]
fn the_sheet_saves_all_found_so_far_however_few_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::new();
    user.presses("N N N")
        .waits()
        .presses("P")
        .presses("Ctrl+S")
        .clicks("Found so far")
        .clicks("Columns")
        .sees("3 solutions, 48 B");
    user.clicks("Save…").names_file(&folder.path().join("three")).sees("Saved 3 solutions");
    assert_eq!(
        std::fs::read(folder.path().join("three.txt")).unwrap(),
        printed(&["list", "8", "--limit", "3"])
    );

    user.enters("Size", "13").presses(&["Plus"; 11].join(" ")).presses("Space");
    user.sees("73,712 solutions in all").sees("The latest 20,000").sees("Solution 53,713: ");
    user.presses("Ctrl+S").clicks("Found so far").sees("73,712 solutions,").clicks("Save…");
    user.names_file(&folder.path().join("all")).sees("Saved 73,712 solutions");
    assert!(
        std::fs::read(folder.path().join("all.txt")).unwrap()
            == printed(&["list", "13", "--format", "columns"])
    );
}
