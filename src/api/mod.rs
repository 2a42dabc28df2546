//! The parts of the public library that join other modules.

mod counter;
mod solutions;
mod text;

pub use counter::{Counter, Progress};
pub use solutions::{Solutions, solutions};
pub use text::ParseError;
