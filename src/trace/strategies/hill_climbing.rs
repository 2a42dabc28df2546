//! Hill climbing, as in Russell and Norvig: by steepest ascent or by first choice, with sideways moves and restarts.

use std::sync::Arc;

use crate::board::{Labels, Square};
use crate::trace::local::walk::{Local, LocalMethod, LocalState};
use crate::trace::strategy::{Ability, Family, PanelCounter, Sign, Strategy};
use crate::trace::tuning::{Parameter, ParameterKind, RESTARTS};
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
        ("  weigh every move", "  weigh moves at random"),
        ("  if the best is better:", "  if one is better:"),
    ],
    ..Parameter::OFF
};

const MOVES_WEIGHED: PanelCounter = PanelCounter { name: "Moves weighed", ..PanelCounter::TESTS };

pub(super) static STRATEGY: Strategy = Strategy {
    name: "hill-climbing",
    title: "Hill climbing",
    summary: "Starts from a full board, and always makes the move along a <row> that leaves the fewest \
              attacking pairs. It is quick, and often gets stuck.",
    code: &[
        "start with a full board",
        "while some pair attacks:",
        "  weigh every move",
        "  if the best is better:",
        "    make it",
        "  elif equal, and allowed:",
        "    make it: sideways",
        "  elif a restart is left:",
        "    take a random board",
        "  else: stuck",
        "a solution",
    ],
    family: Family::Local,
    abilities: &[Ability::TakesTurns],
    parameters: &[SIDEWAYS, RESTARTS, FIRST_CHOICE],
    counters: &[MOVES_WEIGHED, PanelCounter::MOVES, PanelCounter::PAIRS],
    legend: &[(Sign::Ring, "Conflict"), (Sign::Number, "Fewest pairs")],
    plot: None,
    colour: 5,
    start: Local::<HillClimbing>::start,
};

#[derive(Clone, Copy)]
enum Event {
    /// The user's board stands, or none yet.
    Nothing,
    Dealt,
    Weighed,
    Moved {
        from: Square,
        to: Square,
    },
}

#[derive(Clone)]
struct HillClimbing {
    most_sideways: u32,
    most_restarts: u64,
    takes_first_choice: bool,
    /// The moves that were weighed last, if the last of them was a first choice. Otherwise all were weighed.
    sample: Option<Arc<[(Square, u32)]>>,
    last: Event,
    /// In a row, up to the last move.
    sideways: u32,
}

/// Every square that a queen can move to, with the attacking pairs that she would leave.
fn moves(walk: &LocalState) -> impl Iterator<Item = (Square, u32)> + Clone {
    walk.board.iter().flat_map(move |board| {
        let squares = (0..walk.side()).flat_map(move |row| walk.squares_beside(board.queen_in(row)));
        squares.map(move |square| (square, board.pairs_after(square)))
    })
}

fn fewest(walk: &LocalState) -> Option<u32> {
    moves(walk).map(|(_, pairs)| pairs).min()
}

impl HillClimbing {
    /// The attacking pairs that the next move leaves, unless the climb is stuck.
    fn next_pairs(&self, walk: &LocalState) -> Option<u32> {
        let may_go_sideways = self.sideways < self.most_sideways;
        fewest(walk).filter(|&pairs| pairs < walk.pairs() + u32::from(may_go_sideways))
    }

    fn deal(&mut self, walk: &mut LocalState) {
        walk.conflict_history.restarts += u64::from(walk.board.is_some());
        let board = walk.random_board();
        walk.set_up(board);
        walk.plot(walk.pairs());
        (self.last, self.sideways) = (Event::Dealt, 0);
    }

    /// Weighs the moves in a random order, up to the first that is better. `None` if no move is.
    fn sample_moves(walk: &mut LocalState) -> Option<Arc<[(Square, u32)]>> {
        let mut moves: Vec<_> = moves(walk).collect();
        for index in 0..moves.len() {
            let drawn = walk.random.u32(index as u32..moves.len() as u32);
            moves.swap(index, drawn as usize);
            let (_, pairs) = moves[index];
            if pairs < walk.pairs() {
                return Some(moves[..=index].into());
            }
        }
        None
    }

