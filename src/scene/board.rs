//! The drawing of a board, in units of one square from the board's top left corner.
//!
//! No state is told by colour alone: each has a shape of its own too.

use super::inks::{BoardInks, faded};
use super::{Arrow, Colour, Piece, Point, Scene, Shape, Tone};
use crate::board::Square;

/// Below this many points a square, a queen is a dot.
const SMALLEST_QUEEN: f32 = 13.0;

fn at(square: Square, right: f32, down: f32) -> Point {
    [square.column as f32 + right, square.row as f32 + down]
}

fn centre(square: Square) -> Point {
    at(square, 0.5, 0.5)
}

fn fill(square: Square, colour: Colour) -> Shape {
    Shape::Block { from: at(square, 0.0, 0.0), to: at(square, 1.0, 1.0), colour }
}

fn frame(square: Square, width: f32, colour: Colour) -> Shape {
    Shape::Frame { from: at(square, 0.0, 0.0), to: at(square, 1.0, 1.0), width, colour }
}

fn stroke(square: Square, [left, top, right, bottom]: [f32; 4], width: f32, colour: Colour) -> Shape {
    Shape::Line { ends: [at(square, left, top), at(square, right, bottom)], width, colour }
}

fn cross(square: Square, reach: f32, width: f32, colour: Colour) -> [Shape; 2] {
    let (near, far) = (0.5 - reach, 0.5 + reach);
    [[near, near, far, far], [near, far, far, near]].map(|ends| stroke(square, ends, width, colour))
}

fn dashes([[x, y], [end_x, end_y]]: [Point; 2], width: f32, colour: Colour) -> impl Iterator<Item = Shape> {
    // An odd number of pieces, so that a dash is at either end.
    let pieces = 2.0 * ((end_x - x).hypot(end_y - y) * 3.0).round() + 1.0;
    let along =
        move |piece: u32| [x + (end_x - x) * piece as f32 / pieces, y + (end_y - y) * piece as f32 / pieces];
    (0..pieces as u32).step_by(2).map(move |piece| Shape::Line {
        ends: [along(piece), along(piece + 1)],
        width,
        colour,
    })
}

fn dashed_frame(
    [left, top]: Point,
    [right, bottom]: Point,
    width: f32,
    colour: Colour,
) -> impl Iterator<Item = Shape> {
    let corners = [[left, top], [right, top], [right, bottom], [left, bottom], [left, top]];
    (0..4).flat_map(move |side| dashes([corners[side], corners[side + 1]], width, colour))
}

/// Runs low in its row, clear of the numbers there.
fn arrow(Arrow { from, to, is_made }: Arrow, width: f32, inks: &BoardInks) -> Vec<Shape> {
    let (way, colour) =
        (if to > from { 1.0 } else { -1.0 }, if is_made { inks.advice } else { inks.conflict });
    let (tail, tip) =
        (at(from, 0.5 + if is_made { 0.0 } else { 0.4 * way }, 0.85), at(to, 0.5 - 0.36 * way, 0.85));
    let barb = |down: f32| [tip[0] - 0.22 * way, tip[1] + down];
    let mut shapes = vec![
        Shape::Line { ends: [tail, barb(0.0)], width: 1.3 * width, colour },
        Shape::Polygon {
            corners: vec![tip, barb(0.12 * way), barb(-0.12 * way)],
            colour,
            edge: (0.0, colour),
        },
    ];
    if is_made {
        shapes.push(Shape::Disc { centre: tail, radius: 0.07, colour });
    } else {
        shapes.extend(cross(to, 0.25, 1.8 * width, colour));
    }
    shapes
}

impl Scene {
    /// From the back to the front. `scale` is the points that a square takes, which sets the detail.
    pub fn shapes(&self, scale: f32) -> Vec<Shape> {
        let (inks, mut shapes) = (self.tone.board(), Vec::new());
        self.squares(inks, scale, &mut shapes);
        self.pieces(inks, scale, &mut shapes);
        self.writing(inks, scale, &mut shapes);
        shapes
    }

