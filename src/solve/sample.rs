//! Draws different solutions in random order, from all over the board.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::ControlFlow;

use super::finish::finish;
use super::grid::BitGrid;
use super::large;
use super::selection::Selection;
use super::simd::Backend;
use super::tightest::{BOARDS_PER_CHECK, SearchStatus, TightestFirst};
use crate::board::Solution;
use crate::cancel::{Cancel, Cancelled};

/// The solutions that a full search finds within this many checks of the cancel flag are shuffled together.
/// Up to 12×12 that is all of them.
const CHECKS_PER_SHUFFLE: usize = 256;

/// A hash that takes less room than a large solution, and has too many bits for two to be alike by chance.
type Fingerprint = [u64; 2];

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
        let family_grid = self.family_grid();
        let mut visit_if_selected = |solution: &Solution| {
            if let Some(grid) = &family_grid
                && !leads_family(grid, solution)
            {
                return ControlFlow::Continue(());
            }
            visit(solution.indices())
        };
        let mut random = fastrand::Rng::with_seed(seed);
        let mut seen = HashSet::new();
        let mut repeats = 0;
        while !are_too_many_repeats(repeats, seen.len()) {
            let Some(solution) = self.draw_one(random.u64(..), cancel)? else { return Ok(()) };
            cancel.check()?;
            if !seen.insert(fingerprint(&solution)) {
                repeats += 1;
            } else if visit_if_selected(&solution).is_break() {
                return Ok(());
            }
        }
        match self {
            Self::Selected(selection) => {
                let grid = BitGrid::new(&selection.position);
                search_for_unseen(&grid, &seen, &mut random, cancel, visit_if_selected)
            }
            Self::Large(_) => Ok(()),
        }
    }

    /// The grid within which a solution must lead its family, if only one of each family is wanted.
    fn family_grid(&self) -> Option<BitGrid> {
        match self {
            Self::Selected(selection) if selection.one_per_family => Some(BitGrid::new(&selection.position)),
            _ => None,
        }
    }

    fn draw_one(&self, seed: u64, cancel: &Cancel) -> Result<Option<Solution>, Cancelled> {
        match self {
            Self::Selected(selection) if !selection.position.is_empty() => {
                finish(&selection.position, seed, cancel)
            }
            _ => large::at_random(self.side(), seed, cancel),
        }
    }
}

/// Whether about a fifth of the draws have been repeats. The first two are put down to chance.
fn are_too_many_repeats(repeats: usize, different: usize) -> bool {
    repeats > different / 4 + 2
}

/// Searches the whole grid, and visits the solutions that are not in `seen`, in shuffled batches.
fn search_for_unseen(
    grid: &BitGrid,
    seen: &HashSet<Fingerprint>,
    random: &mut fastrand::Rng,
    cancel: &Cancel,
    mut visit: impl FnMut(&Solution) -> ControlFlow<()>,
) -> Result<(), Cancelled> {
    let mut search = TightestFirst::new(grid, Backend::default());
    let mut status = SearchStatus::OutOfBoards;
    while status == SearchStatus::OutOfBoards {
        let mut found = Vec::new();
        for _ in 0..CHECKS_PER_SHUFFLE {
            cancel.check()?;
            status = search.advance(BOARDS_PER_CHECK, &mut |columns| {
                found.push(Solution::from_indices(&columns[..grid.side]));
                ControlFlow::Continue(())
            });
        }
        found.retain(|solution| !seen.contains(&fingerprint(solution)));
        found.sort_by_cached_key(|_| random.u64(..));
        for solution in &found {
            if visit(solution).is_break() {
                return Ok(());
            }
        }
    }
    Ok(())
}

fn leads_family(grid: &BitGrid, solution: &Solution) -> bool {
    let columns: Vec<u8> = solution.indices().iter().map(|&column| column as u8).collect();
    grid.leads_family(&columns)
}

fn fingerprint(solution: &Solution) -> Fingerprint {
    let mut hasher = DefaultHasher::new();
    [0u8, 1].map(|half| {
        (half, solution).hash(&mut hasher);
        hasher.finish()
    })
}
