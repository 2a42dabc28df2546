//! Present: the view on the whole screen, magnified for the back row, with the few controls that a talk needs.

use eframe::egui::{Context, Frame, Panel, Ui, Vec2, vec2};

use super::button::Button;
use super::{controls, legend, solutions, watch, widgets};
use crate::app::{App, Command, Content, PlayCommand as P, View, WatchCommand as W, WatchTab};

/// The screen is magnified until it is only this many points wide or high.
const SCREEN: Vec2 = vec2(800.0, 540.0);

/// A panel this wide has its buttons on two lines, which leaves more room for the code.
const WIDE: f32 = 280.0;

/// The height that Watch's controls need.
pub fn foot(app: &App) -> f32 {
    // A counter and a line of the legend more.
    if app.watch().strategy.checks_arcs() { 270.0 } else { 226.0 }
}

#[derive(Default)]
pub struct Magnifier {
    /// The user's zoom when the presentation began, from which Ctrl and + or − go on.
    zoom_at_start: Option<f32>,
}

impl Magnifier {
    pub fn zoom(&mut self, ctx: &Context, app: &App) -> f32 {
        let zoom = app.settings().zoom();
        self.zoom_at_start = app.is_presenting().then(|| self.zoom_at_start.unwrap_or(zoom));
        let Some(at_start) = self.zoom_at_start else { return zoom };
        // Rounded, so that the last digit of the screen's size cannot keep it changing.
        let screen = (ctx.viewport_rect().size() * ctx.zoom_factor()).round();
        let fit = ((screen / SCREEN).min_elem() * 20.0 + 0.1).floor() / 20.0;
        (fit.max(1.0) * zoom / at_start).clamp(0.5, 8.0)
    }
}

/// With the legend and the counters, under whatever else the panel shows.
pub fn controls_at_foot(ui: &mut Ui, app: &App) {
    let foot = Panel::bottom(("presenter's controls", app.view() as u8)).frame(Frame::NONE);
    foot.resizable(false).show_separator_line(false).show(ui, |ui| {
        ui.add_space(4.0);
        legend::in_a_row(ui, app);
        match app.view() {
            View::Watch if app.shows_comparison() => {}
            View::Watch => watch_controls(ui, app),
            View::Play => {
                controls::commands(ui, app, &[Command::Undo, Command::Redo, Command::Play(P::Clear)]);
                controls::commands(ui, app, &[P::Hint, P::Solve].map(Command::Play));
            }
            View::Solutions if matches!(app.content(), Some(Content::Own)) => solutions::totals(ui, app),
            View::Solutions => {}
        }
        let is_watch = app.view() == View::Watch && !app.shows_comparison();
        let has_reset = is_watch && is_running_freely(app) && ui.available_width() >= WIDE;
        let width = widgets::share(ui, 1 + usize::from(is_watch) + usize::from(has_reset));
        ui.horizontal(|ui| {
            if has_reset {
                Button::new("Reset").width(width).runs(ui, app, Command::Watch(W::Reset));
            }
            if is_watch {
                watch::swap_button(ui, app, width);
            }
            Button::new("Leave (Esc)").width(width).runs(ui, app, Command::Present);
        });
    });
}

fn is_running_freely(app: &App) -> bool {
    app.watch().tour.is_none() && app.watch().quiz.is_none()
}

fn watch_controls(ui: &mut Ui, app: &App) {
    // A population and the code leave no room for the counters.
    if app.watch().search().population().is_none() || app.watch().tab != WatchTab::Code {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.spacing_mut().interact_size.y = 16.0;
            watch::counters(ui, app);
        });
    }
    match (app.watch().tour, &app.watch().quiz) {
        (Some(stop), _) => watch::tour_buttons(ui, app, stop),
        (_, Some(quiz)) => watch::quiz_buttons(ui, app, quiz),
        (None, None) if ui.available_width() >= WIDE => {
            ui.horizontal(|ui| {
                watch::transport(ui, app, ui.available_width() * 0.6);
                Button::new("Next solution").width(ui.available_width()).runs(
                    ui,
                    app,
                    Command::Watch(W::NextSolution),
                );
            });
        }
        (None, None) => watch::run_buttons(ui, app),
    }
}
