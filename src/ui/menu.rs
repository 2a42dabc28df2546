//! The menu bar.

use eframe::egui::{Button, Frame, MenuBar, Panel, Response, ScrollArea, Ui, vec2};

use super::status::Line;
use super::{controls, keymap, menu_keys, watch, widgets};
use crate::app::Command::{self, Play, Watch};
use crate::app::{App, PlayCommand as P, Setting, Switch, Theme, View, WatchCommand as W};
use crate::play::Level;

const HEIGHT: f32 = 34.0;
const MENU_WIDTH: f32 = 230.0;

type Menu = (&'static str, &'static [&'static [Command]]);

const MENUS: [Menu; 6] = [
    (
        "File",
        &[
            &[Command::Open, Command::ReadAs],
            &[
                Command::SaveSolutions,
                Command::SavePosition,
                Command::SavePicture,
                Command::SaveTrace,
                Command::SaveTable,
            ],
            &[Command::Quit],
        ],
    ),
    (
        "Edit",
        &[
            &[Command::Undo, Command::Redo],
            &[Command::Copy, Command::Paste, Command::PlayFromHere],
            &[Play(P::Clear), Play(P::Turn), Play(P::Mirror)],
        ],
    ),
    (
        "View",
        &[
            &[Command::Show(View::Watch), Command::Show(View::Play), Command::Show(View::Solutions)],
            &[Command::Present, Watch(W::LargeTree)],
            &[Command::ZoomIn, Command::ZoomOut, Command::ZoomReset],
        ],
    ),
    (
        "Search",
        &[
            &[Watch(W::RunOrPause), Watch(W::Step), Watch(W::StepBack)],
            &[Watch(W::NextSolution), Watch(W::PreviousSolution), Watch(W::SkipSubtree), Watch(W::Reset)],
            &[Watch(W::Faster), Watch(W::Slower)],
            &[Watch(W::YourTurn)],
            &[Command::SaveFound],
        ],
    ),
    (
        "Puzzle",
        &[
            &[
                Play(P::NewPuzzle(Level::Easy)),
                Play(P::NewPuzzle(Level::Medium)),
                Play(P::NewPuzzle(Level::Hard)),
            ],
            &[Play(P::NextPuzzle), Play(P::TodaysPuzzle)],
            &[Play(P::Restart), Play(P::LeavePuzzle)],
            &[Play(P::EditPuzzle), Play(P::CopyCode), Play(P::Type)],
        ],
    ),
    ("Help", &[&[Command::Tour, Command::Help, Command::Keys], &[Command::Licences]]),
];

/// The first status line stands beside the menus if it fits, and any other at the foot of the window.
pub fn show(ui: &mut Ui, app: &App, frame: Frame, takes_focus: bool) {
    let mut lines = Line::all(app).into_iter().peekable();
    Panel::top("menu").frame(frame).exact_size(HEIGHT).show(ui, |ui| {
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding = vec2(9.0, 4.0);
            ui.spacing_mut().item_spacing.x = 2.0;
            let (mut titles, mut open_items) = (Vec::new(), Vec::new());
            for menu in MENUS {
                let area =
                    ScrollArea::vertical().max_height(ui.ctx().content_rect().height() - HEIGHT - 18.0);
                let shown = ui.menu_button(menu.0, |ui| area.show(ui, |ui| items(ui, app, menu)).inner);
                open_items.extend(shown.inner.into_iter().flatten());
                titles.push(shown.response);
            }
            if takes_focus {
                titles[0].request_focus();
            }
            menu_keys::follow(ui.ctx(), &titles, &open_items);
            if let Some(line) = lines.next_if(|line| line.least_width() <= ui.available_width()) {
                line.show(ui, app);
            }
        });
    });
    for (index, line) in lines.filter(|line| !matches!(line, Line::TourOffer)).enumerate() {
        let panel = Panel::bottom(("status", index)).frame(frame).exact_size(HEIGHT);
        panel.show(ui, |ui| MenuBar::new().ui(ui, |ui| line.show(ui, app)));
    }
}

/// Returns those that can be chosen.
fn items(ui: &mut Ui, app: &App, (name, groups): Menu) -> Vec<Response> {
    let mut enabled = Vec::new();
    ui.set_width(MENU_WIDTH);
    ui.spacing_mut().button_padding = vec2(8.0, 4.0);
    ui.spacing_mut().item_spacing.y = 1.0;
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &command in *group {
            let key = keymap::names(ui.ctx(), command).next().unwrap_or_default();
            let response = ui.add_enabled(app.can(command), Button::new(command.label()).shortcut_text(key));
            let response = response.accessible_name(command.label());
            if response.clicked() {
                app.send(command);
                response.surrender_focus();
                ui.close();
            }
            enabled.extend(response.enabled().then_some(response));
        }
    }
    let switches = match name {
        "View" => appearance,
        "Search" => watch::switches,
        _ => return enabled,
    };
    ui.separator();
    ui.spacing_mut().item_spacing.y = 6.0;
    Frame::new().inner_margin(6).show(ui, |ui| switches(ui, app));
    enabled
}

fn appearance(ui: &mut Ui, app: &App) {
    let settings = app.settings();
    controls::switch(ui, app, Switch::ChessLabels, settings.chess_labels, "Chess labels");
    controls::switch(ui, app, Switch::ShowDetails, settings.show_details, "Right panel");
    let themes = [(Theme::System, "System"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
    if let Some(theme) = widgets::segments(ui, settings.theme, &themes) {
        app.send(Setting::Theme(theme));
    }
}
