//! The panels at the sides of a view, and the room between them.

use eframe::egui::{CentralPanel, CursorIcon, Frame, Margin, Panel, Rect, Role, ScrollArea, Sense, Ui};

use super::button::Button;
use super::theme::palette;
use super::{status, widgets};
use crate::app::{App, Command, Setting, Side, Switch, View};
use crate::message::message;

/// A window narrower than this starts with its right panel folded away.
const NARROW_WINDOW: f32 = 840.0;
const NARROWEST_STAGE: f32 = 280.0;
const NARROWEST_LEFT: f32 = 216.0;
const WIDEST_USUAL_LEFT: f32 = 330.0;
const NARROWEST_RIGHT: f32 = 244.0;
const MARGIN: i8 = 12;
/// A board with its labels is about this much narrower than the stage that it fills is high.
const STAGE_HEIGHT_BEYOND_WIDTH: f32 = 70.0;

/// How much of the room beside the board the right panel takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Spread {
    /// It leaves the board in the middle of the window, where it stands without the panel too.
    OwnSide,
    /// The same, unless that is narrower than this.
    AtLeast(f32),
    AllSpareRoom,
}

/// A view asks for the panels that it has, from the outside in, and last for [`Panels::centre`].
pub struct Panels<'a> {
    app: &'a App,
    /// The room under the top bar.
    room: Rect,
    /// The panels so far, whose edges can be dragged.
    shown: Vec<(Side, Rect)>,
}

pub fn is_narrow(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() < NARROW_WINDOW
}

/// The switch that opens the right panel in a window of this width, and whether it is on.
pub fn details_switch(ui: &Ui, app: &App) -> (Switch, bool) {
    if is_narrow(ui) {
        (Switch::ShowDetailsWhenNarrow, app.settings().show_details_when_narrow)
    } else {
        (Switch::ShowDetails, app.settings().show_details)
    }
}

pub fn are_details_open(ui: &Ui, app: &App) -> bool {
    let (_, is_on) = details_switch(ui, app);
    is_on
}

impl<'a> Panels<'a> {
    pub fn new(ui: &Ui, app: &'a App) -> Self {
        Self { app, room: ui.available_rect_before_wrap(), shown: Vec::new() }
    }

    /// The controls scroll if they must, above the notices and the button of `foot`, which are always in sight.
    pub fn left(&mut self, ui: &mut Ui, foot: Command, controls: impl FnOnce(&mut Ui)) {
        let usual = (self.room.width() * 0.22).min(WIDEST_USUAL_LEFT);
        let [dragged, _] = self.app.settings().panel_widths;
        let width = dragged.map_or(usual, f32::from).min(self.room.width() * 0.3).max(NARROWEST_LEFT);
        let frame =
            Frame::new().fill(palette(ui).panel).inner_margin(Margin { bottom: MARGIN, ..Margin::ZERO });
        let inset = Frame::new().inner_margin(Margin::symmetric(MARGIN, 0));
        let shown = fixed(Panel::left("controls"), width).frame(frame).show(ui, |ui| {
            let mut scrolling = widgets::above_foot(ui, "controls", |ui| {
                inset.show(ui, |ui| {
                    status::show(ui, self.app);
                    // Only in Solutions is saving the next thing to do.
                    let button = Button::new(foot.name()).primary(self.app.view() == View::Solutions);
                    button.width(ui.available_width()).runs(ui, self.app, foot);
                });
            });
            // The margin has room for the scroll bar already.
            scrolling.spacing_mut().scroll.floating_allocated_width = 0.0;
            let area = ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false);
            area.id_salt(self.app.view()).show(&mut scrolling, |ui| inset.show(ui, controls));
        });
        self.shown.push((Side::Left, shown.response.rect));
    }

    pub fn right(&mut self, ui: &mut Ui, spread: Spread, details: impl FnOnce(&mut Ui)) {
        let stage_width = self.room.height() - STAGE_HEIGHT_BEYOND_WIDTH;
        let own_side = (self.room.width() - stage_width) / 2.0;
        let usual = match spread {
            Spread::OwnSide => own_side,
            Spread::AtLeast(least) => own_side.max(least),
            Spread::AllSpareRoom => ui.available_width() - stage_width,
        };
        let [_, dragged] = self.app.settings().panel_widths;
        let width =
            dragged.map_or(usual, f32::from).min(ui.available_width() - NARROWEST_STAGE).max(NARROWEST_RIGHT);
        let frame =
            Frame::new().fill(palette(ui).panel).inner_margin(Margin { top: 6, ..Margin::same(MARGIN) });
        let shown = fixed(Panel::right("details"), width).frame(frame).show(ui, details);
        self.shown.push((Side::Right, shown.response.rect));
    }

    /// Fills the room that is left. The notices stand at its foot if there is no left panel for them.
    pub fn centre(self, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
        CentralPanel::no_frame().frame(Frame::new().fill(palette(ui).stage)).show(ui, |ui| {
            if self.shown.is_empty() {
                contents(&mut widgets::above_foot(ui, "page", |ui| status::show(ui, self.app)));
            } else {
                contents(ui);
            }
        });
        // The edges come last, so that they lie over both their neighbours.
        for &(side, panel) in &self.shown {
            drag_edge(ui, self.app, side, panel);
        }
    }
}

/// Gives a panel its size, and no frame.
pub fn fixed(panel: Panel, size: f32) -> Panel {
    panel.exact_size(size.round()).resizable(false).show_separator_line(false).frame(Frame::NONE)
}

/// Lets the user drag a panel's inner edge. The toolkit's own resizing would keep the width to itself, and lose it
/// in a narrow window.
fn drag_edge(ui: &Ui, app: &App, side: Side, panel: Rect) {
    let (edge, outer, name) = match side {
        // This is clear of the scroll bar.
        Side::Left => (panel.right() + 4.0, panel.left(), message!("edge-left")),
        Side::Right => (panel.left(), panel.right(), message!("edge-right")),
    };
    let grip = Rect::from_x_y_ranges(edge - 4.0..=edge + 4.0, panel.y_range());
    let response = ui
        .interact(grip, ui.make_persistent_id(("edge", side)), Sense::DRAG)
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
