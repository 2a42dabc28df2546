//! Boards, trees and charts as shapes, for the screen and for pictures alike. It knows no rules and no toolkit.
//!
//! `content.rs` says what a board shows, and `board` turns that into the shapes of `shapes.rs`.
//! `picture.rs` lays shapes out to be saved, and `image.rs` makes a file of them by way of `svg.rs`. The handouts
//! are laid out in `slide.rs`, `walk_through.rs` and `exercises.rs`, and become a `pdf` or an `animation`.

mod animation;
mod board;
pub mod chart;
mod content;
mod exercises;
mod fonts;
pub mod image;
pub mod inks;
mod legend;
mod page;
mod pdf;
mod picture;
mod shapes;
mod slide;
mod svg;
mod tree;
mod tree_layout;
mod tree_marks;
mod turning;
mod walk_through;

pub use animation::Animation;
pub use board::rounding;
pub use content::{Arrow, Piece, Scene};
pub use exercises::{BoardWithLines, Exercise, Figure, Heading, Line, worksheet_pages};
pub use fonts::{CHINESE, CHINESE_BOLD, INTER};
pub use inks::{Colour, PageInks, SQUARES, Tone};
pub use legend::{LegendEntry, Sample};
pub use pdf::Document;
pub use picture::{Explanation, Paper, Picture, most_on_a_sheet};
pub use shapes::{Anchor, Corners, Face, Point, Shape};
pub use slide::{Companion, Slide, StepPicture};
pub use svg::queen_svg;
pub use tree::TreeDrawing;
pub use tree_marks::TreeKey;
pub use walk_through::{steps_to_a_page, walk_through_page};
