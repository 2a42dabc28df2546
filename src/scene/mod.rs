//! Boards and trees as shapes, for the screen and for pictures alike. Knows no rules and no toolkit.

mod board;
mod content;
pub mod image;
mod inks;
mod legend;
mod pdf;
mod picture;
mod shapes;
mod svg;
mod tree;
mod tree_marks;

pub use content::{Arrow, Piece, Scene};
pub use inks::{Colour, SQUARES, Tone, TreeInks};
pub use legend::{LegendEntry, Sample};
pub use picture::{Paper, Picture, most_on_a_sheet};
pub use shapes::{Point, Shape};
pub use svg::queen_svg;
pub use tree::TreeDrawing;
pub use tree_marks::Key;
