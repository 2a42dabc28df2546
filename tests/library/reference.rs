//! The plainest search there is, and random positions to try it on.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use queens::{Position, Size, Solution, Square};

use crate::plain_rules::{attack, places};

/// The column of the queen in each row, counted from 0.
pub type Columns = Vec<u8>;

pub fn columns_of(solution: &Solution) -> Columns {
    solution.columns().map(|column| column as u8 - 1).collect()
}

pub fn has_queen_on(columns: &[u8], square: Square) -> bool {
    usize::from(columns[square.row_number() - 1]) + 1 == square.column_number()
}

/// Makes a property test try this many cases, the same ones on every run.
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

/// All solutions of a position, in ascending order.
pub fn solutions(position: &Position) -> Vec<Columns> {
    let given = places(position.queens());
    let blocked = places(position.blocked());
    let is_allowed = |square| {
        !blocked.contains(&square) && given.iter().all(|&queen| queen == square || !attack(queen, square))
    };
    let side = position.size().get();
    let mut boards = vec![Columns::new()];
    for row in 0..side {
        let allowed: Vec<_> = (0..side).filter(|column| is_allowed((row + 1, column + 1))).collect();
        let mut longer = Vec::new();
        for board in &boards {
            for &column in &allowed {
                if board.iter().enumerate().all(|(above, &at)| !attack((above, at.into()), (row, column))) {
                    longer.push([board.as_slice(), &[column as u8]].concat());
                }
            }
        }
        boards = longer;
    }
    boards
}

fn quarter_turn(solution: &Columns) -> Columns {
    let mut turned = solution.clone();
    for (row_from_bottom, &column) in solution.iter().rev().enumerate() {
        turned[usize::from(column)] = row_from_bottom as u8;
    }
    turned
}

/// The four turns of a solution, and the mirror image of each.
fn images(solution: &Columns) -> Vec<Columns> {
    let mut images = Vec::new();
    let mut turned = solution.clone();
    for _ in 0..4 {
        turned = quarter_turn(&turned);
        images.push(turned.iter().rev().copied().collect());
        images.push(turned.clone());
    }
    images
}

/// Keeps a solution unless a turned or mirrored image of it comes earlier in the list.
pub fn one_per_family(solutions: &[Columns]) -> Vec<Columns> {
    let has_earlier_image = |solution: &Columns| {
        images(solution).iter().any(|image| image < solution && solutions.binary_search(image).is_ok())
    };
    solutions.iter().filter(|solution| !has_earlier_image(solution)).cloned().collect()
}

/// Random positions with a few queens, which may attack each other, and some blocked squares.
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

/// Whether these columns, counted from 1, are a solution. It takes linear time, for the sake of huge boards.
pub fn is_solution(columns: &[usize]) -> bool {
    let side = columns.len();
    let all_differ = |line_of: &dyn Fn(usize, usize) -> usize| {
        let mut is_taken = vec![false; 2 * side + 2];
        for (row, &column) in columns.iter().enumerate() {
            let line = line_of(row, column);
            if is_taken[line] {
                return false;
            }
            is_taken[line] = true;
        }
        true
    };
    columns.iter().all(|column| (1..=side).contains(column))
        && all_differ(&|_, column| column)
        && all_differ(&|row, column| row + column)
        && all_differ(&|row, column| side + row - column)
}
