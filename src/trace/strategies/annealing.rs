//! Simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983), with a temperature that falls geometrically.
//!
//! Each step tries one random move. A move that adds `d` attacking pairs is made with the chance `exp(-d / T)`.

use crate::message::{Message, message};
use crate::trace::local::{LocalMethod, LocalSearch, LocalState, QueenMove};
use crate::trace::pseudo_code::pseudo_code;
use crate::trace::remark::{Narration, Remark, Variable, remark};
use crate::trace::strategy::{Ability, Family, PanelCounter, Plot, Sign, Strategy};
use crate::trace::tuning::{self, Parameter, ParameterKind, Rewrite};
use crate::trace::{Ending, Mark, Step, Tuning};

/// An attempt ends at this temperature, or at this share of its starting temperature if that is lower.
const COLDEST: f64 = 0.05;
/// Unless the cooling is given, an attempt tries this many moves for each square of the board.
const TRIES_PER_SQUARE: usize = 100;

/// A caption gives a temperature below this with five decimals, and any other with two.
const LOW_TEMPERATURE: f64 = 0.04;

const TEMPERATURE: Parameter = Parameter {
    name: "temperature",
    title: &message!("setting-temperature"),
    meaning: &remark!("setting-temperature.meaning"),
    kind: ParameterKind::Decimal { placeholder: "T", least: 0.001, most: 1e9 },
    default: |_, _| 1.0,
    ..Parameter::OFF
};

const COOLING: Parameter = Parameter {
    name: "cooling",
    title: &message!("setting-cooling"),
    meaning: &remark!("setting-cooling.meaning"),
    kind: ParameterKind::Decimal { placeholder: "FACTOR", least: 0.001, most: 0.9999999 },
    default: default_cooling,
    ..Parameter::OFF
};

const RESTARTS: Parameter = Parameter {
    rewrites: &[Rewrite {
        usual: &remark!("annealing-code-if-too-cold"),
        instead: &remark!("annealing-code-if-too-cold-or-restart"),
    }],
    ..tuning::RESTARTS
};

/// The temperature at which an attempt that started at `hottest` ends.
fn coldest(hottest: f64) -> f64 {
    COLDEST * hottest.min(1.0)
}

/// The factor that reaches the coldest temperature after [`TRIES_PER_SQUARE`] tries for each square.
fn default_cooling(tuning: &Tuning, side: usize) -> f64 {
    let hottest = tuning.value(&TEMPERATURE, side);
    let tries = TRIES_PER_SQUARE * side.pow(2);
    (coldest(hottest) / hottest).powf(1.0 / tries as f64)
}

pseudo_code! {
    0 "code-start-full"                 => START,
    0 "code-while-attacked"             => WHILE_ATTACKED,
    1 "annealing-code-if-too-cold"      => IF_TOO_COLD,
    1 "annealing-code-pick-move"        => PICK_MOVE,
    1 "annealing-code-count-added"      => COUNT_ADDED,
    1 "annealing-code-make-if-no-worse" => MAKE_IF_NO_WORSE,
    1 "annealing-code-if-lucky"         => IF_LUCKY,
    2 "annealing-code-make-anyway"      => MAKE_ANYWAY,
    1 "annealing-code-turn-down"        => TURN_DOWN,
    1 "annealing-code-cool"             => COOL,
    0 "code-solution"                   => SOLUTION,
}

pub(super) static STRATEGY: Strategy = Strategy {
    name: "annealing",
    title: &message!("annealing"),
    summary: &remark!("annealing.summary"),
    code: &CODE,
    family: Family::Local,
    abilities: &[Ability::DrawsFirstBoard],
    parameters: &[RESTARTS, TEMPERATURE, COOLING],
    counters: &[PanelCounter::MOVES, PanelCounter::PAIRS],
    legend: &[Sign::Conflict],
    plot: Some(Plot {
        title: &message!("annealing-plot"),
        quantity: &message!("annealing-temperature"),
        lines: &[Message::NONE],
        replaces_pairs: false,
    }),
    colour: 7,
    start: LocalSearch::<Annealing>::start,
};

#[derive(Clone, Copy)]
struct TriedMove {
    queen_move: QueenMove,
    /// The attacking pairs that it adds, or 0 if it adds none.
    added: u32,
    is_made: bool,
}

#[derive(Clone)]
struct Annealing {
    /// The temperature at which the last move was tried.
    temperature: f64,
    /// The temperature at the start of an attempt.
    hottest: f64,
    cooling: f64,
    most_restarts: u64,
    /// The move that the last step tried, or `None` if that step began an attempt or gave up.
    last: Option<TriedMove>,
    worse_made: u64,
    turned_down: u64,
}

impl Annealing {
    /// The chance that a move which adds this many attacking pairs is made.
    fn chance(&self, added: u32) -> f64 {
        (-f64::from(added) / self.temperature).exp()
    }

    fn is_too_cold(&self) -> bool {
        self.temperature <= coldest(self.hottest)
    }

    /// Starts on a random board, at the first temperature.
    fn begin_attempt(&mut self, state: &mut LocalState) {
        self.temperature = self.hottest;
        self.last = None;
        let board = state.random_board();
        state.set_board(board);
    }

