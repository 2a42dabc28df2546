//! The left panel: the views, the board's size, the view's own controls, and saving.

use eframe::egui::{Frame, Margin, ScrollArea, Ui, vec2};

use super::button::{Button, Icon};
use super::number_field::NumberField;
use super::theme::CONTROL_HEIGHT;
use super::{controls, legend, play, solutions, watch, widgets};
use crate::app::{Action, App, Command, View};
use crate::board::{Arrangement, Size};
use crate::words::grouped;

/// In a window taller than this, the controls stand further apart.
const ROOMY: f32 = 740.0;

pub fn show(ui: &mut Ui, app: &App, margin: i8) {
    let frame = |top, bottom| Frame::new().inner_margin(Margin { left: margin, right: margin, top, bottom });
    let views = [View::Watch, View::Play, View::Solutions].map(|view| (view, Command::Show(view).label()));
    if let Some(view) = frame(margin, 2).show(ui, |ui| widgets::segments(ui, app.view(), &views)).inner {
        app.send(Command::Show(view));
    }
    // The margin has room for the scroll bar already.
    ui.spacing_mut().scroll.floating_allocated_width = 0.0;
    let height = ui.available_height() - CONTROL_HEIGHT - f32::from(margin) - ui.spacing().item_spacing.y;
    let area = ScrollArea::vertical().max_height(height).min_scrolled_height(0.0).auto_shrink(false);
    area.id_salt(app.view() as u8).show(ui, |ui| frame(0, 4).show(ui, |ui| controls_of_view(ui, app)));
    frame(0, 0).show(ui, |ui| controls::commands(ui, app, &[Command::SaveSolutions]));
}

fn controls_of_view(ui: &mut Ui, app: &App) {
    if ui.ctx().content_rect().height() > ROOMY {
        ui.spacing_mut().item_spacing.y += 2.0;
    } else if widgets::is_low(ui) {
        ui.spacing_mut().item_spacing.y -= 2.0;
    }
    if app.terms().is_none() {
        size(ui, app);
    }
    match app.view() {
        View::Watch => watch::controls(ui, app),
        View::Play => play::controls(ui, app),
        View::Solutions => solutions::controls(ui, app),
    }
    legend::show(ui, app);
}

fn size(ui: &mut Ui, app: &App) {
    let (side, squares, dots) = (app.side() as u64, Size::LARGEST as u64, Arrangement::LARGEST as u64);
    let (largest, advice) = match app.view() {
        View::Solutions => (dots, String::new()),
        View::Watch | View::Play => (squares, format!(" Solutions goes up to {}.", grouped(dots))),
    };
    widgets::heading_with(ui, "Board size", &format!("1 to {}", grouped(largest)));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let step = |ui: &mut Ui, icon, name, to| {
            let button = Button::icon(icon, name).width(CONTROL_HEIGHT).enabled((1..=largest).contains(&to));
            button.show(ui).clicked().then_some(to)
        };
        let smaller = step(ui, Icon::Minus, "Smaller board", side - 1);
        let width = if side > squares { ui.available_width() - CONTROL_HEIGHT - 4.0 } else { 48.0 };
        let typed = NumberField { name: "Size", range: 1..=largest, advice }.show(
            ui,
            side,
            vec2(width, CONTROL_HEIGHT),
        );
        let larger = step(ui, Icon::Plus, "Larger board", side + 1);
        let slid =
            if side > squares { None } else { widgets::slider(ui, "Size slider", side, 1..=squares, &[]) };
        if let Some(side) = smaller.or(typed).or(larger).or(slid) {
            app.send(Action::Resize(side as usize));
        }
    });
    if app.play_keeps_its_size() {
        widgets::note(ui, format!("Play keeps its {} board.", app.game().position().size()));
    }
}
