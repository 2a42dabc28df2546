//! "Save steps…" and "Make a worksheet…": the choices, beside a preview that can be leafed through.

use eframe::egui::{Context, Label, Sides, Ui, Vec2, vec2};

use super::modal::{Buttons, DialogAnswer, modal};
use super::picture::{choose_paper, choose_tone};
use super::preview::{self, Preview};
use crate::app::handout::{
    Beside, Form, HandoutChoices, HandoutDraft, Pace, Question, Recipe, StepChoices, WorksheetChoices,
};
use crate::app::{Action, App};
use crate::board::Size;
use crate::message::message;
use crate::ui::button::{Button, Icon};
use crate::ui::number_field::{FieldState, NumberField};
use crate::ui::speaker::Speaker;
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::widgets;
use crate::worksheet::{MOST_VARIANTS, SIDES};

const FIELD: Vec2 = vec2(110.0, 26.0);

pub fn show(ctx: &Context, draft: &HandoutDraft, app: &App) -> Option<DialogAnswer> {
    let mut choices = draft.choices;
    let mut after_preview = draft.choices;
    let title = match choices.recipe {
        Recipe::Steps(_) => message!("steps-dialog-title"),
        Recipe::Worksheet(_) => message!("worksheet-dialog-title"),
    };
    let answer = modal(ctx, "handout", title, preview::DIALOG_WIDTH, |ui| {
        let mut fields = FieldState::Read;
        preview::beside_choices(
            ui,
            |ui, size| show_preview(ui, draft, size, &mut after_preview),
            |ui| {
                fields = match &mut choices.recipe {
                    Recipe::Steps(choices) => choose_steps(ui, draft, choices),
                    Recipe::Worksheet(choices) => choose_worksheet(ui, choices),
                }
            },
        );
        let is_yes_enabled = fields == FieldState::Read && draft.handout().is_some();
        Buttons { is_yes_enabled, ..Buttons::or_cancel(message!("command-save")) }
    });
    for changed in [choices, after_preview] {
        if changed != draft.choices {
            app.send(Action::EditHandout(changed));
        }
    }
    if answer.is_some() {
        preview::forget(ctx);
    }
    answer
}

/// Under the preview stand the buttons that turn its pages, or the way out of a refusal.
fn show_preview(ui: &mut Ui, draft: &HandoutDraft, size: Vec2, choices: &mut HandoutChoices) {
    let size = size - vec2(0.0, CONTROL_HEIGHT + ui.spacing().item_spacing.y);
    if let Some(refusal) = draft.refusal() {
        preview::show(ui, Preview::Refused(&refusal.why), None, size);
        if let Some((name, recipe)) = &refusal.offer
            && Button::new(name.clone()).width(size.x).show(ui).clicked()
        {
            choices.recipe = *recipe;
        }
        return;
    }
    let summary = draft.handout().map_or(message!("picture-dialog-drawing"), |handout| handout.summary());
    preview::show(ui, Preview::Drawing(draft.drawn()), Some(summary), size);
    let Some(pages) = draft.handout().map(|handout| handout.page_count()) else { return };
    ui.horizontal(|ui| {
        if Button::icon(Icon::Earlier, message!("handout-previous"))
            .enabled(choices.page > 0)
            .show(ui)
            .clicked()
        {
            choices.page -= 1;
        }
        let number = ui.say(message!("handout-page", page = draft.choices.page + 1, pages));
        let width = ui.available_width() - CONTROL_HEIGHT - ui.spacing().item_spacing.x;
        ui.add_sized(vec2(width, CONTROL_HEIGHT), Label::new(number));
        if Button::icon(Icon::Later, message!("handout-next"))
            .enabled(choices.page + 1 < pages)
            .show(ui)
            .clicked()
        {
            choices.page += 1;
        }
    });
}