    fn squares(&self, inks: &BoardInks, scale: f32, shapes: &mut Vec<Shape>) {
        let (side, line) = (self.size.get() as f32, (1.5 / scale).max(0.045));
        // With no colour to set them off, the board and the plates need an outline.
        let is_plain = self.tone == Tone::BlackAndWhite;
        if self.is_solved {
            let (near, far) = (-4.0 / scale, side + 4.0 / scale);
            shapes.push(Shape::Block { from: [near, near], to: [far, far], colour: inks.solved });
        }
        shapes.push(Shape::Block { from: [0.0, 0.0], to: [side, side], colour: inks.light });
        // Squares of a few points would only shimmer.
        let is_chequered = scale >= 2.5;
        let dark = if scale < SMALLEST_QUEEN { inks.muted } else { inks.dark };
        shapes.extend(self.size.squares().filter_map(|square| match square {
            _ if self.tested == Some(square) && !self.blocked.contains(square) => {
                Some(fill(square, inks.tested))
            }
            _ if self.blocked.contains(square) => Some(fill(square, inks.blocked)),
            _ if self.attacked.contains(square) => {
                Some(fill(square, if scale < SMALLEST_QUEEN { inks.attacked } else { inks.seam }))
            }
            _ => (is_chequered && !square.is_light()).then(|| fill(square, dark)),
        }));
        for square in self.fixed.iter() {
            let (from, to) = (at(square, 0.05, 0.05), at(square, 0.95, 0.95));
            shapes.push(Shape::Block { from, to, colour: inks.plate });
            shapes.extend(is_plain.then_some(Shape::Frame { from, to, width: line / 2.0, colour: inks.ink }));
        }
        if is_plain {
            let (near, far) = (-1.0 / scale, side + 1.0 / scale);
            shapes.push(Shape::Frame { from: [near; 2], to: [far; 2], width: -near, colour: inks.ink });
        }
        for square in self.attacked.iter().filter(|&square| self.tested != Some(square)) {
            if scale >= SMALLEST_QUEEN {
                let (near, far) = (0.75 / scale, 1.0 - 0.75 / scale);
                shapes.push(Shape::Block {
                    from: at(square, near, near),
                    to: at(square, far, far),
                    colour: inks.attacked,
                });
            }
            if !self.crosses.contains(square) {
                let half = (0.6 / scale).max(0.02);
                shapes.push(Shape::Block {
                    from: at(square, 0.38, 0.5 - half),
                    to: at(square, 0.62, 0.5 + half),
                    colour: inks.dash,
                });
            }
        }
        // Dashed, since a conflict's line is whole.
        for &[from, to] in &self.rays {
            let ([x, y], [end_x, end_y]) = (centre(from), centre(to));
            let length = (end_x - x).abs().max((end_y - y).abs());
            let along =
                |squares: f32| [x + (end_x - x) * squares / length, y + (end_y - y) * squares / length];
            let ends = [along(0.4), along(length + 0.2)];
            // A pale edge sets them off from the attacked squares.
            shapes.extend(dashes(ends, 1.7 * line, faded(inks.paper, 130)));
            shapes.extend(dashes(ends, 0.8 * line, inks.advice));
        }
        let hatches = [[0.1, 0.9, 0.9, 0.1], [0.1, 0.5, 0.5, 0.1], [0.5, 0.9, 0.9, 0.5]];
        for square in self.blocked.iter().filter(|_| scale >= SMALLEST_QUEEN || is_plain) {
            shapes.extend(hatches.map(|ends| stroke(square, ends, line * 0.7, inks.hatch)));
        }
        shapes.extend(self.crosses.iter().flat_map(|square| cross(square, 0.17, line, faded(inks.ink, 210))));
        shapes
            .extend(self.new_crosses.iter().flat_map(|&square| cross(square, 0.26, 2.0 * line, inks.advice)));
        for &[first, last] in &self.spotlights {
            let (from, to) = (at(first, 0.0, 0.0), at(last, 1.0, 1.0));
            shapes.push(Shape::Block { from, to, colour: inks.spotlight });
            shapes.push(Shape::Frame { from, to, width: line, colour: inks.advice });
        }
        for &[first, last] in &self.grounds {
            shapes.extend(dashed_frame(at(first, 0.09, 0.09), at(last, 0.91, 0.91), line, inks.advice));
        }
        shapes.extend(self.cut.map(|row| Shape::Line {
            ends: [[0.0, row as f32], [side, row as f32]],
            width: 2.0 * line,
            colour: inks.advice,
        }));
        shapes.extend(self.tested.map(|square| frame(square, line, inks.test_frame)));
    }

