//! The local searches, against Russell and Norvig's figures and the board that each sentence speaks of.

use proptest::prelude::*;
use queens::Position;
use queens::internal::board::Labels;
use queens::internal::trace::{Ending, Mark, Search, Strategy, Tuning};

use crate::plain_rules::{Place, all_places, moved, numbers, pairs, place_of, places};
use crate::reference::{empty, positions, seeded, with_queens};
use crate::tracing::{each_step, ending, seed};
use crate::words;

/// The board with a digit for the column of each row, such as "2413".
fn full_board(digits: &str) -> Position {
    let columns = digits.bytes().map(|digit| usize::from(digit - b'0'));
    let queens: Vec<Place> = (1..).zip(columns).collect();
    with_queens(digits.len(), &queens)
}

fn begin(name: &str, position: &Position, tuning: Tuning) -> Box<dyn Search> {
    (Strategy::named(name).unwrap().start)(position, Tuning { frees_queens: true, ..tuning })
}

fn queens(search: &dyn Search) -> Vec<Place> {
    places(search.board().queens())
}

/// The number just before these words.
fn figure(text: &str, words: &str) -> Option<usize> {
    numbers(text.split_once(words)?.0).pop()
}

fn assert_climb_is_true(search: &dyn Search, before: &[Place], text: &str) {
    let now = queens(search);
    let position = search.position();
    let is_open = |&place: &Place| {
        !now.contains(&place)
            && !places(position.blocked()).contains(&place)
            && position.queens().all(|queen| queen.row_number() != place.0)
    };
    let moves: Vec<_> = all_places(position.size().get()).filter(is_open).collect();
    let results: Vec<_> = moves.iter().map(|&to| pairs(&moved(&now, to))).collect();
    let fewest = results.iter().copied().min();
    let is_weighing = text.starts_with("Of ");
    let shown = search.marks().into_iter().filter_map(|mark| match mark {
        Mark::Pairs { square, count, is_lowest } => Some((place_of(square), count as usize, is_lowest)),
        _ => None,
    });
    let expected =
        moves.iter().zip(&results).map(|(&to, &count)| (to, count, is_weighing && Some(count) == fewest));
    assert!(search.progress().solved || shown.eq(expected), "{text}");
    if is_weighing {
        let ties = results.iter().filter(|&&count| Some(count) == fewest).count();
        let mut expected = vec![moves.len()];
        if ties > 1 {
            expected.push(ties);
        }
        expected.extend(fewest);
        expected.push(pairs(&now));
        assert_eq!(numbers(text), expected, "{text}");
        assert_eq!(text.contains("local minimum"), fewest > Some(pairs(&now)), "{text}");
    } else if text.contains(" moves from ") {
        assert_eq!(text.contains("sideways"), pairs(&now) == pairs(before), "{text}");
        assert!(pairs(&now) <= pairs(before));
    }
    if let Some(Ending::Stuck(_)) = search.progress().ending {
        assert!(fewest.is_none_or(|fewest| fewest >= pairs(&now)));
        let said = ending(search);
        assert_eq!(said.contains("plateau"), fewest == Some(pairs(&now)), "{said}");
        assert_ne!(said.contains("plateau"), said.contains("local minimum"), "{said}");
    }
}

fn assert_breeding_is_true(search: &dyn Search, before: &[Vec<Place>], text: &str) {
    let now = queens(search);
    let said = numbers(text);
    let after = members(search);
    let fitness = |board: &[Place]| board.len() * (board.len() - 1) / 2 - pairs(board);
    for (member, board) in search.population().unwrap().members.iter().zip(&after) {
        assert_eq!(member.fitness as usize, fitness(board));
    }
    assert!(figure(text, ", the number of its").is_none_or(|said| said == fitness(&now)), "{text}");
    if text.contains("as parents") {
        assert_eq!([fitness(&before[said[0] - 1]), fitness(&before[said[1] - 1])], said[2..4], "{text}");
        assert!(said[0] != said[1] && now == before[said[0] - 1]);
    } else if text.starts_with("Crossover") {
        assert_eq!(
            now,
            [&before[said[0] - 1][..said[1]], &before[said[2] - 1][said[1]..]].concat(),
            "{text}"
        );
    } else if text.contains("replaces") {
        let least = before.iter().map(|board| fitness(board)).min().unwrap();
        assert_eq!(
            [said[0], said[2], fitness(&before[said[1] - 1])],
            [fitness(&now), least, least],
            "{text}"
        );
        assert!(after[said[1] - 1] == now && !before.contains(&now));
    } else if text.contains("dropped") {
        assert!(before.contains(&now) && after == before);
    } else if text.contains("fittest") {
        assert_eq!(after.iter().map(|board| pairs(board)).min(), Some(pairs(&now)));
    }
}

fn members(search: &dyn Search) -> Vec<Vec<Place>> {
    let members = search.population().into_iter().flat_map(|population| &population.members);
    members
        .map(|member| (1..).zip(member.columns.iter().map(|&column| usize::from(column) + 1)).collect())
        .collect()
}

