//! The tree in the middle of the window.

use eframe::egui::{Rect, vec2};
use egui_kittest::kittest::Queryable;

use crate::user::User;

/// A window that shows the large tree, at the end of the search.
fn with_large_tree(side: &str, window: [f32; 2]) -> User {
    let mut user = User::new();
    user.harness.set_size(window.into());
    user.enters("Size", side).clicks("Tree").clicks("Large tree").goes_to_step(9999);
    user.sees("The search is finished").waits();
    user
}

fn nodes(user: &User) -> Vec<Rect> {
    user.harness.query_all_by_label_contains("Node ").map(|node| node.rect()).collect()
}

#[test]
fn six_is_whole_and_legible_on_a_small_laptop() {
    let user = with_large_tree("6", [1366.0, 700.0]);
    let nodes = nodes(&user);
    let tree = user.rect("The search tree");
    let board = user.rect("6×6 board");
    assert_eq!(nodes.len(), 152);
    for (index, node) in nodes.iter().enumerate() {
        assert!(node.width() >= 20.0 && tree.contains_rect(*node), "{node}");
        assert!(nodes[..index].iter().all(|other| other.center().distance(node.center()) >= node.width()));
    }
    assert!(board.width() > 150.0 && !board.intersects(tree));
    let is_solution = |text: &String| text.starts_with("Node") && text.ends_with(": a solution");
    assert_eq!(user.texts().into_iter().filter(is_solution).count(), 4);
}

#[test]
fn a_click_on_a_node_rewinds_to_its_queen() {
    let mut user = with_large_tree("5", [1240.0, 800.0]);
    user.clicks("Node 1 4 2: a queen was placed").sees("A queen is placed on row 3, column 2.");
    user.sees("Row 2, column 4: queen").sees("Node 1 4 2: a queen stands here");
    assert!(user.can_see("Node 1 3 5 2 4: a solution") && !user.can_see("Node 2"));
}

#[test]
fn the_board_stays_in_sight_and_comes_back() {
    let mut user = with_large_tree("5", [1240.0, 800.0]);
    user.harness.set_size(vec2(800.0, 500.0));
    let board = user.frames(3).rect("5×5 board");
    let window = user.harness.ctx.content_rect();
    assert!(window.contains_rect(board) && !board.intersects(user.rect("The search tree")));
    assert_eq!(nodes(&user).len(), 53);
    user.presses("R").clicks("Large board");
    assert!(user.rect("5×5 board").width() > 2.0 * board.width());
}

#[test]
fn the_choice_is_remembered_but_the_tour_needs_the_board() {
    let folder = tempfile::tempdir().unwrap();
    User::with_state(Some(folder.path())).presses("T").sees("Large board").quits();
    let mut user = User::with_state(Some(folder.path()));
    user.sees("Large board").chooses("Help", "Take the tour");
    assert!(user.rect("8×8 board").width() > 500.0);
}
