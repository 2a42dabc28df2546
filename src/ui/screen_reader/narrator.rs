//! Decides what a screen reader says, and when.

use eframe::egui::{Context, Event, accesskit_root_id};

use super::throttle::Throttle;
use super::voice;
use crate::app::{App, Commentary};
use crate::message::Message;
use crate::ui::speaker::Speaker;

/// News waits at most this many seconds for work in hand, so that "One moment" is not spoken before every result.
const PATIENCE: f64 = 0.6;
/// Orca takes up to this many seconds to look at a new focus. It would speak news that came by then twice.
const TIME_TO_SEE_FOCUS: f64 = 0.8;

#[derive(Default)]
pub struct Narrator {
    /// The commentary that the listener has been brought up to.
    heard: Option<Commentary>,
    announcements: Vec<Message>,
    /// The time at which the news began to wait for work in hand.
    waiting_since: Option<f64>,
    /// The time at which the window last got the focus, as after the system's file dialog.
    activated_at: f64,
    throttle: Throttle,
}

impl Narrator {
    /// Has something said once, after the news of the view.
    pub fn announce(&mut self, text: Message) {
        self.announcements.push(text);
    }

    /// Call it once a frame, when all is drawn.
    pub fn narrate(&mut self, ctx: &Context, app: &App) {
        let is_listening =
            ctx.accesskit_node_builder(accesskit_root_id(), |window| window.set_label("Queens"));
        if is_listening.is_none() {
            // A listener who comes later hears the view, and the notice that is on show by then.
            self.heard = None;
            self.announcements = Vec::from_iter(app.notice().map(|notice| notice.text.clone()));
            return;
        }
        // The next frame may close a dialog or a menu, and the focus should move only once.
        if app.has_actions() {
            voice::hold_focus(ctx);
        }
        if self.throttle.skips_frame(ctx, app.watch().is_running()) {
            voice::skip_frame(ctx);
        }
        if ctx.input(|input| input.raw.events.contains(&Event::WindowFocused(true))) {
            self.activated_at = ctx.input(|input| input.time);
        }
        self.speak_news(ctx, app);
    }

    /// Says all that is new as one text, which keeps it in order.
    fn speak_news(&mut self, ctx: &Context, app: &App) {
        let commentary = app.commentary();
        let news = commentary.as_ref().map(|now| now.news_since(self.heard.as_ref())).unwrap_or_default();
        let is_provisional = !news.is_none() && app.is_commentary_provisional();
        let text = news.then(self.announcements.iter().cloned().collect());
        if !text.is_none() {
            let now = ctx.input(|input| input.time);
            let mut due = voice::focus_moved_at(ctx).max(self.activated_at) + TIME_TO_SEE_FOCUS;
            if is_provisional {
                due = due.max(*self.waiting_since.get_or_insert(now) + PATIENCE);
            }
            if now < due {
                return ctx.request_repaint_after_secs((due - now) as f32);
            }
            voice::speak(ctx, ctx.say(text));
        }
        if commentary.is_some() {
            self.heard = commentary;
        }
        self.announcements.clear();
        self.waiting_since = None;
    }
}