    fn pieces(&self, inks: &BoardInks, scale: f32, shapes: &mut Vec<Shape>) {
        let line = (1.5 / scale).max(0.045);
        shapes.extend(self.attacks.iter().map(|ends| Shape::Line {
            ends: ends.map(centre),
            width: line,
            colour: inks.conflict,
        }));
        let is_ringed: crate::board::SquareSet = self.attacks.as_flattened().iter().copied().collect();
        for &(square, piece) in &self.queens {
            let disc = |radius: f32, colour| Shape::Disc {
                centre: centre(square),
                radius: radius.max(0.8 / scale),
                colour,
            };
            if piece != Piece::Ghost && is_ringed.contains(square) {
                shapes.extend(self.fixed.contains(square).then(|| disc(0.46, faded(inks.paper, 200))));
                shapes.push(disc(0.46, inks.in_conflict));
                shapes.push(Shape::Ring {
                    centre: centre(square),
                    radius: 0.46,
                    width: line,
                    colour: inks.conflict,
                });
            }
            match piece {
                _ if scale >= SMALLEST_QUEEN => shapes.push(Shape::Queen { square, piece }),
                Piece::Black => shapes.push(disc(0.38, inks.ink)),
                Piece::White => shapes.extend([disc(0.44, inks.ink), disc(0.26, inks.paper)]),
                Piece::Ghost => shapes.push(disc(0.3, faded(inks.ink, 110))),
            }
        }
        shapes.extend(self.arrows.iter().flat_map(|&each| arrow(each, line, inks)));
        for &square in &self.to_take_back {
            shapes.push(frame(square, line, inks.advice));
            shapes.push(Shape::Disc { centre: at(square, 0.8, 0.8), radius: 0.17, colour: inks.advice });
            shapes.push(stroke(square, [0.71, 0.8, 0.89, 0.8], 0.05, inks.paper));
        }
        if let Some(square) = self.cursor {
            shapes.extend([frame(square, 2.2 * line, inks.paper), frame(square, 1.4 * line, inks.ink)]);
        }
    }

    fn writing(&self, inks: &BoardInks, scale: f32, shapes: &mut Vec<Shape>) {
        for &(square, figure) in self.figures.iter().filter(|_| scale >= 16.0) {
            let (text, height) = (figure.to_string(), (12.0 / scale).clamp(0.3, 0.55));
            let height = height.min(1.4 / text.len() as f32);
            // In the square's own colour, so that no line runs through the figure.
            let backing = if self.tested == Some(square) {
                inks.tested
            } else if square.is_light() {
                inks.light
            } else {
                inks.dark
            };
            shapes.push(Shape::Disc {
                centre: centre(square),
                radius: (0.8 * height).min(0.44),
                colour: backing,
            });
            shapes.push(Shape::Text { centre: centre(square), height, text, colour: Some(inks.ink) });
        }
        for &(square, number) in self.numbers.iter().filter(|_| scale >= 12.0) {
            let text = match number {
                ..10_000 => number.to_string(),
                10_000..1_000_000 => format!("{}k", number / 1000),
                _ => format!("{:.1}M", number as f64 / 1e6),
            };
            let (radius, holds_piece) = ((10.0 / scale).clamp(0.27, 0.48), self.piece_on(square).is_some());
            let (centre, radius) =
                if holds_piece { (at(square, 0.78, 0.78), radius * 0.75) } else { (centre(square), radius) };
            let (back, ink) = if number == 0 { (faded(inks.paper, 200), inks.ink) } else { inks.number };
            let height = radius * if text.len() > 2 { 2.7 / text.len() as f32 } else { 1.1 };
            shapes.extend([
                Shape::Disc { centre, radius, colour: back },
                Shape::Text { centre, height, text, colour: Some(ink) },
            ]);
        }
        let Some(labels) = self.labels else { return };
        let (side, gap) = (self.size.get(), (self.label_size + 2.0) / scale);
        let beside =
            |centre, points: f32, text| Shape::Text { centre, height: points / scale, text, colour: None };
        let room = self.label_size * if side < 10 { 1.1 } else { 1.65 };
        let every = [1, 2, 4, 8].into_iter().find(|&every| every as f32 * scale >= room).unwrap_or(16);
        for index in (0..side).filter(|index| (index + 1) % every == 0 || *index == 0 && every > 2) {
            shapes.push(beside([index as f32 + 0.5, -gap], self.label_size, labels.column_mark(index)));
            shapes.push(beside([-gap, index as f32 + 0.5], self.label_size, labels.row_mark(index)));
        }
        for &(row, count) in self.row_numbers.iter().filter(|_| scale >= 8.0) {
            shapes.push(beside(
                [side as f32 + gap, row as f32 + 0.5],
                scale.min(self.label_size + 2.0),
                count.to_string(),
            ));
        }
    }
}
