//! Text to boards and back, over `Read` and `Write`. Knows no solver and opens no file.

mod copy;
mod layout_change;
mod list;
mod moment;
pub mod position_file;
pub mod puzzle_code;
pub mod read;
pub mod stored;

pub use copy::grid_text;
pub use layout_change::LayoutChange;
pub use list::{Format, LARGEST_DRAWN, ListWriter, TooLargeToDraw};
pub use moment::Moment;
