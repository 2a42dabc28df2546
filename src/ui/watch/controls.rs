//! Watch's controls: the buttons that move the search, the speed, the strategy and the counters.

use eframe::egui::{Response, Ui};

use super::strategy;
use crate::app::game_board::Help;
use crate::app::watch::{Centre, Speed, WatchAction, WatchCommand, WatchSwitch};
use crate::app::{App, Command, GivenBoard, StartAction};
use crate::message::{Message, message};
use crate::trace::Ability;
use crate::ui::button::{Button, Icon};
use crate::ui::speaker::Speaker;
use crate::ui::start::UsualStart;
use crate::ui::{controls, convention, game_controls, legend, start, widgets};

/// What comes and goes stands last, so that no control above it ever moves.
pub fn show(ui: &mut Ui, app: &App) {
    let watch = app.watch();
    controls::board_size(ui, app);
    ui.add_space(6.0);
    run_buttons(ui, app);
    if watch.quiz.is_some() {
        quiz_aids(ui, app);
    } else {
        speed(ui, app);
    }
    convention::heading(ui, app, message!("watch-strategy"));
    strategy::chooser(ui, app);
    strategy::settings(ui, app);
    starting_board(ui, app);
    if watch.centre() == Centre::Comparison {
        return;
    }
    if let Some(note) = app.scene().and_then(|scene| scene.note_on_numbers) {
        widgets::note(ui, note);
    }
    if watch.has_begun() {
        ui.add_space(4.0);
        ui.spacing_mut().item_spacing.y = 3.0;
        counters(ui, app);
    }
    legend::show(ui, app);
}

/// The switches of the Search menu.
pub fn switches(ui: &mut Ui, app: &App) {
    let settings = &app.watch().settings;
    switch(
        ui,
        app,
        WatchSwitch::AutomaticSpeed,
        settings.is_speed_automatic,
        message!("watch-automatic-speed"),
    );
    switch(
        ui,
        app,
        WatchSwitch::PauseAtSolution,
        settings.pause_at_solution,
        message!("watch-pause-at-solution"),
    );
    switch(ui, app, WatchSwitch::ShowTests, settings.show_tests, message!("watch-show-tests"));
}

fn switch(ui: &mut Ui, app: &App, switch: WatchSwitch, mut is_on: bool, name: Message) -> Response {
    let response = widgets::checkbox(ui, &mut is_on, name);
    if response.changed() {
        app.send(WatchAction::Switch(switch, is_on));
    }
    response
}

fn quiz_aids(ui: &mut Ui, app: &App) {
    widgets::heading(ui, message!("watch-quiz-heading"));
    let is_on = app.watch().settings.show_quiz_aids;
    switch(ui, app, WatchSwitch::ShowQuizAids, is_on, message!("watch-quiz-aids"))
        .on_hover_text(ui.say(message!("watch-quiz-aids.help")));
}

fn speed(ui: &mut Ui, app: &App) {
    let speed = app.watch().speed();
    let remark = if app.watch().settings.is_speed_automatic {
        message!("watch-speed-is-automatic")
    } else {
        speed.name()
    };
    widgets::heading_with(ui, message!("watch-speed"), remark);
    if let Some(notch) =
        widgets::slider(ui, message!("watch-speed-slider"), speed.0 as u64, 0..=Speed::FULL.0 as u64, &[])
    {
        app.send(WatchAction::Speed(Speed(notch as usize)));
    }
}

fn starting_board(ui: &mut Ui, app: &App) {
    let is_random = app.watch().strategy().can(Ability::DrawsFirstBoard);
    let usual = if is_random { UsualStart::Random } else { UsualStart::Empty };
    let chosen = start::chooser(ui, app, &app.watch().start, usual, Help::WatchItSolved, |ui| {
        let type_board = Command::Watch(WatchCommand::TypeBoard);
        if ui.selectable_label(false, ui.say(type_board.name())).clicked() {
            app.send(type_board);
        }
        let textbook = ui.selectable_label(false, ui.say(message!("watch-textbook")));
        if textbook.on_hover_text(ui.say(message!("watch-textbook.help"))).clicked() {
            app.send(WatchAction::Start(StartAction::Take(GivenBoard::textbook())));
        }
    });
    if let Some(action) = chosen {
        app.send(WatchAction::Start(action));
    }
    let Some(typed) = &app.watch().typed else { return };
    let example = game_controls::example_of_a_board(app);
    if let Some(typing) = game_controls::field(ui, typed, message!("watch-typed-board"), example) {
        app.send(WatchAction::Type(typing));
    }
}

fn counters(ui: &mut Ui, app: &App) {
    let watch = app.watch();
    for counter in watch.strategy().counters {
        widgets::figure(ui, counter.name.clone(), (counter.value)(watch.search()).into());
    }
}

/// Step back, Run and Step in a row, and the two jumps under them.
fn run_buttons(ui: &mut Ui, app: &App) {
    let step_width = widgets::equal_width(ui, 4);
    let run_width = ui.available_width() - 2.0 * (step_width + ui.spacing().item_spacing.x);
    let (icon, name) = if app.watch().can_pause() {
        (Icon::Pause, message!("watch-pause"))
    } else {
        (Icon::Run, message!("watch-run"))
    };
    ui.horizontal(|ui| {
        let back = Button::icon(Icon::StepBack, message!("watch-step-back")).width(step_width);
        back.runs(ui, app, Command::Watch(WatchCommand::StepBack));
        let run = Button::new(name).with_icon(icon).primary(true).width(run_width);
        run.runs(ui, app, Command::Watch(WatchCommand::RunOrPause));
        Button::icon(Icon::Step, message!("watch-step")).width(step_width).runs(
            ui,
            app,
            Command::Watch(WatchCommand::Step),
        );
    });
    controls::commands(ui, app, &[WatchCommand::NextSolution, WatchCommand::Reset].map(Command::Watch));
}
