//! What every drawing is made of.

use super::{Colour, Piece};
use crate::board::Square;

pub type Point = [f32; 2];

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Block {
        from: Point,
        to: Point,
        colour: Colour,
    },
    /// Drawn inwards from its corners.
    Frame {
        from: Point,
        to: Point,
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
    /// Convex, and outlined by the width and colour of `edge`.
    Polygon {
        corners: Vec<Point>,
        colour: Colour,
        edge: (f32, Colour),
    },
    Queen {
        square: Square,
        piece: Piece,
    },
    /// Bold. Without a colour, it stands beside the drawing, in the page's quiet type.
    Text {
        centre: Point,
        height: f32,
        text: String,
        colour: Option<Colour>,
    },
    /// Plain text, from the middle of its left edge.
    Note {
        start: Point,
        height: f32,
        text: String,
        colour: Colour,
    },
}
