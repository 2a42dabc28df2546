//! The layout of a page that has no board in its middle: a scrolling column of cards.

use eframe::egui::{Frame, RichText, ScrollArea, Ui, UiBuilder, vec2};

use super::speaker::Speaker;
use super::theme::{RADIUS, bold, palette};
use super::widgets;
use crate::message::Message;

const SMALLEST_MARGIN: f32 = 12.0;
const TOP_MARGIN: f32 = 32.0;
const CARD_GAP: f32 = 14.0;
const NARROWEST_WITH_TWO_COLUMNS: f32 = 540.0;

/// Shows a column of at most this width in the middle of the room that is left. It scrolls if it must.
pub fn show(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let margin = ((ui.available_width() - width) / 2.0).max(SMALLEST_MARGIN);
        let column = ui.max_rect().shrink2(vec2(margin, 0.0));
        ui.scope_builder(UiBuilder::new().max_rect(column), |ui| {
            ui.add_space(if widgets::is_low(ui) { SMALLEST_MARGIN } else { TOP_MARGIN });
            contents(ui);
            ui.add_space(SMALLEST_MARGIN);
        });
    });
}

/// Shows a titled part of a page.
pub fn card(ui: &mut Ui, title: Message, contents: impl FnOnce(&mut Ui)) {
    Frame::new().fill(palette(ui).panel).corner_radius(RADIUS + 5).inner_margin(16).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(RichText::new(ui.say(title)).font(bold(15.0)));
        contents(ui);
    });
    ui.add_space(CARD_GAP - ui.spacing().item_spacing.y);
}

/// Shows two columns of cards, or one above the other where the page is narrow.
pub fn side_by_side(ui: &mut Ui, first: impl FnOnce(&mut Ui), second: impl FnOnce(&mut Ui)) {
    if ui.available_width() < NARROWEST_WITH_TWO_COLUMNS {
        first(ui);
        second(ui);
        return;
    }
    let usual_gap = ui.spacing().item_spacing.x;
    ui.spacing_mut().item_spacing.x = CARD_GAP;
    ui.columns_const(|[left, right]| {
        left.spacing_mut().item_spacing.x = usual_gap;
        right.spacing_mut().item_spacing.x = usual_gap;
        left.vertical(first);
        right.vertical(second);
    });
    ui.spacing_mut().item_spacing.x = usual_gap;
}
