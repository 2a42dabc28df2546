//! Watch: a search on its thread, and what its board shows.
//!
//! `run.rs` is one search with its history, `state.rs` changes between runs, and `view.rs` has the commands.

mod bookmark;
mod charts;
mod command;
mod comparison;
mod display;
mod pace;
mod run;
mod saving;
mod state;
mod view;

pub use bookmark::StoredWatch;
pub use command::{CompareChoices, WatchAction, WatchCommand, WatchTab};
pub use state::{Centre, Watch};
