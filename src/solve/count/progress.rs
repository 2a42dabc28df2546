//! How far a count has got.

use std::time::Instant;

use crate::solve::method::SpentCost;

/// How many of a count's first tasks are done, and their sum: all that is needed to go on later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub tasks: usize,
    pub sum: u128,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CountProgress {
    pub tally: Tally,
    /// An estimate of the share of the work that is done, from 0 to 1.
    pub fraction: f64,
    /// An estimate of the time that is left, once there is anything to base one on.
    pub seconds_left: Option<f64>,
}

/// Estimates the progress of one run of a count from the expected costs of its tasks.
pub(super) struct ProgressEstimator {
    /// The cost of the tasks that were done before this run.
    cost_before: f64,
    /// The cost of all the other tasks.
    cost_to_do: f64,
    /// The part of `cost_to_do` that this run has done.
    pub spent: SpentCost,
    started: Instant,
}

impl ProgressEstimator {
    pub fn start(cost_before: f64, cost_to_do: f64) -> Self {
        Self { cost_before, cost_to_do, spent: SpentCost::default(), started: Instant::now() }
    }

    pub fn progress(&self, tally: Tally) -> CountProgress {
        let spent = self.spent.get();
        let seconds_left = if spent > 0.0 {
            let cost_left = (self.cost_to_do - spent).max(0.0);
            Some(self.started.elapsed().as_secs_f64() * cost_left / spent)
        } else {
            None
        };
        // A count with no tasks costs nothing, which must not be divided by.
        let whole_cost = (self.cost_before + self.cost_to_do).max(f64::MIN_POSITIVE);
        let fraction = ((self.cost_before + spent) / whole_cost).min(1.0);
        CountProgress { tally, fraction, seconds_left }
    }
}
