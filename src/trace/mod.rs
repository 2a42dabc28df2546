//! The searches that Watch shows: cloneable state machines that take one step at a time.
//!
//! A new strategy is one file that implements [`Search`] and describes itself in a [`Strategy`], listed in
//! [`STRATEGIES`].

mod arc_consistency;
mod arcs;
mod backtracking;
mod breadth_first;
mod course;
mod depth_first;
mod fewest_options;
mod finds;
mod forward_checking;
mod history;
mod local;
mod mark;
pub mod narration;
mod population;
mod progress;
mod quiz;
mod row_scan;
mod rule;
mod search;
mod strategies;
mod tier;
pub mod tour;
pub mod tree;
mod turn;
mod whole_tree;

pub use course::Course;
pub use finds::{Find, Finds};
pub use history::{Goal, History};
pub use mark::Mark;
pub use population::{Member, Population};
pub use progress::{Counters, Ending, Progress, Step};
pub use quiz::Quiz;
pub use search::{Family, Search, Strategy, Tuning};
pub use strategies::{REPAIRER, STRATEGIES};
pub use tier::{Fate, Tier};
pub use turn::Turn;
pub use whole_tree::WholeTree;

#[cfg(test)]
pub(crate) fn backtracking_of_side(side: usize) -> Box<dyn Search> {
    let empty = crate::board::Position::empty(crate::board::Size::new(side).unwrap());
    (STRATEGIES[0].start)(&empty, Tuning::default())
}
