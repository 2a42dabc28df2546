//! The panel beside a puzzle: which it is, the clock and the few buttons that a player needs, or the card of a win.

use eframe::egui::{Align, Frame, Label, Layout, Rect, RichText, Role, Sense, Ui, UiBuilder, vec2};

use super::calendar::best_streak;
use crate::app::game_board::{BoardCommand, Help, Supposing};
use crate::app::puzzles::{PuzzleCommand, PuzzleGame, kind_of};
use crate::app::{App, Command};
use crate::play::{Calendar, Grade, LADDER};
use crate::scene::{Piece, Sample};
use crate::ui::button::Button;
use crate::ui::theme::{CONTROL_HEIGHT, RADIUS, bold, palette};
use crate::ui::{controls, legend, stage, widgets};
use crate::words::{clock_time, counted, day_name};

const CLOCK_SIZE: f32 = 34.0;
const WON_CLOCK_SIZE: f32 = 46.0;
const PAUSE: Command = Command::Puzzles(PuzzleCommand::Pause);

const GOAL: &str = "Put a queen in every row, so that no two share a row, a column or a diagonal.";

/// A player is told these until their first win.
const CLUES: [(Sample, &str); 2] = [
    (Sample::Queen(Piece::Fixed), "A fixed queen is given, and stays where she is."),
    (Sample::Blocked, "A blocked square can have no queen. Attacks pass through."),
];

pub fn show(ui: &mut Ui, app: &App, game: &PuzzleGame) {
    ui.add_space(10.0);
    title(ui, game);
    if game.shows_its_win() {
        return win_card(ui, app, game);
    }
    clock(ui, app, game);
    buttons(ui, app, game);
    if let Some(remark) = remark(game) {
        widgets::note(ui, remark);
    }
    if let Some(index) = game.rung() {
        let skill = LADDER[index].skill;
        if index == 0 {
            widgets::heading(ui, "The goal");
            ui.add(Label::new(GOAL).wrap());
        }
        widgets::heading(ui, skill.title());
        ui.add(Label::new(skill.lesson()).wrap());
    }
    if app.puzzles().records().all_wins() == 0 {
        legend::with_sentences(ui, app, &CLUES);
    } else {
        legend::show(ui, app);
    }
}

fn buttons(ui: &mut Ui, app: &App, game: &PuzzleGame) {
    controls::commands(ui, app, &[Command::Undo, Command::Redo]);
    let suppose = |step| Command::Board(BoardCommand::Suppose(step));
    if game.board().is_supposing() {
        controls::commands(ui, app, &[suppose(Supposing::TakeBack), suppose(Supposing::Keep)]);
    } else {
        controls::commands(ui, app, &[suppose(Supposing::Begin), Command::Help(Help::Hint)]);
    }
    if let Some(square) = game.board().taken_back {
        let name = format!("Cross out {}", app.labels().square(square));
        let button = Button::new(&name).primary(true).width(ui.available_width());
        button.runs(ui, app, suppose(Supposing::CrossOut));
    } else if game.board().is_solved() {
        ways_on(ui, app);
    }
    if game.attempt().won {
        controls::commands(ui, app, &[Command::Puzzles(PuzzleCommand::CopyResult)]);
    }
}

/// The buttons that lead from a solved puzzle to the next.
fn ways_on(ui: &mut Ui, app: &App) {
    let way_on = app.puzzles().way_on();
    controls::primary(ui, app, Command::Puzzles(way_on));
    if way_on == PuzzleCommand::OfTheDay {
        controls::commands(ui, app, &[Command::Puzzles(PuzzleCommand::Next)]);
    } else if app.puzzles().is_todays_waiting() {
        controls::commands(ui, app, &[Command::Puzzles(PuzzleCommand::OfTheDay)]);
    }
}

