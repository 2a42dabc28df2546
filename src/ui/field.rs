//! A board too large for squares, as a field of dots to zoom into.

use eframe::egui::{Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Role, Sense, Stroke, Ui, Vec2, vec2};

use super::paint::Pose;
use super::theme::{colour, palette};
use super::{paint, widgets};
use crate::board::{Arrangement, Conflict, Labels, Square};
use crate::scene::{self, Piece};
use crate::words::grouped;

const MOST_DOTS: usize = 20_000;
/// The most queens looked at for one frame.
const MOST_SCANNED: usize = 300_000;
const FEWEST_ROWS: f64 = 8.0;

/// The part in view, in fractions of the board. `f32` could not tell ten million rows apart.
#[derive(Clone, Copy)]
pub struct Lens {
    corner: [f64; 2],
    span: f64,
}

impl Default for Lens {
    fn default() -> Self {
        Self { corner: [0.0; 2], span: 1.0 }
    }
}

impl Lens {
    /// Where a column and a row, whole or not, are drawn.
    fn point(&self, rect: Rect, side: usize, place: [f64; 2]) -> Pos2 {
        let [x, y] = [0, 1].map(|axis| ((place[axis] / side as f64 - self.corner[axis]) / self.span) as f32);
        rect.lerp_inside(vec2(x, y))
    }

    fn lines(&self, axis: usize, side: usize) -> std::ops::Range<usize> {
        (self.corner[axis] * side as f64) as usize
            ..(((self.corner[axis] + self.span) * side as f64).ceil() as usize).min(side)
    }

    /// Those in the rows in view.
    fn queens_in_rows<'a>(&self, board: &'a Arrangement) -> &'a [[u32; 2]] {
        let rows = self.lines(1, board.side());
        let [first, end] = [rows.start, rows.end]
            .map(|row| board.pairs().partition_point(|queen| (queen[0] as usize) < row));
        &board.pairs()[first..end]
    }

    /// To a point that is given as fractions of the view. Her place is in fractions of the board.
    fn nearest_queen(&self, board: &Arrangement, point: Vec2) -> Option<[f64; 2]> {
        let (queens, side) = (self.queens_in_rows(board), board.side() as f64);
        let [x, y] = [0, 1].map(|axis| self.corner[axis] + f64::from(point[axis]) * self.span);
        let sample = queens.iter().step_by(queens.len().div_ceil(MOST_SCANNED).max(1));
        let places = sample.map(|&[row, column]| [column, row].map(|line| (f64::from(line) + 0.5) / side));
        let distance = |place: &[f64; 2]| (place[0] - x).abs().max((place[1] - y).abs());
        places.min_by(|one, two| distance(one).total_cmp(&distance(two)))
    }

    pub fn show(
        &mut self,
        ui: &Ui,
        rect: Rect,
        board: &Arrangement,
        conflict: Option<Conflict>,
        labels: Labels,
    ) {
        let (response, side) = (ui.interact(rect, super::board::id(), Sense::click_and_drag()), board.side());
        let wheel = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 150.0).exp());
        let zoom = if response.clicked() {
            3.0
        } else if response.secondary_clicked() {
            0.0
        } else if response.hovered() {
            wheel
        } else {
            1.0
        };
        let pivot = (response.hover_pos().unwrap_or(rect.center()) - rect.min) / rect.width();
        let span = (self.span / f64::from(zoom)).clamp((FEWEST_ROWS / side as f64).min(1.0), 1.0);
        let anchor = (span < self.span).then(|| self.nearest_queen(board, pivot)).flatten();
        for axis in [0, 1] {
            let moved = f64::from(pivot[axis]) * (self.span - span)
                - f64::from(response.drag_delta()[axis] / rect.width()) * span;
            // A large board is nearly all empty, so zooming in follows a queen.
            let (least, most) =
                anchor.map_or((0.0, 1.0), |queen| (queen[axis] - 0.85 * span, queen[axis] - 0.15 * span));
            self.corner[axis] = (self.corner[axis] + moved).clamp(least, most).clamp(0.0, 1.0 - span);
        }
        self.span = span;
        let painter = ui.painter_at(rect);
        dots(&painter, rect, board, self, MOST_DOTS);
        if let Some(Conflict { first, second, .. }) = conflict {
            let centre =
                |queen: Square| self.point(rect, side, [queen.column as f64 + 0.5, queen.row as f64 + 0.5]);
            let (ends, ink) = ([first, second].map(centre), Stroke::new(2.0, palette(ui).wrong));
            painter.line_segment(ends, ink);
            for end in ends {
                painter.circle_stroke(end, (rect.width() / (2.0 * span * side as f64) as f32).max(8.0), ink);
            }
        }
        let [columns, rows] = [0, 1].map(|axis| self.lines(axis, side)).map(|lines| {
            [lines.start, lines.end - 1].map(|line| grouped((line + labels.first()) as u64)).join("–")
        });
        let (place, text) = (rect.center_top() - vec2(0.0, 14.0), format!("Rows {rows}, columns {columns}"));
        widgets::describe(
            &response,
            Role::Image,
            format!("A board of size {}. {text}", grouped(side as u64)),
        );
        ui.painter().text(place, Align2::CENTER_CENTER, text, FontId::proportional(12.0), palette(ui).quiet);
    }
}

/// Draws an even sample where more than `most` queens are in view.
pub fn dots(painter: &Painter, rect: Rect, board: &Arrangement, lens: &Lens, most: usize) {
    let [light, dark] = scene::SQUARES.map(colour);
    let (side, mut mesh) = (board.side(), Mesh::default());
    let (columns, rows, step) =
        (lens.lines(0, side), lens.lines(1, side), rect.width() / (lens.span * side as f64) as f32);
    let square = |row: usize, column: usize| {
        Rect::from_min_size(lens.point(rect, side, [column as f64, row as f64]), Vec2::splat(step))
    };
    mesh.add_colored_rect(rect, light);
    for row in rows.clone().take_while(|_| step >= 6.0) {
        for column in columns.clone().filter(|&column| !Square::at(row, column).is_light()) {
            mesh.add_colored_rect(square(row, column), dark);
        }
    }
    let queens = lens.queens_in_rows(board);
    let in_view = queens.len() as f64 * lens.span;
    let stride = (in_view / most as f64).max(queens.len() as f64 / MOST_SCANNED as f64).ceil().max(1.0);
    let sample = queens.iter().step_by(stride as usize);
    let sample = sample.filter(|queen| columns.contains(&(queen[1] as usize)));
    let squares = sample.take(3 * most).map(|&[row, column]| square(row as usize, column as usize));
    if step >= 14.0 {
        painter.add(mesh);
        for square in squares {
            paint::queen(painter, square, Piece::Found, Pose::STILL);
        }
    } else {
        let dot = (0.8 * step).max(if in_view > 3000.0 || rect.width() < 150.0 { 1.2 } else { 3.0 });
        for square in squares {
            mesh.add_colored_rect(
                Rect::from_center_size(square.center(), Vec2::splat(dot)),
                Color32::from_gray(30),
            );
        }
        painter.add(mesh);
    }
}
