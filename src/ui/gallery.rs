//! Thumbnails. A gallery scrolls by its own count of rows, since a scroll area cannot tell millions apart.

use std::ops::Range;

use eframe::egui::{
    Align2, Color32, FontId, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2,
    WidgetInfo, vec2,
};

use super::field::{self, Lens};
use super::theme::palette;
use super::{paint, widgets};
use crate::app;
use crate::board::{Arrangement, Position};
use crate::scene::Scene;

const THUMBNAIL_ROUNDING: u8 = 3;
const GAP: f32 = 8.0;
const LABEL_HEIGHT: f32 = 20.0;
const BAR_WIDTH: f32 = 10.0;
const SMALLEST_HANDLE: f32 = 28.0;
/// A thumbnail of a huge board shows this many of its queens.
const MOST_DOTS: usize = 600;

/// How many thumbnails of the usual size fit side by side.
pub fn columns_for(width: f32) -> u64 {
    ((width / 88.0) as u64).max(2)
}

#[derive(Default)]
pub struct Gallery {
    /// The row at the top, whole or not.
    top: f64,
    /// The index that was last scrolled to.
    followed: Option<u64>,
}

#[derive(Default)]
pub struct Thumbnail<'a> {
    /// `None` until it is fetched.
    pub board: Option<&'a Arrangement>,
    pub given: Option<&'a Position>,
    /// For those who cannot see it.
    pub name: String,
    /// What is written under it, in `label_colour` or a quiet one.
    pub label: String,
    pub label_colour: Option<Color32>,
    pub is_chosen: bool,
    pub is_dimmed: bool,
}

impl Thumbnail<'_> {
    pub fn show(self, ui: &Ui, rect: Rect, sense: Sense) -> Response {
        let Some(board) = self.board else {
            ui.painter().rect_filled(rect, THUMBNAIL_ROUNDING, palette(ui).control);
            return self.show_frame(ui, rect, sense);
        };
        if let Some(scene) = app::thumbnail(board, self.given) {
            return self.show_scene(ui, rect, sense, &scene);
        }
        field::dots(ui.painter(), rect, board, &Lens::default(), MOST_DOTS);
        self.show_frame(ui, rect, sense)
    }

    /// Shows this scene in place of a board of its own.
    pub fn show_scene(self, ui: &Ui, rect: Rect, sense: Sense, scene: &Scene) -> Response {
        paint::scene(ui, rect, scene);
        self.show_frame(ui, rect, sense)
    }

    /// Adds all that is not the board.
    fn show_frame(self, ui: &Ui, rect: Rect, sense: Sense) -> Response {
        let palette = palette(ui);
        let response = ui.interact(rect, ui.make_persistent_id(&self.name), sense);
        let role = if sense.senses_click() { Role::Button } else { Role::Image };
        response.widget_info(|| WidgetInfo::selected(role, true, self.is_chosen, &self.name));
        if self.is_dimmed {
            ui.painter().rect_filled(rect, THUMBNAIL_ROUNDING, palette.panel.gamma_multiply(0.68));
        }
        if self.is_chosen || response.hovered() && sense.senses_click() {
            let colour = if self.is_chosen { palette.accent } else { palette.quiet };
            ui.painter().rect_stroke(rect, THUMBNAIL_ROUNDING, Stroke::new(3.0, colour), StrokeKind::Outside);
        }
        let ink = self.label_colour.unwrap_or(if self.is_chosen { palette.text } else { palette.quiet });
        let top_of_label = rect.center_bottom() + vec2(0.0, 4.0);
        ui.painter().text(top_of_label, Align2::CENTER_TOP, self.label, FontId::proportional(11.5), ink);
        widgets::focus_ring(ui, &response);
        response
    }
}

impl Gallery {
    /// The width of a thumbnail, and the height of its row.
    pub fn measures(width: f32, columns: u64) -> (f32, f32) {
        let width = ((width - BAR_WIDTH - 3.0) / columns as f32 - GAP).floor().max(8.0);
        (width, width + LABEL_HEIGHT + 4.0)
    }

    /// Fills the room that is left, and scrolls to `follow` whenever that changes. Returns the indices in view.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        count: u64,
        columns: u64,
        follow: Option<u64>,
        mut place: impl FnMut(&Ui, Rect, u64),
    ) -> Range<u64> {
        let (area, _) = ui.allocate_exact_size(ui.available_size().max(Vec2::splat(40.0)), Sense::hover());
        let (width, pitch) = Self::measures(area.width(), columns);
        let (pitch, rows_in_view) = (f64::from(pitch), f64::from(area.height() / pitch));
        if let Some(index) = follow.filter(|&index| index < count && self.followed != follow) {
            let row = (index / columns) as f64;
            (self.top, self.followed) = (self.top.max(row + 1.0 - rows_in_view).min(row), follow);
        }
        self.scroll(ui, area, count.div_ceil(columns) as f64, rows_in_view, pitch);
        let in_view = self.top as u64 * columns..(self.top + rows_in_view).ceil() as u64 * columns;
        let mut ui = ui.new_child(UiBuilder::new().max_rect(area));
        ui.shrink_clip_rect(area);
        for index in in_view.start..in_view.end.min(count) {
            let down = ((index / columns) as f64 - self.top) * pitch;
            let offset =
                vec2((index % columns) as f32 * (width + GAP), down as f32).round() + Vec2::splat(3.0);
            place(&ui, Rect::from_min_size(area.min + offset, Vec2::splat(width)), index);
        }
        in_view
    }

    fn scroll(&mut self, ui: &Ui, area: Rect, rows: f64, rows_in_view: f64, pitch: f64) {
        let (track, furthest) = (area.with_min_x(area.right() - BAR_WIDTH), (rows - rows_in_view).max(0.0));
        let handle =
            (track.height() * (rows_in_view / rows.max(1.0)) as f32).max(SMALLEST_HANDLE).min(track.height());
        let bar = ui.interact(track, ui.make_persistent_id("gallery bar"), Sense::CLICK | Sense::DRAG);
        widgets::describe(&bar, Role::ScrollBar, "Scroll the gallery");
        if let Some(pointer) = bar.interact_pointer_pos() {
            self.top = furthest
                * f64::from((pointer.y - track.top() - handle / 2.0) / (track.height() - handle).max(1.0));
        } else if ui.rect_contains_pointer(area) {
            self.top -= f64::from(ui.input(|input| input.smooth_scroll_delta.y)) / pitch;
        }
        self.top = self.top.clamp(0.0, furthest);
        if furthest > 0.0 {
            let top = track.top() + (track.height() - handle) * (self.top / furthest) as f32;
            let colour = if bar.hovered() || bar.dragged() { palette(ui).quiet } else { palette(ui).line };
            let handle = Rect::from_x_y_ranges(track.x_range().shrink(1.5), top..=top + handle);
            ui.painter().rect_filled(handle, 4, colour);
        }
    }
}
