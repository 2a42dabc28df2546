//! Watch: paces a search on its thread, and says what its board shows.

use std::sync::Arc;

use super::command::WatchCommand;
use super::{Settings, tour};
use crate::board::{Labels, Position, Square, SquareSet};
use crate::jobs::runner::{Order, Runner};
use crate::jobs::{Crashed, Waker};
use crate::play::Lane;
use crate::scene::{Piece, Scene};
use crate::trace::tree::Tree;
use crate::trace::{Goal, Mark, Search, Step, Strategy, narration};
use crate::words::{Caption, capitalised};

/// After a stall longer than this, a run goes on from where it was rather than jumps ahead.
const LONGEST_CATCH_UP: f64 = 0.25;

pub struct Watch {
    pub strategy: &'static Strategy,
    pub seed: u64,
    start: Box<dyn Search>,
    shown: Box<dyn Search>,
    pub furthest: u64,
    pub solution_steps: Arc<[u64]>,
    /// Started by the first order.
    runner: Option<Runner>,
    run: Option<Run>,
    /// The square that was clicked, which the caption explains.
    pub inspected: Option<Square>,
    /// The index of the tour's stop, while it lasts.
    pub tour: Option<usize>,
    wake: Waker,
}

#[derive(Clone, Copy, Default)]
struct Run {
    /// The time up to which steps have been ordered; `None` before the first.
    ordered_until: Option<f64>,
    /// The rate and the choice to pause that the order in hand was given with.
    terms: (Option<f64>, bool),
    /// The number of the solution to pause at.
    last_solution: u64,
}

impl Watch {
    pub(super) fn new(position: &Position, strategy: &'static Strategy, seed: u64, wake: &Waker) -> Self {
        let start = (strategy.start)(position, seed);
        Self {
            strategy,
            seed,
            shown: start.snapshot(),
            start,
            furthest: 0,
            solution_steps: Arc::new([]),
            runner: None,
            run: None,
            inspected: None,
            tour: None,
            wake: wake.clone(),
        }
    }

    pub fn search(&self) -> &dyn Search {
        &*self.shown
    }

    pub(super) fn start(&self) -> Box<dyn Search> {
        self.start.snapshot()
    }

    pub fn tree(&self) -> Option<Tree> {
        Tree::of(self.search(), &*self.start)
    }

    pub fn is_running(&self) -> bool {
        self.run.is_some() || self.is_busy()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.runner.as_ref().is_some_and(Runner::is_busy)
    }

    /// Whether it shows "Pause": during a run, or a seek that is taking its time.
    pub fn can_pause(&self) -> bool {
        self.run.is_some() || self.runner.as_ref().is_some_and(Runner::is_in_mid_order)
    }

    pub fn has_begun(&self) -> bool {
        self.furthest > 0 || self.is_running()
    }

    /// Starts afresh if the search that is wanted is another.
    pub(super) fn follow(&mut self, position: &Position, strategy: &'static Strategy) {
        if self.start.position() != position || self.strategy != strategy {
            *self = Self::new(position, strategy, self.seed, &self.wake);
        }
    }

    pub fn reseed(&mut self, seed: u64) {
        *self = Self::new(self.start.position(), self.strategy, seed, &self.wake);
    }

    pub fn go_to(&mut self, step: u64) {
        self.tour = None;
        self.jump(Order::To(Goal::Steps(step)));
    }

    pub fn pause(&mut self) {
        if self.run.take().is_some() && self.is_busy() || self.can_pause() {
            self.order(Order::Stay);
        }
    }

    pub(super) fn visit_stop(&mut self, index: usize) {
        self.tour = tour::STOPS.get(index).map(|stop| {
            self.jump(Order::To(stop.goal));
            index
        });
    }

    pub(super) fn can(&self, command: WatchCommand) -> bool {
        let (progress, is_touring) = (self.shown.progress(), self.tour.is_some());
        let goes_on = progress.ending.is_none();
        match command {
            WatchCommand::Step => goes_on || is_touring || self.is_busy(),
            WatchCommand::RunOrPause | WatchCommand::NextSolution => goes_on || self.is_busy(),
            WatchCommand::StepBack => progress.last.is_some() || self.is_busy(),
            WatchCommand::PreviousSolution => {
                progress.last.is_some() && progress.counters.solutions > u64::from(progress.solved)
            }
            WatchCommand::SkipSubtree => goes_on && self.shown.subtree_depth() > Some(0),
            WatchCommand::Reset => self.has_begun(),
            WatchCommand::Faster | WatchCommand::Slower => true,
        }
    }

    pub(super) fn run(&mut self, command: WatchCommand, settings: &mut Settings) {
        let moves_only = !settings.show_tests;
        match (command, self.tour) {
            (WatchCommand::Faster, _) => settings.speed = settings.speed.shifted(1),
            (WatchCommand::Slower, _) => settings.speed = settings.speed.shifted(-1),
            (WatchCommand::Step, Some(stop)) => self.visit_stop(stop + 1),
            (WatchCommand::StepBack, Some(stop)) => self.visit_stop(stop.saturating_sub(1)),
            (_, Some(_)) => {
                self.tour = None;
                self.run(command, settings);
            }
            (WatchCommand::RunOrPause, _) if self.can_pause() => self.pause(),
            (WatchCommand::RunOrPause, _) => self.run = Some(Run::default()),
            (WatchCommand::Step, _) => {
                self.jump(Order::Forward { count: 1, moves_only, last_solution: u64::MAX })
            }
            (WatchCommand::StepBack, _) => self.jump(Order::Back { moves_only }),
            (WatchCommand::NextSolution, _) => self.jump(Order::NextSolution),
            (WatchCommand::PreviousSolution, _) => self.jump(Order::PreviousSolution),
            (WatchCommand::SkipSubtree, _) => self.jump(Order::SkipSubtree),
            (WatchCommand::Reset, _) => self.reseed(self.seed),
        }
    }

