//! The panels of Play.

mod controls;
mod found;
mod puzzles;

pub use controls::{controls, field_id};
pub use puzzles::{details, strip};
