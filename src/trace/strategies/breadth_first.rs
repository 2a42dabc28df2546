//! Breadth-first search. Its queue always holds partial boards in ascending order, so the next one
//! is worked out instead of stored, and a snapshot stays small however long the queue is.

use crate::trace::strategy::{Ability, Family, PanelCounter, Sign, Strategy};
use std::sync::Arc;

use crate::board::{Attacks, Labels, Position, Square, bits};
use crate::trace::row_scan::{RowScan, StartPosition};
use crate::trace::tier::{Fate, Tier};
use crate::trace::{Ending, Search, SearchProgress, Step, Tuning, Turn, narration};
use crate::words::{Caption, counted, grouped};

/// Stands for the memory that a real queue would run out of. Empty boards up to 12×12 stay below it.
const FRONTIER_LIMIT: u64 = 1_000_000;

pub(super) static STRATEGY: Strategy = Strategy {
    name: "breadth-first",
    title: "Breadth-first",
    summary: "Extends every partial board by one <row> before it starts the next <row>. It never backtracks, \
              but must keep them all: it stops when more than 1,000,000 are waiting.",
    code: &[
        "queue = [the empty board]",
        "while a board is waiting:",
        "  take the oldest board",
        "  for <column> in <1 to N>:",
        "    if safe(row, column):",
        "      copy it, add a queen",
        "      if full: a solution",
        "      else: queue the copy",
    ],
    family: Family::Blind,
    abilities: &[Ability::FindsAll, Ability::TakesTurns],
    parameters: &[],
    counters: &[PanelCounter::TESTS, PanelCounter::PLACEMENTS, PanelCounter::SOLUTIONS],
    legend: &[(Sign::Attacked, "Attacked"), (Sign::Tested, "Under test"), (Sign::Ring, "Attacker")],
    plot: None,
    colour: 1,
    start: BreadthFirst::start,
};

#[derive(Clone)]
struct BreadthFirst {
    start: Arc<StartPosition>,
    empty_rows: Vec<usize>,
    /// The board being extended.
    parent: Vec<Square>,
    scan: RowScan,
    entered_at: u64,
    place_next: bool,
    /// The boards with as many queens as `parent` that have yet to be extended.
    waiting: u64,
    /// The boards with one queen more.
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
            place_next: false,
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

    fn open_below(&self, queens: &[Square]) -> u64 {
        let attacks = queens.iter().fold(Attacks::default(), |attacks, &queen| attacks.with(queen));
        self.start.open(self.empty_rows[queens.len()], attacks)
    }

    fn begin_scan(&mut self) {
        self.scan = RowScan {
            row: self.empty_rows[self.parent.len()],
            open: self.open_below(&self.parent),
            side: self.start.side(),
            ..RowScan::default()
        };
        self.entered_at = self.progress.counters.steps();
    }

    /// Moves `parent` on to the oldest board in the queue, which must not be empty.
    fn take_oldest(&mut self) {
        let mut depth = self.parent.len();
        let mut leaving = self.parent.pop();
        if self.waiting == 0 {
            (depth, leaving) = (depth + 1, None);
            self.parent.clear();
            self.waiting = std::mem::take(&mut self.queued);
        }
        self.waiting -= 1;
        while self.parent.len() < depth {
            let after = leaving.map_or(u64::MAX, |queen| u64::MAX << queen.column << 1);
            leaving = match bits(self.open_below(&self.parent) & after).next() {
                Some(column) => {
                    self.parent.push(Square::at(self.empty_rows[self.parent.len()], column));
                    None
                }
                None => self.parent.pop(),
            };
        }
        self.begin_scan();
    }

    fn frontier(&self) -> u64 {
        self.waiting + self.queued
    }

    /// The square of the next queen, if the board being extended has one left.
    fn next_square(&self) -> Option<Square> {
        let done = self.scan.tested - usize::from(self.place_next);
        bits(self.scan.open).find(|&column| column >= done).map(|column| Square::at(self.scan.row, column))
    }

    fn child(&self) -> Option<Square> {
        matches!(self.progress.last, Some(Step::Place(_))).then(|| self.scan.square())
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
        self.parent.iter().copied().chain(self.child()).collect()
    }

