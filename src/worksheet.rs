//! Draws the questions of a worksheet from a seed, and works out their answers.
//!
//! All boards here are as a search has them, which fills rows. Only numbers of a fixed width are drawn, so that a seed
//! gives the same questions on every machine.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::board::{Position, Size, Square};
use crate::cancel::{Cancel, Cancelled};
use crate::play::{Level, puzzle};
use crate::solve::{self, large};
use crate::trace::{STRATEGIES, Search, Step, Tuning};

pub const SIDES: RangeInclusive<usize> = 5..=10;
pub const MOST_VARIANTS: usize = 40;
pub const MOVES_ASKED_FOR: usize = 5;
const BOARDS_TO_JUDGE: usize = 3;
/// A wrong board has at most this many attacking pairs, so that it takes a good look, and the key can name them all.
const MOST_PAIRS_ON_A_WRONG_BOARD: usize = 2;
/// Every move is weighed by hand, so that board is small whatever the size of the others.
const SIDE_TO_CLIMB: usize = 5;
/// The moves are asked for from one of this many of backtracking's first.
const LATEST_START: u32 = 3000;

/// The questions for one student. Each is drawn whether or not it is asked, so that leaving one out changes no other.
#[derive(Clone, PartialEq)]
pub struct Variant {
    /// Full boards, of which at least one is no solution.
    pub to_judge: Vec<Position>,
    pub puzzle: Puzzle,
    pub moves: NextMoves,
    pub climb: Climb,
}

#[derive(Clone, PartialEq)]
pub struct Puzzle {
    pub clues: Position,
    pub solution: Position,
}

#[derive(Clone, PartialEq)]
pub struct NextMoves {
    /// Backtracking has just placed the lowest queen of this board.
    pub board: Position,
    pub moves: Vec<Step>,
    pub board_after: Position,
}

#[derive(Clone, PartialEq)]
pub struct Climb {
    pub board: Position,
    /// For each empty square, the attacking pairs that there would be if the queen of its row moved there.
    pub pairs_after: Vec<(Square, u64)>,
    /// The one square that leaves the fewest, which are fewer than the board has.
    pub best: (Square, u64),
}

/// Each variant differs in every question from the one before it, and does not depend on how many follow.
pub fn variants(size: Size, seed: u64, count: usize, cancel: &Cancel) -> Result<Vec<Variant>, Cancelled> {
    let mut author = Author { size, random: Rng::with_seed(seed), cancel };
    let mut variants: Vec<Variant> = Vec::new();
    while variants.len() < count {
        cancel.check()?;
        let next = author.variant()?;
        if variants.last().is_none_or(|neighbour| neighbour.has_nothing_of(&next)) {
            variants.push(next);
        }
    }
    Ok(variants)
}

impl Variant {
    fn has_nothing_of(&self, other: &Self) -> bool {
        self.to_judge != other.to_judge
            && self.puzzle.solution.queens != other.puzzle.solution.queens
            && self.moves.moves != other.moves.moves
            && self.climb.best != other.climb.best
    }
}

/// Backtracking on the empty board, before its first step.
pub fn backtracking(size: Size) -> Box<dyn Search> {
    (STRATEGIES[0].start)(&Position::empty(size), Tuning::default())
}

fn pairs_on(board: &Position) -> u64 {
    board.attacking_pairs().count() as u64
}

/// The board after the queen of this square's row has moved to it.
fn after_move(board: &Position, to: Square) -> Position {
    Position::empty(board.size()).with_queens(board.queens().filter(|queen| queen.row != to.row).chain([to]))
}

struct Author<'a> {
    size: Size,
    random: Rng,
    cancel: &'a Cancel,
}

