//! The report on an opened list. A click on a line shows its board.

use eframe::egui::{FontId, Label, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use crate::app::check::{CheckAction, OpenText};
use crate::app::{Action, App, BrowseAction};
use crate::check::Report;
use crate::ui::theme::{RADIUS, bold, palette};
use crate::ui::widgets;

pub fn show(ui: &mut Ui, app: &App, open_text: &OpenText, report: &Report) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let (summary, palette) = (report.summary(), palette(ui));
        let has_flaw = report.repeats > 0
            || report.reading.doubtful > 0
            || report.coverage.iter().any(|coverage| coverage.shortfall() > 0);
        let colour = match report.wrong {
            0 if has_flaw => palette.text,
            0 => palette.right,
            _ => palette.wrong,
        };
        for (index, headline) in report.headlines().into_iter().enumerate() {
            let text = match index {
                0 => RichText::new(headline).font(bold(15.0)).color(colour),
                _ if headline == summary => RichText::new(headline).font(bold(14.0)),
                _ => RichText::new(headline),
            };
            ui.add(Label::new(text).wrap());
        }
        for finding in report.findings() {
            let index = finding.place.board - 1;
            if line(ui, open_text.shows_chosen() && index == open_text.pages.chosen(), finding.to_string()) {
                app.send(Action::Browse(BrowseAction::Choose(index)));
            }
        }
        if let Some(more) = report.unnamed() {
            widgets::note(ui, more);
        }
        for coverage in &report.coverage {
            ui.add_space(4.0);
            ui.add(Label::new(coverage.sentence(report.most_missing())).wrap());
            for solution in coverage.named().iter().take(report.most_missing()) {
                let is_shown = open_text.shown().is_some_and(|shown| shown.board == *solution);
                if line(ui, is_shown, coverage.spelt(solution)) {
                    app.send(Action::Check(CheckAction::ShowMissing(solution.clone())));
                }
            }
            if let Some(legend) = coverage.legend() {
                widgets::note(ui, legend);
            }
        }
    });
}

/// Returns whether it was clicked.
fn line(ui: &mut Ui, is_chosen: bool, text: String) -> bool {
    let (palette, width, font) = (palette(ui), ui.available_width(), FontId::proportional(12.5));
    let galley = ui.painter().layout(widgets::with_numbers_apart(&text), font, palette.text, width - 16.0);
    let (_, rect) = ui.allocate_space(vec2(width, 12.0 + galley.size().y));
    let response = ui.interact(rect, ui.make_persistent_id(&text), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, &text));
    let fill = if is_chosen {
        palette.accent.gamma_multiply(0.3)
    } else if response.hovered() {
        palette.hovered
    } else {
        palette.well
    };
    ui.painter().rect_filled(rect, RADIUS, fill);
    ui.painter().galley(rect.left_center() + vec2(8.0, -galley.size().y / 2.0), galley, palette.text);
    widgets::focus_ring(ui, &response);
    response.clicked()
}
