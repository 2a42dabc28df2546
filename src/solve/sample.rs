//! Different solutions in no order, from all over the board.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::ControlFlow;

use super::grid::Grid;
use super::tightest::{Outcome, Tightest};
use super::{Backend, Selection, finish, large};
use crate::board::Solution;
use crate::cancel::{Cancel, Cancelled};

const BOARDS_PER_LOOK: u64 = 1 << 14;
/// The solutions that a full search finds in this many looks are shuffled together: all of them up to 12×12.
const LOOKS_PER_SHUFFLE: usize = 256;

/// What solutions are drawn from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pool {
    Selected(Box<Selection>),
    /// The empty board of this side, which no position can hold.
    Large(usize),
}

impl Pool {
    pub(crate) fn side(&self) -> usize {
        match self {
            Self::Selected(selection) => selection.position.size().get(),
            Self::Large(side) => *side,
        }
    }

    /// Visits each solution once, as columns counted from 0, until `visit` breaks or there are no more. Each is
    /// drawn afresh, until so many draws are repeats that a full search is the quicker way to the rest.
    pub fn draw(
        &self,
        seed: u64,
        cancel: &Cancel,
        mut visit: impl FnMut(&[u32]) -> ControlFlow<()>,
    ) -> Result<(), Cancelled> {
        let (mut random, mut seen, mut repeats) = (fastrand::Rng::with_seed(seed), HashSet::new(), 0);
        let selection = if let Self::Selected(selection) = self { Some(selection) } else { None };
        let root = selection.map(|selection| Grid::new(&selection.position));
        let families = root.as_ref().filter(|_| selection.is_some_and(|selection| selection.one_per_family));
        let mut offer = |columns: &[u32]| {
            let leads = |root: &Grid| {
                root.leads_family(&columns.iter().map(|&column| column as u8).collect::<Vec<_>>())
            };
            if families.is_none_or(leads) { visit(columns) } else { ControlFlow::Continue(()) }
        };
        while repeats <= seen.len() / 4 + 2 {
            let drawn = match selection.filter(|selection| !selection.position.is_empty()) {
                Some(selection) => finish(&selection.position, random.u64(..), cancel)?,
                None => large::at_random(self.side(), random.u64(..), cancel)?,
            };
            let Some(solution) = drawn else { return Ok(()) };
            cancel.check()?;
            if !seen.insert(fingerprint(&solution)) {
                repeats += 1;
            } else if offer(solution.indices()).is_break() {
                return Ok(());
            }
        }
        let Some(root) = &root else { return Ok(()) };
        let (mut search, mut outcome) = (Tightest::new(root, Backend::default()), Outcome::OutOfBoards);
        while outcome == Outcome::OutOfBoards {
            let mut found = Vec::new();
            for _ in 0..LOOKS_PER_SHUFFLE {
                cancel.check()?;
                outcome = search.go_on(BOARDS_PER_LOOK, &mut |columns| {
                    found.push(Solution::from_indices(&columns[..root.side]));
                    ControlFlow::Continue(())
                });
            }
            found.retain(|solution| !seen.contains(&fingerprint(solution)));
            found.sort_by_cached_key(|_| random.u64(..));
            if found.iter().try_for_each(|solution| offer(solution.indices())).is_break() {
                break;
            }
        }
        Ok(())
    }
}

/// Takes less room than a large solution, and has too many bits for two ever to be alike by chance.
fn fingerprint(solution: &Solution) -> [u64; 2] {
    let mut hasher = DefaultHasher::new();
    [0u8, 1].map(|half| {
        (half, solution).hash(&mut hasher);
        hasher.finish()
    })
}
