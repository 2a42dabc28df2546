//! Watch's part of the left panel: the strategy, the speed, the buttons and the counters.

use eframe::egui::{ComboBox, Ui, vec2};

use crate::app::{Action, App, Command, Setting, Speed, Switch, WatchCommand as W};
use crate::trace::STRATEGIES;
use crate::ui::button::{Button, Icon};
use crate::ui::number_field::NumberField;
use crate::ui::{controls, widgets};
use crate::words::grouped;

pub fn controls(ui: &mut Ui, app: &App) {
    let (settings, current) = (app.settings(), app.settings().strategy());
    controls::position_switch(ui, app);
    widgets::heading(ui, "Strategy");
    ui.scope(|ui| {
        ui.spacing_mut().button_padding.y = 6.5;
        let choices =
            ComboBox::from_id_salt("strategy").selected_text(current.title).width(ui.available_width());
        let choices = choices.show_ui(ui, |ui| {
            for strategy in STRATEGIES {
                if ui
                    .selectable_label(strategy == current, strategy.title)
                    .on_hover_text(strategy.summary)
                    .clicked()
                {
                    app.send(Setting::Strategy(strategy));
                }
            }
        });
        choices.response.accessible_name(format!("Strategy: {}", current.title));
    });
    if !current.complete {
        ui.horizontal(|ui| {
            ui.weak("Seed");
            let size = vec2(ui.available_width(), 24.0);
            if let Some(seed) = NumberField::new("Random seed", 0..=u64::MAX).show(ui, app.watch().seed, size)
            {
                app.send(Action::Reseed(seed));
            }
        });
    }
    widgets::heading_with(ui, "Speed", &settings.speed.name());
    if let Some(notch) =
        widgets::slider(ui, "Speed slider", settings.speed.0 as u64, 0..=Speed::FULL.0 as u64, &[])
    {
        app.send(Setting::Speed(Speed(notch as usize)));
    }
    ui.add_space(2.0);
    run_buttons(ui, app);
    ui.add_space(4.0);
    controls::switch(ui, app, Switch::PauseAtSolution, settings.pause_at_solution, "Pause at each solution");
    controls::switch(ui, app, Switch::ShowTests, settings.show_tests, "Show every square tested");
    ui.add_space(4.0);
    counters(ui, app);
}

pub fn counters(ui: &mut Ui, app: &App) {
    let counters = app.watch().search().counters();
    widgets::figure(ui, "Squares tested", &grouped(counters.tests));
    widgets::figure(ui, "Queens placed", &grouped(counters.placements));
    widgets::figure(
        ui,
        if app.watch().strategy.complete { "Backtracks" } else { "Queens lifted" },
        &grouped(counters.backtracks),
    );
    widgets::figure(ui, "Solutions found", &grouped(counters.solutions));
}

pub fn run_buttons(ui: &mut Ui, app: &App) {
    let (quarter, rest) = (widgets::share(ui, 4), ui.available_width() - ui.spacing().item_spacing.x);
    let (icon, name) = if app.watch().can_pause() { (Icon::Pause, "Pause") } else { (Icon::Run, "Run") };
    ui.horizontal(|ui| {
        Button::icon(Icon::StepBack, "Step back").width(quarter).runs(ui, app, Command::Watch(W::StepBack));
        let run = Button::new(name).with_icon(icon).primary(true);
        run.width(rest - 2.0 * quarter - ui.spacing().item_spacing.x).runs(
            ui,
            app,
            Command::Watch(W::RunOrPause),
        );
        Button::icon(Icon::Step, "Step").width(quarter).runs(ui, app, Command::Watch(W::Step));
    });
    ui.horizontal(|ui| {
        Button::new("Next solution").width(rest - 1.5 * quarter).runs(
            ui,
            app,
            Command::Watch(W::NextSolution),
        );
        Button::new("Reset").width(1.5 * quarter).runs(ui, app, Command::Watch(W::Reset));
    });
}
