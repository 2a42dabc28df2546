//! What kind of puzzle some clues make.

use super::candidates::Candidates;
use super::deduction::Reasoning;
use super::level::Level;
use crate::board::{Position, Solution};
use crate::cancel::{Cancel, Cancelled};
use crate::solve;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Level(Level),
    /// One solution, which single trials do not find.
    BeyondHard,
    SeveralSolutions,
    NoSolution,
}

impl Grade {
    pub fn of(clues: &Position, cancel: &Cancel) -> Result<Self, Cancelled> {
        let Some(solution) = solve::finish(clues, 0, cancel)? else { return Ok(Self::NoSolution) };
        if has_another(clues, &solution, cancel)? {
            return Ok(Self::SeveralSolutions);
        }
        match Candidates::new(clues).level(Reasoning::TrialsAnywhere, cancel)? {
            Some(level) => Ok(Self::Level(level)),
            None => Ok(Self::BeyondHard),
        }
    }
}

/// Whether the position has a solution besides this one.
pub(super) fn has_another(
    position: &Position,
    solution: &Solution,
    cancel: &Cancel,
) -> Result<bool, Cancelled> {
    for queen in solution.queens().filter(|&queen| !position.queens.contains(queen)) {
        let mut without = position.clone();
        without.blocked.set(queen, true);
        if solve::finish(&without, 0, cancel)?.is_some() {
            return Ok(true);
        }
    }
    Ok(false)
}
