//! The fast solvers, which count, list and finish positions. They read no files and build no sentences.
//!
//! A [`Selection`] says which solutions are meant, and an [`Engine`] what to compute with. Start with the file
//! of the job:
//!
//! - `count` runs a count's tasks on all cores. An empty board's tasks come from the quarter join in `split`.
//! - `list` visits solutions in order, and `sample` draws them at random.
//! - `finish` finds one solution of a position, and `large` one of an empty board of any size.
//!
//! Most of them search a `grid` of bit masks, by one of two searches: `batched` is the faster, and `tightest`
//! takes wider boards and finds a first solution sooner. `simd` compiles their inner loops for each processor.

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
