//! The menus.

use eframe::egui::{Button, Frame, MenuBar, Response, ScrollArea, TextStyle, TextWrapMode, Ui, vec2};

use super::speaker::Speaker;
use super::{controls, convention, menu_keys, panels, widgets};
use crate::app::watch::WatchCommand;
use crate::app::{Action, App, Command, Setting, Switch, Theme};
use crate::language::TRANSLATIONS;
use crate::message::{Message, message};

const LEAST_MENU_WIDTH: f32 = 250.0;
const ITEM_PADDING: f32 = 8.0;
const GAP_BEFORE_KEY: f32 = 16.0;
const TITLE_PADDING: f32 = 9.0;
/// What an open menu leaves free of the window's height.
const ROOM_AROUND: f32 = 60.0;

#[derive(Clone, Copy)]
pub struct Menu {
    pub title: &'static Message,
    /// The commands, in groups that a line parts.
    pub groups: &'static [&'static [Command]],
    /// Shows the switches that stand under the commands.
    pub switches: Option<fn(&mut Ui, &App)>,
}

const FILE: Menu = Menu {
    title: &message!("menu-file"),
    groups: &[
        &[Command::Open, Command::OpenFolder],
        &[Command::Save, Command::SavePosition, Command::SavePicture, Command::MakeWorksheet],
        &[Command::Quit],
    ],
    switches: None,
};

const EDIT: Menu = Menu {
    title: &message!("menu-edit"),
    groups: &[
        &[Command::Undo, Command::Redo],
        &[Command::Copy, Command::CopyPicture, Command::Paste, Command::PlayFromHere],
    ],
    switches: None,
};

const VIEW: Menu = Menu {
    title: &message!("menu-view"),
    groups: &[&[Command::Present, Command::ZoomIn, Command::ZoomOut, Command::ZoomReset]],
    switches: Some(appearance),
};

const HELP: Menu = Menu {
    title: &message!("menu-help"),
    groups: &[
        &[Command::Watch(WatchCommand::Tour), Command::Rules, Command::Keys],
        &[Command::Licences, Command::About],
    ],
    switches: None,
};

/// The width of all the titles, beside a view that has this menu.
pub fn width(ui: &Ui, view_menu: Menu) -> f32 {
    let font = TextStyle::Button.resolve(ui.style());
    let width_of = |menu: Menu| widgets::width_of(ui, &ui.say(menu.title), &font) + 2.0 * TITLE_PADDING;
    [FILE, EDIT, VIEW, view_menu, HELP].map(width_of).iter().sum()
}

pub fn show(ui: &mut Ui, app: &App, view_menu: Menu, takes_focus: bool) {
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding = vec2(TITLE_PADDING, 4.0);
        ui.spacing_mut().item_spacing.x = 0.0;
        let mut titles = Vec::new();
        let mut open_items = Vec::new();
        for menu in [FILE, EDIT, VIEW, view_menu, HELP] {
            let tallest = ui.ctx().content_rect().height() - ROOM_AROUND;
            let area = ScrollArea::vertical().max_height(tallest).min_scrolled_height(tallest);
            let shown =
                ui.menu_button(ui.say(menu.title), |ui| area.show(ui, |ui| items(ui, app, menu)).inner);
            open_items.extend(shown.inner.into_iter().flatten());
            titles.push(shown.response);
        }
        if takes_focus {
            titles[0].request_focus();
        }
        menu_keys::follow(ui.ctx(), &titles, &open_items);
    });
}

/// Returns the commands that can be chosen.
fn items(ui: &mut Ui, app: &App, menu: Menu) -> Vec<Response> {
    let commands = menu.groups.iter().copied().flatten();
    ui.set_width(commands.map(|&command| item_width(ui, app, command)).fold(LEAST_MENU_WIDTH, f32::max));
    ui.spacing_mut().button_padding = vec2(ITEM_PADDING, 4.0);
    ui.spacing_mut().item_spacing.y = 1.0;
    let mut responses = Vec::new();
    for (index, group) in menu.groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        responses.extend(group.iter().map(|&command| item(ui, app, command)));
    }
    if let Some(switches) = menu.switches {
        ui.separator();
        ui.spacing_mut().item_spacing.y = 6.0;
        ui.style_mut().wrap_mode = Some(TextWrapMode::Wrap);
        Frame::new().inner_margin(6).show(ui, |ui| switches(ui, app));
    }
    responses.retain(Response::enabled);
    responses
}

/// The width of a command's name with its key.
fn item_width(ui: &Ui, app: &App, command: Command) -> f32 {
    let font = TextStyle::Button.resolve(ui.style());
    let name = widgets::width_of(ui, &ui.say(command.name()), &font);
    let key = controls::key_of(ui, app, command).map_or(0.0, |key| widgets::width_of(ui, &key, &font));
    name + GAP_BEFORE_KEY + key + 2.0 * ITEM_PADDING
}

fn item(ui: &mut Ui, app: &App, command: Command) -> Response {
    let key = controls::key_of(ui, app, command).unwrap_or_default();
    let response = ui.add_enabled(app.can(command), Button::new(ui.say(command.name())).shortcut_text(key));
    let response = response.accessible_name(ui.say(command.name()));
    if response.clicked() {
        app.send(command);
        response.surrender_focus();
        ui.close();
    }
    response
}

fn appearance(ui: &mut Ui, app: &App) {
    let settings = app.settings();
    convention::choices(ui, app);
    controls::switch(ui, app, Switch::ChessLabels, settings.chess_labels, message!("menu-chess-labels"));
    controls::switch(ui, app, Switch::GreenAttacks, settings.green_attacks, message!("menu-green-attacks"));
    let (details, is_open) = panels::details_switch(ui, app);
    controls::switch(ui, app, details, is_open, message!("menu-right-panel"));
    controls::switch(ui, app, Switch::Animate, settings.animate, message!("menu-animations"));
    let themes = [
        (Theme::System, message!("menu-theme-system")),
        (Theme::Light, message!("menu-theme-light")),
        (Theme::Dark, message!("menu-theme-dark")),
    ];
    if let Some(theme) = widgets::segments(ui, message!("choice-of-theme"), settings.theme, &themes) {
        app.send(Setting::Theme(theme));
    }
    widgets::heading(ui, message!("menu-language"));
    let languages =
        Vec::from_iter(TRANSLATIONS.iter().map(|translation| (translation.tag, translation.name.into())));
    let spoken = app.language().translation().tag;
    if let Some(tag) = widgets::segments(ui, message!("menu-language"), spoken, &languages) {
        app.send(Action::Speak(tag.into()));
    }
}
