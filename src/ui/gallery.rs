//! Thumbnails of boards, and a grid of them. The grid scrolls by its own count of rows, since the toolkit's scroll
//! area cannot tell millions of rows apart.

use std::ops::Range;

use eframe::egui::{
    Align2, Color32, FontId, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2,
    WidgetInfo, vec2,
};

use super::dot_board::{self, VisibleArea};
use super::item_list::ItemList;
use super::speaker::Speaker;
use super::theme::palette;
use super::{paint, widgets};
use crate::app;
use crate::board::{Arrangement, Position};
use crate::message::{Message, message};
use crate::scene::Scene;

const THUMBNAIL_ROUNDING: u8 = 3;
/// The width of the outline around a thumbnail that is chosen or hovered.
const OUTLINE_WIDTH: f32 = 3.0;
/// The usual width of a thumbnail with its gap.
const USUAL_PITCH: f32 = 80.0;
const GAP: f32 = 8.0;
const GAP_ABOVE_LABEL: f32 = 4.0;
const LABEL_FONT: FontId = FontId::proportional(11.5);
const LABEL_HEIGHT: f32 = 20.0;
const SCROLL_BAR_WIDTH: f32 = 10.0;
const SMALLEST_HANDLE: f32 = 28.0;
/// A thumbnail of a huge board shows this many of its queens.
const MOST_DOTS: usize = 600;

/// How many thumbnails of the usual size fit side by side.
pub fn columns_for(width: f32) -> u64 {
    ((width / USUAL_PITCH) as u64).max(2)
}

/// As [`columns_for`], but fewer if one of these labels would have no room under its thumbnail.
pub fn columns_for_labels(ui: &Ui, labels: &[Message]) -> u64 {
    let widest_label =
        labels.iter().map(|label| widgets::width_of(ui, &ui.say(label), &LABEL_FONT)).fold(0.0, f32::max);
    // A label may stand out on each side as far as the outline does.
    let least_width = widest_label - 2.0 * OUTLINE_WIDTH;
    let width = ui.available_width();
    (1..=columns_for(width))
        .rev()
        .find(|&columns| GalleryCell::within(width, columns).thumbnail_width >= least_width)
        .unwrap_or(1)
}

#[derive(Default)]
pub struct Gallery {
    /// How many rows are scrolled out of sight at the top, with a fraction for a part of one.
    top: f64,
    /// The index that was last scrolled to.
    followed: Option<u64>,
}

#[derive(Default)]
pub struct Thumbnail<'a> {
    /// `None` until it is fetched.
    pub board: Option<&'a Arrangement>,
    pub given: Option<&'a Position>,
    /// What a screen reader calls it.
    pub name: String,
    /// What is written under it, in `label_colour` or a quiet one.
    pub label: String,
    pub label_colour: Option<Color32>,
    pub is_chosen: bool,
    pub is_dimmed: bool,
}

impl Thumbnail<'_> {
    /// Its ID comes from its place among the widgets, so `rect` must be newly allocated or be given by a [`Gallery`].
    pub fn show(self, ui: &Ui, rect: Rect, sense: Sense) -> Response {
        let Some(board) = self.board else {
            ui.painter().rect_filled(rect, THUMBNAIL_ROUNDING, palette(ui).control);
            return self.show_frame(ui, rect, sense);
        };
        if let Some(scene) = app::thumbnail(board, self.given) {
            return self.show_scene(ui, rect, sense, &scene);
        }
        dot_board::paint_dots(ui.painter(), rect, board, &VisibleArea::default(), MOST_DOTS);
        self.show_frame(ui, rect, sense)
    }

    /// Shows this scene in place of a board of its own.
    pub fn show_scene(self, ui: &Ui, rect: Rect, sense: Sense, scene: &Scene) -> Response {
        paint::scene(ui, rect, scene);
        self.show_frame(ui, rect, sense)
    }

    /// Adds the outline, the label and the name to a board that has been painted.
    fn show_frame(self, ui: &Ui, rect: Rect, sense: Sense) -> Response {
        let palette = palette(ui);
        let response = ui.interact(rect, ui.auto_id_with("thumbnail"), sense);
        let role = if sense.senses_click() { Role::Button } else { Role::Image };
        response.widget_info(|| WidgetInfo::selected(role, true, self.is_chosen, &self.name));
        if self.is_dimmed {
            ui.painter().rect_filled(rect, THUMBNAIL_ROUNDING, palette.panel.gamma_multiply(0.68));
        }
        if self.is_chosen || (response.hovered() && sense.senses_click()) {
            let colour = if self.is_chosen { palette.accent } else { palette.quiet };
            ui.painter().rect_stroke(
                rect,
                THUMBNAIL_ROUNDING,
                Stroke::new(OUTLINE_WIDTH, colour),
                StrokeKind::Outside,
            );
        }
        let ink = self.label_colour.unwrap_or(if self.is_chosen { palette.text } else { palette.quiet });
        let top_of_label = rect.center_bottom() + vec2(0.0, GAP_ABOVE_LABEL);
        ui.painter().text(top_of_label, Align2::CENTER_TOP, self.label, LABEL_FONT, ink);
        widgets::focus_ring(ui, &response);
        response
    }
}