/// Shows a field at the right of its name.
fn field(ui: &mut Ui, field: NumberField, value: &mut u64) -> FieldState {
    let name = ui.say(&field.name);
    let sides = Sides::new().height(FIELD.y).shrink_left().wrap();
    let (_, state) = sides.show(ui, |ui| ui.label(name), |ui| field.edit(ui, value, FIELD));
    state
}

/// Returns the worse state of its fields.
fn choose_steps(ui: &mut Ui, draft: &HandoutDraft, choices: &mut StepChoices) -> FieldState {
    let forms = [
        (Form::Slides, message!("steps-slides")),
        (Form::WalkThrough, message!("steps-walk-through")),
        (Form::Animation, message!("steps-animation")),
    ];
    widgets::choose(ui, message!("choice-of-form"), &mut choices.form, &forms);
    let fields = choose_range(ui, draft, choices);
    widgets::checkbox(ui, &mut choices.with_tests, message!("steps-with-tests"));

    if choices.form == Form::WalkThrough {
        widgets::heading(ui, message!("picture-dialog-ink"));
        choose_tone(ui, &mut choices.tone);
        choose_paper(ui, &mut choices.paper);
        return fields;
    }
    widgets::heading(ui, message!("steps-beside"));
    let is_local = draft.strategy().is_some_and(|strategy| strategy.is_local());
    let companions = [
        (Beside::Nothing, message!("steps-beside-nothing")),
        (Beside::Code, message!("steps-beside-code")),
        (Beside::Tree, if is_local { message!("picture-of-chart") } else { message!("picture-of-tree") }),
    ];
    widgets::choose(ui, message!("choice-of-companion"), &mut choices.beside, &companions);
    if choices.form == Form::Animation {
        widgets::heading(ui, message!("watch-speed"));
        let paces = [
            (Pace::Slow, message!("steps-slow")),
            (Pace::Medium, message!("steps-medium")),
            (Pace::Fast, message!("steps-fast")),
        ];
        widgets::choose(ui, message!("choice-of-pace"), &mut choices.pace, &paces);
    }
    fields
}

/// The field for the last step is there only if the range does not end at a solution.
fn choose_range(ui: &mut Ui, draft: &HandoutDraft, choices: &mut StepChoices) -> FieldState {
    let step_field = |id, name| NumberField::new(id, name, 1..=u64::MAX);
    let first_state = field(ui, step_field("first-step", message!("steps-first")), &mut choices.first);
    let mut ends_at_solution = choices.last.is_none();
    widgets::checkbox(ui, &mut ends_at_solution, message!("steps-to-solution"));
    if ends_at_solution {
        choices.last = None;
        return first_state;
    }
    let last = choices.last.get_or_insert(draft.last_step().unwrap_or(choices.first));
    first_state.max(field(ui, step_field("last-step", message!("steps-last")), last))
}

/// Returns the worst state of its fields.
fn choose_worksheet(ui: &mut Ui, choices: &mut WorksheetChoices) -> FieldState {
    for (question, is_asked) in Question::ALL.into_iter().zip(&mut choices.is_asked) {
        widgets::checkbox(ui, is_asked, question.title());
    }
    ui.add_space(4.0);
    let mut side = choices.size.get() as u64;
    let mut variants = choices.variants as u64;
    let sides = *SIDES.start() as u64..=*SIDES.end() as u64;
    let states = [
        field(ui, NumberField::new("worksheet-size", message!("board-size"), sides), &mut side),
        field(
            ui,
            NumberField::new("variants", message!("worksheet-variants"), 1..=MOST_VARIANTS as u64),
            &mut variants,
        ),
        field(
            ui,
            NumberField::new("worksheet-seed", message!("watch-seed"), 0..=u64::MAX),
            &mut choices.seed,
        ),
    ];
    choices.size = Size::new(side as usize).unwrap_or(choices.size);
    choices.variants = variants as usize;
    choose_paper(ui, &mut choices.paper);
    widgets::note(ui, message!("worksheet-note", convention = choices.convention.name()));
    states.into_iter().fold(FieldState::Read, FieldState::max)
}
