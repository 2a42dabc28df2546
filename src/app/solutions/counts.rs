//! The count of the position last shown. It goes on behind the other views until the user stops it, or
//! Solutions shows another board.

use std::path::PathBuf;

use crate::app::settings::Settings;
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
    pub(super) fn follow(&mut self, position: &Position, settings: &Settings, workers: &Workers) {
        if self.position() == Some(position) {
            self.job.poll();
        } else {
            self.start(position, false, settings, workers);
        }
    }

    pub(super) fn insist(&mut self, settings: &mut Settings, workers: &Workers) {
        let Some(position) = self.position().cloned() else { return };
        let code = puzzle_code::encode(&position);
        settings.stopped_counts.retain(|(stopped, _)| *stopped != code);
        self.start(&position, true, settings, workers);
    }

    pub(super) fn stop(&self, settings: &mut Settings) {
        let Some(position) = self.position() else { return };
        self.job.cancel();
        let stopped = &mut settings.stopped_counts;
        stopped.insert(0, (puzzle_code::encode(position), self.totals().is_some_and(Totals::is_at_families)));
        stopped.truncate(MOST_STOPPED);
    }

    fn start(&mut self, position: &Position, insists: bool, settings: &Settings, workers: &Workers) {
        let code = puzzle_code::encode(position);
        let stopped =
            [false, true].map(|families| settings.stopped_counts.contains(&(code.clone(), families)));
        let options = CountOptions { folder: self.folder.clone(), insists, stopped };
        let known = self.job.value_for(position).cloned().unwrap_or_default();
        self.job.start(position.clone(), workers, move |position, outbox| {
            Some(known.complete(&position, &options, outbox))
        });
    }
}
