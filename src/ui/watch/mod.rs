//! The panels of Watch.

mod charts;
mod code;
mod comparison;
mod comparison_chart;
mod controls;
mod details;
mod finds;
mod population;
mod strip;
mod tree;

pub use comparison_chart::chart as comparison_chart;
pub use controls::{controls, counters, run_buttons, switches, transport};
pub use details::Details;
pub use finds::FindsView;
pub use strip::{quiz_buttons, strip, tour_buttons};
pub use tree::{Place, TreeView, swap_button};
