//! The cards in the window's corner that say what is going on, or what has just happened.
//!
//! They float over the view, so that nothing moves when one comes or goes.

use eframe::egui::{Align2, Area, Context, Frame, Id, Label, Order, Ui, vec2};

use super::button::{Button, Icon};
use super::theme::CONTROL_HEIGHT;
use super::widgets;
use crate::app::{Action, App, Notice, Offer, Work};
use crate::words::time_span;

const WIDTH: f32 = 264.0;
const MARGIN: f32 = 10.0;

pub fn show(ctx: &Context, app: &App) {
    let all_work = app.work();
    if all_work.is_empty() && app.notice().is_none() {
        return;
    }
    let area = Area::new(Id::unique("status")).anchor(Align2::RIGHT_BOTTOM, vec2(-MARGIN, -MARGIN));
    area.order(Order::Middle).fade_in(false).show(ctx, |ui| {
        if let Some(notice) = app.notice() {
            card(ui, |ui| show_notice(ui, app, notice));
        }
        for work in &all_work {
            card(ui, |ui| show_work(ui, app, work));
        }
    });
}

fn card(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    Frame::popup(ui.style()).inner_margin(10).show(ui, |ui| {
        ui.set_width(WIDTH);
        contents(ui);
    });
}

fn show_notice(ui: &mut Ui, app: &App, notice: &Notice) {
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(WIDTH - CONTROL_HEIGHT - ui.spacing().item_spacing.x);
            ui.add_space(6.0);
            ui.add(Label::new(&notice.text).wrap());
        });
        if Button::icon(Icon::Close, "Dismiss").width(CONTROL_HEIGHT).show(ui).clicked() {
            app.send(Action::DismissNotice);
        }
    });
    if !notice.offers.is_empty() {
        ui.horizontal(|ui| {
            for offer in &notice.offers {
                show_offer(ui, app, offer);
            }
        });
    }
}

fn show_work(ui: &mut Ui, app: &App, work: &Work) {
    ui.add(Label::new(&work.title).truncate());
    widgets::progress(ui, &work.title, work.fraction, WIDTH);
    ui.horizontal(|ui| {
        show_offer(ui, app, &work.stop);
        if let Some(seconds) = work.seconds_left {
            widgets::note(ui, format!("about {} left", time_span(seconds)));
        }
    });
}

fn show_offer(ui: &mut Ui, app: &App, offer: &Offer) {
    let response = Button::new(offer.name).show(ui);
    if response.clicked() {
        app.send(offer.action.clone());
    }
    if let Action::ShowInFolder(path) = &offer.action {
        response.on_hover_text(path.display().to_string());
    }
}
