//! Where the solutions of an export come from.

use std::ops::ControlFlow;
use std::sync::Arc;

use crate::board::{Position, Solution};
use crate::cancel::{Cancel, Cancelled};
use crate::solve::{Pool, Selection};
use crate::trace::{Find, Finds, Strategy, Tuning};

const STEPS_PER_CANCEL_CHECK: u64 = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// The solutions of a selection, in ascending order.
    Listed(Box<Selection>),
    /// Different solutions, drawn at random.
    Any {
        pool: Pool,
        seed: u64,
    },
    Found(Arc<Found>),
    /// Those that a player has found, all of one size, as columns counted from 0.
    Collected(Arc<[Vec<u8>]>),
    One(Arc<Solution>),
    /// The one that [`crate::solve::large::solution`] gives.
    Large {
        side: usize,
        seed: Option<u64>,
    },
}

/// What a search of Watch has found so far.
#[derive(Debug, PartialEq, Eq)]
pub struct Found {
    pub strategy: &'static Strategy,
    /// The position as the search sees it: transposed, like the finds, if it fills by column.
    pub position: Position,
    pub tuning: Tuning,
    pub finds: Finds,
}

impl Source {
    /// Whether each solution takes so long that progress should be considered after every one.
    pub(crate) fn is_slow(&self) -> bool {
        match self {
            Self::Listed(selection) => selection.is_slow_to_list(),
            Self::Any { pool, .. } => {
                !matches!(pool, Pool::Selected(selection) if selection.position.is_empty())
            }
            _ => false,
        }
    }

    pub(crate) fn selection(&self) -> Option<&Selection> {
        match self {
            Self::Listed(selection) | Self::Any { pool: Pool::Selected(selection), .. } => Some(selection),
            _ => None,
        }
    }

    pub fn side(&self) -> usize {
        match self {
            Self::Listed(selection) => selection.position.size().get(),
            Self::Any { pool, .. } => pool.side(),
            Self::Found(found) => found.position.size().get(),
            Self::Collected(solutions) => solutions.first().map_or(1, Vec::len),
            Self::One(solution) => solution.indices().len(),
            Self::Large { side, .. } => *side,
        }
    }
}

impl Found {
    /// Visits the solutions in the order found. Those that were not kept are searched for again.
    pub(super) fn list(
        &self,
        cancel: &Cancel,
        mut visit: impl FnMut(&[u8]) -> ControlFlow<()>,
    ) -> Result<(), Cancelled> {
        let mut search = (self.strategy.start)(&self.position, self.tuning.clone());
        while search.counters().solutions < self.finds.dropped {
            cancel.check()?;
            search.advance(STEPS_PER_CANCEL_CHECK);
            if search.progress().solved && visit(Find::of(&*search).columns()).is_break() {
                return Ok(());
            }
        }
        for find in &self.finds.kept {
            if visit(find.columns()).is_break() {
                break;
            }
        }
        Ok(())
    }
}
