//! The rules, the history and the keys.

use eframe::egui::{Label, Ui};

use super::modal::Buttons;
use crate::ui::keymap::{self, Group};
use crate::ui::speaker::Speaker;
use crate::ui::widgets;

const SECTIONS: [(&str, &str); 5] = [
    (
        "The rules",
        "A queen attacks every square in her row, her column and her two diagonals. Place as many queens as the board has rows, so that none \
         attacks another. A solution and its turned and mirrored images are one family, which books call one fundamental solution.",
    ),
    (
        "Puzzles",
        "A puzzle has fixed queens, which stay, and blocked squares, which can have no queen though attacks pass through. There is one way to \
         finish it. In an Easy one, some row or column always has one square left. A Medium one takes crossing out a square that attacks all that \
         a row or column has left. A Hard one takes supposing a queen, and following her to a dead end.",
    ),
    (
        "The five views",
        "Watch shows a search at work: it tests squares, places queens, and backtracks from dead ends. Play is for trying it yourself, with \
         hints. Solutions counts and browses them all. Puzzles has boards to finish from their clues, and Check marks what a program printed.",
    ),
    (
        "Checking a list",
        "Open, paste or drop what your own program printed. Queens says how it read the text, which boards are wrong or repeated, and which \
         solutions are missing. Open or drop several files, or a folder, to mark a class. Under Wayland, dropping does not work.",
    ),
    (
        "History",
        "The chess composer Max Bezzel posed the puzzle in 1848. In 1850 Franz Nauck published all 92 solutions, while Carl Friedrich Gauss \
         worked on it in letters to a friend. It has since become the standard first example of backtracking.",
    ),
];

pub fn rules(ui: &mut Ui) -> Buttons<'static> {
    for (title, text) in SECTIONS {
        widgets::heading(ui, title);
        ui.add(Label::new(text).wrap());
    }
    Buttons { yes: Some("Show the keys"), ..Buttons::closing() }
}

pub fn keys(ui: &mut Ui) -> Buttons<'static> {
    let groups_by_column: [&[Group]; 3] = [
        &[keymap::EVERYWHERE, keymap::IN_CHECK],
        &[keymap::IN_WATCH, keymap::IN_A_QUIZ, keymap::IN_A_LIST],
        &[keymap::ON_A_BOARD, keymap::IN_PLAY, keymap::IN_PUZZLES],
    ];
    ui.spacing_mut().item_spacing = [22.0, 3.0].into();
    ui.columns(groups_by_column.len(), |columns| {
        for (ui, groups) in columns.iter_mut().zip(groups_by_column) {
            ui.spacing_mut().item_spacing.x = 6.0;
            for group in groups {
                widgets::heading(ui, group.title);
                for command in group.commands() {
                    let keys: Vec<_> = keymap::names(ui.ctx(), command).collect();
                    widgets::figure(ui, ui.say(command.name()).trim_end_matches('…'), &keys.join(", "));
                }
            }
        }
    });
    Buttons::closing()
}
