//! Compare: the strategies side by side on this board, and the terms of the experiment.

use eframe::egui::{Align, Color32, Label, Layout, Rect, RichText, Sense, Stroke, Ui, UiBuilder, pos2, vec2};

use crate::app::watch::{CompareChoices, WatchAction, WatchCommand};
use crate::app::{Action, App, Command};
use crate::board::Size;
use crate::jobs::compare::{BUDGET, Outcome};
use crate::trace::{Ending, STRATEGIES, Strategy};
use crate::ui::number_field::NumberField;
use crate::ui::theme::{colour, palette};
use crate::ui::{controls, widgets};
use crate::words::{counted, grouped, roughly};

const MOST_RUNS: u64 = 100_000;

pub fn panel(ui: &mut Ui, app: &App) {
    let (choices, tuning) = (app.watch().comparison.choices, app.watch().tuning);
    if let Some(to_all) =
        widgets::segments(ui, choices.to_all, &[(false, "First solution"), (true, "All solutions")])
    {
        app.send(Action::Watch(WatchAction::ChangeComparison(CompareChoices { to_all, ..choices })));
    }
    table(ui, app);
    if app.is_presenting() {
        return;
    }
    ui.add_space(2.0);
    fields(ui, app, choices);
    controls::commands(ui, app, &[Command::Watch(WatchCommand::SaveComparison)]);
    widgets::note(
        ui,
        format!(
            "Work is counted in checks: each asks whether two squares attack each other, looking ahead included. \
             The budget of a run is {}. The bars are on a log scale.",
            roughly(BUDGET as f64)
        ),
    );
    if !choices.to_all {
        widgets::note(
            ui,
            format!(
                "A local search's bar is the median of the runs that solved it, with their middle half as a line. \
                 Its point on the chart counts the failed runs too. \
                 Hill climbing has {} and {}.",
                counted(tuning.sideways, "sideways move"),
                counted(tuning.restarts, "restart")
            ),
        );
    }
}

fn fields(ui: &mut Ui, app: &App, choices: CompareChoices) {
    let ([least, most], largest) = (choices.sides, Size::LARGEST as u64);
    let field = |ui: &mut Ui, title, name, value: usize, most| {
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::note(ui, title);
        NumberField::new(name, 1..=most)
            .show(ui, value as u64, vec2(ui.available_width(), 24.0))
            .map(|value| value as usize)
    };
    let changed = ui.columns_const(|[first, second, third]| {
        let from =
            field(first, "From size", "Smallest size", least, largest).map(|least| [least, most.max(least)]);
        let to = field(second, "To size", "Largest size", most, largest).map(|most| [least.min(most), most]);
        let runs = (!choices.to_all)
            .then(|| field(third, "Runs", "Runs of each", choices.runs as usize, MOST_RUNS))
            .flatten();
        let sides = from.or(to).map(|sides| CompareChoices { sides, ..choices });
        sides.or(runs.map(|runs| CompareChoices { runs: runs as u32, ..choices }))
    });
    if let Some(choices) = changed {
        app.send(Action::Watch(WatchAction::ChangeComparison(choices)));
    }
}

/// Each with its colour.
fn entrants(ui: &Ui, app: &App) -> impl Iterator<Item = (&'static Strategy, Color32)> + use<> {
    let to_all = app.watch().comparison.choices.to_all;
    STRATEGIES
        .into_iter()
        .zip(palette(ui).series.iter().copied().map(colour))
        .filter(move |(strategy, _)| strategy.is_complete() || !to_all)
}

fn table(ui: &mut Ui, app: &App) {
    let outcomes = app.watch().comparison.on_position();
    let longest = outcomes.iter().filter_map(|outcome| Some(outcome.checks?[2])).max().unwrap_or(0);
    // The shortest bar stands for a factor of three, and only a run that was cut short fills the whole track.
    let origin =
        outcomes.iter().filter_map(|outcome| Some(outcome.checks?[0] + 1)).min().unwrap_or(1) as f32 / 3.0;
    let share =
        |checks: u64| ((checks + 1) as f32 / origin).ln() / ((longest + 1) as f32 / origin).ln() * 0.9;
    widgets::heading_with(ui, &format!("On this {} board", app.subject().size()), "checks");
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for (strategy, colour) in entrants(ui, app) {
            let outcome = outcomes.iter().find(|outcome| outcome.strategy == strategy);
            widgets::figure(ui, strategy.title, &outcome.map_or("…".into(), median));
            let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), 14.0), Sense::hover());
            let (track, label) = row.split_left_right_at_x(row.right() - 90.0);
            let up_to = |share: f32| track.left() + share * track.width();
            let bar = |share| Rect::from_x_y_ranges(track.left()..=up_to(share), track.y_range().shrink(3.5));
            ui.painter().rect_filled(bar(1.0), 2, palette(ui).control);
            let Some(outcome) = outcome else { continue };
            let length =
                outcome.checks.map_or(f32::from(outcome.cut_short > 0), |[_, median, _]| share(median));
            ui.painter().rect_filled(bar(length), 2, colour);
            if !strategy.is_complete() && outcome.solved > 0 {
                // Right under the figure that it qualifies.
                let place = UiBuilder::new().max_rect(label).layout(Layout::right_to_left(Align::Min));
                ui.new_child(place)
                    .add(Label::new(RichText::new(share_solved(outcome)).size(12.0).weak()).extend());
                ui.add_space(3.0);
            }
            if let Some([lower, median, upper]) = outcome.checks.filter(|_| outcome.solved > 1) {
                let (ends, pen) =
                    ([lower, upper].map(|checks| up_to(share(checks))), Stroke::new(1.5, palette(ui).text));
                ui.painter().line_segment(ends.map(|end| pos2(end, track.center().y)), pen);
                ends.into_iter()
                    .for_each(|end| _ = ui.painter().vline(end, track.y_range().shrink(2.0), pen));
                response.on_hover_text(format!(
                    "{} of {} solved it. Their median is {}, and their middle half took from {} to {}.",
                    grouped(outcome.solved),
                    counted(outcome.runs, "run"),
                    counted(median, "check"),
                    grouped(lower),
                    grouped(upper)
                ));
            }
        }
    });
}

/// Of an outcome with a success. Never rounded to none or to all.
fn share_solved(&Outcome { solved, runs, .. }: &Outcome) -> String {
    match 100.0 * f64::from(solved) / f64::from(runs) {
        ..1.0 => "in <1% of runs".into(),
        percent if solved < runs => format!("in {:.0}% of runs", percent.min(99.0)),
        _ => "in every run".into(),
    }
}

fn median(outcome: &Outcome) -> String {
    let excuse = match (outcome.checks, outcome.failure) {
        (Some([_, median, _]), _) => return grouped(median),
        (_, None) => "over budget",
        (_, Some(Ending::Exhausted)) => "none exists",
        (_, Some(Ending::Conflict)) => "cannot start",
        (_, Some(Ending::FrontierFull { .. })) => "out of memory",
        (_, Some(Ending::FoundOne | Ending::GaveUp | Ending::Stuck)) => "none found",
    };
    excuse.into()
}
