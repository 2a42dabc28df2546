//! The count of the position last shown. It goes on behind the other views until the user stops it, or
//! Solutions shows another board.

use std::path::PathBuf;

use crate::board::Position;
use crate::jobs::totals::{CountOptions, Totals};
use crate::jobs::{Background, Workers};
use crate::notation::puzzle_code;
use crate::solve::Selection;

/// Of the counts that the user has stopped, this many are remembered.
const MOST_STOPPED: usize = 100;

pub struct Counts {
    pub(super) job: Background<Position, Totals>,
    pub(super) folder: Option<PathBuf>,
    /// The counts that the user has stopped: each position's puzzle code, and whether it was of families.
    pub(super) stopped: Vec<(String, bool)>,
}

impl Counts {
    pub fn position(&self) -> Option<&Position> {
        self.job.key()
    }

    pub(crate) fn totals(&self) -> Option<&Totals> {
        self.job.value()
    }

    pub fn known(&self, selection: &Selection) -> Option<u128> {
        self.job.value_for(&selection.position)?.of(selection.one_per_family).known()
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_busy()
    }

    /// Starts to count this position, unless that has been done.
    pub(super) fn follow(&mut self, position: &Position, workers: &Workers) {
        if self.position() == Some(position) {
            self.job.poll();
        } else {
            self.start(position, false, workers);
        }
    }

    pub(super) fn insist(&mut self, workers: &Workers) {
        let Some(position) = self.position().cloned() else { return };
        let code = puzzle_code::encode(&position);
        self.stopped.retain(|(stopped, _)| *stopped != code);
        self.start(&position, true, workers);
    }

    pub(super) fn stop(&mut self) {
        let Some(position) = self.position() else { return };
        self.job.cancel();
        let count = (puzzle_code::encode(position), self.totals().is_some_and(Totals::is_at_families));
        self.stopped.insert(0, count);
        self.stopped.truncate(MOST_STOPPED);
    }

    fn start(&mut self, position: &Position, insists: bool, workers: &Workers) {
        let code = puzzle_code::encode(position);
        let stopped = [false, true].map(|families| self.stopped.contains(&(code.clone(), families)));
        let options = CountOptions { folder: self.folder.clone(), insists, stopped };
        let known = self.job.value_for(position).cloned().unwrap_or_default();
        self.job.start(position.clone(), workers, move |position, outbox| {
            Some(known.complete(&position, &options, outbox))
        });
    }
}
