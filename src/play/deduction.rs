//! The next thing that can be proved about a board, in steps that a player can check.

use super::logic::{Candidates, Lane};
use crate::board::{Square, bits};
use crate::cancel::{Cancel, Cancelled};

/// Every square of the largest puzzle.
const MOST_TRIALS: usize = 400;
/// Of the trials that fail soonest, this many are cut down to the steps that they need.
const MOST_SHORTENED: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub lane: Lane,
    /// The squares that it has left.
    pub options: Vec<Square>,
    /// Those that attack all of them. None if there is one option, which gets the queen.
    pub ruled_out: Vec<Square>,
}

/// A queen on `square`, and what follows from her, leave the lane `emptied` no square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub square: Square,
    pub chain: Vec<Deduction>,
    pub emptied: Lane,
}

impl Deduction {
    pub(super) fn forced(&self) -> Option<Square> {
        self.options.first().copied().filter(|_| self.options.len() == 1)
    }
}

impl Candidates {
    fn deduction_in(&self, lane: Lane) -> Option<Deduction> {
        let options: Vec<_> = self.squares(lane).collect();
        let rows = self.attacking_all_of(lane).filter(|_| options.len() > 1);
        let ruled_out: Vec<_> = rows
            .flat_map(|(row, columns)| bits(columns).map(move |column| Square::at(row, column)))
            .collect();
        (options.len() == 1 || !ruled_out.is_empty()).then_some(Deduction { lane, options, ruled_out })
    }

    fn after(&self, deduction: &Deduction) -> Self {
        let mut after = self.clone();
        deduction.forced().into_iter().for_each(|queen| after.place(queen));
        deduction.ruled_out.iter().for_each(|&square| after.cross(square));
        after
    }

    pub fn emptied(&self) -> Option<Lane> {
        self.tightest().filter(|&(_, left)| left == 0).map(|(lane, _)| lane)
    }

    /// A queen that is forced, or else the crosses that come nearest to forcing one.
    pub fn next_deduction(&self) -> Option<Deduction> {
        match self.tightest()? {
            (_, 0) => None,
            (lane, 1) => self.deduction_in(lane),
            _ => self.empty_lanes().filter_map(|lane| self.deduction_in(lane)).min_by_key(|deduction| {
                let tightest = self.after(deduction).tightest().map(|(_, left)| left);
                (tightest, deduction.options.len(), usize::MAX - deduction.ruled_out.len())
            }),
        }
    }

    /// `next` gives the deductions. `None` unless they empty a lane.
    fn trial(&self, square: Square, mut next: impl FnMut(&Self) -> Option<Deduction>) -> Option<Trial> {
        let (mut board, mut chain) = (self.clone(), Vec::new());
        board.place(square);
        loop {
            if let Some(emptied) = board.emptied() {
                return Some(Trial { square, chain, emptied });
            }
            let deduction = next(&board)?;
            board = board.after(&deduction);
            chain.push(deduction);
        }
    }

    /// Without each step that it can do without.
    fn shortened(&self, mut trial: Trial) -> Trial {
        for spared in (0..trial.chain.len()).rev() {
            let mut lanes = trial
                .chain
                .iter()
                .enumerate()
                .filter(|(index, _)| *index != spared)
                .map(|(_, step)| step.lane);
            if let Some(shorter) =
                self.trial(trial.square, |board| lanes.find_map(|lane| board.deduction_in(lane)))
            {
                trial = shorter;
            }
        }
        trial
    }

    /// A short one among those that fail, from the tightest lanes first.
    pub fn failing_trial(&self, cancel: &Cancel) -> Result<Option<Trial>, Cancelled> {
        let mut lanes: Vec<_> = self.empty_lanes().collect();
        lanes.sort_by_key(|&lane| self.squares(lane).count());
        let (mut tried, mut trials) = (Vec::new(), Vec::new());
        for square in lanes.into_iter().flat_map(|lane| self.squares(lane)) {
            if tried.len() < MOST_TRIALS && !tried.contains(&square) {
                cancel.check()?;
                tried.push(square);
                trials.extend(self.trial(square, Self::next_deduction));
            }
        }
        trials.sort_by_key(|trial| trial.chain.len());
        Ok(trials
            .into_iter()
            .take(MOST_SHORTENED)
            .map(|trial| self.shortened(trial))
            .min_by_key(|trial| trial.chain.len()))
    }

    /// Whether deductions and trials alone fill the board.
    pub fn yields_to_hints(mut self, cancel: &Cancel) -> Result<bool, Cancelled> {
        while self.tightest().is_some() {
            if let Some(deduction) = self.next_deduction() {
                self = self.after(&deduction);
            } else if let Some(trial) = self.failing_trial(cancel)? {
                self.cross(trial.square);
            } else {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
