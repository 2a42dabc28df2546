//! What all local searches keep: the board, where its queens may go, the random numbers and the records.

use std::sync::Arc;

use super::full_board::FullBoard;
use crate::board::{Position, Square, SquareSet, bits};
use crate::message::message;
use crate::trace::conflict_history::Readings;
use crate::trace::remark::{Fact, Remark, Variable, remark};
use crate::trace::{ConflictHistory, Ending, SearchProgress, Step, Tuning, random};

/// A move of a queen along her row.
#[derive(Clone, Copy, PartialEq)]
pub struct QueenMove {
    pub from: Square,
    pub to: Square,
}

#[derive(Clone)]
pub struct LocalState {
    /// The queens that must stay, and the blocked squares.
    pub position: Arc<Position>,
    /// For each row, the columns that its queen may stand in.
    allowed: Arc<[u64]>,
    /// The current board, or `None` until the first has been drawn.
    pub board: Option<FullBoard>,
    /// The square that a student has chosen, which takes the place of the next random choice.
    pub(super) students_choice: Option<Square>,
    pub random: fastrand::Rng,
    pub progress: SearchProgress,
    pub conflict_history: ConflictHistory,
}

/// A given queen must stay where she is. Any other may stand on every square of her row that is not blocked.
fn allowed_columns(position: &Position, row: usize) -> u64 {
    let given = position.queens.row(row);
    if given != 0 { given } else { position.unblocked_columns(row) }
}

impl LocalState {
    pub(super) fn new(given: &Position, tuning: &Tuning) -> Self {
        let mut position = given.clone();
        let mut board = None;
        let mut conflict_history = ConflictHistory::default();
        let mut progress = SearchProgress::starting_from(given);
        if tuning.frees_queens && given.has_one_queen_a_row() {
            // The given queens make the first board, and all of them may move.
            position.queens = SquareSet::default();
            let first_board = FullBoard::new(given.queens().map(|queen| queen.column as u8).collect());
            if first_board.pairs() > 0 {
                // Their conflicts are there to be repaired, and do not end the search.
                progress = SearchProgress::starting_from(&position);
            }
            conflict_history.record(0, first_board.pairs(), Readings::default());
            board = Some(first_board);
        }
        let rows = 0..position.size().get();
        let allowed: Arc<[u64]> = rows.map(|row| allowed_columns(&position, row)).collect();
        if progress.ending.is_none() && allowed.contains(&0) {
            progress.ending = Some(Ending::Exhausted);
        }
        Self {
            position: Arc::new(position),
            allowed,
            board,
            students_choice: None,
            random: fastrand::Rng::with_seed(tuning.seed),
            progress,
            conflict_history,
        }
    }

    pub fn side(&self) -> usize {
        self.allowed.len()
    }

    /// The number of pairs of queens on a full board, whether they attack each other or not.
    pub fn all_pairs(&self) -> u32 {
        (self.side() * (self.side() - 1) / 2) as u32
    }

    /// The number of attacking pairs on the current board.
    pub fn pairs(&self) -> u32 {
        self.board.as_ref().map_or(0, FullBoard::pairs)
    }

    /// The queens of the current board that were not given.
    pub fn free_queens(&self) -> Vec<Square> {
        let Some(board) = &self.board else { return Vec::new() };
        bits(self.position.empty_rows()).map(|row| board.queen_in(row)).collect()
    }

    /// The other squares of its row that a queen may move to.
    pub fn squares_beside(&self, queen: Square) -> impl Iterator<Item = Square> + Clone + use<> {
        bits(self.allowed[queen.row] & !(1 << queen.column)).map(move |column| Square::at(queen.row, column))
    }

    /// Chooses one of these squares at random, unless a student has made the choice.
    pub fn choose(&mut self, squares: &[Square]) -> Option<Square> {
        if let Some(choice) = self.students_choice.take() {
            return Some(choice);
        }
        random::pick(&mut self.random, squares.iter().copied())
    }

    /// Picks a random queen that can move, and a random square for her.
    pub fn random_move(&mut self) -> Option<QueenMove> {
        let mut movable_rows = 0;
        for (row, columns) in self.allowed.iter().enumerate() {
            if columns.count_ones() > 1 {
                movable_rows |= 1 << row;
            }
        }
        let row = random::pick(&mut self.random, bits(movable_rows))?;
        let from = self.board.as_ref()?.queen_in(row);
        let squares = self.squares_beside(from);
        let to = random::pick(&mut self.random, squares)?;
        Some(QueenMove { from, to })
    }

    /// Draws a board with each queen in a random one of her allowed columns.
    pub fn random_board(&mut self) -> FullBoard {
        let mut columns = Vec::new();
        for &allowed in self.allowed.iter() {
            if let Some(column) = random::pick(&mut self.random, bits(allowed)) {
                columns.push(column as u8);
            }
        }
        FullBoard::new(columns)
    }

    /// Takes a step that replaces the whole board.
    pub fn set_board(&mut self, board: FullBoard) {
        self.board = Some(board);
        self.progress.counters.placements += u64::from(self.position.empty_rows().count_ones());
        self.record_change();
    }

    /// Takes a step that moves a queen along her row.
    pub fn move_queen(&mut self, to: Square) {
        if let Some(board) = &mut self.board {
            board.move_queen(to);
        }
        self.progress.counters.backtracks += 1;
        self.progress.counters.placements += 1;
        self.record_change();
    }

    fn record_change(&mut self) {
        let is_solved = self.pairs() == 0;
        self.progress.record(Step::Change, is_solved);
        if is_solved {
            self.progress.ending = Some(Ending::FoundOne);
        }
    }

    /// Adds the step just taken to the chart of the attacking pairs.
    pub fn plot(&mut self, pairs: u32) {
        self.plot_with(pairs, Readings::default());
    }

    /// Adds the step just taken to that chart, and to the strategy's own.
    pub fn plot_with(&mut self, pairs: u32, readings: Readings) {
        self.conflict_history.record(self.progress.counters.steps(), pairs, readings);
    }

    pub fn has_restarted(&self) -> bool {
        self.conflict_history.restarts > 0
    }

    /// The variable that counts the restarts, unless none are allowed.
    pub fn restarts_used(&self, most: u64) -> Option<Variable> {
        if most == 0 {
            return None;
        }
        let used = message!("part-of-whole", part = self.conflict_history.restarts, whole = most);
        Some(Variable::new(message!("setting-restarts"), used))
    }

    pub fn narrate_move(&self, QueenMove { from, to }: QueenMove) -> Remark {
        remark!(
            "step-moved",
            row = Fact::Row(from.row),
            from = Fact::Column(from.column),
            to = Fact::Column(to.column),
            pairs = self.pairs()
        )
    }

    pub fn narrate_random_board(&self) -> Remark {
        remark!(
            "step-random-board",
            is_restart = self.has_restarted(),
            has_givens = !self.position.queens.is_empty(),
            pairs = self.pairs()
        )
    }
}
