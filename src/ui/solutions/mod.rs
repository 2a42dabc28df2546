//! The panels of Solutions.

mod class;
mod report;
mod terms;
mod text;
mod totals;

use eframe::egui::{Label, RichText, Sense, Ui, Vec2, vec2};

pub use self::class::table as class_table;
pub use self::totals::show as totals;
use super::button::Button;
use super::gallery::{self, Gallery, Thumbnail};
use super::number_field::NumberField;
use super::theme::{CONTROL_HEIGHT, bold, palette};
use super::{controls, widgets};
use crate::app::{Action, App, BrowseCommand as B, Command, Content, ListTab, Setting, Switch};
use crate::board::columns_text;
use crate::check::Ruling;
use crate::jobs::entry::{Entry, Fault};
use crate::jobs::pages::Pages;
use crate::words::grouped;

pub fn controls(ui: &mut Ui, app: &App) {
    let (solutions, width) = (app.solutions(), ui.available_width());
    match solutions.content() {
        Content::Large { .. } => {
            ui.add_space(6.0);
            widgets::note(
                ui,
                "A board this large has far too many solutions to count or to list, so here is one.",
            );
            Button::new("Another").primary(true).width(width).runs(ui, app, Command::Browse(B::AnySolution));
            Button::new(&format!("Back to {}", app.size())).width(width).runs(
                ui,
                app,
                Command::Browse(B::Back),
            );
        }
        Content::List(_) => {
            let Some(opened) = solutions.list() else { return };
            let back = Command::Browse(B::Back);
            let name = if solutions.class.is_some() { "Back to the class" } else { back.label() };
            Button::new(name).width(width).runs(ui, app, back);
            widgets::heading(ui, "Checked");
            ui.add(Label::new(RichText::new(opened.input.name()).font(bold(15.0))).wrap());
            if let Ok(report) = &opened.outcome {
                widgets::note(ui, format!("{}.", report.reading));
            }
            terms::show(ui, app);
            go_to(ui, app);
        }
        Content::Class => {
            widgets::heading(ui, "Marked");
            Button::new(Command::SaveTable.label()).primary(true).width(width).runs(
                ui,
                app,
                Command::SaveTable,
            );
            terms::show(ui, app);
            Button::new("Close the class").width(width).runs(ui, app, Command::Browse(B::Back));
        }
        Content::Own => {
            controls::position_switch(ui, app);
            totals::show(ui, app);
            widgets::heading(ui, "Show");
            let lists = [(false, "All"), (true, "One per family")];
            if let Some(is_on) = widgets::segments(ui, app.settings().one_per_family, &lists) {
                app.send(Setting::Switch(Switch::OnePerFamily, is_on));
            }
            if app.settings().one_per_family {
                widgets::note(ui, "These are the fundamental solutions.");
            }
            go_to(ui, app);
        }
    }
}

fn go_to(ui: &mut Ui, app: &App) {
    let Some(chosen) = app.solutions().pages().map(Pages::chosen) else { return };
    let last = app.solutions().total().and_then(|total| total.try_into().ok()).unwrap_or(u64::MAX);
    widgets::heading(ui, "Go to number");
    ui.horizontal(|ui| {
        if last == 0 {
            ui.disable();
        }
        let size = vec2(ui.available_width() - 86.0, CONTROL_HEIGHT);
        if let Some(number) = NumberField::new("Number", 1..=last).show(ui, chosen.saturating_add(1), size) {
            app.send(Action::Choose(number - 1));
        }
        Button::new("Random").width(80.0).runs(ui, app, Command::Browse(B::Random));
    });
    ui.add_space(4.0);
    Button::new("Play from this board").width(ui.available_width()).runs(ui, app, Command::PlayFromHere);
}

