//! The left panel: the views, the board's size, the view's own controls, and saving.

use eframe::egui::{Frame, Margin, ScrollArea, Ui, vec2};

use super::theme::CONTROL_HEIGHT;
use super::widgets::{self, Icon, Push};
use super::{legend, play, solutions, watch};
use crate::app::command::Command;
use crate::app::{App, View};
use crate::board::{Arrangement, Size};

/// In a window taller than this, the controls stand further apart.
const ROOMY: f32 = 740.0;

pub fn show(ui: &mut Ui, app: &mut App, margin: i8) {
    let frame = |top, bottom| Frame::new().inner_margin(Margin { left: margin, right: margin, top, bottom });
    frame(margin, 2).show(ui, |ui| {
        let views =
            [View::Watch, View::Play, View::Solutions].map(|view| (view, Command::Show(view).entry().label));
        widgets::segments(ui, app.settings.view, &views)
            .into_iter()
            .for_each(|view| app.run(Command::Show(view)));
    });
    // The margin has room for the scroll bar already.
    ui.spacing_mut().scroll.floating_allocated_width = 0.0;
    let height = ui.available_height() - CONTROL_HEIGHT - f32::from(margin) - ui.spacing().item_spacing.y;
    ScrollArea::vertical().max_height(height).id_salt(app.settings.view as u8).auto_shrink(false).show(
        ui,
        |ui| {
            frame(0, 4).show(ui, |ui| {
                if ui.ctx().content_rect().height() > ROOMY {
                    ui.spacing_mut().item_spacing.y += 2.0;
                }
                if !app.shows_list() {
                    size(ui, app);
                }
                match app.settings.view {
                    View::Watch => watch::controls(ui, app),
                    View::Play => play::controls(ui, app),
                    View::Solutions => solutions::controls(ui, app),
                }
                legend::show(ui, app);
            });
        },
    );
    frame(0, 0).show(ui, |ui| widgets::commands(ui, app, &[Command::SaveSolutions]));
}

fn size(ui: &mut Ui, app: &mut App) {
    let side = app.side();
    let largest = if app.settings.view == View::Solutions { Arrangement::LARGEST } else { Size::LARGEST };
    widgets::heading_with(ui, "Board size", if largest > Size::LARGEST { "up to 10,000,000" } else { "" });
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let step = |ui: &mut Ui, icon, name, to: usize| {
            Push::icon(icon, name)
                .width(CONTROL_HEIGHT)
                .enabled((1..=largest).contains(&to))
                .show(ui)
                .clicked()
                .then_some(to as u64)
        };
        let smaller = step(ui, Icon::Minus, "Smaller board", side - 1);
        let width = if side > Size::LARGEST { ui.available_width() - CONTROL_HEIGHT - 4.0 } else { 48.0 };
        let typed = widgets::number_field(ui, "Size", side as u64, vec2(width, CONTROL_HEIGHT));
        let larger = step(ui, Icon::Plus, "Larger board", side + 1);
        let slid = (side <= Size::LARGEST)
            .then(|| widgets::slider(ui, "Size slider", side as u64, 1..=Size::LARGEST as u64, &[]))
            .flatten();
        if let Some(side) = smaller.or(typed).or(larger).or(slid) {
            app.set_side(usize::try_from(side).unwrap_or(usize::MAX));
        }
    });
}

/// "With my 2 queens", when there is a position.
pub fn position_switch(ui: &mut Ui, name: Option<String>, is_on: &mut bool) {
    if let Some(name) = name {
        widgets::check(ui, is_on, &name).on_hover_text("Start from the board of Play, which stays as it is");
    }
}
