//! The experiments that courses set: the baselines, and the settings of each strategy.

use proptest::prelude::*;
use queens::Position;
use queens::internal::board::Labels;
use queens::internal::trace::{Ending, Fact, Mark, Search, Step, Strategy, Tuning};
use serde_json::Value;

use crate::cli::{CliResult, output, run};
use crate::comparing::figure;
use crate::plain_rules::{Place, attack, empty_rows, moved, numbers, pairs, place_of, places, safe_columns};
use crate::plain_searches::{LookAhead, PlainSearch};
use crate::reference::{self, empty, positions, seeded};
use crate::tracing::{each_step, seed};
use crate::words;

fn begin(name: &str, position: &Position, tuning: Tuning) -> Box<dyn Search> {
    (Strategy::named(name).unwrap().start)(position, tuning)
}

fn placements(arguments: &str) -> u64 {
    let summary: Value = serde_json::from_str(&output(&format!("trace {arguments} --summary"))).unwrap();
    summary["placements"].as_u64().unwrap()
}

/// The caption of the search's last step.
fn words_of(search: &dyn Search) -> String {
    let caption = words::step(search, Labels::new(search.position().size(), false)).unwrap();
    format!("{} {}", caption.headline, caption.detail)
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct SearchResult {
    is_solved: bool,
    checks: u64,
}

/// Runs one of our strategies to its end.
fn our_result(name: &str, side: usize, tuning: Tuning) -> SearchResult {
    let mut result = SearchResult { is_solved: false, checks: 0 };
    each_step(begin(name, &empty(side), tuning), |search, step| {
        result.checks += search.checks(step);
        result.is_solved |= search.progress().solved;
    });
    result
}

/// Runs a complete plain search, on a size that has solutions.
fn plain_result<T>(side: usize, search: impl FnOnce(&mut PlainSearch) -> T) -> SearchResult {
    let mut plain = PlainSearch::new(side, 0);
    search(&mut plain);
    SearchResult { is_solved: true, checks: plain.checks }
}

#[test]
fn brute_force_makes_the_published_placements() {
    for (side, to_first, to_all) in
        [(4, 154, 340), (5, 450, 3905), (6, 15_315, 55_986), (8, 1_485_548, 19_173_960)]
    {
        let counted =
            [" --first", ""].map(|goal| placements(&format!("{side} --strategy brute-force{goal}")));
        assert_eq!(counted, [to_first, to_all]);
    }
}

#[test]
fn the_least_constraining_square_first_makes_the_published_placements() {
    let arguments = "--strategy forward-checking --least-constraining";
    let to_first = [4, 6, 8, 10, 12, 16].map(|side| placements(&format!("{side} {arguments} --first")));
    assert_eq!(to_first, [8, 39, 47, 10, 209, 1956]);
    assert_eq!(placements(&format!("8 {arguments}")), 1724);
}

/// The figures are Brassard and Bratley's, less the root of the tree, which they count as a node.
#[test]
fn las_vegas_does_as_well_as_in_the_book() {
    let table = [
        (" --random-queens 0", 1.0, 113.0, None),
        (" --random-queens 1", 1.0, 38.62, None),
        (" --random-queens 2", 0.875, 21.53, Some(38.67)),
        (" --random-queens 3", 0.4931, 12.48, Some(14.10)),
        (" --random-queens 4", 0.2618, 9.31, Some(7.79)),
        (" --random-queens 5", 0.1624, 8.33, Some(6.29)),
        (" --random-queens 6", 0.1357, 8.05, Some(5.98)),
        ("", 0.1293, 8.0, Some(5.97)),
    ];
    for (flag, share, when_solved, when_not) in table {
        let said = |name| figure(&format!("8 --strategy las-vegas --runs 10000{flag}"), name);
        let is_near = |name, expected: f64| (said(name) / expected - 1.0).abs() < 0.03;
        assert!((said("solved") / 10_000.0 - share).abs() < 0.015, "{flag}");
        assert!(is_near("moves_solved", when_solved), "{flag}");
        assert!(when_not.is_none_or(|when_not| is_near("moves_failed", when_not)), "{flag}");
    }
}

#[test]
fn first_choice_climbs_as_well_as_a_plain_program() {
    let said = |name| figure("8 --strategy hill-climbing --first-choice --runs 4000", name);
    assert!((said("solved") / 4000.0 - 0.139).abs() < 0.02);
    assert!((said("moves_solved") - 5.9).abs() < 0.3 && (said("moves_failed") - 4.7).abs() < 0.15);
}

#[test]
fn every_complete_strategy_s_checks_are_those_of_a_plain_program() {
    for side in [5, 6, 8] {
        let to_all = plain_result(side, |plain| plain.backtracking(&[], true));
        assert_eq!(our_result("backtracking", side, seed(0)), to_all);
        assert_eq!(our_result("breadth-first", side, seed(0)), to_all);
        let to_first = plain_result(side, |plain| plain.backtracking(&[], false));
        assert_eq!(
            figure(&format!("{side} --strategy backtracking"), "checks_median"),
            to_first.checks as f64
        );
        if side < 8 {
            let expected = plain_result(side, |plain| plain.brute_force(&[]));
            assert_eq!(our_result("brute-force", side, seed(0)), expected);
        }
        for name in ["forward-checking", "fewest-options", "arc-consistency"] {
            for is_least_constraining in [false, true] {
                let how = LookAhead {
                    revises_arcs: name == "arc-consistency",
                    takes_tightest_row: name == "fewest-options",
                    is_least_constraining,
                };
                for skips in [0, 1] {
                    let tuning = seed(0)
                        .with("least-constraining", is_least_constraining)
                        .with("skip-idle-arcs", skips);
                    let expected = plain_result(side, |plain| plain.look_ahead(how));
                    assert_eq!(our_result(name, side, tuning), expected, "{name}");
                }
            }
        }
    }
}

#[test]
fn every_seeded_strategy_s_checks_are_those_of_a_plain_program() {
    type Solves = fn(&mut PlainSearch) -> bool;
    let usual = Tuning::default;
    let cases: [(&str, Tuning, Solves); 8] = [
        ("las-vegas", usual().with("random-queens", 3), |plain| plain.las_vegas(3)),
        ("hill-climbing", usual(), |plain| plain.hill_climbing(false)),
        ("hill-climbing", usual().with("first-choice", 1), |plain| plain.hill_climbing(true)),
        ("min-conflicts", usual().with("restarts", 0), PlainSearch::min_conflicts),
        ("annealing", usual().with("temperature", 4).with("cooling", 0.995), |plain| {
            plain.annealing(4.0, 0.995)
        }),
        ("genetic", usual(), |plain| plain.genetic(20, 80)),
        ("genetic", usual().with("population", 8).with("mutation", 0.25), |plain| plain.genetic(8, 25)),
        ("genetic", usual().with("population", 2).with("mutation", 1), |plain| plain.genetic(2, 100)),
    ];
    for (name, tuning, solves) in cases {
        for side in [6, 8] {
            for seed in 0..6 {
                let mut plain = PlainSearch::new(side, seed);
                let is_solved = solves(&mut plain);
                let expected = SearchResult { is_solved, checks: plain.checks };
                let ours = our_result(name, side, Tuning { seed, ..tuning.clone() });
                assert_eq!(ours, expected, "{name} {side} {seed}");
            }
        }
    }
}

#[test]
fn every_seeded_strategy_restarts_as_often_as_it_is_told() {
    for strategy in Strategy::all().filter(|strategy| !strategy.is_complete()) {
        let mut restarts = 0;
        let mut was_restarting = false;
        each_step((strategy.start)(&empty(3), seed(0).with("restarts", 3)), |search, _| {
            let is_restarting = words_of(search).starts_with("Restart: ");
            if is_restarting && !was_restarting {
                restarts += 1;
            }
            was_restarting = is_restarting;
        });
        assert_eq!(restarts, 3, "{}", strategy.name);
    }
}

#[test]
fn the_usual_settings_solve_eight_queens_in_nine_runs_of_ten() {
    for name in ["annealing", "genetic", "min-conflicts"] {
        let is_solved = |seed| {
            let mut search = begin(name, &empty(8), Tuning { seed, ..Tuning::default() });
            search.advance(u64::MAX);
            search.progress().solved
        };
        let solved = (0..300).filter(|&seed| is_solved(seed)).count();
        assert!(is_solved(0) && solved >= 270, "{name}: {solved}");
    }
}

#[test]
fn a_chance_of_mutation_between_two_percentages_is_kept() {
    let mut mutations = 0.0;
    let mut crossovers = 0.0;
    let tuning = seed(1).with("mutation", 0.005).with("restarts", 30);
    each_step(begin("genetic", &empty(3), tuning), |search, _| {
        if search.marks().iter().any(|mark| matches!(mark, Mark::Move { .. })) {
            mutations += 1.0;
        }
        crossovers = search.conflict_history().unwrap().moves as f64;
    });
    assert!((mutations / crossovers / 0.005 - 1.0).abs() < 0.15, "{mutations} in {crossovers}");
}

#[test]
fn the_curves_are_those_of_the_temperature_and_of_the_population() {
    let tuning = seed(0).with("temperature", 10).with("cooling", 0.9);
    each_step(begin("annealing", &empty(3), tuning), |search, _| {
        let (step, [temperature, _]) = search.conflict_history().unwrap().readings().last().unwrap();
        let expected = 10.0 * 0.9f32.powi(step.saturating_sub(2) as i32);
        assert!(search.progress().ending.is_some() || (temperature / expected - 1.0).abs() < 1e-4);
    });
    each_step(begin("genetic", &empty(6), seed(0).with("population", 12)), |search, _| {
        // Six queens make 15 pairs, and fitness is the number of them that do not attack.
        let fitness = |queens: Vec<Place>| (15 - pairs(&queens)) as f32;
        let members = search.population().unwrap().members.iter();
        let all: Vec<_> = members
            .map(|member| fitness(member.columns.iter().map(|&column| column.into()).enumerate().collect()))
            .collect();
        let best = all.iter().copied().fold(if search.progress().solved { 15.0 } else { 0.0 }, f32::max);
        let (_, readings) = search.conflict_history().unwrap().readings().last().unwrap();
        assert_eq!(readings, [best, all.iter().sum::<f32>() / 12.0]);
    });
}

#[test]
fn skipping_idle_arcs_leaves_the_search_and_its_deletions_as_they_are() {
    let steps_of = |skips: u8| {
        let mut changes = Vec::new();
        let mut arcs_said = 0;
        let mut steps = 0;
        let tuning = seed(0).with("skip-idle-arcs", skips);
        each_step(begin("arc-consistency", &empty(7), tuning), |search, step| {
            let words = words_of(search);
            let new_arcs = search.counters().arcs - arcs_said;
            arcs_said = search.counters().arcs;
            if words.contains("change nothing") {
                assert_eq!((numbers(&words)[0] as u64, step), (new_arcs, Step::Look));
            }
            let memory = search.memory();
            assert_eq!(
                words.contains("The queue holds"),
                matches!(memory[0].value, Fact::Arcs { .. }),
                "{words}"
            );
            if !step.is_look() {
                changes.push((words, memory, search.counters().arcs));
            }
            steps += 1;
        });
        (changes, steps)
    };
    let (all_changes, all_steps) = steps_of(0);
    let (changes, steps) = steps_of(1);
    assert_eq!(changes, all_changes);
    assert!(2 * steps < all_steps, "{steps} of {all_steps}");
}

#[test]
fn a_switch_can_be_turned_off_and_its_last_flag_counts() {
    let trace = |flags: &str| output(&format!("trace 6 --strategy arc-consistency{flags}"));
    let without_idle_arcs = trace("");
    let with_idle_arcs = trace(" --no-skip-idle-arcs");
    assert!(with_idle_arcs.lines().count() > without_idle_arcs.lines().count());
    assert_eq!(trace(" --skip-idle-arcs"), without_idle_arcs);
    assert_eq!(trace(" --no-skip-idle-arcs --skip-idle-arcs"), without_idle_arcs);
    assert_eq!(trace(" --skip-idle-arcs --no-skip-idle-arcs"), with_idle_arcs);
}

#[test]
fn the_front_of_the_queue_is_the_next_arc() {
    let labels = Labels::new(empty(6).size(), false);
    let mut front = Vec::new();
    let mut arcs = 0;
    each_step(begin("arc-consistency", &empty(6), seed(0).with("skip-idle-arcs", 0)), |search, _| {
        let words = words_of(search);
        assert_eq!(words.starts_with("Arc "), !front.is_empty(), "{words}");
        if words.starts_with("Arc ") {
            assert_eq!(numbers(&words)[..2], front[..2]);
            arcs += 1;
        }
        front = numbers(&words::english(&search.memory()[0].value.message(labels)));
    });
    assert!(arcs > 100);
}

#[test]
fn a_setting_out_of_range_is_refused_with_its_range() {
    for (flags, cause) in [
        ("genetic --population 1", "a whole number from 2 to 1,000"),
        ("genetic --population 1001", "a whole number from 2 to 1,000"),
        ("genetic --population 2.5", "a whole number from 2 to 1,000"),
        ("genetic --mutation 1.5", "a number from 0 to 1"),
        ("genetic --mutation NaN", "a number from 0 to 1"),
        ("annealing --temperature -1", "a number from 0.001 to"),
        ("annealing --cooling 1", "to 0.9999999"),
        ("las-vegas --random-queens 9", "--random-queens must be a whole number from 0 to 8"),
        ("backtracking --count-from 2", "--count-from"),
        ("backtracking --fill diagonals", "rows, columns"),
    ] {
        for command in ["trace", "compare"] {
            let CliResult { status, stdout: printed, stderr: errors } =
                run(&format!("{command} 8 --strategy {flags}"), "");
            assert!(status == 2 && printed.is_empty() && errors.contains(cause), "{flags}: {errors}");
        }
    }
}

fn assert_baseline_is_true(name: &str, position: &Position, tuning: Tuning) {
    let side = position.size().get();
    let solutions = reference::solutions(position);
    each_step(begin(name, position, tuning), |search, _| {
        let words = words_of(search);
        let said = numbers(&words);
        let queens = places(search.board().queens());
        assert!(places(position.blocked()).iter().all(|blocked| !queens.contains(blocked)));
        assert_eq!(
            words.contains("completes solution"),
            queens.len() == side && pairs(&queens) == 0,
            "{words}"
        );
        if words.contains("no solution") {
            let queen_in = |row| *queens.iter().find(|queen| queen.0 == row).unwrap();
            assert!(queens.len() == side && attack(queen_in(said[2]), queen_in(said[3])), "{words}");
        } else if words.contains("A dead end") {
            let has_none = safe_columns(position, &queens, said[said.len() - 1]).is_empty();
            assert_eq!(has_none, !words.contains("safe square left to try"), "{words}");
        } else if words.contains("Chance decides") || words.contains("has no safe square") {
            assert_eq!(
                safe_columns(position, &queens, said[0]).len(),
                said.get(1).copied().unwrap_or(0),
                "{words}"
            );
        } else if words.contains("picked at random") {
            let before: Vec<_> = queens.iter().copied().filter(|queen| queen.0 != said[0]).collect();
            let safe = safe_columns(position, &before, said[0]);
            assert!(safe.len() == said[2] && safe.contains(&said[1]), "{words}");
        }
        if name == "las-vegas" && search.progress().ending == Some(Ending::Exhausted) {
            assert!(solutions.is_empty());
        }
    });
}

fn assert_first_choice_is_true(position: &Position, run: u64) {
    let mut promised = None;
    let tuning = seed(run).with("first-choice", 1).with("sideways", 2);
    each_step(begin("hill-climbing", position, tuning), |search, _| {
        let words = words_of(search);
        let queens = places(search.board().queens());
        if let Some(promised) = promised.take() {
            assert_eq!(pairs(&queens), promised, "{words}");
        }
        if !words.starts_with("In a random order") {
            return;
        }
        let mut better = Vec::new();
        for mark in search.marks() {
            let Mark::Pairs { square, count, is_lowest } = mark else { continue };
            let count = count as usize;
            assert_eq!(count, pairs(&moved(&queens, place_of(square))));
            assert_eq!(is_lowest, count < pairs(&queens));
            if is_lowest {
                better.push(count);
            }
        }
        assert!(better.len() == 1 && numbers(&words).ends_with(&[better[0], pairs(&queens)]), "{words}");
        promised = Some(better[0]);
    });
}

fn assert_ordering_is_true(position: &Position) {
    let side = position.size().get();
    let mut found = 0;
    each_step(begin("forward-checking", position, seed(0).with("least-constraining", 1)), |search, _| {
        let words = words_of(search);
        if search.progress().solved {
            found += 1;
        }
        if words.contains("It leaves the empty rows") {
            let said = numbers(&words);
            let mut queens = places(search.board().queens());
            queens.push((said[0], said[1]));
            let left: usize =
                empty_rows(side, &queens).map(|row| safe_columns(position, &queens, row).len()).sum();
            assert_eq!(left, said[2], "{words}");
        }
    });
    assert!(position.queens().count() == side || found == reference::solutions(position).len());
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_sentence_of_the_baselines_and_the_settings_is_true(
        position in positions(1..=5),
        larger in positions(4..=8),
        run in 0..1000u64,
        random_queens in 0..=8,
    ) {
        assert_baseline_is_true("brute-force", &position, seed(0));
        for position in [&position, &larger, &empty(larger.size().get())] {
            let tuning = seed(run).with("random-queens", random_queens).with("restarts", 2);
            assert_baseline_is_true("las-vegas", position, tuning);
            assert_first_choice_is_true(position, run);
            assert_ordering_is_true(position);
        }
    }
}
