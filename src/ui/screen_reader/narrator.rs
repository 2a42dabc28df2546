//! Decides what a screen reader says, and when.

use eframe::egui::{Context, accesskit_root_id};

use super::voice;
use crate::app::{App, Commentary};
use crate::message::Message;
use crate::ui::speaker::Speaker;

/// News waits at most this many seconds for work in hand, so that "One moment" is not spoken before every result.
const PATIENCE: f64 = 0.6;

#[derive(Default)]
pub struct Narrator {
    /// The commentary that the listener has been brought up to.
    heard: Option<Commentary>,
    announcements: Vec<Message>,
    /// The time at which the news began to wait for work in hand.
    waiting_since: Option<f64>,
}

impl Narrator {
    /// Has something said once, after the news of the view.
    pub fn announce(&mut self, text: Message) {
        self.announcements.push(text);
    }

    /// Says all that is new as one text, which keeps it in order. Call it once a frame.
    pub fn narrate(&mut self, ctx: &Context, app: &App) {
        let is_listening =
            ctx.accesskit_node_builder(accesskit_root_id(), |window| window.set_label("Queens"));
        if is_listening.is_none() {
            // A listener who comes later hears the view, and the notice that is on show by then.
            self.heard = None;
            self.announcements = Vec::from_iter(app.notice().map(|notice| notice.text.clone()));
            return;
        }
        let mut news = Message::NONE;
        if let Some(commentary) = app.commentary() {
            news = commentary.news_since(self.heard.as_ref());
            if !news.is_none() && app.is_commentary_provisional() && self.waits(ctx) {
                return;
            }
            self.heard = Some(commentary);
        }
        self.waiting_since = None;
        let text = news.then(self.announcements.drain(..).collect());
        if !text.is_none() {
            voice::speak(ctx, ctx.say(text));
        }
    }

    /// Returns whether there is patience left, and if so asks for a frame at its end.
    fn waits(&mut self, ctx: &Context) -> bool {
        let now = ctx.input(|input| input.time);
        let seconds_left = *self.waiting_since.get_or_insert(now) + PATIENCE - now;
        if seconds_left > 0.0 {
            ctx.request_repaint_after_secs(seconds_left as f32);
        }
        seconds_left > 0.0
    }
}
