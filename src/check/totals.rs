//! The numbers of solutions and families, each counted once however many files ask for it.

use crate::board::{Position, Size};
use crate::cancel::{Cancel, Cancelled};
use crate::solve::Selection;

/// With more rows to fill, counting takes more than a few seconds, and no list within our limit is complete.
const MOST_ROWS_COUNTED: usize = 17;
/// A position with queens on it is counted by a slower method.
const MOST_ROWS_COUNTED_FROM_A_POSITION: usize = 15;

#[derive(Default)]
pub(super) struct TotalsCache {
    known: Vec<(Selection, u64)>,
}

/// The board whose solutions a list of this side is compared with, unless it is too large to count.
pub(super) fn countable(side: usize, position: Option<&Position>) -> Option<Position> {
    let position = match position {
        Some(position) if position.size().get() == side => position.clone(),
        _ => Position::empty(Size::new(side).ok()?),
    };
    let rows_to_fill = side.saturating_sub(position.queens.len());
    if side <= MOST_ROWS_COUNTED || rows_to_fill <= MOST_ROWS_COUNTED_FROM_A_POSITION {
        Some(position)
    } else {
        None
    }
}

impl TotalsCache {
    pub fn of(&mut self, selection: &Selection, cancel: &Cancel) -> Result<u64, Cancelled> {
        if let Some((_, total)) = self.known.iter().find(|(known, _)| known == selection) {
            return Ok(*total);
        }
        let total = selection.count(cancel)? as u64;
        self.known.push((selection.clone(), total));
        Ok(total)
    }
}
