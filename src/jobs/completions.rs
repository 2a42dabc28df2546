//! Whether a position can be finished, in how many ways, and through which squares.

use std::ops::ControlFlow;

use super::budget::count_within;
use crate::board::{Layout, Position};
use crate::cancel::{Cancel, Cancelled};
use crate::play::{Retreat, retreat};
use crate::solve::{self, Engine, Selection};

/// A count that would take more seconds than this stops at "at least".
const BUDGET: f64 = 10.0;
/// With more solutions than this, those through each square are not counted.
const MOST_LISTED: u128 = 20_000_000;

/// The number of ways to finish a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ways {
    AtLeast(u128),
    Exactly(u128),
}

/// What is known so far about finishing a position. Nothing in it is an estimate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completions {
    pub ways: Ways,
    /// The solutions through each square, in reading order.
    pub through: Option<Vec<u64>>,
    pub retreat: Option<Retreat>,
}

/// What to work out besides the number of ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WantedFacts {
    pub through: bool,
    pub retreat: bool,
}

impl Completions {
    /// Works out the number of ways, and then what else is wanted. `report` is given each partial result.
    pub fn of(
        layout: &Layout,
        wanted: WantedFacts,
        cancel: &Cancel,
        report: impl Fn(Self),
    ) -> Result<Self, Cancelled> {
        let position = &layout.position;
        let ways = count_ways(position, cancel, |ways| report(Self::only(ways)))?;
        cancel.check()?;
        let mut completions = Self::only(ways);
        report(completions.clone());
        if wanted.retreat && ways == Ways::Exactly(0) {
            completions.retreat = Some(retreat(layout, cancel)?);
        }
        if wanted.through && matches!(ways, Ways::Exactly(1..=MOST_LISTED)) {
            completions.through = Some(solutions_through_each_square(position, cancel)?);
        }
        Ok(completions)
    }

    fn only(ways: Ways) -> Self {
        Self { ways, through: None, retreat: None }
    }
}

fn count_ways(position: &Position, cancel: &Cancel, report: impl Fn(Ways)) -> Result<Ways, Cancelled> {
    if solve::finish(position, 0, cancel)?.is_none() {
        return Ok(Ways::Exactly(0));
    }
    // One solution has just been found, even if the count has not met any yet.
    let at_least = |counted: u128| Ways::AtLeast(counted.max(1));
    let selection = Selection::all(position);
    match count_within(&selection, BUDGET, cancel, |progress| report(at_least(progress.tally.sum))) {
        Ok(total) => Ok(Ways::Exactly(total)),
        Err(unfinished) => Ok(at_least(unfinished.counted)),
    }
}

fn solutions_through_each_square(position: &Position, cancel: &Cancel) -> Result<Vec<u64>, Cancelled> {
    let side = position.size().get();
    let mut through = vec![0; side * side];
    solve::list(&Selection::all(position), &[], Engine::default(), cancel, |columns| {
        for (row, &column) in columns.iter().enumerate() {
            through[row * side + usize::from(column)] += 1;
        }
        ControlFlow::Continue(())
    })?;
    Ok(through)
}