/// The size of one place in a gallery.
pub struct GalleryCell {
    thumbnail_width: f32,
    pub row_height: f32,
}

impl GalleryCell {
    pub fn within(gallery_width: f32, columns: u64) -> Self {
        let room = gallery_width - SCROLL_BAR_WIDTH - OUTLINE_WIDTH;
        let thumbnail_width = (room / columns as f32 - GAP).floor().max(8.0);
        Self { thumbnail_width, row_height: thumbnail_width + LABEL_HEIGHT + GAP_ABOVE_LABEL }
    }
}

impl Gallery {
    /// Fills the room that is left, and scrolls to `follow` whenever that changes. Returns the indices in view.
    /// `show_thumbnail` takes its sense from the list, and returns its response.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        count: u64,
        columns: u64,
        follow: Option<u64>,
        mut show_thumbnail: impl FnMut(&Ui, Rect, u64, &ItemList) -> Response,
    ) -> Range<u64> {
        let (area, _) = ui.allocate_exact_size(ui.available_size().max(Vec2::splat(40.0)), Sense::hover());
        let cell = GalleryCell::within(area.width(), columns);
        let row_height = f64::from(cell.row_height);
        let rows_in_view = f64::from(area.height() / cell.row_height);
        let mut grid = ui.new_child(UiBuilder::new().max_rect(area));
        grid.shrink_clip_rect(area);
        let follow = follow.filter(|&index| index < count);
        let mut list = ItemList::new(&grid, message!("list-of-boards"), count, columns, follow);
        if let Some(index) = list.moved_to() {
            self.bring_into_view(index / columns, rows_in_view);
        } else if let Some(index) = follow
            && self.followed != follow
        {
            self.bring_into_view(index / columns, rows_in_view);
            self.followed = follow;
        }
        self.scroll(ui, area, count.div_ceil(columns) as f64, rows_in_view, row_height);

        let first = self.top as u64 * columns;
        let end = (self.top + rows_in_view).ceil() as u64 * columns;
        list.keep_within(first..end);
        for index in first..end.min(count) {
            let x = (index % columns) as f32 * (cell.thumbnail_width + GAP);
            let y = ((index / columns) as f64 - self.top) * row_height;
            let offset = vec2(x, y as f32).round() + Vec2::splat(OUTLINE_WIDTH);
            let rect = Rect::from_min_size(area.min + offset, Vec2::splat(cell.thumbnail_width));
            // A scope of its own lets a thumbnail keep its ID while the gallery scrolls.
            let scope =
                UiBuilder::new().max_rect(rect).scope_id(grid.make_persistent_id(("thumbnail", index)));
            let response = show_thumbnail(&grid.new_child(scope), rect, index, &list);
            list.add(index, &response);
        }
        first..end
    }

    fn bring_into_view(&mut self, row: u64, rows_in_view: f64) {
        self.top = self.top.max(row as f64 + 1.0 - rows_in_view).min(row as f64);
    }

    /// Follows the wheel and the scroll bar, and paints the bar's handle.
    fn scroll(&mut self, ui: &Ui, area: Rect, rows: f64, rows_in_view: f64, row_height: f64) {
        let track = area.with_min_x(area.right() - SCROLL_BAR_WIDTH);
        let furthest = (rows - rows_in_view).max(0.0);
        let share_in_view = (rows_in_view / rows.max(1.0)) as f32;
        let handle_height = (track.height() * share_in_view).max(SMALLEST_HANDLE).min(track.height());
        let travel = track.height() - handle_height;

        let bar = ui.interact(track, ui.make_persistent_id("gallery-bar"), Sense::CLICK | Sense::DRAG);
        widgets::describe(&bar, Role::ScrollBar, message!("gallery-scroll"));
        if let Some(pointer) = bar.interact_pointer_pos() {
            let fraction = (pointer.y - track.top() - handle_height / 2.0) / travel.max(1.0);
            self.top = furthest * f64::from(fraction);
        } else if ui.rect_contains_pointer(area) {
            self.top -= f64::from(ui.input(|input| input.smooth_scroll_delta.y)) / row_height;
        }
        self.top = self.top.clamp(0.0, furthest);

        if furthest > 0.0 {
            let top = track.top() + travel * (self.top / furthest) as f32;
            let colour = if bar.hovered() || bar.dragged() { palette(ui).quiet } else { palette(ui).line };
            let handle = Rect::from_x_y_ranges(track.x_range().shrink(1.5), top..=top + handle_height);
            ui.painter().rect_filled(handle, 4, colour);
        }
    }
}
