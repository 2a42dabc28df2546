//! Sizes, squares, positions, attacks and symmetry. Knows nothing of the rest of the crate.

mod arrangement;
mod attack;
mod convention;
mod error;
mod labels;
mod layout;
mod position;
mod solution;
mod square;
mod square_set;
mod symmetry;

pub use arrangement::Arrangement;
pub use attack::{Attacks, Conflict, Line, attacking_pairs};
pub use convention::{Convention, Fill, transposed_solution};
pub use error::BoardError;
pub use labels::{Labels, columns_text};
pub use layout::Layout;
pub use position::{Position, Verdict};
pub use solution::Solution;
pub use square::{Size, Square};
pub use square_set::{SquareSet, bits};
pub use symmetry::Symmetry;
