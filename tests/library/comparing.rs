//! `compare`, and the flags of `trace` that steer a local search.

use serde_json::Value;

use crate::cli::{output, run};
use crate::plain_rules::{Place, attack};

const BOOK: &str = "5 6 7 4 5 6 7 6\n";

/// The cells of one column.
fn column(arguments: &str, name: &str) -> Vec<String> {
    let table = output(&format!("compare {arguments}"));
    assert!(table.starts_with("strategy,size,runs,solved,moves_solved,moves_failed,"));
    let mut rows = table.lines().map(|line| line.split(',').collect::<Vec<_>>());
    let index = rows.next().unwrap().iter().position(|&heading| heading == name).unwrap();
    rows.map(|row| row[index].into()).collect()
}

fn figure(arguments: &str, name: &str) -> f64 {
    column(arguments, name)[0].parse().unwrap()
}

/// Returns whether it is done. It stops at its first solution unless `to_all`.
fn plain_backtracking(side: usize, queens: &[Place], to_all: bool, checks: &mut u64) -> bool {
    if queens.len() == side {
        return !to_all;
    }
    (0..side).map(|column| (queens.len(), column)).any(|place| {
        let is_safe = queens.iter().inspect(|_| *checks += 1).all(|&queen| !attack(queen, place));
        is_safe && plain_backtracking(side, &[queens, &[place]].concat(), to_all, checks)
    })
}

fn plain_look_ahead(domains: &[Vec<Place>], revises: bool, checks: &mut u64) {
    let Some((first, rest)) = domains.split_first() else { return };
    'queens: for &queen in first {
        let mut rest = rest.to_vec();
        for domain in &mut rest {
            *checks += domain.len() as u64;
            domain.retain(|&place| !attack(queen, place));
            if domain.is_empty() {
                continue 'queens;
            }
        }
        let rows = 0..if revises { rest.len() } else { 0 };
        let arcs = rows.clone().flat_map(|row| rows.clone().map(move |other| (row, other)));
        let mut queue: Vec<_> = arcs.filter(|(row, other)| row != other).collect();
        while !queue.is_empty() {
            let (row, other) = queue.remove(0);
            let (before, options) = (rest[row].len(), rest[other].clone());
            rest[row].retain(|&place| {
                options.iter().inspect(|_| *checks += 1).any(|&option| !attack(place, option))
            });
            if rest[row].is_empty() {
                continue 'queens;
            }
            for third in
                rows.clone().filter(|&third| rest[row].len() < before && third != row && third != other)
            {
                queue.extend((!queue.contains(&(third, row))).then_some((third, row)));
            }
        }
        plain_look_ahead(&rest, revises, checks);
    }
}

#[test]
fn checks_are_those_of_plain_programs() {
    for side in [5, 8] {
        let counted =
            |strategy, goal| figure(&format!("{side} --strategy {strategy}{goal}"), "checks_median") as u64;
        let domains: Vec<_> = (0..side).map(|row| (0..side).map(|column| (row, column)).collect()).collect();
        let [mut first, mut all, mut forward, mut arcs] = [0; 4];
        plain_backtracking(side, &[], false, &mut first);
        plain_backtracking(side, &[], true, &mut all);
        plain_look_ahead(&domains, false, &mut forward);
        plain_look_ahead(&domains, true, &mut arcs);
        assert_eq!(counted("backtracking", ""), first);
        let to_all = ["backtracking", "breadth-first", "forward-checking", "arc-consistency"]
            .map(|name| counted(name, " --all"));
        assert_eq!(to_all, [all, all, forward, arcs]);
    }
}

/// Russell and Norvig: 14%, in 4 moves or stuck after 3; with 100 sideways moves 94%, in 21 or after 64.
#[test]
fn hill_climbing_does_as_well_as_in_the_book() {
    for (sideways, expected) in [(0, [0.14, 4.0, 3.0]), (100, [0.94, 21.0, 64.0])] {
        let arguments = format!("8 --strategy hill-climbing --runs 4000 --sideways {sideways}");
        let [solved, moves @ ..] =
            ["solved", "moves_solved", "moves_failed"].map(|name| figure(&arguments, name));
        assert!((solved / 4000.0 - expected[0]).abs() < 0.02, "{solved}");
        assert!((0..2).all(|index| (moves[index] / expected[index + 1] - 1.0).abs() < 0.15), "{moves:?}");
    }
    assert_eq!(figure("8 --strategy hill-climbing --restarts 200", "solved"), 100.0);
}

