//! Steepest-ascent hill climbing, as in Russell and Norvig, with sideways moves and random restarts.

use super::walk::{Local, Method, Walk};
use crate::board::{Labels, Square};
use crate::trace::{Ending, Family, Mark, Step, Strategy, Tuning, Turn, narration};
use crate::words::{Caption, counted, grouped};

pub(in crate::trace) static STRATEGY: Strategy = Strategy {
    name: "hill-climbing",
    title: "Hill climbing",
    summary: "Starts from a full board, and always makes the move along a row that leaves the fewest \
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
    has_turns: true,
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
    tuning: Tuning,
    last: Event,
    /// In a row, up to the last move.
    sideways: u32,
}

/// Every square that a queen can move to, with the attacking pairs that she would leave.
fn moves(walk: &Walk) -> impl Iterator<Item = (Square, u32)> + Clone {
    walk.board.iter().flat_map(move |board| {
        let squares = (0..walk.side()).flat_map(move |row| walk.squares_beside(board.queen_in(row)));
        squares.map(move |square| (square, board.pairs_after(square)))
    })
}

fn fewest(walk: &Walk) -> Option<u32> {
    moves(walk).map(|(_, pairs)| pairs).min()
}

impl HillClimbing {
    /// The attacking pairs that the next move leaves, unless the climb is stuck.
    fn next_pairs(&self, walk: &Walk) -> Option<u32> {
        let may_go_sideways = self.sideways < self.tuning.sideways;
        fewest(walk).filter(|&pairs| pairs < walk.pairs() + u32::from(may_go_sideways))
    }

    fn deal(&mut self, walk: &mut Walk) {
        walk.course.restarts += u64::from(walk.board.is_some());
        let board = walk.random_board();
        walk.set_up(board);
        walk.plot(walk.pairs());
        (self.last, self.sideways) = (Event::Dealt, 0);
    }

    fn weigh(&mut self, walk: &mut Walk) {
        walk.progress.counters.tests += moves(walk).count() as u64;
        walk.progress.record(Step::Look, false);
        self.last = Event::Weighed;
        if walk.course.restarts == u64::from(self.tuning.restarts) && self.next_pairs(walk).is_none() {
            walk.progress.ending = Some(Ending::Stuck);
        }
    }

    fn climb(&mut self, walk: &mut Walk) {
        let best = self.next_pairs(walk);
        let tied: Vec<_> = moves(walk).filter(|&(_, pairs)| Some(pairs) == best).map(|(to, _)| to).collect();
        let Some((to, board)) = walk.pick(tied.into_iter()).zip(walk.board.as_ref()) else {
            return self.deal(walk);
        };
        self.last = Event::Moved { from: board.queen_in(to.row), to };
        self.sideways = if best == Some(walk.pairs()) { self.sideways + 1 } else { 0 };
        walk.course.moves += 1;
        walk.shift(to);
        walk.plot(walk.pairs());
    }

    fn narrate_weighing(&self, walk: &Walk) -> Caption {
        let Some(fewest) = fewest(walk) else { return Caption::new("No queen can move.", "") };
        let ties = moves(walk).filter(|&(_, pairs)| pairs == fewest).count() as u64;
        let outlook = match self.next_pairs(walk) {
            Some(pairs) if pairs == walk.pairs() => "That is as many as now, so the move goes sideways.",
            Some(_) if ties > 1 => "One of them is picked at random.",
            Some(_) => "That move comes next.",
            None if fewest == walk.pairs() => "That is as many as now, and no sideways move is left.",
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

impl Method for HillClimbing {
    fn new(_walk: &Walk, tuning: Tuning) -> Self {
        Self { tuning, last: Event::Nothing, sideways: 0 }
    }

    fn step(&mut self, walk: &mut Walk) {
        match self.last {
            _ if walk.board.is_none() => self.deal(walk),
            Event::Weighed => self.climb(walk),
            Event::Nothing | Event::Dealt | Event::Moved { .. } => self.weigh(walk),
        }
    }

    fn narrate(&self, walk: &Walk, labels: Labels) -> Caption {
        let numbers = "Each number is the attacking pairs if that row's queen moved there.";
        match self.last {
            Event::Weighed => self.narrate_weighing(walk),
            Event::Moved { from, to } if self.sideways > 0 => Caption::new(
                walk.narrate_shift(from, to, labels),
                format!(
                    "That is sideways move {} of {} in a row.",
                    grouped(self.sideways),
                    grouped(self.tuning.sideways)
                ),
            ),
            Event::Moved { from, to } => Caption::new(walk.narrate_shift(from, to, labels), numbers),
            _ if walk.course.restarts > 0 => {
                Caption::new(format!("Restart: {}", walk.narrate_random_board()), numbers)
            }
            Event::Nothing | Event::Dealt => Caption::new(walk.narrate_random_board(), numbers),
        }
    }

    fn code_lines(&self, walk: &Walk) -> Vec<usize> {
        let lines: &[usize] = match self.last {
            Event::Weighed if walk.progress.ending.is_some() => &[1, 2, 9],
            Event::Weighed => &[1, 2],
            Event::Moved { .. } if self.sideways > 0 => &[5, 6],
            Event::Moved { .. } => &[3, 4],
            _ if walk.course.restarts > 0 => &[7, 8],
            Event::Nothing | Event::Dealt => &[0],
        };
        lines.iter().copied().chain(walk.progress.solved.then_some(10)).collect()
    }

    /// Weighing compares each queen, and each square that she can move to, with the other queens.
    fn checks(&self, walk: &Walk) -> u64 {
        match self.last {
            Event::Weighed => ((moves(walk).count() + walk.side()) * (walk.side() - 1)) as u64,
            Event::Dealt => walk.all_pairs().into(),
            Event::Nothing | Event::Moved { .. } => 0,
        }
    }

    fn memory(&self, walk: &Walk) -> Vec<(String, String)> {
        let used = |count: u64, most: u32| format!("{} of {}", grouped(count), grouped(most));
        vec![
            ("Sideways in a row".into(), used(self.sideways.into(), self.tuning.sideways)),
            ("Restarts".into(), used(walk.course.restarts, self.tuning.restarts)),
        ]
    }

    fn marks(&self, walk: &Walk) -> Vec<Mark> {
        let lowest = fewest(walk).filter(|_| matches!(self.last, Event::Weighed));
        let numbers = moves(walk).filter(|_| !walk.progress.solved);
        let mut marks: Vec<_> = numbers
            .map(|(square, count)| Mark::Pairs { square, count, is_lowest: Some(count) == lowest })
            .collect();
        if let Event::Moved { from, to } = self.last {
            marks.push(Mark::Move { from, to, is_made: true });
        }
        marks
    }

    fn turn(&self, walk: &Walk) -> Option<Turn> {
        self.next_pairs(walk).map(|_| Turn::Shift)
    }

    fn objection(&self, walk: &Walk, square: Square, labels: Labels) -> Option<String> {
        match moves(walk).find(|&(to, _)| to == square).zip(fewest(walk)) {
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
