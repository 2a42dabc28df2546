//! Puzzles: a game of its own for each puzzle, the records of the wins, and the editor.
//!
//! `state.rs` has the pages and the ways between them, and `game.rs` the one puzzle that is open.

mod clock;
mod command;
mod game;
mod help;
mod result;
mod state;
mod view;

pub use command::{PuzzleAction, PuzzleCommand};
pub use game::PuzzleGame;
pub use state::{PuzzlePage, Puzzles, StoredPuzzles};
