//! Arc consistency, against a plain program and the board that each sentence speaks of.

use proptest::prelude::*;
use queens::Position;
use queens::internal::board::Labels;
use queens::internal::trace::{Mark, Search, Step, Strategy};

use crate::plain_rules::{Place, attack, consistent, empty_rows, numbers, place_of, places, safe_columns};
use crate::reference::{empty, positions, seeded};
use crate::tracing::{each_step, seed, start};
use crate::words;

/// The squares that the board shows as neither attacked nor crossed out.
fn domains(search: &dyn Search) -> Vec<Place> {
    let position = search.position();
    let queens = places(search.board().queens());
    let mut crossed = Vec::new();
    for mark in search.marks() {
        if let Mark::Deleted(square) = mark {
            crossed.push(place_of(square));
        }
    }
    let in_row = |row| safe_columns(position, &queens, row).into_iter().map(move |column| (row, column));
    empty_rows(position.size().get(), &queens)
        .flat_map(in_row)
        .filter(|place| !crossed.contains(place))
        .collect()
}

/// Checks each step of arc consistency from this position, and returns how many arcs there were.
fn assert_arcs_are_true(position: &Position) -> u64 {
    let first =
        (Strategy::named("arc-consistency").unwrap().start)(position, seed(0).with("skip-idle-arcs", 0));
    let labels = Labels::new(position.size(), false);
    let mut before = domains(&*first);
    let mut arcs = 0;
    each_step(first, |search, step| {
        let caption = words::step(search, labels).unwrap();
        let after = domains(search);
        if let Step::Look | Step::Change = step {
            let said = numbers(&caption.headline);
            let in_row = |row| before.iter().copied().filter(move |place| place.0 == row);
            let lost: Vec<_> =
                in_row(said[0]).filter(|&place| in_row(said[1]).all(|other| attack(place, other))).collect();
            let columns: Vec<_> = lost.iter().map(|place| place.1).collect();
            let is_emptied = lost.len() == in_row(said[0]).count();
            let rows_at_end = if is_emptied { vec![said[1], said[0]] } else { vec![said[1]] };
            assert_eq!(said[3..], [columns, rows_at_end].concat(), "{caption:?}");
            assert_eq!(caption.headline.contains("That empties"), is_emptied);
            assert_eq!(
                after,
                before.iter().copied().filter(|place| !lost.contains(place)).collect::<Vec<_>>()
            );
            assert!(search.marks().contains(&Mark::Arc { row: said[0] - 1, against: said[1] - 1 }));
            arcs += 1;
        }
        if caption.detail.starts_with("No arc waits") {
            assert_eq!(after, consistent(position, &places(search.board().queens())));
        }
        for mark in search.marks() {
            if let Mark::Options { row, count } = mark {
                assert_eq!(after.iter().filter(|place| place.0 == row + 1).count(), count as usize);
            }
        }
        assert_eq!(search.counters().arcs, arcs);
        before = after;
    });
    arcs
}

#[test]
fn looking_ahead_makes_the_placements_of_a_plain_program() {
    let expected = [
        ("forward-checking", [(8, 16), (27, 130), (88, 1724), (83, 27_832)]),
        ("arc-consistency", [(5, 10), (11, 44), (20, 768), (28, 9808)]),
    ];
    for (name, placements) in expected {
        let counted = [4, 6, 8, 10].map(|side| {
            let mut search = start(name, &empty(side));
            search.advance(u64::MAX);
            let to_first = search.counters().placements;
            while search.progress().ending.is_none() {
                search.advance(u64::MAX);
            }
            (to_first, search.counters().placements)
        });
        assert_eq!(counted, placements, "{name}");
    }
}

#[test]
fn each_arc_deletes_what_its_sentence_says() {
    assert!(assert_arcs_are_true(&empty(7)) > 1000);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn arcs_are_true_from_any_position(position in positions(4..=7)) {
        assert_arcs_are_true(&position);
    }
}
