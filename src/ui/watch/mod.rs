//! The panels of Watch.

mod charts;
mod code;
mod comparison;
mod controls;
mod details;
mod finds;
mod population;
mod strip;
mod tree;

pub use controls::controls;
pub use details::{Details, presenter};
pub use finds::FindsView;
pub use strip::strip;
