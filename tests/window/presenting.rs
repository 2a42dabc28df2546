//! The Present mode, from each view and on a large and a small projector.

use crate::user::User;

const SCREENS: [[f32; 2]; 2] = [[1920.0, 1080.0], [1024.0, 768.0]];

fn on_screen(screen: [f32; 2]) -> User {
    let mut user = User::new();
    user.harness.set_size(screen.into());
    user.frames(2);
    user
}

/// Checks that each of these is on the screen, and clear of the others.
#[track_caller]
fn assert_all_in_sight(user: &mut User, labels: &[&str]) {
    let screen = user.waits().frames(3).harness.ctx.content_rect();
    let mut places = Vec::new();
    for label in labels {
        let place = user.rect(label);
        assert!(screen.contains_rect(place), "{label} at {place} in {screen}");
        assert!(!places.iter().any(|other| place.shrink(0.5).intersects(*other)), "{label} at {place}");
        places.push(place);
    }
}

#[test]
fn it_shows_the_tab_that_was_chosen_with_the_counters_and_the_legend() {
    for screen in SCREENS {
        let mut user = on_screen(screen);
        let always = ["8×8 board", "Placements: 1", "Attacked", "Run", "Leave (Esc)"];
        user.presses("Right Right F11");
        assert_all_in_sight(&mut user, &[&always[..], &["Now: place a queen", "return"]].concat());
        user.presses("Escape").clicks("Tree").presses("F11");
        assert_all_in_sight(&mut user, &[&always[..], &["The search tree"]].concat());
        assert!(!user.can_see("place a queen"));
        user.presses("T");
        assert_all_in_sight(&mut user, &["8×8 board", "Placements: 1", "Run", "The search tree"]);
        user.presses("Escape").enters("Size", "6").presses("F11");
        assert_all_in_sight(&mut user, &["6×6 board", "Run", "The search tree"]);
        assert!(user.rect("The search tree").width() > 0.7 * user.harness.ctx.content_rect().width());
        user.presses("T Escape").clicks("Compare").presses("F11").sees("Forward checking");
        assert!(!user.can_see("Save solutions"));
    }
}

#[test]
fn a_lecture_changes_the_strategy_the_size_and_the_step_without_leaving_it() {
    for screen in SCREENS {
        let mut user = on_screen(screen);
        user.presses("F11").clicks("Strategy: Backtracking").clicks("Arc consistency");
        user.clicks("Smaller board").enters("Size", "6").enters("Go to step", "9");
        let controls = ["Strategy: Arc consistency", "Size", "Run", "Timeline", "Go to step", "Leave (Esc)"];
        assert_all_in_sight(&mut user, &[&controls[..], &["6×6 board", "solve(row):", "return"]].concat());
        assert_eq!(user.step(), 9);
        // The longest code has lines that take a thirtieth of the screen's height.
        assert!(user.rect("return").height() >= user.harness.ctx.content_rect().height() / 30.0);
        assert!(user.taps("Timeline").waits().step() < 9);
    }
}

#[test]
fn it_magnifies_to_suit_the_screen_and_leaves_the_user_s_zoom_alone() {
    let zoom_after = |user: &mut User, keys| user.presses(keys).frames(3).harness.ctx.zoom_factor();
    assert_eq!(SCREENS.map(|screen| zoom_after(&mut on_screen(screen), "F11")), [2.0, 1.25]);
    let mut user = on_screen(SCREENS[0]);
    let zooms = ["Ctrl+Plus", "F11", "Escape"].map(|keys| zoom_after(&mut user, keys));
    assert_eq!(zooms, [1.1, 2.0, 1.1]);
    assert!(zoom_after(&mut user, "F11 Ctrl+Plus") > 2.1);
}

#[test]
fn play_and_solutions_are_presented_as_they_are() {
    for screen in SCREENS {
        let mut user = on_screen(screen);
        user.places(&[(1, 1)]).presses("F11 Down Space").sees("attack each other");
        assert_all_in_sight(&mut user, &["Hint", "Conflict", "Found by you", "Leave (Esc)"]);
        user.presses("Ctrl+3").sees("Solution 1 of 92").waits().presses("Right").sees("Solution 2 of 92");
        assert_all_in_sight(&mut user, &["8×8 board", "92 solutions", "Solution 2", "Image 1 6 8 3 7 4 2 5"]);
        assert!(!user.can_see("Save solutions"));
        user.presses("Escape").sees("Save solutions").sees("Solution 2 of 92");
    }
}

#[test]
fn a_local_search_keeps_what_it_holds_in_mind_on_view() {
    for (strategy, words) in [("Genetic algorithm", ", fitness "), ("Simulated annealing", "Temperature T")] {
        User::new()
            .clicks("Strategy: Backtracking")
            .clicks(strategy)
            .presses("F11 PageDown")
            .sees("Leave (Esc)")
            .sees(words);
    }
}

#[test]
fn a_population_keeps_clear_of_the_controls() {
    let mut user = on_screen(SCREENS[0]);
    user.clicks("Strategy: Backtracking")
        .clicks("Genetic algorithm")
        .presses("F11 Right Right Right Right Right");
    let first_member = user
        .waits()
        .texts()
        .into_iter()
        .find(|text| text.starts_with("Board ") && text.contains("fitness"))
        .unwrap();
    assert_all_in_sight(&mut user, &[&first_member, "Conflict", "Run", "Leave (Esc)"]);
    assert!(user.rect(&first_member).bottom() < user.rect("Conflict").top());
}
