//! Breadth-first search. Its queue always holds partial boards in ascending order, so the next one
//! is worked out instead of stored, and a snapshot stays small however long the queue is.

use std::sync::Arc;

use crate::board::{Attacks, Position, Square, bits, bits_above};
use crate::message::message;
use crate::trace::pseudo_code::pseudo_code;
use crate::trace::remark::{Narration, Remark, Variable, remark};
use crate::trace::row_scan::RowScan;
use crate::trace::start_position::StartPosition;
use crate::trace::strategy::{Ability, Family, PanelCounter, Sign, Strategy};
use crate::trace::tier::{Fate, Tier};
use crate::trace::{Ending, Search, SearchProgress, Step, Tuning, Turn, narration};

/// This limit stands for the memory that a real queue would run out of. Empty boards up to 12×12 stay below it.
const FRONTIER_LIMIT: u64 = 1_000_000;

pseudo_code! {
    0 "breadth-first-code-start-queue"   => START_QUEUE,
    0 "breadth-first-code-while-waiting" => WHILE_WAITING,
    1 "breadth-first-code-take-oldest"   => TAKE_OLDEST,
    1 "code-for-each-column"             => FOR_EACH_COLUMN,
    2 "code-if-safe"                     => IF_SAFE,
    3 "breadth-first-code-copy"          => COPY,
    3 "code-if-full"                     => SOLUTION,
    3 "breadth-first-code-queue-copy"    => QUEUE_COPY,
}

pub(super) static STRATEGY: Strategy = Strategy {
    name: "breadth-first",
    title: &message!("breadth-first"),
    summary: &remark!("breadth-first.summary"),
    code: &CODE,
    family: Family::Blind,
    abilities: &[Ability::FindsAll, Ability::TakesTurns],
    parameters: &[],
    counters: &[PanelCounter::TESTS, PanelCounter::PLACEMENTS, PanelCounter::SOLUTIONS],
    legend: &[Sign::Attacked, Sign::Passed, Sign::Failed, Sign::Attacker],
    plot: None,
    colour: 1,
    start: BreadthFirst::start,
};

#[derive(Clone)]
struct BreadthFirst {
    start: Arc<StartPosition>,
    empty_rows: Vec<usize>,
    /// The search's own queens on the board being extended.
    parent: Vec<Square>,
    scan: RowScan,
    /// The number of steps that were taken before the scan began.
    entered_at: u64,
    /// Whether the last step found a safe square, which the next gives a queen.
    is_placement_due: bool,
    /// The number of boards in the queue that have as many queens as `parent`.
    waiting: u64,
    /// The number of boards in the queue that have one queen more.
    queued: u64,
    largest_frontier: u64,
    progress: SearchProgress,
}

impl BreadthFirst {
    fn start(position: &Position, _: Tuning) -> Box<dyn Search> {
        let mut search = Self {
            start: StartPosition::shared(position),
            empty_rows: bits(position.empty_rows()).collect(),
            parent: Vec::new(),
            scan: RowScan::default(),
            entered_at: 0,
            is_placement_due: false,
            waiting: 0,
            queued: 0,
            largest_frontier: 0,
            progress: SearchProgress::starting_from(position),
        };
        if search.progress.ending.is_none() {
            search.begin_scan();
        }
        Box::new(search)
    }

    /// The safe columns of the first row that these queens leave empty.
    fn safe_columns_after(&self, queens: &[Square]) -> u64 {
        self.start.safe_columns(self.empty_rows[queens.len()], Attacks::of(queens))
    }

    fn begin_scan(&mut self) {
        self.scan = RowScan {
            row: self.empty_rows[self.parent.len()],
            open: self.safe_columns_after(&self.parent),
            side: self.start.side(),
            ..RowScan::default()
        };
        self.entered_at = self.progress.counters.steps();
    }

    /// Moves `parent` on to the oldest board in the queue, which must not be empty.
    fn take_oldest(&mut self) {
        let depth = self.parent.len();
        if self.waiting > 0 {
            let last_queen = self.parent.pop();
            self.find_next_board(depth, last_queen);
        } else {
            // Every board of this depth has been extended, so their copies are next.
            self.waiting = self.queued;
            self.queued = 0;
            self.parent.clear();
            self.find_next_board(depth + 1, None);
        }
        self.waiting -= 1;
        self.begin_scan();
    }

    /// Backtracks from `parent` to the next board in ascending order that has `depth` queens. `taken_back` is the
    /// queen that has just left the first empty row, whose next queen must stand to the right of her.
    fn find_next_board(&mut self, depth: usize, mut taken_back: Option<Square>) {
        while self.parent.len() < depth {
            let mut columns = self.safe_columns_after(&self.parent);
            if let Some(queen) = taken_back {
                columns &= bits_above(queen.column);
            }
            if let Some(column) = bits(columns).next() {
                self.parent.push(Square::at(self.empty_rows[self.parent.len()], column));
                taken_back = None;
            } else {
                taken_back = self.parent.pop();
            }
        }
    }

    /// Whether one more queen fills the board being extended.
    fn is_in_last_row(&self) -> bool {
        self.parent.len() + 1 == self.empty_rows.len()
    }

    /// Whether every square of the row has been tested.
    fn is_row_tested(&self) -> bool {
        self.scan.tested == self.scan.side
    }

    /// Copies the board with a queen on the square just found safe, and queues the copy unless it is a solution.
    #[inline]
    fn extend_board(&mut self) {
        let is_solution = self.is_in_last_row();
        self.progress.placed_at_level(self.scan.square(), self.parent.len(), is_solution);
        if !is_solution {
            self.queued += 1;
        }
        self.largest_frontier = self.largest_frontier.max(self.frontier());
        self.is_placement_due = false;
    }

