//! Solutions: the gallery of a position's solutions, an opened list, a class, or one solution of a huge board.

mod browser;
mod commands;
mod counts;
mod display;

pub use browser::{Aside, Content, ListTab, Solutions};
pub use display::no_solutions;
