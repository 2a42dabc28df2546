//! The list of keys, in as many columns as have room.

use eframe::egui::{TextStyle, Ui};

use super::modal::Buttons;
use crate::app::Command;
use crate::message::Message;
use crate::ui::keymap::{self, Group};
use crate::ui::speaker::Speaker;
use crate::ui::widgets;

/// In this order, three columns come out about equally long.
const GROUPS: [Group; 8] = [
    keymap::EVERYWHERE,
    keymap::IN_CHECK,
    keymap::IN_WATCH,
    keymap::IN_A_QUIZ,
    keymap::IN_A_LIST,
    keymap::ON_A_BOARD,
    keymap::IN_PLAY,
    keymap::IN_PUZZLES,
];
const MOST_COLUMNS: usize = 3;
const COLUMN_GAP: f32 = 22.0;
const GAP_BEFORE_KEYS: f32 = 6.0;

pub fn show(ui: &mut Ui) -> Buttons {
    let columns_that_fit = (ui.available_width() + COLUMN_GAP) / (least_column_width(ui) + COLUMN_GAP);
    let count = (columns_that_fit as usize).clamp(1, MOST_COLUMNS);
    let all_lines: usize = GROUPS.iter().map(lines_of).sum();
    ui.spacing_mut().item_spacing = [COLUMN_GAP, 3.0].into();
    ui.columns(count, |columns| {
        let mut lines_before = 0;
        for group in &GROUPS {
            // A group is never split: it goes to the column that its middle line falls in.
            let middle = lines_before + lines_of(group) / 2;
            show_group(&mut columns[middle * count / all_lines], group);
            lines_before += lines_of(group);
        }
    });
    Buttons::closing()
}

fn show_group(ui: &mut Ui, group: &Group) {
    ui.spacing_mut().item_spacing.x = GAP_BEFORE_KEYS;
    widgets::heading(ui, group.title.clone());
    for command in group.commands() {
        widgets::figure(ui, command.name(), keys_of(ui, command));
    }
}

/// A group has a line for its title, and one for each command.
fn lines_of(group: &Group) -> usize {
    1 + group.commands().len()
}

/// The width at which every command has its keys beside its name, which may wrap.
fn least_column_width(ui: &Ui) -> f32 {
    let font = TextStyle::Body.resolve(ui.style());
    let least_width = |command: Command| {
        let name = widgets::widest_word(ui, &ui.say(command.name()), &font);
        let keys = widgets::width_of(ui, &ui.say(keys_of(ui, command)), &font);
        name + GAP_BEFORE_KEYS + keys
    };
    GROUPS.iter().flat_map(Group::commands).map(least_width).fold(0.0, f32::max)
}

fn keys_of(ui: &Ui, command: Command) -> Message {
    let names = keymap::names(ui.ctx(), command);
    Message::series(names)
}
