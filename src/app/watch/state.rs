//! Which run Watch has on show, and what surrounds it: the pace, the tour, the quiz and Compare.

use std::time::Duration;

use super::bookmark::{Bookmarks, StoredWatch};
use super::command::WatchTab;
use super::comparison::Comparison;
use super::pace::{Due, Pace, automatic_rate};
use super::run::Run;
use super::settings::WatchSettings;
use super::speed::Speed;
use super::tunings::Tunings;
use crate::app::action::Request;
use crate::app::game_board::Typed;
use crate::app::shell::Shell;
use crate::app::start::Start;
use crate::board::{Position, Square};
use crate::jobs::runner::Order;
use crate::jobs::{Background, Workers};
use crate::solve::Selection;
use crate::trace::tree::Tree;
use crate::trace::{Goal, Quiz, Search, Strategy, WholeTree, tour};

/// This many runs that were left keep their threads, and are back at once. Older ones are replayed.
const MOST_PARKED: usize = 3;
/// The bookmark of a running search moves this often. With every step, the state would be written in every frame.
const BOOKMARK_EVERY: Duration = Duration::from_secs(2);
/// Up to this side, the solutions that are still to be found are counted for the offer to find them.
const LARGEST_COUNTED: usize = 14;

/// What takes the middle of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Centre {
    Board,
    Tree,
    /// The solutions found, once the search has ended on a board with nothing to see.
    Finds,
    Comparison,
}

pub struct Watch {
    pub settings: WatchSettings,
    pub start: Start,
    /// The field for a board to start from, while it is open.
    pub typed: Option<Typed>,
    /// Whether a newcomer's run has just stopped at its first solution.
    pub offers_the_others: bool,
    /// How many solutions that search has in all.
    total: Background<Position, u128>,
    pub(super) run: Run,
    /// The runs that were left, the latest last.
    parked: Vec<Run>,
    pub(super) bookmarks: Bookmarks,
    /// When the bookmark of the run on show was last set.
    bookmarked_at: Duration,
    /// The time at which a screen reader will be done with the last solution that was announced.
    pub(super) speaks_until: Duration,
    pub tunings: Tunings,
    /// There is a pace while the search runs by itself.
    pub(super) pace: Option<Pace>,
    /// The square of the true board that the keyboard is on, in a quiz.
    pub(super) cursor: Option<Square>,
    /// The square of the true board that was clicked, which the caption explains.
    pub inspected: Option<Square>,
    /// The index of the tour's stop, while the tour lasts.
    pub tour: Option<usize>,
    /// The step that the tour was started at.
    pub(super) step_before_tour: u64,
    /// While a quiz lasts, its search is on show, and the run waits.
    pub quiz: Option<Quiz>,
    pub tab: WatchTab,
    pub comparison: Comparison,
}

impl Watch {
    pub(in crate::app) fn new(stored: StoredWatch, shell: &Shell) -> Self {
        let position = shell.settings.convention.turn(&stored.start.position(shell));
        let strategy = stored.settings.strategy();
        Self {
            settings: stored.settings,
            start: stored.start,
            typed: None,
            offers_the_others: false,
            total: Background::default(),
            run: Run::new(&position, strategy, stored.tunings.of(strategy)).resuming(&stored.bookmarks),
            parked: Vec::new(),
            bookmarks: stored.bookmarks,
            bookmarked_at: Duration::ZERO,
            speaks_until: Duration::ZERO,
            tunings: stored.tunings,
            pace: None,
            cursor: None,
            inspected: None,
            tour: None,
            step_before_tour: 0,
            quiz: None,
            tab: stored.tab,
            comparison: Comparison::new(stored.comparison),
        }
    }

    pub fn stored(&self) -> StoredWatch {
        StoredWatch {
            settings: self.settings.clone(),
            start: self.start.clone(),
            tunings: self.tunings.clone(),
            comparison: self.comparison.choices.clone(),
            bookmarks: self.bookmarks.clone(),
            tab: self.tab,
        }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub(crate) fn strategy(&self) -> &'static Strategy {
        self.run.strategy
    }

    /// The search at the step on show. By column, its board is the true one turned.
    pub fn search(&self) -> &dyn Search {
        match &self.quiz {
            Some(quiz) => quiz.search(),
            None => &*self.run.shown,
        }
    }

    pub fn tree(&self) -> Option<Tree> {
        Tree::of(self.search(), self.whole_tree())
    }

    /// The tree along the search's current path alone.
    pub(crate) fn path(&self) -> Option<Tree> {
        Tree::of(self.search(), None)
    }

    /// A quiz has none, since a student who breaks a tie in their own way leaves it.
    pub(super) fn whole_tree(&self) -> Option<&WholeTree> {
        if self.quiz.is_some() { None } else { self.run.whole_tree() }
    }

    pub(crate) fn centre(&self) -> Centre {
        let progress = self.run.shown.progress();
        let has_ended_off_a_solution = progress.ending.is_some() && !progress.solved;
        if self.tab == WatchTab::Compare && self.quiz.is_none() {
            Centre::Comparison
        } else if self.settings.large_tree {
            Centre::Tree
        } else if has_ended_off_a_solution && self.run.finds.total() > 0 && self.quiz.is_none() {
            Centre::Finds
        } else {
            Centre::Board
        }
    }

    /// The speed that is set, or the notch that the automatic speed has come to.
    pub(crate) fn speed(&self) -> Speed {
        self.settings.speed_set_by_hand().unwrap_or_else(|| Speed::from(Some(automatic_rate(&self.run))))
    }

