//! "Save picture…": what it can show, what the user has chosen, and the drawing of that in the background.

mod choices;
mod draft;
mod solutions;
mod tree;

pub use choices::{PictureChoices, PictureStyle, Topic};
pub use draft::{Drawn, PictureDraft};
pub use tree::{SearchTree, name_of_board};
