//! Reads boards as other people's programs print them. `docs/formats.md` states the rules for users. Start at
//! `reader`, which takes a text through these stages:
//!
//! 1. `text` decodes the bytes into lines, and `log_prefix` strips what a log puts before each.
//! 2. `segments` joins and splits the lines, so that each *segment* holds one list or one row of a grid.
//! 3. The `notations` look at a *block*, which is a segment and all that follow it. They make a *draft* of anything
//!    at its start that might be a board, and remember nothing from one block to the next.
//! 4. `agreement` decides which drafts are boards. It compares their *forms*: `Solution 1: 2 4 1 3` and
//!    `Solution 2: 3 1 4 2` have the same form, and `nodes: 57` has another.
//! 5. `collector` hands over each board once, and `account` counts the other lines and names those that look like
//!    boards.
//!
//! No stage asks whether a board is a solution. `check::audit` does, when it asks whether the reading can be trusted.

mod account;
mod agreement;
mod brackets;
mod collector;
mod cut_short;
mod draft;
mod error;
mod extra_number;
mod form_facts;
mod headers;
mod likeness;
mod log_prefix;
mod notations;
mod numbers;
mod options;
mod placing;
mod reader;
mod reading;
mod segments;
mod source;
mod text;
mod twins;
mod words;

pub use error::{Cause, ReadError, SkipReason};
pub use notations::{LEGEND, numbers_in};
pub use options::{LineRange, Options};
pub use reader::{boards, one_layout};
pub use reading::{Notation, ParsedBoard, Reading, StatedTotal};
pub use source::{Quote, Source};
pub use text::{is_garbled, lines};
