//! One search, with the thread that moves it forwards and back, and the solutions that it has found.

use std::cell::OnceCell;
use std::sync::Arc;

use super::bookmark::{Bookmarks, RunName};
use crate::board::Position;
use crate::jobs::Workers;
use crate::jobs::export::Found;
use crate::jobs::runner::{Order, Runner};
use crate::trace::{Finds, Goal, Search, Strategy, Tuning, WholeTree};

/// A run that was rewound is replayed to its furthest step only if that is at most this far beyond its own.
const LONGEST_REPLAY_AHEAD: u64 = 10_000_000;

/// How far a run is on its way back to its bookmark.
#[derive(Clone, Copy, PartialEq)]
enum WayBack {
    Due {
        step: u64,
        furthest: u64,
    },
    /// It is on the way to its furthest step, which restores the timeline and the solutions found.
    Ahead {
        step: u64,
    },
    Arriving,
}

pub struct Run {
    name: RunName,
    pub strategy: &'static Strategy,
    tuning: Tuning,
    position: Position,
    start: Box<dyn Search>,
    pub(super) shown: Box<dyn Search>,
    whole_tree: OnceCell<Option<WholeTree>>,
    pub furthest: u64,
    pub solution_steps: Arc<[u64]>,
    /// Those up to the furthest step, so that rewinding loses none.
    pub finds: Finds,
    /// The first order starts it.
    runner: Option<Runner>,
    replay: Option<WayBack>,
}

impl Run {
    /// The position is as the search has it: turned, if columns are filled.
    pub(super) fn new(position: &Position, strategy: &'static Strategy, tuning: Tuning) -> Self {
        let start = (strategy.start)(position, tuning.clone());
        Self {
            name: RunName::new(position, strategy, &tuning),
            strategy,
            tuning,
            position: position.clone(),
            shown: start.snapshot(),
            start,
            whole_tree: OnceCell::new(),
            furthest: 0,
            solution_steps: Arc::new([]),
            finds: Finds::default(),
            runner: None,
            replay: None,
        }
    }

    /// The same search before its first step.
    pub(super) fn afresh(&self) -> Self {
        Self::new(&self.position, self.strategy, self.tuning.clone())
    }

    /// If the search has a bookmark, it will go there when it is first on show.
    pub(super) fn resuming(mut self, bookmarks: &Bookmarks) -> Self {
        if let Some(bookmark) = bookmarks.get(&self.name) {
            self.replay = Some(WayBack::Due { step: bookmark.step, furthest: bookmark.furthest });
        }
        self
    }

    pub(super) fn is_of(&self, position: &Position, strategy: &Strategy, tuning: &Tuning) -> bool {
        let spelt_out = |tuning: &Tuning| tuning.spelt_out(strategy.parameters, position.size().get());
        self.strategy == strategy
            && self.position == *position
            && spelt_out(&self.tuning) == spelt_out(tuning)
    }

    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    pub fn start(&self) -> Box<dyn Search> {
        self.start.snapshot()
    }

    pub(super) fn can_take_a_step(&self) -> bool {
        self.start.progress().ending.is_none()
    }

    /// The finished tree, if it is small enough to lay out whole. A search that starts again has no one tree.
    pub(super) fn whole_tree(&self) -> Option<&WholeTree> {
        if !self.strategy.is_complete() {
            return None;
        }
        self.whole_tree.get_or_init(|| WholeTree::of(&*self.start)).as_ref()
    }

    pub(super) fn found(&self) -> Found {
        Found {
            strategy: self.strategy,
            position: self.position.clone(),
            tuning: self.tuning.clone(),
            finds: self.finds.clone(),
        }
    }

    pub(super) fn has_begun(&self) -> bool {
        self.furthest > 0 || self.replay.is_some() || self.has_order_in_hand()
    }

    pub(super) fn has_order_in_hand(&self) -> bool {
        self.runner.as_ref().is_some_and(Runner::is_busy)
    }

    /// Whether an order is taking so long that it can be seen to be under way.
    pub(super) fn is_in_mid_order(&self) -> bool {
        self.runner.as_ref().is_some_and(Runner::is_in_mid_order)
    }

    /// The step that it stands at, or that it has yet to get back to.
    pub(super) fn place(&self) -> u64 {
        match self.replay {
            Some(WayBack::Due { step, .. } | WayBack::Ahead { step }) => step,
            Some(WayBack::Arriving) | None => self.shown.counters().steps(),
        }
    }

    pub(super) fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    pub(super) fn has_crashed(&self) -> bool {
        self.runner.as_ref().is_some_and(Runner::has_crashed)
    }

    /// An order from the user ends the way back to a bookmark.
    pub(super) fn order(&mut self, order: Order, workers: &Workers) {
        // An order to go on from here means from the bookmark, not from wherever the replay has got to.
        if let Some(WayBack::Due { step, .. } | WayBack::Ahead { step }) = self.replay.take() {
            self.send(Order::To(Goal::Steps(step)), workers);
        }
        self.send(order, workers);
    }

    fn send(&mut self, order: Order, workers: &Workers) {
        self.runner.get_or_insert_with(|| Runner::new(self.start.snapshot(), workers)).order(order);
    }

    /// Ends the order in hand where it has got to.
    pub(super) fn halt(&mut self) {
        if let Some(runner) = &mut self.runner
            && runner.is_busy()
        {
            self.replay = None;
            runner.order(Order::Stay);
        }
    }

    /// Takes the next stage of the way back to the bookmark, once the last is over.
    pub(super) fn go_on_replaying(&mut self, workers: &Workers) {
        if self.has_order_in_hand() {
            return;
        }
        match self.replay {
            Some(WayBack::Due { step, furthest })
                if furthest > step && furthest - step <= LONGEST_REPLAY_AHEAD =>
            {
                self.send(Order::To(Goal::Steps(furthest)), workers);
                self.replay = Some(WayBack::Ahead { step });
            }
            Some(WayBack::Due { step, .. } | WayBack::Ahead { step }) => {
                self.send(Order::To(Goal::Steps(step)), workers);
                self.replay = Some(WayBack::Arriving);
            }
            Some(WayBack::Arriving) | None => self.replay = None,
        }
    }

    /// Takes what the thread has sent. Returns whether that was the end of its last order.
    pub(super) fn take_reports(&mut self) -> bool {
        let Some(runner) = &mut self.runner else { return false };
        let reports = runner.take();
        let has_arrived = !reports.is_empty() && !runner.is_busy();
        for report in reports {
            // The steps beyond a bookmark would only flash by.
            if !matches!(self.replay, Some(WayBack::Ahead { .. })) {
                self.shown = report.search;
            }
            self.furthest = report.furthest;
            self.solution_steps = report.solution_steps;
            self.finds.append(report.finds);
        }
        has_arrived
    }

    /// Notes where it stands, unless it has yet to get back to its bookmark.
    pub(super) fn note_in(&self, bookmarks: &mut Bookmarks) {
        if self.replay.is_none() {
            bookmarks.note(&self.name, self.shown.counters().steps(), self.furthest);
        }
    }
}
