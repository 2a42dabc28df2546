//! Text to boards and back, over `Read` and `Write`. Knows no solver and opens no file.

mod copy;
mod list;
pub mod position_file;
pub mod puzzle_code;
pub mod read;
pub mod stored;

pub use copy::grid_text;
pub use list::{Format, ListWriter, TooLargeToDraw};

/// The largest board that is written or read square by square: 50 MB of text.
pub const LARGEST_DRAWN: usize = 5_000;
