//! Whether a position can be finished, in how many ways, and through which squares.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use crate::board::{Layout, Position, Square};
use crate::cancel::{Cancel, Cancelled};
use crate::solve::{self, Count, Engine, Part, Selection, Tally};

/// A count that would take longer than this stops at "at least".
const PATIENCE: Duration = Duration::from_secs(10);
/// How long a count runs before its estimate of the time left is believed.
const TRIAL: Duration = Duration::from_millis(300);
const MOST_LISTED: u128 = 20_000_000;
/// The sets of queens tried in looking for the fewest to take back.
const MOST_RETREATS: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ways {
    AtLeast(u128),
    Exactly(u128),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Retreat {
    /// `fewest` unless there were too many sets to try.
    TakeBack { queens: Vec<Square>, fewest: bool },
    /// Not even the fixed queens and blocked squares can be finished.
    Impossible,
}

/// What is known so far. Nothing in it is a guess.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outlook {
    pub ways: Option<Ways>,
    /// The solutions through each square, in reading order.
    pub through: Option<Vec<u64>>,
    pub retreat: Option<Retreat>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wanted {
    pub through: bool,
    pub retreat: bool,
}

/// Tells each thing as it becomes known, the quickest first.
pub fn survey(
    layout: &Layout,
    wanted: Wanted,
    cancel: &Cancel,
    mut tell: impl FnMut(&Outlook),
) -> Result<(), Cancelled> {
    let (position, mut outlook) = (&layout.position, Outlook::default());
    let can_finish = solve::finish(position, 0, cancel)?.is_some();
    let ways = if can_finish {
        count(position, cancel, |ways| tell(&Outlook { ways: Some(ways), ..Outlook::default() }))
    } else {
        Ways::Exactly(0)
    };
    cancel.check()?;
    outlook.ways = Some(ways);
    tell(&outlook);
    match ways {
        Ways::Exactly(0) if wanted.retreat => outlook.retreat = Some(retreat(layout, cancel)?),
        Ways::Exactly(1..=MOST_LISTED) if wanted.through => {
            outlook.through = Some(through(position, cancel)?)
        }
        _ => return Ok(()),
    }
    tell(&outlook);
    Ok(())
}

/// For a position that has a solution.
fn count(position: &Position, cancel: &Cancel, mut tell: impl FnMut(Ways)) -> Ways {
    let (stop, started, mut least) = (cancel.child(), Instant::now(), 1);
    let count = Count::new(&Selection::all(position), Part::WHOLE, Engine::default());
    let total = count.run(Tally::default(), &stop, |progress| {
        let is_slow = progress.seconds_left.is_none_or(|seconds| seconds > PATIENCE.as_secs_f64());
        if started.elapsed() > PATIENCE || started.elapsed() > TRIAL && is_slow {
            stop.raise();
        }
        if progress.tally.tasks < count.tasks() {
            least = progress.tally.sum.max(1);
            tell(Ways::AtLeast(least));
        }
    });
    total.map_or(Ways::AtLeast(least), Ways::Exactly)
}

fn through(position: &Position, cancel: &Cancel) -> Result<Vec<u64>, Cancelled> {
    let side = position.size().get();
    let mut through = vec![0; side * side];
    solve::list(&Selection::all(position), &[], Engine::default(), cancel, |columns| {
        columns.iter().enumerate().for_each(|(row, &column)| through[row * side + usize::from(column)] += 1);
        ControlFlow::Continue(())
    })?;
    Ok(through)
}

/// For a position that cannot be finished.
pub fn retreat(layout: &Layout, cancel: &Cancel) -> Result<Retreat, Cancelled> {
    let free: Vec<_> = layout.free_queens().collect();
    let works_without = |queens: &[Square]| {
        let mut position = layout.position.clone();
        queens.iter().for_each(|&queen| position.clear(queen));
        cancel.check()?;
        Ok(solve::finish(&position, 0, cancel)?.is_some())
    };
    if !works_without(&free)? {
        return Ok(Retreat::Impossible);
    }
    let sets = std::iter::successors(Some(vec![0]), |set| next_set(set, free.len()));
    for set in sets.take(MOST_RETREATS * 8 / layout.size().get().max(8)) {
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
    match (0..set.len()).rfind(|&at| set[at] + (set.len() - at) < limit) {
        Some(at) => Some(set[..at].iter().copied().chain(set[at] + 1..).take(set.len()).collect()),
        None => (set.len() < limit).then(|| (0..=set.len()).collect()),
    }
}
