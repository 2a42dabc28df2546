//! The front page of Puzzles: today's, the games to resume, a new one, the ladder, the calendar and the wins.

use std::collections::BTreeSet;

use eframe::egui::{Label, Rect, RichText, Role, Sense, Ui, Vec2, vec2};

use super::calendar::CalendarView;
use super::token::{Token, TokenLook};
use crate::app::puzzles::{PuzzleAction, PuzzleCommand};
use crate::app::{Action, App, Command, scene_of_layout};
use crate::play::{Calendar, DayResult, KeptGame, LADDER, Level, Statistics, puzzle};
use crate::ui::button::Button;
use crate::ui::gallery::Thumbnail;
use crate::ui::speaker::Speaker;
use crate::ui::theme::{CONTROL_HEIGHT, bold};
use crate::ui::{controls, game_controls, page, paint, widgets};
use crate::words::{clock_time, day_name, grouped};

const WIDTH: f32 = 900.0;
const TODAYS_BOARD: f32 = 150.0;
const THUMBNAIL_WIDTH: f32 = 90.0;
const THUMBNAIL_GAP: f32 = 14.0;
const RUNGS_IN_A_ROW: usize = 10;
const RUNG_HEIGHT: f32 = 34.0;

#[derive(Default)]
pub struct FrontPage {
    calendar: CalendarView,
}

impl FrontPage {
    pub fn show(&mut self, ui: &mut Ui, app: &App) {
        let to_play = |ui: &mut Ui| {
            today(ui, app);
            new_puzzle(ui, app);
            unfinished_games(ui, app);
            by_code(ui, app);
        };
        let progress = |ui: &mut Ui| {
            ladder(ui, app);
            self.calendar.show(ui, app);
            wins(ui, app);
        };
        page::show(ui, WIDTH, |ui| page::side_by_side(ui, to_play, progress));
    }
}

fn today(ui: &mut Ui, app: &App) {
    let puzzles = app.puzzles();
    let today = puzzles.today();
    let (side, level) = puzzle::kind_of_the_day(today);
    let command = Command::Puzzles(PuzzleCommand::OfTheDay);
    let result = Calendar::of(puzzles.records()).day(today);
    page::card(ui, "Today", |ui| {
        ui.horizontal_top(|ui| {
            let width = TODAYS_BOARD.min(ui.available_width() * 0.38);
            let (board, response) = ui.allocate_exact_size(Vec2::splat(width), Sense::CLICK);
            if let Some(layout) = puzzles.todays_board() {
                paint::scene(ui, board, &scene_of_layout(layout));
            }
            if response.clicked() {
                app.send(command);
            }
            ui.add_space(6.0);
            ui.vertical(|ui| {
                ui.add(Label::new(RichText::new(day_name(today)).font(bold(18.0))).wrap());
                ui.label(format!("{}, {side}×{side}", level.title()));
                widgets::note(ui, "The same puzzle for everyone.");
                ui.add_space((board.bottom() - CONTROL_HEIGHT - ui.cursor().top()).max(0.0));
                let has_begun = puzzles.todays_board().is_some_and(|layout| *layout != layout.clues());
                let name = match result {
                    Some(DayResult::GivenUp) => "Puzzle of the day: given up",
                    Some(DayResult::WonLate | DayResult::WonOnTheDay) => "Puzzle of the day: solved",
                    None if has_begun => "Go on with it",
                    None => &ui.say(command.name()),
                };
                Button::new(name)
                    .primary(result.is_none())
                    .width(ui.available_width())
                    .runs(ui, app, command);
            });
        });
    });
}

fn new_puzzle(ui: &mut Ui, app: &App) {
    let title =
        if app.puzzles().is_making_a_puzzle() { "Making a puzzle… Esc stops it." } else { "A new puzzle" };
    page::card(ui, title, |ui| {
        controls::size_within(ui, app, puzzle::SIDES, String::new());
        controls::commands(ui, app, &Level::ALL.map(|level| Command::Puzzles(PuzzleCommand::New(level))));
    });
}