/// Stands in place of the board, which must be hidden while the clock is stopped.
pub fn pause_screen(ui: &mut Ui, app: &App) {
    let board = stage::places(ui, app, 0.0).board;
    ui.painter().rect_filled(board, RADIUS + 5, palette(ui).panel);
    if ui.interact(board, ui.make_persistent_id("paused board"), Sense::CLICK).clicked() {
        app.send(PAUSE);
    }
    let middle = Rect::from_center_size(board.center(), vec2(board.width().min(150.0), 90.0));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(middle).layout(Layout::top_down(Align::Center)));
    ui.add(Label::new(RichText::new("Paused").font(bold(26.0))).selectable(false));
    Button::new("Resume").primary(true).width(middle.width()).runs(ui, app, PAUSE);
}

fn title(ui: &mut Ui, game: &PuzzleGame) {
    let size = game.board().layout().size();
    let name = match (game.attempt().day, game.rung()) {
        (Some(day), _) => day_name(day),
        (None, Some(index)) => format!("Ladder: {} of {}", index + 1, LADDER.len()),
        (None, None) => "Puzzle".into(),
    };
    let kind = format!("{}, {size}", game.grade().map_or("Grading…", Grade::title));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add(Label::new(RichText::new(name).font(bold(15.0))).wrap());
        let response = ui.add(Label::new(RichText::new(&kind).weak()).wrap());
        widgets::describe(&response, Role::Label, format!("Level: {kind}"));
    });
}

fn clock(ui: &mut Ui, app: &App, game: &PuzzleGame) {
    let row = vec2(ui.available_width(), CONTROL_HEIGHT + 14.0);
    ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
        ui.set_min_height(row.y);
        Button::new(if game.is_paused() { "Resume" } else { "Pause" }).runs(ui, app, PAUSE);
        if !app.puzzles().shows_clock || game.grade() == Some(Grade::NoSolution) {
            return;
        }
        let colour = if game.is_clock_running() { palette(ui).text } else { palette(ui).quiet };
        let time = clock_time(game.attempt().seconds);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let response =
                ui.add(Label::new(RichText::new(&time).font(bold(CLOCK_SIZE)).color(colour)).wrap());
            widgets::describe(&response, Role::Label, format!("Clock: {time}"));
        });
    });
}

fn win_card(ui: &mut Ui, app: &App, game: &PuzzleGame) {
    let palette = palette(ui);
    let attempt = game.attempt();
    let records = app.puzzles().records();
    let card = Frame::new().fill(palette.well).stroke((1.5, palette.right)).corner_radius(RADIUS + 5);
    ui.add_space(4.0);
    card.inner_margin(12).show(ui, |ui| {
        ui.vertical_centered(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(
                RichText::new(if attempt.aided { "Solved, with help" } else { "Solved" }).font(bold(15.0)),
            );
            let time = clock_time(attempt.seconds);
            let response = ui.label(RichText::new(&time).font(bold(WON_CLOCK_SIZE)).color(palette.right));
            widgets::describe(&response, Role::Label, format!("Clock: {time}"));
        });
        if let Some(best) = attempt.level.and_then(|level| records.tally(attempt.size, level).best) {
            widgets::figure(ui, &format!("Best {}", kind_of(attempt)), &clock_time(best));
        }
        let calendar = Calendar::of(records);
        let streak = calendar.streak(app.puzzles().today());
        if streak > 0 {
            widgets::figure(ui, "Streak", &counted(streak, "day"));
        }
        best_streak(ui, &calendar);
        ui.add_space(4.0);
        ways_on(ui, app);
        controls::commands(ui, app, &[Command::Puzzles(PuzzleCommand::CopyResult)]);
    });
}

/// Says why a win is impossible, or would set no record.
fn remark(game: &PuzzleGame) -> Option<&'static str> {
    if game.grade() == Some(Grade::NoSolution) {
        Some("No placement fits these clues. Puzzle > Edit a copy lets you mend them.")
    } else if game.attempt().given_up && game.attempt().day.is_some() {
        Some("You have seen the answer, so this day is given up.")
    } else if game.attempt().won {
        Some("You have won this one already.")
    } else if game.attempt().aided {
        Some("You have had help, so a win sets no best time.")
    } else {
        None
    }
}
