//! The gallery of a numbered list of boards, which Solutions and Check both have.

use eframe::egui::{Sense, Ui};

use super::gallery::{self, Gallery, Thumbnail};
use super::theme::palette;
use crate::app::{Action, App, BrowseAction};
use crate::check::Ruling;
use crate::jobs::listed_board::ListedBoard;
use crate::jobs::pages::Pages;
use crate::words::grouped;

/// Fills the room that is left with thumbnails, which a screen reader calls `noun` and a number.
pub fn boards(ui: &mut Ui, app: &App, gallery: &mut Gallery, pages: &Pages, noun: &str) {
    let columns = gallery::columns_for(ui.available_width());
    let selection = pages.selection();
    let indices = gallery.show(ui, pages.reached(), columns, Some(pages.chosen()), |ui, rect, index| {
        let entry = pages.entry(index);
        let number = grouped(index + 1);
        let is_wrong = entry.is_some_and(|entry| entry.is_marked && entry.fault.is_some());
        let thumbnail = Thumbnail {
            board: entry.map(|entry| &entry.board),
            given: selection.map(|selection| &selection.position),
            name: format!("{noun} {number}"),
            label: entry.map_or(number.clone(), |entry| label(entry, &number)),
            label_colour: if is_wrong { Some(palette(ui).wrong) } else { None },
            is_chosen: index == pages.chosen(),
            is_dimmed: false,
        };
        if thumbnail.show(ui, rect, Sense::CLICK).clicked() {
            app.send(Action::Browse(BrowseAction::Choose(index)));
        }
    });
    if columns != pages.columns || indices != pages.in_view {
        app.send(Action::Browse(BrowseAction::GalleryShows { columns, indices }));
    }
}

fn label(entry: &ListedBoard, number: &str) -> String {
    if !entry.is_marked {
        return format!("{number} · unmarked");
    }
    match &entry.fault {
        Some(fault) if fault.ruling == Ruling::Partial => format!("{number} · partial"),
        Some(_) => format!("{number} · wrong"),
        None => number.into(),
    }
}
