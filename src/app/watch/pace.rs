//! How many steps of a run are due.

use std::time::Duration;

use crate::app::settings::Settings;
use crate::jobs::runner::Order;

/// After a stall longer than this, a run goes on from where it was rather than jumps ahead.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);

/// A run, as of the last order given for it.
#[derive(Default)]
pub(super) struct Pace {
    /// The time up to which steps have been ordered. There is none before the first order.
    ordered_until: Option<Duration>,
    /// The speed of the last order, which is `None` for as fast as the machine goes.
    steps_a_second: Option<f64>,
    /// The number of the solution to pause at.
    pub pause_at: Option<u64>,
}

pub(super) enum Due {
    Order(Order),
    After(Duration),
    AfterTheOrderInHand,
}

impl Pace {
    /// `found` solutions are on show. An order in hand is cut short only if the settings have changed.
    pub fn due(&mut self, now: Duration, found: u64, has_order_in_hand: bool, settings: &Settings) -> Due {
        let rate = settings.speed.steps_a_second();
        let pauses = settings.pause_at_solution;
        let has_changed = self.ordered_until.is_some()
            && (rate != self.steps_a_second || pauses != self.pause_at.is_some());
        if has_order_in_hand && !has_changed {
            return Due::AfterTheOrderInHand;
        }
        let count = match rate {
            Some(rate) => match self.take_due_steps(now, rate) {
                Ok(count) => count,
                Err(wait) => return Due::After(wait),
            },
            None => {
                self.ordered_until = Some(now);
                u64::MAX
            }
        };
        self.steps_a_second = rate;
        // The order in hand may have reached its solution already, and the next must not go past that.
        if !pauses {
            self.pause_at = None;
        } else if !has_order_in_hand || self.pause_at.is_none() {
            self.pause_at = Some(found + 1);
        }
        let last_solution = self.pause_at.unwrap_or(u64::MAX);
        Due::Order(Order::Forward { count, moves_only: !settings.show_tests, last_solution })
    }

    /// Returns the number of steps that have fallen due at this rate, or else how long it is until the next.
    fn take_due_steps(&mut self, now: Duration, rate: f64) -> Result<u64, Duration> {
        let (Some(ordered_until), Some(_)) = (self.ordered_until, self.steps_a_second) else {
            self.ordered_until = Some(now);
            return Ok(1);
        };
        let one_step = Duration::from_secs_f64(1.0 / rate);
        let ordered_until = ordered_until.max(now.saturating_sub(one_step + LONGEST_CATCH_UP));
        let count = now.saturating_sub(ordered_until).as_nanos() / one_step.as_nanos();
        if count == 0 {
            return Err((ordered_until + one_step).saturating_sub(now));
        }
        self.ordered_until = Some(ordered_until + one_step * count as u32);
        Ok(count as u64)
    }
}
