//! The Las Vegas algorithm of Brassard and Bratley: some queens at random, and the rest by backtracking.

use std::sync::Arc;

use super::backtracking;
use crate::board::{Attacks, Labels, Position, Square, bits};
use crate::trace::row_scan::StartPosition;
use crate::trace::strategy::{Family, PanelCounter, Sign, Strategy};
use crate::trace::tier::Tier;
use crate::trace::tuning::{self, Parameter, ParameterKind};
use crate::trace::{Ending, Mark, Search, SearchProgress, Step, Tuning, narration};
use crate::words::{Caption, counted, grouped};

const RANDOM_QUEENS: Parameter = Parameter {
    name: "random-queens",
    title: "Random K",
    meaning: "Queens placed at random",
    kind: ParameterKind::Queens,
    default: |_, side| side as f64,
    ..Parameter::OFF
};

const RESTARTS: Parameter = Parameter {
    in_window: Some(50.0),
    rewrites: &[("on failing: give up", "on failing: start again")],
    ..tuning::RESTARTS
};

pub(super) static STRATEGY: Strategy = Strategy {
    name: "las-vegas",
    title: "Las Vegas",
    summary: "Puts each of the first K queens on a random safe square of her <row>, for good, and adds the rest by \
              backtracking. It may fail, but what it finds is right.",
    code: &[
        "for each of K <rows>:",
        "  find its safe squares",
        "  if there is none: fail",
        "  take one at random",
        "backtrack on the rest",
        "if full: a solution",
        "on failing: give up",
    ],
    family: Family::Baseline,
    abilities: &[],
    parameters: &[RANDOM_QUEENS, RESTARTS],
    counters: &[PanelCounter::TESTS, PanelCounter::PLACEMENTS],
    legend: &[
        (Sign::Attacked, "Attacked"),
        (Sign::Frame, "Looked at"),
        (Sign::Tested, "Under test"),
        (Sign::Tried, "Tried"),
        (Sign::Ring, "Attacker"),
    ],
    plot: None,
    colour: 10,
    start: LasVegas::start,
};

/// What the last step did.
#[derive(Clone, Copy, PartialEq)]
enum Event {
    /// The board holds none of the search's queens.
    Cleared,
    /// It found these safe columns in a row.
    Looked {
        row: usize,
        safe: u64,
    },
    /// It chose among this many squares.
    Chose {
        among: u32,
    },
    Backtracked,
}

/// The backtracking that follows the random queens.
struct Finish {
    search: Box<dyn Search>,
    /// The steps that were taken before its first.
    steps_before: u64,
}

#[derive(Clone)]
struct LasVegas {
    start: Arc<StartPosition>,
    /// The empty rows that get a random queen.
    random_rows: Vec<usize>,
    random_queens: Vec<Square>,
    finish: Option<Finish>,
    last: Event,
    restarts: u64,
    most_restarts: u64,
    random: fastrand::Rng,
    progress: SearchProgress,
}

impl Clone for Finish {
    fn clone(&self) -> Self {
        Self { search: self.search.snapshot(), steps_before: self.steps_before }
    }
}

impl LasVegas {
    fn start(position: &Position, tuning: Tuning) -> Box<dyn Search> {
        let side = position.size().get();
        Box::new(Self {
            start: StartPosition::shared(position),
            random_rows: bits(position.empty_rows())
                .take(tuning.value(&RANDOM_QUEENS, side) as usize)
                .collect(),
            random_queens: Vec::new(),
            finish: None,
            last: Event::Cleared,
            restarts: 0,
            most_restarts: tuning.value(&RESTARTS, side) as u64,
            random: fastrand::Rng::with_seed(tuning.seed),
            progress: SearchProgress::starting_from(position),
        })
    }

    fn has_failed(&self) -> bool {
        let is_finish_over =
            self.finish.as_ref().is_some_and(|finish| finish.search.progress().ending.is_some());
        is_finish_over || matches!(self.last, Event::Looked { safe: 0, .. })
    }

    fn step(&mut self) {
        if self.has_failed() {
            self.restart();
        } else if let Event::Looked { row, safe } = self.last {
            self.choose(row, safe);
        } else if let Some(&row) = self.random_rows.get(self.random_queens.len()) {
            self.look_at(row);
        } else {
            self.backtrack();
        }
        if self.progress.solved {
            self.progress.ending = Some(Ending::FoundOne);
        } else if self.has_failed() && self.random_queens.is_empty() {
            // Chance had no part in this failure.
            self.progress.ending = Some(Ending::Exhausted);
        } else if self.has_failed() && self.restarts == self.most_restarts {
            self.progress.ending = Some(Ending::GaveUp);
        }
    }

    fn restart(&mut self) {
        self.random_queens.clear();
        self.finish = None;
        self.restarts += 1;
        self.last = Event::Cleared;
        self.progress.record(Step::Change, false);
    }

    fn look_at(&mut self, row: usize) {
        let attacks =
            self.random_queens.iter().fold(Attacks::default(), |attacks, &queen| attacks.with(queen));
        self.last = Event::Looked { row, safe: self.start.open(row, attacks) };
        self.progress.counters.tests += self.start.side() as u64;
        self.progress.record(Step::Look, false);
    }