    fn moves_weighed(&self, walk: &LocalState) -> usize {
        self.sample.as_ref().map_or_else(|| moves(walk).count(), |sample| sample.len())
    }

    fn first_choice(&self) -> Option<(Square, u32)> {
        self.sample.as_ref()?.last().copied()
    }

    fn weigh(&mut self, walk: &mut LocalState) {
        self.sample = if self.takes_first_choice { Self::sample_moves(walk) } else { None };
        walk.progress.counters.tests += self.moves_weighed(walk) as u64;
        walk.progress.record(Step::Look, false);
        self.last = Event::Weighed;
        if walk.conflict_history.restarts == self.most_restarts && self.next_pairs(walk).is_none() {
            let is_level = fewest(walk) == Some(walk.pairs());
            let impasse = if is_level { Impasse::Plateau } else { Impasse::LocalMinimum };
            walk.progress.ending = Some(Ending::Stuck(impasse));
        }
    }

    fn climb(&mut self, walk: &mut LocalState) {
        let best = self.next_pairs(walk);
        let tied: Vec<_> = match self.first_choice() {
            Some((to, _)) => vec![to],
            None => moves(walk).filter(|&(_, pairs)| Some(pairs) == best).map(|(to, _)| to).collect(),
        };
        let Some((to, board)) = walk.pick(tied.into_iter()).zip(walk.board.as_ref()) else {
            return self.deal(walk);
        };
        self.last = Event::Moved { from: board.queen_in(to.row), to };
        self.sideways = if best == Some(walk.pairs()) { self.sideways + 1 } else { 0 };
        walk.conflict_history.moves += 1;
        walk.shift(to);
        walk.plot(walk.pairs());
    }

    fn narrate_weighing(&self, walk: &LocalState) -> Caption {
        if let Some((_, pairs)) = self.first_choice() {
            let headline = format!(
                "In a random order, the {} move is better: it leaves {}, against {} now.",
                ordinal(self.moves_weighed(walk)),
                narration::pairs(pairs),
                walk.pairs()
            );
            return Caption::new(headline, "It is made, though another may be better still.");
        }
        let Some(fewest) = fewest(walk) else { return Caption::new("No queen can move.", "") };
        let ties = moves(walk).filter(|&(_, pairs)| pairs == fewest).count() as u64;
        let outlook = match self.next_pairs(walk) {
            Some(pairs) if pairs == walk.pairs() => "That is as many as now, so the move goes sideways.",
            Some(_) if ties > 1 => "One of them is picked at random.",
            Some(_) => "That move comes next.",
            None if fewest == walk.pairs() => {
                "That is as many as now: a plateau, and no sideways move is left."
            }
            None => "Every move makes it worse: a local minimum.",
        };
        let headline = format!(
            "Of {}, the best {} {}, against {} now.",
            counted(moves(walk).count() as u64, "move"),
            if ties == 1 { "leaves".into() } else { format!("{ties} leave") },
            narration::pairs(fewest),
            walk.pairs()
        );
        Caption::new(headline, outlook)
    }
}

impl LocalMethod for HillClimbing {
    fn new(walk: &LocalState, tuning: &Tuning) -> Self {
        Self {
            most_sideways: tuning.value(&SIDEWAYS, walk.side()) as u32,
            most_restarts: tuning.value(&RESTARTS, walk.side()) as u64,
            takes_first_choice: tuning.is_on(&FIRST_CHOICE),
            sample: None,
            last: Event::Nothing,
            sideways: 0,
        }
    }

    fn step(&mut self, walk: &mut LocalState) {
        match self.last {
            _ if walk.board.is_none() => self.deal(walk),
            Event::Weighed => self.climb(walk),
            Event::Nothing | Event::Dealt | Event::Moved { .. } => self.weigh(walk),
        }
    }

