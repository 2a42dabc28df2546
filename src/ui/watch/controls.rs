//! Watch's controls: the buttons that move the search, the speed, the strategy and the counters.

use eframe::egui::{ComboBox, Ui, vec2};

use super::strip;
use super::tree::swap_button;
use crate::app::watch::{Centre, WatchAction, WatchCommand, WatchTab};
use crate::app::{Action, App, Command, Setting, Speed, Switch};
use crate::trace::{STRATEGIES, Tuning};
use crate::ui::button::{Button, Icon};
use crate::ui::number_field::NumberField;
use crate::ui::{controls, legend, present, widgets};
use crate::words::grouped;

/// The most sideways moves, and the most restarts.
const MOST_TUNED: u64 = 100_000;
/// In Present, a panel this wide has its buttons on two lines, which leaves more room for the code.
const WIDE: f32 = 280.0;

/// What comes and goes stands last, so that no control above it ever moves.
pub fn show(ui: &mut Ui, app: &App) {
    let settings = app.settings();
    controls::board_size(ui, app);
    ui.add_space(6.0);
    run_buttons(ui, app);
    speed(ui, app);
    controls::switch(ui, app, Switch::PauseAtSolution, settings.pause_at_solution, "Pause at each solution");
    controls::switch(ui, app, Switch::ShowTests, settings.show_tests, "Show every square tested");
    if !widgets::is_low(ui) {
        widgets::heading(ui, "Strategy");
    }
    strategies(ui, app);
    tuning(ui, app);
    controls::subject(ui, app);
    if app.watch().has_begun() {
        ui.add_space(4.0);
        ui.spacing_mut().item_spacing.y = if widgets::is_low(ui) { 1.0 } else { 5.0 };
        counters(ui, app);
    }
    legend::show(ui, app);
    note_on_numbers(ui, app);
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

fn strategies(ui: &mut Ui, app: &App) {
    let current = app.settings().strategy();
    ui.scope(|ui| {
        ui.spacing_mut().button_padding.y = 6.5;
        let choices =
            ComboBox::from_id_salt("strategy").selected_text(current.title).width(ui.available_width());
        let choices = choices.show_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for family in STRATEGIES.chunk_by(|one, next| one.family == next.family) {
                widgets::heading(ui, family[0].family.title());
                for &strategy in family {
                    let choice = ui.selectable_label(strategy == current, strategy.title);
                    if choice.on_hover_text(strategy.summary).clicked() {
                        app.send(Setting::Strategy(strategy));
                    }
                }
            }
        });
        choices.response.accessible_name(format!("Strategy: {}", current.title));
    });
}

/// Shows only what the chosen strategy heeds, side by side.
fn tuning(ui: &mut Ui, app: &App) {
    let strategy = app.watch().strategy();
    if strategy.is_complete() {
        return;
    }
    let before = app.watch().tuning;
    let mut tuning: Tuning = before;
    let field = |ui: &mut Ui, title, name, value: u64, most| {
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::note(ui, title).on_hover_text(name);
        NumberField::new(name, 0..=most).show(ui, value, vec2(ui.available_width(), 24.0)).unwrap_or(value)
    };
    ui.columns_const(|[first, second, third]| {
        tuning.seed = field(first, "Seed", "Random seed", tuning.seed, u64::MAX);
        if strategy.climbs() {
            tuning.sideways =
                field(second, "Sideways", "Sideways moves in a row", tuning.sideways.into(), MOST_TUNED)
                    as u32;
            tuning.restarts =
                field(third, "Restarts", "Restarts allowed", tuning.restarts.into(), MOST_TUNED) as u32;
        }
    });
    if tuning != before {
        app.send(Action::Watch(WatchAction::Tune(tuning)));
    }
}

fn counters(ui: &mut Ui, app: &App) {
    let search = app.watch().search();
    let counters = search.counters();
    let mut figure = |name, figure: u64| widgets::figure(ui, name, &grouped(figure));
    figure("Squares tested", counters.tests);
    if let Some(course) = search.course() {
        figure(if search.population().is_some() { "Crossovers" } else { "Moves" }, course.moves);
        figure("Attacking pairs", search.attacking_pairs());
    } else {
        figure("Queens placed", counters.placements);
        figure("Backtracks", counters.backtracks);
    }
    if app.watch().strategy().checks_arcs() {
        figure("Arcs checked", counters.arcs);
    }
    figure("Solutions found", counters.solutions);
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
    let reset_width = 1.5 * widgets::share(ui, 4);
    let next_width = ui.available_width() - ui.spacing().item_spacing.x - reset_width;
    ui.horizontal(|ui| {
        button(ui, app, WatchCommand::NextSolution, next_width);
        button(ui, app, WatchCommand::Reset, reset_width);
    });
}

/// Step back, Run and Step, in a row.
fn transport(ui: &mut Ui, app: &App, width: f32) {
    let gap = ui.spacing().item_spacing.x;
    let step_width = ((width - 3.0 * gap) / 4.0).floor();
    let (icon, name) = if app.watch().can_pause() { (Icon::Pause, "Pause") } else { (Icon::Run, "Run") };
    Button::icon(Icon::StepBack, "Step back").width(step_width).runs(
        ui,
        app,
        Command::Watch(WatchCommand::StepBack),
    );
    let run = Button::new(name).with_icon(icon).primary(true).width(width - 2.0 * (step_width + gap));
    run.runs(ui, app, Command::Watch(WatchCommand::RunOrPause));
    Button::icon(Icon::Step, "Step").width(step_width).runs(ui, app, Command::Watch(WatchCommand::Step));
}

/// The height that [`presented`] needs, with the legend.
pub fn presented_height(app: &App) -> f32 {
    // Arcs take a counter and a line of the legend more.
    if app.watch().strategy().checks_arcs() { 270.0 } else { 226.0 }
}

/// The counters and the few buttons of Present.
pub fn presented(ui: &mut Ui, app: &App) {
    let watch = app.watch();
    if watch.centre(app.settings()) == Centre::Comparison {
        return present::leave_button(ui, app, ui.available_width());
    }
    // A population and the code leave no room for the counters.
    if watch.search().population().is_none() || watch.tab != WatchTab::Code {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.spacing_mut().interact_size.y = 16.0;
            counters(ui, app);
        });
    }
    let mut has_reset_below = false;
    if let Some(stop) = watch.tour {
        strip::tour_buttons(ui, app, stop);
    } else if let Some(quiz) = &watch.quiz {
        strip::quiz_buttons(ui, app, quiz);
    } else if ui.available_width() >= WIDE {
        has_reset_below = true;
        ui.horizontal(|ui| {
            transport(ui, app, ui.available_width() * 0.6);
            button(ui, app, WatchCommand::NextSolution, ui.available_width());
        });
    } else {
        run_buttons(ui, app);
    }
    let width = widgets::share(ui, if has_reset_below { 3 } else { 2 });
    ui.horizontal(|ui| {
        if has_reset_below {
            button(ui, app, WatchCommand::Reset, width);
        }
        swap_button(ui, app, width);
        present::leave_button(ui, app, width);
    });
}
