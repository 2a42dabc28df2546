use std::collections::VecDeque;
use std::iter::FusedIterator;
use std::ops::ControlFlow;

use crate::board::{Position, Solution};
use crate::cancel::Cancel;
use crate::solve::{self, Engine, Selection};

/// Batches double up to this many, so that the first solution comes at once and starting threads costs little.
const LARGEST_BATCH: usize = 1 << 16;

/// The solutions of a position in ascending order. They are found in batches, on all cores, as they are asked for.
///
/// ```
/// use queens::{Position, Size};
///
/// let mut solutions = queens::solutions(&Position::empty(Size::EIGHT));
/// assert_eq!(solutions.next().unwrap().to_string(), "1 5 8 6 3 7 2 4");
/// assert_eq!(solutions.count(), 91);
/// ```
pub fn solutions(position: &Position) -> Solutions {
    Solutions { selection: Selection::all(position), found: VecDeque::new(), last: Vec::new(), batch: 1 }
}

/// The iterator that [`solutions`] gives.
#[derive(Clone, Debug)]
#[must_use]
pub struct Solutions {
    selection: Selection,
    found: VecDeque<Solution>,
    /// The columns of the last one found.
    last: Vec<u8>,
    /// How many to find next, or 0 once there are no more.
    batch: usize,
}

impl Solutions {
    fn find_more(&mut self) {
        let from = self.last.clone();
        let visit = |columns: &[u8]| {
            if columns != from {
                self.found.push_back(Solution::from_indices(columns));
            }
            if self.found.len() < self.batch {
                return ControlFlow::Continue(());
            }
            self.last = columns.into();
            ControlFlow::Break(())
        };
        // Nothing else holds the flag that cancels.
        solve::list(&self.selection, &from, Engine::default(), &Cancel::default(), visit).ok();
        self.batch = if self.found.len() < self.batch { 0 } else { (2 * self.batch).min(LARGEST_BATCH) };
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        if self.found.is_empty() && self.batch > 0 {
            self.find_more();
        }
        self.found.pop_front()
    }
}

impl FusedIterator for Solutions {}
