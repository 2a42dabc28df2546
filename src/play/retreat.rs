//! Which queens to take back from a dead end.

use crate::board::{Layout, Square};
use crate::cancel::{Cancel, Cancelled};
use crate::solve;

/// The sets of queens that are tried in looking for the fewest to take back, on a board of up to [`USUAL_SIDE`].
const MOST_SETS: usize = 20_000;
/// A larger board than this gets fewer tries, in proportion.
const USUAL_SIDE: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Retreat {
    /// `fewest` is false if there were too many sets to try, so that a smaller one may exist.
    TakeBack { queens: Vec<Square>, fewest: bool },
    /// Not even the fixed queens and blocked squares can be finished.
    Impossible,
}

/// Finds the fewest queens to take back from a layout that cannot be finished.
pub fn retreat(layout: &Layout, cancel: &Cancel) -> Result<Retreat, Cancelled> {
    let free: Vec<_> = layout.free_queens().collect();
    let works_without = |queens: &[Square]| {
        let mut position = layout.position.clone();
        for &queen in queens {
            position.clear(queen);
        }
        cancel.check()?;
        Ok(solve::finish(&position, 0, cancel)?.is_some())
    };
    if !works_without(&free)? {
        return Ok(Retreat::Impossible);
    }
    let sets = std::iter::successors(Some(vec![0]), |set| next_set(set, free.len()));
    let most_sets = MOST_SETS * USUAL_SIDE / layout.size().get().max(USUAL_SIDE);
    for set in sets.take(most_sets) {
        let queens: Vec<_> = set.iter().filter_map(|index| free.iter().rev().nth(*index).copied()).collect();
        if works_without(&queens)? {
            return Ok(Retreat::TakeBack { queens, fewest: true });
        }
    }
    // Too many to try: start from all of them, and keep each queen that can stay.
    let mut queens = free;
    for index in (0..queens.len()).rev() {
        let kept = queens.remove(index);
        if !works_without(&queens)? {
            queens.insert(index, kept);
        }
    }
    Ok(Retreat::TakeBack { queens, fewest: false })
}

/// The next set of indices below `limit`: all those of one length come before any that is longer.
fn next_set(set: &[usize], limit: usize) -> Option<Vec<usize>> {
    let length = set.len();
    // Raise the last index that has room, and let those after it follow directly.
    if let Some(at) = (0..length).rfind(|&at| set[at] + (length - at) < limit) {
        let mut next = set[..at].to_vec();
        next.extend((set[at] + 1..).take(length - at));
        return Some(next);
    }
    if length < limit { Some((0..=length).collect()) } else { None }
}