impl Author<'_> {
    fn variant(&mut self) -> Result<Variant, Cancelled> {
        let puzzle = self.puzzle()?;
        let to_judge = self.boards_to_judge(&puzzle.solution)?;
        Ok(Variant { to_judge, puzzle, moves: self.next_moves(), climb: self.climb() })
    }

    fn below(&mut self, limit: usize) -> usize {
        self.random.u32(..limit as u32) as usize
    }

    fn puzzle(&mut self) -> Result<Puzzle, Cancelled> {
        loop {
            self.cancel.check()?;
            let Ok(layout) = puzzle::generate(self.size, Level::Easy, self.random.u64(..), self.cancel)
            else {
                continue;
            };
            let clues = layout.position;
            if let Some(solution) = solve::finish(&clues, 0, self.cancel)? {
                return Ok(Puzzle { solution: clues.with_queens(solution.queens()), clues });
            }
        }
    }

    /// None is made from `secret`, which is the answer to another question on the sheet.
    fn boards_to_judge(&mut self, secret: &Position) -> Result<Vec<Position>, Cancelled> {
        let surely_wrong = self.below(BOARDS_TO_JUDGE);
        let mut used = vec![secret.queens.clone()];
        let mut boards = Vec::new();
        while boards.len() < BOARDS_TO_JUDGE {
            let Some(solution) = large::at_random(self.size.get(), self.random.u64(..), self.cancel)? else {
                break;
            };
            let solution = Position::empty(self.size).with_queens(solution.queens());
            if used.contains(&solution.queens) {
                continue;
            }
            used.push(solution.queens.clone());
            let is_wrong = boards.len() == surely_wrong || self.below(5) < 2;
            boards.push(if is_wrong { self.spoilt(&solution) } else { solution });
        }
        Ok(boards)
    }

    /// Moves one queen along her row, or makes two exchange their columns, which leaves only diagonals to find.
    fn spoilt(&mut self, solution: &Position) -> Position {
        let queens: Vec<_> = solution.queens().collect();
        loop {
            let one = queens[self.below(queens.len())];
            let other = queens[self.below(queens.len())];
            let mut board = after_move(solution, Square::at(one.row, other.column));
            if self.below(4) > 0 {
                board = after_move(&board, Square::at(other.row, one.column));
            }
            if (1..=MOST_PAIRS_ON_A_WRONG_BOARD).contains(&board.attacking_pairs().count()) {
                return board;
            }
        }
    }

    /// The moves both place a queen and take one back. No solution is among them, since it might be the puzzle's.
    fn next_moves(&mut self) -> NextMoves {
        let mut search = backtracking(self.size);
        let mut to_skip = self.random.u32(..LATEST_START);
        loop {
            search.make_move();
            if search.progress().ending.is_some() {
                search = backtracking(self.size);
            } else if to_skip > 0 {
                to_skip -= 1;
            } else if let Some(moves) = NextMoves::after(&*search) {
                return moves;
            }
        }
    }

    fn climb(&mut self) -> Climb {
        let empty = Position::empty(Size::new(SIDE_TO_CLIMB).expect("the side is small"));
        loop {
            let queens: Vec<_> =
                (0..SIDE_TO_CLIMB).map(|row| Square::at(row, self.below(SIDE_TO_CLIMB))).collect();
            if let Some(climb) = Climb::on(empty.with_queens(queens)) {
                return climb;
            }
        }
    }
}

impl NextMoves {
    /// Returns `None` unless this step makes a good question.
    fn after(start: &dyn Search) -> Option<Self> {
        let is_placement = |step: &Step| matches!(step, Step::Place(_));
        if !is_placement(&start.progress().last?) || start.progress().solved {
            return None;
        }
        let mut search = start.snapshot();
        let mut moves = Vec::new();
        while moves.len() < MOVES_ASKED_FOR {
            search.make_move();
            if search.progress().solved || search.progress().ending.is_some() {
                return None;
            }
            moves.push(search.progress().last?);
        }
        if moves.iter().all(is_placement) || !moves.iter().any(is_placement) {
            return None;
        }
        Some(Self { board: start.board(), moves, board_after: search.board() })
    }
}

impl Climb {
    /// Returns `None` unless one move is better than all others, and than staying.
    fn on(board: Position) -> Option<Self> {
        let empty_squares = board.size().squares().filter(|&square| !board.queens.contains(square));
        let pairs_after: Vec<_> = empty_squares.map(|to| (to, pairs_on(&after_move(&board, to)))).collect();
        let best @ (_, fewest) = *pairs_after.iter().min_by_key(|(_, pairs)| pairs)?;
        let is_alone = pairs_after.iter().filter(|&&(_, pairs)| pairs == fewest).count() == 1;
        if is_alone && fewest < pairs_on(&board) { Some(Self { board, pairs_after, best }) } else { None }
    }
}
