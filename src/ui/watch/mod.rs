//! How Watch is laid out. `layout.rs` decides what goes where, and the other files each draw one part.

mod charts;
mod code;
mod comparison;
mod controls;
mod details;
mod finds;
mod layout;
mod listing;
mod pointing;
mod population;
mod stack;
mod strategy;
mod strip;
mod tree;

pub use layout::WatchUi;
