//! What a way of counting offers to the runner of its tasks, and how a task reports its progress.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::cancel::{Cancel, Cancelled};

/// A way to cut a count into tasks. The tasks depend on the selection alone, never on the machine:
/// parts and checkpoints rest on that, so a method whose tasks change must change its name.
pub(super) trait CountMethod: Sync {
    /// The name that a checkpoint stores.
    fn name(&self) -> &'static str;
    /// The number of tasks.
    fn tasks(&self) -> usize;
    /// The expected time of a task, in any unit of the method's own.
    fn cost(&self, task: usize) -> f64;
    /// Runs a task, and returns what it adds to the total.
    fn count(&self, task: usize, meter: &mut ProgressMeter) -> Result<u128, Cancelled>;
}

/// The cost of the work that all threads have done so far: an atomic `f64`, stored as its bits.
#[derive(Default)]
pub(super) struct SpentCost(AtomicU64);

impl SpentCost {
    pub fn get(&self) -> f64 {
        f64::from_bits(self.0.load(Ordering::Relaxed))
    }

    fn add(&self, cost: f64) {
        self.0.update(Ordering::Relaxed, Ordering::Relaxed, |bits| (f64::from_bits(bits) + cost).to_bits());
    }
}

/// A running task reports its progress to this, in units of cost, and learns from it of a cancel.
pub(super) struct ProgressMeter<'a> {
    cancel: &'a Cancel,
    spent: &'a SpentCost,
    /// The part of the task's expected cost that is not yet reported. A task never reports more than that.
    cost_left: f64,
}

impl<'a> ProgressMeter<'a> {
    pub fn new(cancel: &'a Cancel, spent: &'a SpentCost, expected_cost: f64) -> Self {
        Self { cancel, spent, cost_left: expected_cost }
    }

    pub fn cancel(&self) -> &'a Cancel {
        self.cancel
    }

    /// Reports more work as done, and fails if the count is cancelled.
    pub fn add(&mut self, cost: f64) -> Result<(), Cancelled> {
        let cost = cost.min(self.cost_left);
        self.cost_left -= cost;
        self.spent.add(cost);
        self.cancel.check()
    }

    /// Reports the rest of the expected cost, once the task is done.
    pub fn finish(self) {
        self.spent.add(self.cost_left);
    }
}
