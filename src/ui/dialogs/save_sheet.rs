//! The sheet that comes before the choice of a file.

use eframe::egui::{Context, Label, RichText, Sense, Ui, UiBuilder, vec2};

use super::{Answer, Choice, confirm_size, modal};
use crate::app::{App, Sheet};
use crate::jobs::export::Source;
use crate::notation::Format;
use crate::ui::controls::position_switch;
use crate::ui::theme::{bold, palette};
use crate::ui::widgets::{self, Push};
use crate::words::grouped;

pub fn show(ctx: &Context, sheet: &mut Sheet, app: &mut App) -> Option<Answer> {
    if sheet.is_confirming {
        let answer = confirm_size(ctx, &sheet.summary());
        sheet.is_confirming = answer != Some(Answer::No);
        return answer.filter(|_| sheet.is_confirming);
    }
    let source = sheet.export()?.source.clone();
    let title = format!("Save solutions for {0}×{0}", grouped(source.side() as u64));
    modal(ctx, &title, 540.0, |ui| {
        if app.shows_list() {
            widgets::note(ui, "These are the solutions that Queens finds, not the list that you checked.");
        }
        widgets::choose(ui, &mut app.settings.format, &Format::ALL.map(|format| (format, format.title())));
        preview(ui, sheet, ctx.content_rect().height() < 600.0);
        if matches!(source, Source::Listed(_)) {
            widgets::choose(
                ui,
                &mut sheet.one_per_family,
                &[(false, "All solutions"), (true, "One from each family")],
            );
            ui.horizontal(|ui| {
                ui.set_height(26.0);
                widgets::check(ui, &mut sheet.is_limited, "Only the first");
                if let Some(limit) = widgets::number_field(ui, "How many", sheet.limit, vec2(96.0, 26.0)) {
                    (sheet.limit, sheet.is_limited) = (limit.max(1), true);
                }
                ui.add_space(14.0);
                position_switch(ui, app.position_switch(), &mut sheet.use_position);
            });
        }
        ui.horizontal(|ui| {
            ui.set_height(30.0);
            match sheet.refusal() {
                Some(refusal) => {
                    _ = ui.add(Label::new(RichText::new(refusal).color(palette(ui).wrong)).wrap())
                }
                None => _ = ui.label(RichText::new(sheet.summary()).font(bold(14.0))),
            }
        });
        if sheet.suggests_columns() && Push::new("Use Columns, which is the smallest").show(ui).clicked() {
            app.settings.format = Format::Columns;
        }
        Choice { is_allowed: sheet.is_ready(), ..Choice::of("Save…") }
    })
}

fn preview(ui: &mut Ui, sheet: &Sheet, is_low: bool) {
    widgets::well(ui).show(ui, |ui| {
        let (rect, _) = ui.allocate_exact_size(
            vec2(ui.available_width(), if is_low { 104.0 } else { 150.0 }),
            Sense::hover(),
        );
        let mut ui = ui.new_child(UiBuilder::new().max_rect(rect));
        ui.shrink_clip_rect(rect);
        match sheet.preview() {
            Some(text) => _ = ui.add(Label::new(RichText::new(text).monospace()).extend()),
            None if sheet.refusal().is_none() => {
                _ = widgets::note(&mut ui, "Looking for the first solution…")
            }
            None => {}
        }
    });
}
