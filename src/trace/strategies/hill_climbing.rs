//! Hill climbing, as in Russell and Norvig: by steepest ascent or by first choice, with sideways moves and restarts.
//!
//! Two kinds of step alternate: one weighs the moves, and the next makes the best of them.

use std::sync::Arc;

use crate::board::Square;
use crate::message::message;
use crate::trace::local::{LocalMethod, LocalSearch, LocalState, QueenMove};
use crate::trace::pseudo_code::pseudo_code;
use crate::trace::remark::{Fact, Narration, Remark, Variable, remark};
use crate::trace::strategy::{Ability, Family, PanelCounter, Sign, Strategy};
use crate::trace::tuning::{Parameter, ParameterKind, RESTARTS, Rewrite};
use crate::trace::{Ending, Impasse, Mark, Step, Tuning, Turn};

const SIDEWAYS: Parameter = Parameter {
    name: "sideways",
    title: &message!("setting-sideways"),
    meaning: &remark!("setting-sideways.meaning"),
    kind: ParameterKind::Whole { least: 0, most: u32::MAX },
    ..Parameter::OFF
};

const FIRST_CHOICE: Parameter = Parameter {
    name: "first-choice",
    title: &message!("setting-first-choice"),
    meaning: &remark!("setting-first-choice.meaning"),
    rewrites: &[
        Rewrite {
            usual: &remark!("hill-climbing-code-weigh"),
            instead: &remark!("hill-climbing-code-weigh-first-choice"),
        },
        Rewrite {
            usual: &remark!("hill-climbing-code-if-better"),
            instead: &remark!("hill-climbing-code-if-better-first-choice"),
        },
    ],
    ..Parameter::OFF
};

const MOVES_WEIGHED: PanelCounter =
    PanelCounter { name: &message!("hill-climbing-counter"), ..PanelCounter::TESTS };

pseudo_code! {
    0 "code-start-full"                    => START,
    0 "code-while-attacked"                => WHILE_ATTACKED,
    1 "hill-climbing-code-weigh"           => WEIGH,
    1 "hill-climbing-code-if-better"       => IF_BETTER,
    2 "hill-climbing-code-make-move"       => MAKE_MOVE,
    1 "hill-climbing-code-if-equal"        => IF_EQUAL,
    2 "hill-climbing-code-move-sideways"   => MOVE_SIDEWAYS,
    1 "hill-climbing-code-if-restart-left" => IF_RESTART_LEFT,
    2 "hill-climbing-code-restart"         => RESTART,
    1 "hill-climbing-code-stuck"           => STUCK,
    0 "code-solution"                      => SOLUTION,
}

pub(super) static STRATEGY: Strategy = Strategy {
    name: "hill-climbing",
    title: &message!("hill-climbing"),
    summary: &remark!("hill-climbing.summary"),
    code: &CODE,
    family: Family::Local,
    abilities: &[Ability::TakesTurns, Ability::DrawsFirstBoard],
    parameters: &[SIDEWAYS, RESTARTS, FIRST_CHOICE],
    counters: &[MOVES_WEIGHED, PanelCounter::MOVES, PanelCounter::PAIRS],
    legend: &[Sign::Conflict, Sign::FewestPairs],
    plot: None,
    colour: 5,
    start: LocalSearch::<HillClimbing>::start,
};

/// What the last step did.
#[derive(Clone, Copy, PartialEq)]
enum ClimbStep {
    NotStarted,
    DrewBoard,
    Weighed,
    Moved(QueenMove),
}

/// A square that the queen of its row can move to, with the attacking pairs that the move would leave.
#[derive(Clone, Copy)]
struct WeighedMove {
    to: Square,
    pairs: u32,
}

#[derive(Clone)]
struct HillClimbing {
    most_sideways: u32,
    most_restarts: u64,
    takes_first_choice: bool,
    /// The moves that the last weighing drew at random, of which only the final one is an improvement. It is `None`
    /// if all moves were weighed.
    sample: Option<Arc<[WeighedMove]>>,
    last: ClimbStep,
    /// How many sideways moves have been made one after another.
    sideways: u32,
}

/// Weighs every move that the current board allows.
fn all_moves(state: &LocalState) -> impl Iterator<Item = WeighedMove> {
    state.board.iter().flat_map(move |board| {
        let squares = (0..state.side()).flat_map(move |row| state.squares_beside(board.queen_in(row)));
        squares.map(move |to| WeighedMove { to, pairs: board.pairs_after(to) })
    })
}

/// The attacking pairs that the best move leaves, or `None` if no queen can move.
fn fewest_pairs(state: &LocalState) -> Option<u32> {
    all_moves(state).map(|weighed| weighed.pairs).min()
}

/// The squares of the moves that leave this many attacking pairs.
fn moves_leaving(pairs: u32, state: &LocalState) -> Vec<Square> {
    all_moves(state).filter(|weighed| weighed.pairs == pairs).map(|weighed| weighed.to).collect()
}

