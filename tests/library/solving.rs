//! Counting, listing and finishing, on each back end, against published counts and the plain search.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use proptest::prelude::*;
use queens::Position;
use queens::internal::cancel::{Cancel, Cancelled};
use queens::internal::jobs::{Catalogue, Milestone};
use queens::internal::solve::{self, Backend, Count, Engine, Part, Selection, Tally, large};

use crate::reference::{self, Columns, columns_of, empty, is_solution, positions, seeded, with_queens};

/// OEIS A000170 and A002562, from N=1.
const SOLUTIONS: [u128; 15] = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14_200, 73_712, 365_596, 2_279_184];
const FAMILIES: [u128; 15] = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45_752, 285_053];

/// An engine for each back end that this machine has, each with other threads and another limit on memory.
fn engines() -> Vec<Engine> {
    let settings = [(1, None), (3, Some(0)), (2, Some(100_000))];
    let mut engines = Vec::new();
    for (backend, (threads, memory)) in Backend::available().into_iter().zip(settings) {
        engines.push(Engine { threads: NonZeroUsize::new(threads).unwrap(), backend, memory });
    }
    engines
}

fn count(selection: &Selection, part: Part, engine: Engine) -> u128 {
    Count::new(selection, part, engine).run(Tally::default(), &Cancel::default(), |_| {}).unwrap()
}

fn list(selection: &Selection, from: &[u8], engine: Engine) -> Vec<Columns> {
    let mut list = Vec::new();
    let visit = |columns: &[u8]| {
        list.push(columns.to_vec());
        ControlFlow::Continue(())
    };
    solve::list(selection, from, engine, &Cancel::default(), visit).unwrap();
    list
}

fn assert_agrees_with_the_plain_search(position: &Position) {
    let all = reference::solutions(position);
    let families = reference::one_per_family(&all);
    for engine in engines() {
        for (selection, expected) in
            [(Selection::all(position), &all), (Selection::families(position), &families)]
        {
            assert_eq!(&list(&selection, &[], engine), expected, "{engine:?}");
            assert_eq!(count(&selection, Part::WHOLE, engine), expected.len() as u128, "{engine:?}");
        }
    }
    match queens::finish(position) {
        Some(solution) => assert!(all.contains(&columns_of(&solution))),
        None => assert!(all.is_empty()),
    }
}

#[test]
fn every_back_end_gives_the_published_counts() {
    for engine in engines() {
        for side in 1..=SOLUTIONS.len() {
            let solutions = count(&Selection::all(&empty(side)), Part::WHOLE, engine);
            assert_eq!(solutions, SOLUTIONS[side - 1], "size {side}, {engine:?}");
            let families = count(&Selection::families(&empty(side)), Part::WHOLE, engine);
            assert_eq!(families, FAMILIES[side - 1], "size {side}, {engine:?}");
        }
    }
}

