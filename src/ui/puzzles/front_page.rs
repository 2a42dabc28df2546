//! The front page of Puzzles: today's, a new one, the games to resume, and the wins so far.

use std::collections::BTreeSet;

use eframe::egui::{Label, RichText, Sense, Ui, vec2};

use crate::app::puzzles::{PuzzleAction, PuzzleCommand};
use crate::app::{Action, App, Command, scene_of_layout};
use crate::play::{KeptGame, Level, Tally, puzzle};
use crate::ui::button::Button;
use crate::ui::gallery::Thumbnail;
use crate::ui::theme::bold;
use crate::ui::{controls, game_controls, widgets};
use crate::words::{clock_time, day_name, grouped};

const WIDTH: f32 = 760.0;
const THUMBNAIL_WIDTH: f32 = 104.0;
const THUMBNAIL_GAP: f32 = 16.0;
/// The height of what stands side by side in the first two cards.
const FIRST_CARDS_HEIGHT: f32 = 104.0;

pub fn show(ui: &mut Ui, app: &App) {
    widgets::page(ui, WIDTH, |ui| {
        ui.label(RichText::new("Puzzles").font(bold(24.0)));
        let introduction = if app.puzzles().is_making_a_puzzle() {
            "Making a puzzle… Esc stops it."
        } else {
            "Some queens are fixed and some squares are blocked, so that there is exactly one way to finish the board."
        };
        ui.add(Label::new(RichText::new(introduction).weak()).wrap());
        ui.add_space(8.0);
        widgets::side_by_side(ui, |ui| today(ui, app), |ui| new_puzzle(ui, app));
        unfinished_games(ui, app);
        widgets::side_by_side(ui, |ui| by_code(ui, app), |ui| wins(ui, app));
    });
}

fn today(ui: &mut Ui, app: &App) {
    widgets::card(ui, "Today", |ui| {
        let top = ui.cursor().top();
        ui.label(RichText::new(day_name(app.puzzles().today())).font(bold(20.0)));
        widgets::note(ui, "The same puzzle for everyone.");
        ui.add_space((top + FIRST_CARDS_HEIGHT - 30.0 - ui.cursor().top()).max(0.0));
        let command = Command::Puzzles(PuzzleCommand::OfTheDay);
        let is_won = app.puzzles().has_won_today();
        let name = if is_won { "Puzzle of the day: solved" } else { command.name() };
        Button::new(name).primary(!is_won).width(ui.available_width()).runs(ui, app, command);
    });
}

fn new_puzzle(ui: &mut Ui, app: &App) {
    widgets::card(ui, "A new puzzle", |ui| {
        let top = ui.cursor().top();
        controls::size_within(ui, app, puzzle::SIDES, String::new());
        ui.add_space((top + FIRST_CARDS_HEIGHT - 30.0 - ui.cursor().top()).max(0.0));
        controls::commands(ui, app, &Level::ALL.map(|level| Command::Puzzles(PuzzleCommand::New(level))));
    });
}

fn unfinished_games(ui: &mut Ui, app: &App) {
    let mut games = app.puzzles().games().latest_first();
    games.retain(|(_, kept)| !kept.is_solved());
    if games.is_empty() {
        return;
    }
    widgets::card(ui, "Go on with", |ui| {
        let per_row =
            (((ui.available_width() + THUMBNAIL_GAP) / (THUMBNAIL_WIDTH + THUMBNAIL_GAP)) as usize).max(1);
        for (row, games) in games.chunks(per_row).enumerate() {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = THUMBNAIL_GAP;
                for (column, &(key, kept)) in games.iter().enumerate() {
                    game_to_resume(ui, app, row * per_row + column + 1, key, kept);
                }
            });
        }
    });
}

fn game_to_resume(ui: &mut Ui, app: &App, number: usize, key: &str, kept: &KeptGame) {
    let (_, room) = ui.allocate_space(vec2(THUMBNAIL_WIDTH, THUMBNAIL_WIDTH + 20.0));
    if !ui.is_rect_visible(room) {
        return;
    }
    let attempt = app.puzzles().records().get(key).cloned().unwrap_or_default();
    let layout = kept.game.layout();
    let kind = attempt.level.map_or(layout.size().to_string(), |level| level.title().into());
    let label = format!("{kind} · {}", clock_time(attempt.seconds));
    let thumbnail =
        Thumbnail { name: format!("Resume game {number}: {label}"), label, ..Thumbnail::default() };
    let rect = room.with_max_y(room.top() + THUMBNAIL_WIDTH);
    if thumbnail.show_scene(ui, rect, Sense::click(), &scene_of_layout(layout)).clicked() {
        app.send(Action::Puzzles(PuzzleAction::Resume(key.into())));
    }
}

fn by_code(ui: &mut Ui, app: &App) {
    widgets::card(ui, "Share", |ui| {
        game_controls::field(ui, app, app.puzzles().typed(), "Puzzle code", "Type or paste a code: Q1-…");
        controls::commands(ui, app, &[Command::Puzzles(PuzzleCommand::Make)]);
    });
}

fn wins(ui: &mut Ui, app: &App) {
    let records = app.puzzles().records();
    if records.all_wins() == 0 {
        return;
    }
    widgets::card(ui, "Your wins", |ui| {
        let sizes: BTreeSet<_> = records.attempts().values().map(|attempt| attempt.size).collect();
        for size in sizes {
            for level in Level::ALL {
                let tally = records.tally(size, level);
                if tally.wins > 0 {
                    widgets::figure(ui, &format!("{size}×{size} {}", level.title()), &tally_text(tally));
                }
            }
        }
        widgets::figure(ui, "Won in all", &grouped(records.all_wins()));
    });
}

/// "3 (1 aided), best 2:05", or as much of that as applies.
fn tally_text(tally: Tally) -> String {
    let mut text = grouped(tally.wins);
    if tally.aided > 0 {
        text += &format!(" ({} aided)", grouped(tally.aided));
    }
    if let Some(best) = tally.best {
        text += &format!(", best {}", clock_time(best));
    }
    text
}
