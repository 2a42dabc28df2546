//! Solutions: the count and the gallery of a position's solutions, or one solution of a huge board.

mod command;
mod counts;
mod display;
mod sentences;
mod state;
mod view;

pub use command::{SolutionsAction, SolutionsCommand};
pub use sentences::{no_solutions, quoted_columns};
pub use state::{SolutionsView, StoredSolutions};
