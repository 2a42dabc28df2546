//! The puzzle by hand: moves and undo, hints, puzzles, and the
//! solutions that a player has found. No threads and no files.

mod collection;
mod deduction;
mod explanation;
mod game;
mod games;
mod grade;
mod hint;
mod logic;
mod moves;
pub mod puzzle;
mod question;
mod records;
mod retreat;

pub use collection::Collection;
pub use explanation::Stage;
pub use game::{Game, Moment};
pub use games::{Games, KeptGame};
pub use grade::Grade;
pub use hint::{Advice, Hint};
pub use logic::{Lane, Level};
pub use moves::{Brush, Move};
pub use question::{Answer, Question};
pub use records::{Attempt, Records, Tally};
pub use retreat::{Retreat, retreat};
