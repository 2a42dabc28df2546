//! What every drawing is made of.

use super::{Colour, Piece};
use crate::board::Square;

pub type Point = [f32; 2];

/// The radii of a rectangle's corners, clockwise from the top left.
pub type Corners = [f32; 4];

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Block {
        from: Point,
        to: Point,
        colour: Colour,
    },
    RoundedBlock {
        from: Point,
        to: Point,
        corners: Corners,
        colour: Colour,
    },
    /// It is drawn inwards from its outline.
    Frame {
        from: Point,
        to: Point,
        corners: Corners,
        width: f32,
        colour: Colour,
    },
    Disc {
        centre: Point,
        radius: f32,
        colour: Colour,
    },
    Ring {
        centre: Point,
        radius: f32,
        width: f32,
        colour: Colour,
    },
    Line {
        ends: [Point; 2],
        width: f32,
        colour: Colour,
    },
    /// A line through many points.
    Path {
        points: Vec<Point>,
        width: f32,
        colour: Colour,
    },
    /// It must be convex, and is outlined by the width and colour of `edge`.
    Polygon {
        corners: Vec<Point>,
        colour: Colour,
        edge: (f32, Colour),
    },
    /// `size` is 1 for a queen that fills her square.
    Queen {
        square: Square,
        piece: Piece,
        size: f32,
    },
    /// It is bold if it has a colour. Without one, it stands beside the drawing, in the page's quiet type.
    Text {
        centre: Point,
        height: f32,
        text: String,
        colour: Option<Colour>,
    },
    /// A line of text, whose middle is level with `at`.
    Note {
        at: Point,
        anchor: Anchor,
        face: Face,
        height: f32,
        text: String,
        colour: Colour,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Regular,
    Bold,
    /// All its letters are equally wide, for code.
    Fixed,
}

/// The pieces of a dashed line, with a dash at either end. Each is about `length` long.
pub(super) fn dashes(
    [[x, y], [end_x, end_y]]: [Point; 2],
    length: f32,
    width: f32,
    colour: Colour,
) -> Vec<Shape> {
    let pieces = 2.0 * ((end_x - x).hypot(end_y - y) / (2.0 * length)).round() + 1.0;
    let along =
        |piece: u32| [x + (end_x - x) * piece as f32 / pieces, y + (end_y - y) * piece as f32 / pieces];
    (0..pieces as u32)
        .step_by(2)
        .map(|piece| Shape::Line { ends: [along(piece), along(piece + 1)], width, colour })
        .collect()
}
