//! The Solutions view: its totals and gallery, random samples, and huge boards.

use eframe::egui::{PointerButton, vec2};
use egui_kittest::kittest::NodeT;

use crate::user::{User, printed};

#[test]
fn the_gallery_shows_both_totals_and_the_family() {
    let mut user = User::new();
    user.clicks("Solutions")
        .sees("92 solutions")
        .sees("12 families")
        .clicks("Solution 7")
        .sees("Solution 7 of 92, in family 5 of 12.")
        .sees("from the top: 2 5 7 4 1 8 6 3.");
    user.presses("End").sees("8 4 1 3 6 2 7 5").presses("Home ArrowDown ArrowRight").sees("Solution 5 of 92");
    user.waits()
        .clicks("One per family")
        .sees("Family 3 of 12")
        .enters("Number", "10")
        .sees("it makes the 4 below");
    user.clicks("Image 4 6 8 2 7 1 3 5")
        .sees("Another of the same family")
        .places(&[(1, 1)])
        .clicks("Play from here")
        .sees("Solved: 8 queens");
}

/// The last solution is the mirror image of the first, which is in OEIS A141843.
#[test]
fn the_last_of_millions_is_reached() {
    let mut user = User::new();
    user.clicks("Solutions")
        .enters("Size", "15")
        .sees("2,279,184 solutions")
        .sees("285,053 families")
        .enters("Number", "99999999999");
    user.sees("a whole number from 1 to 2,279,184").enters("Number", "2279184");
    user.sees("Solution 2,279,184 of 2,279,184.").sees("15 13 11 14 6 4 2 12 3 7 10 1 9 5 8");
}

#[test]
fn where_the_order_and_the_count_are_out_of_reach_a_sample_is_shown() {
    let mut user = User::new();
    user.clicks("Solutions")
        .enters("Size", "50")
        .sees("Number 1 of a random sample")
        .sees("in order are out of reach");
    user.sees("An exact count would take about")
        .sees("an estimate, not a count")
        .clicks("Sample 2")
        .sees("Number 2 of");
    assert!(!user.can_see("Count anyway"));
    user.clicks("Play").clicks("Solutions").waits().presses("End").sees("Number 1,000 of a random sample");
}

#[test]
fn random_draws_from_all_solutions() {
    let mut user = User::new();
    user.clicks("Solutions").enters("Size", "24").sees("Solution 1");
    let mut top_column = || {
        user.presses("Home").clicks("Random").sees("found out of order");
        user.app().scene().unwrap().queens[0].0.column_number()
    };
    assert!((0..20).any(|_| top_column() > 4));
}

#[test]
fn the_sheet_starts_with_what_can_be_done_and_warns_of_what_cannot() {
    let mut user = User::new();
    let folder = tempfile::tempdir().unwrap();
    user.enters("Size", "40").presses("Ctrl+S").clicks("Columns").sees("100 solutions, 11 kB");
    user.clicks("No limit").sees("solutions would take").clicks("The first few").sees("may be years away");
    user.until("a count", |user| !user.control("Save…").accesskit_node().is_disabled())
        .clicks("Save…")
        .sees("Start so long a save?");
    user.clicks("Back")
        .clicks("A random few")
        .enters("Seed of the sample", "7")
        .sees("100 solutions, 11 kB")
        .clicks("Save…");
    user.names_file(&folder.path().join("any")).sees("Saved 100 solutions");
    let arguments = ["list", "40", "--any", "100", "--seed", "7"];
    assert_eq!(std::fs::read(folder.path().join("any.txt")).unwrap(), printed(&arguments));
}

#[test]
fn zooming_in_keeps_a_queen_in_view() {
    let mut user = User::new();
    user.clicks("Solutions").enters("Size", "1,000,000").sees("found at random");
    let columns: Vec<_> =
        user.app().solutions().shown().unwrap().board.queens().map(|queen| queen.column_number()).collect();
    let mut rows = 0..=0;
    for _ in 0..12 {
        let name =
            |user: &User| user.texts().into_iter().find(|text| text.starts_with("A board of size")).unwrap();
        let point = user.rect(&name(&user)).lerp_inside(vec2(0.85, 0.1));
        let view = name(user.drags_along(PointerButton::Primary, &[point])).replace(',', "");
        let numbers: Vec<usize> =
            view.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect();
        let [_size, top, bottom, left, right, ..] = numbers[..] else { panic!("{view}") };
        rows = top..=bottom;
        assert!(rows.clone().any(|row| (left..=right).contains(&columns[row - 1])), "{view}");
    }
    assert!(rows.count() < 10);
}

#[test]
fn a_huge_board_is_a_field_of_dots_outside_the_position() {
    let mut user = User::new();
    user.places(&[(1, 1)])
        .clicks("Solutions")
        .enters("Size", "100,000")
        .sees("A solution for 100,000 queens, found at random.");
    user.clicks("Another solution")
        .waits()
        .sees("found at random")
        .presses("Ctrl+S")
        .sees("1 solution, 589 kB")
        .clicks("Boards")
        .sees("The Boards format draws every square");
    user.presses("Escape").clicks("Play").sees("1 of 8");
}
