//! Under Watch's caption: the timeline, or the buttons of the tour or of "Your turn".

use eframe::egui::{Align, FontId, Label, Layout, RichText, TextStyle, Ui, UiBuilder, vec2};

use crate::app::{Action, App, Command, WatchCommand as W};
use crate::trace::{Quiz, tour};
use crate::ui::button::{Button, Icon};
use crate::ui::number_field::NumberField;
use crate::ui::theme::palette;
use crate::ui::widgets;
use crate::words::grouped;

/// Beside the slider, where they share a line.
const ROOM_FOR_BUTTON: f32 = 170.0;

pub fn tour_buttons(ui: &mut Ui, app: &App, stop: usize) {
    let (third, stops) = (widgets::share(ui, 3), tour::STOPS.len());
    let next = if stop + 1 == stops { "Finish" } else { "Next" };
    ui.horizontal(|ui| {
        Button::new("Back").width(third).enabled(stop > 0).runs(ui, app, Command::Watch(W::StepBack));
        let place = RichText::new(format!("{} of {stops}", stop + 1)).text_style(TextStyle::Button);
        ui.add_sized([third, ui.min_rect().height()], Label::new(place));
        Button::new(next).primary(true).width(third).runs(ui, app, Command::Watch(W::Step));
    });
}

pub fn quiz_buttons(ui: &mut Ui, app: &App, quiz: &Quiz) {
    let (third, (right, turns)) = (widgets::share(ui, 3), quiz.score());
    let (name, command, end) = if quiz.turn().is_some() {
        ("Show me", W::ShowMove, "Finish")
    } else {
        ("Again", W::YourTurn, "Close")
    };
    ui.horizontal(|ui| {
        Button::new(name).width(third).runs(ui, app, Command::Watch(command));
        let score = RichText::new(format!("{} right of {}", grouped(right), grouped(turns)))
            .text_style(TextStyle::Button);
        ui.add_sized([third, ui.min_rect().height()], Label::new(score))
            .on_hover_text("Right at the first try");
        Button::new(end).width(third).runs(ui, app, Command::Watch(W::EndTurns));
    });
}

pub fn strip(ui: &mut Ui, app: &App) {
    if let Some(quiz) = &app.watch().quiz {
        let room = ui.max_rect().shrink2(vec2((ui.available_width() - 320.0).max(0.0) / 2.0, 0.0));
        return quiz_buttons(&mut ui.new_child(UiBuilder::new().max_rect(room)), app, quiz);
    }
    let Some(stop) = app.watch().tour else { return timeline(ui, app) };
    let end = |ui: &mut Ui| {
        Button::icon(Icon::Close, "End the tour").width(30.0).runs(ui, app, Command::Watch(W::EndTour))
    };
    if ui.available_width() < 230.0 {
        tour_buttons(ui, app, stop);
        return end(ui);
    }
    ui.horizontal_top(|ui| {
        let margin = (ui.available_width() - 320.0).max(0.0) / 2.0;
        ui.add_space(margin);
        ui.allocate_ui(vec2(ui.available_width() - margin - 36.0, 30.0), |ui| tour_buttons(ui, app, stop));
        end(ui);
    });
}

/// On two lines, or on one where the strip is low.
fn timeline(ui: &mut Ui, app: &App) {
    let (step, watch, is_low) =
        (app.watch().search().counters().steps(), app.watch(), ui.available_height() < 48.0);
    let go_to = |step: Option<u64>| {
        if let Some(step) = step {
            app.send(Action::GoToStep(step));
        }
    };
    let slider = |ui: &mut Ui| {
        let slider = |ui: &mut Ui| {
            widgets::slider(ui, "Timeline", step, 0..=watch.furthest.max(1), &watch.solution_steps)
        };
        let builder = if watch.furthest > 0 { UiBuilder::new() } else { UiBuilder::new().invisible() };
        go_to(ui.scope_builder(builder, slider).inner);
    };
    ui.spacing_mut().item_spacing.y = 2.0;
    if !is_low {
        slider(ui);
    }
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 24.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            ui.visuals_mut().extreme_bg_color = palette(ui).panel;
            let width = 22.0 + 9.0 * grouped(watch.furthest).len().max(3) as f32;
            go_to(NumberField::new("Go to step", 0..=u64::MAX).show(ui, step, vec2(width, 24.0)));
            widgets::note(ui, "Step");
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let your_turn = Command::Watch(W::YourTurn);
                if app.can(your_turn) && (!is_low || ui.available_width() > ROOM_FOR_BUTTON) {
                    ui.style_mut().text_styles.insert(TextStyle::Button, FontId::proportional(12.0));
                    Button::new(your_turn.label()).runs(ui, app, your_turn);
                }
                if is_low {
                    slider(ui);
                } else if watch.furthest > 0 && ui.available_width() > 100.0 {
                    widgets::note(ui, "Drag to rewind");
                }
            });
        },
    );
}
