//! Reads boards as other people's programs print them. `docs/formats.md` states the rules.
//!
//! `text` gives lines, `log_prefix` strips their start, and `pieces` cuts and joins them so that each holds one
//! list or one row. Each of the `notations` makes drafts of the block of pieces at hand, and remembers no other.
//! `agreement` then decides, across the text, which drafts are boards. Whether one is a solution is never asked.

mod account;
mod agreement;
mod draft;
mod error;
mod form;
mod log_prefix;
mod notations;
mod options;
mod pieces;
mod placing;
mod reader;
mod reading;
mod text;

pub use error::{Cause, ReadError};
pub use notations::LEGEND;
pub use options::Options;
pub use reader::{boards, one_layout};
pub use reading::{Notation, ParsedBoard, Reading};
pub use text::lines;
