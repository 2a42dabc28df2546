//! What can be proved about a board, in steps that a player can check.
//!
//! Hints and levels rest on the same steps. A hint looks for the most telling one, and a level takes any.

use super::candidates::{Candidates, Lane};
use super::level::Level;
use crate::board::Square;
use crate::cancel::{Cancel, Cancelled};

/// The most squares that are tried. It covers every square of the largest puzzle.
const MOST_TRIALS: usize = 400;
/// Of the trials that fail soonest, this many are cut down to the steps that they need.
const MOST_SHORTENED: usize = 8;

/// What follows from the squares that one lane has left: a queen, or some crosses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub lane: Lane,
    /// The squares that the lane has left.
    pub options: Vec<Square>,
    /// The squares elsewhere that attack all the options. There are none if there is one option, which gets the queen.
    pub ruled_out: Vec<Square>,
}

/// A queen on `square`, and what follows from her, leave the lane `emptied` no square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub square: Square,
    pub chain: Vec<Deduction>,
    pub emptied: Lane,
}

/// The reasoning that is allowed. Each kind includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reasoning {
    LastSquares,
    Crosses,
    /// Puzzles are made to need no other trials, so that a player knows where to look.
    TrialsInTightestLane,
    TrialsAnywhere,
}

impl From<Level> for Reasoning {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::LastSquares,
            Level::Medium => Self::Crosses,
            Level::Hard => Self::TrialsInTightestLane,
        }
    }
}

impl Deduction {
    /// The square that gets a queen, if the lane has only one left.
    pub(crate) fn forced(&self) -> Option<Square> {
        if let [only] = self.options[..] { Some(only) } else { None }
    }
}

impl Candidates {
    /// The level of the hardest step that filling the board takes, or `None` if this reasoning cannot fill it.
    pub fn level(mut self, reasoning: Reasoning, cancel: &Cancel) -> Result<Option<Level>, Cancelled> {
        let mut hardest = Level::Easy;
        while let Some((lane, left)) = self.tightest() {
            if left == 0 || (left > 1 && reasoning == Reasoning::LastSquares) {
                return Ok(None);
            }
            if let Some(deduction) = self.any_deduction() {
                self.follow(&deduction);
                hardest = hardest.max(if left == 1 { Level::Easy } else { Level::Medium });
                continue;
            }
            let to_try = match reasoning {
                Reasoning::LastSquares | Reasoning::Crosses => Vec::new(),
                Reasoning::TrialsInTightestLane => self.squares(lane).collect(),
                Reasoning::TrialsAnywhere => self.squares_to_try(),
            };
            let Some(square) = self.first_that_fails(to_try, cancel)? else { return Ok(None) };
            self.cross(square);
            hardest = Level::Hard;
        }
        Ok(Some(hardest))
    }

    /// A queen that is forced, or else the crosses that come nearest to forcing one.
    pub fn best_deduction(&self) -> Option<Deduction> {
        self.deductions().min_by_key(|deduction| {
            let mut after = self.clone();
            after.follow(deduction);
            let fewest_left = after.tightest().map(|(_, left)| left);
            (fewest_left, deduction.options.len(), std::cmp::Reverse(deduction.ruled_out.len()))
        })
    }

    /// Of the trials that end in a contradiction, one with few steps.
    pub fn best_trial(&self, cancel: &Cancel) -> Result<Option<Trial>, Cancelled> {
        let mut trials = Vec::new();
        for square in self.squares_to_try() {
            cancel.check()?;
            trials.extend(self.trial(square, Self::best_deduction));
        }
        trials.sort_by_key(|trial| trial.chain.len());
        let shortened = trials.into_iter().take(MOST_SHORTENED).map(|trial| self.shortened(trial));
        Ok(shortened.min_by_key(|trial| trial.chain.len()))
    }

    /// All that can be deduced at once. Where a queen is forced, nothing else is looked for.
    fn deductions(&self) -> impl Iterator<Item = Deduction> {
        let lanes = match self.tightest() {
            None | Some((_, 0)) => Vec::new(),
            Some((lane, 1)) => vec![lane],
            Some(_) => self.empty_lanes().collect(),
        };
        lanes.into_iter().filter_map(|lane| self.deduction_in(lane))
    }

    /// The first deduction. That is enough for a level, since their order makes no difference to where they end.
    fn any_deduction(&self) -> Option<Deduction> {
        self.deductions().next()
    }

    fn deduction_in(&self, lane: Lane) -> Option<Deduction> {
        let options: Vec<_> = self.squares(lane).collect();
        let ruled_out = if options.len() > 1 { self.attacking_all_of(lane, &options) } else { Vec::new() };
        if options.len() != 1 && ruled_out.is_empty() {
            return None;
        }
        Some(Deduction { lane, options, ruled_out })
    }

    fn follow(&mut self, deduction: &Deduction) {
        if let Some(queen) = deduction.forced() {
            self.place(queen);
        }
        for &square in &deduction.ruled_out {
            self.cross(square);
        }
    }

    /// The open squares, with those of the tightest lanes first.
    fn squares_to_try(&self) -> Vec<Square> {
        let mut lanes: Vec<_> = self.empty_lanes().collect();
        lanes.sort_by_key(|&lane| self.squares(lane).count());
        let mut squares = Vec::new();
        for square in lanes.into_iter().flat_map(|lane| self.squares(lane)) {
            if squares.len() < MOST_TRIALS && !squares.contains(&square) {
                squares.push(square);
            }
        }
        squares
    }

    fn first_that_fails(&self, squares: Vec<Square>, cancel: &Cancel) -> Result<Option<Square>, Cancelled> {
        for square in squares {
            cancel.check()?;
            if self.trial(square, Self::any_deduction).is_some() {
                return Ok(Some(square));
            }
        }
        Ok(None)
    }

    /// Supposes a queen, and follows the deductions that `next` gives. Returns `None` unless they empty a lane.
    fn trial(&self, square: Square, mut next: impl FnMut(&Self) -> Option<Deduction>) -> Option<Trial> {
        let mut board = self.clone();
        let mut chain = Vec::new();
        board.place(square);
        loop {
            if let Some(emptied) = board.emptied_lanes().next() {
                return Some(Trial { square, chain, emptied });
            }
            let deduction = next(&board)?;
            board.follow(&deduction);
            chain.push(deduction);
        }
    }

    /// Leaves out each step that the trial can do without.
    fn shortened(&self, mut trial: Trial) -> Trial {
        for spared in (0..trial.chain.len()).rev() {
            let others = trial.chain.iter().enumerate().filter(|(index, _)| *index != spared);
            let mut lanes = others.map(|(_, step)| step.lane);
            let next = |board: &Self| lanes.find_map(|lane| board.deduction_in(lane));
            if let Some(shorter) = self.trial(trial.square, next) {
                trial = shorter;
            }
        }
        trial
    }
}