    fn advance(&mut self, mut steps: u64) {
        let side = self.start.side();
        while steps > 0 && self.progress.ending.is_none() {
            if std::mem::take(&mut self.place_next) {
                let solved = self.parent.len() + 1 == self.empty_rows.len();
                self.progress.placed_at_level(self.scan.square(), self.parent.len(), solved);
                self.queued += u64::from(!solved);
                self.largest_frontier = self.largest_frontier.max(self.frontier());
                steps = if solved { 0 } else { steps - 1 };
            } else {
                if self.scan.tested == side {
                    self.take_oldest();
                }
                self.place_next = self.scan.test(&mut steps, &mut self.progress);
            }
            if self.frontier() > FRONTIER_LIMIT {
                self.progress.ending = Some(Ending::FrontierFull { limit: FRONTIER_LIMIT });
            } else if self.frontier() == 0 && self.scan.tested == side && !self.place_next {
                self.progress.ending = Some(Ending::Exhausted);
            }
        }
    }

    fn narrate(&self, step: Step, labels: Labels) -> Caption {
        let waiting = format!("{} waiting", counted(self.frontier(), "board"));
        match step {
            Step::Place(square) if self.progress.solved => narration::solution(self, square, labels),
            Step::Test { square, .. } if square.column == 0 && !self.parent.is_empty() => Caption::new(
                narration::test(self, square, labels),
                format!("This is the next board from the queue, which leaves {waiting}."),
            ),
            Step::Test { square, .. } => {
                Caption::new(narration::test(self, square, labels), format!("The queue has {waiting}."))
            }
            _ => Caption::new(
                format!("A copy of the board gets a queen on {}.", labels.square(self.scan.square())),
                format!("It joins the queue, which now has {waiting}."),
            ),
        }
    }

    fn code_lines(&self, step: Step) -> Vec<usize> {
        match step {
            Step::Test { square, .. } if square.column > 0 => vec![4],
            Step::Test { .. } if self.parent.is_empty() => vec![0, 1, 2, 3, 4],
            Step::Test { .. } => vec![1, 2, 3, 4],
            _ if self.progress.solved => vec![5, 6],
            _ => vec![5, 7],
        }
    }

    fn checks(&self, step: Step) -> u64 {
        match step {
            Step::Test { square, .. } => self.start.checks_to_test(square, self.parent.iter().copied()),
            _ => 0,
        }
    }

    fn memory(&self, _labels: Labels) -> Vec<(String, String)> {
        let queens = self.parent.len() as u64;
        vec![
            (format!("Waiting with {}", counted(queens, "queen")), grouped(self.waiting)),
            (format!("Waiting with {}", counted(queens + 1, "queen")), grouped(self.queued)),
            ("Largest frontier".into(), grouped(self.largest_frontier)),
            ("Limit".into(), grouped(FRONTIER_LIMIT)),
        ]
    }

    fn tiers(&self) -> Vec<Tier> {
        let last = match self.child() {
            Some(_) if self.progress.solved => Some(Fate::Solution),
            Some(_) => Some(Fate::Standing),
            None => self.place_next.then_some(Fate::Safe),
        };
        let scanned =
            Tier::queued(self.scan, self.entered_at, self.parent.len() + 1 == self.empty_rows.len(), last);
        self.parent.iter().map(|&queen| Tier::through(queen)).chain([scanned]).collect()
    }

    fn next_turn(&mut self) -> Option<Turn> {
        while self.next_square().is_none() && self.progress.ending.is_none() {
            if self.scan.tested == self.start.side() {
                self.take_oldest();
            } else {
                self.advance(1);
            }
        }
        self.progress.ending.is_none().then(|| {
            // The last copy has gone to the queue, and the board that it was made from is on show again.
            (self.progress.last, self.progress.solved) = (None, false);
            Turn::Extend
        })
    }

    fn objection(&self, square: Square, labels: Labels) -> Option<String> {
        if self.parent.contains(&square) {
            return Some("breadth-first search never takes a queen back.".into());
        }
        narration::attack(self, square, labels).or(narration::out_of_order(
            square,
            self.next_square()?,
            labels,
        ))
    }

    fn play(&mut self, _square: Square) {
        (self as &mut dyn Search).make_move();
    }

    fn snapshot(&self) -> Box<dyn Search> {
        Box::new(self.clone())
    }
}
