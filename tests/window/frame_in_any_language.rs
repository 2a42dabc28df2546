//! The menus, the dialogs and Solutions in the made-up language, whose texts are 40% longer than the English.

use eframe::egui::{Popup, vec2};
use egui_kittest::kittest::Queryable;
use queens::internal::app::{Action, Command, View};
use queens::internal::language::Language;

use crate::printed_text;
use crate::user::User;

/// A user of Solutions in the smallest usual window.
fn user_in_made_up_language() -> User {
    let mut user = User::new();
    user.app().send(Action::Speak(Language::made_up()));
    user.app().send(Command::Show(View::Solutions));
    user.resizes(vec2(800.0, 500.0)).waits();
    user
}

#[test]
fn no_text_is_cut_or_overprinted_in_a_dialog() {
    let mut user = user_in_made_up_language();
    for command in [
        Command::Keys,
        Command::Rules,
        Command::About,
        Command::SaveSolutions,
        Command::SavePicture,
        Command::Open,
    ] {
        user.app().send(command);
        assert_eq!(printed_text::faults(user.waits().frames(3)), [""; 0], "{command:?}");
        user.presses("Escape");
    }
}

#[test]
fn no_text_is_cut_or_overprinted_in_a_menu() {
    let mut user = user_in_made_up_language();
    user.presses("F10 Down");
    for menu in ["File", "Edit", "View", "List", "Help"] {
        assert_eq!(printed_text::faults(user.frames(3)), [""; 0], "{menu}");
        assert!(Popup::is_any_open(&user.harness.ctx), "{menu}");
        user.presses("Right");
    }
}

#[test]
fn no_text_is_cut_or_overprinted_in_solutions() {
    let mut user = user_in_made_up_language();
    for side in [8, 50, 100_000] {
        user.app().send(Action::Resize(side));
        assert_eq!(printed_text::faults(user.frames(2).finishes_work().frames(3)), [""; 0], "size {side}");
    }
}

#[test]
fn the_list_of_keys_has_fewer_columns_where_three_have_no_room() {
    let columns_in = |language: Language| {
        let mut user = User::new();
        user.app().send(Action::Speak(language));
        user.app().send(Command::Keys);
        user.resizes(vec2(800.0, 500.0)).waits();
        // Each column has some command whose keys hold a plus sign or an arrow.
        let keys =
            user.texts().into_iter().filter(|text| text.contains(": ") && text.contains(['+', '←', '→']));
        let mut right_edges = Vec::new();
        for text in keys {
            right_edges.extend(
                user.harness.query_all_by_label(&text).map(|keys| keys.rect().right().round() as i32),
            );
        }
        right_edges.sort_unstable();
        right_edges.dedup();
        right_edges.len()
    };
    assert_eq!([Language::english(), Language::made_up()].map(columns_in), [3, 2]);
}
