//! The plainest search there is, and random positions to try it on.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use queens::{Position, Size};

/// Columns counted from 0.
pub type Columns = Vec<u8>;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1848), failure_persistence: None, ..Config::default() }
}

pub fn empty(side: usize) -> Position {
    Position::empty(Size::new(side).unwrap())
}

pub fn with_queens(side: usize, queens: &[(usize, usize)]) -> Position {
    let mut position = empty(side);
    for &(row, column) in queens {
        position.place(position.size().square(row, column).unwrap()).unwrap();
    }
    position
}

fn attack((row, column): (usize, usize), (other_row, other_column): (usize, usize)) -> bool {
    row == other_row || column == other_column || row.abs_diff(other_row) == column.abs_diff(other_column)
}

/// In ascending order.
pub fn solutions(position: &Position) -> Vec<Columns> {
    let pair = |square: queens::Square| (square.row_number() - 1, square.column_number() - 1);
    let (given, blocked): (Vec<_>, Vec<_>) =
        (position.queens().map(pair).collect(), position.blocked().map(pair).collect());
    let side = position.size().get();
    let mut boards = vec![Columns::new()];
    for row in 0..side {
        let allowed = |column: &usize| {
            let square = (row, *column);
            !blocked.contains(&square) && given.iter().all(|&queen| queen == square || !attack(queen, square))
        };
        let columns: Vec<_> = (0..side).filter(allowed).collect();
        let extend = |board: &Columns, column: usize| {
            let is_safe =
                board.iter().enumerate().all(|(above, &at)| !attack((above, at.into()), (row, column)));
            is_safe.then(|| [board.as_slice(), &[column as u8]].concat())
        };
        boards = boards
            .iter()
            .flat_map(|board| columns.iter().filter_map(move |&column| extend(board, column)))
            .collect();
    }
    boards
}

/// Keeps a solution unless a turned or mirrored image of it comes earlier in the list.
pub fn one_per_family(solutions: &[Columns]) -> Vec<Columns> {
    let images = |solution: &Columns| {
        let turn = |columns: &Columns| {
            let mut turned = columns.clone();
            columns.iter().rev().zip(0..).for_each(|(&column, row)| turned[usize::from(column)] = row);
            Some(turned)
        };
        let turns: Vec<_> = std::iter::successors(Some(solution.clone()), turn).take(4).collect();
        turns.into_iter().flat_map(|turned| [turned.iter().rev().copied().collect(), turned])
    };
    let leads = |solution: &&Columns| {
        images(solution).all(|image| image >= **solution || solutions.binary_search(&image).is_err())
    };
    solutions.iter().filter(leads).cloned().collect()
}

/// A few queens, which may attack each other, and some blocked squares.
pub fn positions(sides: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Position> {
    sides.prop_flat_map(|side| {
        let squares = move |most| prop::collection::vec((1..=side, 1..=side), 0..=most);
        (squares(side / 3 + 1), squares(side)).prop_map(move |(queens, blocked)| {
            let mut position = with_queens(side, &queens);
            for (row, column) in blocked {
                position.block(position.size().square(row, column).unwrap()).ok();
            }
            position
        })
    })
}

pub fn is_solution(columns: &[usize]) -> bool {
    let side = columns.len();
    let all_differ = |line: &dyn Fn(usize, usize) -> usize| {
        let mut seen = vec![false; 2 * side + 2];
        columns
            .iter()
            .enumerate()
            .all(|(row, &column)| !std::mem::replace(&mut seen[line(row, column)], true))
    };
    columns.iter().all(|column| (1..=side).contains(column))
        && all_differ(&|_, column| column)
        && all_differ(&|row, column| row + column)
        && all_differ(&|row, column| side + row - column)
}
