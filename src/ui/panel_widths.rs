//! The widths of the side panels, and the edges that change them.

use eframe::egui::{CursorIcon, Rect, Role, Sense, Ui};

use super::stage::NARROWEST_WITH_DETAILS;
use super::{theme, widgets};
use crate::app::{App, Setting, Side};

const NARROWEST_STAGE: f32 = 280.0;

/// As the user has dragged them, as far as that leaves room for the board.
pub fn fitted(window: f32, [left, right]: [Option<u16>; 2]) -> [f32; 2] {
    let usual_left =
        if window < NARROWEST_WITH_DETAILS { 206.0 } else { (window * 0.21).clamp(228.0, 264.0) };
    let left = left.map_or(usual_left, f32::from).min(window * 0.3).clamp(usual_left.min(228.0), 420.0);
    let right = right.map_or((window * 0.26).min(460.0), f32::from).min(window - left - NARROWEST_STAGE);
    [left, right.max(232.0)]
}

/// In the toolkit's own resizing a panel keeps its width to itself, and loses it in a narrow window.
pub fn drag_edge(ui: &Ui, app: &App, side: Side, panel: Rect) {
    let (edge, outer, name) = match side {
        // Clear of the scroll bar.
        Side::Left => (panel.right() + 4.0, panel.left(), "Edge of the left panel"),
        Side::Right => (panel.left(), panel.right(), "Edge of the right panel"),
    };
    let grip = Rect::from_x_y_ranges(edge - 4.0..=edge + 4.0, panel.y_range());
    let response = ui
        .interact(grip, ui.make_persistent_id(name), Sense::DRAG)
        .on_hover_and_drag_cursor(CursorIcon::ResizeHorizontal);
    widgets::describe(&response, Role::Splitter, name);
    if response.hovered() || response.dragged() {
        ui.painter().vline(edge, panel.y_range(), (2.0, theme::palette(ui).accent));
    }
    if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.drag_delta().x != 0.0) {
        app.send(Setting::PanelWidth(side, (pointer.x - outer).abs() as u16));
    }
}
