//! Hill climbing, as in Russell and Norvig: by steepest ascent or by first choice, with sideways moves and restarts.
//!
//! Two kinds of step alternate: one weighs the moves, and the next makes the best of them.

use std::sync::Arc;

use crate::board::{Labels, Square};
use crate::trace::local::{LocalMethod, LocalSearch, LocalState, QueenMove};
use crate::trace::pseudo_code::pseudo_code;
use crate::trace::strategy::{Ability, Family, PanelCounter, Sign, Strategy};
use crate::trace::tuning::{Parameter, ParameterKind, RESTARTS, Rewrite};
use crate::trace::{Ending, Impasse, Mark, Step, Tuning, Turn, narration};
use crate::words::{Caption, counted, grouped, ordinal};

const SIDEWAYS: Parameter = Parameter {
    name: "sideways",
    title: "Sideways",
    meaning: "Sideways moves in a row",
    kind: ParameterKind::Whole { least: 0, most: u32::MAX },
    ..Parameter::OFF
};

const FIRST_CHOICE: Parameter = Parameter {
    name: "first-choice",
    title: "First choice",
    meaning: "Weigh the moves in a random order, and make the first that is better",
    rewrites: &[
        Rewrite { usual: "  weigh every move", instead: "  weigh moves at random" },
        Rewrite { usual: "  if the best is better:", instead: "  if one is better:" },
    ],
    ..Parameter::OFF
};

const MOVES_WEIGHED: PanelCounter = PanelCounter { name: "Moves weighed", ..PanelCounter::TESTS };

pseudo_code! {
    "start with a full board"    => START,
    "while some pair attacks:"   => WHILE_ATTACKED,
    "  weigh every move"         => WEIGH,
    "  if the best is better:"   => IF_BETTER,
    "    make it"                => MAKE_MOVE,
    "  elif equal, and allowed:" => IF_EQUAL,
    "    make it: sideways"      => MOVE_SIDEWAYS,
    "  elif a restart is left:"  => IF_RESTART_LEFT,
    "    take a random board"    => RESTART,
    "  else: stuck"              => STUCK,
    "a solution"                 => SOLUTION,
}

pub(super) static STRATEGY: Strategy = Strategy {
    name: "hill-climbing",
    title: "Hill climbing",
    summary: "Starts from a full board, and always makes the move along a <row> that leaves the fewest \
              attacking pairs. It is quick, and often gets stuck.",
    code: CODE,
    family: Family::Local,
    abilities: &[Ability::TakesTurns],
    parameters: &[SIDEWAYS, RESTARTS, FIRST_CHOICE],
    counters: &[MOVES_WEIGHED, PanelCounter::MOVES, PanelCounter::PAIRS],
    legend: &[(Sign::Ring, "Conflict"), (Sign::Number, "Fewest pairs")],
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

    fn narrate_weighing(&self, state: &LocalState) -> Caption {
        if let Some(first_choice) = self.first_choice() {
            let headline = format!(
                "In a random order, the {} move is better: it leaves {}, against {} now.",
                ordinal(self.moves_weighed(state)),
                narration::pairs(first_choice.pairs),
                state.pairs()
            );
            return Caption::new(headline, "It is made, though another may be better still.");
        }
        let Some(fewest) = fewest_pairs(state) else { return Caption::new("No queen can move.", "") };
        let ties = moves_leaving(fewest, state).len();
        let outlook = match self.best_allowed(state) {
            Some(pairs) if pairs == state.pairs() => "That is as many as now, so the move goes sideways.",
            Some(_) if ties > 1 => "One of them is picked at random.",
            Some(_) => "That move comes next.",
            None if fewest == state.pairs() => {
                "That is as many as now: a plateau, and no sideways move is left."
            }
            None => "Every move makes it worse: a local minimum.",
        };
        let headline = format!(
            "Of {}, the best {} {}, against {} now.",
            counted(all_moves(state).count() as u64, "move"),
            if ties == 1 { "leaves".into() } else { format!("{ties} leave") },
            narration::pairs(fewest),
            state.pairs()
        );
        Caption::new(headline, outlook)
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

    fn narrate(&self, state: &LocalState, labels: Labels) -> Caption {
        let detail = if self.takes_first_choice {
            "Next, moves are weighed until one is better.".into()
        } else {
            labels.wording("Each number is the attacking pairs if that <row>'s queen moved there.")
        };
        match self.last {
            ClimbStep::Weighed => self.narrate_weighing(state),
            ClimbStep::Moved(queen_move) if self.sideways > 0 => Caption::new(
                state.narrate_move(queen_move, labels),
                format!(
                    "That is sideways move {} of {} in a row.",
                    grouped(self.sideways),
                    grouped(self.most_sideways)
                ),
            ),
            ClimbStep::Moved(queen_move) => Caption::new(state.narrate_move(queen_move, labels), detail),
            ClimbStep::NotStarted | ClimbStep::DrewBoard => {
                Caption::new(state.narrate_random_board(labels), detail)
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

    fn memory(&self, state: &LocalState) -> Vec<(String, String)> {
        let mut memory = Vec::new();
        if self.most_sideways > 0 {
            let sideways = format!("{} of {}", grouped(self.sideways), grouped(self.most_sideways));
            memory.push(("Sideways moves since the last gain".into(), sideways));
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

    fn objection(&self, state: &LocalState, square: Square, labels: Labels) -> Option<String> {
        let Some(proposed) = all_moves(state).find(|weighed| weighed.to == square) else {
            if state.free_queens().contains(&square) {
                return Some("a queen stands there. Click the square that she moves to.".into());
            }
            return Some(format!("the queen in {} was given, so she stays.", labels.row(square.row)));
        };
        let fewest = fewest_pairs(state)?;
        let pairs_left = narration::pairs(proposed.pairs);
        if self.takes_first_choice && fewest < state.pairs() {
            // Any better move could be the first choice.
            if proposed.pairs >= state.pairs() {
                return Some(format!("with {pairs_left} after it, that move is no better, and another is."));
            }
        } else if proposed.pairs > fewest {
            return Some(format!("that move leaves {pairs_left}, and another leaves only {fewest}."));
        }
        None
    }
}
