//! What the local searches share: where they may put a queen, their chance, and their records.

use std::sync::Arc;

use super::full_board::FullBoard;
use crate::board::{Labels, Position, Square, bits};
use crate::trace::conflict_history::Readings;
use crate::trace::{
    ConflictHistory, Ending, Mark, Population, Search, SearchProgress, Step, Tuning, Turn, narration,
};
use crate::words::{Caption, counted, grouped};

/// What tells one local search from another. Its methods are those of [`Search`].
pub(in crate::trace) trait LocalMethod: Clone + Send + 'static {
    /// What it calls one of the moves that its course counts.
    const MOVE: &str = "move";

    fn new(walk: &LocalState, tuning: &Tuning) -> Self;

    fn step(&mut self, walk: &mut LocalState);

    fn narrate(&self, walk: &LocalState, labels: Labels) -> Caption;

    fn code_lines(&self, walk: &LocalState) -> Vec<usize>;

    fn checks(&self, walk: &LocalState) -> u64;

    fn memory(&self, walk: &LocalState) -> Vec<(String, String)>;

    fn marks(&self, walk: &LocalState) -> Vec<Mark>;

    fn queens(&self, walk: &LocalState) -> Vec<Square> {
        walk.free_queens()
    }

    fn population(&self) -> Option<&Population> {
        None
    }

    /// The move that is due now, if it is one for a student.
    fn turn(&self, _walk: &LocalState) -> Option<Turn> {
        None
    }

    fn objection(&self, _walk: &LocalState, _square: Square, _labels: Labels) -> Option<String> {
        None
    }
}

#[derive(Clone)]
pub(in crate::trace) struct LocalState {
    /// The queens that stay, and the blocked squares.
    pub position: Arc<Position>,
    /// For each row, the columns that its queen may stand in.
    allowed: Arc<[u64]>,
    /// `None` before the first is drawn.
    pub board: Option<FullBoard>,
    /// A student's choice, which stands in for the next pick.
    students_choice: Option<Square>,
    pub random: fastrand::Rng,
    pub progress: SearchProgress,
    pub conflict_history: ConflictHistory,
}

impl LocalState {
    fn new(given: &Position, tuning: &Tuning) -> Self {
        let (mut position, mut conflict_history) = (given.clone(), ConflictHistory::default());
        let board = (tuning.frees_queens && given.has_one_queen_a_row()).then(|| {
            position.queens = Default::default();
            FullBoard::new(given.queens().map(|queen| queen.column as u8).collect())
        });
        let allowed = |row| match position.queens.row(row) {
            0 => position.size().full_row() & !position.blocked.row(row),
            fixed => fixed,
        };
        let allowed: Arc<[u64]> = (0..position.size().get()).map(allowed).collect();
        let is_broken = board.as_ref().is_some_and(|board| board.pairs() > 0);
        let mut progress = SearchProgress::starting_from(if is_broken { &position } else { given });
        if allowed.contains(&0) {
            progress.ending.get_or_insert(Ending::Exhausted);
        }
        board.iter().for_each(|board| conflict_history.record(0, board.pairs(), Readings::default()));
        let random = fastrand::Rng::with_seed(tuning.seed);
        Self {
            position: position.into(),
            allowed,
            board,
            students_choice: None,
            random,
            progress,
            conflict_history,
        }
    }

    pub fn side(&self) -> usize {
        self.allowed.len()
    }

    /// Of queens on a full board, whether they attack or not.
    pub fn all_pairs(&self) -> u32 {
        (self.side() * (self.side() - 1) / 2) as u32
    }

    pub fn pairs(&self) -> u32 {
        self.board.as_ref().map_or(0, FullBoard::pairs)
    }

    pub fn free_queens(&self) -> Vec<Square> {
        let rows = bits(self.position.empty_rows());
        self.board.iter().flat_map(|board| rows.clone().map(|row| board.queen_in(row))).collect()
    }

    /// The other squares of its row that a queen may move to.
    pub fn squares_beside(&self, queen: Square) -> impl Iterator<Item = Square> + Clone + use<> {
        bits(self.allowed[queen.row] & !(1 << queen.column)).map(move |column| Square::at(queen.row, column))
    }

    /// Drawn as a `u32`, so that a seed gives the same search on every machine.
    pub fn pick(&mut self, mut squares: impl Iterator<Item = Square> + Clone) -> Option<Square> {
        let count = squares.clone().count() as u32;
        self.students_choice
            .take()
            .or_else(|| (count > 0).then(|| squares.nth(self.random.u32(..count) as usize))?)
    }

    /// A random queen that can move, and a random square for her.
    pub fn random_move(&mut self) -> Option<(Square, Square)> {
        let rows = self.allowed.iter().enumerate().filter(|(_, columns)| columns.count_ones() > 1);
        let rows: u64 = rows.map(|(row, _)| 1 << row).sum();
        let row = self.pick(bits(rows).map(|row| Square::at(row, 0)))?.row;
        let from = self.board.as_ref()?.queen_in(row);
        Some((from, self.pick(self.squares_beside(from))?))
    }

