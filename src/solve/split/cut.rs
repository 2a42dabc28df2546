//! What a way of cutting the choices into tasks, and of joining their quarters, must offer.

use std::ops::Range;

use super::choice::{Lines, Parity};
use super::listed::Listed;
use super::quarter::{Quarter, typical_length};
use crate::cancel::{Cancel, Cancelled};
use crate::solve::simd::Backend;

/// A value of it is the room that one task joins in.
pub(super) trait Cut {
    /// Parts and checkpoints rest on the tasks, so they cannot change while this stays.
    const NAME: &'static str;
    /// Whether the tasks are numbered from the middle one. The first time estimate rests on task 0, and
    /// the first tasks of the first class are far from typical.
    const STARTS_MIDWAY: bool;
    type Sliced: Send + Sync + 'static;

    fn tasks(lines: Lines, class: &Class) -> Vec<Task>;
    fn slice(
        lines: Lines,
        quarter: Quarter,
        rows: u16,
        column_sets: &[u16],
        cancel: &Cancel,
    ) -> Result<Self::Sliced, Cancelled>;
    fn bytes(sliced: &Self::Sliced) -> usize;
    /// How long a row of [`Counts`] is for this many sliced sets.
    fn width(column_sets: usize) -> usize;
    fn new(backend: Backend) -> Self;
    /// Adds the pairs that share no diagonal, for as many of the listed sets as `counts` has rows.
    fn join(
        &mut self,
        listed: &Listed,
        sliced: &Self::Sliced,
        counts: Counts,
        cancel: &Cancel,
    ) -> Result<(), Cancelled>;
}

/// A row for each listed set of columns, with a cell for each sliced set.
pub(super) struct Counts<'a> {
    pub cells: &'a mut [u32],
    pub width: usize,
}

/// Some of the choices of one class. The ranges are of its sets; even columns are never cut.
pub(super) struct Task {
    pub even_rows: Range<usize>,
    pub odd_rows: Range<usize>,
    pub odd_columns: Range<usize>,
    pub cost: f64,
}

/// All the choices with the same number of light queens.
pub(super) struct Class {
    /// The sets of even and of odd lines that they can take, by ascending rank.
    pub even: Vec<u16>,
    pub odd: Vec<u16>,
    /// For each colour, about how many placements its listed and its sliced quarter have in one choice.
    pub lengths: [(f64, f64); 2],
}

impl Class {
    pub fn all(lines: Lines) -> Vec<Self> {
        let class = |(even, odd): (usize, usize)| {
            let [light_even, light_odd, dark] =
                [even, odd, lines.count(Parity::Odd) - odd].map(|queens| typical_length(queens, lines.side));
            Self {
                even: lines.sets(Parity::Even, even),
                odd: lines.sets(Parity::Odd, odd),
                lengths: [(light_even, light_odd), (dark, dark)],
            }
        };
        lines.light_queen_counts().map(class).collect()
    }

    /// Those that can go with these even rows in a choice that is counted.
    pub fn even_columns(&self, lines: Lines, even_rows: u16) -> &[u16] {
        &self.even[..self.even.partition_point(|&columns| lines.rank(columns) <= even_rows)]
    }
}

pub(super) fn pieces(length: usize, each: usize) -> impl Iterator<Item = Range<usize>> {
    (0..length).step_by(each).map(move |start| start..length.min(start + each))
}
