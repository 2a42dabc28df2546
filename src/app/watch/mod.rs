//! Watch: a search on its thread, and what its board shows.

mod commands;
mod comparison;
mod display;
mod pace;
mod player;

pub use comparison::CompareChoices;
pub use player::{Watch, WatchTab};
