//! A board too large for squares, drawn as dots that the user can zoom into.

use std::ops::Range;

use eframe::egui::{
    Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Response, Role, Sense, Stroke, Ui, Vec2, vec2,
};

use super::paint::Pose;
use super::speaker::Speaker;
use super::theme::{colour, palette};
use super::{paint, widgets};
use crate::board::{Arrangement, Conflict, Labels, Square};
use crate::message::{Message, message};
use crate::scene::{self, Piece};

const MOST_DOTS: usize = 20_000;
/// No more queens than this are looked at for one frame.
const MOST_SCANNED: usize = 300_000;
/// Zooming in stops when this many rows are in view.
const FEWEST_ROWS: f64 = 8.0;
const ZOOM_OF_A_CLICK: f32 = 3.0;
/// Scrolling this many points zooms by a factor of e.
const SCROLL_PER_ZOOM: f32 = 150.0;
/// Squares of fewer points than this are not chequered.
const SMALLEST_CHEQUERED: f32 = 6.0;
/// On squares of fewer points than this, a queen is a dot.
const SMALLEST_QUEEN: f32 = 14.0;

/// The indices of the two axes in a point.
const X: usize = 0;
const Y: usize = 1;

/// The part of the board that is in view, in fractions of the board. `f32` could not tell ten million rows apart.
#[derive(Clone, Copy)]
pub struct VisibleArea {
    top_left: [f64; 2],
    /// Its width, which is also its height.
    span: f64,
}

impl Default for VisibleArea {
    fn default() -> Self {
        Self { top_left: [0.0; 2], span: 1.0 }
    }
}

impl VisibleArea {
    pub fn show(
        &mut self,
        ui: &Ui,
        rect: Rect,
        board: &Arrangement,
        conflict: Option<Conflict>,
        labels: Labels,
    ) {
        let side = board.side();
        let response = ui.interact(rect, super::board::id(), Sense::click_and_drag());
        self.zoom_and_pan(&response, rect, board);

        let painter = ui.painter_at(rect);
        paint_dots(&painter, rect, board, self, MOST_DOTS);
        if let Some(conflict) = conflict {
            self.paint_conflict(&painter, rect, side, conflict, palette(ui).wrong);
        }

        let caption = self.caption(side, labels);
        let text = ui.say(&caption);
        widgets::describe(&response, Role::Image, message!("dots-board", side).then(caption));
        let place = rect.center_top() - vec2(0.0, 14.0);
        ui.painter().text(place, Align2::CENTER_CENTER, text, FontId::proportional(12.0), palette(ui).quiet);
    }

    fn zoom_and_pan(&mut self, response: &Response, rect: Rect, board: &Arrangement) {
        let pivot = (response.hover_pos().unwrap_or(rect.center()) - rect.min) / rect.width();
        let smallest_span = (FEWEST_ROWS / board.side() as f64).min(1.0);
        let span = (self.span / f64::from(zoom_factor(response))).clamp(smallest_span, 1.0);
        // A large board is nearly all empty, so zooming in keeps a queen in view, and clear of the edges.
        let queen = if span < self.span { self.nearest_queen(board, pivot) } else { None };
        for axis in [X, Y] {
            let zoomed = f64::from(pivot[axis]) * (self.span - span);
            let dragged = f64::from(response.drag_delta()[axis] / rect.width()) * span;
            let mut start = self.top_left[axis] + (zoomed - dragged);
            if let Some(queen) = queen {
                start = start.clamp(queen[axis] - 0.85 * span, queen[axis] - 0.15 * span);
            }
            self.top_left[axis] = start.clamp(0.0, 1.0 - span);
        }
        self.span = span;
    }

    /// Rings the two queens, and joins them by a line.
    fn paint_conflict(&self, painter: &Painter, rect: Rect, side: usize, conflict: Conflict, ink: Color32) {
        let centre =
            |queen: Square| self.on_screen(rect, side, [queen.column as f64 + 0.5, queen.row as f64 + 0.5]);
        let ends = [centre(conflict.first), centre(conflict.second)];
        let stroke = Stroke::new(2.0, ink);
        let radius = (self.square_width(rect, side) / 2.0).max(8.0);
        painter.line_segment(ends, stroke);
        for end in ends {
            painter.circle_stroke(end, radius, stroke);
        }
    }

    /// Names the rows and columns in view, as in "Rows 1–100, columns 51–150".
    fn caption(&self, side: usize, labels: Labels) -> Message {
        let rows = self.lines(Y, side);
        let columns = self.lines(X, side);
        let number = |line: usize| line + labels.first();
        message!(
            "dots-in-view",
            top = number(rows.start),
            bottom = number(rows.end - 1),
            left = number(columns.start),
            right = number(columns.end - 1)
        )
    }

