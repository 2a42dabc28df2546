//! Finds the solution with any index without holding the list.
//!
//! A survey goes through the list once, and notes a milestone every few thousand solutions. A page is then listed from
//! the milestone before it.

use std::num::NonZeroUsize;
use std::ops::{ControlFlow, Range};
use std::time::{Duration, Instant};

use crate::board::Symmetry;
use crate::cancel::{Cancel, Cancelled};
use crate::solve::{self, Engine, Selection};

/// Milestones are no further apart than this, in solutions or in time, until there are too many.
const SPACING: u64 = 8192;
const SPACING_TIME: Duration = Duration::from_millis(10);
const REPORT_EVERY: Duration = Duration::from_millis(100);
/// Where solutions come quickly, the clock is read once for this many. It must be a power of two.
const SOLUTIONS_PER_CLOCK_READ: u64 = 256;
/// This many take about 20 MB. Beyond that, every second one is dropped.
const MOST_MILESTONES: usize = 1 << 18;

/// A place in a list: the solution `columns`, which has `before` others before it. The default is the list's start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Milestone {
    pub before: u64,
    pub columns: Vec<u8>,
}

/// What a survey has found since it last reported.
#[derive(Debug, Default)]
pub struct Surveyed {
    milestones: Vec<Milestone>,
    known: u64,
    is_last: bool,
}

/// The milestones of one list, as far as it has been surveyed.
#[derive(Debug, Default)]
pub struct Catalogue {
    milestones: Vec<Milestone>,
    known: u64,
    is_whole: bool,
}

impl Catalogue {
    /// How many solutions can be reached so far.
    pub fn known(&self) -> u64 {
        self.known
    }

    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    pub fn add(&mut self, surveyed: Surveyed) {
        self.milestones.extend(surveyed.milestones);
        self.known = self.known.max(surveyed.known);
        self.is_whole = surveyed.is_last;
        if self.milestones.len() > MOST_MILESTONES {
            self.milestones = std::mem::take(&mut self.milestones).into_iter().step_by(2).collect();
        }
    }

    /// Where to start walking for the solution with this index, counted from 0.
    pub fn before_index(&self, index: u64) -> Milestone {
        let passed = self.milestones.partition_point(|milestone| milestone.before <= index);
        self.milestones[..passed].last().cloned().unwrap_or_default()
    }
}

/// The index of a solution in a list. In a list of families, it is the index of the member that is listed.
pub fn number_in(selection: &Selection, columns: &[u8], cancel: &Cancel) -> Option<u64> {
    let images = if selection.one_per_family { Symmetry::family(columns) } else { vec![columns.to_vec()] };
    for image in images {
        if let Ok(Some(index)) = Milestone::default().index_of(selection, &image, cancel) {
            return Some(index);
        }
    }
    None
}

impl Milestone {
    /// Visits each solution from here on with its index, until `visit` returns false.
    fn walk(
        &self,
        selection: &Selection,
        cancel: &Cancel,
        mut visit: impl FnMut(u64, &[u8]) -> bool,
    ) -> Result<(), Cancelled> {
        let mut index = self.before;
        // One core is left to the window, which is being scrolled meanwhile.
        let threads = NonZeroUsize::new(Engine::default().threads.get() - 1).unwrap_or(NonZeroUsize::MIN);
        solve::list(selection, &self.columns, Engine { threads, ..Engine::default() }, cancel, |columns| {
            let goes_on = visit(index, columns);
            index += 1;
            if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    }

    /// The solutions with these indices, or those of them that exist.
    pub fn page(
        &self,
        selection: &Selection,
        indices: Range<u64>,
        cancel: &Cancel,
    ) -> Result<Vec<Vec<u8>>, Cancelled> {
        let mut page = Vec::new();
        self.walk(selection, cancel, |index, columns| {
            if indices.contains(&index) {
                page.push(columns.to_vec());
            }
            index + 1 < indices.end
        })?;
        Ok(page)
    }

    pub fn index_of(
        &self,
        selection: &Selection,
        wanted: &[u8],
        cancel: &Cancel,
    ) -> Result<Option<u64>, Cancelled> {
        let mut found = None;
        self.walk(selection, cancel, |index, columns| {
            if columns == wanted {
                found = Some(index);
            }
            columns < wanted
        })?;
        Ok(found)
    }

    /// Goes from here to the end of the list, and reports the new milestones from time to time.
    pub fn survey(
        &self,
        selection: &Selection,
        cancel: &Cancel,
        mut report: impl FnMut(Surveyed),
    ) -> Result<(), Cancelled> {
        let mut surveyed = Surveyed { known: self.before, is_last: true, ..Surveyed::default() };
        let mut last_milestone = self.before;
        let mut last_milestone_time = Instant::now();
        let mut reported: Option<Instant> = None;
        let per_clock_read = if selection.is_slow_to_list() { 1 } else { SOLUTIONS_PER_CLOCK_READ };
        self.walk(selection, cancel, |index, columns| {
            surveyed.known = index + 1;
            if index & (per_clock_read - 1) != 0 {
                return true;
            }
            let distance = index - last_milestone;
            if distance > 0 && (distance >= SPACING || last_milestone_time.elapsed() >= SPACING_TIME) {
                last_milestone = index;
                last_milestone_time = Instant::now();
                surveyed.milestones.push(Milestone { before: index, columns: columns.to_vec() });
            }
            if reported.is_none_or(|reported| reported.elapsed() >= REPORT_EVERY) {
                reported = Some(Instant::now());
                report(Surveyed {
                    milestones: std::mem::take(&mut surveyed.milestones),
                    known: index + 1,
                    is_last: false,
                });
            }
            true
        })?;
        report(surveyed);
        Ok(())
    }
}
