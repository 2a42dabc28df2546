//! Watch's part of the left panel: the strategy, the speed, the buttons and the counters.

use eframe::egui::{Align, ComboBox, Layout, Ui, vec2};

use crate::app::{Action, App, Command, Setting, Speed, Switch, WatchCommand as W};
use crate::trace::{STRATEGIES, Tuning};
use crate::ui::button::{Button, Icon};
use crate::ui::number_field::NumberField;
use crate::ui::{controls, widgets};
use crate::words::grouped;

/// For sideways moves and for restarts.
const MOST_TUNED: u64 = 100_000;

pub fn controls(ui: &mut Ui, app: &App) {
    let settings = app.settings();
    controls::position_switch(ui, app);
    if !widgets::is_low(ui) {
        widgets::heading(ui, "Strategy");
    }
    strategies(ui, app);
    tuning(ui, app);
    widgets::heading_with(ui, "Speed", &settings.speed.name());
    if let Some(notch) =
        widgets::slider(ui, "Speed slider", settings.speed.0 as u64, 0..=Speed::FULL.0 as u64, &[])
    {
        app.send(Setting::Speed(Speed(notch as usize)));
    }
    ui.add_space(2.0);
    run_buttons(ui, app);
    if widgets::is_low(ui) {
        ui.spacing_mut().item_spacing.y = 1.0;
    } else {
        ui.add_space(4.0);
        switches(ui, app);
    }
    ui.add_space(4.0);
    counters(ui, app);
}

/// The Search menu has them too, for a window that is too low.
pub fn switches(ui: &mut Ui, app: &App) {
    let settings = app.settings();
    controls::switch(ui, app, Switch::PauseAtSolution, settings.pause_at_solution, "Pause at each solution");
    controls::switch(ui, app, Switch::ShowTests, settings.show_tests, "Show every square tested");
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
                    if ui
                        .selectable_label(strategy == current, strategy.title)
                        .on_hover_text(strategy.summary)
                        .clicked()
                    {
                        app.send(Setting::Strategy(strategy));
                    }
                }
            }
        });
        choices.response.accessible_name(format!("Strategy: {}", current.title));
    });
}

/// Only what the chosen strategy heeds, side by side.
fn tuning(ui: &mut Ui, app: &App) {
    let (strategy, tuning) = (app.watch().strategy, app.watch().tuning);
    let seed = |ui: &mut Ui, width| {
        let seed = NumberField::new("Random seed", 0..=u64::MAX).show(ui, tuning.seed, vec2(width, 24.0))?;
        Some(Tuning { seed, ..tuning })
    };
    let limit = |ui: &mut Ui, title, name, value: u32| {
        widgets::note(ui, title).on_hover_text(name);
        let field = NumberField::new(name, 0..=MOST_TUNED);
        field.show(ui, value.into(), vec2(ui.available_width(), 24.0)).map(|limit| limit as u32)
    };
    let changed = if strategy.climbs() {
        ui.columns_const(|[first, second, third]| {
            for column in [&mut *first, second, third] {
                column.spacing_mut().item_spacing.y = 2.0;
            }
            widgets::note(first, "Seed");
            let seed = seed(first, first.available_width());
            let sideways = limit(second, "Sideways", "Sideways moves in a row", tuning.sideways);
            let restarts = limit(third, "Restarts", "Restarts allowed", tuning.restarts);
            seed.or(sideways.map(|sideways| Tuning { sideways, ..tuning }))
                .or(restarts.map(|restarts| Tuning { restarts, ..tuning }))
        })
    } else if strategy.is_complete() {
        None
    } else {
        let row = ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 24.0),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.weak("Seed");
                seed(ui, ui.available_width())
            },
        );
        row.inner
    };
    if let Some(tuning) = changed {
        app.send(Action::Tune(tuning));
    }
}

pub fn counters(ui: &mut Ui, app: &App) {
    let (search, counters) = (app.watch().search(), app.watch().search().counters());
    let mut figures = vec![("Squares tested", counters.tests)];
    figures.extend(match search.course() {
        Some(course) => {
            let moves = if search.population().is_some() { "Crossovers" } else { "Moves" };
            [(moves, course.moves), ("Attacking pairs", search.attacking_pairs())]
        }
        None => [("Queens placed", counters.placements), ("Backtracks", counters.backtracks)],
    });
    figures.extend((counters.arcs > 0).then_some(("Arcs checked", counters.arcs)));
    for (name, figure) in figures.into_iter().chain([("Solutions found", counters.solutions)]) {
        widgets::figure(ui, name, &grouped(figure));
    }
}

pub fn run_buttons(ui: &mut Ui, app: &App) {
    ui.horizontal(|ui| transport(ui, app, ui.available_width()));
    let reset = 1.5 * widgets::share(ui, 4);
    let next = ui.available_width() - ui.spacing().item_spacing.x - reset;
    ui.horizontal(|ui| {
        Button::new("Next solution").width(next).runs(ui, app, Command::Watch(W::NextSolution));
        Button::new("Reset").width(reset).runs(ui, app, Command::Watch(W::Reset));
    });
}

/// Step back, Run and Step, in a row.
pub fn transport(ui: &mut Ui, app: &App, width: f32) {
    let gap = ui.spacing().item_spacing.x;
    let side = ((width - 3.0 * gap) / 4.0).floor();
    let (icon, name) = if app.watch().can_pause() { (Icon::Pause, "Pause") } else { (Icon::Run, "Run") };
    Button::icon(Icon::StepBack, "Step back").width(side).runs(ui, app, Command::Watch(W::StepBack));
    let run = Button::new(name).with_icon(icon).primary(true).width(width - 2.0 * (side + gap));
    run.runs(ui, app, Command::Watch(W::RunOrPause));
    Button::icon(Icon::Step, "Step").width(side).runs(ui, app, Command::Watch(W::Step));
}
