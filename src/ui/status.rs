//! The cards that say what is going on, or what has just happened. They take room of their own, and cover nothing.

use eframe::egui::{Label, Sides, Ui};

use super::button::{Button, Icon};
use super::speaker::Speaker;
use super::theme::palette;
use super::widgets;
use crate::app::{Action, App, Notice, Offer, Work};
use crate::message::message;
use crate::text::amounts::time_span;

pub fn show(ui: &mut Ui, app: &App) {
    if let Some(notice) = app.notice() {
        card(ui, |ui| show_notice(ui, app, notice));
    }
    for work in &app.work() {
        card(ui, |ui| show_work(ui, app, work));
    }
}

fn card(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    widgets::well(ui).stroke((1.0, palette(ui).quiet)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    });
}

fn show_notice(ui: &mut Ui, app: &App, notice: &Notice) {
    let dismiss = |ui: &mut Ui| Button::icon(Icon::Close, message!("notice-dismiss")).show(ui);
    let (_, dismiss) =
        Sides::new().shrink_left().wrap().show(ui, |ui| ui.label(ui.say(&notice.text)), dismiss);
    if dismiss.clicked() {
        app.send(Action::DismissNotice);
    }
    for offer in &notice.offers {
        show_offer(ui, app, offer);
    }
}

fn show_work(ui: &mut Ui, app: &App, work: &Work) {
    ui.add(Label::new(ui.say(&work.title)).wrap());
    widgets::progress(ui, work.title.clone(), work.fraction);
    // The line is there before the time is known, so that the card never moves under a pointer on its way to Cancel.
    let time_left = work.seconds_left.map(|seconds| message!("work-time-left", time = time_span(seconds)));
    widgets::note(ui, time_left.unwrap_or_default());
    show_offer(ui, app, &work.stop);
}

fn show_offer(ui: &mut Ui, app: &App, offer: &Offer) {
    let response = Button::new(offer.name.clone()).show(ui);
    if response.clicked() {
        app.send(offer.action.clone());
    }
    if let Action::ShowInFolder(path) = &offer.action {
        response.on_hover_text(path.display().to_string());
    }
}
