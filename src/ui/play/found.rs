//! "Found by you": the solutions of this size that the user has found without help.

use eframe::egui::{Sense, Ui};

use crate::app::App;
use crate::board::Arrangement;
use crate::message::{Message, message};
use crate::ui::gallery::{self, Gallery, Thumbnail};
use crate::ui::speaker::Speaker;
use crate::ui::widgets;

pub fn show(ui: &mut Ui, app: &App, gallery: &mut Gallery) {
    let play = app.play();
    let size = play.size();
    let found: Vec<_> = play.collection().of_size(size).collect();
    let totals = play.totals();
    widgets::heading_with(ui, message!("found-by-you"), Message::from(size));
    widgets::figure(
        ui,
        message!("found-solutions"),
        count_of_total(found.len(), totals.map(|all| all.solutions)),
    );
    widgets::figure(
        ui,
        message!("found-families"),
        count_of_total(play.collection().families(size), totals.map(|all| all.families)),
    );
    widgets::note(ui, message!("found-what-is-a-family"));
    let count = found.len() as u64;
    let columns = gallery::columns_for(ui.available_width());
    gallery.show(ui, count, columns, count.checked_sub(1), |ui, rect, index, list| {
        let board = Arrangement::from_columns(found[index as usize]);
        let placement = app.labels().numbers_of(&board);
        let name = ui.say(message!("found-name", number = index + 1, placement));
        let thumbnail = Thumbnail {
            board: Some(&board),
            name: name.clone(),
            label: ui.say(Message::from(index + 1)),
            ..Thumbnail::default()
        };
        thumbnail.show(ui, rect, list.sense(index, Sense::hover())).on_hover_text(name)
    });
}

/// "3 of 92", or "3" where the total is not known.
fn count_of_total(found: usize, total: Option<u128>) -> Message {
    match total {
        Some(whole) => message!("part-of-whole", part = found, whole),
        None => Message::from(found),
    }
}
