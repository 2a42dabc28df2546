//! A board to play on, with its cursor, its hints and its aids. Play has one, and so has each puzzle.

mod board;
mod caption;
mod command;
mod display;
mod input;
mod supposing;
mod typed;

pub use board::GameBoard;
pub use command::{Aid, Aids, BoardCommand, Help, Supposing, Tool};
pub use typed::{TypeAction, Typed};
