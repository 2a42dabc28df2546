//! Play: the free board, and the solutions that the user has found on it.

mod command;
mod view;

pub use command::{PlayAction, PlayCommand};
pub use view::{Play, StoredPlay};
