//! The rules and the history.

use eframe::egui::{Label, Ui};

use super::modal::Buttons;
use crate::message::message;
use crate::ui::speaker::Speaker;
use crate::ui::widgets;

pub fn show(ui: &mut Ui) -> Buttons {
    let sections = [
        (message!("help-rules"), message!("help-rules.text")),
        (message!("help-puzzles"), message!("help-puzzles.text")),
        (message!("help-views"), message!("help-views.text")),
        (message!("help-checking"), message!("help-checking.text")),
        (message!("help-history"), message!("help-history.text")),
    ];
    for (title, text) in sections {
        widgets::heading(ui, title);
        ui.add(Label::new(ui.say(text)).wrap());
    }
    Buttons { yes: Some(message!("help-show-keys")), ..Buttons::closing() }
}
