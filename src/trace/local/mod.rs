//! The local searches, which keep one queen in each row and repair the board.

pub(super) mod annealing;
mod full_board;
pub(super) mod genetic;
pub(super) mod hill_climbing;
pub(super) mod min_conflicts;
mod walk;
