//! Check: the texts that the user has opened, a class of files, and what was found in each.
//!
//! `state.rs` has what is open, `reading.rs` the work in the background, `class.rs` what is done to a class, and
//! `text.rs` one text with its boards.

mod class;
mod command;
mod reading;
mod reopening;
mod state;
mod text;
mod view;

pub use command::{CheckAction, CheckCommand, TextTab};
pub use reopening::{CheckSource, StoredCheck};
pub use state::{Check, CheckPage};
pub use text::OpenText;
