//! Compare's chart: the work of each strategy, by the size of the board.

use eframe::egui::{Align2, Color32, FontId, Stroke, TextStyle, Ui, vec2};
use egui_plot::{GridInput, GridMark, Line, LineStyle, Points};

use super::charts;
use super::comparison::{entrants, share_solved};
use crate::app::App;
use crate::jobs::compare::Outcome;
use crate::trace::Strategy;
use crate::ui::theme::palette;
use crate::words::{counted, roughly};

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
                    let width = size / if strategy == app.watch().strategy() { 4.0 } else { 8.0 };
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
            format!(" for each success, which came {}", share_solved(outcome))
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
        ui.painter().text(at, Align2::LEFT_CENTER, strategy.title, font, palette(ui).text);
    }
}
