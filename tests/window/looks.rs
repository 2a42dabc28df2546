//! What the window shows, and that its controls keep their places.

use eframe::egui::{Event, PointerButton, vec2};

use crate::plain_rules::{attack, place_of};
use crate::user::{User, button_event};

/// Each square of a row that a search stands in, or has come back to, is attacked, tried, or yet to be
/// tested.
#[test]
fn squares_that_were_tried_look_tried() {
    let mut user = User::new();
    user.goes_to_step(1).waits();
    // This keeps the squares that each row has had a queen on, since the row above last changed.
    let mut tried = vec![Vec::new(); 8];
    let mut before = Vec::new();
    for _ in 0..150 {
        let queens = user.presses("ArrowRight").finishes_work().app().watch().search().queens();
        if queens.len() < before.len() {
            tried[queens.len()].push(before[queens.len()]);
            for row_below in &mut tried[queens.len() + 1..] {
                row_below.clear();
            }
        }
        let shown: Vec<_> = user.app().scene().unwrap().tried.iter().collect();
        assert_eq!(shown, tried.concat(), "at {}", user.step());
        before = queens;
    }
    assert!(!tried.concat().is_empty());
}

#[test]
fn the_tour_s_row_with_no_square_left_shows_none() {
    let mut user = User::new();
    user.clicks("Take the tour");
    assert!((0..10).any(|_| user.clicks("Next").waits().can_see("has no square left to try")));
    let row: Vec<_> = user.texts().into_iter().filter(|text| text.starts_with("Row 5, column")).collect();
    assert_eq!(row.iter().filter(|square| square.ends_with("in a dead end, tried")).count(), 2);
    assert_eq!(row.iter().filter(|square| square.ends_with(": attacked, in a dead end")).count(), 6);
}

#[test]
fn a_test_passes_just_on_the_safe_squares() {
    let mut user = User::new();
    let mut outcomes = Vec::new();
    for _ in 0..40 {
        let app = user.presses("ArrowRight").finishes_work().app();
        let scene = app.scene().unwrap();
        if let Some(square) = scene.tested {
            let queens = app.watch().search().queens();
            let is_safe = queens.into_iter().all(|queen| !attack(place_of(queen), place_of(square)));
            assert_eq!(scene.has_passed, Some(is_safe));
            outcomes.push(is_safe);
        }
    }
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}

#[test]
fn attacked_squares_are_green_only_for_those_who_choose_it() {
    let mut user = User::new();
    let is_green = |user: &mut User| user.app().scene().unwrap().has_green_attacks;
    assert!(!is_green(user.places(&[(1, 1)])));
    assert!(is_green(user.chooses("View", "Attacked squares in green").presses("Escape")));
    assert!(is_green(user.clicks("Watch")));
}

#[test]
fn an_attack_passes_through_a_blocked_square() {
    let mut user = User::new();
    user.pastes("Q # . .\n. . . .\n. . . .\n. . . .").sees("Row 1, column 2: blocked, attacked");
    user.sees("Row 1, column 3: attacked");
}

#[test]
fn only_a_solution_by_hand_is_celebrated_and_then_the_window_is_still() {
    let is_won = |user: &User| user.app().scene().unwrap().is_won;
    let is_moving = |user: &mut User| (0..10).all(|_| user.frames(1).harness.ctx.has_requested_repaint());
    let mut user = User::new();
    user.clicks("Play").enters("Size", "4").clicks("Solve").sees("Solved");
    assert!(!is_won(&user));
    user.clicks("Clear").idles(1).places(&[(1, 2), (2, 4), (3, 1), (4, 3)]);
    assert!(is_won(&user) && is_moving(&mut user));
    assert!(!is_moving(user.idles(3)));
    assert!(!is_won(user.presses("Ctrl+Z Ctrl+Y")));

    user.chooses("View", "Animations").presses("Escape").clicks("Clear").idles(2);
    user.places(&[(1, 3), (2, 1), (3, 4), (4, 2)]);
    assert!(is_won(&user) && !is_moving(&mut user));
}

#[test]
fn watch_s_controls_stay_put_and_in_sight() {
    let controls = ["Run", "Reset", "Speed slider"];
    for size in [vec2(816.0, 516.0), vec2(1240.0, 800.0)] {
        let mut user = User::new();
        user.harness.set_size(size);
        let places = |user: &mut User| {
            user.waits();
            controls.map(|label| user.control(label).rect())
        };
        let at_first = places(&mut user);
        assert!(at_first.iter().all(|place| place.bottom() < user.rect("Save solutions…").top()));
        assert_eq!(places(user.places(&[(1, 1)]).chooses("Board", "Watch it solved from here")), at_first);
        assert_eq!(
            places(user.clicks("Strategy: Backtracking").clicks("Hill climbing").clicks("Step")),
            at_first
        );
    }
}

#[test]
fn a_press_that_is_held_is_a_click() {
    let mut user = User::new();
    for (label, outcome) in [("Row 2, column 2: empty", "1 of 8"), ("Clear", "Place 8 queens")] {
        let pos = user.rect(label).center();
        let press = |pressed| button_event(pos, PointerButton::Primary, pressed);
        user.harness.input_mut().events.extend([Event::PointerMoved(pos), press(true)]);
        // An idle window draws no frame between the press and the release.
        user.frames(1).harness.input_mut().events.push(press(false));
        user.idles(1).sees(outcome);
    }
}

#[test]
fn solutions_arrive_in_sight_beside_the_code_and_the_tree() {
    for size in [vec2(900.0, 516.0), vec2(1366.0, 768.0), vec2(1920.0, 1080.0)] {
        let mut user = User::new();
        user.harness.set_size(size);
        let assert_in_sight = |user: &mut User| {
            let thumbnail = user.sees("Solution 3: ").frames(2).rect("Solution 3: 1 7 4 6 8 2 5 3");
            assert!(
                user.harness.ctx.content_rect().contains_rect(thumbnail) && thumbnail.width() >= 48.0,
                "{thumbnail}"
            );
            assert!(!thumbnail.intersects(user.rect("8×8 board")));
        };
        assert_in_sight(user.presses("N N N"));
        assert_in_sight(user.clicks_first(if size.y > 1000.0 { "Code and tree" } else { "Tree" }));
    }
}

#[test]
fn a_tall_tree_stands_beside_a_board_that_can_be_seen() {
    let mut user = User::new();
    user.harness.set_size(vec2(816.0, 516.0));
    user.presses("N T").waits();
    let board = user.rect("8×8 board");
    assert!(board.width() > 200.0 && !board.intersects(user.rect("The search tree")), "{board}");
}

#[test]
fn play_says_when_a_size_has_no_solution() {
    let mut user = User::new();
    user.clicks("Play");
    for side in 1..=6 {
        let has_none = queens::count(&user.enters("Size", &side.to_string()).layout().position) == 0;
        assert_eq!(user.can_see("board has no solution"), has_none);
        assert_eq!(user.places(&[(1, 1)]).can_see("board has no solution"), has_none);
    }
}

#[test]
fn after_the_tour_the_search_is_back_at_its_step() {
    let mut user = User::new();
    user.goes_to_step(1094).waits().chooses("Help", "Take the tour").presses("Right Right").waits();
    assert!(user.step() < 100);
    assert_eq!(user.presses("Escape").waits().step(), 1094);
}
