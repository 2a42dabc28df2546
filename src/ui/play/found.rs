//! "Found by you".

use eframe::egui::{Sense, Ui};

use crate::app::{App, Command, PlayCommand};
use crate::board::{Arrangement, columns_text};
use crate::ui::gallery::{self, Gallery, Thumbnail};
use crate::ui::{controls, widgets};
use crate::words::{grouped, ordinal};

pub fn show(ui: &mut Ui, app: &App, gallery: &mut Gallery) {
    let size = app.size();
    let found: Vec<_> = app.collection().of_size(size).collect();
    widgets::heading_with(ui, "Found by you", &size.to_string());
    let of = |found: usize, total: Option<u128>| {
        total.map_or_else(|| found.to_string(), |total| format!("{found} of {}", grouped(total)))
    };
    let totals = app.play().totals();
    widgets::figure(ui, "Solutions", &of(found.len(), totals.map(|[solutions, _]| solutions)));
    widgets::figure(
        ui,
        "Families",
        &of(app.collection().families(size), totals.map(|[_, families]| families)),
    );
    ui.add_space(4.0);
    if found.is_empty() {
        widgets::note(ui, "Each solution that you find without help is kept here.");
        widgets::note(ui, "A family is a solution with its turned and mirrored images.");
    } else {
        controls::commands(ui, app, &[Command::Play(PlayCommand::SaveCollection)]);
    }
    let (count, columns) = (found.len() as u64, gallery::columns_for(ui.available_width()));
    gallery.show(ui, count, columns, count.checked_sub(1), |ui, rect, index| {
        let board = Arrangement::from_columns(found[index as usize]);
        let name = format!(
            "Your {}: {}",
            ordinal(index as usize + 1),
            columns_text(board.queens().map(|queen| queen.column))
        );
        let thumbnail = Thumbnail {
            board: Some(&board),
            name: name.clone(),
            label: (grouped(index + 1), None),
            ..Thumbnail::default()
        };
        thumbnail.show(ui, rect, Sense::hover()).on_hover_text(name);
    });
}
