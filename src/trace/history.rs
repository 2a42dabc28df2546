//! Moves a search to any step, forwards or backwards, in bounded memory: it keeps snapshots, and replays from them.

use std::collections::VecDeque;

use super::{Counters, Find, Finds, Search};

const MOST_SPACED_SNAPSHOTS: usize = 1024;
const MOST_RECENT_SNAPSHOTS: usize = 32;
/// The timeline marks about this many solutions, one for each point of its width.
const TIMELINE_MARKS: u64 = 1024;

/// Where to take a search: to the first step at which this holds, or else to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// This many steps have been taken.
    Steps(u64),
    /// This many steps have changed the board.
    Moves(u64),
    /// This many solutions have been found.
    Solutions(u64),
    /// Fewer of the search's own queens stand than this. This goal is only sought forwards.
    DepthBelow(usize),
}

impl Goal {
    pub const END: Self = Self::Steps(u64::MAX);

    /// How many steps can be taken without passing the goal.
    fn steps_left(self, search: &dyn Search) -> u64 {
        let counters = search.counters();
        match self {
            Self::Steps(steps) => steps.saturating_sub(counters.steps()),
            Self::Moves(moves) => moves.saturating_sub(counters.moves()),
            Self::Solutions(solutions) if counters.solutions < solutions => u64::MAX,
            Self::Solutions(_) => 0,
            Self::DepthBelow(depth) => {
                search.subtree_depth().map_or(0, |now| (now + 1).saturating_sub(depth) as u64)
            }
        }
    }

    /// Whether a search with these counters is sure not to have passed the goal.
    fn can_start_from(self, counters: Counters) -> bool {
        match self {
            Self::Steps(steps) => counters.steps() <= steps,
            Self::Moves(moves) => counters.moves() < moves,
            Self::Solutions(solutions) => counters.solutions < solutions,
            Self::DepthBelow(_) => false,
        }
    }
}

/// A search, with the snapshots that let it go back.
pub struct History {
    current: Box<dyn Search>,
    /// The search at every multiple of `spacing` up to `furthest`; the spacing doubles when it fills.
    spaced: Vec<Box<dyn Search>>,
    spacing: u64,
    /// The steps taken in one call of [`Self::work_until`], and so the longest replay for a nearby step.
    slice: u64,
    /// The search at the slices passed last, which keeps stepping back quick when the spacing is wide.
    recent: VecDeque<Box<dyn Search>>,
    furthest: u64,
    solution_steps: Vec<u64>,
    /// The solutions that were found for the first time since the owner last emptied this.
    pub new_finds: Finds,
}

impl History {
    pub fn new(start: Box<dyn Search>) -> Self {
        let spaced = vec![start.snapshot()];
        let slice = start.steps_per_slice();
        let mut new_finds = Finds::default();
        if start.progress().solved {
            new_finds.push(Find::of(&*start));
        }
        Self {
            new_finds,
            current: start,
            spaced,
            spacing: slice,
            slice,
            recent: VecDeque::new(),
            furthest: 0,
            solution_steps: Vec::new(),
        }
    }

    pub fn current(&self) -> &dyn Search {
        &*self.current
    }

    /// The last step that was ever reached.
    pub fn furthest(&self) -> u64 {
        self.furthest
    }

    /// The steps at which solutions were found, thinned to what a timeline can show.
    pub(crate) fn solution_steps(&self) -> &[u64] {
        &self.solution_steps
    }

    /// Jumps to the latest known moment that is not past the goal. [`Self::work_until`] does the rest.
    pub(crate) fn aim(&mut self, goal: Goal) {
        if matches!(goal, Goal::DepthBelow(_)) {
            return;
        }
        let snapshot = self.latest_snapshot_before(goal);
        let now = self.current.counters();
        if !goal.can_start_from(now) || snapshot.counters().steps() > now.steps() {
            self.current = snapshot.snapshot();
        }
    }

    /// The latest snapshot from which the goal can be reached, or else the start.
    fn latest_snapshot_before(&self, goal: Goal) -> &dyn Search {
        let usable = self.spaced.partition_point(|search| goal.can_start_from(search.counters()));
        let mut latest = &self.spaced[usable.saturating_sub(1)];
        for search in &self.recent {
            if goal.can_start_from(search.counters()) && search.counters().steps() > latest.counters().steps()
            {
                latest = search;
            }
        }
        latest.as_ref()
    }

    /// Works towards the goal for about a millisecond, and returns whether it was reached.
    /// The search also stops once it has found `last_solution`.
    pub(crate) fn work_until(&mut self, goal: Goal, last_solution: u64) -> bool {
        let slice_end = (self.current.counters().steps() / self.slice + 1) * self.slice;
        loop {
            let steps_left = goal.steps_left(&*self.current);
            let progress = self.current.progress();
            if steps_left == 0 || progress.ending.is_some() || progress.counters.solutions >= last_solution {
                return true;
            }
            self.current.advance(steps_left.min(slice_end - self.current.counters().steps()));
            let step = self.current.counters().steps();
            if step > self.furthest {
                self.furthest = step;
                if self.current.progress().solved {
                    self.new_finds.push(Find::of(&*self.current));
                    self.mark_solution(step);
                }
            }
            if step == slice_end {
                self.keep_snapshot(step);
                return false;
            }
        }
    }

    /// Goes all the way in one call.
    pub fn seek(&mut self, goal: Goal) {
        self.aim(goal);
        while !self.work_until(goal, u64::MAX) {}
    }

    fn mark_solution(&mut self, step: u64) {
        let gap = step / TIMELINE_MARKS;
        if self.solution_steps.last().is_none_or(|last| step - last > gap) {
            self.solution_steps.push(step);
            if self.solution_steps.len() as u64 > 2 * TIMELINE_MARKS {
                self.solution_steps.dedup_by(|later, earlier| *later - *earlier <= gap);
            }
        }
    }

    fn keep_snapshot(&mut self, step: u64) {
        if step == self.spacing * self.spaced.len() as u64 {
            self.spaced.push(self.current.snapshot());
            if self.spaced.len() > MOST_SPACED_SNAPSHOTS {
                self.spaced = std::mem::take(&mut self.spaced).into_iter().step_by(2).collect();
                self.spacing *= 2;
            }
        }
        if self.recent.len() == MOST_RECENT_SNAPSHOTS {
            self.recent.pop_front();
        }
        self.recent.push_back(self.current.snapshot());
    }
}
