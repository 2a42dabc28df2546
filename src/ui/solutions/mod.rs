//! How Solutions is laid out: the totals, the chosen solution with its family, and the gallery.

mod totals;

use eframe::egui::{Sense, Ui, Vec2, vec2};

use super::button::Button;
use super::gallery::{Gallery, Thumbnail};
use super::menu::Menu;
use super::number_field::NumberField;
use super::panels::{self, Panels, Spread};
use super::stage::Stage;
use super::theme::CONTROL_HEIGHT;
use super::view_ui::ViewUi;
use super::{browsing, controls, legend, start, widgets};
use crate::app::game_board::Help;
use crate::app::solutions::{SolutionsAction, SolutionsCommand};
use crate::app::{Action, App, BrowseAction, BrowseCommand, Command};
use crate::board::Arrangement;
use crate::jobs::pages::Pages;
use crate::message::{Message, message};
use crate::ui::item_list::ItemList;
use crate::ui::speaker::Speaker;

/// A square has eight symmetries.
const LARGEST_FAMILY: usize = 8;
const FAMILY_HEIGHT: f32 = 54.0;

const MENU: Menu = Menu {
    title: &message!("menu-list"),
    groups: &[
        &[
            Command::Browse(BrowseCommand::First),
            Command::Browse(BrowseCommand::Last),
            Command::Browse(BrowseCommand::Random),
        ],
        &[Command::Solutions(SolutionsCommand::Count), Command::Solutions(SolutionsCommand::StopCounting)],
    ],
    switches: None,
};

#[derive(Default)]
pub struct SolutionsUi {
    stage: Stage,
    gallery: Gallery,
}

impl ViewUi for SolutionsUi {
    fn show(&mut self, ui: &mut Ui, app: &App) {
        let mut panels = Panels::new(ui, app);
        panels.left(ui, Command::SaveSolutions, |ui| show_controls(ui, app));
        if let Some(pages) = app.solutions().pages()
            && panels::are_details_open(ui, app)
        {
            panels.right(ui, Spread::AllSpareRoom, |ui| self.gallery(ui, app, pages));
        }
        panels.centre(ui, |ui| self.stage.show(ui, app, FAMILY_HEIGHT, |ui| family(ui, app)));
    }

    fn has_details(&self, app: &App) -> bool {
        app.solutions().pages().is_some()
    }

    fn menu(&self) -> Menu {
        MENU
    }
}

impl SolutionsUi {
    fn gallery(&mut self, ui: &mut Ui, app: &App, pages: &Pages) {
        if pages.is_drawn() {
            widgets::heading_with(ui, message!("solutions-sample"), Message::from(pages.reached()));
            widgets::note(ui, message!("solutions-sample.detail"));
            return browsing::boards(ui, app, &mut self.gallery, pages, "sample");
        }
        let of_families = app.solutions().one_per_family;
        let title =
            if of_families { message!("save-one-per-family") } else { message!("solutions-in-order") };
        let kind = if of_families { "family" } else { "solution" };
        let so_far = if pages.is_whole() {
            Message::NONE
        } else {
            message!("solutions-so-far", count = pages.reached())
        };
        widgets::heading_with(ui, title, so_far);
        browsing::boards(ui, app, &mut self.gallery, pages, kind);
    }
}

fn show_controls(ui: &mut Ui, app: &App) {
    controls::size_within(ui, app, 1..=Arrangement::LARGEST, Message::NONE);
    match app.solutions().pages() {
        Some(pages) => controls_of_list(ui, app, pages),
        None => controls_of_large_board(ui, app),
    }
    legend::show(ui, app);
}

fn controls_of_list(ui: &mut Ui, app: &App, pages: &Pages) {
    ui.add_space(6.0);
    let lists = [(false, message!("save-all")), (true, message!("save-one-per-family"))];
    if let Some(is_on) =
        widgets::segments(ui, message!("choice-of-solutions"), app.solutions().one_per_family, &lists)
    {
        app.send(Action::Solutions(SolutionsAction::OnePerFamily(is_on)));
    }
    go_to(ui, app, pages);
    if let Some(action) =
        start::chooser(ui, app, &app.solutions().start, start::UsualStart::Empty, Help::ShowSolutions, |_| {})
    {
        app.send(Action::Solutions(SolutionsAction::Start(action)));
    }
    // What comes and goes stands last, so that it moves no control.
    totals::show(ui, app);
    if app.solutions().one_per_family {
        widgets::note(ui, message!("solutions-fundamental"));
    }
}

fn go_to(ui: &mut Ui, app: &App, pages: &Pages) {
    let last = app.solutions().total().and_then(|total| total.try_into().ok()).unwrap_or(u64::MAX);
    widgets::heading(ui, message!("solutions-go-to"));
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
        let field = NumberField::new("number", message!("solutions-go-to.field"), 1..=last);
        if let Some(number) = field.show(ui, pages.chosen().saturating_add(1), size) {
            app.send(Action::Browse(BrowseAction::Choose(number - 1)));
        }
        button.runs(ui, app, random);
    });
}

fn controls_of_large_board(ui: &mut Ui, app: &App) {
    ui.add_space(6.0);
    widgets::note(ui, message!("solutions-too-large"));
    controls::commands(ui, app, &[Command::Solutions(SolutionsCommand::Another)]);
    controls::commands(ui, app, &[Command::Solutions(SolutionsCommand::LeaveLargeBoard)]);
    widgets::heading(ui, message!("solutions-closer"));
    widgets::note(ui, message!("solutions-closer.how"));
    widgets::note(ui, message!("solutions-closer.from-afar"));
}

/// The turned and mirrored images of the solution on show, in a row.
fn family(ui: &mut Ui, app: &App) {
    let Some(entry) = app.solutions().shown() else { return };
    let gap = ui.spacing().item_spacing.x;
    let width = widgets::equal_width(ui, LARGEST_FAMILY).min(ui.available_height() - 4.0);
    ui.horizontal(|ui| {
        ui.add_space((ui.available_width() + gap - entry.family.len() as f32 * (width + gap)) / 2.0);
        let shown = entry.family.iter().position(|member| *member == entry.board).map(|index| index as u64);
        let mut list = ItemList::new(ui, message!("list-of-family"), entry.family.len() as u64, 1, shown);
        for (index, member) in (0..).zip(&entry.family) {
            let thumbnail = Thumbnail {
                board: Some(member),
                name: ui.say(message!("solutions-image", columns = app.labels().numbers_of(member))),
                is_chosen: *member == entry.board,
                ..Thumbnail::default()
            };
            let (_, rect) = ui.allocate_space(Vec2::splat(width));
            let response = thumbnail.show(ui, rect, list.sense(index, Sense::CLICK));
            list.add(index, &response);
            if response.clicked() {
                app.send(Action::Solutions(SolutionsAction::ShowRelative(member.clone())));
            }
        }
    });
}
