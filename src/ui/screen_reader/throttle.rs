//! Spares a screen reader most frames of a run. Each renames dozens of widgets, and Orca falls seconds behind.

use eframe::egui::Context;

/// During a run, a screen reader is brought up to date this often, in seconds.
const INTERVAL: f64 = 1.0;
/// The effect of a key or a click shows within this many frames.
const FRAMES_AFTER_INPUT: u64 = 3;

#[derive(Default)]
pub struct Throttle {
    last_shown_at: f64,
    last_input_frame: u64,
}

impl Throttle {
    /// Whether a screen reader can do without this frame.
    pub fn skips_frame(&mut self, ctx: &Context, is_running: bool) -> bool {
        let now = ctx.input(|input| input.time);
        let frame = ctx.cumulative_frame_nr();
        if ctx.input(|input| !input.raw.events.is_empty()) {
            self.last_input_frame = frame;
        }
        let follows_input = frame < self.last_input_frame + FRAMES_AFTER_INPUT;
        if is_running && !follows_input && now < self.last_shown_at + INTERVAL {
            return true;
        }
        self.last_shown_at = now;
        false
    }
}
