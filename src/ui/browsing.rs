//! The controls for a numbered list of boards, which Solutions and Check both have.

use eframe::egui::{Sense, Ui, vec2};

use super::button::Button;
use super::gallery::{self, Gallery, Thumbnail};
use super::number_field::NumberField;
use super::theme::{CONTROL_HEIGHT, palette};
use super::{controls, widgets};
use crate::app::{Action, App, BrowseAction, BrowseCommand, Command};
use crate::check::Ruling;
use crate::jobs::listed_board::ListedBoard;
use crate::jobs::pages::Pages;
use crate::words::grouped;

/// `total` is the length of the list, if that is known.
pub fn go_to(ui: &mut Ui, app: &App, pages: &Pages, total: Option<u128>) {
    let last = total.and_then(|total| total.try_into().ok()).unwrap_or(u64::MAX);
    widgets::heading(ui, "Go to number");
    ui.horizontal(|ui| {
        if last == 0 {
            ui.disable();
        }
        let random = Command::Browse(BrowseCommand::Random);
        let button = Button::new(random.name());
        let size = vec2(
            ui.available_width() - button.natural_width(ui) - ui.spacing().item_spacing.x,
            CONTROL_HEIGHT,
        );
        if let Some(number) =
            NumberField::new("Number", 1..=last).show(ui, pages.chosen().saturating_add(1), size)
        {
            app.send(Action::Browse(BrowseAction::Choose(number - 1)));
        }
        button.runs(ui, app, random);
    });
    controls::commands(ui, app, &[Command::PlayFromHere]);
}

/// Fills the room that is left with thumbnails, which a screen reader calls `noun` and a number.
pub fn boards(ui: &mut Ui, app: &App, gallery: &mut Gallery, pages: &Pages, noun: &str) {
    let columns = gallery::columns_for(ui.available_width());
    let selection = pages.selection();
    let of_families = selection.is_some_and(|selection| selection.one_per_family);
    let indices = gallery.show(ui, pages.reached(), columns, Some(pages.chosen()), |ui, rect, index| {
        let entry = pages.entry(index);
        let number = grouped(index + 1);
        let is_wrong = entry.is_some_and(|entry| entry.is_marked && entry.fault.is_some());
        let thumbnail = Thumbnail {
            board: entry.map(|entry| &entry.board),
            given: selection.map(|selection| &selection.position),
            name: format!("{noun} {number}"),
            label: entry.map_or(number.clone(), |entry| label(entry, &number, of_families)),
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

fn label(entry: &ListedBoard, number: &str, of_families: bool) -> String {
    if !entry.is_marked {
        return format!("{number} · unmarked");
    }
    match &entry.fault {
        Some(fault) if fault.ruling == Ruling::Partial => format!("{number} · partial"),
        Some(_) => format!("{number} · wrong"),
        None if of_families => format!("{number} · ×{}", entry.family.len()),
        None => number.into(),
    }
}