/// Weighs the moves in a random order, up to the first that is better. Returns `None` if no move is.
fn sample_until_better(state: &mut LocalState) -> Option<Arc<[WeighedMove]>> {
    let mut moves: Vec<_> = all_moves(state).collect();
    // This is a Fisher–Yates shuffle that stops early.
    for index in 0..moves.len() {
        let drawn = state.random.u32(index as u32..moves.len() as u32);
        moves.swap(index, drawn as usize);
        if moves[index].pairs < state.pairs() {
            return Some(moves[..=index].into());
        }
    }
    None
}

impl HillClimbing {
    /// The attacking pairs that the best move leaves, if that move may be made. `None` means that the climb is stuck.
    fn best_allowed(&self, state: &LocalState) -> Option<u32> {
        let fewest = fewest_pairs(state)?;
        let is_better = fewest < state.pairs();
        let can_go_sideways = fewest == state.pairs() && self.sideways < self.most_sideways;
        (is_better || can_go_sideways).then_some(fewest)
    }

    /// The better move that the last weighing stopped at, if it was one by first choice.
    fn first_choice(&self) -> Option<WeighedMove> {
        self.sample.as_ref()?.last().copied()
    }

    fn moves_weighed(&self, state: &LocalState) -> usize {
        match &self.sample {
            Some(sample) => sample.len(),
            None => all_moves(state).count(),
        }
    }

    fn begin_attempt(&mut self, state: &mut LocalState) {
        let board = state.random_board();
        state.set_board(board);
        state.plot(state.pairs());
        self.last = ClimbStep::DrewBoard;
        self.sideways = 0;
    }

    /// Weighs the moves, and ends the search if it is stuck with no restart left.
    fn weigh(&mut self, state: &mut LocalState) {
        self.sample = if self.takes_first_choice { sample_until_better(state) } else { None };
        state.progress.counters.tests += self.moves_weighed(state) as u64;
        state.progress.record(Step::Look, false);
        self.last = ClimbStep::Weighed;
        if state.conflict_history.restarts == self.most_restarts && self.best_allowed(state).is_none() {
            let is_level = fewest_pairs(state) == Some(state.pairs());
            let impasse = if is_level { Impasse::Plateau } else { Impasse::LocalMinimum };
            state.progress.ending = Some(Ending::Stuck(impasse));
        }
    }

    /// Makes the move that the weighing found, or restarts if it found none.
    fn climb(&mut self, state: &mut LocalState) {
        let best = self.best_allowed(state);
        let candidates = if let Some(first_choice) = self.first_choice() {
            vec![first_choice.to]
        } else if let Some(pairs) = best {
            moves_leaving(pairs, state)
        } else {
            Vec::new()
        };
        if let Some(to) = state.choose(&candidates)
            && let Some(board) = &state.board
        {
            self.last = ClimbStep::Moved(QueenMove { from: board.queen_in(to.row), to });
            self.sideways = if best == Some(state.pairs()) { self.sideways + 1 } else { 0 };
            state.conflict_history.moves += 1;
            state.move_queen(to);
            state.plot(state.pairs());
        } else {
            state.conflict_history.restarts += 1;
            self.begin_attempt(state);
        }
    }

    /// The moves whose attacking pairs are written on the board.
    fn numbered_moves(&self, state: &LocalState) -> Vec<WeighedMove> {
        let has_weighed = self.last == ClimbStep::Weighed;
        if has_weighed && let Some(sample) = &self.sample {
            return sample.to_vec();
        }
        if state.progress.solved || (self.takes_first_choice && !has_weighed) {
            return Vec::new();
        }
        all_moves(state).collect()
    }

    fn narrate_weighing(&self, state: &LocalState) -> Narration {
        let now = state.pairs();
        if let Some(first_choice) = self.first_choice() {
            return Narration::new(
                remark!(
                    "hill-climbing-first-choice",
                    number = self.moves_weighed(state) as u64,
                    pairs = first_choice.pairs,
                    now
                ),
                remark!("hill-climbing-first-choice.detail"),
            );
        }
        let Some(fewest) = fewest_pairs(state) else { return Narration::brief(remark!("step-no-move")) };
        let ties = moves_leaving(fewest, state).len() as u64;
        let moves = all_moves(state).count() as u64;
        let headline = remark!("hill-climbing-weighed", moves, ties, pairs = fewest, now);
        let outlook = match self.best_allowed(state) {
            Some(pairs) if pairs == now => remark!("hill-climbing-goes-sideways"),
            Some(_) if ties > 1 => remark!("hill-climbing-picks"),
            Some(_) => remark!("hill-climbing-takes"),
            None if fewest == now => remark!("hill-climbing-plateau"),
            None => remark!("hill-climbing-local-minimum"),
        };
        Narration::new(headline, outlook)
    }
}

