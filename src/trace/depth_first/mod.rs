//! The recursion that backtracking and its refinements share. It keeps an explicit stack of calls, so that it can
//! stop after any step and be cloned.
//!
//! A strategy supplies a [`Rule`]. Start with `state.rs` for the stack and `stepping.rs` for the loop that drives
//! it. `search.rs` puts the parts together as a [`Search`](super::Search).

mod arcs;
mod captions;
mod checks;
mod code_lines;
mod objections;
mod ordering;
mod rule;
mod search;
mod state;
mod stepping;

pub use rule::{CodeEvent, LEAST_CONSTRAINING, NextRow, RowDomain, Rule, SKIP_IDLE_ARCS};
pub use state::DepthFirst;