#[test]
fn the_public_visitor_goes_in_order_and_stops_when_told() {
    let mut visited: Vec<Columns> = Vec::new();
    queens::for_each_solution(&empty(8), |solution| {
        visited.push(columns_of(&solution));
        if visited.len() == 50 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    assert_eq!(visited, reference::solutions(&empty(8))[..50]);
}

#[test]
fn empty_boards_list_as_the_plain_search_does() {
    for side in 1..=11 {
        assert_agrees_with_the_plain_search(&empty(side));
    }
}

#[test]
fn sizes_at_the_edges_of_a_machine_word_agree_with_the_plain_search() {
    for side in [31, 32, 33, 63, 64] {
        for (seed, step) in [(1, 1), (2, 3)] {
            let solution = large::at_random(side, seed, &Cancel::default()).unwrap().unwrap();
            // Thirteen queens are taken off, from every `step`th row from the bottom.
            let is_kept =
                |(row, _): &(usize, usize)| !(side - row).is_multiple_of(step) || (side - row) / step >= 13;
            let queens: Vec<_> = (1..).zip(solution.columns()).filter(is_kept).collect();
            assert_agrees_with_the_plain_search(&with_queens(side, &queens));
        }
    }
}

#[test]
fn families_of_symmetric_and_of_large_positions_are_as_many_as_are_listed() {
    let mut positions = Vec::new();
    for row in 1..=7 {
        for column in row..=7 {
            positions.push(with_queens(13, &[(row, column)]));
        }
    }
    positions.extend([
        with_queens(13, &[(2, 5), (12, 9)]),
        with_queens(13, &[(1, 4), (13, 10)]),
        with_queens(13, &[(2, 4), (4, 12), (12, 10), (10, 2)]),
        with_queens(14, &[(14, 3)]),
        with_queens(14, &[(3, 5), (12, 10)]),
    ]);
    for position in positions {
        let families = reference::one_per_family(&list(&Selection::all(&position), &[], Engine::default()));
        assert_eq!(queens::count_families(&position), families.len() as u128, "{position:?}");
    }
}

#[test]
fn parts_add_up_on_any_mix_of_engines() {
    for selection in [
        Selection::all(&empty(12)),
        Selection::families(&empty(11)),
        Selection::all(&with_queens(13, &[(4, 7)])),
    ] {
        for parts in [2, 7, 300] {
            let shares = (1..=parts).zip(engines().into_iter().cycle());
            let sum: u128 = shares
                .map(|(part, engine)| count(&selection, format!("{part}/{parts}").parse().unwrap(), engine))
                .sum();
            assert_eq!(sum, count(&selection, Part::WHOLE, Engine::default()));
        }
    }
}

#[test]
fn a_sum_passes_two_to_the_64th() {
    let start = Tally { tasks: 0, sum: u64::MAX.into() };
    let count = Count::new(&Selection::all(&empty(8)), Part::WHOLE, Engine::default());
    assert_eq!(count.run(start, &Cancel::default(), |_| {}), Ok(u128::from(u64::MAX) + 92));
}

#[test]
fn a_hopeless_count_estimates_its_time_and_can_be_cancelled() {
    for side in [25, 40, 64] {
        let cancel = Cancel::default();
        let mut seconds = 0.0;
        let count = Count::new(&Selection::all(&empty(side)), Part::WHOLE, Engine::default());
        let total = count.run(Tally::default(), &cancel, |progress| {
            if let Some(left) = progress.seconds_left {
                seconds = left;
                cancel.raise();
            }
        });
        assert_eq!(total, Err(Cancelled));
        assert!(seconds > 3600.0, "size {side}: {seconds}");
    }
}

#[test]
fn one_solution_of_any_size_is_a_solution() {
    for side in (1..200).chain([1000, 100_003]) {
        for seed in [None, Some(1), Some(2)] {
            let solution = large::solution(side, seed, &Cancel::default()).unwrap();
            assert_eq!(solution.is_none(), matches!(side, 2 | 3), "size {side}");
            if let Some(solution) = solution {
                let columns: Vec<_> = solution.columns().collect();
                assert!(is_solution(&columns) && columns.len() == side, "size {side}");
            }
        }
    }
}

#[test]
fn the_catalogue_finds_any_solution_by_its_number_and_back() {
    let selection = Selection::all(&empty(13));
    let cancel = Cancel::default();
    let mut catalogue = Catalogue::default();
    Milestone::default().survey(&selection, &cancel, |stretch| catalogue.add(stretch)).unwrap();
    let all = list(&selection, &[], Engine::default());
    assert_eq!((catalogue.known(), catalogue.is_whole()), (73_712, true));
    for index in [0, 1, 8191, 8192, 8193, 40_000, 73_710, 73_711] {
        let milestone = catalogue.before_index(index);
        assert!(index - milestone.before <= 8192);
        let at = index as usize;
        let page = milestone.page(&selection, index..index + 3, &cancel).unwrap();
        assert_eq!(page, all[at..all.len().min(at + 3)]);
        assert_eq!(milestone.index_of(&selection, &all[at], &cancel), Ok(Some(index)));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn random_positions_agree_with_the_plain_search(position in positions(1..=11)) {
        assert_agrees_with_the_plain_search(&position);
    }

    #[test]
    fn a_list_can_start_anywhere(position in positions(11..=13), pick: prop::sample::Index) {
        let selection = Selection::all(&position);
        let all = list(&selection, &[], Engine::default());
        if !all.is_empty() {
            let at = pick.index(all.len());
            prop_assert_eq!(list(&selection, &all[at], Engine::default()), &all[at..]);
        }
    }
}
