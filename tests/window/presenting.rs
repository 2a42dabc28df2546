//! Present, which is the usual layout on the whole screen and larger.

use eframe::egui::{Vec2, vec2};
use queens::internal::app::View;

use crate::user::{User, tab_of};

const SCREENS: [Vec2; 2] = [vec2(1920.0, 1080.0), vec2(1024.0, 768.0)];

#[test]
fn every_view_has_all_the_controls_that_it_has_in_a_window() {
    let mut user = User::new();
    user.resizes(vec2(1024.0, 768.0)).presses("Right");
    for view in View::ALL {
        let in_a_window = user.clicks(&tab_of(view)).waits().texts();
        let presented = user.presses("F11").waits().sees("Leave (Esc)").texts();
        // The gallery has room for fewer boards.
        let lost =
            in_a_window.iter().filter(|text| !presented.contains(text) && !text.starts_with("Solution "));
        assert_eq!(Vec::from_iter(lost), [""; 0]);
        user.clicks("Leave (Esc)");
    }
}

#[test]
fn a_lecture_is_given_without_leaving_it() {
    for screen in SCREENS {
        let mut user = User::new();
        user.resizes(screen).presses("F11");
        user.enters("Size", "4").clicks("Tree").clicks("Large tree").clicks("Next solution");
        user.sees("Node 2 4 1 3: a solution").clicks("Large board").enters("Size", "8");
        user.clicks("Strategy: Backtracking").clicks("Forward checking").goes_to_step(8).sees("A dead end");
        user.clicks_first("Start: ").clicks("The textbook's 17-pair board").sees("17 attacking pairs");
        user.sees("Strategy: Hill climbing").clicks("Next solution").sees("The search is stuck");
        user.enters("Sideways moves in a row", "100");
        user.clicks("Next solution").sees("A solution");
        user.clicks("Reset").clicks("Predict the moves").sees("0 right, 0 wrong").sees("Leave (Esc)");
    }
}

#[test]
fn the_quiz_is_offered_before_the_first_step_and_outlasts_a_reset() {
    let mut user = User::new();
    user.presses("F11").clicks("Predict the moves").places(&[(1, 1)]).sees("1 right, 0 wrong").waits();
    user.clicks("Reset").sees("0 right, 0 wrong").places(&[(1, 1)]).sees("1 right, 0 wrong");
}

#[test]
fn it_magnifies_to_suit_the_screen_and_leaves_the_user_s_zoom_alone() {
    let zoom_after = |user: &mut User, keys| user.presses(keys).frames(3).harness.ctx.zoom_factor();
    assert_eq!(SCREENS.map(|screen| zoom_after(User::new().resizes(screen), "F11")), [1.8, 1.2]);
    let mut user = User::new();
    let [before, presented, after] = ["Ctrl+Plus", "F11", "Escape"].map(|keys| zoom_after(&mut user, keys));
    assert!(before == 1.1 && presented > 1.4 && after == before, "{before} {presented} {after}");
}

#[test]
fn a_local_search_keeps_what_it_holds_in_mind_on_view() {
    for (strategy, words) in [("Genetic algorithm", ", fitness "), ("Simulated annealing", "Temperature T")] {
        let mut user = User::new();
        user.resizes(SCREENS[1]).presses("F11").clicks("Strategy: Backtracking").clicks(strategy);
        let last =
            user.presses("PageDown").sees(words).texts().into_iter().rfind(|text| text.contains(words));
        assert!(user.harness.ctx.content_rect().contains_rect(user.rect(&last.unwrap())));
    }
}
