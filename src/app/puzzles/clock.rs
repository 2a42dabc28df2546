//! The time that a player has spent on a puzzle.

use std::time::Duration;

/// A running clock is read every second, so a longer gap is a machine that slept.
const LONGEST_TICK: Duration = Duration::from_secs(3);

pub(super) struct Clock {
    elapsed: Duration,
    /// When it was last read, if it is running.
    last_tick: Option<Duration>,
}

impl Clock {
    pub fn stopped_at(seconds: u32) -> Self {
        Self { elapsed: Duration::from_secs(seconds.into()), last_tick: None }
    }

    pub fn seconds(&self) -> u32 {
        self.elapsed.as_secs().try_into().unwrap_or(u32::MAX)
    }

    pub fn is_running(&self) -> bool {
        self.last_tick.is_some()
    }

    /// Adds the time since the last tick, and from now on runs or stands.
    pub fn tick(&mut self, now: Duration, runs_on: bool) {
        if let Some(last_tick) = self.last_tick {
            self.elapsed += now.saturating_sub(last_tick).min(LONGEST_TICK);
        }
        self.last_tick = if runs_on { Some(now) } else { None };
    }

    pub fn stop(&mut self) {
        self.last_tick = None;
    }

    pub fn until_next_second(&self) -> Duration {
        Duration::from_secs(self.elapsed.as_secs() + 1) - self.elapsed
    }
}
