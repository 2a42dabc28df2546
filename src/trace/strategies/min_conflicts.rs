//! Min-conflicts local search (Minton, Johnston, Philips and Laird, 1992).
//!
//! It fills each row where its queen has the fewest attackers. Then it repairs the board: it lifts an attacked queen,
//! and fills her row again in the same way.

use crate::board::{Square, attacking_pairs, bits};
use crate::message::message;
use crate::trace::local::{LocalMethod, LocalSearch, LocalState};
use crate::trace::pseudo_code::pseudo_code;
use crate::trace::remark::{Fact, Narration, Remark, Variable, remark};
use crate::trace::strategy::{Ability, Family, PanelCounter, Sign, Strategy};
use crate::trace::tuning::{self, Parameter};
use crate::trace::{Ending, Mark, Step, Tuning, Turn, narration};

/// An attempt ends after this many repairs for each row that the search fills.
const REPAIRS_PER_ROW: usize = 8;

const RESTARTS: Parameter = Parameter { default: |_, _| 29.0, ..tuning::RESTARTS };

pseudo_code! {
    0 "min-conflicts-code-repeat"              => REPEAT,
    1 "min-conflicts-code-if-row-empty"        => IF_ROW_EMPTY,
    2 "min-conflicts-code-for-each-square"     => FOR_EACH_SQUARE,
    3 "min-conflicts-code-count-attackers"     => COUNT_ATTACKERS,
    2 "min-conflicts-code-place"               => PLACE,
    1 "min-conflicts-code-if-none-attacked"    => IF_NONE_ATTACKED,
    2 "min-conflicts-code-solution"            => SOLUTION,
    1 "min-conflicts-code-if-too-many-repairs" => IF_TOO_MANY_REPAIRS,
    2 "min-conflicts-code-clear"               => CLEAR,
    1 "min-conflicts-code-lift"                => LIFT,
}

pub(super) static STRATEGY: Strategy = Strategy {
    name: "min-conflicts",
    title: &message!("min-conflicts"),
    summary: &remark!("min-conflicts.summary"),
    code: &CODE,
    family: Family::Local,
    abilities: &[Ability::TakesTurns],
    parameters: &[RESTARTS],
    counters: &[PanelCounter::TESTS, PanelCounter::MOVES, PanelCounter::PAIRS],
    legend: &[Sign::Attacked, Sign::Tested, Sign::Conflict, Sign::FewestAttacks],
    plot: None,
    colour: 6,
    start: LocalSearch::<MinConflicts>::start,
};

/// What the next step does.
#[derive(Clone, Copy, PartialEq)]
enum RepairPhase {
    /// It counts the attackers of one square of the row being filled.
    Test,
    /// It places a queen on one of the row's best squares.
    Place,
    /// It lifts an attacked queen from the full board.
    Lift,
    /// It takes one queen off, on the way to a restart.
    Clear,
}

/// A square that the queen of the row being filled could take.
#[derive(Clone, Copy)]
struct CountedSquare {
    square: Square,
    attackers: u32,
}

#[derive(Clone)]
struct MinConflicts {
    /// The search's own queens. The state's full board cannot hold them, since a row is empty while it is repaired.
    queens: Vec<Square>,
    /// The row being filled.
    row: usize,
    /// The number of attackers of each square that has been tested in that row, from the left.
    attackers: Vec<u32>,
    /// The column that the row's queen was lifted from, during a repair.
    lifted_from: Option<usize>,
    phase: RepairPhase,
    /// The repairs of this attempt.
    repairs: usize,
    most_restarts: u64,
}

impl MinConflicts {
    fn attackers_of(&self, state: &LocalState, square: Square) -> u32 {
        let queens = self.queens.iter().copied().chain(state.position.queens());
        queens.filter(|&queen| square.shared_line(queen).is_some()).count() as u32
    }

    fn attacked_queens(&self, state: &LocalState) -> Vec<Square> {
        self.queens.iter().copied().filter(|&queen| self.attackers_of(state, queen) > 0).collect()
    }

    fn first_empty_row(&self, state: &LocalState) -> Option<usize> {
        let mut empty_rows = state.position.empty_rows();
        for queen in &self.queens {
            empty_rows &= !(1 << queen.row);
        }
        bits(empty_rows).next()
    }

    /// The tested squares of the row that are not blocked.
    fn candidates(&self, state: &LocalState) -> impl Iterator<Item = CountedSquare> {
        self.attackers
            .iter()
            .enumerate()
            .map(|(column, &attackers)| CountedSquare { square: Square::at(self.row, column), attackers })
            .filter(|candidate| !state.position.blocked.contains(candidate.square))
    }

