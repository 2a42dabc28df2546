//! What whole counts of small boards never reach: the widest kernels, tiles, and a full memory.

use std::sync::atomic::AtomicU64;

use super::choice::Parity;
use super::quarter::Placement;
use super::*;

const LISTED: Quarter = Quarter::LIGHT_IN_EVEN_ROWS;
const SLICED: Quarter = Quarter::LIGHT_IN_ODD_ROWS;

/// Some rows, and up to this many different sets of columns, for this many queens.
fn random_lines(lines: Lines, queens: usize, sets: usize, random: &mut fastrand::Rng) -> (u16, Vec<u16>) {
    let mut all = lines.sets(Parity::Odd, queens);
    random.shuffle(&mut all);
    let rows = all[all.len() - 1];
    all.truncate(sets);
    (rows, all)
}

fn placements(lines: Lines, quarter: Quarter, (rows, sets): &(u16, Vec<u16>)) -> Vec<Placement> {
    let mut all = Vec::new();
    quarter.each_placement(lines, *rows, sets, &Cancel::default(), |placement| all.push(placement)).unwrap();
    all
}

/// Each side is a number of queens, and of sets of columns. Returns the number of pairs that fit.
fn assert_joins_as_a_double_loop<C: Cut>(side: usize, listed: (usize, usize), sliced: (usize, usize)) -> u32 {
    let (lines, cancel, mut random) = (Lines::new(side), Cancel::default(), fastrand::Rng::with_seed(1));
    let [first, second] =
        [listed, sliced].map(|(queens, sets)| random_lines(lines, queens, sets, &mut random));
    let (width, others) = (C::width(second.1.len()), placements(lines, SLICED, &second));
    let mut expected = vec![0; first.1.len() * width];
    for one in placements(lines, LISTED, &first) {
        for other in others.iter().filter(|other| one.diagonals & other.diagonals == 0) {
            expected[usize::from(one.set) * width + usize::from(other.set)] += 1;
        }
    }
    let listed = Listed::new(lines, LISTED, first.0, &first.1, &cancel).unwrap();
    let sliced = C::slice(lines, SLICED, second.0, &second.1, &cancel).unwrap();
    for backend in Backend::available() {
        let mut cells = vec![0; expected.len()];
        C::new(backend).join(&listed, &sliced, Counts { cells: &mut cells, width }, &cancel).unwrap();
        assert!(cells == expected, "{}, {} pairs of rows, {backend:?}", C::NAME, listed.pairs_of_rows());
    }
    expected.iter().sum()
}

#[test]
fn kernels_of_every_width_agree_with_a_double_loop() {
    for queens in 0..=13 {
        // Beside many queens, only a few more fit.
        let others = (14 - queens).clamp(2, 5);
        let strips = assert_joins_as_a_double_loop::<Strips>(26, (queens, 3), (others, 32));
        let tiles = assert_joins_as_a_double_loop::<Tiles>(26, (queens, 3), (others, 100));
        assert!(strips > 0 && tiles > 0, "{queens} queens leave nothing to compare");
    }
}

#[test]
fn a_deep_tree_and_several_batches_agree_with_a_double_loop() {
    assert!(assert_joins_as_a_double_loop::<Tiles>(24, (6, 250), (6, 100)) > 0);
}

#[test]
fn a_run_in_which_nearly_every_pair_fits_agrees_with_a_double_loop() {
    assert!(assert_joins_as_a_double_loop::<Tiles>(26, (3, 286), (3, 286)) > 0);
}

fn total<C: Cut>(side: usize, families: bool, memory: usize) -> u128 {
    let split = Split::<C>::new(side, families, Engine { memory: Some(memory), ..Engine::default() });
    let (cancel, spent) = (Cancel::default(), AtomicU64::new(0));
    let count = |task| split.count(task, &mut Meter::new(&cancel, &spent, 0.0)).unwrap();
    let total = (0..split.tasks()).map(count).sum();
    assert!(split.kept.bytes() <= memory);
    assert_eq!(split.kept.bytes() == 0, memory == 0);
    total
}

#[test]
fn both_cuts_give_the_published_counts_with_any_memory() {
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
            for (by_family, expected) in [(false, solutions), (true, families)] {
                let totals = [total::<Strips>, total::<Tiles>].map(|total| total(side, by_family, memory));
                assert_eq!(totals, [expected; 2], "size {side} in {memory} bytes");
            }
        }
    }
}
