//! The save sheet: what would be saved, how it starts, and how large it would be.

mod choices;
mod draft;

pub use choices::{Extent, SheetChoices, Which};
pub use draft::Sheet;
