//! Counting, listing and finishing positions, as fast as we know how. No files and no sentences.

mod batched;
mod count;
mod estimate;
mod finish;
mod grid;
pub mod large;
mod list;
mod relaxation;
mod simd;
mod split;
mod tightest;

use std::num::NonZeroUsize;

pub use count::{Count, CountProgress, Part, Tally};
pub use finish::finish;
pub use list::list;
pub use simd::Backend;

use self::grid::Grid;
use crate::board::Position;
use crate::cancel::{Cancel, Cancelled};

/// Which solutions are meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection {
    pub position: Position,
    /// Leaves out a solution if a turned or mirrored image of it comes earlier among the position's.
    pub one_per_family: bool,
}

impl Selection {
    pub fn all(position: &Position) -> Self {
        Self { position: position.clone(), one_per_family: false }
    }

    pub fn families(position: &Position) -> Self {
        Self { position: position.clone(), one_per_family: true }
    }

    /// On all cores.
    pub fn count(&self, cancel: &Cancel) -> Result<u128, Cancelled> {
        Count::new(self, Part::WHOLE, Engine::default()).run(Tally::default(), cancel, |_| {})
    }

    /// About how many there are, to the one digit that some milliseconds of sampling support. `None` if the
    /// sample met none.
    pub fn estimate(&self) -> Option<f64> {
        let solutions = estimate::tree(&Grid::new(&self.position), Grid::tightest_row).solutions;
        let family = if self.one_per_family && self.position.is_empty() { 8.0 } else { 1.0 };
        let unit = 10f64.powf((solutions / family).log10().floor().max(0.0));
        (solutions > 0.0).then(|| (solutions / family / unit).round().max(1.0) * unit)
    }
}

/// What to compute with. No result depends on it.
#[derive(Clone, Copy, Debug)]
pub struct Engine {
    pub threads: NonZeroUsize,
    pub backend: Backend,
}

impl Default for Engine {
    fn default() -> Self {
        Self {
            threads: std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            backend: Backend::default(),
        }
    }
}
