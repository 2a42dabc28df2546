//! How large the one layout is drawn. It grows with the window, and more so for the back row of a lecture.

use eframe::egui::{Context, Vec2, vec2};

use crate::app::App;

/// A window up to this size is drawn as it is.
const LAPTOP: Vec2 = vec2(1366.0, 768.0);
/// This share of what a window has beyond that goes into larger type, and the rest into more room.
const SHARE_FOR_TYPE: f32 = 0.55;
/// Present magnifies the screen until it is only this many points wide or high.
const PRESENTED: Vec2 = vec2(850.0, 600.0);
/// Zooming in stops where it would leave less room than this.
const LEAST_ROOM: Vec2 = vec2(600.0, 320.0);
/// The scale goes up in steps of one part in this many, since each step draws every glyph afresh.
const STEPS_PER_UNIT: f32 = 20.0;

/// The scale for the window's size, times the user's own zoom.
pub fn zoom(ctx: &Context, app: &App) -> f32 {
    // This is rounded, so that the last digit of the window's size cannot keep the scale changing.
    let window = (ctx.viewport_rect().size() * ctx.zoom_factor()).round();
    let fit = |room: Vec2| (window / room).min_elem();
    let scale = if app.is_presenting() { fit(PRESENTED) } else { 1.0 + SHARE_FOR_TYPE * (fit(LAPTOP) - 1.0) };
    (in_steps(scale) * app.settings().zoom()).min(in_steps(fit(LEAST_ROOM)))
}

fn in_steps(scale: f32) -> f32 {
    ((scale * STEPS_PER_UNIT + 0.1).floor() / STEPS_PER_UNIT).max(1.0)
}
