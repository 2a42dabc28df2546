//! The public count that reports its progress and can be cancelled.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use crate::board::Position;
use crate::cancel::Cancel;
use crate::solve::{Count, CountProgress, Engine, Part, Selection, Tally};

/// A count that can be limited to some threads, watched and cancelled.
///
/// ```
/// use std::num::NonZeroUsize;
/// use std::ops::ControlFlow;
///
/// use queens::{Counter, Position, Size};
///
/// let counter = Counter::new(&Position::empty(Size::EIGHT)).threads(NonZeroUsize::MIN);
/// let total = counter.run(|progress| {
///     println!("{:.0}%", 100.0 * progress.fraction);
///     ControlFlow::Continue(())
/// });
/// assert_eq!(total, Some(92));
///
/// // This one would take years, and is cancelled at its first report.
/// let hopeless = Counter::new(&Position::empty(Size::new(30)?));
/// assert_eq!(hopeless.run(|_| ControlFlow::Break(())), None);
/// # Ok::<(), queens::BoardError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Counter {
    selection: Selection,
    engine: Engine,
}

/// How far a [`Counter`] has got.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// An estimate of the share of the work that is done, from 0 to 1.
    pub fraction: f64,
    /// An estimate of the time that is left, once there is anything to base one on.
    pub seconds_left: Option<f64>,
}

impl Counter {
    /// Counts as [`count`](crate::count) does.
    pub fn new(position: &Position) -> Self {
        Self { selection: Selection::all(position), engine: Engine::default() }
    }

    /// Counts as [`count_families`](crate::count_families) does.
    pub fn of_families(position: &Position) -> Self {
        Self { selection: Selection::families(position), engine: Engine::default() }
    }

    /// Uses at most this many threads, rather than all cores.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        let cores = Engine::default().threads;
        let engine = Engine { threads: threads.min(cores), ..self.engine };
        Self { engine, ..self }
    }

    /// Calls `report` on this thread, about twenty times a second and once at the end. If that breaks, the count
    /// stops, and gives `None` unless it was done already.
    pub fn run(&self, mut report: impl FnMut(Progress) -> ControlFlow<()>) -> Option<u128> {
        let cancel = Cancel::default();
        let report_or_cancel = |CountProgress { fraction, seconds_left, .. }| {
            if !cancel.is_raised() && report(Progress { fraction, seconds_left }).is_break() {
                cancel.raise();
            }
        };
        let count = Count::new(&self.selection, Part::WHOLE, self.engine);
        count.run(Tally::default(), &cancel, report_or_cancel).ok()
    }
}
