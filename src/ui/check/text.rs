//! The opened text, with what became of each line. A click on a line shows its board.

use std::ops::RangeInclusive;

use eframe::egui::{
    Align2, Color32, FontId, Label, Role as WidgetRole, ScrollArea, Sense, Ui, WidgetInfo, vec2,
};

use crate::app::check::{CheckAction, OpenText};
use crate::app::{Action, App};
use crate::check::Choice;
use crate::jobs::opened::Role;
use crate::message::{Message, message};
use crate::notation::read::LineRange;
use crate::outside_text::excerpt;
use crate::ui::button::{self, Button};
use crate::ui::speaker::Speaker;
use crate::ui::theme::{LETTER, palette};
use crate::ui::widgets;

const ROW_HEIGHT: f32 = 17.0;
const TYPE_SIZE: f32 = 12.0;
const LETTER_WIDTH: f32 = LETTER * TYPE_SIZE;
const SHOWN_OF_A_LINE: usize = 300;

#[derive(Default)]
pub struct TextView {
    /// The lines of the board that was last scrolled to, or the line of the refusal.
    followed: Option<RangeInclusive<u64>>,
    /// How far down the text was scrolled in the last frame.
    offset: f32,
}

impl TextView {
    pub fn show(&mut self, ui: &mut Ui, app: &App, open_text: &OpenText) {
        let opened = &open_text.opened;
        let ui = &mut widgets::above_foot(ui, "chosen-line", |ui| footer(ui, app, open_text));
        let lit = lit_lines(open_text);
        widgets::well(ui).fill(palette(ui).panel).inner_margin(4).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let mut area = ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0);
            if let Some(lines) = &lit
                && lit != self.followed
            {
                let top = (lines.start() - 1) as f32 * ROW_HEIGHT;
                let bottom = *lines.end() as f32 * ROW_HEIGHT;
                let offset = self.offset.max(bottom + 2.0 * ROW_HEIGHT - ui.available_height()).min(top);
                area = area.vertical_scroll_offset(offset);
                self.followed = lit.clone();
            }
            let shown = area.show_rows(ui, ROW_HEIGHT, opened.lines.len(), |ui, indices| {
                for index in indices {
                    let is_lit = lit.as_ref().is_some_and(|lines| lines.contains(&(index as u64 + 1)));
                    line(ui, app, open_text, index, is_lit);
                }
            });
            self.offset = shown.state.clamped_offset().y;
        });
    }
}

/// The numbers of the lines to highlight: the one that stopped the reading or was chosen, or those of the board on show.
fn lit_lines(open_text: &OpenText) -> Option<RangeInclusive<u64>> {
    let opened = &open_text.opened;
    if opened.outcome.is_err()
        && let Some(index) = opened.lines.iter().position(|(_, role)| *role == Role::Refused)
    {
        let number = index as u64 + 1;
        return Some(number..=number);
    }
    if let Some(index) = open_text.chosen_line
        && !matches!(opened.lines.get(index), Some((_, Role::Board(_))))
    {
        let number = index as u64 + 1;
        return Some(number..=number);
    }
    open_text.shown()?.lines.clone()
}

