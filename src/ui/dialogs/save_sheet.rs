//! The sheet that comes before the choice of a file.

use eframe::egui::{Context, Label, RichText, Sense, Ui, UiBuilder, vec2};

use super::modal::{Answer, Buttons, modal};
use crate::app::{Action, App, Content, Sheet};
use crate::jobs::export::Source;
use crate::notation::Format;
use crate::ui::button::Button;
use crate::ui::number_field::NumberField;
use crate::ui::theme::{bold, palette};
use crate::ui::widgets;
use crate::words::grouped;

pub fn show(ctx: &Context, sheet: &Sheet, app: &App) -> Option<Answer> {
    let (source, mut choices) = (sheet.export().source, sheet.choices);
    let what = if matches!(source, Source::Found(_)) { "the solutions found" } else { "solutions" };
    let title = format!("Save {what} for {0}×{0}", grouped(source.side() as u64));
    modal(ctx, &title, 540.0, |ui| {
        if matches!(app.content(), Some(Content::List(_) | Content::Class)) {
            widgets::note(ui, "These are the solutions that Queens finds, not the list that you checked.");
        }
        widgets::choose(ui, &mut choices.format, &Format::ALL.map(|format| (format, format.title())));
        preview(ui, sheet, ctx.content_rect().height() < 600.0);
        if matches!(source, Source::Listed(_)) {
            widgets::choose(
                ui,
                &mut choices.one_per_family,
                &[(false, "All solutions"), (true, "One from each family")],
            );
            ui.horizontal(|ui| {
                ui.set_height(26.0);
                widgets::check(ui, &mut choices.is_limited, "Only the first");
                if let Some(limit) =
                    NumberField::new("How many", 1..=u64::MAX).show(ui, choices.limit, vec2(96.0, 26.0))
                {
                    (choices.limit, choices.is_limited) = (limit, true);
                }
                ui.add_space(14.0);
                if sheet.own_position().is_some() {
                    widgets::check(ui, &mut choices.use_position, &app.position_name());
                }
            });
        }
        let summary = match sheet.refusal() {
            Some(refusal) => RichText::new(refusal).color(palette(ui).wrong),
            None => RichText::new(sheet.summary()).font(bold(14.0)),
        };
        ui.horizontal(|ui| {
            ui.set_height(30.0);
            ui.add(Label::new(summary).wrap());
        });
        if sheet.suggests_columns() && Button::new("Use Columns, which is the smallest").show(ui).clicked() {
            choices.format = Format::Columns;
        }
        if choices != sheet.choices {
            app.send(Action::EditSheet(choices));
        }
        Buttons { is_allowed: sheet.is_ready(), ..Buttons::of("Save…") }
    })
}

fn preview(ui: &mut Ui, sheet: &Sheet, is_low: bool) {
    widgets::well(ui).show(ui, |ui| {
        let size = vec2(ui.available_width(), if is_low { 104.0 } else { 150.0 });
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        let mut ui = ui.new_child(UiBuilder::new().max_rect(rect));
        ui.shrink_clip_rect(rect);
        if let Some(text) = sheet.preview() {
            ui.add(Label::new(RichText::new(text).monospace()).extend());
        } else if sheet.refusal().is_none() {
            widgets::note(&mut ui, "Looking for the first solution…");
        }
    });
}
