//! Simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983), with a temperature that falls geometrically.

use crate::board::{Labels, Square};
use crate::trace::local::walk::{Local, LocalMethod, LocalState};
use crate::trace::strategy::{Family, PanelCounter, Plot, Sign, Strategy};
use crate::trace::tuning::{self, Parameter, ParameterKind};
use crate::trace::{Ending, Mark, Step, Tuning, narration};
use crate::words::{Caption, grouped};

/// It stops at this temperature, or at this share of its first one if that is lower.
const COLDEST: f64 = 0.05;
/// Unless the cooling is given, it tries this many moves for each square of the board.
const TRIES_PER_SQUARE: usize = 100;

const TEMPERATURE: Parameter = Parameter {
    name: "temperature",
    title: "Start T",
    meaning: "Temperature at the start",
    kind: ParameterKind::Decimal { placeholder: "T", least: 0.001, most: 1e9 },
    default: |_, _| 1.0,
    ..Parameter::OFF
};

const COOLING: Parameter = Parameter {
    name: "cooling",
    title: "Cooling",
    meaning: "Factor that lowers the temperature at each try",
    kind: ParameterKind::Decimal { placeholder: "FACTOR", least: 0.001, most: 0.9999999 },
    default: |tuning, side| {
        let hottest = tuning.value(&TEMPERATURE, side);
        (coldest(hottest) / hottest).powf(1.0 / (TRIES_PER_SQUARE * side.pow(2)) as f64)
    },
    ..Parameter::OFF
};

const RESTARTS: Parameter = Parameter {
    rewrites: &[("  if T is too low: give up", "  if T is too low: restart")],
    ..tuning::RESTARTS
};

fn coldest(hottest: f64) -> f64 {
    COLDEST * hottest.min(1.0)
}

pub(super) static STRATEGY: Strategy = Strategy {
    name: "annealing",
    title: "Simulated annealing",
    summary: "Tries random moves on a full board. It makes a worse one by a chance that shrinks as the \
              temperature falls, and so can leave a local minimum.",
    code: &[
        "start with a full board",
        "while some pair attacks:",
        "  if T is too low: give up",
        "  pick a random move",
        "  d = the pairs it adds",
        "  if d <= 0: make it",
        "  elif random < exp(-d/T):",
        "    make it anyway",
        "  else: turn it down",
        "  lower T a little",
        "a solution",
    ],
    family: Family::Local,
    abilities: &[],
    parameters: &[RESTARTS, TEMPERATURE, COOLING],
    counters: &[PanelCounter::MOVES, PanelCounter::PAIRS],
    legend: &[(Sign::Ring, "Conflict")],
    plot: Some(Plot {
        title: "Temperature over time",
        quantity: "Temperature T",
        lines: &[""],
        replaces_pairs: false,
    }),
    colour: 7,
    start: Local::<Annealing>::start,
};

#[derive(Clone, Copy)]
struct Try {
    from: Square,
    to: Square,
    /// The attacking pairs that it adds, or 0 if it adds none.
    added: u32,
    is_made: bool,
}

#[derive(Clone)]
struct Annealing {
    /// At which the last move was tried.
    temperature: f64,
    hottest: f64,
    cooling: f64,
    most_restarts: u64,
    last: Option<Try>,
    worse_made: u64,
    turned_down: u64,
}

impl Annealing {
    fn chance(&self, added: u32) -> f64 {
        (-f64::from(added) / self.temperature).exp()
    }

    fn is_too_cold(&self) -> bool {
        self.temperature <= coldest(self.hottest)
    }

    /// Starts on a random board, at the first temperature.
    fn heat(&mut self, walk: &mut LocalState) {
        self.temperature = self.hottest;
        self.last = None;
        let board = walk.random_board();
        walk.set_up(board);
    }

    fn try_move(&mut self, walk: &mut LocalState, from: Square, to: Square) {
        if self.last.is_some() {
            self.temperature *= self.cooling;
        }
        let added =
            walk.board.as_ref().map_or(0, |board| board.pairs_after(to).saturating_sub(board.pairs()));
        let is_made = added == 0 || walk.random.f64() < self.chance(added);
        self.last = Some(Try { from, to, added, is_made });
        walk.progress.counters.tests += 1;
        if is_made {
            self.worse_made += u64::from(added > 0);
            walk.conflict_history.moves += 1;
            walk.shift(to);
        } else {
            self.turned_down += 1;
            walk.progress.record(Step::Look, false);
        }
    }
}

