//! Counting, listing and finishing positions, as fast as we know how. No files and no sentences.

mod batched;
mod count;
mod engine;
mod estimate;
mod finish;
mod grid;
pub mod large;
mod list;
mod method;
mod relaxation;
mod sample;
mod selection;
mod simd;
mod split;
mod tightest;

pub use count::{Count, CountProgress, Part, Tally};
pub use engine::Engine;
pub use finish::finish;
pub use list::list;
pub use sample::Pool;
pub use selection::Selection;
pub use simd::Backend;
