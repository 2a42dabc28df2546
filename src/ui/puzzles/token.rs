//! A round button with a number on it, for a day of the calendar or a rung of the ladder.

use eframe::egui::{Align2, FontId, Id, Rect, Role, Sense, Ui, Vec2};

use crate::message::Message;
use crate::ui::item_list::ItemList;
use crate::ui::speaker::Speaker;
use crate::ui::theme::{bold, palette};
use crate::ui::widgets;

#[derive(Clone, Copy, PartialEq)]
pub enum TokenLook {
    Filled,
    Ringed,
    Open,
    /// It cannot be clicked.
    Closed,
}

pub struct Token {
    pub id: Id,
    /// It counts from 1, and is also its place in its list.
    pub number: usize,
    /// What the tooltip and a screen reader call it.
    pub name: Message,
    pub look: TokenLook,
    pub is_current: bool,
}

impl Token {
    /// Returns whether it was clicked.
    pub fn show(self, ui: &Ui, cell: Rect, list: &mut ItemList) -> bool {
        let palette = palette(ui);
        let radius = cell.size().min_elem() / 2.0 - 2.0;
        let rect = Rect::from_center_size(cell.center(), Vec2::splat(2.0 * radius));
        let is_closed = self.look == TokenLook::Closed;
        let index = self.number as u64 - 1;
        let sense = if is_closed { Sense::hover() } else { list.sense(index, Sense::CLICK) };
        let response = ui.interact(rect, self.id, sense);
        list.add(index, &response);
        widgets::describe(&response, if is_closed { Role::Label } else { Role::Button }, self.name.clone());
        let painter = ui.painter();
        let mut ink = if is_closed { palette.quiet.gamma_multiply(0.6) } else { palette.text };
        if self.look == TokenLook::Filled {
            painter.circle_filled(rect.center(), radius, palette.right);
            ink = palette.panel;
        } else if !is_closed {
            painter.circle_filled(
                rect.center(),
                radius,
                if response.hovered() { palette.hovered } else { palette.control },
            );
        }
        if self.look == TokenLook::Ringed {
            painter.circle_stroke(rect.center(), radius - 1.0, (2.0, palette.right));
        }
        if self.is_current {
            painter.circle_stroke(rect.center(), radius + 0.5, (2.0, palette.accent));
        }
        let font = if self.is_current { bold(12.5) } else { FontId::proportional(12.5) };
        painter.text(rect.center(), Align2::CENTER_CENTER, self.number, font, ink);
        widgets::focus_ring(ui, &response);
        response.on_hover_text(ui.say(self.name)).clicked()
    }
}
