//! Sizes, squares, positions, attacks and symmetry. This module knows nothing of the rest of the crate.
//!
//! Start with `square.rs` and `position.rs`, and then `attack.rs` for the rules. A set of columns or rows is
//! usually a `u64` with one bit for each: see `bit_mask.rs`.

mod arrangement;
mod attack;
mod bit_mask;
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
pub use bit_mask::{bits, bits_above, has_bit};
pub use convention::{Convention, Fill, transposed_solution};
pub use error::BoardError;
pub use labels::{Labels, columns_text};
pub use layout::Layout;
pub use position::{Position, Verdict};
pub use solution::Solution;
pub use square::{Size, Square};
pub use square_set::SquareSet;
pub use symmetry::Symmetry;