fn ladder(ui: &mut Ui, app: &App) {
    let next = app.puzzles().next_rung();
    page::card(ui, "Learn by playing", |ui| {
        match next {
            Some(index) => widgets::note(
                ui,
                format!("Next on the ladder: {}.", LADDER[index].skill.title().to_lowercase()),
            ),
            None => widgets::note(ui, "You have climbed the whole ladder."),
        };
        let rows = LADDER.len().div_ceil(RUNGS_IN_A_ROW);
        let (_, grid) = ui.allocate_space(vec2(ui.available_width(), rows as f32 * RUNG_HEIGHT));
        if next.is_some() {
            controls::commands(ui, app, &[Command::Puzzles(PuzzleCommand::Climb)]);
        }
        let size = vec2(grid.width() / RUNGS_IN_A_ROW as f32, RUNG_HEIGHT);
        for (index, rung) in LADDER.iter().enumerate() {
            let is_won = app.puzzles().has_won(&rung.key);
            let token = Token {
                number: index + 1,
                name: format!(
                    "Rung {}, {}: {}",
                    index + 1,
                    rung.clues.size(),
                    if is_won { "won" } else { rung.skill.title() }
                ),
                look: if is_won { TokenLook::Filled } else { TokenLook::Open },
                is_current: next == Some(index),
            };
            let place = vec2((index % RUNGS_IN_A_ROW) as f32, (index / RUNGS_IN_A_ROW) as f32);
            if token.show(ui, Rect::from_min_size(grid.min + place * size, size)) {
                app.send(Action::Puzzles(PuzzleAction::OpenRung(index)));
            }
        }
    });
}

fn unfinished_games(ui: &mut Ui, app: &App) {
    let games = app.puzzles().unfinished_games();
    if games.is_empty() {
        return;
    }
    page::card(ui, "Unfinished games", |ui| {
        let per_row =
            (((ui.available_width() + THUMBNAIL_GAP) / (THUMBNAIL_WIDTH + THUMBNAIL_GAP)) as usize).max(1);
        for (row, games) in games.chunks(per_row).enumerate() {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = THUMBNAIL_GAP;
                for (column, kept) in games.iter().enumerate() {
                    ui.vertical(|ui| game_to_resume(ui, app, row * per_row + column + 1, kept));
                }
            });
        }
    });
}

fn game_to_resume(ui: &mut Ui, app: &App, number: usize, KeptGame { key, game }: &KeptGame) {
    let (_, room) = ui.allocate_space(vec2(THUMBNAIL_WIDTH, THUMBNAIL_WIDTH + 20.0));
    let attempt = app.puzzles().records().get(key).cloned().unwrap_or_default();
    let layout = game.layout();
    let kind = match (attempt.day, attempt.level) {
        (Some(day), _) => day.format("%-d %b").to_string(),
        (None, Some(level)) => level.title().into(),
        (None, None) => layout.size().to_string(),
    };
    let label = format!("{kind} · {}", clock_time(attempt.seconds));
    let thumbnail =
        Thumbnail { name: format!("Resume game {number}: {label}"), label, ..Thumbnail::default() };
    let rect = room.with_max_y(room.top() + THUMBNAIL_WIDTH);
    let response = thumbnail.show_scene(ui, rect, Sense::click(), &scene_of_layout(layout));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.clicked() {
        app.send(Action::Puzzles(PuzzleAction::Resume(key.into())));
    }
    let discard = Button::new("Discard").width(THUMBNAIL_WIDTH).show(ui);
    widgets::describe(&discard, Role::Button, format!("Discard game {number}"));
    if discard.clicked() {
        app.send(Action::Puzzles(PuzzleAction::Discard(key.into())));
    }
}

fn by_code(ui: &mut Ui, app: &App) {
    page::card(ui, "From a friend, or for one", |ui| {
        let typed = app.puzzles().typed();
        if let Some(typing) =
            game_controls::field(ui, typed, "Puzzle code".into(), "Paste a code, and press Enter".into())
        {
            app.send(Action::Puzzles(PuzzleAction::Type(typing)));
        }
        let make = Command::Puzzles(PuzzleCommand::Make);
        Button::new(make.name()).runs(ui, app, make);
    });
}

fn wins(ui: &mut Ui, app: &App) {
    let records = app.puzzles().records();
    if records.all_wins() == 0 {
        return;
    }
    page::card(ui, "Your wins", |ui| {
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
fn tally_text(tally: Statistics) -> String {
    let mut text = grouped(tally.wins);
    if tally.aided > 0 {
        text += &format!(" ({} aided)", grouped(tally.aided));
    }
    if let Some(best) = tally.best {
        text += &format!(", best {}", clock_time(best));
    }
    text
}
