//! What to do next. Only a mistake or a free choice takes a search; all else is proved on the board.

use super::candidates::{Candidates, Lane};
use super::deduction::{Deduction, Trial};
use super::grade::has_another;
use super::moves::{Brush, Move};
use super::retreat::{Retreat, retreat};
use crate::board::{Layout, Square, Verdict};
use crate::cancel::{Cancel, Cancelled};
use crate::solve;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    Hint(Hint),
    Solved,
    /// No move of the player's can help.
    Hopeless,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    Attacked {
        queen: Square,
        by: Square,
    },
    /// The queens cannot be finished. `emptied` shows that, if some lane has no safe square.
    InTheWay {
        queen: Square,
        emptied: Option<Lane>,
    },
    WrongCross(Square),
    Deduction(Deduction),
    Trial(Trial),
    /// A solution goes through this square: one of several, or one that no trial finds.
    Choice {
        square: Square,
        is_one_of_several: bool,
    },
}

impl Advice {
    pub fn on(layout: &Layout, cancel: &Cancel) -> Result<Self, Cancelled> {
        let (position, candidates) = (&layout.position, Candidates::of_layout(layout));
        if position.verdict() == Verdict::Solution {
            return Ok(Self::Solved);
        }
        let mut crossed = position.clone();
        layout.marks.iter().for_each(|square| crossed.blocked.set(square, true));
        let Some(solution) = solve::finish(&crossed, 0, cancel)? else {
            return Ok(Hint::of_mistake(layout, cancel)?.map_or(Self::Hopeless, Self::Hint));
        };
        // Where there is a choice, crosses would only put it off.
        let is_one_of_several = has_another(&crossed, &solution, cancel)?;
        let deduction = candidates
            .best_deduction()
            .filter(|deduction| !is_one_of_several || deduction.forced().is_some());
        if let Some(deduction) = deduction {
            return Ok(Self::Hint(Hint::Deduction(deduction)));
        }
        if !is_one_of_several && let Some(trial) = candidates.best_trial(cancel)? {
            return Ok(Self::Hint(Hint::Trial(trial)));
        }
        let mut options = candidates.tightest().into_iter().flat_map(|(lane, _)| candidates.squares(lane));
        let square = options.find(|square| solution.indices()[square.row] as usize == square.column);
        Ok(square.map_or(Self::Hopeless, |square| Self::Hint(Hint::Choice { square, is_one_of_several })))
    }
}

impl Hint {
    /// For a layout that cannot be finished as it is. A wrong queen comes before the crosses that she led to.
    fn of_mistake(layout: &Layout, cancel: &Cancel) -> Result<Option<Self>, Cancelled> {
        let position = &layout.position;
        if !layout.marks.is_empty()
            && let Some(solution) = solve::finish(position, 0, cancel)?
        {
            return Ok(solution.queens().find(|&square| layout.marks.contains(square)).map(Self::WrongCross));
        }
        let Retreat::TakeBack { queens, .. } = retreat(layout, cancel)? else { return Ok(None) };
        let attacked = |&queen: &Square| {
            queen.attacker_among(position.queens()).map(|(by, _)| Self::Attacked { queen, by })
        };
        let in_the_way =
            |&queen| Self::InTheWay { queen, emptied: Candidates::new(position).emptied_lanes().next() };
        Ok(queens.iter().find_map(attacked).or_else(|| queens.first().map(in_the_way)))
    }

    pub fn change(&self) -> Move {
        match self {
            Self::Attacked { queen, .. }
            | Self::InTheWay { queen, .. }
            | Self::Choice { square: queen, .. } => Move::Queen(*queen),
            Self::WrongCross(square) => Move::Paint(Brush::Cross, *square),
            Self::Deduction(deduction) => {
                deduction.forced().map_or_else(|| Move::Cross(deduction.ruled_out.clone()), Move::Queen)
            }
            Self::Trial(trial) => Move::Cross(vec![trial.square]),
        }
    }
}
