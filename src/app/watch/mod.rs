//! Watch: a search on its thread, and what its board shows.
//!
//! `run.rs` is one search with its history, `state.rs` changes between runs, and `view.rs` has the commands. A
//! search always fills rows, so by column its board is turned: `display.rs` turns it back for the window.

mod bookmark;
mod charts;
mod code;
mod command;
mod commentary;
mod compare_choices;
mod comparison;
mod display;
mod moment;
mod pace;
mod quiz_keys;
mod run;
mod saving;
mod settings;
mod speed;
mod state;
mod tunings;
mod view;

pub use bookmark::{RunName, StoredWatch};
pub(super) use charts::charts_of;
pub use command::{WatchAction, WatchCommand, WatchTab};
pub use compare_choices::{CompareChoices, Measure};
pub(super) use moment::strategy_of;
pub use settings::WatchSwitch;
pub use speed::Speed;
pub use state::{Centre, Watch};
