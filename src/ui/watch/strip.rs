//! Under Watch's sentences: the timeline, or the buttons of the tour or of the quiz.

use eframe::egui::{Align, FontId, Label, Layout, RichText, TextStyle, Ui, UiBuilder, vec2};

use crate::app::watch::{WatchAction, WatchCommand, WatchSwitch};
use crate::app::{Action, App, Command};
use crate::trace::{Quiz, tour};
use crate::ui::button::{Button, Icon};
use crate::ui::number_field::NumberField;
use crate::ui::theme::{CONTROL_HEIGHT, palette};
use crate::ui::widgets;
use crate::words::grouped;

/// With less room than this beside the step, the quiz is left to the menu.
const ROOM_FOR_QUIZ: f32 = 260.0;
const BUTTONS_WIDTH: f32 = 320.0;
const FIELD_HEIGHT: f32 = 26.0;
/// With less room than this, the button that ends the tour has a line of its own.
const NARROWEST_TOUR_LINE: f32 = 230.0;

pub fn show(ui: &mut Ui, app: &App) {
    let watch = app.watch();
    if let Some(quiz) = &watch.quiz {
        quiz_buttons(&mut centred(ui, BUTTONS_WIDTH), app, quiz);
    } else if let Some(stop) = watch.tour {
        tour_buttons_and_close(&mut centred(ui, BUTTONS_WIDTH + CONTROL_HEIGHT), app, stop);
    } else if watch.settings.offer_tour && !watch.has_begun() {
        offer_of_tour(ui, app);
    } else {
        timeline(ui, app);
    }
}

fn centred(ui: &mut Ui, width: f32) -> Ui {
    let margin = (ui.available_width() - width).max(0.0) / 2.0;
    ui.new_child(UiBuilder::new().max_rect(ui.max_rect().shrink2(vec2(margin, 0.0))))
}

fn offer_of_tour(ui: &mut Ui, app: &App) {
    let button_width = 112.0;
    let question_width = if ui.available_width() > BUTTONS_WIDTH { 150.0 } else { 0.0 };
    centred(ui, question_width + button_width + CONTROL_HEIGHT + 12.0).horizontal(|ui| {
        if question_width > 0.0 {
            ui.add_sized(
                [question_width, CONTROL_HEIGHT],
                Label::new(RichText::new("New to backtracking?").weak()),
            );
        }
        let tour = Command::Watch(WatchCommand::Tour);
        Button::new(tour.name()).width(button_width).runs(ui, app, tour);
        if Button::icon(Icon::Close, "No tour").width(CONTROL_HEIGHT).show(ui).clicked() {
            app.send(WatchAction::Switch(WatchSwitch::OfferTour, false));
        }
    });
}

fn tour_buttons_and_close(ui: &mut Ui, app: &App, stop: usize) {
    let end = |ui: &mut Ui| {
        let command = Command::Watch(WatchCommand::EndTour);
        Button::icon(Icon::Close, command.name()).width(CONTROL_HEIGHT).runs(ui, app, command);
    };
    if ui.available_width() < NARROWEST_TOUR_LINE {
        tour_buttons(ui, app, stop);
        return end(ui);
    }
    ui.horizontal_top(|ui| {
        let width = ui.available_width() - CONTROL_HEIGHT - ui.spacing().item_spacing.x;
        ui.allocate_ui(vec2(width, CONTROL_HEIGHT), |ui| tour_buttons(ui, app, stop));
        end(ui);
    });
}

pub fn tour_buttons(ui: &mut Ui, app: &App, stop: usize) {
    let third = widgets::equal_width(ui, 3);
    let stops = tour::STOPS.len();
    let next = if stop + 1 == stops { "Finish" } else { "Next" };
    ui.horizontal(|ui| {
        let back = Button::new("Back").width(third).enabled(stop > 0);
        back.runs(ui, app, Command::Watch(WatchCommand::StepBack));
        let place = RichText::new(format!("{} of {stops}", stop + 1)).text_style(TextStyle::Button);
        ui.add_sized([third, ui.min_rect().height()], Label::new(place));
        Button::new(next).primary(true).width(third).runs(ui, app, Command::Watch(WatchCommand::Step));
    });
}

pub fn quiz_buttons(ui: &mut Ui, app: &App, quiz: &Quiz) {
    let width = widgets::equal_width(ui, 3) * 0.8;
    let middle = ui.available_width() - 2.0 * (width + ui.spacing().item_spacing.x);
    let (right, wrong) = quiz.tally();
    let is_asking = quiz.turn().is_some();
    ui.horizontal(|ui| {
        if is_asking {
            Button::new("Show me").width(width).runs(ui, app, Command::Watch(WatchCommand::ShowMove));
        } else {
            Button::new("Again").width(width).runs(ui, app, Command::Watch(WatchCommand::Quiz));
        }
        let score = RichText::new(format!("{} right, {} wrong", grouped(right), grouped(wrong)))
            .text_style(TextStyle::Button);
        ui.add_sized([middle, ui.min_rect().height()], Label::new(score))
            .on_hover_text("Each move counts once, by your first try");
        let end = if is_asking { "Finish" } else { "Close" };
        Button::new(end).width(width).runs(ui, app, Command::Watch(WatchCommand::EndQuiz));
    });
}

pub fn timeline(ui: &mut Ui, app: &App) {
    let run = app.watch().run();
    let step = app.watch().search().counters().steps();
    let go_to = |step| app.send(Action::Watch(WatchAction::GoToStep(step)));
    let row = vec2(ui.available_width(), FIELD_HEIGHT);
    ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
        ui.visuals_mut().extreme_bg_color = palette(ui).panel;
        let digits = grouped(run.furthest).len().max(5);
        let width = 22.0 + 9.0 * digits as f32;
        if let Some(typed) =
            NumberField::new("Go to step", 0..=u64::MAX).show(ui, step, vec2(width, FIELD_HEIGHT))
        {
            go_to(typed);
        }
        widgets::note(ui, "Step");
        ui.add_space(4.0);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let quiz = Command::Watch(WatchCommand::Quiz);
            if app.can(quiz) && !app.is_presenting() && ui.available_width() > ROOM_FOR_QUIZ {
                ui.style_mut().text_styles.insert(TextStyle::Button, FontId::proportional(12.0));
                Button::new(quiz.name()).runs(ui, app, quiz);
                ui.add_space(4.0);
            }
            if run.furthest > 0
                && let Some(slid) =
                    widgets::slider(ui, "Timeline", step, 0..=run.furthest, &run.solution_steps)
            {
                go_to(slid);
            }
        });
    });
}
