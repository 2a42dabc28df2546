//! The whole tree of a short search, against a plain recursion. `tracing_claims` checks each node's mark.

use std::collections::BTreeSet;

use queens::internal::trace::{Fate, Goal, History, Step, Strategy, Tree, TreeExtent, WholeTree};

use crate::reference::{empty, with_queens};
use crate::tracing::start;

/// Adds to `found` every safe way to fill more rows below those `above`, as columns from 1.
fn partial_boards(side: usize, above: &[usize], found: &mut BTreeSet<Vec<usize>>) {
    if above.len() == side {
        return;
    }
    for column in 1..=side {
        if above.iter().rev().zip(1..).all(|(&other, up)| other != column && other.abs_diff(column) != up) {
            let board = [above, &[column]].concat();
            partial_boards(side, &board, found);
            found.insert(board);
        }
    }
}

/// The columns of the queens on the path from the root to this node.
fn columns_to(tree: &Tree, index: usize) -> Vec<usize> {
    let mut columns = tree.nodes[index].parent.map_or(Vec::new(), |parent| columns_to(tree, parent));
    columns.push(tree.nodes[index].square.column_number());
    columns
}

#[test]
fn five_and_six_have_a_node_for_every_safe_board_and_no_other() {
    for (side, placements) in [(5, 53), (6, 152)] {
        let mut expected = BTreeSet::new();
        partial_boards(side, &[], &mut expected);
        for name in ["backtracking", "breadth-first"] {
            let tree = WholeTree::of(&*start(name, &empty(side))).unwrap().finished();
            let drawn: BTreeSet<_> = (0..tree.nodes.len()).map(|index| columns_to(&tree, index)).collect();
            assert_eq!((tree.nodes.len(), &drawn), (placements, &expected), "{name}");
            for (index, node) in tree.nodes.iter().enumerate() {
                let columns = columns_to(&tree, index);
                let has_child = expected.iter().any(|board| board[..board.len() - 1] == columns);
                let fate = if has_child {
                    Fate::Visited
                } else if columns.len() == side {
                    Fate::Solution
                } else {
                    Fate::DeadEnd
                };
                assert_eq!(node.fate, fate, "{name} {columns:?}");
            }
        }
    }
}

/// Each complete strategy, with the largest empty board on which it has a whole tree.
fn small_searches() -> impl Iterator<Item = (&'static Strategy, queens::Position)> {
    let complete = Strategy::all().filter(|strategy| strategy.is_complete());
    complete.map(|strategy| (strategy, empty(if strategy.name == "brute-force" { 3 } else { 6 })))
}

#[test]
fn it_grows_by_a_node_a_placement_and_no_node_moves_or_covers_another() {
    for (strategy, position) in small_searches() {
        let mut search = start(strategy.name, &position);
        let whole = WholeTree::of(&*search).unwrap();
        let finished = whole.finished();
        while search.progress().ending.is_none() {
            search.advance(1);
            let tree = whole.at(&*search);
            let queens = tree.nodes.iter().filter(|node| !matches!(node.fate, Fate::Rejected | Fate::Safe));
            assert_eq!(queens.clone().count() as u64, search.counters().placements, "{}", strategy.name);
            assert!(queens.zip(&finished.nodes).all(|(node, last)| node.across == last.across));
            if let Some((latest, earlier)) = tree.nodes.split_last() {
                for node in earlier.iter().filter(|node| node.level == latest.level) {
                    assert!(node.across + 1.0 <= latest.across);
                }
            }
            if search.progress().ending.is_none()
                && let Some(Step::Test { square, .. }) = search.progress().last
            {
                assert_eq!(tree.nodes.last().map(|node| node.square), Some(square));
            }
        }
    }
}

#[test]
fn each_node_leads_to_the_step_that_places_its_queen() {
    for (strategy, position) in small_searches() {
        let tree = WholeTree::of(&*start(strategy.name, &position)).unwrap().finished();
        let mut history = History::new(start(strategy.name, &position));
        for (index, node) in tree.nodes.iter().enumerate() {
            history.seek(Goal::Steps(node.step.unwrap()));
            let queens: Vec<_> =
                history.current().queens().iter().map(|queen| queen.column_number()).collect();
            assert_eq!(history.current().progress().last, Some(Step::Place(node.square)));
            assert_eq!(queens, columns_to(&tree, index));
            assert!(tree.levels[node.level - 1].row.is_none_or(|row| row + 1 == node.square.row_number()));
        }
    }
}

#[test]
fn a_tree_is_whole_by_its_own_size_and_not_by_the_board_s() {
    let extent = |position| {
        let search = start("backtracking", &position);
        Tree::of(&*search, WholeTree::of(&*search).as_ref()).unwrap().extent
    };
    assert_eq!(extent(empty(4)), TreeExtent::Tests);
    assert_eq!(extent(empty(6)), TreeExtent::Placements);
    assert_eq!(extent(empty(7)), TreeExtent::Path);
    assert_eq!(extent(empty(64)), TreeExtent::Path);
    assert_eq!(extent(with_queens(8, &[(1, 1), (2, 5)])), TreeExtent::Placements);
}
