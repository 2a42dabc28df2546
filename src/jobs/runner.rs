//! The thread that runs the search of Watch. It moves only on orders, so it is never ahead of a paused screen.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::{Job, Outbox, Workers};
use crate::trace::{Finds, Goal, History, Search, Step};

/// The time between reports on a long order, which is about one frame.
const REPORT_EVERY: Duration = Duration::from_millis(15);
/// A seek cannot be interrupted for this long, so that quick key presses add up.
const SHORT_SEEK: Duration = Duration::from_millis(60);

/// Where to go, from wherever the search is when the order is taken up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Stops early once the search has found `last_solution`, or if it has already.
    Forward {
        count: u64,
        moves_only: bool,
        last_solution: u64,
    },
    Back {
        moves_only: bool,
    },
    NextSolution,
    PreviousSolution,
    /// Goes to the step that takes the latest queen back.
    SkipSubtree,
    To(Goal),
    /// Stops the current order where it has got to.
    Stay,
}

/// The search at one moment, with the step that it has just taken.
pub struct SearchReport {
    pub search: Box<dyn Search>,
    pub furthest: u64,
    pub solution_steps: Arc<[u64]>,
    /// The solutions found since the last report.
    pub finds: Finds,
    /// How many orders are over, whether carried out or cut short by the next.
    pub orders_done: u64,
}

/// The window's handle on the search thread.
pub struct Runner {
    orders: Sender<Order>,
    job: Job<SearchReport>,
    orders_given: u64,
    orders_done: u64,
    is_in_mid_order: bool,
}

impl Runner {
    pub fn new(start: Box<dyn Search>, workers: &Workers) -> Self {
        let (orders, inbox) = mpsc::channel();
        let job = workers.spawn(move |outbox| {
            SearchThread { history: History::new(start), inbox, outbox, next_order: None, orders_done: 0 }
                .run()
        });
        Self { orders, job, orders_given: 0, orders_done: 0, is_in_mid_order: false }
    }

    pub fn order(&mut self, order: Order) {
        if self.orders.send(order).is_ok() {
            self.orders_given += 1;
        }
    }

    pub fn is_busy(&self) -> bool {
        self.orders_done < self.orders_given && !self.job.is_over()
    }

    /// Whether an order is taking so long that it has reported on its way.
    pub fn is_in_mid_order(&self) -> bool {
        self.is_in_mid_order
    }

    /// The reports since the last call, oldest first.
    pub fn take(&mut self) -> Vec<SearchReport> {
        let reports = self.job.take();
        if let Some(report) = reports.last() {
            self.orders_done = report.orders_done;
            self.is_in_mid_order = self.is_busy();
        }
        reports
    }

    pub fn has_crashed(&self) -> bool {
        self.job.is_over()
    }
}

impl Order {
    fn goal(self, search: &dyn Search) -> Goal {
        let counters = search.counters();
        let progress = search.progress();
        match self {
            Self::Forward { count, moves_only: true, .. } => {
                Goal::Moves(counters.moves().saturating_add(count))
            }
            Self::Forward { count, .. } => Goal::Steps(counters.steps().saturating_add(count)),
            Self::Back { moves_only: true } => {
                // From the test of a square, going back leads to the move before it.
                let is_at_test = progress.last.is_some_and(Step::is_look);
                Goal::Moves(if is_at_test { counters.moves() } else { counters.moves().saturating_sub(1) })
            }
            Self::Back { .. } => Goal::Steps(counters.steps().saturating_sub(1)),
            Self::NextSolution => Goal::Solutions(counters.solutions + 1),
            Self::PreviousSolution if progress.solved => {
                Goal::Solutions(counters.solutions.saturating_sub(1))
            }
            Self::PreviousSolution => Goal::Solutions(counters.solutions),
            Self::SkipSubtree => Goal::DepthBelow(search.subtree_depth().unwrap_or(0).max(1)),
            Self::To(goal) => goal,
            Self::Stay => Goal::Steps(counters.steps()),
        }
    }

    fn last_solution(self) -> u64 {
        if let Self::Forward { last_solution, .. } = self { last_solution } else { u64::MAX }
    }
}

/// The state of the thread that carries out the orders.
struct SearchThread<'a> {
    history: History,
    inbox: Receiver<Order>,
    outbox: &'a Outbox<SearchReport>,
    /// An order that has been received, and not yet begun.
    next_order: Option<Order>,
    orders_done: u64,
}

impl SearchThread<'_> {
    fn run(mut self) {
        while let Some(order) = self.wait_for_order() {
            self.carry_out(order);
            self.orders_done += 1;
            self.look_for_order();
            if self.outbox.cancel.is_raised() {
                return;
            }
            if self.next_order.is_none() {
                self.outbox.send(self.report());
                self.history.new_finds = Finds::default();
            }
        }
    }

    /// Returns `None` once the [`Runner`] has been dropped.
    fn wait_for_order(&mut self) -> Option<Order> {
        self.next_order.take().or_else(|| self.inbox.recv().ok())
    }

    fn look_for_order(&mut self) {
        if self.next_order.is_none() {
            self.next_order = self.inbox.try_recv().ok();
        }
    }

    /// Works until the order's goal is reached, the next order comes, or the job is cancelled.
    fn carry_out(&mut self, order: Order) {
        let goal = order.goal(self.history.current());
        let last_solution = order.last_solution();
        // Going forward passes through every step. All other orders are seeks, which may jump.
        let is_seek = !matches!(order, Order::Forward { .. });
        if is_seek {
            self.history.aim(goal);
        }
        let started = Instant::now();
        let mut reported = started;
        while !self.history.work_until(goal, last_solution) {
            if self.next_order.is_some() || self.outbox.cancel.is_raised() {
                return;
            }
            if is_seek && started.elapsed() < SHORT_SEEK {
                continue;
            }
            self.look_for_order();
            if reported.elapsed() >= REPORT_EVERY {
                reported = Instant::now();
                if self.outbox.offer(self.report()) {
                    self.history.new_finds = Finds::default();
                }
            }
        }
    }

    fn report(&self) -> SearchReport {
        SearchReport {
            search: self.history.current().snapshot(),
            furthest: self.history.furthest(),
            solution_steps: self.history.solution_steps().into(),
            finds: self.history.new_finds.clone(),
            orders_done: self.orders_done,
        }
    }
}