    /// Cools a little, and then makes the move or turns it down.
    fn try_move(&mut self, state: &mut LocalState, queen_move: QueenMove) {
        // The first try of an attempt is made at the starting temperature.
        if self.last.is_some() {
            self.temperature *= self.cooling;
        }
        let pairs_after = state.board.as_ref().map_or(0, |board| board.pairs_after(queen_move.to));
        let added = pairs_after.saturating_sub(state.pairs());
        let is_made = added == 0 || state.random.f64() < self.chance(added);
        self.last = Some(TriedMove { queen_move, added, is_made });
        state.progress.counters.tests += 1;
        if is_made {
            if added > 0 {
                self.worse_made += 1;
            }
            state.conflict_history.moves += 1;
            state.move_queen(queen_move.to);
        } else {
            self.turned_down += 1;
            state.progress.record(Step::Look, false);
        }
    }

    fn restart_or_give_up(&mut self, state: &mut LocalState) {
        if state.conflict_history.restarts < self.most_restarts {
            state.conflict_history.restarts += 1;
            self.begin_attempt(state);
        } else {
            self.give_up(state);
        }
    }

    fn give_up(&mut self, state: &mut LocalState) {
        self.last = None;
        state.progress.record(Step::Look, false);
        state.progress.ending = Some(Ending::GaveUp);
    }

    fn narrate_try(&self, tried: TriedMove, state: &LocalState) -> Narration {
        let TriedMove { queen_move, added, is_made } = tried;
        if !is_made {
            let headline = remark!("annealing-turned-down", square = queen_move.to, pairs = added);
            return Narration::new(headline, self.describe_chance(added));
        }
        let headline = state.narrate_move(queen_move);
        if added == 0 {
            return Narration::new(headline, remark!("annealing-no-worse"));
        }
        Narration { headline, details: vec![remark!("annealing-worse", added), self.describe_chance(added)] }
    }

    fn describe_chance(&self, added: u32) -> Remark {
        let exact_percent = 100.0 * self.chance(added);
        let percent = if exact_percent < 1.0 { 0 } else { exact_percent.round() as u64 };
        let decimals = if self.temperature < LOW_TEMPERATURE { 5 } else { 2 };
        remark!("annealing-chance", temperature = Message::decimal(self.temperature, decimals), percent)
    }
}

impl LocalMethod for Annealing {
    fn new(state: &LocalState, tuning: &Tuning) -> Self {
        let hottest = tuning.value(&TEMPERATURE, state.side());
        Self {
            temperature: hottest,
            hottest,
            cooling: tuning.value(&COOLING, state.side()),
            most_restarts: tuning.value(&RESTARTS, state.side()) as u64,
            last: None,
            worse_made: 0,
            turned_down: 0,
        }
    }

    fn step(&mut self, state: &mut LocalState) {
        if state.board.is_none() {
            self.begin_attempt(state);
        } else if self.is_too_cold() {
            self.restart_or_give_up(state);
        } else if let Some(queen_move) = state.random_move() {
            self.try_move(state, queen_move);
        } else {
            self.give_up(state);
        }
        state.plot_with(state.pairs(), [self.temperature as f32, 0.0]);
    }

    fn narrate(&self, state: &LocalState, _step: Step) -> Narration {
        if let Some(tried) = self.last {
            return self.narrate_try(tried, state);
        }
        if state.progress.ending == Some(Ending::GaveUp) {
            let reason =
                if self.is_too_cold() { remark!("annealing-too-cold") } else { remark!("step-no-move") };
            return Narration::brief(reason);
        }
        Narration::new(
            state.narrate_random_board(),
            remark!("annealing-starts", temperature = Message::from(self.hottest)),
        )
    }

    fn code_lines(&self, state: &LocalState) -> Vec<usize> {
        let mut lines = match self.last {
            None if state.progress.ending == Some(Ending::GaveUp) => {
                vec![line::WHILE_ATTACKED, line::IF_TOO_COLD]
            }
            None if state.has_restarted() => vec![line::START, line::IF_TOO_COLD],
            None => vec![line::START],
            Some(tried) if tried.added == 0 => {
                vec![line::PICK_MOVE, line::COUNT_ADDED, line::MAKE_IF_NO_WORSE, line::COOL]
            }
            Some(tried) if tried.is_made => {
                vec![line::PICK_MOVE, line::COUNT_ADDED, line::IF_LUCKY, line::MAKE_ANYWAY, line::COOL]
            }
            Some(_) => vec![line::PICK_MOVE, line::COUNT_ADDED, line::TURN_DOWN, line::COOL],
        };
        if state.progress.solved {
            lines.push(line::SOLUTION);
        }
        lines
    }

    /// A try compares the queen, and her new square, with the other queens. A new board has all its pairs compared.
    fn checks(&self, state: &LocalState) -> u64 {
        match (self.last, state.progress.last) {
            (Some(_), _) => 2 * (state.side() as u64 - 1),
            (None, Some(Step::Change)) => state.all_pairs().into(),
            (None, _) => 0,
        }
    }

    fn memory(&self, state: &LocalState) -> Vec<Variable> {
        let mut added = Message::from("–");
        let mut chance = Message::from("–");
        if let Some(tried) = self.last {
            added = tried.added.into();
            chance = Message::decimal(self.chance(tried.added), 3);
        }
        let mut memory = vec![
            Variable::new(message!("annealing-temperature"), Message::decimal(self.temperature, 3)),
            Variable::new(message!("annealing-added"), added),
            Variable::new(message!("annealing-last-chance"), chance),
            Variable::new(message!("annealing-worse-made"), self.worse_made),
            Variable::new(message!("annealing-moves-turned-down"), self.turned_down),
        ];
        memory.extend(state.restarts_used(self.most_restarts));
        memory
    }

    fn marks(&self, _walk: &LocalState) -> Vec<Mark> {
        let Some(tried) = self.last else { return Vec::new() };
        let QueenMove { from, to } = tried.queen_move;
        vec![Mark::Move { from, to, is_made: tried.is_made }]
    }
}
