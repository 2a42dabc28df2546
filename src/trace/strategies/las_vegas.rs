//! The Las Vegas algorithm of Brassard and Bratley: some queens at random, and the rest by backtracking.

use std::sync::Arc;

use super::backtracking;
use crate::board::{Attacks, Position, Square, bits};
use crate::message::message;
use crate::trace::pseudo_code::pseudo_code;
use crate::trace::remark::{Fact, Narration, Variable, remark};
use crate::trace::start_position::StartPosition;
use crate::trace::strategy::{Family, PanelCounter, Sign, Strategy};
use crate::trace::tier::Tier;
use crate::trace::tuning::{self, Parameter, ParameterKind, Rewrite};
use crate::trace::{Ending, Mark, Search, SearchProgress, Step, Tuning, narration, random};

const STEPS_PER_SLICE: u64 = 1 << 14;

const RANDOM_QUEENS: Parameter = Parameter {
    name: "random-queens",
    title: &message!("setting-random-queens"),
    meaning: &remark!("setting-random-queens.meaning"),
    kind: ParameterKind::Queens,
    default: |_, side| side as f64,
    ..Parameter::OFF
};

const RESTARTS: Parameter = Parameter {
    rewrites: &[Rewrite {
        usual: &remark!("las-vegas-code-on-failing"),
        instead: &remark!("las-vegas-code-on-failing-or-restart"),
    }],
    ..tuning::RESTARTS
};

pseudo_code! {
    0 "las-vegas-code-for-each-row" => FOR_EACH_ROW,
    1 "las-vegas-code-find-safe"    => FIND_SAFE,
    1 "las-vegas-code-fail"         => FAIL,
    1 "las-vegas-code-take-random"  => TAKE_RANDOM,
    0 "las-vegas-code-backtrack"    => BACKTRACK,
    0 "code-if-full"                => SOLUTION,
    0 "las-vegas-code-on-failing"   => ON_FAILING,
}

pub(super) static STRATEGY: Strategy = Strategy {
    name: "las-vegas",
    title: &message!("las-vegas"),
    summary: &remark!("las-vegas.summary"),
    code: &CODE,
    family: Family::Baseline,
    abilities: &[],
    parameters: &[RANDOM_QUEENS, RESTARTS],
    counters: &[PanelCounter::TESTS, PanelCounter::PLACEMENTS],
    legend: &[
        Sign::Attacked,
        Sign::LookedAt,
        Sign::Passed,
        Sign::Failed,
        Sign::Tried,
        Sign::Attacker,
        Sign::DeadEnd,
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

    fn narrate_backtracking(&self, stage: &BacktrackingStage, step: Step) -> Narration {
        let narration = stage.search.narrate(step);
        if self.has_failed() {
            return Narration::new(narration.headline, remark!("las-vegas-exhausted"));
        }
        narration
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

    fn narrate(&self, step: Step) -> Narration {
        if let Some(stage) = &self.backtracking {
            return self.narrate_backtracking(stage, step);
        }
        match (self.last, step) {
            (LasVegasStep::Looked { row, safe: 0 }, _) => Narration::new(
                remark!("las-vegas-stuck", row = Fact::Row(row)),
                remark!("las-vegas-stuck.detail"),
            ),
            (LasVegasStep::Looked { row, safe }, _) => Narration::new(
                remark!("las-vegas-looked", row = Fact::Row(row), squares = safe.count_ones()),
                remark!("las-vegas-looked.detail"),
            ),
            (_, Step::Place(square)) if self.progress.solved => {
                narration::solution(&self.board(), self.progress.counters.solutions, square)
            }
            (LasVegasStep::Chose { among }, Step::Place(square)) => {
                Narration::new(narration::place(square), remark!("las-vegas-chose", among))
            }
            _ => Narration::new(remark!("las-vegas-restart"), remark!("las-vegas-restart.detail")),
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

    fn memory(&self) -> Vec<Variable> {
        let attempt = message!("part-of-whole", part = self.restarts + 1, whole = self.most_restarts + 1);
        let random_queens =
            message!("part-of-whole", part = self.random_queens.len(), whole = self.random_rows.len());
        vec![
            Variable::new(message!("las-vegas-attempt"), attempt),
            Variable::new(message!("las-vegas-random-queens"), random_queens),
        ]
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
