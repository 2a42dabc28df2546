//! The Las Vegas algorithm of Brassard and Bratley: some queens at random, and the rest by backtracking.

use std::sync::Arc;

use super::backtracking;
use crate::board::{Attacks, Labels, Position, Square, bits};
use crate::trace::pseudo_code::pseudo_code;
use crate::trace::start_position::StartPosition;
use crate::trace::strategy::{Family, PanelCounter, Sign, Strategy};
use crate::trace::tier::Tier;
use crate::trace::tuning::{self, Parameter, ParameterKind, Rewrite};
use crate::trace::{Ending, Mark, Search, SearchProgress, Step, Tuning, narration, random};
use crate::words::{Caption, counted, grouped};

const STEPS_PER_SLICE: u64 = 1 << 14;

const RANDOM_QUEENS: Parameter = Parameter {
    name: "random-queens",
    title: "Random K",
    meaning: "Queens placed at random",
    kind: ParameterKind::Queens,
    default: |_, side| side as f64,
    ..Parameter::OFF
};

const RESTARTS: Parameter = Parameter {
    rewrites: &[Rewrite { usual: "on failing: give up", instead: "on failing: start again" }],
    ..tuning::RESTARTS
};

pseudo_code! {
    "for each of K <rows>:"    => FOR_EACH_ROW,
    "  find its safe squares"  => FIND_SAFE,
    "  if there is none: fail" => FAIL,
    "  take one at random"     => TAKE_RANDOM,
    "backtrack on the rest"    => BACKTRACK,
    "if full: a solution"      => SOLUTION,
    "on failing: give up"      => ON_FAILING,
}

pub(super) static STRATEGY: Strategy = Strategy {
    name: "las-vegas",
    title: "Las Vegas",
    summary: "Puts each of the first K queens on a random safe square of her <row>, for good, and adds the rest by \
              backtracking. It may fail, but what it finds is right.",
    code: CODE,
    family: Family::Baseline,
    abilities: &[],
    parameters: &[RANDOM_QUEENS, RESTARTS],
    counters: &[PanelCounter::TESTS, PanelCounter::PLACEMENTS],
    legend: &[
        (Sign::Attacked, "Attacked"),
        (Sign::Frame, "Looked at"),
        (Sign::Passed, "Safe"),
        (Sign::Failed, "Ruled out"),
        (Sign::Tried, "Tried"),
        (Sign::Ring, "Attacker"),
        (Sign::DeadEnd, "Dead end"),
    ],
    plot: None,
    colour: 10,
    start: LasVegas::start,
};

/// What the last step did.
#[derive(Clone, Copy, PartialEq)]
enum LasVegasStep {
    /// The board holds none of the search's queens.
    Cleared,
    /// It found these safe columns in a row.
    Looked { row: usize, safe: u64 },
    /// It chose among this many squares.
    Chose { among: u32 },
    /// It was a step of the backtracking stage.
    Backtracked,
}

/// The backtracking that follows the random queens.
struct BacktrackingStage {
    search: Box<dyn Search>,
    /// The steps that were taken before its first.
    steps_before: u64,
}

impl Clone for BacktrackingStage {
    fn clone(&self) -> Self {
        Self { search: self.search.snapshot(), steps_before: self.steps_before }
    }
}

#[derive(Clone)]
struct LasVegas {
    start: Arc<StartPosition>,
    /// The empty rows that get a random queen.
    random_rows: Vec<usize>,
    random_queens: Vec<Square>,
    /// This is `None` until the random queens of an attempt all stand.
    backtracking: Option<BacktrackingStage>,
    last: LasVegasStep,
    restarts: u64,
    most_restarts: u64,
    random: fastrand::Rng,
    progress: SearchProgress,
}

impl LasVegas {
    fn start(position: &Position, tuning: Tuning) -> Box<dyn Search> {
        let side = position.size().get();
        let random_count = tuning.value(&RANDOM_QUEENS, side) as usize;
        Box::new(Self {
            start: StartPosition::shared(position),
            random_rows: bits(position.empty_rows()).take(random_count).collect(),
            random_queens: Vec::new(),
            backtracking: None,
            last: LasVegasStep::Cleared,
            restarts: 0,
            most_restarts: tuning.value(&RESTARTS, side) as u64,
            random: fastrand::Rng::with_seed(tuning.seed),
            progress: SearchProgress::starting_from(position),
        })
    }

    fn has_failed(&self) -> bool {
        let has_backtracking_ended =
            self.backtracking.as_ref().is_some_and(|stage| stage.search.progress().ending.is_some());
        has_backtracking_ended || matches!(self.last, LasVegasStep::Looked { safe: 0, .. })
    }

    fn step(&mut self) {
        if self.has_failed() {
            self.restart();
        } else if let LasVegasStep::Looked { row, safe } = self.last {
            self.place_at_random(row, safe);
        } else if let Some(&row) = self.random_rows.get(self.random_queens.len()) {
            self.look_at(row);
        } else {
            self.backtrack();
        }
        self.end_if_over();
    }

    fn end_if_over(&mut self) {
        if self.progress.solved {
            self.progress.ending = Some(Ending::FoundOne);
        } else if self.has_failed() && self.random_queens.is_empty() {
            // Chance had no part in this failure, so it proves that there is no solution.
            self.progress.ending = Some(Ending::Exhausted);
        } else if self.has_failed() && self.restarts == self.most_restarts {
            self.progress.ending = Some(Ending::GaveUp);
        }
    }