    /// The candidates with the fewest attackers. A lifted queen goes back only if no other square is as good,
    /// since a sideways move is what gets the search off a plateau.
    fn best_squares(&self, state: &LocalState) -> Vec<Square> {
        let fewest = self.candidates(state).map(|candidate| candidate.attackers).min();
        let mut best: Vec<_> = self
            .candidates(state)
            .filter(|candidate| Some(candidate.attackers) == fewest)
            .map(|candidate| candidate.square)
            .collect();
        if best.len() > 1 {
            best.retain(|square| Some(square.column) != self.lifted_from);
        }
        best
    }

    fn count_attacking_pairs(&self, state: &LocalState) -> u32 {
        let queens: Vec<_> = state.position.queens().chain(self.queens.iter().copied()).collect();
        attacking_pairs(queens.iter().copied(), state.side()).iter().sum::<u64>() as u32
    }

    fn test(&mut self, state: &mut LocalState) {
        let is_first_test_in_row = !state.progress.last.is_some_and(Step::is_look);
        if is_first_test_in_row {
            self.row = self.first_empty_row(state).unwrap_or(self.row);
            self.attackers.clear();
        }
        let square = Square::at(self.row, self.attackers.len());
        let count = self.attackers_of(state, square);
        self.attackers.push(count);
        let is_safe = count == 0 && !state.position.blocked.contains(square);
        state.progress.tested(1, square, is_safe);
        if self.attackers.len() == state.side() {
            self.phase = RepairPhase::Place;
        }
    }

    fn place(&mut self, state: &mut LocalState) {
        let best = self.best_squares(state);
        let square = state.choose(&best).unwrap_or_default();
        self.queens.push(square);
        if self.lifted_from.is_some() {
            state.conflict_history.moves += 1;
            self.lifted_from = None;
        }
        if self.first_empty_row(state).is_some() {
            state.progress.placed(square, false);
            self.phase = RepairPhase::Test;
        } else {
            let pairs = self.count_attacking_pairs(state);
            state.progress.placed(square, pairs == 0);
            state.plot(pairs);
            self.decide_after_full_board(state);
        }
    }

    /// Decides whether to repair the full board, to restart or to stop.
    fn decide_after_full_board(&mut self, state: &mut LocalState) {
        let is_out_of_repairs = self.repairs >= REPAIRS_PER_ROW * self.queens.len();
        self.phase = if is_out_of_repairs { RepairPhase::Clear } else { RepairPhase::Lift };
        if state.progress.solved {
            state.progress.ending = Some(Ending::FoundOne);
        } else if is_out_of_repairs && state.conflict_history.restarts == self.most_restarts {
            state.progress.ending = Some(Ending::GaveUp);
        }
    }

    fn take_back(&mut self, state: &mut LocalState, queen: Square) {
        self.queens.retain(|&other| other != queen);
        self.attackers.clear();
        state.progress.took_back(queen);
    }

    fn lift(&mut self, state: &mut LocalState) {
        let attacked = self.attacked_queens(state);
        let queen = state.choose(&attacked).unwrap_or_default();
        self.take_back(state, queen);
        self.lifted_from = Some(queen.column);
        self.phase = RepairPhase::Test;
        self.repairs += 1;
    }

    fn clear(&mut self, state: &mut LocalState) {
        self.take_back(state, self.queens[self.queens.len() - 1]);
        if self.queens.is_empty() {
            state.conflict_history.restarts += 1;
            self.repairs = 0;
            self.phase = RepairPhase::Test;
        }
    }

    fn objection_to_lifting(&self, state: &LocalState, square: Square) -> Option<Remark> {
        if !self.queens.contains(&square) {
            return Some(remark!("min-conflicts-lift-first"));
        }
        if self.attackers_of(state, square) == 0 {
            return Some(remark!("min-conflicts-not-attacked", square));
        }
        None
    }

    /// The square must be in the row being filled.
    fn objection_to_placing(&self, state: &LocalState, square: Square) -> Option<Remark> {
        let attackers = self.attackers_of(state, square);
        let fewest = state.squares_beside(square).map(|other| self.attackers_of(state, other)).min()?;
        if attackers <= fewest {
            return None;
        }
        Some(remark!("min-conflicts-not-fewest", square, attackers, fewest))
    }
}

