//! What Watch says and draws of a search, against the board that it speaks of.

use std::collections::HashSet;

use proptest::prelude::*;
use queens::Position;
use queens::internal::board::Labels;
use queens::internal::trace::{Family, Fate, History, Mark, Search, Step, Strategy, Tree, WholeTree, tour};

use crate::plain_rules::{consistent, empty_rows, places, safe_columns};
use crate::reference::{empty, positions, seeded, with_queens};
use crate::tracing::{each_step, ending, seed, start};
use crate::words;

/// The lines of pseudocode that the last step highlights.
fn lit(name: &str, search: &dyn Search) -> Vec<String> {
    let code = Strategy::named(name).unwrap().code;
    let labels = Labels::new(search.position().size(), false);
    let lines = search.code_lines(search.progress().last.unwrap());
    lines.into_iter().map(|line| words::english(&code[line].text.message(labels))).collect()
}

fn assert_marks_are_true(name: &str, position: &Position) {
    let first = start(name, position);
    let side = position.size().get();
    let looks_ahead = Strategy::named(name).unwrap().family == Family::LookingAhead;
    each_step(first.snapshot(), |search, _| {
        let nodes = Tree::of(search, WholeTree::of(&*first).as_ref()).unwrap().nodes;
        for node in &nodes {
            let above = std::iter::successors(node.parent, |&index| nodes[index].parent);
            let mut queens = places(position.queens().chain(above.map(|index| nodes[index].square)));
            let row = node.square.row_number();
            let column = node.square.column_number();
            let is_safe = safe_columns(position, &queens, row).contains(&column);
            assert_eq!(is_safe, node.fate != Fate::Rejected, "{name} {node:?}");
            queens.push((row, column));
            let mut next_rows = empty_rows(side, &queens).take(if looks_ahead { side } else { 1 });
            let is_dead = match name {
                "arc-consistency" => queens.len() < side && consistent(position, &queens).is_empty(),
                _ => next_rows.any(|row| safe_columns(position, &queens, row).is_empty()),
            };
            match node.fate {
                Fate::DeadEnd => assert!(is_dead, "{name} {node:?}"),
                Fate::Solution => assert_eq!(queens.len(), side, "{name} {node:?}"),
                Fate::Visited if search.progress().ending.is_some() => assert!(!is_dead, "{name} {node:?}"),
                Fate::Folded { .. } => assert!(!is_dead && queens.len() < side, "{name} {node:?}"),
                _ => {}
            }
        }
    });
}

#[test]
fn the_tree_of_four_is_true_and_its_own_mirror_image() {
    for name in ["backtracking", "breadth-first", "forward-checking", "fewest-options", "arc-consistency"] {
        assert_marks_are_true(name, &empty(4));
        let first = start(name, &empty(4));
        let mut last = start(name, &empty(4));
        while last.progress().ending.is_none() {
            last.advance(100);
        }
        let tree = Tree::of(&*last, WholeTree::of(&*first).as_ref()).unwrap();
        for node in &tree.nodes {
            let image = tree
                .nodes
                .iter()
                .find(|other| other.level == node.level && other.across == tree.width - node.across);
            assert_eq!(image.map(|image| image.fate), Some(node.fate), "{name} {node:?}");
        }
    }
}

#[test]
fn every_line_of_code_is_lit_at_some_time() {
    for strategy in Strategy::all() {
        let mut unlit: Vec<_> = (0..strategy.code.len()).collect();
        for side in [3, 4, 6] {
            let tuning = seed(0).with("sideways", 2).with("restarts", 20).with("random-queens", 2);
            each_step((strategy.start)(&empty(side), tuning), |search, step| {
                unlit.retain(|line| !search.code_lines(step).contains(line));
            });
        }
        assert!(unlit.is_empty(), "{}: {unlit:?}", strategy.name);
    }
}

#[test]
fn each_call_that_is_lit_returns() {
    for name in ["backtracking", "forward-checking", "fewest-options"] {
        let mut open_calls = 1;
        each_step(start(name, &empty(6)), |search, _| {
            let lit = lit(name, search);
            open_calls += lit.iter().filter(|line| line.ends_with(" row)")).count();
            open_calls -= lit.iter().filter(|line| **line == "return").count();
            if !lit.contains(&"return".into()) {
                let has_no_call_for_last_queen =
                    search.progress().solved || lit.contains(&"elif no domain is empty:".into());
                let queens = search.queens().len();
                let expected = if has_no_call_for_last_queen { queens } else { queens + 1 };
                assert_eq!(open_calls, expected, "{name} {lit:?}");
            }
        });
        assert_eq!(open_calls, 0, "{name}");
    }
}

