//! The searches that Watch shows: cloneable state machines that take one step at a time.
//!
//! Start with `strategies/backtracking.rs`. Each strategy is a file in that folder, which describes itself in a
//! [`Strategy`] and implements [`Search`], directly or through `depth_first` or `local`. All of them fill rows: see
//! [`Convention`](crate::board::Convention) for how they come to fill columns.
//!
//! The rest works on any search: [`History`] rewinds it, [`Quiz`] lets a student make its moves, and [`tree`] and
//! [`WholeTree`] lay out its search tree. What a search says is a [`Remark`], which has no words yet.

mod conflict_history;
mod depth_first;
mod finds;
mod history;
mod local;
mod mark;
mod narration;
mod population;
mod progress;
mod pseudo_code;
mod quiz;
mod random;
mod remark;
mod row_scan;
mod search;
mod start_position;
mod strategies;
mod strategy;
mod tier;
pub mod tour;
pub mod tree;
mod tuning;
mod turn;
mod whole_tree;

pub use conflict_history::ConflictHistory;
pub use finds::{Find, Finds};
pub use history::{Goal, History};
pub use mark::Mark;
pub use population::{Member, Population};
pub use progress::{Counters, Ending, Impasse, SearchProgress, Step};
pub use pseudo_code::CodeLine;
pub use quiz::Quiz;
pub use remark::{Fact, Narration, Remark, Variable};
pub use search::Search;
pub use strategies::{CLIMBER, FIRST_COMPARED, REPAIRER, STRATEGIES};
pub use strategy::{Ability, Family, Plot, Sign, Strategy};
pub use tier::{Fate, Tier};
pub use tuning::{Parameter, ParameterKind, Tuning, ValueFault};
pub use turn::Turn;
pub use whole_tree::WholeTree;

#[cfg(test)]
pub(crate) fn backtracking_of_side(side: usize) -> Box<dyn Search> {
    let empty = crate::board::Position::empty(crate::board::Size::new(side).unwrap());
    (STRATEGIES[0].start)(&empty, Tuning::default())
}
