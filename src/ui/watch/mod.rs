//! The panels of Watch.

mod charts;
mod code;
mod controls;
mod details;
mod finds;
mod strip;
mod tree;

pub use controls::{controls, counters, run_buttons};
pub use details::Details;
pub use finds::FindsView;
pub use strip::{strip, tour_buttons};
pub use tree::{Place, TreeView, swap_button};
