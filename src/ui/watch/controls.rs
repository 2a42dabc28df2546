//! Watch's controls: the buttons that move the search, the speed, the strategy and the counters.

use eframe::egui::Ui;

use super::strategy;
use super::tree::swap_button;
use crate::app::watch::{Centre, WatchCommand, WatchTab};
use crate::app::{App, Command, Setting, Speed, Switch};
use crate::ui::button::{Button, Icon};
use crate::ui::{controls, convention, legend, widgets};
use crate::words::grouped;

/// In Present, a panel this wide has its buttons on one line, which leaves more room for the code.
const WIDE: f32 = 280.0;
/// In Present, the heights of a counter, of a line of the legend, and of the buttons with the panel's margins.
const COUNTER_HEIGHT: f32 = 19.0;
const LEGEND_LINE_HEIGHT: f32 = 30.0;
const BUTTONS_HEIGHT: f32 = 60.0;

/// What comes and goes stands last, so that no control above it ever moves.
pub fn show(ui: &mut Ui, app: &App) {
    let settings = app.settings();
    controls::board_size(ui, app);
    ui.add_space(6.0);
    run_buttons(ui, app);
    speed(ui, app);
    controls::switch(ui, app, Switch::PauseAtSolution, settings.pause_at_solution, "Pause at each solution");
    if app.watch().quiz.is_some() {
        quiz_aids(ui, app);
    } else {
        controls::switch(ui, app, Switch::ShowTests, settings.show_tests, "Show every square tested");
    }
    if !widgets::is_low(ui) {
        convention::heading(ui, app, "Strategy");
    }
    strategy::chooser(ui, app, ui.available_width());
    strategy::settings(ui, app);
    controls::subject(ui, app);
    if app.watch().has_begun() {
        ui.add_space(4.0);
        ui.spacing_mut().item_spacing.y = if widgets::is_low(ui) { 1.0 } else { 5.0 };
        counters(ui, app);
    }
    legend::show(ui, app);
    note_on_numbers(ui, app);
}

fn quiz_aids(ui: &mut Ui, app: &App) {
    controls::switch(ui, app, Switch::ShowQuizAids, app.settings().show_quiz_aids, "Show attacks and scores")
        .on_hover_text("They give the answers away");
}

fn speed(ui: &mut Ui, app: &App) {
    let settings = app.settings();
    let speed = app.watch().speed(settings);
    let remark =
        if settings.is_speed_automatic { "Starts slowly, gathers pace".into() } else { speed.name() };
    widgets::heading_with(ui, "Speed", &remark);
    ui.horizontal(|ui| {
        controls::switch(ui, app, Switch::AutomaticSpeed, settings.is_speed_automatic, "Auto");
        ui.add_space(4.0);
        if let Some(notch) =
            widgets::slider(ui, "Speed slider", speed.0 as u64, 0..=Speed::FULL.0 as u64, &[])
        {
            app.send(Setting::Speed(Speed(notch as usize)));
        }
    });
}

fn counters(ui: &mut Ui, app: &App) {
    let watch = app.watch();
    for counter in watch.strategy().counters {
        widgets::figure(ui, counter.name, &grouped((counter.value)(watch.search())));
    }
}

fn note_on_numbers(ui: &mut Ui, app: &App) {
    if app.watch().centre(app.settings()) == Centre::Comparison {
        return;
    }
    if let Some(note) = app.scene().and_then(|scene| scene.note_on_numbers()) {
        widgets::note(ui, note);
    }
}

fn button(ui: &mut Ui, app: &App, command: WatchCommand, width: f32) {
    let command = Command::Watch(command);
    Button::new(command.name()).width(width).runs(ui, app, command);
}

fn run_buttons(ui: &mut Ui, app: &App) {
    ui.horizontal(|ui| transport(ui, app, ui.available_width()));
    let reset_width = 1.5 * widgets::equal_width(ui, 4);
    let next_width = ui.available_width() - ui.spacing().item_spacing.x - reset_width;
    ui.horizontal(|ui| {
        button(ui, app, WatchCommand::NextSolution, next_width);
        button(ui, app, WatchCommand::Reset, reset_width);
    });
}

/// Step back, Run and Step, in a row.
pub fn transport(ui: &mut Ui, app: &App, width: f32) {
    let gap = ui.spacing().item_spacing.x;
    let step_width = ((width - 3.0 * gap) / 4.0).floor();
    let (icon, name) = if app.watch().can_pause() { (Icon::Pause, "Pause") } else { (Icon::Run, "Run") };
    let back = Button::icon(Icon::StepBack, "Step back").width(step_width);
    back.runs(ui, app, Command::Watch(WatchCommand::StepBack));
    let run = Button::new(name).with_icon(icon).primary(true).width(width - 2.0 * (step_width + gap));
    run.runs(ui, app, Command::Watch(WatchCommand::RunOrPause));
    Button::icon(Icon::Step, "Step").width(step_width).runs(ui, app, Command::Watch(WatchCommand::Step));
}

/// The height that [`presented`] needs, with the legend.
pub fn presented_height(app: &App) -> f32 {
    let strategy = app.watch().strategy();
    let legend_lines = strategy.legend.len().div_ceil(3);
    strategy.counters.len() as f32 * COUNTER_HEIGHT
        + legend_lines as f32 * LEGEND_LINE_HEIGHT
        + BUTTONS_HEIGHT
}

/// The counters of Present, and the buttons that its bar has no room for.
pub fn presented(ui: &mut Ui, app: &App) {
    let watch = app.watch();
    if watch.centre(app.settings()) == Centre::Comparison {
        return;
    }
    // A population and the code leave no room for the counters.
    if watch.search().population().is_none() || watch.tab != WatchTab::Code {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.spacing_mut().interact_size.y = 16.0;
            counters(ui, app);
        });
    }
    if watch.quiz.is_some() {
        return quiz_aids(ui, app);
    }
    let is_wide = ui.available_width() >= WIDE;
    if !is_wide {
        button(ui, app, WatchCommand::NextSolution, ui.available_width());
    }
    let width = widgets::equal_width(ui, if is_wide { 3 } else { 2 });
    ui.horizontal(|ui| {
        if is_wide {
            button(ui, app, WatchCommand::NextSolution, width);
        }
        button(ui, app, WatchCommand::Reset, width);
        swap_button(ui, app, width);
    });
}
