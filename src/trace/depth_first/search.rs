//! Offers a depth-first search as a [`Search`].

use super::objections::why_queen_stays;
use super::rule::{NextRow, RowDomain, Rule};
use super::state::{CallPhase, DepthFirst};
use crate::board::{Position, Square};
use crate::trace::remark::{Narration, Remark, Variable};
use crate::trace::search::SIMPLE_STEPS_PER_SLICE;
use crate::trace::{Ending, Fact, Fate, Mark, Search, SearchProgress, Step, Tier, Tuning, Turn};

/// The steps in a slice when each checks one arc.
const ARC_STEPS_PER_SLICE: u64 = 1 << 14;
/// The squares visited in a slice when each step may visit the whole board.
const SQUARES_PER_SLICE: u64 = 1 << 16;

impl<R: Rule> DepthFirst<R> {
    pub fn start(position: &Position, tuning: Tuning) -> Box<dyn Search> {
        let mut search = Self::new(position, &tuning);
        if search.progress.ending.is_none() {
            match search.next_row() {
                NextRow::Fill(row) => search.enter_first_row(row),
                NextRow::DeadEnd(_) => search.progress.ending = Some(Ending::Exhausted),
            }
        }
        Box::new(search)
    }

    fn has_just_checked_arc(&self) -> bool {
        matches!(self.progress.last, Some(Step::Look | Step::Change))
    }

    /// Whether the last step took squares from this domain.
    fn has_just_narrowed(&self, domain: RowDomain) -> bool {
        match (self.progress.last, self.calls.last()) {
            (Some(Step::Place(_)), Some(call)) => self.domain(domain.row, call.attacks) != domain.columns,
            (Some(Step::Change), _) => self.arcs.last_row() == domain.row,
            _ => false,
        }
    }

    /// Whether the board will change again. It will not if the last squares to be tested are all attacked.
    fn has_move_left(&self) -> bool {
        let mut ahead = self.clone();
        ahead.make_move();
        ahead.progress.counters.moves() > self.progress.counters.moves()
    }

    /// The fate of the square that the call at this depth tested last, unless the call is done with that square.
    fn current_fate(&self, depth: usize) -> Option<Fate> {
        let queens = self.calls_with_queens().len();
        if depth + 1 == queens && self.progress.solved {
            Some(Fate::Solution)
        } else if depth < queens {
            Some(Fate::Standing)
        } else if self.phase == CallPhase::Place {
            Some(Fate::Safe)
        } else {
            None
        }
    }
}

impl<R: Rule> Search for DepthFirst<R> {
    fn position(&self) -> &Position {
        &self.start.position
    }

    fn progress(&self) -> &SearchProgress {
        &self.progress
    }

    fn queens(&self) -> Vec<Square> {
        self.calls_with_queens().iter().map(|call| call.scan.square()).collect()
    }

    fn advance(&mut self, steps: u64) {
        self.take_steps(steps);
    }

    fn narrate(&self, step: Step) -> Narration {
        self.caption(step, &self.board())
    }

    fn code_lines(&self, step: Step) -> Vec<usize> {
        self.lines_of(step)
    }

    fn checks(&self, step: Step) -> u64 {
        self.checks_of(step)
    }

    fn memory(&self) -> Vec<Variable> {
        let mut memory = Vec::new();
        if R::CHECKS_ARCS {
            memory.extend(self.arcs.queue_variables(self.phase == CallPhase::Revise));
        }
        if R::LOOKS_AHEAD && self.progress.ending != Some(Ending::Conflict) {
            memory.extend(self.current_domains().map(|domain| Variable {
                name: Fact::Row(domain.row),
                value: Fact::Domain(domain.columns),
                is_new: self.has_just_narrowed(domain),
            }));
        }
        memory
    }

    fn tiers(&self) -> Vec<Tier> {
        let mut tiers = Vec::new();
        for (depth, call) in self.calls.iter().enumerate() {
            let end = self.calls.get(depth + 1).map_or(self.finished.len(), |deeper| deeper.first_subtree);
            let finished = &self.finished[call.first_subtree..end];
            tiers.push(Tier::of_scan(call.scan, call.entered_at, finished, self.current_fate(depth)));
        }
        tiers
    }

    fn marks(&self) -> Vec<Mark> {
        let mut marks = Vec::new();
        if R::LOOKS_AHEAD && self.progress.ending != Some(Ending::Conflict) {
            for domain in self.current_domains() {
                marks.push(Mark::Options { row: domain.row, count: domain.size() });
            }
        }
        marks.extend(self.dead_end().map(Mark::DeadEnd));
        if R::CHECKS_ARCS {
            marks.extend(self.arcs.deletion_marks(&self.board()));
            if self.has_just_checked_arc() {
                marks.extend(self.arcs.last_arc_marks());
            }
        }
        marks
    }

    fn subtree_depth(&self) -> Option<usize> {
        Some(self.calls_with_queens().len())
    }

    fn next_turn(&mut self) -> Option<Turn> {
        while self.phase == CallPhase::Revise {
            self.advance(1);
        }
        if self.has_just_checked_arc() {
            // The last arc has no bearing on the question, so it is not shown.
            self.progress.last = None;
        }
        if !self.has_move_left() {
            self.advance(u64::MAX);
        }
        self.progress.ending.is_none().then_some(Turn::PlaceOrTakeBack)
    }

    fn objection(&self, square: Square) -> Option<Remark> {
        // A copy makes the next move, in the student's row if the rule allows that.
        let mut ahead = self.clone();
        let row_choice = ahead.choose_row(square.row);
        ahead.make_move();
        let next_move = ahead.progress.last?;

        if self.queens().contains(&square) {
            return why_queen_stays(square, next_move);
        }
        if let Some(reason) = self.why_ruled_out(square, &self.board()) {
            return Some(reason);
        }
        let Step::Place(placed) = next_move else { return self.why_no_placement() };
        match row_choice {
            Ok(()) => ahead.why_passed_over(square, placed),
            Err(reason) => Some(reason),
        }
    }

    fn play(&mut self, square: Square) {
        // The row is refused only when the move takes a queen back, and that needs no choice of a row.
        self.choose_row(square.row).ok();
        self.make_move();
    }

    fn steps_per_slice(&self) -> u64 {
        if self.skips_idle_arcs || self.is_least_constraining {
            // One step may check every arc, or weigh every square of a row against every other row.
            let squares = self.start.side().pow(2) as u64;
            (SQUARES_PER_SLICE / squares).next_power_of_two()
        } else if R::CHECKS_ARCS {
            ARC_STEPS_PER_SLICE
        } else {
            SIMPLE_STEPS_PER_SLICE
        }
    }

    fn snapshot(&self) -> Box<dyn Search> {
        Box::new(self.clone())
    }
}
