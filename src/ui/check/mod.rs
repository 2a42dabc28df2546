//! How Check is laid out: what is open at the left, and then a class's table or a text's board and report.

mod class;
mod marking_options;
mod report;
mod start;
mod student;
mod task;
mod text;

use eframe::egui::{self, Frame, Label, Margin, Panel, RichText, Ui, vec2};

use super::gallery::Gallery;
use super::menu::Menu;
use super::panels::{self, Panels};
use super::stage::{STRIP_HEIGHT, Stage};
use super::theme::{CONTROL_HEIGHT, bold};
use super::view_ui::ViewUi;
use super::{browsing, controls, legend, widgets};
use crate::app::check::{CheckAction, CheckCommand, CheckPage, OpenText, TextTab};
use crate::app::{Action, App, Command};
use crate::message::{Message, message};
use crate::ui::speaker::Speaker;

const PAGE_MARGIN: f32 = 14.0;
/// The share of the page's width that the text has, beside its board.
const TEXT_SHARE: f32 = 0.5;

const MENU: Menu = Menu {
    title: &message!("menu-marks"),
    groups: &[
        &[Command::Check(CheckCommand::ReadAs), Command::Check(CheckCommand::CopyReport)],
        &[
            Command::Check(CheckCommand::PreviousFile),
            Command::Check(CheckCommand::NextFile),
            Command::Check(CheckCommand::ShowClass),
        ],
        &[Command::Check(CheckCommand::SaveTable), Command::Check(CheckCommand::SaveAllReports)],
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
        if app.check().page() != CheckPage::Start {
            panels.left(ui, app.save_command(), |ui| show_controls(ui, app));
        }
        panels.centre(ui, |ui| self.page(ui, app));
    }

    fn menu(&self) -> Menu {
        MENU
    }
}

impl CheckUi {
    fn page(&mut self, ui: &mut Ui, app: &App) {
        if app.check().page() == CheckPage::Start {
            return start::show(ui, app);
        }
        let margin = if widgets::is_low(ui) { PAGE_MARGIN / 2.0 } else { PAGE_MARGIN };
        Frame::new().inner_margin(Margin::from(margin)).show(ui, |ui| {
            task::show(ui, app);
            student::hand_mark(ui, app);
            if let Some(text) = app.check().text() {
                self.text_page(ui, app, text);
            } else if let Some(class) = app.check().class() {
                class::show(ui, app, class);
            }
        });
    }

    fn text_page(&mut self, ui: &mut Ui, app: &App, text: &OpenText) {
        if let Ok(report) = &text.opened.outcome {
            report::verdict(ui, app, report);
        }
        panels::fixed(Panel::left("text"), ui.available_width() * TEXT_SHARE)
            .show(ui, |ui| self.tabs(ui, app, text));
        self.stage.show(ui, app, STRIP_HEIGHT, |_| {});
    }

    fn tabs(&mut self, ui: &mut Ui, app: &App, text: &OpenText) {
        let tab = app.check().tab;
        let tabs = [
            (TextTab::Text, message!("check-tab-text")),
            (TextTab::Findings, message!("check-tab-findings")),
            (TextTab::Boards, message!("check-tab-boards")),
        ];
        if let Some(tab) = widgets::segments(ui, message!("choice-of-report-page"), tab, &tabs) {
            app.send(Action::Check(CheckAction::ShowTab(tab)));
        }
        match (tab, &text.opened.outcome) {
            (TextTab::Text, _) => self.lines.show(ui, app, text),
            (TextTab::Findings, Ok(report)) => report::findings(ui, app, text, report),
            (TextTab::Boards, Ok(_)) => browsing::boards(ui, app, &mut self.gallery, &text.pages, "board"),
            (_, Err(_)) => {
                widgets::note(ui, message!("check-no-board-read"));
            }
        }
    }
}

fn show_controls(ui: &mut Ui, app: &App) {
    let check = app.check();
    let buttons = |ui: &mut Ui, commands: &[CheckCommand]| {
        let commands: Vec<_> = commands.iter().copied().map(Command::Check).collect();
        controls::commands(ui, app, &commands);
    };
    ui.add_space(6.0);
    let student_name = check.student().map(|student| Message::from(&student.name.name));
    let name = student_name.or(check.name_of_text()).unwrap_or(message!("check-the-class"));
    ui.add(Label::new(RichText::new(ui.say(name)).font(bold(15.0))).wrap());
    match check.page() {
        CheckPage::Member => {
            buttons(ui, &[CheckCommand::ShowClass]);
            buttons(ui, &[CheckCommand::PreviousFile, CheckCommand::NextFile]);
            buttons(ui, &[CheckCommand::CopyReport]);
            student::files(ui, app);
        }
        CheckPage::Class => {
            // A second click on "Back to the class" lands here, and must not close the class.
            ui.allocate_ui(vec2(ui.available_width(), CONTROL_HEIGHT), |ui| {
                ui.set_min_height(CONTROL_HEIGHT);
                widgets::note(ui, files_of_class(app));
            });
            buttons(ui, &[CheckCommand::SaveAllReports]);
            buttons(ui, &[CheckCommand::Close]);
        }
        CheckPage::Start | CheckPage::Text(_) => {
            buttons(ui, &[CheckCommand::CopyReport, CheckCommand::Close])
        }
    }
    if let Some(Ok(report)) = check.text().map(|text| &text.opened.outcome) {
        widgets::note(ui, message!("as-sentence", clause = report.reading.message()));
    }
    marking_options::show(ui, app);
    all_that_is_open(ui, app);
    legend::show(ui, app);
}

fn files_of_class(app: &App) -> Message {
    let files = app.check().class().map_or(0, |class| class.members.len());
    message!("check-files-of-class", count = files)
}

/// Lists the class and the texts, if there is more than one to choose from.
fn all_that_is_open(ui: &mut Ui, app: &App) {
    let check = app.check();
    let classes = if check.class().is_some() { 1 } else { 0 };
    if classes + check.texts().len() < 2 {
        return;
    }
    widgets::heading(ui, message!("check-all-open"));
    ui.spacing_mut().item_spacing.y = 2.0;
    if let Some(class) = check.class() {
        let name = message!("check-open-class", count = class.students.len());
        if row(ui, name, matches!(check.page(), CheckPage::Class | CheckPage::Member)) {
            app.send(Command::Check(CheckCommand::ShowClass));
        }
    }
    for (index, text) in check.texts().iter().enumerate() {
        let name =
            message!("check-open-text", name = text.opened.input.title(), count = text.opened.boards());
        if row(ui, name, check.page() == CheckPage::Text(index)) {
            app.send(Action::Check(CheckAction::ShowText(index)));
        }
    }
}

/// Returns whether it was clicked.
fn row(ui: &mut Ui, name: Message, is_shown: bool) -> bool {
    let name = ui.say(name);
    let button = egui::Button::selectable(is_shown, &name).right_text("").wrap();
    ui.add(button.min_size(vec2(ui.available_width(), CONTROL_HEIGHT))).accessible_name(name).clicked()
}
