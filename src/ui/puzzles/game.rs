//! The panel beside a puzzle: which it is, the clock, and the few buttons that a player needs.

use chrono::NaiveDate;
use eframe::egui::{Label, Popup, PopupCloseBehavior, RichText, Role, Ui};

use crate::app::game_board::Help;
use crate::app::puzzles::{PuzzleCommand, PuzzleGame};
use crate::app::{App, Command};
use crate::play::Grade;
use crate::ui::button::Button;
use crate::ui::theme::{bold, palette};
use crate::ui::{controls, game_controls, widgets};
use crate::words::{clock_time, day_name};

const CLOCK_SIZE: f32 = 38.0;

pub fn show(ui: &mut Ui, app: &App, game: &PuzzleGame) {
    ui.add_space(10.0);
    title(ui, game);
    clock(ui, app, game);
    controls::commands(ui, app, &[Command::Undo, Command::Redo]);
    let half = widgets::share(ui, 2);
    ui.horizontal(|ui| {
        Button::new("Hint").width(half).runs(ui, app, Command::Help(Help::Hint));
        let more = Button::new("Aids…").width(half).show(ui);
        Popup::from_toggle_button_response(&more)
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
            .show(|ui| game_controls::aids(ui, app));
    });
    widgets::note(ui, standing(game));
    if game.attempt().won || game.board().is_solved() {
        controls::primary(ui, app, Command::Puzzles(PuzzleCommand::Next));
    }
}

fn title(ui: &mut Ui, game: &PuzzleGame) {
    let day = game.attempt().day.as_ref().and_then(|day| day.parse::<NaiveDate>().ok());
    let level = game.grade().map_or("Grading…", Grade::title);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let name = day.map_or("A puzzle".into(), day_name);
        ui.add(Label::new(RichText::new(name).font(bold(15.0))).truncate());
        let kind = ui.add(
            Label::new(RichText::new(format!("{level}, {}", game.board().layout().size())).weak()).truncate(),
        );
        widgets::describe(&kind, Role::Label, format!("Level: {level}, {}", game.board().layout().size()));
    });
}

/// A hidden clock keeps its room, so that the buttons stay where they are when a win shows it.
fn clock(ui: &mut Ui, app: &App, game: &PuzzleGame) {
    let attempt = game.attempt();
    let is_shown = attempt.won || app.settings().show_clock && game.grade() != Some(Grade::NoSolution);
    if !is_shown {
        ui.label(RichText::new(" ").font(bold(CLOCK_SIZE)));
        return;
    }
    let colour = if attempt.won {
        palette(ui).right
    } else if game.is_clock_running() {
        palette(ui).text
    } else {
        palette(ui).quiet
    };
    let time = clock_time(attempt.seconds);
    let response = ui.label(RichText::new(&time).font(bold(CLOCK_SIZE)).color(colour));
    widgets::describe(&response, Role::Label, format!("Clock: {time}"));
}

fn standing(game: &PuzzleGame) -> &'static str {
    if game.grade() == Some(Grade::NoSolution) {
        return "No placement fits these clues. Puzzle > Edit a copy lets you mend them.";
    }
    match (game.attempt().won, game.attempt().aided) {
        (true, true) => "You have won this one, with help.",
        (true, false) => "You have won this one, without help.",
        (false, true) => "You have had help, so a win sets no best time.",
        (false, false) => "Hint, Solve or an aid makes the win an aided one, which sets no best time.",
    }
}
