//! The Play view: placing queens by mouse and by keyboard, crosses, aids and hints.

use eframe::egui::PointerButton::{Primary, Secondary};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::user::User;

fn on_four_by_four() -> User {
    let mut user = User::new();
    user.clicks("Play").enters("Size", "4");
    user
}

#[test]
fn a_conflict_is_named_and_undone() {
    let mut user = User::new();
    user.clicks("Play")
        .places(&[(1, 1), (3, 3)])
        .sees("The queens in rows 1 and 3 attack each other along a diagonal.");
    user.sees("Row 3, column 3: your queen, in conflict")
        .clicks("Undo")
        .sees("1 of 8, none attacks another.");
    user.clicks("Redo")
        .sees("attack each other")
        .clicks("Clear")
        .sees("Place 8 queens")
        .presses("Ctrl+Z")
        .sees("attack each other");
    user.clicks("Larger board")
        .clicks("Larger board")
        .sees("Place 10 queens")
        .presses("Ctrl+Z")
        .sees("attack each other");
}

#[test]
fn a_whole_game_by_mouse() {
    let mut user = on_four_by_four();
    user.places(&[(1, 2), (2, 4), (3, 1), (4, 4)]).sees("along column 4").drags(Primary, &[(4, 4), (4, 3)]);
    user.sees("Solved: 4 queens").sees("Solutions: 1 of 2").sees("Families: 1 of 1");
    user.clicks("Clear")
        .places(&[(1, 3), (2, 1), (3, 4), (4, 2)])
        .sees("a mirror image of your solution 1.")
        .sees("Solutions: 2 of 2");
}

#[test]
fn a_whole_game_by_keyboard_alone() {
    let mut user = User::new();
    user.presses("Ctrl+2")
        .tabs_to("Smaller board")
        .presses("Space Space Space Space Escape")
        .sees("Place 4 queens");
    user.presses("X ArrowRight Space")
        .sees("Row 1, column 1: attacked, marked")
        .sees("Board, at Row 1, column 2: your queen");
    user.presses("ArrowDown ArrowRight ArrowRight Enter")
        .presses("ArrowDown ArrowDown ArrowLeft Space")
        .presses("ArrowUp ArrowLeft ArrowLeft Space");
    user.sees("Solved: 4 queens").sees("Solutions: 1 of 2");
}

#[test]
fn a_drag_paints_or_erases_crosses_as_one_step() {
    let mut user = on_four_by_four();
    user.drags(Secondary, &[(4, 4)])
        .drags(Primary, &[(2, 1), (2, 4)])
        .sees("Row 2, column 3: in a dead end, marked");
    user.drags(Secondary, &[(2, 2), (2, 3)]).sees("Row 2, column 3: empty").sees("Row 2, column 4: marked");
    user.presses("Ctrl+Z Ctrl+Z").sees("Row 2, column 1: empty").sees("Row 4, column 4: marked");
}

#[test]
fn the_aids_start_switched_off_and_follow_each_move() {
    let mut user = User::new();
    user.clicks("Play").places(&[(5, 2), (4, 4)]).waits();
    assert!(!user.can_see("It can be finished"));
    user.clicks("Aids…").clicks("Whether it can be finished").sees("It can be finished in 2 ways.");
    user.clicks("Solutions by square").sees("Row 1, column 5: 2").presses("Escape").places(&[(1, 3)]);
    assert!(!user.can_see("2 ways"));
    user.sees("A dead end")
        .clicks("Aids…")
        .clicks("Queens to take off")
        .sees("Take off the 1 marked queen; no fewer will do.")
        .sees(", to take off");
    user.presses("Escape").enters("Size", "40").sees("It can be finished, in at least");
}

#[test]
fn hints_come_in_steps_and_what_they_solve_is_not_found_by_you() {
    let mut user = on_four_by_four();
    user.places(&[(1, 2)])
        .clicks("Hint")
        .sees("Row 2 has 1 square left.")
        .clicks("Hint")
        .sees("Place a queen on row 2, column 4.");
    user.clicks("Hint").sees("2 of 4").places(&[(3, 1), (4, 3)]).sees("You had help");
    assert!(!user.clicks("Clear").clicks("Solve").sees("Solved").can_see("Found by you"));
}

#[test]
fn blocked_squares_bind_the_solver_and_turn_with_the_board() {
    let mut user = on_four_by_four();
    user.clicks("Puzzles")
        .clicks("Make a puzzle")
        .enters("Size", "4")
        .places(&[(1, 2)])
        .clicks("Done editing")
        .places(&[(1, 2)])
        .sees("That square is blocked");
    user.presses("T").sees("Row 1, column 2: blocked").chooses("Edit", "Play from here");
    user.presses("T").sees("Row 2, column 4: blocked").presses("M").sees("Row 2, column 1: blocked");
    user.chooses("Board", "Show these solutions").sees("1 solution").sees("2 4 1 3");
}

