//! "Save solutions…": which solutions to save and in what format, asked before the name of the file.

use eframe::egui::{Align, Context, Label, Layout, RichText, Role, Sense, TextStyle, Ui, UiBuilder, vec2};

use super::modal::{Buttons, DialogAnswer, modal};
use crate::app::{Action, App, Extent, Sheet, SheetChoices, Which};
use crate::board::Position;
use crate::message::{Message, message};
use crate::notation::Format;
use crate::ui::button::Button;
use crate::ui::number_field::{FieldState, NumberField};
use crate::ui::speaker::Speaker;
use crate::ui::theme::{CONTROL_HEIGHT, bold, palette};
use crate::ui::widgets;

const WIDTH: f32 = 620.0;
const FIELD_WIDTH: f32 = 84.0;
const GAP_AFTER_TITLE: f32 = 8.0;
/// The choices of how many to save get at least this width, whatever the fields beside them need.
const NARROWEST_EXTENTS: f32 = 150.0;
/// A window lower than this has a shorter preview.
const LOW_WINDOW: f32 = 490.0;

pub fn show(ctx: &Context, sheet: &Sheet, app: &App) -> Option<DialogAnswer> {
    let mut choices = sheet.choices;
    let title = message!("save-sheet-title", side = sheet.export().source.side());
    modal(ctx, "save-sheet", title, WIDTH, |ui| {
        widgets::choose(
            ui,
            message!("choice-of-format"),
            &mut choices.format,
            &Format::ALL.map(|format| (format, sheet.name_of(format))),
        );
        preview(ui, sheet);
        if let Some(note) = sheet.note_on_numbers() {
            widgets::note(ui, note);
        }
        if sheet.position().is_some() {
            row(ui, message!("save-sheet-which"), |ui| {
                widgets::choose(ui, message!("choice-of-solutions"), &mut choices.which, &sheet.lists())
            });
        }
        let mut fields = FieldState::Read;
        ui.add_enabled_ui(choices.which != Which::Found, |ui| {
            row(ui, message!("save-sheet-how-many"), |ui| fields = extent(ui, sheet, &mut choices));
            if let Some(position) = sheet.position() {
                fitting_the_start(ui, position, &mut choices.use_position);
            }
        });
        summary(ui, sheet, fields);
        if sheet.suggests_columns() && Button::new(message!("save-sheet-smallest")).show(ui).clicked() {
            choices.format = Format::Columns;
        }
        if choices != sheet.choices {
            app.send(Action::EditSheet(choices));
        }
        Buttons {
            is_yes_enabled: fields == FieldState::Read && sheet.is_ready(),
            ..Buttons::or_cancel(message!("command-save"))
        }
    })
}

/// The choice between the solutions of the board that the view starts from and those of the empty one, if they differ.
pub fn fitting_the_start(ui: &mut Ui, position: &Position, is_on: &mut bool) {
    if !position.is_empty() {
        widgets::checkbox(ui, is_on, message!("save-sheet-fitting"));
    }
}

/// Shows what will be saved, or why it cannot or should not be.
fn summary(ui: &mut Ui, sheet: &Sheet, fields: FieldState) {
    let objection = if fields == FieldState::Unreadable {
        Some(message!("save-sheet-not-a-number"))
    } else {
        sheet.refusal().or_else(|| sheet.warning())
    };
    let text = match objection {
        Some(objection) => RichText::new(ui.say(objection)).color(palette(ui).wrong),
        None => RichText::new(ui.say(sheet.summary())).font(bold(14.0)),
    };
    ui.horizontal(|ui| {
        ui.set_height(CONTROL_HEIGHT);
        ui.add(Label::new(text).wrap());
    });
}

/// Shows controls beside their title. Those of both rows start at the same place.
fn row(ui: &mut Ui, title: Message, contents: impl FnOnce(&mut Ui)) {
    let widest_title =
        width_of(ui, message!("save-sheet-which")).max(width_of(ui, message!("save-sheet-how-many")));
    let size = vec2(ui.available_width(), CONTROL_HEIGHT + 2.0);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        let width = ui.weak(ui.say(title)).rect.width();
        ui.add_space(widest_title - width + GAP_AFTER_TITLE);
        contents(ui);
    });
}

fn width_of(ui: &Ui, label: Message) -> f32 {
    widgets::width_of(ui, &ui.say(label), &TextStyle::Body.resolve(ui.style()))
}

/// Returns the worse state of its two fields.
fn extent(ui: &mut Ui, sheet: &Sheet, choices: &mut SheetChoices) -> FieldState {
    let field = vec2(FIELD_WIDTH, CONTROL_HEIGHT);
    let extents = &sheet.extents();
    let seed_label = message!("watch-seed");
    // There is always room for the seed, so that the choices keep their place when it appears.
    let room_beside = 2.0 * field.x + width_of(ui, seed_label.clone()) + 3.0 * ui.spacing().item_spacing.x;
    let width = (ui.available_width() - room_beside).max(NARROWEST_EXTENTS);
    ui.allocate_ui(vec2(width, field.y), |ui| {
        widgets::choose(ui, message!("choice-of-extent"), &mut choices.extent, extents)
    });
    let limit = ui.scope(|ui| {
        ui.multiply_opacity(if choices.extent == Extent::All { 0.4 } else { 1.0 });
        NumberField::new("how-many", message!("save-sheet-how-many"), 1..=u64::MAX).edit(
            ui,
            &mut choices.limit,
            field,
        )
    });
    if choices.limit != sheet.choices.limit && choices.extent == Extent::All {
        // Typing a limit selects the first choice that has one.
        let (limited, _) = extents[1];
        choices.extent = limited;
    }
    if choices.extent != Extent::Any {
        return limit.inner;
    }
    ui.weak(ui.say(seed_label));
    let seed = NumberField::new("seed-of-the-sample", message!("save-sheet-seed"), 0..=u64::MAX).edit(
        ui,
        &mut choices.seed,
        field,
    );
    limit.inner.max(seed)
}

fn preview(ui: &mut Ui, sheet: &Sheet) {
    let is_low = ui.ctx().content_rect().height() < LOW_WINDOW;
    widgets::well(ui).show(ui, |ui| {
        let size = vec2(ui.available_width(), if is_low { 84.0 } else { 150.0 });
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        let mut ui = ui.new_child(UiBuilder::new().max_rect(rect));
        ui.shrink_clip_rect(rect);
        if let Some(text) = sheet.preview() {
            let preview = ui.add(Label::new(RichText::new(text).monospace()).extend());
            // As a label, it would be read out whole when the dialog opens, before the summary.
            ui.ctx().accesskit_node_builder(preview.id, |node| node.set_role(Role::Paragraph));
        } else if sheet.refusal().is_none() {
            widgets::note(&mut ui, message!("save-sheet-looking"));
        }
    });
}