    fn choose(&mut self, row: usize, safe: u64) {
        let among = safe.count_ones();
        let column = bits(safe).nth(self.random.u32(..among) as usize).unwrap_or(0);
        let level = self.random_queens.len();
        self.random_queens.push(Square::at(row, column));
        self.last = Event::Chose { among };
        let is_full = self.random_queens.len() == self.start.position.empty_rows().count_ones() as usize;
        self.progress.placed_at_level(Square::at(row, column), level, is_full);
    }

    /// Takes a step of plain backtracking, to which the random queens are given, and counts it as its own.
    fn backtrack(&mut self) {
        let finish = self.finish.get_or_insert_with(|| {
            let mut position = self.start.position.clone();
            for &queen in &self.random_queens {
                position.queens.set(queen, true);
            }
            let search = (backtracking::STRATEGY.start)(&position, Tuning::default());
            Finish { search, steps_before: self.progress.counters.steps() }
        });
        let level = self.random_queens.len() + finish.search.subtree_depth().unwrap_or(0);
        finish.search.advance(1);
        let SearchProgress { last, solved, .. } = *finish.search.progress();
        match last {
            Some(Step::Test { square, safe }) => self.progress.tested(1, square, safe),
            Some(Step::Place(square)) => self.progress.placed_at_level(square, level, solved),
            Some(Step::TakeBack(square)) => self.progress.took_back(square),
            _ => {}
        }
        self.last = Event::Backtracked;
    }

    fn narrate_backtracking(&self, finish: &Finish, step: Step, labels: Labels) -> Caption {
        let caption = finish.search.narrate(step, labels);
        if self.has_failed() {
            return Caption::new(
                caption.headline,
                "Backtracking has tried all that is left: this attempt fails.",
            );
        }
        caption
    }
}

impl Search for LasVegas {
    fn position(&self) -> &Position {
        &self.start.position
    }

    fn progress(&self) -> &SearchProgress {
        &self.progress
    }

    fn queens(&self) -> Vec<Square> {
        let added = self.finish.iter().flat_map(|finish| finish.search.queens());
        self.random_queens.iter().copied().chain(added).collect()
    }

    fn advance(&mut self, steps: u64) {
        for _ in 0..steps {
            if self.progress.ending.is_some() {
                return;
            }
            self.step();
        }
    }

    fn narrate(&self, step: Step, labels: Labels) -> Caption {
        if let Some(finish) = &self.finish {
            return self.narrate_backtracking(finish, step, labels);
        }
        match (self.last, step) {
            (Event::Looked { row, safe: 0 }, _) => Caption::new(
                format!("{} has no safe square.", labels.row(row)),
                "A queen placed at random never moves, so this attempt fails.",
            ),
            (Event::Looked { row, safe }, _) => Caption::new(
                format!("{} has {}.", labels.row(row), counted(safe.count_ones(), "safe square")),
                "Chance decides where its queen goes.",
            ),
            (_, Step::Place(square)) if self.progress.solved => narration::solution(self, square, labels),
            (Event::Chose { among }, Step::Place(square)) => Caption::new(
                narration::place(square, labels),
                match among {
                    1 => "There was no other safe square.".into(),
                    _ => format!("It was picked at random from {among} safe squares."),
                },
            ),
            _ => Caption::new(
                "Restart: the search takes all its queens back.",
                "The next attempt learns nothing from the last.",
            ),
        }
    }

    fn code_lines(&self, _step: Step) -> Vec<usize> {
        let mut lines = match self.last {
            Event::Cleared => vec![6],
            Event::Looked { safe: 0, .. } => vec![0, 1, 2],
            Event::Looked { .. } => vec![0, 1],
            Event::Chose { .. } => vec![3],
            Event::Backtracked => vec![4],
        };
        if self.progress.solved {
            lines.push(5);
        }
        lines
    }

    fn checks(&self, step: Step) -> u64 {
        match (&self.finish, self.last) {
            (Some(finish), _) => finish.search.checks(step),
            (None, Event::Looked { row, .. }) => (0..self.start.side())
                .map(|column| {
                    self.start.checks_to_test(Square::at(row, column), self.random_queens.iter().copied())
                })
                .sum(),
            (None, _) => 0,
        }
    }

    fn memory(&self, _labels: Labels) -> Vec<(String, String)> {
        vec![
            (
                "Attempt".into(),
                format!("{} of {}", grouped(self.restarts + 1), grouped(self.most_restarts + 1)),
            ),
            ("Random queens".into(), format!("{} of {}", self.random_queens.len(), self.random_rows.len())),
        ]
    }

    fn tiers(&self) -> Vec<Tier> {
        let mut tiers: Vec<_> = self.random_queens.iter().map(|&queen| Tier::through(queen)).collect();
        match &self.finish {
            Some(Finish { search, steps_before }) => {
                tiers.extend(search.tiers().into_iter().map(|tier| tier.later_by(*steps_before)));
            }
            None if self.progress.solved => {}
            None => tiers.push(Tier::default()),
        }
        tiers
    }

    fn marks(&self) -> Vec<Mark> {
        match self.last {
            Event::Looked { row, .. } => vec![Mark::Row(row)],
            _ => Vec::new(),
        }
    }

    fn slice(&self) -> u64 {
        1 << 14
    }

    fn snapshot(&self) -> Box<dyn Search> {
        Box::new(self.clone())
    }
}
