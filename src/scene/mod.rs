//! Boards, trees and charts as shapes, for the screen and for pictures alike. It knows no rules and no toolkit.
//!
//! `content.rs` says what a board shows, and `board` turns that into the shapes of `shapes.rs`.
//! `picture.rs` lays shapes out to be saved, and `image.rs` makes a file of them by way of `svg.rs`.

mod board;
pub mod chart;
mod content;
mod fonts;
pub mod image;
pub mod inks;
mod legend;
mod pdf;
mod picture;
mod shapes;
mod svg;
mod tree;
mod tree_layout;
mod tree_marks;
mod turning;

pub use board::rounding;
pub use content::{Arrow, Piece, Scene};
pub use fonts::INTER;
pub use inks::{Colour, PageInks, SQUARES, Tone};
pub use legend::{LegendEntry, Sample};
pub use picture::{Explanation, Paper, Picture, most_on_a_sheet};
pub use shapes::{Anchor, Corners, Point, Shape};
pub use svg::queen_svg;
pub use tree::TreeDrawing;
pub use tree_marks::TreeKey;