    pub fn random_board(&mut self) -> FullBoard {
        let mut columns = Vec::new();
        for row in 0..self.side() {
            let squares = bits(self.allowed[row]).map(|column| Square::at(row, column));
            columns.extend(self.pick(squares).map(|square| square.column as u8));
        }
        FullBoard::new(columns)
    }

    /// A step that shows another board.
    pub fn set_up(&mut self, board: FullBoard) {
        self.board = Some(board);
        self.progress.counters.placements += u64::from(self.position.empty_rows().count_ones());
        self.changed();
    }

    /// A step that moves a queen along her row.
    pub fn shift(&mut self, to: Square) {
        self.board.iter_mut().for_each(|board| board.shift(to));
        self.progress.counters.backtracks += 1;
        self.progress.counters.placements += 1;
        self.changed();
    }

    fn changed(&mut self) {
        self.progress.record(Step::Change, self.pairs() == 0);
        self.progress.ending = self.progress.solved.then_some(Ending::FoundOne);
    }

    /// Adds the step just taken to the course.
    pub fn plot(&mut self, pairs: u32) {
        self.plot_with(pairs, Readings::default());
    }

    pub fn plot_with(&mut self, pairs: u32, readings: Readings) {
        self.conflict_history.record(self.progress.counters.steps(), pairs, readings);
    }

    /// "2 of 30", for what the search has in mind.
    pub fn restarts_used(&self, most: u64) -> (String, String) {
        ("Restarts".into(), format!("{} of {}", grouped(self.conflict_history.restarts), grouped(most)))
    }

    pub fn narrate_shift(&self, from: Square, to: Square, labels: Labels) -> String {
        format!(
            "The queen in {} moves from {} to {}, which leaves {}.",
            labels.row(from.row),
            labels.column(from.column),
            labels.column(to.column),
            narration::pairs(self.pairs())
        )
    }

    pub fn narrate_random_board(&self, labels: Labels) -> String {
        let restart = if self.conflict_history.restarts > 0 { "Restart: " } else { "" };
        let row = labels.wording(if self.position.queens.is_empty() { "<row>" } else { "empty <row>" });
        format!("{restart}each {row} gets a queen at random, which makes {}.", narration::pairs(self.pairs()))
    }
}

#[derive(Clone)]
pub(in crate::trace) struct Local<M> {
    walk: LocalState,
    method: M,
}

impl<M: LocalMethod> Local<M> {
    pub fn start(position: &Position, tuning: Tuning) -> Box<dyn Search> {
        let walk = LocalState::new(position, &tuning);
        Box::new(Self { method: M::new(&walk, &tuning), walk })
    }
}

impl<M: LocalMethod> Search for Local<M> {
    fn position(&self) -> &Position {
        &self.walk.position
    }

    fn progress(&self) -> &SearchProgress {
        &self.walk.progress
    }

    fn queens(&self) -> Vec<Square> {
        self.method.queens(&self.walk)
    }

    fn advance(&mut self, steps: u64) {
        for _ in 0..steps {
            if self.walk.progress.ending.is_some() {
                return;
            }
            self.method.step(&mut self.walk);
        }
    }

    fn narrate(&self, step: Step, labels: Labels) -> Caption {
        match step {
            Step::Place(square) if self.walk.progress.solved => narration::solution(self, square, labels),
            _ => self.method.narrate(&self.walk, labels),
        }
    }

    fn code_lines(&self, _step: Step) -> Vec<usize> {
        self.method.code_lines(&self.walk)
    }

    fn checks(&self, _step: Step) -> u64 {
        self.method.checks(&self.walk)
    }

    fn memory(&self, _labels: Labels) -> Vec<(String, String)> {
        self.method.memory(&self.walk)
    }

    fn conflict_history(&self) -> Option<&ConflictHistory> {
        Some(&self.walk.conflict_history)
    }

    fn population(&self) -> Option<&Population> {
        self.method.population()
    }

    fn marks(&self) -> Vec<Mark> {
        self.method.marks(&self.walk)
    }

    fn next_turn(&mut self) -> Option<Turn> {
        // Bounded, since a climb on a board without moves may restart millions of times.
        for _ in 0..1000 {
            match self.method.turn(&self.walk) {
                _ if self.walk.progress.ending.is_some() => break,
                Some(turn) => return Some(turn),
                None => self.advance(1),
            }
        }
        None
    }

    fn objection(&self, square: Square, labels: Labels) -> Option<String> {
        self.method.objection(&self.walk, square, labels)
    }

    fn play(&mut self, square: Square) {
        self.walk.students_choice = Some(square);
        (self as &mut dyn Search).make_move();
    }

    fn work_done(&self) -> String {
        let moves = counted(self.walk.conflict_history.moves, M::MOVE);
        match self.walk.conflict_history.restarts {
            0 => moves,
            restarts => format!("{moves} and {}", counted(restarts, "restart")),
        }
    }

    fn slice(&self) -> u64 {
        ((1 << 18) / self.walk.side().pow(2) as u64).next_power_of_two()
    }

    fn snapshot(&self) -> Box<dyn Search> {
        Box::new(self.clone())
    }
}