impl LocalMethod for HillClimbing {
    fn new(state: &LocalState, tuning: &Tuning) -> Self {
        Self {
            most_sideways: tuning.value(&SIDEWAYS, state.side()) as u32,
            most_restarts: tuning.value(&RESTARTS, state.side()) as u64,
            takes_first_choice: tuning.is_on(&FIRST_CHOICE),
            sample: None,
            last: ClimbStep::NotStarted,
            sideways: 0,
        }
    }

    fn step(&mut self, state: &mut LocalState) {
        if state.board.is_none() {
            self.begin_attempt(state);
        } else if self.last == ClimbStep::Weighed {
            self.climb(state);
        } else {
            self.weigh(state);
        }
    }

    fn narrate(&self, state: &LocalState, _step: Step) -> Narration {
        let detail = if self.takes_first_choice {
            remark!("hill-climbing-weighs-next")
        } else {
            remark!("numbers-are-pairs")
        };
        match self.last {
            ClimbStep::Weighed => self.narrate_weighing(state),
            ClimbStep::Moved(queen_move) if self.sideways > 0 => Narration::new(
                state.narrate_move(queen_move),
                remark!("hill-climbing-went-sideways", part = self.sideways, whole = self.most_sideways),
            ),
            ClimbStep::Moved(queen_move) => Narration::new(state.narrate_move(queen_move), detail),
            ClimbStep::NotStarted | ClimbStep::DrewBoard => {
                Narration::new(state.narrate_random_board(), detail)
            }
        }
    }

    fn code_lines(&self, state: &LocalState) -> Vec<usize> {
        let mut lines = match self.last {
            ClimbStep::Weighed if state.progress.ending.is_some() => {
                vec![line::WHILE_ATTACKED, line::WEIGH, line::STUCK]
            }
            ClimbStep::Weighed => vec![line::WHILE_ATTACKED, line::WEIGH],
            ClimbStep::Moved(_) if self.sideways > 0 => vec![line::IF_EQUAL, line::MOVE_SIDEWAYS],
            ClimbStep::Moved(_) => vec![line::IF_BETTER, line::MAKE_MOVE],
            ClimbStep::DrewBoard if state.has_restarted() => vec![line::IF_RESTART_LEFT, line::RESTART],
            ClimbStep::NotStarted | ClimbStep::DrewBoard => vec![line::START],
        };
        if state.progress.solved {
            lines.push(line::SOLUTION);
        }
        lines
    }

    /// Weighing compares each queen, and each square that she can move to, with the other queens.
    fn checks(&self, state: &LocalState) -> u64 {
        match self.last {
            ClimbStep::Weighed => ((self.moves_weighed(state) + state.side()) * (state.side() - 1)) as u64,
            ClimbStep::DrewBoard => state.all_pairs().into(),
            ClimbStep::NotStarted | ClimbStep::Moved(_) => 0,
        }
    }

    fn memory(&self, state: &LocalState) -> Vec<Variable> {
        let mut memory = Vec::new();
        if self.most_sideways > 0 {
            let sideways = message!("part-of-whole", part = self.sideways, whole = self.most_sideways);
            memory.push(Variable::new(message!("hill-climbing-sideways"), sideways));
        }
        memory.extend(state.restarts_used(self.most_restarts));
        memory
    }

    fn marks(&self, state: &LocalState) -> Vec<Mark> {
        let numbered = self.numbered_moves(state);
        let lowest = numbered.iter().map(|weighed| weighed.pairs).min();
        let mut marks = Vec::new();
        for WeighedMove { to, pairs } in numbered {
            let is_lowest = self.last == ClimbStep::Weighed && Some(pairs) == lowest;
            marks.push(Mark::Pairs { square: to, count: pairs, is_lowest });
        }
        if let ClimbStep::Moved(QueenMove { from, to }) = self.last {
            marks.push(Mark::Move { from, to, is_made: true });
        }
        marks
    }

    fn turn(&self, state: &LocalState) -> Option<Turn> {
        self.best_allowed(state).is_some().then_some(Turn::Shift)
    }

    fn objection(&self, state: &LocalState, square: Square) -> Option<Remark> {
        let Some(proposed) = all_moves(state).find(|weighed| weighed.to == square) else {
            if state.free_queens().contains(&square) {
                return Some(remark!("hill-climbing-occupied"));
            }
            return Some(remark!("hill-climbing-given", row = Fact::Row(square.row)));
        };
        let fewest = fewest_pairs(state)?;
        let pairs = proposed.pairs;
        if self.takes_first_choice && fewest < state.pairs() {
            // Any better move could be the first choice.
            if pairs >= state.pairs() {
                return Some(remark!("hill-climbing-no-better", pairs));
            }
        } else if pairs > fewest {
            return Some(remark!("hill-climbing-not-best", pairs, fewest));
        }
        None
    }
}
