//! The panel beside a puzzle: which it is, the clock and the few buttons that a player needs, or the card of a win.

use eframe::egui::{Align, Frame, Label, Layout, Rect, RichText, Role, Sense, Ui, UiBuilder, vec2};

use super::calendar::best_streak;
use crate::app::game_board::{BoardCommand, Help, Supposing};
use crate::app::puzzles::{PuzzleCommand, PuzzleGame};
use crate::app::{App, Command};
use crate::message::{Message, message};
use crate::play::{Calendar, Grade, LADDER};
use crate::scene::{Piece, Sample};
use crate::text::amounts::clock_time;
use crate::text::{dates, puzzles};
use crate::ui::button::Button;
use crate::ui::speaker::Speaker;
use crate::ui::theme::{CONTROL_HEIGHT, RADIUS, bold, palette};
use crate::ui::{controls, legend, stage, widgets};

const CLOCK_SIZE: f32 = 34.0;
const WON_CLOCK_SIZE: f32 = 46.0;
const PAUSE: Command = Command::Puzzles(PuzzleCommand::Pause);

const LEAST_WIDTH_OF_RESUME: f32 = 150.0;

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
            widgets::heading(ui, message!("puzzles-goal"));
            ui.add(Label::new(ui.say(message!("puzzles-goal.detail"))).wrap());
        }
        widgets::heading(ui, skill.title());
        ui.add(Label::new(ui.say(skill.lesson())).wrap());
    }
    // The clues are explained until the player's first win.
    if app.puzzles().records().all_wins() == 0 {
        let clues = [
            (Sample::Queen(Piece::Fixed), message!("puzzles-what-is-fixed")),
            (Sample::Blocked, message!("puzzles-what-is-blocked")),
        ];
        legend::with_sentences(ui, app, &clues);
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
        let name = message!("puzzles-cross-out", square = app.labels().square_name(square));
        let button = Button::new(name).primary(true).width(ui.available_width());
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
    if ui.interact(board, ui.make_persistent_id("paused-board"), Sense::CLICK).clicked() {
        app.send(PAUSE);
    }
    let title = ui.say(message!("puzzles-paused"));
    let font = bold(26.0);
    let resume = Button::new(message!("puzzles-resume")).primary(true);
    let width = widgets::width_of(ui, &title, &font).max(resume.natural_width(ui)).max(LEAST_WIDTH_OF_RESUME);
    let middle = Rect::from_center_size(board.center(), vec2(width.min(board.width()), 90.0));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(middle).layout(Layout::top_down(Align::Center)));
    ui.add(Label::new(RichText::new(title).font(font)).selectable(false));
    resume.width(middle.width()).runs(ui, app, PAUSE);
}

fn title(ui: &mut Ui, game: &PuzzleGame) {
    let size = game.board().layout().size();
    let name = match (game.attempt().day, game.rung()) {
        (Some(day), _) => dates::with_weekday(day),
        (None, Some(index)) => message!("puzzles-title-of-rung", rung = index + 1, rungs = LADDER.len()),
        (None, None) => message!("puzzles-title"),
    };
    let level = game.grade().map_or(message!("level-unknown"), Grade::title);
    let kind = message!("puzzles-level-and-size", level = &level, size);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add(Label::new(RichText::new(ui.say(name)).font(bold(15.0))).wrap());
        let response = ui.add(Label::new(RichText::new(ui.say(kind)).weak()).wrap());
        widgets::describe(&response, Role::Label, message!("puzzles-level-and-size.spoken", level, size));
    });
}

fn clock(ui: &mut Ui, app: &App, game: &PuzzleGame) {
    let row = vec2(ui.available_width(), CONTROL_HEIGHT + 14.0);
    ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
        ui.set_min_height(row.y);
        let name = if game.is_paused() { message!("puzzles-resume") } else { PAUSE.name() };
        Button::new(name).runs(ui, app, PAUSE);
        if !app.puzzles().shows_clock || game.grade() == Some(Grade::NoSolution) {
            return;
        }
        let colour = if game.is_clock_running() { palette(ui).text } else { palette(ui).quiet };
        let time = clock_time(game.attempt().seconds);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let response =
                ui.add(Label::new(RichText::new(&time).font(bold(CLOCK_SIZE)).color(colour)).wrap());
            widgets::describe(&response, Role::Label, message!("puzzles-clock", time));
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
            let title = message!("win-title", is_aided = attempt.aided);
            ui.label(RichText::new(ui.say(title)).font(bold(15.0)));
            let time = clock_time(attempt.seconds);
            let response = ui.label(RichText::new(&time).font(bold(WON_CLOCK_SIZE)).color(palette.right));
            widgets::describe(&response, Role::Label, message!("puzzles-clock", time));
        });
        if let Some(best) = attempt.level.and_then(|level| records.tally(attempt.size, level).best) {
            let name = message!("win-best", kind = puzzles::kind(attempt.size, attempt.level));
            widgets::figure(ui, name, Message::from(clock_time(best)));
        }
        let calendar = Calendar::of(records);
        let streak = calendar.streak(app.puzzles().today());
        if streak > 0 {
            widgets::figure(ui, message!("calendar-streak"), message!("calendar-days", days = streak));
        }
        best_streak(ui, &calendar);
        ui.add_space(4.0);
        ways_on(ui, app);
        controls::commands(ui, app, &[Command::Puzzles(PuzzleCommand::CopyResult)]);
    });
}

/// Says why a win is impossible, or would set no record.
fn remark(game: &PuzzleGame) -> Option<Message> {
    if game.grade() == Some(Grade::NoSolution) {
        Some(message!("puzzles-mend-clues"))
    } else if game.attempt().given_up && game.attempt().day.is_some() {
        Some(message!("puzzles-day-given-up"))
    } else if game.attempt().won {
        Some(message!("puzzles-won-already"))
    } else if game.attempt().aided {
        Some(message!("puzzles-had-help"))
    } else {
        None
    }
}