impl LocalMethod for Annealing {
    fn new(walk: &LocalState, tuning: &Tuning) -> Self {
        let hottest = tuning.value(&TEMPERATURE, walk.side());
        Self {
            temperature: hottest,
            hottest,
            cooling: tuning.value(&COOLING, walk.side()),
            most_restarts: tuning.value(&RESTARTS, walk.side()) as u64,
            last: None,
            worse_made: 0,
            turned_down: 0,
        }
    }

    fn step(&mut self, walk: &mut LocalState) {
        if walk.board.is_none() {
            self.heat(walk);
        } else if self.is_too_cold() && walk.conflict_history.restarts < self.most_restarts {
            walk.conflict_history.restarts += 1;
            self.heat(walk);
        } else if !self.is_too_cold()
            && let Some((from, to)) = walk.random_move()
        {
            self.try_move(walk, from, to);
        } else {
            self.last = None;
            walk.progress.record(Step::Look, false);
            walk.progress.ending = Some(Ending::GaveUp);
        }
        walk.plot_with(walk.pairs(), [self.temperature as f32, 0.0]);
    }

    fn narrate(&self, walk: &LocalState, labels: Labels) -> Caption {
        let Some(Try { from, to, added, is_made }) = self.last else {
            return match walk.progress.ending {
                Some(Ending::GaveUp) if self.is_too_cold() => {
                    Caption::new("The temperature is too low to go on.", "")
                }
                Some(Ending::GaveUp) => Caption::new("No queen can move.", ""),
                _ => Caption::new(
                    walk.narrate_random_board(labels),
                    format!("The temperature starts at {}.", self.hottest),
                ),
            };
        };
        let chance = match 100.0 * self.chance(added) {
            ..1.0 => "less than 1%".into(),
            percent => format!("{percent:.0}%"),
        };
        let decimals = if self.temperature < 0.04 { 5 } else { 2 };
        let odds = format!("At temperature {:.decimals$}, its chance was {chance}.", self.temperature);
        match (is_made, added) {
            (true, 0) => {
                Caption::new(walk.narrate_shift(from, to, labels), "A move that adds no pair is always made.")
            }
            (true, _) => {
                Caption::new(walk.narrate_shift(from, to, labels), format!("That is {added} more. {odds}"))
            }
            (false, _) => Caption::new(
                format!(
                    "A move to {} is turned down: it would add {}.",
                    labels.square(to),
                    narration::pairs(added)
                ),
                odds,
            ),
        }
    }

    fn code_lines(&self, walk: &LocalState) -> Vec<usize> {
        let lines: &[usize] = match self.last {
            None if walk.progress.ending == Some(Ending::GaveUp) => &[1, 2],
            None if walk.conflict_history.restarts > 0 => &[0, 2],
            None => &[0],
            Some(Try { added: 0, .. }) => &[3, 4, 5, 9],
            Some(Try { is_made: true, .. }) => &[3, 4, 6, 7, 9],
            Some(_) => &[3, 4, 8, 9],
        };
        lines.iter().copied().chain(walk.progress.solved.then_some(10)).collect()
    }

    /// A try compares the queen, and her new square, with the other queens.
    fn checks(&self, walk: &LocalState) -> u64 {
        match (self.last, walk.progress.last) {
            (Some(_), _) => 2 * (walk.side() as u64 - 1),
            (None, Some(Step::Change)) => walk.all_pairs().into(),
            (None, _) => 0,
        }
    }

    fn memory(&self, walk: &LocalState) -> Vec<(String, String)> {
        let mut memory = vec![
            ("Temperature T".into(), format!("{:.3}", self.temperature)),
            ("Worse moves made".into(), grouped(self.worse_made)),
            ("Moves turned down".into(), grouped(self.turned_down)),
        ];
        if self.most_restarts > 0 {
            memory.push(walk.restarts_used(self.most_restarts));
        }
        memory
    }

    fn marks(&self, _walk: &LocalState) -> Vec<Mark> {
        Vec::from_iter(self.last.map(|Try { from, to, is_made, .. }| Mark::Move { from, to, is_made }))
    }
}
