//! A count's tasks in the order in which they are run, shared out among parts.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

/// 2⁶⁴ over the golden ratio. Its multiples are spread evenly over all `u64`s.
const GOLDEN_RATIO_HASH: u64 = 0x9e37_79b9_7f4a_7c15;

/// One of several shares of a count, which add up to the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    /// Counted from 1.
    number: usize,
    of: usize,
}

impl Part {
    pub const WHOLE: Self = Self { number: 1, of: 1 };

    /// This part's tasks, out of `task_count`, in the order in which they are run. Checkpoints rest on that order.
    ///
    /// It is scattered, so that each part and each stretch of time gets a fair sample of the work.
    pub(super) fn task_order(self, task_count: usize) -> Vec<usize> {
        let mut all: Vec<usize> = (0..task_count).collect();
        all.sort_by_key(|&task| (task as u64).wrapping_mul(GOLDEN_RATIO_HASH));
        all.into_iter().skip(self.number - 1).step_by(self.of).collect()
    }
}

impl FromStr for Part {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some((number, of)) = text.split_once('/')
            && let Ok(number) = number.parse()
            && let Ok(of) = of.parse()
            && (1..=of).contains(&number)
        {
            return Ok(Self { number, of });
        }
        Err(())
    }
}

impl Display for Part {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}
