//! Under Watch's sentences: the timeline, or the buttons of the tour or of the quiz.

use eframe::egui::{Align, Label, Layout, TextStyle, Ui, vec2};

use crate::app::watch::{WatchAction, WatchCommand, WatchSwitch};
use crate::app::{Action, App, Command};
use crate::message::{Message, message};
use crate::trace::{Quiz, STRATEGIES, tour};
use crate::ui::button::{Button, Icon};
use crate::ui::number_field::NumberField;
use crate::ui::speaker::Speaker;
use crate::ui::stage::centred;
use crate::ui::theme::{CONTROL_HEIGHT, palette};
use crate::ui::{controls, widgets};

/// The quiz is left to the menu unless its button leaves the timeline this much.
const SHORTEST_TIMELINE: f32 = 90.0;
const BUTTONS_WIDTH: f32 = 400.0;

pub fn show(ui: &mut Ui, app: &App) {
    let watch = app.watch();
    if let Some(quiz) = &watch.quiz {
        centred(ui, BUTTONS_WIDTH).horizontal(|ui| quiz_buttons(ui, app, quiz));
    } else if let Some(stop) = watch.tour {
        centred(ui, BUTTONS_WIDTH).horizontal(|ui| tour_buttons(ui, app, stop));
    } else if watch.offers_the_others {
        offer_of_the_others(ui, app);
    } else if offers_tour(app) {
        offer_of_tour(ui, app);
    } else {
        timeline(ui, app);
    }
}

/// The tour is of backtracking, and a lecturer needs its place for the quiz and the timeline.
fn offers_tour(app: &App) -> bool {
    let watch = app.watch();
    let is_backtracking = watch.run().strategy == STRATEGIES[0];
    watch.settings.offer_tour && is_backtracking && !watch.has_begun() && !app.is_presenting()
}

fn offer_of_the_others(ui: &mut Ui, app: &App) {
    let name = match app.watch().others_to_find() {
        Some(others) => message!("watch-find-others", others),
        None => message!("watch-find-all-others"),
    };
    let button = Button::new(name).with_icon(Icon::Run).primary(true);
    let width = button.natural_width(ui);
    button.runs(&mut centred(ui, width), app, Command::Watch(WatchCommand::RunOrPause));
}

fn offer_of_tour(ui: &mut Ui, app: &App) {
    let question = ui.say(message!("watch-offer-tour"));
    let tour = Command::Watch(WatchCommand::Tour);
    let button = controls::button_for(app, tour);
    let gap = ui.spacing().item_spacing.x;
    let buttons_width = button.natural_width(ui) + gap + CONTROL_HEIGHT;
    let whole_width =
        widgets::width_of(ui, &question, &TextStyle::Body.resolve(ui.style())) + gap + buttons_width;
    let has_question = whole_width <= ui.available_width();
    centred(ui, if has_question { whole_width } else { buttons_width }).horizontal(|ui| {
        ui.set_min_height(CONTROL_HEIGHT);
        if has_question {
            ui.weak(question);
        }
        button.runs(ui, app, tour);
        if Button::icon(Icon::Close, message!("watch-no-tour")).show(ui).clicked() {
            app.send(WatchAction::Switch(WatchSwitch::OfferTour, false));
        }
    });
}

fn tour_buttons(ui: &mut Ui, app: &App, stop: usize) {
    let third = (ui.available_width() - CONTROL_HEIGHT) / 3.0 - ui.spacing().item_spacing.x;
    let stops = tour::STOPS.len();
    let next = if stop + 1 == stops { message!("watch-end-quiz") } else { message!("watch-tour-next") };
    Button::new(message!("watch-tour-back")).width(third).enabled(stop > 0).runs(
        ui,
        app,
        Command::Watch(WatchCommand::StepBack),
    );
    ui.add_sized(
        [third, CONTROL_HEIGHT],
        Label::new(ui.say(message!("part-of-whole", part = stop + 1, whole = stops))),
    );
    Button::new(next).primary(true).width(third).runs(ui, app, Command::Watch(WatchCommand::Step));
    let end = Command::Watch(WatchCommand::EndTour);
    Button::icon(Icon::Close, end.name()).runs(ui, app, end);
}

fn quiz_buttons(ui: &mut Ui, app: &App, quiz: &Quiz) {
    let third = widgets::equal_width(ui, 3);
    let (right, wrong) = quiz.tally();
    let is_asking = quiz.turn().is_some();
    if is_asking {
        Button::new(message!("watch-show-move")).width(third).runs(
            ui,
            app,
            Command::Watch(WatchCommand::ShowMove),
        );
    } else {
        Button::new(message!("watch-quiz-again")).width(third).runs(
            ui,
            app,
            Command::Watch(WatchCommand::Quiz),
        );
    }
    let score = ui.say(message!("watch-quiz-tally", right, wrong));
    ui.add_sized([third, CONTROL_HEIGHT], Label::new(score).wrap())
        .on_hover_text(ui.say(message!("watch-quiz-tally.help")));
    let end = if is_asking { message!("watch-end-quiz") } else { message!("close") };
    Button::new(end).width(third).runs(ui, app, Command::Watch(WatchCommand::EndQuiz));
}

fn timeline(ui: &mut Ui, app: &App) {
    let run = app.watch().run();
    let step = app.watch().search().counters().steps();
    let go_to = |step| app.send(Action::Watch(WatchAction::GoToStep(step)));
    let row = vec2(ui.available_width(), CONTROL_HEIGHT);
    ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
        ui.visuals_mut().extreme_bg_color = palette(ui).panel;
        let digits = ui.say(Message::from(run.furthest)).chars().count().max(5);
        let width = 22.0 + 9.0 * digits as f32;
        if let Some(typed) = NumberField::new("go-to-step", message!("watch-step-field"), 0..=u64::MAX).show(
            ui,
            step,
            vec2(width, CONTROL_HEIGHT),
        ) {
            go_to(typed);
        }
        widgets::note(ui, message!("watch-step-number"));
        ui.add_space(4.0);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let quiz = Command::Watch(WatchCommand::Quiz);
            let button = Button::new(quiz.name());
            if app.can(quiz) && ui.available_width() - button.natural_width(ui) >= SHORTEST_TIMELINE {
                button.runs(ui, app, quiz);
                ui.add_space(4.0);
            }
            if run.furthest > 0
                && let Some(slid) = widgets::slider(
                    ui,
                    message!("watch-timeline"),
                    step,
                    0..=run.furthest,
                    &run.solution_steps,
                )
            {
                go_to(slid);
            }
        });
    });
}
