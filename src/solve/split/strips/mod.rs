//! The join for smaller boards, where many pairs of placements fit: it tests them all and counts in bulk.
//! A task is one set of odd rows with up to [`LANES`] sets of odd columns, and every set of even lines.

mod join;
mod sliced;

use self::join::Join;
use self::sliced::{Chunk, LANES, Sliced};
use super::bitset::Bitset;
use super::choice::Lines;
use super::cut::{Class, Counts, Cut, Task, pieces};
use super::listed::{Listed, PairTable, with_pairs_of_rows};
use super::quarter::Quarter;
use crate::cancel::{Cancel, Cancelled};
use crate::solve::simd::Backend;

pub(super) struct Strips {
    backend: Backend,
    tables: Vec<PairTable<Chunk>>,
}

impl Cut for Strips {
    const NAME: &'static str = "quarter-join-1";
    const STARTS_MIDWAY: bool = false;
    type Sliced = Sliced;

    fn tasks(lines: Lines, class: &Class) -> Vec<Task> {
        // A lane's last layer is half empty on average, and a choice costs something without any pairs.
        let each = class.lengths.iter().map(|(listed, sliced)| listed * (sliced + 8.0)).sum::<f64>() + 100.0;
        let task = |odd_rows: usize, odd_columns: std::ops::Range<usize>| {
            let may_lead =
                |rows| lines.may_lead(lines.rank(rows), class.odd[odd_rows], class.odd[odd_columns.start]);
            let (first, end) = (class.even.partition_point(|&rows| !may_lead(rows)), class.even.len());
            let cost = each * (end.pow(2) - first.pow(2)) as f64;
            Task { even_rows: first..end, odd_rows: odd_rows..odd_rows + 1, odd_columns, cost }
        };
        let sets = class.odd.len();
        (0..sets).flat_map(|rows| pieces(sets, LANES).map(move |columns| task(rows, columns))).collect()
    }

    fn slice(
        lines: Lines,
        quarter: Quarter,
        rows: u16,
        sets: &[u16],
        cancel: &Cancel,
    ) -> Result<Sliced, Cancelled> {
        Sliced::new(lines, quarter, rows, sets, cancel)
    }

    fn bytes(sliced: &Sliced) -> usize {
        sliced.bytes()
    }

    fn width(_column_sets: usize) -> usize {
        LANES
    }

    fn new(backend: Backend) -> Self {
        Self { backend, tables: Vec::new() }
    }

    fn join(
        &mut self,
        listed: &Listed,
        sliced: &Sliced,
        counts: Counts,
        cancel: &Cancel,
    ) -> Result<(), Cancelled> {
        let Self { backend, tables } = self;
        tables.resize_with(listed.pairs_of_rows().max(tables.len()), || [Chunk::EMPTY; _]);
        let (counts, _) = counts.cells.as_chunks_mut();
        for layer in sliced.layers() {
            cancel.check()?;
            with_pairs_of_rows!(listed, PAIRS => backend.run(Join::<PAIRS> { tables, counts, listed, layer }));
        }
        Ok(())
    }
}
