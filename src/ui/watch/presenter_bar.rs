//! The bar at the foot of Present, with all that a lecture changes: the strategy, the size and the step.

use eframe::egui::{Align, Frame, Layout, Margin, Panel, Ui, vec2};

use super::{controls as watch_controls, strategy, strip};
use crate::app::App;
use crate::app::watch::Centre;
use crate::board::Size;
use crate::ui::theme::{CONTROL_HEIGHT, palette};
use crate::ui::{controls, panels, present};

const MARGIN: i8 = 6;
const SIZE_FIELD_WIDTH: f32 = 38.0;
const TRANSPORT_WIDTH: f32 = 150.0;
const LEAVE_WIDTH: f32 = 90.0;

pub fn show(ui: &mut Ui, app: &App) {
    let height = CONTROL_HEIGHT + 2.0 * f32::from(MARGIN) + 2.0;
    let frame = Frame::new().fill(palette(ui).panel).inner_margin(Margin::symmetric(10, MARGIN));
    panels::fixed(ui, Panel::bottom("presenter bar"), height, 0).frame(frame).show(ui, |ui| {
        ui.horizontal(|ui| {
            strategy::chooser(ui, app);
            ui.scope(|ui| {
                controls::size_stepper(ui, app, 1..=Size::LARGEST as u64, String::new(), SIZE_FIELD_WIDTH)
            });
            ui.add_space(6.0);
            let width = ui.available_width() - LEAVE_WIDTH - ui.spacing().item_spacing.x;
            let room = vec2(width.max(0.0), CONTROL_HEIGHT);
            ui.allocate_ui_with_layout(room, Layout::top_down(Align::Min), |ui| {
                ui.set_min_size(room);
                step_controls(ui, app);
            });
            present::leave_button(ui, app, LEAVE_WIDTH);
        });
    });
}

fn step_controls(ui: &mut Ui, app: &App) {
    let watch = app.watch();
    if let Some(stop) = watch.tour {
        strip::tour_buttons(ui, app, stop);
    } else if let Some(quiz) = &watch.quiz {
        strip::quiz_buttons(ui, app, quiz);
    } else if watch.centre() != Centre::Comparison {
        ui.horizontal(|ui| {
            watch_controls::transport(ui, app, TRANSPORT_WIDTH);
            strip::timeline(ui, app);
        });
    }
}
