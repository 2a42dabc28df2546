//! Counts the checks of a step: how often a plain program would have asked whether two squares attack each other.

use super::rule::Rule;
use super::state::{Call, DepthFirst};
use crate::board::{Square, bits};
use crate::trace::Step;

impl<R: Rule> DepthFirst<R> {
    pub(super) fn checks_of(&self, step: Step) -> u64 {
        let Some((call, earlier_calls)) = self.calls.split_last() else { return 0 };
        match step {
            Step::Test { .. } if R::LOOKS_AHEAD => self.checks_to_set_up() + self.checks_to_order(call),
            Step::Test { square, .. } => {
                self.start.checks_to_test(square, earlier_calls.iter().map(|call| call.scan.square()))
            }
            Step::Place(queen) if R::LOOKS_AHEAD => self.checks_to_prune(call, queen),
            Step::Look | Step::Change => self.arcs.checks(),
            Step::Place(_) | Step::TakeBack(_) => 0,
        }
    }

    /// The work of finding the first domains is charged to the search's first step.
    fn checks_to_set_up(&self) -> u64 {
        if self.progress.counters.steps() == 1 { self.start.checks_to_set_domains() } else { 0 }
    }

    /// A plain program sorts a row before its first test, by comparing each square with all those left below.
    fn checks_to_order(&self, call: &Call) -> u64 {
        let has_a_choice = call.scan.open != 0;
        if !(self.is_least_constraining && self.has_just_entered(call) && has_a_choice) {
            return 0;
        }
        let squares_in = |row| u64::from(self.domain(row, call.attacks).count_ones());
        squares_in(call.scan.row) * bits(call.rows_below).map(squares_in).sum::<u64>()
    }

    /// Pruning compares the new queen with each square that is left, until some row has lost them all.
    fn checks_to_prune(&self, call: &Call, queen: Square) -> u64 {
        let mut checks = 0;
        for domain in self.domains(call.rows_below, call.attacks) {
            checks += u64::from(domain.size());
            if domain.columns & !queen.reach_in_row(domain.row) == 0 {
                break;
            }
        }
        checks
    }
}
