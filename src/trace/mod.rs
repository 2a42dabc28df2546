//! The searches that Watch shows: cloneable state machines that take one step at a time.
//!
//! A step is one test, one placement or one take-back. A new strategy is one file that implements
//! [`Search`] and describes itself in a [`Strategy`], listed in [`STRATEGIES`].

mod backtracking;
mod breadth_first;
mod depth_first;
mod fewest_options;
mod finds;
mod forward_checking;
mod history;
mod min_conflicts;
pub mod narration;
mod progress;
mod row_scan;
mod search;
mod strategies;
mod tier;
pub mod tour;
pub mod tree;
mod whole_tree;

pub use finds::{Find, Finds};
pub use history::{Goal, History};
pub use progress::{Counters, Ending, Mark, Progress, Step};
pub use search::{Search, Strategy};
pub use strategies::STRATEGIES;
pub use tier::Fate;
pub use whole_tree::WholeTree;