impl LocalMethod for MinConflicts {
    fn new(state: &LocalState, tuning: &Tuning) -> Self {
        let phase = if state.board.is_some() { RepairPhase::Lift } else { RepairPhase::Test };
        Self {
            queens: state.free_queens(),
            row: 0,
            attackers: Vec::new(),
            lifted_from: None,
            phase,
            repairs: 0,
            most_restarts: tuning.value(&RESTARTS, state.side()) as u64,
        }
    }

    fn step(&mut self, state: &mut LocalState) {
        match self.phase {
            RepairPhase::Test => self.test(state),
            RepairPhase::Place => self.place(state),
            RepairPhase::Lift => self.lift(state),
            RepairPhase::Clear => self.clear(state),
        }
    }

    fn narrate(&self, state: &LocalState, step: Step) -> Narration {
        match step {
            Step::Test { square, .. } if state.position.blocked.contains(square) => {
                Narration::brief(remark!("step-blocked", square))
            }
            Step::Test { square, .. } => Narration::new(
                remark!("min-conflicts-tested", square, attackers = self.attackers_of(state, square)),
                remark!("min-conflicts-tested.detail"),
            ),
            Step::Place(square) => Narration::new(
                narration::place(square),
                remark!("min-conflicts-placed", attackers = self.attackers_of(state, square)),
            ),
            Step::TakeBack(square) if self.lifted_from.is_some() => Narration::new(
                remark!("min-conflicts-lifted", square),
                remark!("min-conflicts-lifted.detail"),
            ),
            Step::TakeBack(square) => Narration::new(
                remark!("min-conflicts-cleared", square),
                remark!("min-conflicts-cleared.detail"),
            ),
            Step::Look | Step::Change => unreachable!("it only tests, places and takes back"),
        }
    }

    fn code_lines(&self, state: &LocalState) -> Vec<usize> {
        match state.progress.last {
            Some(Step::Test { square, .. }) if square.column == 0 => {
                vec![line::REPEAT, line::IF_ROW_EMPTY, line::FOR_EACH_SQUARE, line::COUNT_ATTACKERS]
            }
            Some(Step::Test { .. }) => vec![line::COUNT_ATTACKERS],
            Some(Step::Place(_)) if state.progress.solved => {
                vec![line::PLACE, line::IF_NONE_ATTACKED, line::SOLUTION]
            }
            Some(Step::Place(_)) => vec![line::PLACE],
            Some(Step::TakeBack(_)) if self.lifted_from.is_some() => vec![line::LIFT],
            _ => vec![line::IF_TOO_MANY_REPAIRS, line::CLEAR],
        }
    }

    /// A test compares its square with every queen, and a full board is searched for attacked ones.
    fn checks(&self, state: &LocalState) -> u64 {
        match state.progress.last {
            Some(Step::Test { square, .. }) if !state.position.blocked.contains(square) => {
                (self.queens.len() + state.position.queens.len()) as u64
            }
            Some(Step::Place(_)) if self.phase != RepairPhase::Test => state.all_pairs().into(),
            _ => 0,
        }
    }

    fn memory(&self, state: &LocalState) -> Vec<Variable> {
        let mut memory = vec![
            Variable::new(message!("min-conflicts-repairs"), self.repairs as u64),
            Variable::new(message!("min-conflicts-attacked"), self.attacked_queens(state).len() as u64),
        ];
        memory.extend(state.restarts_used(self.most_restarts));
        memory
    }

    fn marks(&self, state: &LocalState) -> Vec<Mark> {
        if state.progress.solved {
            return Vec::new();
        }
        self.candidates(state)
            .filter(|candidate| !self.queens.contains(&candidate.square))
            .map(|candidate| Mark::Attackers { square: candidate.square, count: candidate.attackers })
            .collect()
    }

    fn queens(&self, _walk: &LocalState) -> Vec<Square> {
        self.queens.clone()
    }

    fn turn(&self, state: &LocalState) -> Option<Turn> {
        match self.phase {
            RepairPhase::Test | RepairPhase::Place => {
                self.first_empty_row(state).map(|row| Turn::PlaceIn { row })
            }
            RepairPhase::Lift => Some(Turn::Lift),
            RepairPhase::Clear => None,
        }
    }

    fn objection(&self, state: &LocalState, square: Square) -> Option<Remark> {
        match self.first_empty_row(state) {
            None => self.objection_to_lifting(state, square),
            Some(row) if row == square.row => self.objection_to_placing(state, square),
            Some(row) => Some(remark!("min-conflicts-other-row", row = Fact::Row(row))),
        }
    }
}
