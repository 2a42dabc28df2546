//! The panels of Watch.

mod charts;
mod code;
mod controls;
mod details;
mod finds;
mod strip;
mod tree;

pub use controls::controls;
pub use details::{Details, presenter};
pub use finds::FindsView;
pub use strip::strip;
