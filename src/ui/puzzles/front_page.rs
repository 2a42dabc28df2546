//! The front page of Puzzles: today's, the games to resume, a new one, the ladder, the calendar and the wins.

use std::collections::BTreeSet;

use eframe::egui::{Label, Rect, RichText, Role, Sense, TextStyle, Ui, UiBuilder, Vec2, vec2};

use super::calendar::CalendarView;
use super::token::{Token, TokenLook};
use crate::app::puzzles::{PuzzleAction, PuzzleCommand};
use crate::app::{Action, App, Command, scene_of_layout};
use crate::message::{Message, message};
use crate::play::{Calendar, DayResult, KeptGame, LADDER, Level, Statistics, puzzle};
use crate::text::amounts::clock_time;
use crate::text::{dates, puzzles};
use crate::ui::button::Button;
use crate::ui::gallery::Thumbnail;
use crate::ui::item_list::ItemList;
use crate::ui::speaker::Speaker;
use crate::ui::theme::{CONTROL_HEIGHT, bold};
use crate::ui::{controls, game_controls, page, paint, widgets};

const WIDTH: f32 = 900.0;
const TODAYS_BOARD: f32 = 150.0;
const LEAST_THUMBNAIL_WIDTH: f32 = 90.0;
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
    page::card(ui, message!("front-today"), |ui| {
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
                ui.add(Label::new(RichText::new(ui.say(dates::with_weekday(today))).font(bold(18.0))).wrap());
                let size = format!("{side}×{side}");
                ui.label(ui.say(message!("puzzles-level-and-size", level = level.title(), size)));
                widgets::note(ui, message!("puzzles-daily.help"));
                ui.add_space((board.bottom() - CONTROL_HEIGHT - ui.cursor().top()).max(0.0));
                let has_begun = puzzles.todays_board().is_some_and(|layout| *layout != layout.clues());
                let name = match result {
                    Some(DayResult::GivenUp) => message!("front-daily-given-up"),
                    Some(DayResult::WonLate | DayResult::WonOnTheDay) => message!("front-daily-solved"),
                    None if has_begun => message!("front-daily-begun"),
                    None => command.name(),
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
    let title = if app.puzzles().is_making_a_puzzle() {
        message!("puzzles-making").then(message!("puzzles-making.detail"))
    } else {
        message!("front-new")
    };
    page::card(ui, title, |ui| {
        controls::size_within(ui, app, puzzle::SIDES, Message::NONE);
        controls::commands(ui, app, &Level::ALL.map(|level| Command::Puzzles(PuzzleCommand::New(level))));
    });
}

fn ladder(ui: &mut Ui, app: &App) {
    let next = app.puzzles().next_rung();
    page::card(ui, message!("front-ladder"), |ui| {
        match next {
            Some(index) => {
                widgets::note(ui, message!("front-next-skill", skill = LADDER[index].skill.title()))
            }
            None => widgets::note(ui, message!("front-ladder-climbed")),
        };
        let rows = LADDER.len().div_ceil(RUNGS_IN_A_ROW);
        let (_, grid) = ui.allocate_space(vec2(ui.available_width(), rows as f32 * RUNG_HEIGHT));
        if next.is_some() {
            controls::commands(ui, app, &[Command::Puzzles(PuzzleCommand::Climb)]);
        }
        let size = vec2(grid.width() / RUNGS_IN_A_ROW as f32, RUNG_HEIGHT);
        let ui = &ui.new_child(UiBuilder::new().max_rect(grid).id_salt("rungs"));
        let follow = next.map(|index| index as u64);
        let mut list =
            ItemList::new(ui, message!("list-of-rungs"), LADDER.len() as u64, RUNGS_IN_A_ROW as u64, follow);
        for (index, rung) in LADDER.iter().enumerate() {
            let is_won = app.puzzles().has_won(&rung.key);
            let token = Token {
                id: ui.make_persistent_id(("rung", index)),
                number: index + 1,
                name: message!(
                    "front-rung",
                    number = index + 1,
                    size = rung.clues.size(),
                    is_won,
                    skill = rung.skill.title()
                ),
                look: if is_won { TokenLook::Filled } else { TokenLook::Open },
                is_current: next == Some(index),
            };
            let place = vec2((index % RUNGS_IN_A_ROW) as f32, (index / RUNGS_IN_A_ROW) as f32);
            if token.show(ui, Rect::from_min_size(grid.min + place * size, size), &mut list) {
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

    page::card(ui, message!("front-unfinished"), |ui| {
        let width = width_of_games(ui, app, &games);
        let per_row = (((ui.available_width() + THUMBNAIL_GAP) / (width + THUMBNAIL_GAP)) as usize).max(1);
        let mut list = ItemList::new(ui, message!("list-of-games"), games.len() as u64, per_row as u64, None);
        for (row, games) in games.chunks(per_row).enumerate() {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = THUMBNAIL_GAP;
                for (column, kept) in games.iter().enumerate() {
                    let index = (row * per_row + column) as u64;
                    ui.vertical(|ui| game_to_resume(ui, app, &mut list, index, kept, width));
                }
            });
        }
    });
}

/// Tells a game by its day, its level or its size, and gives its time.
fn label_of_game(app: &App, kept: &KeptGame) -> Message {
    let attempt = app.puzzles().records().get(&kept.key).cloned().unwrap_or_default();
    let name = match (attempt.day, attempt.level) {
        (Some(day), _) => dates::short(day),
        (None, Some(level)) => level.title(),
        (None, None) => Message::from(kept.game.layout().size()),
    };
    message!("front-game", name, time = clock_time(attempt.seconds))
}

/// The width of a thumbnail that has room for the label of each game, and for the button under it.
fn width_of_games(ui: &Ui, app: &App, games: &[&KeptGame]) -> f32 {
    let font = TextStyle::Small.resolve(ui.style());
    let labels = games.iter().map(|kept| ui.say(label_of_game(app, kept)));
    let widest_label = labels.map(|label| widgets::width_of(ui, &label, &font)).fold(0.0, f32::max);
    let discard = Button::new(message!("front-discard")).least_width(ui);
    widest_label.max(discard).max(LEAST_THUMBNAIL_WIDTH)
}

fn game_to_resume(ui: &mut Ui, app: &App, list: &mut ItemList, index: u64, kept: &KeptGame, width: f32) {
    let number = index + 1;
    let (_, room) = ui.allocate_space(vec2(width, width + 20.0));
    let label = ui.say(label_of_game(app, kept));
    let name = ui.say(message!("front-resume", number, label = &label));
    let thumbnail = Thumbnail { name, label, ..Thumbnail::default() };
    let rect = room.with_max_y(room.top() + width);
    let response =
        thumbnail.show_scene(ui, rect, list.sense(index, Sense::CLICK), &scene_of_layout(kept.game.layout()));
    list.add(index, &response);
    if response.clicked() {
        app.send(Action::Puzzles(PuzzleAction::Resume(kept.key.clone())));
    }
    let discard =
        Button::new(message!("front-discard")).width(width).tab_stop(list.is_current(index)).show(ui);
    widgets::describe(&discard, Role::Button, message!("front-discard.spoken", number));
    if discard.clicked() {
        app.send(Action::Puzzles(PuzzleAction::Discard(kept.key.clone())));
    }
}

fn by_code(ui: &mut Ui, app: &App) {
    page::card(ui, message!("front-codes"), |ui| {
        let typed = app.puzzles().typed();
        if let Some(typing) =
            game_controls::field(ui, typed, message!("front-code-field"), message!("front-code-field.help"))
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
    page::card(ui, message!("front-wins"), |ui| {
        let sizes: BTreeSet<_> = records.attempts().values().map(|attempt| attempt.size).collect();
        for size in sizes {
            for level in Level::ALL {
                let tally = records.tally(size, level);
                if tally.wins > 0 {
                    widgets::figure(ui, puzzles::kind(size, Some(level)), tally_text(tally));
                }
            }
        }
        widgets::figure(ui, message!("front-all-wins"), Message::from(records.all_wins()));
    });
}

/// "3 (1 aided), best 2:05", or as much of that as applies.
fn tally_text(tally: Statistics) -> Message {
    let wins = message!("front-tally", wins = tally.wins, aided = tally.aided);
    match tally.best {
        Some(best) => message!("front-tally-and-best", wins, best = clock_time(best)),
        None => wins,
    }
}
