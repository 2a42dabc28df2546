//! The solutions that a search has found, of which the latest are kept.

use std::collections::VecDeque;

use super::Search;
use crate::board::Size;

/// This is enough for all the solutions of a 12×12 board, and takes under 2 MB.
const MOST_KEPT: usize = 20_000;

/// A solution that a search has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Find {
    /// The step that completed it.
    pub step: u64,
    side: usize,
    columns: [u8; Size::LARGEST],
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Finds {
    /// The latest solutions, in the order found.
    pub kept: VecDeque<Find>,
    /// How many came before those.
    pub dropped: u64,
}

impl Find {
    /// The solution that is on the search's board now.
    pub fn of(search: &dyn Search) -> Self {
        let position = search.position();
        let mut columns = [0; Size::LARGEST];
        for queen in search.queens().into_iter().chain(position.queens()) {
            columns[queen.row] = queen.column as u8;
        }
        Self { step: search.counters().steps(), side: position.size().get(), columns }
    }

    pub fn columns(&self) -> &[u8] {
        &self.columns[..self.side]
    }
}

impl Finds {
    pub fn total(&self) -> u64 {
        self.dropped + self.kept.len() as u64
    }

    pub fn push(&mut self, find: Find) {
        if self.kept.len() == MOST_KEPT {
            self.kept.pop_front();
            self.dropped += 1;
        }
        self.kept.push_back(find);
    }

    /// Adds the solutions that were found after these. If `later` has dropped any, it is full, and so pushes out all
    /// that is kept here.
    pub(crate) fn append(&mut self, later: Self) {
        self.dropped += later.dropped;
        for find in later.kept {
            self.push(find);
        }
    }
}