fn assert_steps_are_true(name: &str, position: &Position, tuning: Tuning) {
    let mut search = begin(name, position, tuning);
    let labels = Labels::new(position.size(), false);
    while search.progress().ending.is_none() && search.counters().steps() < 400 {
        let before = queens(&*search);
        let members_before = members(&*search);
        search.advance(1);
        let caption = words::step(&*search, labels).unwrap();
        let now = queens(&*search);
        let text = &format!("{} {}", caption.headline, caption.detail);
        let said = numbers(text);
        assert!(search.position().queens().all(|queen| search.board().queens().any(|other| other == queen)));
        assert!(places(position.blocked()).iter().all(|blocked| !now.contains(blocked)));
        if text.contains(" moves from ") {
            assert!(
                before.contains(&(said[0], said[1])) && now == moved(&before, (said[0], said[2])),
                "{text}"
            );
        }
        if text.contains("turned down") {
            assert!(
                now == before && pairs(&moved(&now, (said[0], said[1]))) == pairs(&now) + said[2],
                "{text}"
            );
        } else if !text.starts_with("Of ") {
            assert!(figure(text, " attacking pair").is_none_or(|said| said == pairs(&now)), "{text}");
        }
        assert!(figure(text, " more.").is_none_or(|more| pairs(&before) + more == pairs(&now)), "{text}");
        assert!(!text.contains("adds no pair") || pairs(&now) <= pairs(&before), "{text}");
        match name {
            "hill-climbing" => assert_climb_is_true(&*search, &before, text),
            "genetic" => assert_breeding_is_true(&*search, &members_before, text),
            _ => {}
        }
        if now.len() == position.size().get() {
            let fewest = members(&*search).iter().chain([&now]).map(|board| pairs(board)).min();
            assert_eq!(
                search.conflict_history().unwrap().points().last().map(|(_, pairs)| pairs as usize),
                fewest,
                "{text}"
            );
        }
    }
}

#[test]
fn the_book_s_board_has_17_pairs_and_eight_best_neighbours_with_12() {
    let mut search = begin("hill-climbing", &full_board("56745676"), seed(0));
    assert_eq!((search.attacking_pairs(), search.conflict_history().unwrap().first_pairs()), (17, Some(17)));
    search.advance(1);
    let lowest = search
        .marks()
        .into_iter()
        .filter(|mark| matches!(mark, Mark::Pairs { count: 12, is_lowest: true, .. }));
    assert_eq!(lowest.count(), 8);
    search.advance(1);
    assert_eq!(search.attacking_pairs(), 12);
}

#[test]
fn the_book_s_genetic_boards_have_its_fitness() {
    let fitness =
        |columns| begin("genetic", &full_board(columns), seed(0)).population().unwrap().members[0].fitness;
    assert_eq!(["24748552", "32752411", "24415124", "32543213"].map(fitness), [24, 23, 20, 11]);
}

#[test]
fn annealing_makes_worse_moves_by_the_chance_that_it_states() {
    let labels = Labels::new(empty(8).size(), false);
    let mut expected = 0.0;
    let mut made = 0.0;
    for run in 0..10 {
        let mut before = Vec::new();
        each_step(begin("annealing", &empty(8), seed(run)), |search, _| {
            let caption = words::step(search, labels).unwrap();
            if let Some((_, odds)) = caption.detail.split_once("At temperature ") {
                let is_made = before != queens(search);
                let added = if is_made { numbers(&caption.detail)[0] } else { numbers(&caption.headline)[2] };
                let chance = (-(added as f64) / odds[..4].parse::<f64>().unwrap()).exp();
                assert!((numbers(odds)[2] as f64 - 100.0 * chance).abs() < 1.1, "{caption:?}");
                expected += chance;
                if is_made {
                    made += 1.0;
                }
            }
            before = queens(search);
        });
    }
    assert!(expected > 500.0 && (made / expected - 1.0).abs() < 0.1, "{made} for {expected}");
}

#[test]
fn a_long_conflict_history_is_thinned_to_true_points_and_keeps_its_ends() {
    let mut all = Vec::new();
    let mut kept = Vec::new();
    each_step(begin("annealing", &empty(12), seed(0)), |search, _| {
        all.push((search.counters().steps(), pairs(&queens(search)) as u32));
        kept = search.conflict_history().unwrap().points().collect();
    });
    assert!(all.len() > 2000 && (256..=513).contains(&kept.len()));
    assert!(kept.iter().all(|point| all.contains(point)));
    assert_eq!(kept.first(), all.first());
    assert_eq!(kept.last(), all.last());
}

#[test]
fn each_local_search_repairs_a_full_board_of_the_user_s() {
    for strategy in Strategy::all().filter(|strategy| strategy.is_local()) {
        let board = full_board("11111");
        let tuning = seed(1).with("sideways", 9).with("restarts", 9);
        let mut search = begin(strategy.name, &board, tuning.clone());
        assert_eq!((search.board(), search.progress().ending), (board.clone(), None), "{}", strategy.name);
        search.advance(u64::MAX);
        assert_eq!(search.conflict_history().unwrap().first_pairs(), Some(10));
        assert_eq!(pairs(&queens(&*search)), 0);
        assert_eq!((strategy.start)(&board, tuning.clone()).progress().ending, Some(Ending::Conflict));
        assert!(begin(strategy.name, &full_board("2413"), tuning.clone()).progress().solved);
        assert_steps_are_true(strategy.name, &board, tuning);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_sentence_and_number_of_a_local_search_is_true(position in positions(1..=9), run in 0..1000u64) {
        for strategy in Strategy::all().filter(|strategy| strategy.is_local()) {
            for position in [&position, &empty(position.size().get())] {
                assert_steps_are_true(
                    strategy.name,
                    position,
                    seed(run).with("sideways", 3).with("restarts", 2),
                );
            }
        }
    }
}
