//! The window on small screens and at high zoom.

use eframe::egui::{Rect, vec2};

use crate::user::User;

/// A window with the room that this screen has at this zoom.
fn zoomed(screen: [f32; 2], percent: usize) -> User {
    let mut user = User::new();
    user.harness.set_size((vec2(screen[0], screen[1]) * 100.0 / percent as f32).round());
    user.frames(3);
    user
}

#[test]
fn at_200_percent_the_board_fills_the_room_beside_or_above_its_sentences() {
    for screen in [[1240.0, 780.0], [1366.0, 700.0], [1280.0, 650.0]] {
        let mut user = zoomed(screen, 200);
        user.clicks("No tour");
        let board = user.rect("8×8 board");
        let window = user.harness.ctx.content_rect();
        assert!(board.height() > 0.55 * window.height(), "{board} in {window}");
        let others =
            ["Go to step", "Save solutions…", "The goal: place 8 queens so that none attacks another."];
        for label in others {
            let rect = user.rect(label);
            assert!(window.contains_rect(rect) && !rect.intersects(board), "{label} at {rect}");
        }
    }
}

#[test]
fn at_300_percent_nothing_overprints_the_menus() {
    let mut user = zoomed([1240.0, 780.0], 300);
    let menus = ["File", "Edit", "View", "Search", "Help"]
        .map(|menu| user.rect(menu))
        .into_iter()
        .fold(Rect::NOTHING, Rect::union);
    assert!(["Watch", "Check"].iter().all(|tab| !user.rect(tab).intersects(menus)));
    user.copies();
    let notice = user.sees("Copied the board").rect("Copied the board as text.");
    assert!(!notice.intersects(menus) && user.harness.ctx.content_rect().contains_rect(notice.union(menus)));
}

#[test]
fn the_window_s_size_and_a_dragged_panel_are_remembered() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::with_state(Some(folder.path()));
    let edge = user.rect("Edge of the right panel").center();
    user.drags_along(
        eframe::egui::PointerButton::Primary,
        &[edge, edge - vec2(100.0, 0.0), edge - vec2(200.0, 0.0)],
    );
    user.harness.set_size(vec2(1100.0, 600.0));
    user.frames(3).quits();
    let state = std::fs::read_to_string(folder.path().join("state.json")).unwrap();
    assert!(state.contains(r#""window":{"size":[1100,600],"is_maximised":false}"#), "{state}");
    let moved = edge.x - User::with_state(Some(folder.path())).rect("Edge of the right panel").center().x;
    assert!((moved - 200.0).abs() < 10.0, "{moved}");
}

#[test]
fn the_left_panel_fits_800_by_500_in_every_view() {
    /// The height of the button at the foot of the panel, with the margins under it.
    const FOOT: f32 = 48.0;
    // The harness keeps a margin of 8 around the window.
    let mut user = zoomed([816.0, 516.0], 100);
    let assert_fits = |user: &mut User, lowest| {
        let rect = user.sees(lowest).frames(3).rect(lowest);
        assert!(rect.bottom() < user.harness.ctx.content_rect().bottom() - FOOT, "{lowest} at {rect}");
    };
    assert_fits(user.clicks("Step"), "Attacker");
    assert_fits(
        user.clicks("Strategy: Backtracking").clicks("Hill climbing").clicks("Step"),
        "Restarts allowed",
    );
    assert_fits(
        user.pastes("Q1-2341-T82M-2C83-A").presses("X ArrowDown Space ArrowRight Space ArrowRight Space"),
        "Conflict",
    );
    assert_fits(user.clicks("Solutions").waits(), "Go to number");
}
