//! Present: the view on the whole screen, magnified for the back row, with the few controls that a talk needs.

use eframe::egui::{Context, Frame, Panel, Ui, Vec2, vec2};

use super::button::Button;
use super::{legend, panels};
use crate::app::{App, Command};

/// The screen is magnified until it is only this many points wide or high.
const SCREEN: Vec2 = vec2(800.0, 540.0);
/// The magnification goes up in steps of one part in this many.
const STEPS_PER_UNIT: f32 = 20.0;
/// The width of a panel that has only controls.
pub const NARROW_PANEL: f32 = 230.0;

#[derive(Default)]
pub struct Magnifier {
    /// The user's zoom when the presentation began, from which Ctrl and + or − go on.
    zoom_at_start: Option<f32>,
}

impl Magnifier {
    pub fn zoom(&mut self, ctx: &Context, app: &App) -> f32 {
        let zoom = app.settings().zoom();
        if !app.is_presenting() {
            self.zoom_at_start = None;
            return zoom;
        }
        let at_start = *self.zoom_at_start.get_or_insert(zoom);
        // This is rounded, so that the last digit of the screen's size cannot keep it changing.
        let screen = (ctx.viewport_rect().size() * ctx.zoom_factor()).round();
        let fit = ((screen / SCREEN).min_elem() * STEPS_PER_UNIT + 0.1).floor() / STEPS_PER_UNIT;
        (fit.max(1.0) * zoom / at_start).clamp(0.5, 8.0)
    }
}

/// The width of a panel that has the view's details as well as its controls.
pub fn wide_panel(ui: &Ui) -> f32 {
    (ui.ctx().content_rect().width() * 0.39).min(420.0)
}

/// The usual panel: the view's details if they are switched on, above its controls and the way out.
pub fn panel(ui: &mut Ui, app: &App, controls: impl FnOnce(&mut Ui), details: impl FnOnce(&mut Ui)) {
    let has_details = app.settings().show_details;
    let width = if has_details { wide_panel(ui) } else { NARROW_PANEL };
    let foot = |ui: &mut Ui| {
        controls(ui);
        leave_button(ui, app, ui.available_width());
    };
    panel_of_width(ui, app, width, foot, |ui| {
        if has_details {
            details(ui);
        }
    });
}

/// The legend and `foot` stand at the bottom, and `rest` has the room above them.
pub fn panel_of_width(
    ui: &mut Ui,
    app: &App,
    width: f32,
    foot: impl FnOnce(&mut Ui),
    rest: impl FnOnce(&mut Ui),
) {
    panels::fixed(ui, Panel::right("presenter"), width, 10).show(ui, |ui| {
        let bottom = Panel::bottom(("presenter's controls", app.view())).frame(Frame::NONE);
        bottom.resizable(false).show_separator_line(false).show(ui, |ui| {
            ui.add_space(4.0);
            legend::show(ui, app);
            foot(ui);
        });
        rest(ui);
    });
}

pub fn leave_button(ui: &mut Ui, app: &App, width: f32) {
    // The command's own tip speaks of entering, so this button has none.
    if Button::new("Leave (Esc)").width(width).show(ui).clicked() {
        app.send(Command::Present);
    }
}
