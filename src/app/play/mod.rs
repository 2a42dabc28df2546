//! Play: what surrounds the game, and what its board shows.

mod aids;
mod display;
mod sitting;
mod typed;
mod verdict;

pub use aids::{Play, Tool};
pub use sitting::Sitting;
pub use typed::Typed;