    /// The length of the queue.
    fn frontier(&self) -> u64 {
        self.waiting + self.queued
    }

    /// The square of the next queen, if the board being extended has one left.
    fn next_square(&self) -> Option<Square> {
        if self.is_placement_due {
            return Some(self.scan.square());
        }
        let column = bits(self.scan.open).find(|&column| column >= self.scan.tested)?;
        Some(Square::at(self.scan.row, column))
    }

    fn queen_just_added(&self) -> Option<Square> {
        match self.progress.last {
            Some(Step::Place(square)) => Some(square),
            _ => None,
        }
    }
}

impl Search for BreadthFirst {
    fn position(&self) -> &Position {
        &self.start.position
    }

    fn progress(&self) -> &SearchProgress {
        &self.progress
    }

    fn queens(&self) -> Vec<Square> {
        self.parent.iter().copied().chain(self.queen_just_added()).collect()
    }

    fn advance(&mut self, mut steps: u64) {
        while steps > 0 && self.progress.ending.is_none() {
            if self.is_placement_due {
                self.extend_board();
                steps = if self.progress.solved { 0 } else { steps - 1 };
            } else {
                if self.is_row_tested() {
                    self.take_oldest();
                }
                self.is_placement_due = self.scan.test_until_safe(&mut steps, &mut self.progress);
            }
            if self.frontier() > FRONTIER_LIMIT {
                self.progress.ending = Some(Ending::FrontierFull { limit: FRONTIER_LIMIT });
            } else if self.frontier() == 0 && self.is_row_tested() && !self.is_placement_due {
                self.progress.ending = Some(Ending::Exhausted);
            }
        }
    }

    fn narrate(&self, step: Step) -> Narration {
        let boards = self.frontier();
        match step {
            Step::Place(square) if self.progress.solved => {
                narration::solution(&self.board(), self.progress.counters.solutions, square)
            }
            Step::Test { square, .. } if square.column == 0 && !self.parent.is_empty() => Narration::new(
                narration::test(&self.board(), square),
                remark!("breadth-first-next-board", boards),
            ),
            Step::Test { square, .. } => Narration::new(
                narration::test(&self.board(), square),
                remark!("breadth-first-waiting", boards),
            ),
            _ => Narration::new(
                remark!("breadth-first-copied", square = self.scan.square()),
                remark!("breadth-first-copied.detail", boards),
            ),
        }
    }

    fn code_lines(&self, step: Step) -> Vec<usize> {
        match step {
            Step::Test { square, .. } if square.column > 0 => vec![line::IF_SAFE],
            Step::Test { .. } if self.parent.is_empty() => vec![
                line::START_QUEUE,
                line::WHILE_WAITING,
                line::TAKE_OLDEST,
                line::FOR_EACH_COLUMN,
                line::IF_SAFE,
            ],
            Step::Test { .. } => {
                vec![line::WHILE_WAITING, line::TAKE_OLDEST, line::FOR_EACH_COLUMN, line::IF_SAFE]
            }
            Step::Place(_) if self.progress.solved => vec![line::COPY, line::SOLUTION],
            _ => vec![line::COPY, line::QUEUE_COPY],
        }
    }

    fn checks(&self, step: Step) -> u64 {
        match step {
            Step::Test { square, .. } => self.start.checks_to_test(square, self.parent.iter().copied()),
            _ => 0,
        }
    }

    fn memory(&self) -> Vec<Variable> {
        let queens = self.parent.len() as u64;
        vec![
            Variable::new(message!("breadth-first-waiting-with", queens), self.waiting),
            Variable::new(message!("breadth-first-waiting-with", queens = queens + 1), self.queued),
            Variable::new(message!("breadth-first-largest"), self.largest_frontier),
            Variable::new(message!("breadth-first-limit"), FRONTIER_LIMIT),
        ]
    }

    fn tiers(&self) -> Vec<Tier> {
        let current_fate = match self.queen_just_added() {
            Some(_) if self.progress.solved => Some(Fate::Solution),
            Some(_) => Some(Fate::Standing),
            None => self.is_placement_due.then_some(Fate::Safe),
        };
        let mut tiers: Vec<_> = self.parent.iter().map(|&queen| Tier::of_queen(queen)).collect();
        tiers.push(Tier::of_breadth_first_scan(
            self.scan,
            self.entered_at,
            self.is_in_last_row(),
            current_fate,
        ));
        tiers
    }

    fn next_turn(&mut self) -> Option<Turn> {
        while self.next_square().is_none() && self.progress.ending.is_none() {
            if self.is_row_tested() {
                self.take_oldest();
            } else {
                self.advance(1);
            }
        }
        if self.progress.ending.is_some() {
            return None;
        }
        // The last copy has gone to the queue, and the board that it was made from is on show again.
        self.progress.last = None;
        self.progress.solved = false;
        Some(Turn::Extend)
    }

    fn objection(&self, square: Square) -> Option<Remark> {
        if self.parent.contains(&square) {
            return Some(remark!("breadth-first-objection"));
        }
        let next = self.next_square()?;
        narration::attack(&self.board(), square).or_else(|| narration::out_of_order(square, next))
    }

    fn play(&mut self, _square: Square) {
        self.make_move();
    }

    fn snapshot(&self) -> Box<dyn Search> {
        Box::new(self.clone())
    }
}