#[test]
fn a_placement_from_paper_gets_its_verdict_as_it_is_typed() {
    let mut user = User::new();
    user.clicks("Play").clicks("Placement or code").types("2 4 6").presses("Enter").sees("Not a board yet");
    user.types(" 8 3 1 7 5").sees("A solution: 8 queens, and none attacks another.");
    user.presses("Backspace").types("4").sees("The queens in rows 2 and 8 attack each other along column 4.");
    assert!(user.layout().is_blank());
    user.presses("Enter").sees("Row 8, column 4: your queen, in conflict");
    user.clicks("Placement or code").types("a1 b5").sees("2 of 8, none attacks another.");
    user.presses("Ctrl+A").types("1 5 x 6 3").sees("Not a board yet: “x” is not a number.");
    user.presses("Ctrl+A").pastes(".Q..\n...Q\nQ...\n..Q.").sees("A solution: 4 queens");
    user.presses("Ctrl+A").types("try Q1-2341-T82M-2C83-A, it's fun").sees("A puzzle on the 8×8 board.");
    user.presses("Enter").sees("Level: ");
}

#[test]
fn the_solutions_found_by_you_are_saved_as_a_list() {
    let mut user = on_four_by_four();
    let folder = tempfile::tempdir().unwrap();
    user.places(&[(1, 3), (2, 1), (3, 4), (4, 2)]).presses("C").places(&[(1, 2), (2, 4), (3, 1), (4, 3)]);
    user.presses("Ctrl+S")
        .clicks("Found by you")
        .clicks("Columns")
        .clicks("Save…")
        .names_file(&folder.path().join("mine"))
        .sees("Saved 2 solutions");
    assert_eq!(std::fs::read_to_string(folder.path().join("mine.txt")).unwrap(), "3 1 4 2\n2 4 1 3\n");
}

#[test]
fn the_legend_has_the_pieces_that_are_on_the_board() {
    let legend = |user: &mut User| {
        ["Your queen", "Fixed queen", "Blocked", "Conflict", "Your cross"]
            .map(|name| user.texts().contains(&name.into()))
    };
    let mut user = on_four_by_four();
    assert_eq!(legend(&mut user), [false; 5]);
    assert_eq!(legend(user.places(&[(1, 1), (2, 2)])), [true, false, false, true, false]);
    // Until the first win, the clues have whole sentences.
    user.presses("Ctrl+4 D").sees("Today's puzzle").wins();
    assert_eq!(legend(user.pastes("Q1-2341-T82M-2C83-A").waits()), [false, true, true, false, false]);
}

#[test]
fn on_a_mac_a_control_click_pencils_a_cross() {
    let mut user = on_four_by_four();
    user.harness.ctx.set_os(eframe::egui::os::OperatingSystem::Mac);
    user.harness.get_by_label("Row 2, column 2: empty").click_modifiers(eframe::egui::Modifiers::CTRL);
    user.sees("Row 2, column 2: marked");
}

#[test]
fn a_screen_reader_hears_which_tab_is_chosen() {
    let user = on_four_by_four();
    assert_eq!(
        ["Watch", "Play"].map(|tab| user.control(tab).accesskit_node().toggled()),
        [Some(false.into()), Some(true.into())]
    );
}

#[test]
fn the_way_out_of_a_conflict_spares_the_fixed_queens() {
    let mut user = on_four_by_four();
    user.places(&[(1, 1), (2, 2)]).sees("Move one of them").clicks("Clear");
    user.clicks("Puzzles")
        .clicks("Make a puzzle")
        .enters("Size", "4")
        .clicks("Fixed queen")
        .places(&[(1, 2)])
        .clicks("Done editing");
    user.places(&[(2, 2)]).sees("The fixed queen stays. Move yours");
}

#[test]
fn three_presses_of_hint_always_place_a_queen_or_take_one_off() {
    for start in [&[(1, 2), (2, 4)][..], &[(1, 1), (2, 3), (3, 5)], &[(4, 4), (5, 5)]] {
        let mut user = User::new();
        user.places(start).pencils((8, 1)).pencils((3, 6));
        for _ in 0..20 {
            let before = user.layout().position;
            if user.can_see("Solved") {
                break;
            }
            let after = user.presses("H").waits().presses("H H").layout().position;
            let added = after.queens().count() as i32 - before.queens().count() as i32;
            assert_eq!(added, if queens::count(&before) > 0 { 1 } else { -1 });
            assert!(added < 0 || queens::count(&after) > 0);
        }
        user.sees("Solved");
    }
}