#[test]
fn looking_ahead_tries_only_what_is_left_and_names_the_row_that_empties() {
    for (name, placements) in [("forward-checking", 1724), ("fewest-options", 1360)] {
        let position = empty(8);
        let mut placed = 0;
        let mut has_emptied_a_row = false;
        each_step(start(name, &position), |search, step| {
            let queens = places(search.board().queens());
            let headline = words::step(search, Labels::new(position.size(), false)).unwrap().headline;
            let dead = empty_rows(8, &queens).find(|&row| safe_columns(&position, &queens, row).is_empty());
            match (step, dead) {
                (Step::Test { square, .. }, _) => {
                    let safe = safe_columns(&position, &queens, square.row_number());
                    assert!(safe.contains(&square.column_number()));
                }
                (Step::Place(_), Some(row)) => {
                    assert!(headline.ends_with(&format!("leaves row {row} no square.")))
                }
                (Step::Place(_), None) => assert!(!headline.contains("no square")),
                _ => {}
            }
            if let Step::Place(_) = step {
                placed += 1;
            }
            has_emptied_a_row |= dead.is_some();
        });
        assert_eq!(placed, placements, "{name}");
        assert!(has_emptied_a_row, "{name}");
    }
    let hopeless = start("forward-checking", &with_queens(4, &[(1, 1), (2, 3)]));
    assert!(ending(&*hopeless).starts_with("This position has no solution."));
}

#[test]
fn the_tour_s_dead_ends_are_dead() {
    let position = empty(8);
    let mut history = History::new(start("backtracking", &position));
    let mut claims = 0;
    for stop in tour::STOPS {
        history.seek(stop.goal);
        let caption = words::said(&(stop.narration)().caption(Labels::new(position.size(), false)));
        let search = history.current();
        let text = format!("{} {}", caption.headline, caption.detail);
        let queens = places(search.board().queens());
        let safe_in =
            |rows: &[usize]| rows.iter().flat_map(|&row| safe_columns(&position, &queens, row)).count();
        for (words, rows) in [
            ("not one safe square", &[6, 7, 8][..]),
            ("every square of row 6 is attacked", &[6]),
            ("row 6 is again without a safe square", &[6]),
        ] {
            if text.contains(words) {
                claims += 1;
                assert_eq!(safe_in(rows), 0, "{text}");
            }
        }
        if text.starts_with("A dead end") {
            assert_eq!(lit("backtracking", search), ["if safe(row, column):", "return"]);
        }
    }
    assert_eq!(claims, 3);
}

/// The rows that the frame and the sentences call dead ends, against a plain account of what has been tried.
fn assert_dead_ends_are_true(name: &str, position: &Position) {
    let labels = Labels::new(position.size(), false);
    let side = position.size().get();
    let mut tried = HashSet::new();
    let mut before = places(position.queens());
    each_step(start(name, position), |search, step| {
        let queens = places(search.board().queens());
        tried.insert(queens.clone());
        let has_untried = |queens: &[(usize, usize)], row| {
            safe_columns(position, queens, row).into_iter().any(|column| {
                let mut more = [queens, &[(row, column)]].concat();
                more.sort();
                !tried.contains(&more)
            })
        };
        let caption = words::step(search, labels).unwrap();
        let framed = search.marks().into_iter().find_map(|mark| match mark {
            Mark::DeadEnd(row) => Some(row + 1),
            _ => None,
        });
        assert_eq!(framed.is_some(), caption.detail.starts_with("A dead end"), "{caption:?}");
        if let Some(row) = framed {
            assert!(caption.detail.contains(&format!("row {row} ")) && !has_untried(&queens, row));
        }
        if name == "backtracking" && search.progress().ending.is_none() {
            let next_row = empty_rows(side, &queens).next();
            assert_eq!(framed, next_row.filter(|&row| !has_untried(&queens, row)), "{caption:?}");
        }
        if let Step::TakeBack(_) = step {
            let is_named = |row: &usize| caption.headline.contains(&format!("row {row} had no"));
            match empty_rows(side, &before).find(is_named) {
                Some(row) => {
                    let had_squares = !safe_columns(position, &before, row).is_empty();
                    assert_eq!(caption.headline.contains("nothing left to try"), had_squares, "{caption:?}");
                    assert!(!has_untried(&before, row), "{caption:?}");
                }
                None => assert!(before.len() == side && caption.headline.contains("more solutions")),
            }
        }
        before = queens;
    });
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn each_dead_end_is_framed_and_each_take_back_gives_its_reason(position in positions(1..=6)) {
        for name in ["backtracking", "forward-checking", "fewest-options"] {
            assert_dead_ends_are_true(name, &position);
        }
    }

    #[test]
    fn every_mark_of_the_tree_is_true(position in positions(1..=6)) {
        for strategy in
            Strategy::all().filter(|strategy| strategy.is_complete() && strategy.family != Family::Baseline)
        {
            assert_marks_are_true(strategy.name, &position);
        }
    }
}
