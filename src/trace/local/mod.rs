//! What the local searches are built on. They keep one queen in each row, and repair the board.
//!
//! A strategy implements [`LocalMethod`], whose steps change a [`LocalState`]. [`LocalSearch`] joins the two into a
//! [`Search`](super::Search). Start with `method.rs`.

mod full_board;
mod method;
mod search;
mod state;

pub use full_board::FullBoard;
pub use method::LocalMethod;
pub use search::LocalSearch;
pub use state::{LocalState, QueenMove};