    fn restart(&mut self) {
        self.random_queens.clear();
        self.backtracking = None;
        self.restarts += 1;
        self.last = LasVegasStep::Cleared;
        self.progress.record(Step::Change, false);
    }

    fn look_at(&mut self, row: usize) {
        let safe = self.start.safe_columns(row, Attacks::of(&self.random_queens));
        self.last = LasVegasStep::Looked { row, safe };
        self.progress.counters.tests += self.start.side() as u64;
        self.progress.record(Step::Look, false);
    }

    fn place_at_random(&mut self, row: usize, safe: u64) {
        let column = random::pick(&mut self.random, bits(safe)).unwrap_or(0);
        let queen = Square::at(row, column);
        let level = self.random_queens.len();
        self.random_queens.push(queen);
        self.last = LasVegasStep::Chose { among: safe.count_ones() };
        let is_full = self.random_queens.len() == self.start.position.empty_rows().count_ones() as usize;
        self.progress.placed_at_level(queen, level, is_full);
    }

    /// Takes a step of plain backtracking, to which the random queens are given, and counts it as its own.
    fn backtrack(&mut self) {
        let stage = self.backtracking.get_or_insert_with(|| {
            let position = self.start.position.with_queens(self.random_queens.iter().copied());
            let search = (backtracking::STRATEGY.start)(&position, Tuning::default());
            BacktrackingStage { search, steps_before: self.progress.counters.steps() }
        });
        let level = self.random_queens.len() + stage.search.subtree_depth().unwrap_or(0);
        stage.search.advance(1);
        let SearchProgress { last, solved, .. } = *stage.search.progress();
        match last {
            Some(Step::Test { square, safe }) => self.progress.tested(1, square, safe),
            Some(Step::Place(square)) => self.progress.placed_at_level(square, level, solved),
            Some(Step::TakeBack(square)) => self.progress.took_back(square),
            _ => {}
        }
        self.last = LasVegasStep::Backtracked;
    }

    fn narrate_backtracking(&self, stage: &BacktrackingStage, step: Step, labels: Labels) -> Caption {
        let caption = stage.search.narrate(step, labels);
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
        let mut queens = self.random_queens.clone();
        if let Some(stage) = &self.backtracking {
            queens.extend(stage.search.queens());
        }
        queens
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
        if let Some(stage) = &self.backtracking {
            return self.narrate_backtracking(stage, step, labels);
        }
        match (self.last, step) {
            (LasVegasStep::Looked { row, safe: 0 }, _) => Caption::new(
                format!("{} has no safe square.", labels.row(row)),
                "A queen placed at random never moves, so this attempt fails.",
            ),
            (LasVegasStep::Looked { row, safe }, _) => Caption::new(
                format!("{} has {}.", labels.row(row), counted(safe.count_ones(), "safe square")),
                "Chance decides where its queen goes.",
            ),
            (_, Step::Place(square)) if self.progress.solved => {
                narration::solution(&self.board(), self.progress.counters.solutions, square, labels)
            }
            (LasVegasStep::Chose { among }, Step::Place(square)) => Caption::new(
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
            LasVegasStep::Cleared => vec![line::ON_FAILING],
            LasVegasStep::Looked { safe: 0, .. } => vec![line::FOR_EACH_ROW, line::FIND_SAFE, line::FAIL],
            LasVegasStep::Looked { .. } => vec![line::FOR_EACH_ROW, line::FIND_SAFE],
            LasVegasStep::Chose { .. } => vec![line::TAKE_RANDOM],
            LasVegasStep::Backtracked => vec![line::BACKTRACK],
        };
        if self.progress.solved {
            lines.push(line::SOLUTION);
        }
        lines
    }

    fn checks(&self, step: Step) -> u64 {
        if let Some(stage) = &self.backtracking {
            return stage.search.checks(step);
        }
        let LasVegasStep::Looked { row, .. } = self.last else { return 0 };
        let squares = (0..self.start.side()).map(|column| Square::at(row, column));
        squares.map(|square| self.start.checks_to_test(square, self.random_queens.iter().copied())).sum()
    }

    fn memory(&self, _labels: Labels) -> Vec<(String, String)> {
        let attempt = format!("{} of {}", grouped(self.restarts + 1), grouped(self.most_restarts + 1));
        let random_queens = format!("{} of {}", self.random_queens.len(), self.random_rows.len());
        vec![("Attempt".into(), attempt), ("Random queens".into(), random_queens)]
    }

    fn tiers(&self) -> Vec<Tier> {
        let mut tiers: Vec<_> = self.random_queens.iter().map(|&queen| Tier::of_queen(queen)).collect();
        match &self.backtracking {
            Some(BacktrackingStage { search, steps_before }) => {
                tiers.extend(search.tiers().into_iter().map(|tier| tier.later_by(*steps_before)));
            }
            None if self.progress.solved => {}
            None => tiers.push(Tier::default()),
        }
        tiers
    }

    fn marks(&self) -> Vec<Mark> {
        if let Some(stage) = &self.backtracking {
            return stage.search.marks();
        }
        match self.last {
            LasVegasStep::Looked { row, safe: 0 } => vec![Mark::DeadEnd(row)],
            LasVegasStep::Looked { row, .. } => vec![Mark::Row(row)],
            _ => Vec::new(),
        }
    }

    fn steps_per_slice(&self) -> u64 {
        STEPS_PER_SLICE
    }

    fn snapshot(&self) -> Box<dyn Search> {
        Box::new(self.clone())
    }
}
