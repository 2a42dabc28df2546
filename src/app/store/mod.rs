//! What comes back after a restart. `state.rs` has the format, `upgrade.rs` its earlier versions, and `file.rs`
//! the thread that writes it.

mod file;
mod history;
mod state;
mod upgrade;
mod whole;

pub use file::{News, Store};
pub use whole::StoredState;
