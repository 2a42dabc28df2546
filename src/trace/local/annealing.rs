//! Simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983), with a temperature that falls geometrically.

use super::walk::{Local, Method, Walk};
use crate::board::{Labels, Square};
use crate::trace::{Ending, Family, Mark, Step, Strategy, Tuning, narration};
use crate::words::{Caption, grouped};

const HOTTEST: f64 = 1.0;
const COLDEST: f64 = 0.05;
/// How many moves are tried on the way from one to the other, for each square of the board.
const TRIES_PER_SQUARE: usize = 100;

pub(in crate::trace) static STRATEGY: Strategy = Strategy {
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
    has_turns: false,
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
    cooling: f64,
    last: Option<Try>,
    worse_made: u64,
    turned_down: u64,
}

impl Annealing {
    fn chance(&self, added: u32) -> f64 {
        (-f64::from(added) / self.temperature).exp()
    }

    fn try_move(&mut self, walk: &mut Walk, from: Square, to: Square) {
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
            walk.course.moves += 1;
            walk.shift(to);
        } else {
            self.turned_down += 1;
            walk.progress.record(Step::Look, false);
        }
    }
}

impl Method for Annealing {
    fn new(walk: &Walk, _: Tuning) -> Self {
        let cooling = (COLDEST / HOTTEST).powf(1.0 / (TRIES_PER_SQUARE * walk.side().pow(2)) as f64);
        Self { temperature: HOTTEST, cooling, last: None, worse_made: 0, turned_down: 0 }
    }

    fn step(&mut self, walk: &mut Walk) {
        if walk.board.is_none() {
            let board = walk.random_board();
            walk.set_up(board);
        } else if self.temperature > COLDEST
            && let Some((from, to)) = walk.random_move()
        {
            self.try_move(walk, from, to);
        } else {
            self.last = None;
            walk.progress.record(Step::Look, false);
            walk.progress.ending = Some(Ending::GaveUp);
        }
        walk.plot(walk.pairs());
    }

    fn narrate(&self, walk: &Walk, labels: Labels) -> Caption {
        let Some(Try { from, to, added, is_made }) = self.last else {
            return match walk.progress.ending {
                Some(Ending::GaveUp) if self.temperature > COLDEST => Caption::new("No queen can move.", ""),
                Some(Ending::GaveUp) => Caption::new("The temperature is too low to go on.", ""),
                _ => {
                    Caption::new(walk.narrate_random_board(), format!("The temperature starts at {HOTTEST}."))
                }
            };
        };
        let chance = match 100.0 * self.chance(added) {
            ..1.0 => "less than 1%".into(),
            percent => format!("{percent:.0}%"),
        };
        let odds = format!("At temperature {:.2}, its chance was {chance}.", self.temperature);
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

    fn code_lines(&self, walk: &Walk) -> Vec<usize> {
        let lines: &[usize] = match self.last {
            None if walk.progress.ending == Some(Ending::GaveUp) => &[1, 2],
            None => &[0],
            Some(Try { added: 0, .. }) => &[3, 4, 5, 9],
            Some(Try { is_made: true, .. }) => &[3, 4, 6, 7, 9],
            Some(_) => &[3, 4, 8, 9],
        };
        lines.iter().copied().chain(walk.progress.solved.then_some(10)).collect()
    }

    /// A try compares the queen, and her new square, with the other queens.
    fn checks(&self, walk: &Walk) -> u64 {
        match (self.last, walk.progress.last) {
            (Some(_), _) => 2 * (walk.side() as u64 - 1),
            (None, Some(Step::Change)) => walk.all_pairs().into(),
            (None, _) => 0,
        }
    }

    fn memory(&self, _walk: &Walk) -> Vec<(String, String)> {
        vec![
            ("Temperature T".into(), format!("{:.3}", self.temperature)),
            ("Worse moves made".into(), grouped(self.worse_made)),
            ("Moves turned down".into(), grouped(self.turned_down)),
        ]
    }

    fn marks(&self, _walk: &Walk) -> Vec<Mark> {
        Vec::from_iter(self.last.map(|Try { from, to, is_made, .. }| Mark::Move { from, to, is_made }))
    }
}
