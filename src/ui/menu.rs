//! The menu bar, and at its right the line that says what is going on.

use eframe::egui::{Align, Button, Label, Layout, MenuBar, RichText, Ui, vec2};

use super::theme::palette;
use super::{keys, widgets};
use crate::app::command::{Command, PlayCommand as P, WatchCommand as W};
use crate::app::{App, Offer, Theme, View};
use crate::files;

pub fn show(ui: &mut Ui, app: &mut App) {
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding = vec2(9.0, 4.0);
        ui.spacing_mut().item_spacing.x = 2.0;
        let saves = [
            Command::SaveSolutions,
            Command::SavePosition,
            Command::SaveSvg,
            Command::SavePng,
            Command::SaveTrace,
        ];
        ui.menu_button("File", |ui| {
            groups(ui, app, &[&[Command::Open, Command::ReadAs], &saves, &[Command::Quit]])
        });
        ui.menu_button("Edit", |ui| {
            let (board, puzzle) =
                ([P::Clear, P::Turn, P::Mirror], [P::EditPuzzle, P::CopyCode, P::EnterCode]);
            let clipboard = [Command::Copy, Command::Paste, Command::PlayFromHere];
            groups(
                ui,
                app,
                &[
                    &[Command::Undo, Command::Redo],
                    &clipboard,
                    &board.map(Command::Play),
                    &puzzle.map(Command::Play),
                ],
            );
        });
        ui.menu_button("View", |ui| view(ui, app));
        ui.menu_button("Search", |ui| {
            let (steps, jumps) = (
                [W::RunOrPause, W::Step, W::StepBack],
                [W::NextSolution, W::PreviousSolution, W::SkipSubtree, W::Reset],
            );
            groups(
                ui,
                app,
                &[
                    &steps.map(Command::Watch),
                    &jumps.map(Command::Watch),
                    &[W::Faster, W::Slower].map(Command::Watch),
                ],
            );
        });
        ui.menu_button("Help", |ui| groups(ui, app, &[&[Command::Tour, Command::Help, Command::Keys]]));
        ui.spacing_mut().item_spacing.x = 6.0;
        ui.add_space(12.0);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| status(ui, app));
    });
}

fn groups(ui: &mut Ui, app: &mut App, groups: &[&[Command]]) {
    ui.set_min_width(230.0);
    ui.spacing_mut().button_padding = vec2(8.0, 4.0);
    ui.spacing_mut().item_spacing.y = 1.0;
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &command in *group {
            let key = keys::names(ui.ctx(), command.entry()).next().unwrap_or_default();
            let response =
                ui.add_enabled(app.can(command), Button::new(command.entry().label).shortcut_text(key));
            if response.accessible_name(command.entry().label).clicked() {
                app.run(command);
            }
        }
    }
}

fn view(ui: &mut Ui, app: &mut App) {
    let views = [View::Watch, View::Play, View::Solutions].map(Command::Show);
    groups(
        ui,
        app,
        &[&views, &[Command::Present, Command::ZoomIn, Command::ZoomOut, Command::ZoomReset], &[]],
    );
    ui.set_max_width(230.0);
    ui.spacing_mut().item_spacing.y = 6.0;
    eframe::egui::Frame::new().inner_margin(6).show(ui, |ui| {
        widgets::check(ui, &mut app.settings.chess_labels, "Chess labels");
        widgets::check(ui, &mut app.settings.show_details, "Right panel");
        widgets::choose(
            ui,
            &mut app.settings.theme,
            &[(Theme::System, "System"), (Theme::Light, "Light"), (Theme::Dark, "Dark")],
        );
    });
}

/// Laid out from the right.
fn status(ui: &mut Ui, app: &mut App) {
    let accent = palette(ui).accent;
    let link = |ui: &mut Ui, text: &str| ui.button(RichText::new(text).color(accent)).clicked();
    let dismiss = |ui: &mut Ui| ui.button("×").accessible_name("Dismiss").on_hover_text("Dismiss").clicked();
    let say = |ui: &mut Ui, text: &str| ui.add(Label::new(text).truncate());
    if let Some(transfer) = &app.transfer {
        let is_cancelled = link(ui, "Cancel");
        transfer.time_left().map(|left| ui.weak(left));
        widgets::progress(ui, &transfer.title, transfer.fraction, 110.0);
        say(ui, &transfer.title);
        if is_cancelled {
            app.run(Command::Cancel);
        }
    } else if let Some(notice) = app.notice.take() {
        let is_dismissed = dismiss(ui);
        match &notice.offer {
            Some(Offer::ShowInFolder(path)) if link(ui, "Show in folder") => {
                let folder = std::path::absolute(path).map(|path| path.with_file_name(""));
                if let Err(error) = folder.and_then(open::that_detached) {
                    app.complain(
                        "Could not show the folder",
                        format!(
                            "No file manager answered: {}. The file is {}.",
                            files::cause(&error),
                            path.display()
                        ),
                    );
                }
            }
            Some(Offer::ReadAs) if link(ui, "Read as…") => app.run(Command::ReadAs),
            _ => {}
        }
        let response = say(ui, &notice.text);
        if let Some(Offer::ShowInFolder(path)) = &notice.offer {
            response.on_hover_text(path.display().to_string());
        }
        app.notice = (!is_dismissed).then_some(notice);
    } else if app.settings.offer_tour {
        app.settings.offer_tour = !dismiss(ui);
        if link(ui, "Take the tour") {
            app.run(Command::Tour);
        }
        ui.weak("New to backtracking?");
    }
}