    /// Whether the tree, or the plot that stands for it, needs width more than height.
    pub(crate) fn has_wide_tree(&self) -> bool {
        self.run.strategy.is_local() || self.whole_tree().is_some()
    }

    pub(crate) fn is_running(&self) -> bool {
        self.pace.is_some() || self.run.has_order_in_hand()
    }

    /// Whether the button says "Pause": during a run, or a jump that is taking its time.
    pub(crate) fn can_pause(&self) -> bool {
        self.pace.is_some() || self.run.is_in_mid_order()
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.run.has_begun() || self.pace.is_some() || self.tour.is_some() || self.quiz.is_some()
    }

    /// How many solutions the offer to find the others is about, if that is known.
    pub(crate) fn others_to_find(&self) -> Option<u128> {
        Some(self.total.value()?.saturating_sub(self.run.shown.counters().solutions.into()))
    }

    pub(super) fn is_any_job_busy(&self) -> bool {
        self.run.has_order_in_hand() || self.parked.iter().any(Run::has_order_in_hand) || self.total.is_busy()
    }

    /// Compare's chart would hide what a command does to the search.
    pub(super) fn leave_comparison(&mut self) {
        if self.tab == WatchTab::Compare {
            self.tab = WatchTab::Code;
        }
    }

    pub(super) fn pause(&mut self) {
        if self.can_pause() {
            self.run.halt();
        }
        self.pace = None;
    }

    /// Pauses for a look at something else. A run that is on its way back to its bookmark goes on.
    pub(super) fn pause_to_leave(&mut self) {
        if !self.run.is_replaying() {
            self.pause();
        }
    }

    pub(super) fn jump(&mut self, order: Order, workers: &Workers) {
        self.pace = None;
        self.inspected = None;
        self.offers_the_others = false;
        self.run.order(order, workers);
    }

    /// Past the last stop, the tour is over.
    pub(super) fn visit_stop(&mut self, index: usize, workers: &Workers) {
        let Some(stop) = tour::STOPS.get(index) else { return self.end_tour(workers) };
        self.tour = Some(index);
        self.jump(Order::To(stop.goal), workers);
    }

    /// A search that the tour has rewound goes back to where it stood.
    pub(super) fn end_tour(&mut self, workers: &Workers) {
        self.tour = None;
        self.pause();
        if self.step_before_tour > self.run.shown.counters().steps() {
            self.jump(Order::To(Goal::Steps(self.step_before_tour)), workers);
        }
    }

    pub(super) fn reset(&mut self) {
        self.replace_run(self.run.afresh());
    }

    /// Changes to the run that the starting board and the settings call for, and keeps the one that is left.
    pub(super) fn follow_choices(&mut self, shell: &Shell) {
        let position = shell.settings.convention.turn(&self.start.position(shell));
        let strategy = self.settings.strategy();
        let tuning = self.tunings.of(strategy);
        if self.run.is_of(&position, strategy, &tuning) {
            return;
        }
        self.pause_to_leave();
        self.set_bookmark();
        let next = match self.parked.iter().position(|run| run.is_of(&position, strategy, &tuning)) {
            Some(index) => self.parked.remove(index),
            None => Run::new(&position, strategy, tuning).resuming(&self.bookmarks),
        };
        let left = self.replace_run(next);
        if left.furthest > 0 && !left.is_replaying() {
            self.parked.push(left);
        }
        if self.parked.len() > MOST_PARKED {
            self.parked.remove(0);
        }
    }

    /// The tour only borrows its search, so the bookmark stays where the user left it.
    pub(super) fn set_bookmark(&mut self) {
        if self.tour.is_none() {
            self.run.note_in(&mut self.bookmarks);
        }
    }

    /// Returns the run that was on show.
    fn replace_run(&mut self, next: Run) -> Run {
        self.pace = None;
        self.inspected = None;
        self.tour = None;
        self.quiz = None;
        self.cursor = None;
        self.offers_the_others = false;
        std::mem::replace(&mut self.run, next)
    }

    pub(super) fn take_reports(&mut self, now: Duration) {
        for run in &mut self.parked {
            if run.take_reports() {
                run.note_in(&mut self.bookmarks);
            }
        }
        let has_arrived = self.run.take_reports();
        let progress = self.run.shown.progress();
        let pauses_here = progress.solved && self.pace.as_ref().is_some_and(|pace| pace.pause_at.is_some());
        if progress.solved && progress.ending.is_none() && !self.settings.has_seen_a_solution {
            self.settings.has_seen_a_solution = true;
            self.offers_the_others = pauses_here;
        }
        if has_arrived && (pauses_here || progress.ending.is_some()) {
            self.pace = None;
        }
        if self.run.has_crashed() {
            self.reset();
        }
        if !self.is_running() || now >= self.bookmarked_at + BOOKMARK_EVERY {
            self.bookmarked_at = now;
            self.set_bookmark();
        }
    }

    pub(super) fn count_the_others(&mut self, workers: &Workers) {
        let position = self.run.shown.position();
        let is_wanted = self.offers_the_others && position.size().get() <= LARGEST_COUNTED;
        let key = if is_wanted { Some(position.clone()) } else { None };
        self.total
            .follow(key, workers, |position, outbox| Selection::all(&position).count(&outbox.cancel).ok());
    }

    /// Orders the steps that are due at the speed that is set.
    pub(super) fn keep_pace(&mut self, now: Duration, shell: &mut Shell) {
        let Some(pace) = &mut self.pace else { return };
        match pace.due(now, &self.run, &self.settings) {
            Due::Order(order) => self.run.order(order, &shell.workers),
            Due::After(wait) => shell.request(Request::UpdateAfter(wait)),
            Due::AfterTheOrderInHand => {}
        }
    }
}
