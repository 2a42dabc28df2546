//! The strategies of Watch: their published counts, the solutions that they find, and rewinding.

use proptest::prelude::*;
use queens::internal::board::Labels;
use queens::internal::trace::{
    Ability, Ending, Goal, History, Search, Step, Strategy, Tree, Tuning, WholeTree,
};
use queens::{Position, Verdict};

use crate::reference::{self, Columns, empty, positions, seeded, with_queens};
use crate::words;

pub fn start(name: &str, position: &Position) -> Box<dyn Search> {
    (Strategy::named(name).unwrap().start)(position, seed(7))
}

pub fn seed(seed: u64) -> Tuning {
    Tuning { seed, ..Tuning::default() }
}

/// The caption of a search that has ended.
pub fn ending(search: &dyn Search) -> String {
    let caption = words::ending(search, Labels::new(search.position().size(), false)).unwrap();
    format!("{} {}", caption.headline, caption.detail)
}

/// All the strategies, but for brute force where it would take millions of steps.
fn quick_on(position: &Position) -> impl Iterator<Item = &'static Strategy> {
    let side = position.size().get() as u64;
    let is_small = side.pow(side.saturating_sub(position.queens().count() as u64) as u32) <= 4000;
    Strategy::all().filter(move |strategy| is_small || !strategy.can(Ability::TriesEveryBoard))
}

/// Runs a search to its end, and calls `look` after each step.
pub fn each_step(mut search: Box<dyn Search>, mut look: impl FnMut(&dyn Search, Step)) {
    while search.progress().ending.is_none() {
        search.advance(1);
        look(&*search, search.progress().last.unwrap());
    }
}

fn columns(search: &dyn Search) -> Columns {
    search.board().queens().map(|queen| queen.column_number() as u8 - 1).collect()
}

/// Runs a search to its end, and returns the solutions that it stopped at.
fn all_solutions(search: &mut dyn Search) -> Vec<Columns> {
    let mut found = Vec::new();
    loop {
        if search.progress().solved {
            found.push(columns(search));
        }
        if search.progress().ending.is_some() {
            return found;
        }
        search.advance(u64::MAX);
    }
}

/// All that Watch shows of a moment.
fn shown(search: &dyn Search, start: &dyn Search) -> impl PartialEq + std::fmt::Debug + use<> {
    let labels = Labels::new(search.position().size(), false);
    let tree = Tree::of(search, WholeTree::of(start).as_ref()).map(|tree| tree.nodes);
    (
        search.progress().clone(),
        search.queens(),
        search.marks(),
        search.conflict_history().cloned(),
        search.population().cloned(),
        search.memory(),
        words::step(search, labels),
        tree,
    )
}

#[test]
fn the_first_seven_placements_are_the_classic_ones() {
    let mut search = start("backtracking", &empty(8));
    let mut boards = Vec::new();
    while boards.len() < 7 {
        search.advance(1);
        if let Some(Step::Place(_)) = search.progress().last {
            boards.push(columns(&*search).iter().map(|column| (column + 1).to_string()).collect::<String>());
        }
    }
    assert_eq!(boards, ["1", "13", "135", "1352", "13524", "13528", "1357"]);
}

/// OEIS A140450.
#[test]
fn tests_to_the_first_solution_are_the_published_ones() {
    for (side, tests) in [
        (4, 26),
        (5, 15),
        (6, 171),
        (7, 42),
        (8, 876),
        (9, 333),
        (10, 975),
        (11, 517),
        (12, 3066),
        (20, 3_992_510),
    ] {
        let mut search = start("backtracking", &empty(side));
        search.advance(u64::MAX);
        assert_eq!(search.counters().tests, tests, "size {side}");
    }
}

/// OEIS A319284.
#[test]
fn the_tree_has_the_published_profile() {
    let profiles: [&[u64]; 4] =
        [&[4, 6, 4, 2], &[5, 12, 14, 12, 10], &[6, 20, 36, 46, 40, 4], &[8, 42, 140, 344, 568, 550, 312, 92]];
    for name in ["backtracking", "breadth-first"] {
        for profile in profiles {
            let mut search = start(name, &empty(profile.len()));
            all_solutions(&mut *search);
            assert_eq!(&search.progress().placements_by_level[..profile.len()], profile, "{name}");
            if profile.len() == 8 {
                assert_eq!(search.counters().tests, 15_720);
            }
        }
    }
}

#[test]
fn searches_that_stop_short_say_why() {
    let mut wide = start("breadth-first", &empty(16));
    all_solutions(&mut *wide);
    assert!(matches!(wide.progress().ending, Some(Ending::FrontierFull { .. })));
    let mut local = start("min-conflicts", &empty(3));
    all_solutions(&mut *local);
    assert!(ending(&*local).contains("proves nothing"));
    let wrong = start("backtracking", &with_queens(8, &[(1, 1), (5, 5)]));
    assert_eq!(wrong.progress().ending, Some(Ending::Conflict));
}

#[test]
fn seeking_works_across_many_checkpoints() {
    for strategy in Strategy::all().filter(|strategy| strategy.is_complete()) {
        let first = (strategy.start)(&empty(12), seed(0));
        let mut history = History::new(first.snapshot());
        for step in [2_000_000, 262_144, 262_143, 1_999_999, 700_001] {
            let mut stepped = first.snapshot();
            while stepped.counters().steps() < step && stepped.progress().ending.is_none() {
                stepped.advance(step - stepped.counters().steps());
            }
            history.seek(Goal::Steps(step));
            assert_eq!(shown(history.current(), &*first), shown(&*stepped, &*first), "{}", strategy.name);
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn strategies_find_what_the_plain_search_finds(position in positions(1..=8)) {
        let expected = reference::solutions(&position);
        for strategy in quick_on(&position) {
            let mut search = (strategy.start)(&position, seed(3));
            let mut found = all_solutions(&mut *search);
            found.sort();
            if strategy.is_complete() {
                prop_assert_eq!(&found, &expected, "{}", strategy.name);
            } else {
                prop_assert!(found.len() <= 1 && found.iter().all(|solution| expected.contains(solution)));
            }
            prop_assert_eq!(search.progress().solved, search.board().verdict() == Verdict::Solution);
        }
    }

    #[test]
    fn seeking_to_a_step_equals_stepping_there(
        position in positions(1..=8),
        steps in prop::collection::vec(0..600u64, 4),
    ) {
        for strategy in Strategy::all() {
            let first = (strategy.start)(&position, seed(3));
            let mut history = History::new(first.snapshot());
            for &step in &steps {
                let mut stepped = first.snapshot();
                for _ in 0..step {
                    stepped.advance(1);
                }
                history.seek(Goal::Steps(step));
                prop_assert_eq!(
                    shown(history.current(), &*first),
                    shown(&*stepped, &*first),
                    "{}",
                    strategy.name
                );
                if let Some(last) = stepped.progress().last {
                    prop_assert!(stepped.code_lines(last).iter().all(|&line| line < strategy.code.len()));
                }
            }
        }
    }
}
