//! Compare: the strategies side by side on this board, and the settings of the experiment.

use eframe::egui::{Sense, Ui, vec2};

use crate::app::watch::{CompareChoices, Measure, WatchAction, WatchCommand};
use crate::app::{Action, App, Command};
use crate::board::Size;
use crate::jobs::compare::{BUDGET, MOST_RUNS, StrategyResult};
use crate::message::{Message, message};
use crate::text::amounts::roughly;
use crate::trace::{Ending, Strategy};
use crate::ui::button::Button;
use crate::ui::number_field::NumberField;
use crate::ui::speaker::Speaker;
use crate::ui::theme::{colour, palette};
use crate::ui::{controls, widgets};

const BAR_HEIGHT: f32 = 7.0;

pub fn panel(ui: &mut Ui, app: &App) {
    let before = &app.watch().comparison.choices;
    let mut choices = before.clone();
    let measures = [
        (Measure::Checks, message!("compare-checks")),
        (Measure::Moves, message!("counter-moves")),
        (Measure::Solved, message!("compare-solved")),
    ];
    widgets::choose(ui, message!("choice-of-measure"), &mut choices.measure, &measures);
    widgets::choose(
        ui,
        message!("choice-of-goal"),
        &mut choices.to_all,
        &[(false, message!("compare-to-first")), (true, message!("save-all"))],
    );
    let more = Button::new(message!("compare-strategies")).width(ui.available_width()).show(ui);
    widgets::popup(&more, |ui| strategy_checkboxes(ui, &mut choices));
    table(ui, app);
    ui.add_space(2.0);
    fields(ui, &mut choices);
    controls::commands(ui, app, &[Command::Watch(WatchCommand::SaveComparison)]);
    widgets::note(ui, message!("compare-method", budget = roughly(BUDGET as f64)));
    if choices != *before {
        app.send(Action::Watch(WatchAction::ChangeComparison(choices)));
    }
}

fn strategy_checkboxes(ui: &mut Ui, choices: &mut CompareChoices) {
    ui.set_width(200.0);
    for strategy in Strategy::all() {
        let mut is_ticked = choices.has(strategy) && choices.admits(strategy);
        ui.add_enabled_ui(choices.admits(strategy), |ui| {
            let response = widgets::checkbox(ui, &mut is_ticked, strategy.title.clone());
            if response.on_disabled_hover_text(ui.say(message!("compare-stops-at-first"))).changed() {
                choices.tick(strategy, is_ticked);
            }
        });
    }
}

/// The two sizes stand side by side, and the number of runs under them.
fn fields(ui: &mut Ui, choices: &mut CompareChoices) {
    let field = |ui: &mut Ui, id, title: Message, value: usize, most: usize| {
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::note(ui, title.clone());
        let size = vec2(ui.available_width(), 24.0);
        NumberField::new(id, title, 1..=most as u64).show(ui, value as u64, size).map(|value| value as usize)
    };
    let [least, most] = choices.sides;
    ui.columns_const(|[left, right]| {
        if let Some(least) = field(left, "least", message!("compare-smallest"), least, Size::LARGEST) {
            choices.sides = [least, most.max(least)];
        }
        if let Some(most) = field(right, "most", message!("compare-largest"), most, Size::LARGEST) {
            choices.sides = [least.min(most), most];
        }
        let most_runs = MOST_RUNS as usize;
        if !choices.to_all
            && let Some(runs) =
                field(left, "runs", message!("compare-runs"), choices.runs as usize, most_runs)
        {
            choices.runs = runs as u32;
        }
    });
}

fn table(ui: &mut Ui, app: &App) {
    let comparison = &app.watch().comparison;
    let measure = comparison.choices.measure;
    let results = comparison.on_position();
    let values: Vec<_> = results.iter().filter_map(|result| measure.of(result)).collect();
    let scale = if measure.is_logarithmic() { message!("compare-log-scale") } else { Message::NONE };
    let title = message!("compare-table", has_givens = comparison.has_givens(), side = app.side());
    widgets::heading_with(ui, title, scale);
    ui.add_space(2.0);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for strategy in comparison.choices.entrants() {
            let result = results.iter().find(|result| result.strategy == strategy);
            let value = result.and_then(|result| measure.of(result));
            let text = match (value, result) {
                (Some(value), _) => measure.shown(value),
                (None, Some(result)) => why_none(result),
                (None, None) => Message::from("…"),
            };
            widgets::figure(ui, strategy.title.clone(), text);
            bar(ui, strategy, value.map_or(0.0, |value| length_of(value, measure, &values)));
            let remarks =
                [result.and_then(record_of_runs), app.watch().tunings.changes(strategy, app.side())];
            for remark in remarks.into_iter().flatten() {
                widgets::note(ui, remark);
            }
            ui.add_space(5.0);
        }
    });
}

/// The share of its track that a bar fills. On the logarithmic scale, the shortest stands for a factor of three.
fn length_of(value: f64, measure: Measure, all_values: &[f64]) -> f32 {
    if !measure.is_logarithmic() {
        return (value / 100.0) as f32;
    }
    let origin = (all_values.iter().copied().fold(value, f64::min) + 1.0) / 3.0;
    let longest = all_values.iter().copied().fold(value, f64::max) + 1.0;
    (((value + 1.0) / origin).ln() / (longest / origin).ln()) as f32
}

fn bar(ui: &mut Ui, strategy: &Strategy, length: f32) {
    let (track, _) = ui.allocate_exact_size(vec2(ui.available_width(), BAR_HEIGHT), Sense::hover());
    let series = palette(ui).series;
    ui.painter().rect_filled(track, 2, palette(ui).control);
    let filled = track.with_max_x(track.left() + length * track.width());
    ui.painter().rect_filled(filled, 2, colour(series[strategy.colour % series.len()]));
}

/// The figures that the textbooks give for a strategy that follows a seed.
fn record_of_runs(result: &StrategyResult) -> Option<Message> {
    if result.strategy.is_complete() {
        return None;
    }
    let is_local = result.strategy.is_local();
    let share = Measure::Solved.shown(Measure::Solved.of(result)?);
    let means = [result.moves_when_solved, result.moves_when_failed];
    let means = match means.map(|mean| mean.map(|mean| Measure::Moves.shown(mean))) {
        [Some(solved), Some(failed)] => message!("compare-means", is_local, solved, failed),
        [Some(mean), None] | [None, Some(mean)] => message!("compare-mean", is_local, mean),
        [None, None] => return None,
    };
    Some(message!("compare-share", share, runs = result.runs).then(means))
}

/// Says why a strategy has no value to show.
fn why_none(result: &StrategyResult) -> Message {
    match result.failure {
        None => message!("compare-over-budget"),
        Some(Ending::Exhausted) => message!("compare-none-exists"),
        Some(Ending::Conflict) => message!("compare-cannot-start"),
        Some(Ending::FrontierFull { .. }) => message!("compare-out-of-memory"),
        Some(Ending::FoundOne | Ending::GaveUp | Ending::Stuck(_)) => message!("compare-none-found"),
    }
}
