//! The thread behind Watch. It moves only on orders, so it is never ahead of a paused screen.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::{Job, Outbox, Workers};
use crate::trace::{Finds, Goal, History, Search, Step};

/// About a frame.
const REPORT_EVERY: Duration = Duration::from_millis(15);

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
    /// To the take-back of the latest queen.
    SkipSubtree,
    To(Goal),
    /// Ends the order in hand where it has got to.
    Stay,
}

/// The search at one moment, with the step that it has just taken.
pub struct SearchReport {
    pub search: Box<dyn Search>,
    pub furthest: u64,
    pub solution_steps: Arc<[u64]>,
    /// Since the last report.
    pub finds: Finds,
    /// How many orders are over, whether carried out or cut short by the next.
    pub orders_done: u64,
}

pub struct Runner {
    orders: Sender<Order>,
    task: Job<SearchReport>,
    orders_given: u64,
    orders_done: u64,
    is_in_mid_order: bool,
}

impl Runner {
    pub fn new(start: Box<dyn Search>, workers: &Workers) -> Self {
        let (orders, inbox) = mpsc::channel();
        let task = workers.spawn(move |outbox| serve(History::new(start), &inbox, outbox));
        Self { orders, task, orders_given: 0, orders_done: 0, is_in_mid_order: false }
    }

    pub fn order(&mut self, order: Order) {
        self.orders_given += u64::from(self.orders.send(order).is_ok());
    }

    pub fn is_busy(&self) -> bool {
        self.orders_done < self.orders_given && !self.task.is_over()
    }

    /// Whether an order is taking so long that it has reported on its way.
    pub fn is_in_mid_order(&self) -> bool {
        self.is_in_mid_order
    }

    /// The reports since the last call, oldest first.
    pub fn take(&mut self) -> Vec<SearchReport> {
        let reports = self.task.take();
        if let Some(report) = reports.last() {
            self.orders_done = report.orders_done;
            self.is_in_mid_order = self.is_busy();
        }
        reports
    }

    pub fn has_crashed(&self) -> bool {
        self.task.is_over()
    }
}

impl Order {
    fn goal(self, search: &dyn Search) -> Goal {
        let (counters, progress) = (search.counters(), search.progress());
        let is_at_test = progress.last.is_some_and(Step::is_look);
        match self {
            Self::Forward { count, moves_only: true, .. } => {
                Goal::Moves(counters.moves().saturating_add(count))
            }
            Self::Forward { count, .. } => Goal::Steps(counters.steps().saturating_add(count)),
            Self::Back { moves_only: true } => {
                Goal::Moves(counters.moves().saturating_sub((!is_at_test).into()))
            }
            Self::Back { .. } => Goal::Steps(counters.steps().saturating_sub(1)),
            Self::NextSolution => Goal::Solutions(counters.solutions + 1),
            Self::PreviousSolution => {
                Goal::Solutions(counters.solutions.saturating_sub(progress.solved.into()))
            }
            Self::SkipSubtree => Goal::DepthBelow(search.subtree_depth().unwrap_or(0).max(1)),
            Self::To(goal) => goal,
            Self::Stay => Goal::Steps(counters.steps()),
        }
    }

    fn last_solution(self) -> u64 {
        if let Self::Forward { last_solution, .. } = self { last_solution } else { u64::MAX }
    }
}

fn serve(mut history: History, orders: &Receiver<Order>, outbox: &Outbox<SearchReport>) {
    let report = |history: &History, orders_done| SearchReport {
        search: history.current().snapshot(),
        furthest: history.furthest(),
        solution_steps: history.solution_steps().into(),
        finds: history.new_finds.clone(),
        orders_done,
    };
    let (mut waiting, mut done) = (None, 0);
    while let Some(order) = waiting.take().or_else(|| orders.recv().ok()) {
        let (goal, last_solution) = (order.goal(history.current()), order.last_solution());
        // A run goes through every step, and only a seek jumps.
        if !matches!(order, Order::Forward { .. }) {
            history.aim(goal);
        }
        let (started, mut reported) = (Instant::now(), Instant::now());
        while !history.work_until(goal, last_solution) && waiting.is_none() && !outbox.cancel.is_raised() {
            // A short order is always carried out, so that quick key presses add up.
            let is_run = matches!(order, Order::Forward { .. });
            if is_run || started.elapsed() >= 4 * REPORT_EVERY {
                waiting = orders.try_recv().ok();
                if reported.elapsed() >= REPORT_EVERY {
                    reported = Instant::now();
                    if outbox.offer(report(&history, done)) {
                        history.new_finds = Finds::default();
                    }
                }
            }
        }
        done += 1;
        waiting = waiting.or_else(|| orders.try_recv().ok());
        if outbox.cancel.is_raised() {
            return;
        } else if waiting.is_none() {
            outbox.send(report(&history, done));
            history.new_finds = Finds::default();
        }
    }
}
