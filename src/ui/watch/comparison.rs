//! Compare: the strategies side by side, on this board and over a range of sizes.

use eframe::egui::{Color32, FontId, Label, Rect, RichText, Sense, Stroke, TextStyle, Ui, pos2, vec2};
use egui_plot::{GridInput, GridMark, Line, LineStyle, Points};

use super::charts;
use crate::app::{Action, App, Command, CompareChoices};
use crate::board::Size;
use crate::jobs::compare::{BUDGET, Outcome};
use crate::trace::{Ending, STRATEGIES, Strategy};
use crate::ui::number_field::NumberField;
use crate::ui::theme::palette;
use crate::ui::{controls, widgets};
use crate::words::{counted, grouped, roughly};

const MOST_RUNS: u64 = 100_000;

pub fn panel(ui: &mut Ui, app: &App) {
    let (choices, tuning) = (app.watch().comparison.choices, app.watch().tuning);
    if let Some(to_all) =
        widgets::segments(ui, choices.to_all, &[(false, "First solution"), (true, "All solutions")])
    {
        app.send(Action::ChangeComparison(CompareChoices { to_all, ..choices }));
    }
    table(ui, app);
    if app.is_presenting() {
        return;
    }
    ui.add_space(2.0);
    fields(ui, app, choices);
    controls::commands(ui, app, &[Command::SaveComparison]);
    widgets::note(
        ui,
        format!(
            "Work is counted in checks: each asks whether two squares attack each other, looking ahead included. \
             A run is allowed {}. The bars are on a log scale.",
            roughly(BUDGET as f64)
        ),
    );
    if !choices.to_all {
        widgets::note(
            ui,
            format!(
                "A local search shows the median of the runs that solved it, and their middle half as a line. \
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
        app.send(Action::ChangeComparison(choices));
    }
}

/// Each with its colour.
fn entrants(ui: &Ui, app: &App) -> impl Iterator<Item = (&'static Strategy, Color32)> + use<> {
    let to_all = app.watch().comparison.choices.to_all;
    STRATEGIES
        .into_iter()
        .zip(palette(ui).series)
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
    widgets::heading_with(ui, &format!("On this {} board", app.size()), "checks");
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for (strategy, colour) in entrants(ui, app) {
            let outcome = outcomes.iter().find(|outcome| outcome.strategy == strategy);
            widgets::figure(ui, strategy.title, &outcome.map_or("…".into(), median));
            let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), 14.0), Sense::hover());
            let (track, label) = row.split_left_right_at_x(row.right() - 76.0);
            let up_to = |share: f32| track.left() + share * track.width();
            let bar = |share| Rect::from_x_y_ranges(track.left()..=up_to(share), track.y_range().shrink(3.5));
            ui.painter().rect_filled(bar(1.0), 2, palette(ui).control);
            let Some(outcome) = outcome else { continue };
            let length =
                outcome.checks.map_or(f32::from(outcome.cut_short > 0), |[_, median, _]| share(median));
            ui.painter().rect_filled(bar(length), 2, colour);
            if !strategy.is_complete() {
                let solved = RichText::new(share_solved(outcome)).size(12.0).weak();
                ui.place(label, Label::new(solved).extend());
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

/// Never rounded to none or to all.
fn share_solved(&Outcome { solved, runs, .. }: &Outcome) -> String {
    match 100.0 * f64::from(solved) / f64::from(runs) {
        ..1.0 if solved > 0 => "<1% solved".into(),
        percent if solved < runs => format!("{:.0}% solved", percent.min(99.0)),
        _ => "all solved".into(),
    }
}

fn median(outcome: &Outcome) -> String {
    let excuse = match (outcome.checks, outcome.failure) {
        (Some([_, median, _]), _) => return grouped(median),
        (_, None) => "over budget",
        (_, Some(Ending::Exhausted)) => "none exists",
        (_, Some(Ending::Conflict)) => "cannot start",
        (_, Some(Ending::FrontierFull { .. })) => "too wide",
        (_, Some(Ending::FoundOne | Ending::GaveUp | Ending::Stuck)) => "none found",
    };
    excuse.into()
}

/// Fills the room that is left, with its key under it.
pub fn chart(ui: &mut Ui, app: &App) {
    let (comparison, size) = (&app.watch().comparison, TextStyle::Body.resolve(ui.style()).size);
    let ([least, most], entrants) = (comparison.choices.sides, Vec::from_iter(entrants(ui, app)));
    // Where the key would take a line for each, the colours of the table must do.
    let across = Some((ui.available_width() / (11.5 * size)) as usize).filter(|&across| across > 1);
    let height = ui.available_height()
        - across.map_or(0, |across| entrants.len().div_ceil(across)) as f32 * 1.5 * size
        - 14.0;
    let point = |outcome: &Outcome| {
        Some([outcome.size.get() as f64, (outcome.checks_per_success?.max(1) as f64).log10()])
    };
    let heights = || comparison.by_size().iter().filter_map(point).map(|[_, height]| height);
    let (foot, top) = (heights().fold(2.0, f64::min).floor(), heights().fold(4.0, f64::max).ceil());
    let name = format!("Checks by size: {}", counted(heights().count() as u64, "point"));
    let shown = ui.scope(|ui| {
        let plot = charts::plot_with_axes(ui, "by size", height, "board size");
        let plot = plot
            .default_x_bounds(least as f64 - 0.4, most as f64 + 0.4)
            .default_y_bounds(foot - 0.2, top + 0.2);
        let powers = move |_: GridInput| {
            (foot as u8..=top as u8).map(|power| GridMark { value: power.into(), step_size: top }).collect()
        };
        plot.y_grid_spacer(powers).y_axis_formatter(|mark, _| roughly(10f64.powf(mark.value))).show(
            ui,
            |plot| {
                for &(strategy, colour) in &entrants {
                    let own: Vec<_> = comparison
                        .by_size()
                        .iter()
                        .filter(|outcome| outcome.strategy == strategy)
                        .map(point)
                        .collect();
                    let width = size / if strategy == app.watch().strategy { 4.0 } else { 8.0 };
                    let style = if strategy.is_complete() {
                        LineStyle::Solid
                    } else {
                        LineStyle::Dashed { length: size / 2.0 }
                    };
                    // A size with no solution found leaves a gap.
                    for stretch in own.split(Option::is_none) {
                        let points: Vec<_> = stretch.iter().flatten().copied().collect();
                        plot.line(
                            Line::new("", points.clone())
                                .allow_band(false)
                                .color(colour)
                                .width(width)
                                .style(style)
                                .allow_hover(false),
                        );
                        plot.points(
                            Points::new("", points).color(colour).radius(width + 1.0).allow_hover(false),
                        );
                    }
                }
            },
        )
    });
    let (response, transform) = (shown.inner.response.accessible_name(name), shown.inner.transform);
    let distance = |outcome: &Outcome| {
        Some(transform.position_from_point(&point(outcome)?.into()).distance(response.hover_pos()?) as u32)
    };
    let nearest = comparison
        .by_size()
        .iter()
        .filter_map(|outcome| Some((distance(outcome)?, outcome)))
        .min_by_key(|(distance, _)| *distance);
    if let Some((..16, outcome)) = nearest {
        let solved = if outcome.strategy.is_complete() {
            String::new()
        } else {
            format!(", {}", share_solved(outcome))
        };
        let checks = counted(outcome.checks_per_success.unwrap_or(0), "check");
        response.on_hover_text_at_pointer(format!(
            "{}, {}: {checks}{solved}",
            outcome.strategy.title, outcome.size
        ));
    }
    if let Some(across) = across {
        key(ui, &entrants, across, size);
    }
}

fn key(ui: &mut Ui, entrants: &[(&Strategy, Color32)], across: usize, size: f32) {
    let (corner, cell) = (ui.cursor().min, vec2(ui.available_width() / across as f32, 1.5 * size));
    for (index, (strategy, colour)) in entrants.iter().enumerate() {
        let start = corner + vec2((index % across) as f32, (index / across) as f32 + 0.5) * cell;
        let pieces: &[[f32; 2]] =
            if strategy.is_complete() { &[[0.0, 1.4]] } else { &[[0.0, 0.55], [0.85, 1.4]] };
        for piece in pieces {
            ui.painter().line_segment(
                piece.map(|along| start + vec2(along * size, 0.0)),
                Stroke::new(size / 5.0, *colour),
            );
        }
        let (at, font) = (start + vec2(1.8 * size, 0.0), FontId::proportional(size * 0.9));
        ui.painter().text(at, eframe::egui::Align2::LEFT_CENTER, strategy.title, font, palette(ui).text);
    }
}
