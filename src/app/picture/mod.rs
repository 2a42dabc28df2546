//! "Save picture…": what it can show, what the user has chosen, and the drawing of that in the background.

mod draft;
mod opening;
mod solutions;
mod style;
mod tree;

pub use draft::{Drawn, PictureChoices, PictureDraft, Topic};
pub use style::PictureStyle;