    fn narrate(&self, walk: &LocalState, labels: Labels) -> Caption {
        let numbers = if self.takes_first_choice {
            "Next, moves are weighed until one is better.".into()
        } else {
            labels.wording("Each number is the attacking pairs if that <row>'s queen moved there.")
        };
        match self.last {
            Event::Weighed => self.narrate_weighing(walk),
            Event::Moved { from, to } if self.sideways > 0 => Caption::new(
                walk.narrate_shift(from, to, labels),
                format!(
                    "That is sideways move {} of {} in a row.",
                    grouped(self.sideways),
                    grouped(self.most_sideways)
                ),
            ),
            Event::Moved { from, to } => Caption::new(walk.narrate_shift(from, to, labels), numbers),
            Event::Nothing | Event::Dealt => Caption::new(walk.narrate_random_board(labels), numbers),
        }
    }

    fn code_lines(&self, walk: &LocalState) -> Vec<usize> {
        let lines: &[usize] = match self.last {
            Event::Weighed if walk.progress.ending.is_some() => &[1, 2, 9],
            Event::Weighed => &[1, 2],
            Event::Moved { .. } if self.sideways > 0 => &[5, 6],
            Event::Moved { .. } => &[3, 4],
            _ if walk.conflict_history.restarts > 0 => &[7, 8],
            Event::Nothing | Event::Dealt => &[0],
        };
        lines.iter().copied().chain(walk.progress.solved.then_some(10)).collect()
    }

    /// Weighing compares each queen, and each square that she can move to, with the other queens.
    fn checks(&self, walk: &LocalState) -> u64 {
        match self.last {
            Event::Weighed => ((self.moves_weighed(walk) + walk.side()) * (walk.side() - 1)) as u64,
            Event::Dealt => walk.all_pairs().into(),
            Event::Nothing | Event::Moved { .. } => 0,
        }
    }

    fn memory(&self, walk: &LocalState) -> Vec<(String, String)> {
        let sideways = format!("{} of {}", grouped(self.sideways), grouped(self.most_sideways));
        vec![("Sideways in a row".into(), sideways), walk.restarts_used(self.most_restarts)]
    }

    fn marks(&self, walk: &LocalState) -> Vec<Mark> {
        let has_weighed = matches!(self.last, Event::Weighed);
        let numbered: Vec<_> = match &self.sample {
            Some(sample) if has_weighed => sample.to_vec(),
            _ if walk.progress.solved || self.takes_first_choice && !has_weighed => Vec::new(),
            _ => moves(walk).collect(),
        };
        let lowest = if has_weighed { numbered.iter().map(|&(_, pairs)| pairs).min() } else { None };
        let mut marks: Vec<_> = numbered
            .into_iter()
            .map(|(square, count)| Mark::Pairs { square, count, is_lowest: Some(count) == lowest })
            .collect();
        if let Event::Moved { from, to } = self.last {
            marks.push(Mark::Move { from, to, is_made: true });
        }
        marks
    }

    fn turn(&self, walk: &LocalState) -> Option<Turn> {
        self.next_pairs(walk).map(|_| Turn::Shift)
    }

    fn objection(&self, walk: &LocalState, square: Square, labels: Labels) -> Option<String> {
        match moves(walk).find(|&(to, _)| to == square).zip(fewest(walk)) {
            Some(((_, pairs), fewest)) if self.takes_first_choice && fewest < walk.pairs() => (pairs
                >= walk.pairs())
            .then(|| {
                format!("with {} after it, that move is no better, and another is.", narration::pairs(pairs))
            }),
            Some(((_, pairs), fewest)) => (pairs > fewest).then(|| {
                format!("that move leaves {}, and another leaves only {fewest}.", narration::pairs(pairs))
            }),
            None if walk.free_queens().contains(&square) => {
                Some("a queen stands there. Click the square that she moves to.".into())
            }
            None => Some(format!("the queen in {} was given, so she stays.", labels.row(square.row))),
        }
    }
}
