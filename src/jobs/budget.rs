//! A count that gives up once it sees that it would take too long.

use std::time::Instant;

use crate::cancel::Cancel;
use crate::solve::{Count, CountProgress, Engine, Part, Selection, Tally};

/// The seconds that a count runs before its estimate of the time left is believed.
const SETTLING_SECONDS: f64 = 0.35;

/// How far a count had got when it gave up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unfinished {
    /// The solutions counted before it stopped.
    pub counted: u128,
    /// The estimated time of the whole count.
    pub seconds: f64,
}

/// Counts a selection. It gives up if more than `budget` seconds are left, if it has run for twice that, or if it is
/// cancelled.
pub fn count_within(
    selection: &Selection,
    budget: f64,
    cancel: &Cancel,
    mut report: impl FnMut(CountProgress),
) -> Result<u128, Unfinished> {
    let count = Count::new(selection, Part::WHOLE, Engine::default());
    let stop = cancel.child();
    let started = Instant::now();
    let mut so_far = Unfinished { counted: 0, seconds: 0.0 };
    let total = count.run(Tally::default(), &stop, |progress| {
        let elapsed = started.elapsed().as_secs_f64();
        let left = progress.seconds_left.unwrap_or(0.0);
        if elapsed > SETTLING_SECONDS && (left > budget || elapsed > 2.0 * budget) {
            stop.raise();
        }
        so_far = Unfinished { counted: progress.tally.sum, seconds: elapsed + left };
        if progress.tally.tasks < count.tasks() {
            report(progress);
        }
    });
    total.map_err(|_| so_far)
}
