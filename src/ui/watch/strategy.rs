//! The choice of a strategy, and the fields for the settings that it has.

use eframe::egui::{TextStyle, Ui, Vec2, vec2};

use crate::app::watch::WatchAction;
use crate::app::{Action, App};
use crate::message::message;
use crate::trace::{Parameter, ParameterKind, STRATEGIES};
use crate::ui::number_field::{NumberField, checked_field};
use crate::ui::speaker::Speaker;
use crate::ui::widgets;

const FIELD_HEIGHT: f32 = 24.0;

#[derive(Clone, Copy)]
enum SettingField {
    Seed,
    Number(&'static Parameter),
}

impl SettingField {
    /// The width at which its name wraps only between words, and its value is whole.
    fn least_width(self, ui: &Ui, app: &App) -> f32 {
        let small = TextStyle::Small.resolve(ui.style());
        let Self::Number(parameter) = self else {
            return widgets::widest_word(ui, &ui.say(message!("watch-seed")), &small);
        };
        let value = ui.say(parameter.shown(app.watch().run().tuning().value(parameter, app.side())));

        widgets::widest_word(ui, &ui.say(parameter.title), &small).max(widgets::width_of_field(ui, &value))
    }
}

pub fn chooser(ui: &mut Ui, app: &App) {
    let current = app.watch().strategy();
    let list = widgets::drop_down(ui, "strategy", current.title.clone(), |ui| {
        for family in STRATEGIES.chunk_by(|one, next| one.family == next.family) {
            widgets::heading(ui, family[0].family.title());
            for &strategy in family {
                let choice = ui.selectable_label(strategy == current, ui.say(strategy.title));
                if choice.on_hover_text(ui.say(strategy.summary.message(app.labels()))).clicked() {
                    app.send(WatchAction::Strategy(strategy));
                }
            }
        }
    });
    list.accessible_name(ui.say(message!(
        "name-and-value",
        name = message!("watch-strategy"),
        value = current.title
    )));
}

/// Shows only what the chosen strategy heeds: its numbers side by side, and then its switches.
pub fn settings(ui: &mut Ui, app: &App) {
    let strategy = app.watch().strategy();
    let (switches, numbers): (Vec<_>, Vec<_>) =
        strategy.parameters.iter().partition(|parameter| parameter.kind == ParameterKind::Switch);
    let mut fields = if strategy.is_complete() { Vec::new() } else { vec![SettingField::Seed] };
    fields.extend(numbers.into_iter().map(SettingField::Number));
    let widest = fields.iter().map(|field| field.least_width(ui, app)).fold(0.0, f32::max);
    let most_per_row = if fields.len() == 4 { 2 } else { 3 };
    let per_row =
        (2..=most_per_row).rev().find(|&count| widest <= widgets::equal_width(ui, count)).unwrap_or(1);
    for row in fields.chunks(per_row) {
        ui.columns(per_row, |columns| {
            for (ui, field) in columns.iter_mut().zip(row) {
                ui.spacing_mut().item_spacing.y = 2.0;
                let size = vec2(ui.available_width(), FIELD_HEIGHT);
                match field {
                    SettingField::Seed => seed(ui, app, size),
                    SettingField::Number(parameter) => number(ui, app, parameter, size),
                }
            }
        });
    }
    for parameter in switches {
        let mut is_on = app.watch().run().tuning().is_on(parameter);
        let response = widgets::checkbox(ui, &mut is_on, parameter.title.clone());
        if response.on_hover_text(ui.say(parameter.meaning.message(app.labels()))).changed() {
            app.send(Action::Watch(WatchAction::Tune(parameter.name, f64::from(is_on))));
        }
    }
}

fn seed(ui: &mut Ui, app: &App, size: Vec2) {
    let name = message!("watch-seed.name");
    widgets::note(ui, message!("watch-seed")).on_hover_text(ui.say(&name));
    if let Some(seed) = NumberField::new("seed", name, 0..=u64::MAX).show(ui, app.watch().tunings.seed, size)
    {
        app.send(Action::Watch(WatchAction::Seed(seed)));
    }
}

fn number(ui: &mut Ui, app: &App, parameter: &'static Parameter, size: Vec2) {
    let side = app.side();
    let meaning = parameter.meaning.message(app.labels());
    widgets::note(ui, parameter.title.clone()).on_hover_text(ui.say(&meaning));
    let shown = parameter.shown(app.watch().run().tuning().value(parameter, side));
    let language = ui.language();
    let parse = |text: &str| {
        parameter
            .parse(&language.with_decimal_point(text), side)
            .map_err(|fault| message!("watch-setting-takes", wanted = fault.wanted()))
    };
    if let Some(value) = checked_field(ui, parameter.name, &meaning, &shown, size, parse) {
        app.send(Action::Watch(WatchAction::Tune(parameter.name, value)));
    }
}