fn line(ui: &mut Ui, app: &App, open_text: &OpenText, index: usize, is_lit: bool) {
    let opened = &open_text.opened;
    let palette = palette(ui);
    let (text, role) = &opened.lines[index];
    let start: String = text.chars().take(SHOWN_OF_A_LINE + 1).collect();
    let text = excerpt(&start.replace('\t', "    "), SHOWN_OF_A_LINE);
    let gutter = 8.0 + LETTER_WIDTH * opened.lines.len().to_string().len() as f32;
    let width = gutter + 16.0 + LETTER_WIDTH * text.chars().count() as f32;
    let (_, rect) = ui.allocate_space(vec2(width.max(ui.available_width()), ROW_HEIGHT));
    let response = ui.interact(rect, ui.make_persistent_id(("line", index)), Sense::CLICK);
    let is_chosen = open_text.chosen_line == Some(index);
    let language = ui.language();
    let name = || language.say(message!("name-and-value", name = fate(index, *role), value = &text));
    response.widget_info(|| WidgetInfo::selected(WidgetRole::Button, true, is_lit || is_chosen, name()));
    // Neighbouring boards are told apart by the strength of their bars.
    let (bar, ink) = match role {
        Role::Board(board) => {
            (palette.accent.gamma_multiply(if board % 2 == 0 { 1.0 } else { 0.45 }), palette.text)
        }
        Role::Plain | Role::PassedOver | Role::Ignored => (Color32::TRANSPARENT, palette.quiet),
        Role::Unread => (palette.current, palette.text),
        Role::Refused => (palette.wrong, palette.wrong),
    };
    let painter = ui.painter();
    let font = FontId::monospace(TYPE_SIZE);
    if is_lit {
        let highlight = if *role == Role::Refused { palette.wrong } else { palette.accent };
        painter.rect_filled(rect, 0, highlight.gamma_multiply(0.2));
    } else if is_chosen || response.hovered() {
        painter.rect_filled(rect, 0, palette.hovered);
    }
    let at = |across: f32| rect.left_center() + vec2(across, 0.0);
    painter.text(
        at(gutter - 5.0),
        Align2::RIGHT_CENTER,
        index + 1,
        font.clone(),
        palette.quiet.gamma_multiply(0.7),
    );
    painter.vline(at(gutter).x, rect.y_range(), (3.0, bar));
    painter.text(at(gutter + 8.0), Align2::LEFT_CENTER, &text, font, ink);
    if response.clicked() {
        app.send(Action::Check(CheckAction::ChooseLine(index)));
    }
}

/// Says what became of the line with this index. It has no full stop.
fn fate(index: usize, role: Role) -> Message {
    let line = (index + 1).to_string();
    match role {
        Role::Board(board) => message!("check-line-gave-board", line, board = board + 1),
        Role::PassedOver => message!("check-line-passed-over", line),
        Role::Unread => message!("check-line-unread", line),
        Role::Ignored => message!("check-line-ignored", line),
        Role::Refused => message!("check-line-refused", line),
        Role::Plain => message!("check-line-plain", line),
    }
}

fn footer(ui: &mut Ui, app: &App, open_text: &OpenText) {
    let opened = &open_text.opened;
    let chosen = open_text.chosen_line.and_then(|index| Some((index, opened.lines.get(index)?)));
    let (Some((index, (text, role))), Some(marking)) = (chosen, app.check().marking_options()) else {
        widgets::note(ui, message!("check-lines-how"));
        if opened.has_more_lines {
            widgets::note(ui, message!("check-lines-cut", count = opened.lines.len()));
        }
        return;
    };
    ui.add(Label::new(ui.say(message!("as-sentence", clause = fate(index, *role)))).wrap());
    let number = index as u64 + 1;
    let board_lines =
        open_text.shown().and_then(|shown| shown.lines.clone()).filter(|lines| lines.contains(&number));
    let choices = [
        (message!("check-ignore-line"), Some(Choice::IgnoreLines(vec![LineRange(number..=number)]))),
        (
            message!("check-ignore-board"),
            board_lines.map(|lines| Choice::IgnoreLines(vec![LineRange(lines)])),
        ),
        (message!("check-ignore-alike"), Some(Choice::IgnoreLike(text.clone()))),
    ];
    let can_be_ignored = !text.trim().is_empty() && *role != Role::Ignored;
    let choices: Vec<_> = choices.into_iter().filter_map(|(name, choice)| Some((name, choice?))).collect();
    let buttons =
        button::row(ui, choices.iter().map(|(name, _)| Button::new(name.clone()).enabled(can_be_ignored)));
    for ((_, choice), button) in choices.iter().zip(buttons) {
        if button.clicked() {
            let mut marking = marking.clone();
            choice.apply(&mut marking.options);
            app.send(Action::Check(CheckAction::ChangeMarking(marking.into())));
        }
    }
}
