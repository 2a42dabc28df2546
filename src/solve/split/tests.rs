//! Tests of what whole counts of small boards never reach: the widest kernels, tiles, and a full cache.

use super::join_method::{JoinMethod, PairCounts};
use super::lines::{LineMask, Lines, Parity};
use super::listed::ListedQuarter;
use super::quarter::{Placement, Quarter};
use super::quarter_join::QuarterJoin;
use super::strips::Strips;
use super::tiles::Tiles;
use crate::cancel::Cancel;
use crate::solve::engine::Engine;
use crate::solve::method::{CountMethod, ProgressMeter, SpentCost};
use crate::solve::simd::Backend;

const LISTED: Quarter = Quarter::LIGHT_IN_EVEN_ROWS;
const SLICED: Quarter = Quarter::LIGHT_IN_ODD_ROWS;

/// The size of one side of a join.
#[derive(Clone, Copy)]
struct QuarterSize {
    queens: usize,
    most_column_masks: usize,
}

struct RandomLines {
    rows: LineMask,
    columns: Vec<LineMask>,
}

impl RandomLines {
    fn new(lines: Lines, size: QuarterSize, random: &mut fastrand::Rng) -> Self {
        let mut masks = lines.masks(Parity::Odd, size.queens);
        random.shuffle(&mut masks);
        let rows = masks[masks.len() - 1];
        masks.truncate(size.most_column_masks);
        Self { rows, columns: masks }
    }

    fn placements(&self, lines: Lines, quarter: Quarter) -> Vec<Placement> {
        let mut all = Vec::new();
        let keep = |placement| all.push(placement);
        quarter.for_each_placement(lines, self.rows, &self.columns, &Cancel::default(), keep).unwrap();
        all
    }
}

/// Returns the number of pairs that fit.
fn assert_joins_as_a_double_loop<J: JoinMethod>(
    side: usize,
    listed: QuarterSize,
    sliced: QuarterSize,
) -> u32 {
    let lines = Lines::new(side);
    let mut random = fastrand::Rng::with_seed(1);
    let listed = RandomLines::new(lines, listed, &mut random);
    let sliced = RandomLines::new(lines, sliced, &mut random);
    let width = J::counts_width(sliced.columns.len());

    let others = sliced.placements(lines, SLICED);
    let mut expected = vec![0; listed.columns.len() * width];
    for one in listed.placements(lines, LISTED) {
        for other in others.iter().filter(|other| one.diagonals & other.diagonals == 0) {
            expected[usize::from(one.mask_index) * width + usize::from(other.mask_index)] += 1;
        }
    }

    let cancel = Cancel::default();
    let listed = ListedQuarter::new(lines, LISTED, listed.rows, &listed.columns, &cancel).unwrap();
    let sliced = J::slice(lines, SLICED, sliced.rows, &sliced.columns, &cancel).unwrap();
    for backend in Backend::available() {
        let mut cells = vec![0; expected.len()];
        J::new(backend).join(&listed, &sliced, PairCounts { cells: &mut cells, width }, &cancel).unwrap();
        assert!(cells == expected, "{}, {} pairs of rows, {backend:?}", J::NAME, listed.row_pairs());
    }
    expected.iter().sum()
}

#[test]
fn kernels_of_every_width_agree_with_a_double_loop() {
    for queens in 0..=13 {
        let listed = QuarterSize { queens, most_column_masks: 3 };
        // Beside many queens, only a few more fit.
        let sliced = |most_column_masks| QuarterSize { queens: (14 - queens).clamp(2, 5), most_column_masks };
        let strips = assert_joins_as_a_double_loop::<Strips>(26, listed, sliced(32));
        let tiles = assert_joins_as_a_double_loop::<Tiles>(26, listed, sliced(100));
        assert!(strips > 0 && tiles > 0, "{queens} queens leave nothing to compare");
    }
}

#[test]
fn a_deep_tree_and_several_batches_agree_with_a_double_loop() {
    let listed = QuarterSize { queens: 6, most_column_masks: 250 };
    let sliced = QuarterSize { queens: 6, most_column_masks: 100 };
    assert!(assert_joins_as_a_double_loop::<Tiles>(24, listed, sliced) > 0);
}

#[test]
fn a_run_in_which_nearly_every_pair_fits_agrees_with_a_double_loop() {
    let size = QuarterSize { queens: 3, most_column_masks: 286 };
    assert!(assert_joins_as_a_double_loop::<Tiles>(26, size, size) > 0);
}

/// Counts a whole board, and checks that the cache is used and stays within `memory`.
fn total<J: JoinMethod>(side: usize, one_per_family: bool, memory: usize) -> u128 {
    let engine = Engine { memory: Some(memory), ..Engine::default() };
    let method = QuarterJoin::<J>::new(side, one_per_family, engine);
    let cancel = Cancel::default();
    let spent = SpentCost::default();
    let count = |task| method.count(task, &mut ProgressMeter::new(&cancel, &spent, 0.0)).unwrap();
    let total = (0..method.tasks()).map(count).sum();
    assert!(method.cached_bytes() <= memory);
    assert_eq!(method.cached_bytes() == 0, memory == 0);
    total
}

#[test]
fn both_joins_give_the_published_counts_with_any_memory() {
    let published = [
        (4, 2, 1),
        (5, 10, 2),
        (6, 4, 1),
        (12, 14_200, 1787),
        (13, 73_712, 9233),
        (14, 365_596, 45_752),
        (15, 2_279_184, 285_053),
    ];
    for (side, solutions, families) in published {
        for memory in [0, 50_000, usize::MAX] {
            for (one_per_family, expected) in [(false, solutions), (true, families)] {
                let strips = total::<Strips>(side, one_per_family, memory);
                let tiles = total::<Tiles>(side, one_per_family, memory);
                assert_eq!([strips, tiles], [expected; 2], "size {side} in {memory} bytes");
            }
        }
    }
}