    fn jump(&mut self, order: Order) {
        self.run = None;
        self.order(order);
    }

    fn order(&mut self, order: Order) {
        self.inspected = None;
        self.runner.get_or_insert_with(|| Runner::new(self.start.snapshot(), &self.wake)).order(order);
    }

    /// Takes the worker's report and orders the steps that are due. Returns the seconds until the next.
    pub(super) fn tick(&mut self, now: f64, settings: &Settings) -> Result<Option<f64>, Crashed> {
        let report =
            self.runner.as_mut().map(Runner::take).transpose().inspect_err(|_| self.reseed(self.seed))?;
        if let Some(report) = report.flatten() {
            (self.shown, self.furthest, self.solution_steps) =
                (report.search, report.furthest, report.solution_steps);
            let (progress, is_settled) = (self.shown.progress(), !self.is_busy());
            let stops = |run: &mut Run| progress.ending.is_some() || progress.solved && run.terms.1;
            self.run.take_if(|run| is_settled && stops(run));
        }
        let Some(run) = self.run else { return Ok(None) };
        let terms @ (rate, stop_at_solution) = (settings.speed.steps_a_second(), settings.pause_at_solution);
        if self.is_busy() && (terms == run.terms || run.ordered_until.is_none()) {
            return Ok(None);
        }
        let (count, ordered_until) = match (rate, run.ordered_until.filter(|_| run.terms.0.is_some())) {
            (None, _) => (u64::MAX, now),
            (Some(_), None) => (1, now),
            (Some(rate), Some(until)) => {
                let until = until.max(now - 1.0 / rate - LONGEST_CATCH_UP);
                let due = ((now - until) * rate + 1e-6).floor();
                if due < 1.0 {
                    return Ok(Some(until + 1.0 / rate - now));
                }
                (due as u64, until + due / rate)
            }
        };
        let last_solution = match stop_at_solution {
            false => u64::MAX,
            // The order in hand may have reached it already, and the next must not go past.
            true if self.is_busy() && run.terms.1 => run.last_solution,
            true => self.shown.counters().solutions + 1,
        };
        self.run = Some(Run { ordered_until: Some(ordered_until), terms, last_solution });
        self.order(Order::Forward { count, moves_only: !settings.show_tests, last_solution });
        Ok(None)
    }

    pub(super) fn scene(&self, settings: &Settings) -> Scene {
        let (search, board) = (self.search(), self.search().board());
        let mut scene = Scene::of(&board, |queen| search.position().queens.contains(queen));
        let (reach, empty_rows) = (SquareSet::reach_of(board.queens(), board.size()), board.empty_rows());
        scene.attacked = reach
            .iter()
            .filter(|&square| empty_rows >> square.row & 1 == 1 && !board.blocked.contains(square))
            .collect();
        scene.is_solved = search.progress().solved;
        let tested = match search.progress().last {
            Some(Step::Test { square, .. }) if settings.show_tests && search.progress().ending.is_none() => {
                Some(square)
            }
            _ => None,
        };
        scene.tested = self.inspected.or(tested);
        if let Some(square) =
            scene.tested.filter(|&square| !board.queens.contains(square) && !board.blocked.contains(square))
        {
            scene.queens.push((square, Piece::Ghost));
            scene.attacks.extend(square.attacker_among(board.queens()).map(|(queen, _)| [square, queen]));
        }
        for mark in search.marks() {
            match mark {
                Mark::Options { row, count } => scene.row_numbers.push((row, count)),
                Mark::Attackers { square, count } => scene.numbers.push((square, count.into())),
            }
        }
        if let Some(row) =
            self.tour.and_then(|stop| tour::STOPS[stop].row).filter(|&row| row < board.size().get())
        {
            scene.spotlight = Lane::Row(row).squares(board.size().get()).collect();
        }
        scene
    }

    pub(super) fn caption(&self, labels: Labels) -> Caption {
        let search = self.search();
        if let Some(square) = self.inspected {
            return Caption::new(
                explain(&search.board(), square, labels),
                "The search is paused. Run goes on with it.",
            );
        }
        if let Some(stop) = self.tour {
            return (tour::STOPS[stop].caption)(labels);
        }
        narration::ending(search).or_else(|| narration::step(search, labels)).unwrap_or_else(|| {
            Caption::new("Press Run to watch the search, or click a square to play.", self.strategy.summary)
        })
    }
}

/// What stands on a square, or what rules it out.
pub(super) fn explain(board: &Position, square: Square, labels: Labels) -> String {
    let name = capitalised(&labels.square(square));
    match square.attacker_among(board.queens()) {
        _ if board.queens.contains(square) => format!("{name} holds a queen."),
        _ if board.blocked.contains(square) => format!("{name} is blocked."),
        Some((queen, line)) => {
            format!("{name} is attacked by {}, along a {}.", labels.attacker(queen, line), line.name())
        }
        None => format!("{name} is safe: no queen attacks it."),
    }
}
