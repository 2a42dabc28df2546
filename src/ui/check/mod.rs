//! How Check is laid out: what is open at the left, and then a class's table or a text's board and report.

mod class;
mod report;
mod start;
mod terms;
mod text;

use eframe::egui::{self, Label, RichText, Ui, UiBuilder, vec2};

use super::gallery::Gallery;
use super::menu::Menu;
use super::panels::{self, Panels};
use super::stage::{self, STRIP_HEIGHT, Stage};
use super::theme::{CONTROL_HEIGHT, bold};
use super::view_ui::ViewUi;
use super::{browsing, controls, legend, present, widgets};
use crate::app::check::{CheckAction, CheckCommand, OpenText, Page, TextTab};
use crate::app::{Action, App, Command};
use crate::words::counted;

/// The height of the sentences above a class's table.
const SUMMARY_HEIGHT: f32 = 70.0;

const MENU: Menu = Menu {
    title: "Marks",
    groups: &[
        &[Command::Check(CheckCommand::ReadAs), Command::Check(CheckCommand::ShowClass)],
        &[Command::Check(CheckCommand::Close)],
    ],
    switches: None,
};

#[derive(Default)]
pub struct CheckUi {
    stage: Stage,
    gallery: Gallery,
    lines: text::TextView,
}

impl ViewUi for CheckUi {
    fn show(&mut self, ui: &mut Ui, app: &App) {
        let mut panels = Panels::new(ui, app);
        if app.check().page() != Page::Start {
            panels.left(
                ui,
                |ui| show_controls(ui, app),
                |ui| controls::commands(ui, app, &[app.save_command()]),
            );
        }
        if let Some(text) = app.check().text() {
            panels.right(ui, |ui| self.details(ui, app, text));
        }
        panels.centre(ui, |ui| self.page(ui, app));
    }

    fn present(&mut self, ui: &mut Ui, app: &App) {
        if let Some(text) = app.check().text() {
            present::panel(ui, app, |_| {}, |ui| self.details(ui, app, text));
        }
        panels::centre(ui, |ui| self.page(ui, app));
    }

    fn menu(&self) -> Menu {
        MENU
    }
}

impl CheckUi {
    fn page(&mut self, ui: &mut Ui, app: &App) {
        if app.check().text().is_some() {
            return self.stage.show(ui, app, STRIP_HEIGHT, |_| {});
        }
        let Some(class) = app.check().class() else { return start::show(ui, app) };
        let area = stage::area(ui).shrink(6.0);
        let (summary, table) = area.split_top_bottom_at_y(area.top() + SUMMARY_HEIGHT);
        stage::sentences(ui, summary.translate(vec2(0.0, 6.0)), &app.caption(), 16.0);
        class::table(&mut ui.new_child(UiBuilder::new().max_rect(table).id_salt("class")), app, class);
    }

    fn details(&mut self, ui: &mut Ui, app: &App, text: &OpenText) {
        let tab = app.check().tab;
        let tabs = [(TextTab::Report, "Report"), (TextTab::Text, "Text"), (TextTab::Boards, "Boards")];
        if let Some(tab) = widgets::segments(ui, tab, &tabs) {
            app.send(Action::Check(CheckAction::ShowTab(tab)));
        }
        ui.add_space(2.0);
        match (tab, &text.opened.outcome) {
            (TextTab::Report, Ok(report)) => report::show(ui, app, text, report),
            (TextTab::Boards, Ok(_)) => browsing::boards(ui, app, &mut self.gallery, &text.pages, "Board"),
            (TextTab::Text, _) => self.lines.show(ui, app, text),
            (_, Err(_)) => drop(widgets::note(ui, "No board was read. See the text.")),
        }
    }
}

fn show_controls(ui: &mut Ui, app: &App) {
    let check = app.check();
    ui.add_space(6.0);
    if let Some(text) = check.text() {
        ui.add(Label::new(RichText::new(text.opened.input.name()).font(bold(15.0))).wrap());
        if let Ok(report) = &text.opened.outcome {
            widgets::note(ui, format!("{}.", report.reading));
        }
    } else {
        ui.label(RichText::new("The class").font(bold(15.0)));
    }
    let way_out = if check.page() == Page::Member { CheckCommand::ShowClass } else { CheckCommand::Close };
    controls::commands(ui, app, &[Command::Check(way_out)]);
    terms::show(ui, app);
    if let Some(text) = check.text() {
        browsing::go_to(ui, app, &text.pages, Some(text.pages.reached().into()));
    }
    all_that_is_open(ui, app);
    legend::show(ui, app);
}

/// Lists the class and the texts, if there is more than one to choose from.
fn all_that_is_open(ui: &mut Ui, app: &App) {
    let check = app.check();
    if check.texts().len() + usize::from(check.class().is_some()) < 2 {
        return;
    }
    widgets::heading(ui, "Open");
    ui.spacing_mut().item_spacing.y = 2.0;
    if let Some(class) = check.class() {
        let name = format!("The class: {}", counted(class.members.len() as u64, "file"));
        if row(ui, &name, matches!(check.page(), Page::Class | Page::Member)) {
            app.send(Command::Check(CheckCommand::ShowClass));
        }
    }
    for (index, text) in check.texts().iter().enumerate() {
        let name = format!("{}: {}", text.opened.input.name(), counted(text.opened.boards(), "board"));
        if row(ui, &name, check.page() == Page::Text(index)) {
            app.send(Action::Check(CheckAction::ShowText(index)));
        }
    }
}

/// Returns whether it was clicked.
fn row(ui: &mut Ui, name: &str, is_shown: bool) -> bool {
    let button = egui::Button::selectable(is_shown, name).right_text("").truncate();
    ui.add(button.min_size(vec2(ui.available_width(), CONTROL_HEIGHT))).accessible_name(name).clicked()
}
