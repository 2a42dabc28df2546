//! The number of a position's solutions and of their families, counted one after the other.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Outbox;
use super::budget::count_within;
use super::checkpoint::{CheckpointError, CheckpointWarning, ResumableCount};
use crate::board::Position;
use crate::solve::{CountProgress, Engine, Part, Selection};

/// A count that would take more seconds than this runs only if the user insists.
const BUDGET: f64 = 30.0;
const SECONDS_PER_YEAR: f64 = 365.0 * 86_400.0;

/// The state of one count.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Total {
    #[default]
    Waiting,
    Counting {
        fraction: f64,
        seconds_left: Option<f64>,
    },
    TooSlow {
        seconds: f64,
    },
    Stopped,
    Known(u128),
}

#[derive(Clone, Debug, Default)]
pub struct Totals {
    pub solutions: Total,
    pub families: Total,
    /// About how many solutions there are, while they are not counted.
    pub estimate: Option<f64>,
    pub trouble: Option<Arc<CheckpointTrouble>>,
}

pub struct CountOptions {
    /// Where long counts keep their checkpoints.
    pub folder: Option<PathBuf>,
    /// Whether to count however long it takes. A position that has a checkpoint was insisted on before.
    pub insists: bool,
    /// Whether the user has stopped the count of the solutions, and that of the families.
    pub stopped: [bool; 2],
}

/// What went wrong with the checkpoint of a count, which goes on all the same.
#[derive(Debug)]
pub enum CheckpointTrouble {
    Warning(CheckpointWarning),
    Unusable(CheckpointError),
}

impl Total {
    /// Whether the total is unknown, and its count could end within a year.
    pub(crate) fn is_worth_counting(self) -> bool {
        match self {
            Self::Known(_) => false,
            Self::TooSlow { seconds } => seconds < SECONDS_PER_YEAR,
            Self::Waiting | Self::Counting { .. } | Self::Stopped => true,
        }
    }

    pub fn known(self) -> Option<u128> {
        if let Self::Known(total) = self { Some(total) } else { None }
    }
}

impl Totals {
    pub fn of(&self, families: bool) -> Total {
        if families { self.families } else { self.solutions }
    }

    /// Whether it is the families that are being counted, or would be next.
    pub(crate) fn is_at_families(&self) -> bool {
        self.solutions.known().is_some()
    }

    pub fn current(&self) -> Total {
        self.of(self.is_at_families())
    }

    /// Counts what is not known yet, and sends its progress on the way.
    pub fn complete(mut self, position: &Position, options: &CountOptions, outbox: &Outbox<Self>) -> Self {
        let solutions = Selection::all(position);
        self.estimate = solutions.estimate();
        let selections = [solutions, Selection::families(position)];
        let folder = options.folder.as_deref();
        let insists = options.insists || folder.is_some_and(|folder| has_checkpoint(&selections, folder));
        for (selection, is_stopped) in selections.iter().zip(options.stopped) {
            if self.of(selection.one_per_family).known().is_some() {
                continue;
            }
            outbox.send(self.with_current(Total::Waiting));
            let total = if is_stopped {
                Total::Stopped
            } else if insists {
                self.count_to_the_end(selection, folder, outbox)
            } else {
                self.count_if_quick(selection, outbox)
            };
            self = self.with_current(total);
            if total.known().is_none() {
                break;
            }
        }
        self
    }

    fn count_if_quick(&self, selection: &Selection, outbox: &Outbox<Self>) -> Total {
        match count_within(selection, BUDGET, &outbox.cancel, |progress| self.report(progress, outbox)) {
            Ok(total) => Total::Known(total),
            Err(_) if outbox.cancel.is_raised() => Total::Stopped,
            Err(unfinished) => Total::TooSlow { seconds: unfinished.seconds },
        }
    }

    /// Counts with a checkpoint in the folder, or without one if that cannot be used.
    fn count_to_the_end(
        &mut self,
        selection: &Selection,
        folder: Option<&Path>,
        outbox: &Outbox<Self>,
    ) -> Total {
        let count = resumable(selection);
        let path = match folder {
            Some(folder) if std::fs::create_dir_all(folder).is_ok() => Some(count.path_in(folder)),
            _ => None,
        };
        // Both callbacks need the totals, so that a warning is sent with the next progress.
        let totals = RefCell::new(&mut *self);
        let report = |progress| totals.borrow().report(progress, outbox);
        let warn = |warning| totals.borrow_mut().trouble = Some(CheckpointTrouble::Warning(warning).into());
        match count.run(path.as_deref(), &outbox.cancel, report, warn) {
            Ok(total) => Total::Known(total),
            Err(CheckpointError::Cancelled(_)) => Total::Stopped,
            Err(error) => {
                self.trouble = Some(CheckpointTrouble::Unusable(error).into());
                self.count_to_the_end(selection, None, outbox)
            }
        }
    }

    fn report(&self, progress: CountProgress, outbox: &Outbox<Self>) {
        let total = Total::Counting { fraction: progress.fraction, seconds_left: progress.seconds_left };
        outbox.offer(self.with_current(total));
    }

    fn with_current(&self, total: Total) -> Self {
        if self.is_at_families() {
            Self { families: total, ..self.clone() }
        } else {
            Self { solutions: total, ..self.clone() }
        }
    }
}

fn resumable(selection: &Selection) -> ResumableCount {
    ResumableCount::new(selection, Part::WHOLE, Engine::default())
}

fn has_checkpoint(selections: &[Selection], folder: &Path) -> bool {
    folder.exists() && selections.iter().any(|selection| resumable(selection).path_in(folder).exists())
}
