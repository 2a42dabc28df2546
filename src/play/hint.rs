//! What to do next. Only a mistake or a free choice takes a search; all else is proved on the board.

use super::candidates::{Candidates, Lane};
use super::deduction::{Deduction, Trial};
use super::grade::has_another;
use super::moves::{Brush, Move};
use super::retreat::{Retreat, retreat};
use crate::board::{Layout, Square, SquareSet, Verdict};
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
    /// A solution goes through this square: one of several, or the only one.
    Choice {
        square: Square,
        is_one_of_several: bool,
    },
}

/// How far a hint goes into the reasons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintDepth {
    /// It names a queen to place or to take off, and so is played by the third press.
    NextQueen,
    /// It proves what it can, however many crosses and trials that takes.
    Reasoning,
}

impl Advice {
    pub fn on(layout: &Layout, depth: HintDepth, cancel: &Cancel) -> Result<Self, Cancelled> {
        if depth == HintDepth::NextQueen && !layout.marks.is_empty() {
            return Self::on(&Layout { marks: SquareSet::default(), ..layout.clone() }, depth, cancel);
        }
        let position = &layout.position;
        if position.verdict() == Verdict::Solution {
            return Ok(Self::Solved);
        }
        let mut crossed = position.clone();
        for square in layout.marks.iter() {
            crossed.blocked.set(square, true);
        }
        let Some(solution) = solve::finish(&crossed, 0, cancel)? else {
            return Ok(Hint::of_mistake(layout, cancel)?.map_or(Self::Hopeless, Self::Hint));
        };
        let is_one_of_several = has_another(&crossed, &solution, cancel)?;
        let candidates = Candidates::of_layout(layout);
        // With several solutions only a forced queen is worth a hint. Crosses would just put off the choice.
        let gives_crosses = depth == HintDepth::Reasoning && !is_one_of_several;
        if let Some(deduction) = candidates.best_deduction()
            && (gives_crosses || deduction.forced().is_some())
        {
            return Ok(Self::Hint(Hint::Deduction(deduction)));
        }
        if gives_crosses && let Some(trial) = candidates.best_trial(cancel)? {
            return Ok(Self::Hint(Hint::Trial(trial)));
        }
        let Some((lane, _)) = candidates.tightest() else { return Ok(Self::Hopeless) };
        let is_in_solution = |square: &Square| solution.indices()[square.row] as usize == square.column;
        let Some(square) = candidates.squares(lane).find(is_in_solution) else { return Ok(Self::Hopeless) };
        Ok(Self::Hint(Hint::Choice { square, is_one_of_several }))
    }
}

impl Hint {
    /// Finds the mistake in a layout that cannot be finished. A wrong queen comes before the crosses that she led to.
    fn of_mistake(layout: &Layout, cancel: &Cancel) -> Result<Option<Self>, Cancelled> {
        let position = &layout.position;
        if !layout.marks.is_empty()
            && let Some(solution) = solve::finish(position, 0, cancel)?
        {
            return Ok(solution.queens().find(|&square| layout.marks.contains(square)).map(Self::WrongCross));
        }
        let Retreat::TakeBack { queens, .. } = retreat(layout, cancel)? else { return Ok(None) };
        for &queen in &queens {
            if let Some((by, _)) = queen.attacker_among(position.queens()) {
                return Ok(Some(Self::Attacked { queen, by }));
            }
        }
        let Some(&queen) = queens.first() else { return Ok(None) };
        let emptied = Candidates::new(position).emptied_lanes().next();
        Ok(Some(Self::InTheWay { queen, emptied }))
    }

    /// The move that follows the hint.
    pub fn change(&self) -> Move {
        match self {
            Self::Attacked { queen, .. }
            | Self::InTheWay { queen, .. }
            | Self::Choice { square: queen, .. } => Move::Queen(*queen),
            Self::WrongCross(square) => Move::Paint(Brush::Cross, *square),
            Self::Deduction(deduction) => match deduction.forced() {
                Some(queen) => Move::Queen(queen),
                None => Move::Cross(deduction.ruled_out.clone()),
            },
            Self::Trial(trial) => Move::Cross(vec![trial.square]),
        }
    }
}
