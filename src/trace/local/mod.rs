//! What the local searches are built on. They keep one queen in each row, and repair the board.

pub(super) mod full_board;
pub(super) mod walk;
