//! The speeds at which a search can be watched.

use serde::{Deserialize, Serialize};

use crate::message::{Message, message};
use crate::text::amounts::roughly;

/// A notch of the speed control. Stored as steps a second, or null for as fast as the machine goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Option<f64>", into = "Option<f64>")]
pub struct Speed(pub usize);

const RATES: [f64; 14] = [0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0, 200.0, 1e3, 1e4, 1e5, 1e6, 1e7];

impl Speed {
    /// Four steps a second.
    pub const USUAL: Self = Self(3);
    pub const FULL: Self = Self(RATES.len());

    pub(crate) fn steps_a_second(self) -> Option<f64> {
        RATES.get(self.0).copied()
    }

    pub fn shifted(self, notches: isize) -> Self {
        Self(self.0.saturating_add_signed(notches).min(Self::FULL.0))
    }

    pub fn name(self) -> Message {
        match self.steps_a_second() {
            None => message!("speed-full"),
            Some(..1.0) => message!("speed-slowest"),
            Some(rate @ 1e4..) => message!("speed-fast", steps = roughly(rate)),
            Some(rate) => message!("speed-steps", steps = rate as u64),
        }
    }
}

impl From<Option<f64>> for Speed {
    fn from(rate: Option<f64>) -> Self {
        rate.map_or(Self::FULL, |rate| Self(RATES.partition_point(|&notch| notch < rate)))
    }
}

impl From<Speed> for Option<f64> {
    fn from(speed: Speed) -> Self {
        speed.steps_a_second()
    }
}
