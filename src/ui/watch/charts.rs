//! The charts of one search: placements by row, and attacking pairs over time.

use std::ops::RangeInclusive;

use eframe::egui::{Align2, Color32, FontId, RichText, Sense, TextStyle, Ui, Vec2};
use egui_plot::{
    AxisHints, Bar, BarChart, GridInput, GridMark, Line, Plot, PlotPoint, PlotResponse, Points, Text,
};

use crate::app::watch::WatchAction;
use crate::app::{Action, App};
use crate::board::Labels;
use crate::trace::{Course, Search};
use crate::ui::theme::palette;
use crate::ui::widgets;
use crate::words::grouped;

/// Without axes: its bars carry their own figures.
fn still_plot<'a>(name: &str, height: f32) -> Plot<'a> {
    let plot = Plot::new(name)
        .height(height)
        .min_size(Vec2::ZERO)
        .set_margin_fraction(Vec2::ZERO)
        .sense(Sense::hover());
    let plot = plot.allow_zoom(false).allow_drag(false).allow_scroll(false).allow_boxed_zoom(false);
    plot.show_axes(false).show_grid(false).show_background(false).show_crosshair(false)
}

fn bar(place: f64, length: f64, width: f64, colour: Color32) -> Bar {
    Bar::new(place, length).width(width).fill(colour).stroke((0.0, colour))
}

pub fn placements(ui: &mut Ui, search: &dyn Search, labels: Labels) {
    let (palette, side) = (palette(ui), search.position().size().get());
    let counts = search.progress().placements_by_row[..side].to_vec();
    let most = counts.iter().copied().max().unwrap_or(0).max(1) as f64;
    let has_room = ui.available_width() / side as f32 > 6.5 * most.to_string().len().max(2) as f32;
    let name =
        format!("Placements by row: {}", counts.iter().map(u64::to_string).collect::<Vec<_>>().join(" "));
    let plot = still_plot("placements", ui.available_height().max(40.0))
        .include_y(-0.22 * most)
        .include_y(1.25 * most);
    let shown = plot.include_x(-0.5).include_x(side as f64 - 0.5).show(ui, move |plot| {
        let bars = counts
            .iter()
            .enumerate()
            .map(|(row, &count)| bar(row as f64, count as f64, 0.75, palette.accent).name(labels.row(row)));
        let tip = |bar: &Bar, _: &BarChart| format!("{}: {}", bar.name, grouped(bar.value as u64));
        plot.bar_chart(BarChart::new("", bars.collect()).element_formatter(Box::new(tip)));
        for (row, &count) in
            counts.iter().enumerate().filter(|(row, _)| has_room || [0, side - 1].contains(row))
        {
            let text = |height: f64, text: String, colour| {
                Text::new(
                    "",
                    PlotPoint::new(row as f64, height),
                    RichText::new(text).size(10.5).color(colour),
                )
                .allow_hover(false)
            };
            plot.text(text(0.0, labels.row_mark(row), palette.quiet).anchor(Align2::CENTER_TOP));
            if has_room {
                plot.text(text(count as f64, count.to_string(), palette.text).anchor(Align2::CENTER_BOTTOM));
            }
        }
    });
    shown.response.accessible_name(name);
}

/// The attacking pairs of a local search, step by step. A click goes to that step.
pub fn course(ui: &mut Ui, app: &App, course: &Course, height: f32) {
    let (palette, steps) =
        (palette(ui), app.watch().run().furthest.max(app.watch().search().counters().steps()));
    let points: Vec<_> = course.points().map(|(step, pairs)| [step as f64, pairs.into()]).collect();
    // Each value holds until the next.
    let corners = points.windows(2).flat_map(|pair| [pair[0], [pair[1][0], pair[0][1]]]);
    let (stairs, latest): (Vec<_>, _) =
        (corners.chain(points.last().copied()).collect(), points.last().copied());
    let name = match course.first_pairs().zip(latest) {
        Some((first, [_, last])) => format!("Attacking pairs over time: from {first} to {last}"),
        None => "Attacking pairs over time: no full board yet".into(),
    };
    let most = points.iter().map(|point| point[1]).fold(4.0, f64::max);
    let shown = widgets::well(ui).show(ui, |ui| {
        let plot = plot_with_axes(ui, "course", height - 16.0, "step").sense(Sense::click());
        let plot = plot
            .default_x_bounds(0.0, steps.max(10) as f64 * 1.03)
            .default_y_bounds(-0.06 * most, 1.1 * most);
        let plot = plot.y_axis_formatter(whole_number).y_grid_spacer(whole_marks(5.0));
        plot.show(ui, move |plot| {
            plot.line(
                Line::new("", stairs).allow_band(false).color(palette.accent).width(1.6).allow_hover(false),
            );
            plot.points(
                Points::new("", Vec::from_iter(latest)).color(palette.current).radius(3.5).allow_hover(false),
            );
        })
    });
    let PlotResponse { response, transform, .. } = shown.inner;
    let step = response
        .hover_pos()
        .map(|pointer| (transform.value_from_position(pointer).x.round() as u64).min(steps));
    let response = response.accessible_name(name);
    if let Some(step) = step.filter(|_| steps > 0 && app.watch().quiz.is_none())
        && response.on_hover_text_at_pointer(format!("Go to step {}", grouped(step))).clicked()
    {
        app.send(Action::Watch(WatchAction::GoToStep(step)));
    }
}

/// Counts whole `units` along its foot.
pub fn plot_with_axes<'a>(ui: &mut Ui, name: &str, height: f32, units: &str) -> Plot<'a> {
    let size = TextStyle::Body.resolve(ui.style()).size * 0.82;
    ui.style_mut().text_styles.insert(TextStyle::Body, FontId::proportional(size));
    let foot = AxisHints::new_x()
        .label(RichText::new(units).weak())
        .formatter(whole_number)
        .label_spacing(20.0..=21.0);
    let plot = still_plot(name, height.max(40.0))
        .show_axes(true)
        .show_grid([false, true])
        .show_x(false)
        .show_y(false);
    // Or it would keep the bounds of its first frame.
    plot.reset()
        .grid_color(palette(ui).line)
        .custom_x_axes(vec![foot])
        .x_grid_spacer(whole_marks((ui.available_width() / (4.0 * size)).into()))
        .y_axis_min_width(size)
}

fn whole_number(mark: GridMark, _: &RangeInclusive<f64>) -> String {
    grouped(mark.value as u64)
}

/// At most so many marks, on whole multiples of 1, 2 or 5 times a power of ten.
fn whole_marks(most: f64) -> impl Fn(GridInput) -> Vec<GridMark> {
    move |GridInput { bounds: (from, to), .. }| {
        let mut gaps = (0..19).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10f64.powi(power)));
        let gap = gaps.find(|gap| (to - from) / gap <= most.max(2.0)).unwrap_or(f64::MAX);
        let marks = (from.max(0.0) / gap).ceil() as u64..=(to / gap) as u64;
        marks.map(|mark| GridMark { value: mark as f64 * gap, step_size: to - from }).collect()
    }
}