#[test]
fn each_run_is_the_trace_of_its_seed_and_the_spread_is_of_those_that_solved_it() {
    let arguments = "6 --strategy hill-climbing --sideways 5";
    let (mut moves, mut checks, mut all_checks) = ([Vec::new(), Vec::new()], Vec::new(), 0.0);
    for seed in 40..80 {
        let summary: Value =
            serde_json::from_str(&output(&format!("trace {arguments} --seed {seed} --summary"))).unwrap();
        let is_solved = summary["conflicts"] == 0;
        moves[usize::from(!is_solved)].push(summary["moves"].as_f64().unwrap());
        // 15 pairs on the first board, and then 36 squares against 5 queens for each 30 moves weighed.
        let work = 15.0 + summary["tests"].as_f64().unwrap() / 30.0 * 36.0 * 5.0;
        checks.extend(is_solved.then_some(work));
        all_checks += work;
    }
    let said = |name| figure(&format!("{arguments} --seed 40 --runs 40"), name);
    for (moves, name) in moves.iter().zip(["moves_solved", "moves_failed"]) {
        assert!((said(name) - moves.iter().sum::<f64>() / moves.len() as f64).abs() < 0.006);
    }
    for (share, name) in [(0.25, "checks_q1"), (0.5, "checks_median"), (0.75, "checks_q3")] {
        let (quartile, count) = (said(name), checks.len() as f64);
        assert!(checks.iter().filter(|&&work| work <= quartile).count() as f64 >= share * count);
        assert!((checks.iter().filter(|&&work| work < quartile).count() as f64) < share * count);
    }
    assert_eq!(said("checks_per_success"), (all_checks / checks.len() as f64).floor());
}

#[test]
fn a_complete_strategy_runs_once_and_what_is_unknown_is_empty() {
    assert_eq!(column("8 --runs 3", "runs").join(" "), "1 1 1 1 1 3 3 3 3");
    assert_eq!(column("8 --runs 3", "moves_solved")[..5], ["113", "1965", "88", "75", "20"]);
    assert_eq!(column("3 --runs 2", "moves_solved"), [""; 9]);
    assert_eq!(column("2 --up-to 5 --strategy backtracking", "solved"), ["0", "0", "1", "1"]);
}

#[test]
fn a_strategy_that_is_cut_short_twice_is_left_out_at_larger_sizes() {
    let (_, table, errors) = run("compare 16 --up-to 20 --strategy breadth-first", "");
    assert!(
        table.lines().count() == 3 && table.ends_with(",1,\n") && errors.contains("cut short"),
        "{table}"
    );
}

#[test]
fn a_local_search_starts_from_a_full_board_in_a_file() {
    for strategy in ["min-conflicts", "hill-climbing", "annealing", "genetic"] {
        let (status, summary, _) = run(&format!("trace 8 --start - --strategy {strategy} --summary"), BOOK);
        let summary: Value = serde_json::from_str(&summary).unwrap();
        assert!(status == 0 && summary["start_conflicts"] == 17 && summary["moves"] != 0, "{summary}");
        assert_eq!(summary["conflicts"] == 0, summary["solutions"] == 1);
    }
    assert_eq!(run("compare --start - --base 1 --runs 2", BOOK).1.lines().count(), 5);
}

#[test]
fn what_cannot_start_a_local_search_is_named() {
    for (arguments, input, cause) in [
        ("trace 8 --start -", BOOK, "backtracking is none"),
        ("trace 6 --start - --strategy annealing", BOOK, "is 8×8, and not of size 6"),
        ("trace 4 --start - --strategy genetic", "Q...\n..QQ\n....\n.Q..\n", "row 2 of - has 2 queens"),
        ("compare 8 --all --strategy genetic", "", "stops at its first solution"),
        ("compare 8 --up-to 7", "", "8 or more"),
        ("compare 8 --runs 0", "", "--runs"),
    ] {
        let (status, _, errors) = run(arguments, input);
        assert!(status == 2 && errors.contains(cause), "{arguments}: {errors}");
    }
    assert!(run("trace 4 --sideways 3 --summary", "").2.contains("they are for hill-climbing"));
}
