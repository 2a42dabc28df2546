//! "Found by you": the solutions of this size that the user has found without help.

use eframe::egui::{Sense, Ui};

use crate::app::App;
use crate::board::Arrangement;
use crate::ui::gallery::{self, Gallery, Thumbnail};
use crate::ui::widgets;
use crate::words::{grouped, ordinal};

pub fn show(ui: &mut Ui, app: &App, gallery: &mut Gallery) {
    let play = app.play();
    let size = play.size();
    let found: Vec<_> = play.collection().of_size(size).collect();
    let totals = play.totals();
    widgets::heading_with(ui, "Found by you", &size.to_string());
    widgets::figure(ui, "Solutions", &count_of_total(found.len(), totals.map(|all| all.solutions)));
    widgets::figure(
        ui,
        "Families",
        &count_of_total(play.collection().families(size), totals.map(|all| all.families)),
    );
    widgets::note(ui, "A family is a solution with its turned and mirrored images.");
    let count = found.len() as u64;
    let columns = gallery::columns_for(ui.available_width());
    gallery.show(ui, count, columns, count.checked_sub(1), |ui, rect, index| {
        let board = Arrangement::from_columns(found[index as usize]);
        let numbers = app.labels().numbers_of(&board);
        let name = format!("Your {}: {numbers}", ordinal(index as usize + 1));
        let thumbnail = Thumbnail {
            board: Some(&board),
            name: name.clone(),
            label: grouped(index + 1),
            ..Thumbnail::default()
        };
        thumbnail.show(ui, rect, Sense::hover()).on_hover_text(name);
    });
}

/// "3 of 92", or "3" where the total is not known.
fn count_of_total(found: usize, total: Option<u128>) -> String {
    match total {
        Some(total) => format!("{found} of {}", grouped(total)),
        None => found.to_string(),
    }
}
