//! The gallery of a numbered list of boards, which Solutions and Check both have.

use eframe::egui::{Sense, Ui};

use super::gallery::{self, Gallery, Thumbnail};
use super::speaker::Speaker;
use super::theme::palette;
use crate::app::{Action, App, BrowseAction, View};
use crate::check::Ruling;
use crate::jobs::listed_board::ListedBoard;
use crate::jobs::pages::Pages;
use crate::message::{Message, message};

/// Fills the room that is left with thumbnails, which a screen reader calls by their `kind` and number. That is the
/// key of a variant of the message: "solution", "family", "sample" or "board".
pub fn boards(ui: &mut Ui, app: &App, gallery: &mut Gallery, pages: &Pages, kind: &str) {
    let columns = gallery::columns_for_labels(ui, &longest_labels(app, pages));
    let selection = pages.selection();
    let indices =
        gallery.show(ui, pages.reached(), columns, Some(pages.chosen()), |ui, rect, index, list| {
            let entry = pages.entry(index);
            let number = index + 1;
            let is_wrong = entry.is_some_and(|entry| entry.is_marked && entry.fault.is_some());
            let thumbnail = Thumbnail {
                board: entry.map(|entry| &entry.board),
                given: selection.map(|selection| &selection.position),
                name: ui.say(message!("gallery-name", kind, number)),
                label: ui.say(entry.map_or(number.into(), |entry| label(entry, number))),
                label_colour: if is_wrong { Some(palette(ui).wrong) } else { None },
                // A screen reader would otherwise say that it is not chosen, and then that it is.
                is_chosen: index == list.moved_to().unwrap_or(pages.chosen()),
                is_dimmed: false,
            };
            let response = thumbnail.show(ui, rect, list.sense(index, Sense::CLICK));
            if response.clicked() || list.moved_to() == Some(index) {
                app.send(Action::Browse(BrowseAction::Choose(index)));
            }
            response
        });
    if columns != pages.columns || indices != pages.in_view {
        app.send(Action::Browse(BrowseAction::GalleryShows { columns, indices }));
    }
}

/// The longest labels that the list may need. Only Check says more of a board than its number.
fn longest_labels(app: &App, pages: &Pages) -> Vec<Message> {
    let number = pages.reached();
    if app.view() != View::Check {
        return vec![number.into()];
    }
    vec![
        message!("gallery-unmarked", number),
        message!("sheet-partial", number),
        message!("sheet-wrong", number),
    ]
}

fn label(entry: &ListedBoard, number: u64) -> Message {
    if !entry.is_marked {
        return message!("gallery-unmarked", number);
    }
    match &entry.fault {
        Some(fault) if fault.ruling == Ruling::Partial => message!("sheet-partial", number),
        Some(_) => message!("sheet-wrong", number),
        None => number.into(),
    }
}