    fn square_width(&self, rect: Rect, side: usize) -> f32 {
        rect.width() / (self.span * side as f64) as f32
    }

    /// Where a place is drawn. It is given as a column and a row, which may have fractions.
    fn on_screen(&self, rect: Rect, side: usize, place: [f64; 2]) -> Pos2 {
        let fraction = |axis: usize| ((place[axis] / side as f64 - self.top_left[axis]) / self.span) as f32;
        rect.lerp_inside(vec2(fraction(X), fraction(Y)))
    }

    /// The columns in view for [`X`], or the rows for [`Y`].
    fn lines(&self, axis: usize, side: usize) -> Range<usize> {
        let first = (self.top_left[axis] * side as f64) as usize;
        let end = ((self.top_left[axis] + self.span) * side as f64).ceil() as usize;
        first..end.min(side)
    }

    /// The queens of the rows in view, each as her row and her column.
    fn queens_in_rows<'a>(&self, board: &'a Arrangement) -> &'a [[u32; 2]] {
        let rows = self.lines(Y, board.side());
        let queens_above = |limit: usize| board.pairs().partition_point(|&[row, _]| (row as usize) < limit);
        &board.pairs()[queens_above(rows.start)..queens_above(rows.end)]
    }

    /// Finds the queen nearest to a point in fractions of the view. Returns her place in fractions of the board.
    fn nearest_queen(&self, board: &Arrangement, point: Vec2) -> Option<[f64; 2]> {
        let queens = self.queens_in_rows(board);
        let side = board.side() as f64;
        let x = self.top_left[X] + f64::from(point.x) * self.span;
        let y = self.top_left[Y] + f64::from(point.y) * self.span;
        let sample = queens.iter().step_by(queens.len().div_ceil(MOST_SCANNED).max(1));
        let places = sample.map(|&[row, column]| [column, row].map(|line| (f64::from(line) + 0.5) / side));
        let distance = |place: &[f64; 2]| (place[X] - x).abs().max((place[Y] - y).abs());
        places.min_by(|one, two| distance(one).total_cmp(&distance(two)))
    }
}

/// How far the pointer asks to zoom in this frame. A factor of 0 goes back to the whole board.
fn zoom_factor(response: &Response) -> f32 {
    if response.clicked() {
        ZOOM_OF_A_CLICK
    } else if response.secondary_clicked() {
        0.0
    } else if response.hovered() {
        response.ctx.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / SCROLL_PER_ZOOM).exp())
    } else {
        1.0
    }
}

/// Paints the visible part of a board. Where more than `most` queens are in view, it paints an even sample.
pub fn paint_dots(painter: &Painter, rect: Rect, board: &Arrangement, visible: &VisibleArea, most: usize) {
    let side = board.side();
    let columns = visible.lines(X, side);
    let square_width = visible.square_width(rect, side);
    let rect_of = |row: usize, column: usize| {
        let corner = visible.on_screen(rect, side, [column as f64, row as f64]);
        Rect::from_min_size(corner, Vec2::splat(square_width))
    };

    let [light, dark] = scene::SQUARES.map(colour);
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(rect, light);
    if square_width >= SMALLEST_CHEQUERED {
        for row in visible.lines(Y, side) {
            for column in columns.clone().filter(|&column| !Square::at(row, column).is_light()) {
                mesh.add_colored_rect(rect_of(row, column), dark);
            }
        }
    }

    let queens = visible.queens_in_rows(board);
    let expected_in_view = queens.len() as f64 * visible.span;
    let stride =
        (expected_in_view / most as f64).max(queens.len() as f64 / MOST_SCANNED as f64).ceil().max(1.0);
    let squares = queens
        .iter()
        .step_by(stride as usize)
        .filter(|&&[_, column]| columns.contains(&(column as usize)))
        // Queens that are spread unevenly can be far more than expected.
        .take(3 * most)
        .map(|&[row, column]| rect_of(row as usize, column as usize));

    if square_width >= SMALLEST_QUEEN {
        painter.add(mesh);
        for square in squares {
            paint::queen(painter, square, Piece::Found, Pose::STILL);
        }
    } else {
        let is_crowded = expected_in_view > 3000.0 || rect.width() < 150.0;
        let smallest_dot = if is_crowded { 1.2 } else { 3.0 };
        let dot = Vec2::splat((0.8 * square_width).max(smallest_dot));
        for square in squares {
            mesh.add_colored_rect(Rect::from_center_size(square.center(), dot), Color32::from_gray(30));
        }
        painter.add(mesh);
    }
}
