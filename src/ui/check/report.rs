//! The lines of a report: its verdict, and the findings, where a click on a line shows its board.

use eframe::egui::{FontId, Frame, Label, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use crate::app::check::{CheckAction, OpenText};
use crate::app::{Action, App, BrowseAction};
use crate::check::{Choice, Exhibit, Report};
use crate::message::{Message, message};
use crate::text::report::{Detail, LineKind, ReportLine};
use crate::ui::button::Button;
use crate::ui::item_list::ItemList;
use crate::ui::speaker::Speaker;
use crate::ui::theme::{RADIUS, bold, palette};
use crate::ui::widgets;

/// A verdict scrolls if it would take more of the page's height than this.
const VERDICT_SHARE: f32 = 0.36;

pub fn verdict(ui: &mut Ui, app: &App, report: &Report) {
    let palette = palette(ui);
    let tallest = ui.available_height() * VERDICT_SHARE;
    let card = Frame::new().fill(palette.panel).corner_radius(RADIUS + 3).inner_margin(vec2(12.0, 8.0));
    card.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let area = ScrollArea::vertical().id_salt("verdict").max_height(tallest).auto_shrink([false, true]);
        area.show(ui, |ui| {
            for ReportLine { kind, message } in report.headlines() {
                let text = RichText::new(ui.say(message));
                let text = match kind {
                    LineKind::Verdict { is_good: true } => text.font(bold(17.0)).color(palette.right),
                    LineKind::Verdict { is_good: false } => text.font(bold(17.0)).color(palette.wrong),
                    LineKind::Unsure => text.font(bold(17.0)),
                    // The text itself is on show under this card.
                    LineKind::Exhibit(_) => continue,
                    LineKind::Choices(choices) => {
                        settle(ui, app, &choices);
                        continue;
                    }
                    LineKind::Warning if report.is_unsure() => text,
                    LineKind::Warning | LineKind::Cause => text.font(bold(14.0)),
                    _ => text,
                };
                ui.add(Label::new(text).wrap());
            }
        });
    });
    ui.add_space(2.0);
}

/// A button for each choice that settles a doubt.
fn settle(ui: &mut Ui, app: &App, choices: &[Choice]) {
    let Some(marking) = app.check().marking_options() else { return };
    ui.add_space(2.0);
    ui.horizontal_wrapped(|ui| {
        for choice in choices {
            if Button::new(choice.name()).show(ui).clicked() {
                let mut marking = marking.clone();
                choice.apply(&mut marking.options);
                app.send(Action::Check(CheckAction::ChangeMarking(marking.into())));
            }
        }
    });
}

/// The lines that the board on show came from.
fn quote(ui: &mut Ui, exhibit: &Exhibit) {
    widgets::well(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 0.0;
        for line in exhibit.numbered_lines() {
            ui.add(Label::new(RichText::new(line).font(FontId::monospace(12.0))).wrap());
        }
    });
}

pub fn findings(ui: &mut Ui, app: &App, open_text: &OpenText, report: &Report) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let particulars = report.particulars(Detail::Findings);
        if report.is_unsure() {
            widgets::note(ui, message!("check-findings-in-doubt"));
        } else if particulars.is_empty() {
            widgets::note(ui, message!("check-no-findings"));
        }
        let has_board = |line: &&ReportLine| matches!(line.kind, LineKind::Finding(_) | LineKind::Missing(_));
        let count = particulars.iter().filter(has_board).count() as u64;
        let mut list = ItemList::new(ui, message!("list-of-findings"), count, 1, None);
        let mut place = 0;
        for ReportLine { kind, message } in particulars {
            match kind {
                LineKind::Finding(index) => {
                    let is_chosen = open_text.shows_chosen() && index == open_text.pages.chosen();
                    if line(ui, &mut list, place, is_chosen, message) {
                        app.send(Action::Browse(BrowseAction::Choose(index)));
                    }
                    place += 1;
                }
                LineKind::Exhibit(exhibit) => {
                    if open_text.shows_chosen() && exhibit.number == Some(open_text.pages.chosen() + 1) {
                        quote(ui, &exhibit);
                    }
                }
                LineKind::Missing(solution) => {
                    let is_chosen = open_text.shown().is_some_and(|shown| shown.board == solution);
                    if line(ui, &mut list, place, is_chosen, message) {
                        app.send(Action::Check(CheckAction::ShowMissing(solution)));
                    }
                    place += 1;
                }
                LineKind::Remark => {
                    widgets::note(ui, message);
                }
                _ => {
                    ui.add_space(4.0);
                    ui.add(Label::new(ui.say(message)).wrap());
                }
            }
        }
    });
}

/// Shows the line at this place in the list. Returns whether it was clicked.
fn line(ui: &mut Ui, list: &mut ItemList, place: u64, is_chosen: bool, message: Message) -> bool {
    let text = ui.say(message);
    let palette = palette(ui);
    let width = ui.available_width();
    let font = FontId::proportional(13.0);
    let galley = ui.painter().layout(widgets::with_numbers_apart(&text), font, palette.text, width - 16.0);
    let (_, rect) = ui.allocate_space(vec2(width, 12.0 + galley.size().y));
    let response =
        ui.interact(rect, ui.make_persistent_id(("finding", place)), list.sense(place, Sense::CLICK));
    list.add(place, &response);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, &text));
    let fill = if is_chosen {
        palette.accent.gamma_multiply(0.3)
    } else if response.hovered() {
        palette.hovered
    } else {
        palette.panel
    };
    ui.painter().rect_filled(rect, RADIUS, fill);
    ui.painter().galley(rect.left_center() + vec2(8.0, -galley.size().y / 2.0), galley, palette.text);
    widgets::focus_ring(ui, &response);
    response.clicked()
}
