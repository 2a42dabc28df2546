//! Whether a position can be finished, in how many ways, and through which squares.

use std::ops::ControlFlow;

use super::budget::count_within;
use crate::board::{Layout, Position};
use crate::cancel::{Cancel, Cancelled};
use crate::play::{Retreat, retreat};
use crate::solve::{self, Engine, Selection};

/// A count that would take more seconds than this stops at "at least".
const BUDGET: f64 = 10.0;
const MOST_LISTED: u128 = 20_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ways {
    AtLeast(u128),
    Exactly(u128),
}

/// What is known so far. Nothing in it is a guess.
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
    /// Tells each thing as it becomes known, the quickest first.
    pub fn of(
        layout: &Layout,
        wanted: WantedFacts,
        cancel: &Cancel,
        tell: impl Fn(Self),
    ) -> Result<Self, Cancelled> {
        let (position, only) = (&layout.position, |ways| Self { ways, through: None, retreat: None });
        let at_least = |counted: u128| Ways::AtLeast(counted.max(1));
        let ways = match solve::finish(position, 0, cancel)? {
            None => Ways::Exactly(0),
            Some(_) => count_within(&Selection::all(position), BUDGET, cancel, |progress| {
                tell(only(at_least(progress.tally.sum)))
            })
            .map_or_else(|unfinished| at_least(unfinished.counted), Ways::Exactly),
        };
        cancel.check()?;
        tell(only(ways));
        Ok(match ways {
            Ways::Exactly(0) if wanted.retreat => {
                Self { retreat: Some(retreat(layout, cancel)?), ..only(ways) }
            }
            Ways::Exactly(1..=MOST_LISTED) if wanted.through => {
                Self { through: Some(through(position, cancel)?), ..only(ways) }
            }
            _ => only(ways),
        })
    }
}

fn through(position: &Position, cancel: &Cancel) -> Result<Vec<u64>, Cancelled> {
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
