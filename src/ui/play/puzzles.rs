//! Play's right panel: the puzzle on the board, the way to a new one, and the tally.

use eframe::egui::{Align, Label, Layout, RichText, Role, ScrollArea, Ui, vec2};

use super::found;
use crate::app::{App, Command, PlayCommand as P, Sitting, Switch};
use crate::play::{Grade, Level, puzzle};
use crate::ui::button::Button;
use crate::ui::gallery::Gallery;
use crate::ui::theme::{bold, palette};
use crate::ui::{controls, widgets};
use crate::words::{clock_time, grouped};

pub fn details(ui: &mut Ui, app: &App, gallery: &mut Gallery) {
    let Some(sitting) = &app.play().sitting else {
        new_puzzle(ui, app);
        Button::new("Make a puzzle").width(ui.available_width()).runs(ui, app, Command::Play(P::EditPuzzle));
        tally(ui, app);
        return found::show(ui, app, gallery);
    };
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        widgets::well(ui).inner_margin(10).show(ui, |ui| card(ui, app, sitting));
        controls::commands(ui, app, &[P::Restart, P::LeavePuzzle].map(Command::Play));
        controls::commands(ui, app, &[P::CopyCode, P::EditPuzzle].map(Command::Play));
        new_puzzle(ui, app);
        tally(ui, app);
    });
}

fn title(sitting: &Sitting) -> &'static str {
    sitting.grade().map_or("Grading…", Grade::title)
}

/// `None` while it is hidden.
fn clock(app: &App, sitting: &Sitting) -> Option<String> {
    let is_shown =
        sitting.attempt.won || app.settings().show_clock && sitting.grade() != Some(Grade::NoSolution);
    is_shown.then(|| clock_time(sitting.attempt.seconds))
}

fn card(ui: &mut Ui, app: &App, sitting: &Sitting) {
    let (palette, attempt) = (palette(ui), &sitting.attempt);
    let ink = match sitting.grade() {
        Some(Grade::NoSolution) => palette.wrong,
        _ if attempt.won => palette.right,
        _ => palette.text,
    };
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 26.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            if let Some(time) = clock(app, sitting) {
                let ink = if attempt.won || sitting.is_clock_running() { ink } else { palette.quiet };
                widgets::describe(
                    &ui.label(RichText::new(&time).font(bold(20.0)).color(ink)),
                    Role::Label,
                    format!("Clock: {time}"),
                );
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let name = Label::new(RichText::new(title(sitting)).font(bold(17.0)).color(ink)).truncate();
                widgets::describe(&ui.add(name), Role::Label, format!("Level: {}", title(sitting)));
            });
        },
    );
    if let Some(day) = &attempt.day {
        widgets::note(ui, format!("The puzzle of {day}."));
    }
    let remark = match sitting.grade() {
        Some(Grade::NoSolution) => "No placement fits these clues. Edit the puzzle, or leave it.",
        _ if attempt.won && attempt.aided => "You have won this one, with help.",
        _ if attempt.won => "You have won this one, without help.",
        _ if attempt.aided => "You have had help, so a win sets no best time.",
        _ => "Hint, Solve or an aid makes the win an aided one, which sets no best time.",
    };
    widgets::note(ui, remark);
    if attempt.won || app.shows_solved_puzzle() {
        next_button(ui, app, ui.available_width());
    } else if sitting.grade() != Some(Grade::NoSolution) {
        controls::switch(ui, app, Switch::ShowClock, app.settings().show_clock, "Show the clock");
    }
}

fn next_button(ui: &mut Ui, app: &App, width: f32) {
    let command = Command::Play(P::NextPuzzle);
    Button::new(command.label()).primary(true).width(width).runs(ui, app, command);
}

fn new_puzzle(ui: &mut Ui, app: &App) {
    let sizes = format!("sizes {} to {}", puzzle::SIDES.start(), puzzle::SIDES.end());
    widgets::heading_with(
        ui,
        "New puzzle",
        &if puzzle::SIDES.contains(&app.side()) { app.size().to_string() } else { sizes },
    );
    controls::commands(ui, app, &Level::ALL.map(|level| Command::Play(P::NewPuzzle(level))));
    let today = Command::Play(P::TodaysPuzzle);
    let name = if app.has_won_today() { "Puzzle of the day: solved" } else { today.label() };
    Button::new(name).width(ui.available_width()).runs(ui, app, today);
}

fn tally(ui: &mut Ui, app: &App) {
    let records = app.records();
    if records.all_wins() == 0 {
        return;
    }
    widgets::heading(ui, &format!("Won at {}", app.size()));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for level in Level::ALL {
            let tally = records.tally(app.side(), level);
            let aided =
                if tally.aided > 0 { format!(" ({} aided)", grouped(tally.aided)) } else { String::new() };
            let best = tally.best.map(|best| format!(", best {}", clock_time(best))).unwrap_or_default();
            widgets::figure(ui, level.title(), &format!("{}{aided}{best}", grouped(tally.wins)));
        }
        widgets::figure(ui, "Won at all sizes", &grouped(records.all_wins()));
    });
}

/// Under the caption, what the right panel would say if it were there.
pub fn strip(ui: &mut Ui, app: &App, has_panel: bool) {
    ui.vertical_centered(|ui| match &app.play().sitting {
        _ if app.play().is_thinking() => _ = widgets::note(ui, "Thinking… Esc stops it."),
        Some(_) if !has_panel && app.shows_solved_puzzle() => next_button(ui, app, 140.0),
        Some(sitting) if !has_panel => {
            let time = clock(app, sitting).map(|time| format!(", {time}")).unwrap_or_default();
            widgets::note(ui, format!("{}{time}", title(sitting)));
        }
        _ => {}
    });
}
