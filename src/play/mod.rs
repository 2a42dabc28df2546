//! The puzzle by hand: moves and undo, hints, puzzles, and the solutions that a player has found.
//!
//! Start reading at `game.rs` for the board and its history. `deduction.rs` is the reasoning that both `hint.rs` and
//! the generator in `puzzle.rs` rest on. `records.rs`, `games.rs` and `collection.rs` hold what is kept between runs.
//! Nothing here uses threads or files.

mod calendar;
mod candidates;
mod collection;
mod deduction;
mod explanation;
mod game;
mod games;
mod grade;
mod hint;
mod ladder;
mod level;
mod moves;
pub mod puzzle;
mod question;
mod records;
mod retreat;
mod supposition;

pub use calendar::{Calendar, DayResult};
pub use candidates::{Lane, dead_ends};
pub use collection::{Collection, Discovery};
pub use deduction::Deduction;
pub use explanation::{HintStage, RowReason, Statement};
pub use game::{Game, GameState};
pub use games::{Games, KeptGame};
pub use grade::Grade;
pub use hint::{Advice, Hint, HintDepth};
pub use ladder::{LADDER, Skill};
pub use level::Level;
pub use moves::{Brush, Move};
pub use question::{Answer, Question};
pub use records::{Attempt, Records, Statistics};
pub use retreat::{Retreat, retreat};
