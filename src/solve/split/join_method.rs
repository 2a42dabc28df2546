//! What each of the two joins, strips and tiles, must offer.

use std::ops::Range;

use super::class::ChoiceClass;
use super::lines::{LineMask, Lines};
use super::listed::ListedQuarter;
use super::quarter::Quarter;
use crate::cancel::{Cancel, Cancelled};
use crate::solve::simd::Backend;

/// A way to cut the choices into tasks and to join their quarters. A value holds one task's scratch space.
pub(super) trait JoinMethod {
    /// The name in a checkpoint. Parts and checkpoints rest on the tasks, so new tasks need a new name.
    const NAME: &'static str;
    /// Whether the tasks are numbered from the middle one. The first time estimate rests on task 0, and
    /// the first tasks of the first class are far from typical.
    const STARTS_MIDWAY: bool;
    /// A quarter's placements, sliced as this method needs them.
    type Sliced: Send + Sync + 'static;

    fn new(backend: Backend) -> Self;

    /// Cuts a class into tasks.
    fn tasks(lines: Lines, class: &ChoiceClass) -> Vec<JoinTask>;

    /// Makes and slices a quarter's placements on these rows, for each of these masks of columns.
    fn slice(
        lines: Lines,
        quarter: Quarter,
        light_rows: LineMask,
        light_columns: &[LineMask],
        cancel: &Cancel,
    ) -> Result<Self::Sliced, Cancelled>;

    /// The memory that a sliced quarter takes.
    fn bytes(sliced: &Self::Sliced) -> usize;

    /// The width that [`PairCounts`] must have when the sliced quarter has this many masks of columns.
    fn counts_width(sliced_masks: usize) -> usize;

    /// Adds the pairs that share no diagonal to `counts`, for as many of the listed masks as it has rows.
    fn join(
        &mut self,
        listed: &ListedQuarter,
        sliced: &Self::Sliced,
        counts: PairCounts,
        cancel: &Cancel,
    ) -> Result<(), Cancelled>;
}

/// The result of a join, row by row: a row for each mask of columns of the listed quarter, with a cell for
/// each mask of the sliced quarter.
pub(super) struct PairCounts<'a> {
    pub cells: &'a mut [u32],
    pub width: usize,
}

/// Some of the choices of one class, as ranges of its lists of masks. A task has all the even columns.
pub(super) struct JoinTask {
    pub even_rows: Range<usize>,
    pub odd_rows: Range<usize>,
    pub odd_columns: Range<usize>,
    /// The expected time, which affects only the progress shown.
    pub cost: f64,
}

/// Cuts `0..length` into ranges of `size`. The last may be shorter.
pub(super) fn chunk_ranges(length: usize, size: usize) -> impl Iterator<Item = Range<usize>> {
    (0..length).step_by(size).map(move |start| start..length.min(start + size))
}
