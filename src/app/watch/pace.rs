//! How many steps of a run are due.

use std::time::Duration;

use super::run::Run;
use super::settings::WatchSettings;
use super::speed::Speed;
use crate::jobs::runner::Order;

/// After a stall longer than this, a run goes on from where it was rather than jumps ahead.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);

/// The automatic speed starts at this many steps a second, and gains [`GAIN`] with each step. That reaches the first
/// solution of 8×8 in 20 seconds. Past [`CRUISE`], it gains only while no solution comes.
const START: f64 = 3.0;
const GAIN: f64 = 0.23;
const CRUISE: f64 = 170.0;
const FASTEST: f64 = 1e7;
/// A move stands for about this many steps where the tests are hidden.
const STEPS_IN_A_MOVE: f64 = 4.0;
/// At the automatic speed, the first solution stays on show for this long, and each later one for the second time.
const LINGER_AT_FIRST: Duration = Duration::from_millis(2500);
const LINGER: Duration = Duration::from_millis(450);

/// The settings that an order was given under.
#[derive(Clone, Copy, PartialEq)]
struct PaceSettings {
    /// There is none for the automatic speed.
    speed: Option<Speed>,
    pauses: bool,
}

/// A run, as of the last order given for it.
#[derive(Default)]
pub(super) struct Pace {
    /// The time up to which steps have been ordered. There is none before the first order, nor at full speed.
    ordered_until: Option<Duration>,
    pace_settings: Option<PaceSettings>,
    /// How many solutions had been found at the last order.
    found: u64,
    /// The number of the solution to pause at.
    pub pause_at: Option<u64>,
}

pub(super) enum Due {
    Order(Order),
    After(Duration),
    AfterTheOrderInHand,
}

/// The steps a second of the automatic speed. It depends only on where the run stands, so rewinding slows it down.
pub(super) fn automatic_rate(run: &Run) -> f64 {
    let step = run.shown.counters().steps();
    let finds = &run.finds.kept;
    let found_so_far = finds.partition_point(|find| find.step <= step);
    let last_find = found_so_far.checked_sub(1).map_or(0, |index| finds[index].step);
    let rate_after = |steps: u64| START + GAIN * steps as f64;
    rate_after(step).min(CRUISE).max(rate_after(step - last_find)).min(FASTEST)
}

impl Pace {
    /// An order in hand is cut short only if the settings have changed.
    pub fn due(&mut self, now: Duration, run: &Run, settings: &WatchSettings) -> Due {
        let pauses = settings.pause_at_solution || !settings.has_seen_a_solution;
        let pace_settings = PaceSettings { speed: settings.speed_set_by_hand(), pauses };
        if run.has_order_in_hand() && self.pace_settings.is_none_or(|before| before == pace_settings) {
            return Due::AfterTheOrderInHand;
        }
        let found = run.shown.counters().solutions;
        let is_automatic = pace_settings.speed.is_none();
        if is_automatic && self.pace_settings.is_some() && found > self.found {
            self.ordered_until = Some(now + if found == 1 { LINGER_AT_FIRST } else { LINGER });
        }
        self.found = found;
        let rate = match pace_settings.speed {
            Some(speed) => speed.steps_a_second(),
            None if settings.show_tests => Some(automatic_rate(run)),
            None => Some((automatic_rate(run) / STEPS_IN_A_MOVE).max(START / 2.0)),
        };
        let count = match rate.map(|rate| self.take_due_steps(now, rate)) {
            Some(Ok(count)) => count,
            Some(Err(wait)) => return Due::After(wait),
            None => {
                self.ordered_until = None;
                u64::MAX
            }
        };
        self.pace_settings = Some(pace_settings);
        // The order in hand may have reached its solution already, and the next must not go past that.
        if !pace_settings.pauses {
            self.pause_at = None;
        } else if !run.has_order_in_hand() || self.pause_at.is_none() {
            self.pause_at = Some(found + 1);
        }
        let last_solution = self.pause_at.unwrap_or(if is_automatic { found + 1 } else { u64::MAX });
        Due::Order(Order::Forward { count, moves_only: !settings.show_tests, last_solution })
    }

    /// Returns the number of steps that have fallen due at this rate, or else how long it is until the next.
    fn take_due_steps(&mut self, now: Duration, rate: f64) -> Result<u64, Duration> {
        let Some(ordered_until) = self.ordered_until else {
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
