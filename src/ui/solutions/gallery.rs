//! The thumbnails. It scrolls by its own count of rows, since a scroll area cannot tell millions apart.

use eframe::egui::{
    Align2, FontId, Rect, Role, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, pos2, vec2,
};

use crate::app::solutions::Solutions;
use crate::board::{Arrangement, Size, Symmetry, Verdict};
use crate::ui::theme::palette;
use crate::ui::{paint, widgets};
use crate::words::grouped;

const GAP: f32 = 8.0;
const LABEL_HEIGHT: f32 = 20.0;
const BAR_WIDTH: f32 = 10.0;
const SMALLEST_HANDLE: f32 = 28.0;

pub fn columns_for(width: f32) -> usize {
    ((width / 88.0) as usize).max(2)
}

#[derive(Default)]
pub struct Gallery {
    /// The row at the top, whole or not.
    top: f64,
    /// The choice that was last scrolled to.
    followed: Option<u64>,
}

impl Gallery {
    pub fn show(&mut self, ui: &mut Ui, solutions: &mut Solutions) {
        let ((known, is_whole), chosen) = (solutions.shelf_mut().extent(), solutions.shelf_mut().chosen());
        let of_families = solutions.shelf_mut().selection().is_some_and(|selection| selection.one_per_family);
        let noun = if solutions.visitor.is_some() {
            "Board"
        } else if of_families {
            "Family"
        } else {
            "Solution"
        };
        if solutions.visitor.is_none() {
            let so_far = if is_whole { String::new() } else { format!("{} so far", grouped(known)) };
            widgets::heading_with(ui, if of_families { "One per family" } else { "In order" }, &so_far);
        }
        let (area, _) = ui.allocate_exact_size(ui.available_size().max(Vec2::splat(60.0)), Sense::hover());
        let columns = columns_for(area.width()) as u64;
        let width = ((area.width() - BAR_WIDTH - 3.0) / columns as f32 - GAP).floor();
        let pitch = f64::from(width + LABEL_HEIGHT + 4.0);
        let rows_in_view = f64::from(area.height()) / pitch;
        if chosen < known && self.followed.replace(chosen) != Some(chosen) {
            let row = (chosen / columns) as f64;
            self.top = self.top.max(row + 1.0 - rows_in_view).min(row);
        }
        self.scroll(ui, area, known.div_ceil(columns) as f64, rows_in_view, pitch);
        let in_view = self.top as u64 * columns..(self.top + rows_in_view).ceil() as u64 * columns;
        (solutions.columns, solutions.shelf_mut().in_view) = (columns, in_view.clone());
        let mut ui = ui.new_child(UiBuilder::new().max_rect(area));
        ui.shrink_clip_rect(area);
        for index in in_view.take_while(|&index| index < known) {
            let offset = vec2(
                (index % columns) as f32 * (width + GAP),
                (((index / columns) as f64 - self.top) * pitch) as f32,
            );
            let rect = Rect::from_min_size(area.min + offset.round() + Vec2::splat(3.0), Vec2::splat(width));
            let response = ui.interact(rect, ui.make_persistent_id(index), Sense::CLICK);
            response.widget_info(|| {
                WidgetInfo::selected(
                    Role::Button,
                    true,
                    index == chosen,
                    format!("{noun} {}", grouped(index + 1)),
                )
            });
            let (palette, board) = (palette(&ui), solutions.shelf().and_then(|shelf| shelf.board(index)));
            match board {
                Some(board) => paint::thumbnail(&ui, rect, board, solutions.given()),
                None => _ = ui.painter().rect_filled(rect, 0, palette.control),
            }
            if index == chosen || response.hovered() {
                let colour = if index == chosen { palette.accent } else { palette.quiet };
                ui.painter().rect_stroke(rect, 1, Stroke::new(3.0, colour), StrokeKind::Outside);
            }
            let remark = board.and_then(|board| remark(board, of_families, solutions.visitor.is_some()));
            let is_fault = remark.is_some() && !of_families;
            let ink = if is_fault {
                palette.wrong
            } else if index == chosen {
                palette.text
            } else {
                palette.quiet
            };
            let label =
                [Some(grouped(index + 1)), remark].into_iter().flatten().collect::<Vec<_>>().join(" · ");
            ui.painter().text(
                pos2(rect.center().x, rect.bottom() + 5.0),
                Align2::CENTER_TOP,
                label,
                FontId::proportional(11.5),
                ink,
            );
            if response.clicked() {
                solutions.choose(index);
            }
        }
    }

    fn scroll(&mut self, ui: &Ui, area: Rect, rows: f64, rows_in_view: f64, pitch: f64) {
        let (track, furthest) = (area.with_min_x(area.right() - BAR_WIDTH), (rows - rows_in_view).max(0.0));
        let handle =
            (track.height() * (rows_in_view / rows.max(1.0)) as f32).max(SMALLEST_HANDLE).min(track.height());
        let bar = ui.interact(track, ui.make_persistent_id("gallery bar"), Sense::CLICK | Sense::DRAG);
        bar.widget_info(|| WidgetInfo::labeled(Role::ScrollBar, true, "Scroll the gallery"));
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
            ui.painter().rect_filled(
                Rect::from_x_y_ranges(track.x_range().shrink(1.5), top..=top + handle),
                4,
                colour,
            );
        }
    }
}

/// The size of its family, or what is wrong with a board from a file.
fn remark(board: &Arrangement, of_families: bool, is_from_file: bool) -> Option<String> {
    if of_families {
        return Some(format!("×{}", Symmetry::family(&board.small_columns()).len()));
    }
    match (is_from_file
        && board.pairs().len() <= Size::LARGEST.pow(2)
        && board.side() <= Size::LARGEST.pow(2))
    .then(|| board.verdict())?
    {
        Verdict::Solution => None,
        Verdict::Partial => Some("partial".into()),
        Verdict::Conflict => Some("wrong".into()),
    }
}
