//! The drawing of a board, in units of one square from the board's top left corner.
//!
//! The eye should go to the queens first, and then to the free squares. So what is ruled out recedes, a square
//! carries one mark at most, and no state is told by colour alone.

mod marks;
mod numbers;
mod queens;

use super::inks::BoardInks;
use super::{Colour, Corners, Point, Scene, Shape, Tone};
use crate::board::Square;

/// Below this many points a square, a queen is a dot.
const SMALLEST_QUEEN: f32 = 13.0;
/// Smaller squares than this, in points, would only shimmer if they were chequered.
const SMALLEST_CHEQUERED: f32 = 2.5;

struct Drawing<'a> {
    scene: &'a Scene,
    inks: &'static BoardInks,
    /// The points that a square takes.
    scale: f32,
    /// The width of the usual line.
    line: f32,
    /// The radius of the board's corners.
    rounding: f32,
    shapes: Vec<Shape>,
}

fn at(square: Square, right: f32, down: f32) -> Point {
    [square.column as f32 + right, square.row as f32 + down]
}

fn centre(square: Square) -> Point {
    at(square, 0.5, 0.5)
}

/// What is drawn for a row serves for a column, with across and down swapped.
fn swapped_if(is_swapped: bool, [across, down]: Point) -> Point {
    if is_swapped { [down, across] } else { [across, down] }
}

/// The radius of the corners of a board of this width and side, in points.
pub fn rounding(width: f32, side: usize) -> f32 {
    (width * 0.016).clamp(3.0, 10.0).min(width / side as f32 * 0.45)
}

impl Scene {
    /// Lists them from the back to the front. `scale` is the points that a square takes, which sets the detail.
    pub fn shapes(&self, scale: f32) -> Vec<Shape> {
        let side = self.size.get();
        let mut drawing = Drawing {
            scene: self,
            inks: self.tone.board(),
            scale,
            line: (1.5 / scale).max(0.04),
            rounding: rounding(scale * side as f32, side) / scale,
            shapes: Vec::new(),
        };
        drawing.squares();
        drawing.marks();
        drawing.frames();
        drawing.lines_of_attack();
        drawing.queens();
        drawing.over_the_queens();
        drawing.numbers();
        drawing.labels();
        drawing.shapes
    }
}

impl Drawing<'_> {
    fn side(&self) -> f32 {
        self.scene.size.get() as f32
    }

    /// The corners of this block of squares, which are round where they are the board's.
    fn corners(&self, [first, last]: [Square; 2]) -> Corners {
        let end = self.scene.size.get() - 1;
        let is_top = first.row == 0;
        let is_left = first.column == 0;
        let is_bottom = last.row == end;
        let is_right = last.column == end;
        [is_top && is_left, is_top && is_right, is_bottom && is_right, is_bottom && is_left]
            .map(|is_round| if is_round { self.rounding } else { 0.0 })
    }

    fn fill(&mut self, [first, last]: [Square; 2], colour: Colour) {
        let from = at(first, 0.0, 0.0);
        let to = at(last, 1.0, 1.0);
        let corners = self.corners([first, last]);
        if corners == [0.0; 4] {
            self.shapes.push(Shape::Block { from, to, colour });
        } else {
            self.shapes.push(Shape::RoundedBlock { from, to, corners, colour });
        }
    }

    fn frame(&mut self, [first, last]: [Square; 2], width: f32, colour: Colour) {
        let corners = self.corners([first, last]);
        self.shapes.push(Shape::Frame {
            from: at(first, 0.0, 0.0),
            to: at(last, 1.0, 1.0),
            corners,
            width,
            colour,
        });
    }

    /// Draws a frame around the whole board, this many points outside it.
    fn border(&mut self, gap: f32, width: f32, colour: Colour) {
        let reach = (gap + width) / self.scale;
        self.shapes.push(Shape::Frame {
            from: [-reach; 2],
            to: [self.side() + reach; 2],
            corners: [self.rounding + reach; 4],
            width: width / self.scale,
            colour,
        });
    }

    fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.shapes.push(Shape::Disc { centre, radius, colour });
    }

    fn stroke(&mut self, ends: [Point; 2], width: f32, colour: Colour) {
        self.shapes.push(Shape::Line { ends, width, colour });
    }

    fn cross(&mut self, square: Square, reach: f32, width: f32, colour: Colour) {
        let near = 0.5 - reach;
        let far = 0.5 + reach;
        self.stroke([at(square, near, near), at(square, far, far)], width, colour);
        self.stroke([at(square, near, far), at(square, far, near)], width, colour);
    }

    fn colour_of(&self, square: Square) -> Colour {
        let Self { scene, inks, .. } = self;
        let is_dark = !square.is_light() && self.scale >= SMALLEST_CHEQUERED;
        if scene.tested == Some(square) && scene.has_passed != Some(false) {
            inks.tested
        } else if scene.attacked.contains(square) {
            let [light, dark] = if scene.has_green_attacks { inks.attacked_green } else { inks.attacked };
            if is_dark { dark } else { light }
        } else if !is_dark {
            inks.light
        } else if self.scale < SMALLEST_QUEEN {
            inks.muted
        } else {
            inks.dark
        }
    }

    fn squares(&mut self) {
        let Self { scene, inks, .. } = *self;
        let last = scene.size.get() - 1;
        self.fill([Square::at(0, 0), Square::at(last, last)], inks.light);
        for square in scene.size.squares() {
            let colour = self.colour_of(square);
            if colour != inks.light {
                self.fill([square; 2], colour);
            }
        }
        if scene.is_solved {
            self.border(2.0, 2.5, inks.solved);
        }
        // With no colour to set it off, the board needs an outline.
        if scene.tone == Tone::BlackAndWhite {
            self.border(0.0, 1.0, inks.ink);
        }
    }
}
