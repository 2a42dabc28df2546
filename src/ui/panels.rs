//! The panels at the sides of a view, and the room between them.

use eframe::egui::{CentralPanel, CursorIcon, Frame, Margin, Panel, Rect, Role, ScrollArea, Sense, Ui};

use super::theme::{CONTROL_HEIGHT, palette};
use super::widgets;
use crate::app::{App, Setting, Side};

/// A narrower window does without its right panel.
const NARROWEST_WITH_DETAILS: f32 = 720.0;
const NARROWEST_STAGE: f32 = 280.0;
/// In a window taller than this, the controls stand further apart.
const ROOMY: f32 = 740.0;
/// A window narrower than this has smaller margins in its panels.
const NARROWEST_WITH_WIDE_MARGINS: f32 = 1000.0;
const LEFT_WIDTH_IN_A_NARROW_WINDOW: f32 = 206.0;
const NARROWEST_LEFT: f32 = 224.0;
const WIDEST_USUAL_LEFT: f32 = 264.0;
const WIDEST_LEFT: f32 = 420.0;
const NARROWEST_RIGHT: f32 = 232.0;
const WIDEST_USUAL_RIGHT: f32 = 460.0;

/// A view asks for the panels that it has, from the outside in, and last for [`Panels::centre`].
pub struct Panels<'a> {
    app: &'a App,
    window_width: f32,
    /// The panels so far, whose edges can be dragged.
    shown: Vec<(Side, Rect)>,
}

impl<'a> Panels<'a> {
    pub fn new(ui: &Ui, app: &'a App) -> Self {
        Self { app, window_width: ui.available_width(), shown: Vec::new() }
    }

    /// Whether the right panel is switched on and has room.
    pub fn has_details(&self) -> bool {
        self.app.settings().show_details && self.window_width >= NARROWEST_WITH_DETAILS
    }

    fn margin(&self) -> i8 {
        if self.window_width < NARROWEST_WITH_WIDE_MARGINS { 10 } else { 16 }
    }

    /// The width that the user has dragged it to, as far as that leaves room for the board.
    fn left_width(&self) -> f32 {
        let window = self.window_width;
        let usual = if window < NARROWEST_WITH_DETAILS {
            LEFT_WIDTH_IN_A_NARROW_WINDOW
        } else {
            (window * 0.2).clamp(NARROWEST_LEFT, WIDEST_USUAL_LEFT)
        };
        let [dragged, _] = self.app.settings().panel_widths;
        dragged.map_or(usual, f32::from).min(window * 0.3).clamp(usual.min(NARROWEST_LEFT), WIDEST_LEFT)
    }

    fn right_width(&self) -> f32 {
        let usual = (self.window_width * 0.25).min(WIDEST_USUAL_RIGHT);
        let [_, dragged] = self.app.settings().panel_widths;
        dragged
            .map_or(usual, f32::from)
            .min(self.window_width - self.left_width() - NARROWEST_STAGE)
            .max(NARROWEST_RIGHT)
    }

    /// The controls scroll if they must, above the one button of `foot`, which is always in sight.
    pub fn left(&mut self, ui: &mut Ui, controls: impl FnOnce(&mut Ui), foot: impl FnOnce(&mut Ui)) {
        let margin = self.margin();
        let inset = Frame::new().inner_margin(Margin { left: margin, right: margin, top: 0, bottom: 0 });
        let shown = fixed(ui, Panel::left("controls"), self.left_width(), 0).show(ui, |ui| {
            // The margin has room for the scroll bar already.
            ui.spacing_mut().scroll.floating_allocated_width = 0.0;
            let height =
                ui.available_height() - CONTROL_HEIGHT - f32::from(margin) - ui.spacing().item_spacing.y;
            let area = ScrollArea::vertical().max_height(height).min_scrolled_height(0.0).auto_shrink(false);
            area.id_salt(self.app.view()).show(ui, |ui| {
                inset.show(ui, |ui| {
                    space_to_suit_the_height(ui);
                    controls(ui);
                });
            });
            inset.show(ui, foot);
        });
        self.shown.push((Side::Left, shown.response.rect));
    }

    /// Shows nothing unless [`Self::has_details`].
    pub fn right(&mut self, ui: &mut Ui, details: impl FnOnce(&mut Ui)) {
        if self.has_details() {
            let margin = Margin { top: 6, ..Margin::same(self.margin()) };
            let shown = fixed(ui, Panel::right("details"), self.right_width(), margin).show(ui, details);
            self.shown.push((Side::Right, shown.response.rect));
        }
    }

    pub fn centre(self, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
        centre(ui, contents);
        // The edges come last, so that they lie over both their neighbours.
        for &(side, panel) in &self.shown {
            drag_edge(ui, self.app, side, panel);
        }
    }
}

/// Fills the room that is left.
pub fn centre(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    CentralPanel::no_frame().frame(Frame::new().fill(palette(ui).stage)).show(ui, contents);
}

/// Gives a panel its size and our look.
pub fn fixed(ui: &Ui, panel: Panel, size: f32, margin: impl Into<Margin>) -> Panel {
    let frame = Frame::new().fill(palette(ui).panel).inner_margin(margin);
    panel.exact_size(size.round()).resizable(false).show_separator_line(false).frame(frame)
}

fn space_to_suit_the_height(ui: &mut Ui) {
    if ui.ctx().content_rect().height() > ROOMY {
        ui.spacing_mut().item_spacing.y += 2.0;
    } else if widgets::is_low(ui) {
        ui.spacing_mut().item_spacing.y -= 2.0;
    }
}

/// Lets the user drag a panel's inner edge. The toolkit's own resizing would keep the width to itself, and lose it
/// in a narrow window.
fn drag_edge(ui: &Ui, app: &App, side: Side, panel: Rect) {
    let (edge, outer, name) = match side {
        // This is clear of the scroll bar.
        Side::Left => (panel.right() + 4.0, panel.left(), "Edge of the left panel"),
        Side::Right => (panel.left(), panel.right(), "Edge of the right panel"),
    };
    let grip = Rect::from_x_y_ranges(edge - 4.0..=edge + 4.0, panel.y_range());
    let response = ui
        .interact(grip, ui.make_persistent_id(name), Sense::DRAG)
        .on_hover_and_drag_cursor(CursorIcon::ResizeHorizontal);
    widgets::describe(&response, Role::Splitter, name);
    if response.hovered() || response.dragged() {
        ui.painter().vline(edge, panel.y_range(), (2.0, palette(ui).accent));
    }
    if let Some(pointer) = response.interact_pointer_pos()
        && response.drag_delta().x != 0.0
    {
        app.send(Setting::PanelWidth(side, (pointer.x - outer).abs() as u16));
    }
}
