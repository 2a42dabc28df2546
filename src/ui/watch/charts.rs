//! Shows a chart, and makes those of a search answer to the pointer.

use eframe::egui::{Pos2, Response, Role, Sense, TextStyle, Ui, vec2};

use crate::app::watch::WatchAction;
use crate::app::{Action, App};
use crate::message::{Message, message};
use crate::scene::chart::{Chart, ChartDrawing, Value};
use crate::ui::speaker::Speaker;
use crate::ui::theme::{RADIUS, palette};
use crate::ui::{paint, widgets};

/// The pointer is on a value if it is within this many points.
const NEAR: f32 = 16.0;
/// Charts stand above each other only if each can be this high.
const LOWEST_STACKED: f32 = 125.0;

/// A chart as it stands on the screen.
struct PaintedChart<'a> {
    response: Response,
    drawing: ChartDrawing<'a>,
    origin: Pos2,
}

/// Paints a chart across the whole width. A screen reader says its title, and then `summary`.
fn show<'a>(ui: &mut Ui, chart: &'a Chart, height: f32, summary: Message) -> PaintedChart<'a> {
    let (frame, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height.max(90.0)), Sense::CLICK);
    widgets::describe(
        &response,
        Role::Image,
        message!("name-and-value", name = &chart.title, value = summary),
    );
    ui.painter().rect_filled(frame, RADIUS + 1, palette(ui).well);
    let is_large = frame.width() > 480.0 && frame.height() > 240.0;
    let inner = frame.shrink(if is_large { 14.0 } else { 7.0 });
    let type_size = TextStyle::Body.resolve(ui.style()).size * if is_large { 0.95 } else { 0.78 };
    let drawing = ChartDrawing::new(chart, inner.size().into(), type_size, ui.language());
    paint::shapes(ui, inner.min, 1.0, drawing.shapes(&palette(ui).inks()));
    PaintedChart { response, drawing, origin: inner.min }
}

/// Shows how a local search has gone, in as many of its charts as there is room for.
pub fn conflict_history(ui: &mut Ui, app: &App, height: f32) {
    let mut charts = app.watch().charts_of_run();
    charts.truncate(((height / LOWEST_STACKED) as usize).max(1));
    let gaps = ui.spacing().item_spacing.y * (charts.len() - 1) as f32;
    for chart in &charts {
        over_time(ui, app, chart, (height - gaps) / charts.len() as f32);
    }
}

/// Shows a chart that has the steps along its foot. A click on it goes to that step.
fn over_time(ui: &mut Ui, app: &App, chart: &Chart, height: f32) {
    let watch = app.watch();
    let values = chart.series[0].values.iter().flatten();
    let to_three_decimals = |&[_, value]: &Value| (value * 1e3).round() / 1e3;
    let first = values.clone().map(to_three_decimals).next();
    let last = values.map(to_three_decimals).next_back();
    let summary = match (first, last) {
        (Some(first), Some(last)) => message!("chart-summary", first, last),
        _ => message!("chart-is-empty"),
    };
    let PaintedChart { response, drawing, origin } = show(ui, chart, height, summary);
    let furthest = watch.run().furthest;
    let Some(pointer) = response.hover_pos() else { return };
    if furthest == 0 || watch.quiz.is_some() {
        return;
    }
    let step = (drawing.value_across(pointer.x - origin.x).round() as u64).min(furthest);
    if response.on_hover_text_at_pointer(ui.say(message!("watch-go-to-step", step))).clicked() {
        app.send(Action::Watch(WatchAction::GoToStep(step)));
    }
}

/// Compare's chart, which fills the room that is left.
pub fn comparison(ui: &mut Ui, app: &App) {
    let chart = app.watch().comparison.chart();
    let points = chart
        .series
        .iter()
        .flat_map(|series| series.values.iter().flatten().map(move |value| (series, *value)));
    let summary = message!("chart-points", points = points.clone().count());
    let PaintedChart { response, drawing, origin } = show(ui, &chart, ui.available_height(), summary);
    let Some(pointer) = response.hover_pos() else { return };
    let distance = |value| (origin + drawing.place(value).into()).distance(pointer);
    let nearest = points.min_by(|(_, one), (_, other)| distance(*one).total_cmp(&distance(*other)));
    if let Some((series, value @ [side, amount])) = nearest
        && distance(value) < NEAR
    {
        let amount = app.watch().comparison.choices.measure.shown(amount);
        response.on_hover_text_at_pointer(ui.say(message!(
            "chart-point",
            strategy = &series.name,
            side,
            amount
        )));
    }
}
