//! What an export would hold, found without writing it.

use std::io::{self, Write};

use super::budget::count_within;
use super::export::{Export, Source};
use crate::cancel::Cancel;
use crate::solve::{Engine, Pool};

/// A count that would take more seconds than this is left at its estimate.
const BUDGET: f64 = 5.0;
/// An estimate that is this many times a limit is trusted to be above it.
const ESTIMATE_MARGIN: f64 = 4.0;
/// This much of the start of the file is kept to be shown.
const KEPT_BYTES: usize = 4000;
/// The solutions written to learn the size of one.
const SAMPLED: u64 = 3000;

/// A number of solutions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Amount {
    Exactly(u128),
    About(f64),
}

/// The start of the file, and the bytes that its first solutions take.
#[derive(Default)]
pub struct FileStart {
    pub start: Vec<u8>,
    pub bytes: u64,
    pub solutions: u64,
}

impl Amount {
    /// Counts a source's solutions, or returns `None` if that takes too long. A slow count reports an estimate first.
    pub fn of(source: &Source, cancel: &Cancel, report: impl Fn(Self)) -> Option<Self> {
        let selection = match source {
            Source::Listed(selection) | Source::Any { pool: Pool::Selected(selection), .. } => selection,
            Source::Any { pool: Pool::Large(_), .. } => return Some(Self::About(f64::INFINITY)),
            Source::Found(found) => return Some(Self::Exactly(found.finds.total().into())),
            Source::Collected(solutions) => return Some(Self::Exactly(solutions.len() as u128)),
            Source::One(_) | Source::Large { .. } => return Some(Self::Exactly(1)),
        };
        let mut has_estimated = false;
        let total = count_within(selection, BUDGET, cancel, |_| {
            if !has_estimated && let Some(estimate) = selection.estimate() {
                report(Self::About(estimate));
            }
            has_estimated = true;
        });
        total.ok().map(Self::Exactly)
    }

    pub fn at_most(self, limit: u64) -> Self {
        match self {
            Self::Exactly(total) => Self::Exactly(total.min(limit.into())),
            Self::About(total) if total > ESTIMATE_MARGIN * limit as f64 => Self::Exactly(limit.into()),
            Self::About(total) => Self::About(total.min(limit as f64)),
        }
    }

    pub fn value(self) -> f64 {
        match self {
            Self::Exactly(total) => total as f64,
            Self::About(total) => total,
        }
    }
}

impl FileStart {
    pub fn of(export: Export, cancel: &Cancel) -> Option<Self> {
        let most = if export.source.is_slow() { 1 } else { SAMPLED };
        let sampled = Export { limit: Some(export.limit.unwrap_or(most).min(most)), ..export };
        let mut sample = Self::default();
        sample.solutions = sampled.write(&mut sample, Engine::default(), cancel, |_| {}).ok()?;
        Some(sample)
    }
}

impl Write for FileStart {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.start.extend(bytes.iter().take(KEPT_BYTES - self.start.len()));
        self.bytes += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