/// Under the caption.
pub fn family_strip(ui: &mut Ui, app: &App) {
    let Some(Entry { board, family, .. }) = app.solutions().shown() else { return };
    let width = widgets::share(ui, 8).min(ui.available_height() - 4.0);
    ui.horizontal(|ui| {
        ui.add_space((ui.available_width() + 6.0 - family.len() as f32 * (width + 6.0)) / 2.0);
        for member in family {
            let name = format!("Image {}", columns_text(member.queens().map(|queen| queen.column)));
            let thumbnail =
                Thumbnail { board: Some(member), name, is_chosen: member == board, ..Thumbnail::default() };
            let (_, rect) = ui.allocate_space(Vec2::splat(width));
            if thumbnail.show(ui, rect, Sense::click()).clicked() {
                app.send(Action::ShowRelative(member.clone()));
            }
        }
    });
}

#[derive(Default)]
pub struct Details {
    gallery: Gallery,
    text: text::TextView,
}

impl Details {
    pub fn show(&mut self, ui: &mut Ui, app: &App) {
        let Some(pages) = app.solutions().pages() else {
            widgets::heading(ui, "Looking closer");
            widgets::note(
                ui,
                "Click or scroll to zoom in, drag to move, and right-click to see the whole board again.",
            );
            widgets::note(ui, "From afar, only an even sample of the queens is drawn.");
            return;
        };
        if let Some(opened) = pages.list() {
            let tabs = [(ListTab::Report, "Report"), (ListTab::Text, "Text"), (ListTab::Boards, "Boards")];
            if let Some(tab) = widgets::segments(ui, app.solutions().tab, &tabs) {
                app.send(Action::ShowListTab(tab));
            }
            ui.add_space(2.0);
            match (app.solutions().tab, &opened.outcome) {
                (ListTab::Report, Ok(report)) => report::show(ui, app, report, pages.chosen()),
                (ListTab::Boards, Ok(_)) => self.boards(ui, app, pages, "Board"),
                (ListTab::Text, _) => self.text.show(ui, app, opened),
                (_, Err(_)) => drop(widgets::note(ui, "No board was read. See the text.")),
            }
        } else {
            let (title, noun) = if app.settings().one_per_family {
                ("One per family", "Family")
            } else {
                ("In order", "Solution")
            };
            let so_far =
                if pages.is_whole() { String::new() } else { format!("{} so far", grouped(pages.reached())) };
            if pages.is_drawn() {
                widgets::heading_with(ui, "A random sample", &grouped(pages.reached()));
                widgets::note(ui, "At this size the solutions in order are out of reach.");
            } else {
                widgets::heading_with(ui, title, &so_far);
            }
            self.boards(ui, app, pages, if pages.is_drawn() { "Sample" } else { noun });
        }
    }

    fn boards(&mut self, ui: &mut Ui, app: &App, pages: &Pages, noun: &str) {
        let (columns, chosen) = (gallery::columns_for(ui.available_width()), pages.chosen());
        let of_families = pages.selection().is_some_and(|selection| selection.one_per_family);
        let indices = self.gallery.show(ui, pages.reached(), columns, Some(chosen), |ui, rect, index| {
            let (entry, number, wrong) = (pages.entry(index), grouped(index + 1), Some(palette(ui).wrong));
            let label = match entry {
                Some(Entry { fault: Some(Fault { ruling: Ruling::Partial, .. }), .. }) => {
                    (format!("{number} · partial"), wrong)
                }
                Some(Entry { fault: Some(_), .. }) => (format!("{number} · wrong"), wrong),
                Some(Entry { family, .. }) if of_families => (format!("{number} · ×{}", family.len()), None),
                _ => (number.clone(), None),
            };
            let (board, given) = (entry.map(|entry| &entry.board), app.solutions().given());
            let thumbnail = Thumbnail {
                board,
                given,
                name: format!("{noun} {number}"),
                label,
                is_chosen: index == chosen,
            };
            if thumbnail.show(ui, rect, Sense::CLICK).clicked() {
                app.send(Action::Choose(index));
            }
        });
        if (columns, &indices) != (app.solutions().columns, &pages.in_view) {
            app.send(Action::GalleryShows { columns, indices });
        }
    }
}
