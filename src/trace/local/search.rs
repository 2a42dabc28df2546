//! Offers a local method as a [`Search`].

use super::method::LocalMethod;
use super::state::LocalState;
use crate::board::{Position, Square};
use crate::trace::remark::{Narration, Remark, Variable};
use crate::trace::search::SIMPLE_STEPS_PER_SLICE;
use crate::trace::{
    ConflictHistory, Mark, Population, Search, SearchProgress, Step, Tuning, Turn, narration,
};

/// The wait for a student's turn is bounded, since a climb on a board without moves may restart millions of times.
const MOST_STEPS_BEFORE_TURN: usize = 1000;

#[derive(Clone)]
pub struct LocalSearch<M> {
    state: LocalState,
    method: M,
}

impl<M: LocalMethod> LocalSearch<M> {
    pub fn start(position: &Position, tuning: Tuning) -> Box<dyn Search> {
        let state = LocalState::new(position, &tuning);
        Box::new(Self { method: M::new(&state, &tuning), state })
    }
}

impl<M: LocalMethod> Search for LocalSearch<M> {
    fn position(&self) -> &Position {
        &self.state.position
    }

    fn progress(&self) -> &SearchProgress {
        &self.state.progress
    }

    fn queens(&self) -> Vec<Square> {
        self.method.queens(&self.state)
    }

    fn advance(&mut self, steps: u64) {
        for _ in 0..steps {
            if self.state.progress.ending.is_some() {
                return;
            }
            self.method.step(&mut self.state);
        }
    }

    fn narrate(&self, step: Step) -> Narration {
        match step {
            Step::Place(square) if self.state.progress.solved => {
                narration::solution(&self.board(), self.state.progress.counters.solutions, square)
            }
            _ => self.method.narrate(&self.state, step),
        }
    }

    fn code_lines(&self, _step: Step) -> Vec<usize> {
        self.method.code_lines(&self.state)
    }

    fn checks(&self, _step: Step) -> u64 {
        self.method.checks(&self.state)
    }

    fn memory(&self) -> Vec<Variable> {
        self.method.memory(&self.state)
    }

    fn conflict_history(&self) -> Option<&ConflictHistory> {
        Some(&self.state.conflict_history)
    }

    fn population(&self) -> Option<&Population> {
        self.method.population()
    }

    fn marks(&self) -> Vec<Mark> {
        self.method.marks(&self.state)
    }

    fn next_turn(&mut self) -> Option<Turn> {
        for _ in 0..MOST_STEPS_BEFORE_TURN {
            if self.state.progress.ending.is_some() {
                return None;
            }
            if let Some(turn) = self.method.turn(&self.state) {
                return Some(turn);
            }
            self.advance(1);
        }
        None
    }

    fn objection(&self, square: Square) -> Option<Remark> {
        self.method.objection(&self.state, square)
    }

    fn play(&mut self, square: Square) {
        self.state.students_choice = Some(square);
        self.make_move();
    }

    fn work_done(&self) -> Remark {
        self.method.work_done(&self.state)
    }

    fn steps_per_slice(&self) -> u64 {
        // One step may visit every square.
        let squares = self.state.side().pow(2) as u64;
        (SIMPLE_STEPS_PER_SLICE / squares).next_power_of_two()
    }

    fn snapshot(&self) -> Box<dyn Search> {
        Box::new(self.clone())
    }
}
