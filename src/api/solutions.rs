//! The public iterator over a position's solutions.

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
    Solutions {
        selection: Selection::all(position),
        found: VecDeque::new(),
        last_found: Vec::new(),
        batch_size: 1,
    }
}

/// The iterator that [`solutions`] gives.
#[derive(Clone, Debug)]
#[must_use]
pub struct Solutions {
    selection: Selection,
    /// The solutions that are found but not yet returned.
    found: VecDeque<Solution>,
    /// The columns of the last solution found, from which the next batch goes on.
    last_found: Vec<u8>,
    /// How many solutions to find next, or 0 once there are no more.
    batch_size: usize,
}

impl Solutions {
    fn find_next_batch(&mut self) {
        let from = self.last_found.clone();
        let visit = |columns: &[u8]| {
            // The list starts with `from` itself, which ended the batch before.
            if columns != from {
                self.found.push_back(Solution::from_indices(columns));
            }
            if self.found.len() < self.batch_size {
                return ControlFlow::Continue(());
            }
            self.last_found = columns.into();
            ControlFlow::Break(())
        };
        // The list cannot fail, since nothing else holds the flag that cancels it.
        solve::list(&self.selection, &from, Engine::default(), &Cancel::default(), visit).ok();
        let is_exhausted = self.found.len() < self.batch_size;
        self.batch_size = if is_exhausted { 0 } else { (2 * self.batch_size).min(LARGEST_BATCH) };
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        if self.found.is_empty() && self.batch_size > 0 {
            self.find_next_batch();
        }
        self.found.pop_front()
    }
}

impl FusedIterator for Solutions {}
