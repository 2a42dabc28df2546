//! The parts of the public library that need more than one of the modules below it.
//!
//! `counter` and `solutions` wrap the solvers in a cancellable count and an iterator, and `text` prints and
//! parses positions and solutions. `lib.rs` exports them, and is the place to start reading.

mod counter;
mod solutions;
mod text;

pub use counter::{Counter, Progress};
pub use solutions::{Solutions, solutions};
pub use text::ParseError;
