//! Runs, pauses and rewinds a search.

use std::cell::OnceCell;
use std::sync::Arc;

use super::comparison::Comparison;
use super::pace::{Due, Pace};
use crate::app::settings::Settings;
use crate::board::{Position, Square};
use crate::jobs::Workers;
use crate::jobs::export::Found;
use crate::jobs::runner::{Order, Runner};
use crate::trace::tour;
use crate::trace::tree::Tree;
use crate::trace::{Finds, Goal, Quiz, Search, Strategy, Tuning, WholeTree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WatchTab {
    Code,
    Tree,
    Compare,
}

pub struct Watch {
    pub strategy: &'static Strategy,
    pub tuning: Tuning,
    position: Position,
    pub(super) start: Box<dyn Search>,
    pub(super) shown: Box<dyn Search>,
    whole_tree: OnceCell<Option<WholeTree>>,
    pub furthest: u64,
    pub solution_steps: Arc<[u64]>,
    /// Up to the furthest step, so that rewinding loses none.
    pub finds: Finds,
    /// Started by the first order.
    runner: Option<Runner>,
    pub(super) run: Option<Pace>,
    /// The square that was clicked, which the caption explains.
    pub inspected: Option<Square>,
    /// The index of the tour's stop, while it lasts.
    pub tour: Option<usize>,
    pub tab: WatchTab,
    /// While it lasts, its search is on show, and this one waits.
    pub quiz: Option<Quiz>,
    pub comparison: Comparison,
    parked: Option<Box<Self>>,
}

impl Watch {
    pub fn new(position: &Position, strategy: &'static Strategy, tuning: Tuning) -> Self {
        let tuning = Tuning { frees_queens: true, ..tuning };
        let start = (strategy.start)(position, tuning);
        Self {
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
            run: None,
            inspected: None,
            tour: None,
            tab: WatchTab::Code,
            quiz: None,
            comparison: Comparison::default(),
            parked: None,
        }
    }

    pub fn search(&self) -> &dyn Search {
        self.quiz.as_ref().map_or(&*self.shown, Quiz::search)
    }

    pub fn start(&self) -> Box<dyn Search> {
        self.start.snapshot()
    }

    /// Whole, where that is small enough.
    pub fn tree(&self) -> Option<Tree> {
        Tree::of(self.search(), self.whole_tree())
    }

    pub(crate) fn path(&self) -> Option<Tree> {
        Tree::along_path(self.search())
    }

    /// A student who breaks a tie in their own way leaves it.
    pub(in crate::app) fn whole_tree(&self) -> Option<&WholeTree> {
        self.whole_tree.get_or_init(|| WholeTree::of(&*self.start)).as_ref().filter(|_| self.quiz.is_none())
    }

    /// Whether the search has ended on a board with nothing to see, so that its solutions take the stage.
    pub(crate) fn shows_finds(&self) -> bool {
        let progress = self.shown.progress();
        progress.ending.is_some() && !progress.solved && self.finds.total() > 0 && self.quiz.is_none()
    }

    pub(in crate::app) fn found(&self) -> Found {
        Found {
            strategy: self.strategy,
            position: self.position.clone(),
            tuning: self.tuning,
            finds: self.finds.clone(),
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.run.is_some() || self.has_order_in_hand()
    }

    pub fn is_busy(&self) -> bool {
        self.is_running() || self.comparison.is_busy()
    }

    pub(super) fn has_order_in_hand(&self) -> bool {
        self.runner.as_ref().is_some_and(Runner::is_busy)
    }

    /// Whether it shows "Pause": during a run, or a seek that is taking its time.
    pub(crate) fn can_pause(&self) -> bool {
        self.run.is_some() || self.runner.as_ref().is_some_and(Runner::is_in_mid_order)
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.furthest > 0 || self.is_running() || self.tour.is_some() || self.quiz.is_some()
    }

    /// The search starts again.
    pub(in crate::app) fn tune(&mut self, tuning: Tuning) {
        self.change_to(Self::new(&self.position, self.strategy, tuning));
    }

    /// Changes to the search that is wanted. The run at the last other size is kept, to come back to.
    pub(in crate::app) fn follow(&mut self, position: &Position, strategy: &'static Strategy) {
        let is_wanted = |watch: &mut Self| watch.position == *position && watch.strategy == strategy;
        if is_wanted(self) {
            return;
        }
        self.pause();
        let next = self.parked.take_if(|parked| is_wanted(parked)).map(|parked| *parked);
        let left = self.change_to(next.unwrap_or_else(|| Self::new(position, strategy, self.tuning)));
        if left.furthest > 0 && left.position.size() != position.size() {
            self.parked = Some(Box::new(Self { tour: None, quiz: None, ..left }));
        }
    }

    /// Returns the search that was on show.
    fn change_to(&mut self, next: Self) -> Self {
        let (comparison, parked) = (std::mem::take(&mut self.comparison), self.parked.take());
        std::mem::replace(self, Self { tab: self.tab, comparison, parked, ..next })
    }

    pub(in crate::app) fn go_to(&mut self, step: u64, workers: &Workers) {
        if self.quiz.is_none() {
            self.tour = None;
            self.jump(Order::To(Goal::Steps(step)), workers);
        }
    }

    pub(in crate::app) fn pause(&mut self) {
        if self.can_pause()
            && let Some(runner) = self.runner.as_mut().filter(|runner| runner.is_busy())
        {
            runner.order(Order::Stay);
        }
        self.run = None;
    }

    /// A click is an answer while one is asked for, and otherwise a question about the square.
    pub(in crate::app) fn click(&mut self, square: Square) {
        self.pause();
        match &mut self.quiz {
            Some(quiz) => quiz.answer(square),
            None => self.inspected = Some(square),
        }
    }

    /// Past the last, the tour is over.
    pub(in crate::app) fn visit_stop(&mut self, index: usize, workers: &Workers) {
        self.tour = None;
        if let Some(stop) = tour::STOPS.get(index) {
            self.tour = Some(index);
            self.jump(Order::To(stop.goal), workers);
        }
    }

    pub(super) fn jump(&mut self, order: Order, workers: &Workers) {
        self.run = None;
        self.order(order, workers);
    }

    fn order(&mut self, order: Order, workers: &Workers) {
        self.inspected = None;
        self.runner.get_or_insert_with(|| Runner::new(self.start.snapshot(), workers)).order(order);
    }

    /// `shown` is where to search from, while Watch is the view. Returns the seconds until the next step.
    pub(in crate::app) fn refresh(
        &mut self,
        shown: Option<&Position>,
        now: f64,
        settings: &Settings,
        workers: &Workers,
    ) -> Option<f64> {
        self.take_reports();
        if self.runner.as_ref().is_some_and(Runner::has_crashed) {
            self.tune(self.tuning);
        }
        if let Some(position) = shown {
            self.follow(position, settings.strategy());
        }
        self.comparison.refresh(shown.filter(|_| self.tab == WatchTab::Compare), self.tuning, workers);
        let (found, has_order_in_hand) = (self.shown.counters().solutions, self.has_order_in_hand());
        match self.run.as_mut()?.due(now, found, has_order_in_hand, settings) {
            Due::Order(order) => self.order(order, workers),
            Due::AfterSeconds(seconds) => return Some(seconds),
            Due::AfterTheOrderInHand => {}
        }
        None
    }

    fn take_reports(&mut self) {
        let reports = self.runner.as_mut().map(Runner::take).unwrap_or_default();
        let has_arrived = !reports.is_empty() && !self.has_order_in_hand();
        for report in reports {
            (self.shown, self.furthest, self.solution_steps) =
                (report.search, report.furthest, report.solution_steps);
            self.finds.append(report.finds);
        }
        let progress = self.shown.progress();
        self.run.take_if(|run| {
            has_arrived && (progress.ending.is_some() || progress.solved && run.pause_at.is_some())
        });
    }
}
