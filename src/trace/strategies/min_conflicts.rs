//! Min-conflicts local search (Minton, Johnston, Philips and Laird, 1992).

use crate::board::{Labels, Square, attacking_pairs, bits};
use crate::trace::local::walk::{Local, LocalMethod, LocalState};
use crate::trace::strategy::{Ability, Family, PanelCounter, Sign, Strategy};
use crate::trace::tuning::{self, Parameter};
use crate::trace::{Ending, Mark, Step, Tuning, Turn, narration};
use crate::words::{Caption, counted, grouped};

const REPAIRS_PER_ROW: usize = 8;

const RESTARTS: Parameter = Parameter { default: |_, _| 29.0, ..tuning::RESTARTS };

pub(super) static STRATEGY: Strategy = Strategy {
    name: "min-conflicts",
    title: "Min-conflicts",
    summary: "Fills every <row>, then keeps moving an attacked queen to the square with the fewest attackers. \
              Quick on large boards, but it finds one solution only and can prove nothing.",
    code: &[
        "repeat:",
        "  if some <row> is empty:",
        "    for each square in it:",
        "      count its attackers",
        "    place where fewest",
        "  elif none is attacked:",
        "    a solution: stop",
        "  elif too many repairs:",
        "    clear the board",
        "  else: lift an attacked one",
    ],
    family: Family::Local,
    abilities: &[Ability::TakesTurns],
    parameters: &[RESTARTS],
    counters: &[PanelCounter::TESTS, PanelCounter::MOVES, PanelCounter::PAIRS],
    legend: &[
        (Sign::Attacked, "Attacked"),
        (Sign::Tested, "Under test"),
        (Sign::Ring, "Conflict"),
        (Sign::Number, "Attacks on it"),
    ],
    plot: None,
    colour: 6,
    start: Local::<MinConflicts>::start,
};

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Test,
    Place,
    Lift,
    Clear,
}

#[derive(Clone)]
struct MinConflicts {
    /// Not in the walk, since a row is empty while it is repaired.
    queens: Vec<Square>,
    /// The row being filled or repaired, and the attackers of each square tested there so far.
    row: usize,
    attackers: Vec<u32>,
    lifted_from: Option<usize>,
    phase: Phase,
    repairs: usize,
    most_restarts: u64,
}

impl MinConflicts {
    fn attackers_of(&self, walk: &LocalState, square: Square) -> u32 {
        let queens = self.queens.iter().copied().chain(walk.position.queens());
        queens.filter(|&queen| square.shared_line(queen).is_some()).count() as u32
    }

    fn attacked(&self, walk: &LocalState) -> Vec<Square> {
        self.queens.iter().copied().filter(|&queen| self.attackers_of(walk, queen) > 0).collect()
    }

    fn first_empty_row(&self, walk: &LocalState) -> Option<usize> {
        bits(self.queens.iter().fold(walk.position.empty_rows(), |rows, queen| rows & !(1 << queen.row)))
            .next()
    }

    /// The tested squares of the row that are not blocked.
    fn candidates(&self, walk: &LocalState) -> impl Iterator<Item = (Square, u32)> {
        let squares =
            self.attackers.iter().enumerate().map(|(column, &count)| (Square::at(self.row, column), count));
        squares.filter(|&(square, _)| !walk.position.blocked.contains(square))
    }

    fn test(&mut self, walk: &mut LocalState) {
        if !walk.progress.last.is_some_and(Step::is_look) {
            self.row = self.first_empty_row(walk).unwrap_or(self.row);
            self.attackers.clear();
        }
        let square = Square::at(self.row, self.attackers.len());
        let count = self.attackers_of(walk, square);
        self.attackers.push(count);
        walk.progress.tested(1, square, count == 0 && !walk.position.blocked.contains(square));
        if self.attackers.len() == walk.side() {
            self.phase = Phase::Place;
        }
    }

    fn place(&mut self, walk: &mut LocalState) {
        let fewest = self.candidates(walk).map(|(_, count)| count).min();
        let mut best: Vec<_> = self
            .candidates(walk)
            .filter(|&(_, count)| Some(count) == fewest)
            .map(|(square, _)| square)
            .collect();
        if best.len() > 1 {
            // A sideways move is what gets the search off a plateau.
            best.retain(|square| Some(square.column) != self.lifted_from);
        }
        let square = walk.pick(best.into_iter()).unwrap_or_default();
        self.queens.push(square);
        walk.conflict_history.moves += u64::from(self.lifted_from.take().is_some());
        if self.first_empty_row(walk).is_some() {
            self.phase = Phase::Test;
            return walk.progress.placed(square, false);
        }
        let queens: Vec<_> = walk.position.queens().chain(self.queens.iter().copied()).collect();
        let pairs = attacking_pairs(queens.iter().copied(), walk.side()).iter().sum::<u64>() as u32;
        walk.progress.placed(square, pairs == 0);
        walk.plot(pairs);
        let is_stuck = self.repairs >= REPAIRS_PER_ROW * self.queens.len();
        self.phase = if is_stuck { Phase::Clear } else { Phase::Lift };
        if pairs == 0 {
            walk.progress.ending = Some(Ending::FoundOne);
        } else if is_stuck && walk.conflict_history.restarts == self.most_restarts {
            walk.progress.ending = Some(Ending::GaveUp);
        }
    }

    fn take_back(&mut self, walk: &mut LocalState, queen: Square) {
        self.queens.retain(|&other| other != queen);
        self.attackers.clear();
        walk.progress.took_back(queen);
    }

    fn lift(&mut self, walk: &mut LocalState) {
        let queen = walk.pick(self.attacked(walk).into_iter()).unwrap_or_default();
        self.take_back(walk, queen);
        (self.lifted_from, self.phase) = (Some(queen.column), Phase::Test);
        self.repairs += 1;
    }

    fn clear(&mut self, walk: &mut LocalState) {
        self.take_back(walk, self.queens[self.queens.len() - 1]);
        if self.queens.is_empty() {
            walk.conflict_history.restarts += 1;
            (self.repairs, self.phase) = (0, Phase::Test);
        }
    }
}

impl LocalMethod for MinConflicts {
    fn new(walk: &LocalState, tuning: &Tuning) -> Self {
        let phase = if walk.board.is_some() { Phase::Lift } else { Phase::Test };
        Self {
            queens: walk.free_queens(),
            row: 0,
            attackers: Vec::new(),
            lifted_from: None,
            phase,
            repairs: 0,
            most_restarts: tuning.value(&RESTARTS, walk.side()) as u64,
        }
    }

    fn step(&mut self, walk: &mut LocalState) {
        match self.phase {
            Phase::Test => self.test(walk),
            Phase::Place => self.place(walk),
            Phase::Lift => self.lift(walk),
            Phase::Clear => self.clear(walk),
        }
    }

    fn narrate(&self, walk: &LocalState, labels: Labels) -> Caption {
        let attackers = |square| counted(self.attackers_of(walk, square), "attacker");
        match walk.progress.last {
            Some(Step::Test { square, .. }) if walk.position.blocked.contains(square) => {
                Caption::new(format!("{} is blocked.", labels.square(square)), "")
            }
            Some(Step::Test { square, .. }) => Caption::new(
                format!("{} has {}.", labels.square(square), attackers(square)),
                "The queen will go where there are fewest.",
            ),
            Some(Step::Place(square)) => Caption::new(
                narration::place(square, labels),
                labels.wording(&format!("It has {}; no square in its <row> has fewer.", attackers(square))),
            ),
            Some(Step::TakeBack(square)) if self.lifted_from.is_some() => Caption::new(
                format!("The attacked queen on {} is lifted.", labels.square(square)),
                "It was picked at random from the attacked ones.",
            ),
            Some(Step::TakeBack(square)) => Caption::new(
                format!("Restart: the queen is taken back from {}.", labels.square(square)),
                "The repairs led nowhere, so the board is cleared for a new attempt.",
            ),
            _ => Caption::default(),
        }
    }

    fn code_lines(&self, walk: &LocalState) -> Vec<usize> {
        match walk.progress.last {
            Some(Step::Test { square, .. }) if square.column == 0 => vec![0, 1, 2, 3],
            Some(Step::Test { .. }) => vec![3],
            Some(Step::Place(_)) if walk.progress.solved => vec![4, 5, 6],
            Some(Step::Place(_)) => vec![4],
            _ if self.lifted_from.is_some() => vec![9],
            _ => vec![7, 8],
        }
    }

    /// A test compares its square with every queen, and a full board is searched for attacked ones.
    fn checks(&self, walk: &LocalState) -> u64 {
        match walk.progress.last {
            Some(Step::Test { square, .. }) if !walk.position.blocked.contains(square) => {
                (self.queens.len() + walk.position.queens.len()) as u64
            }
            Some(Step::Place(_)) if self.phase != Phase::Test => walk.all_pairs().into(),
            _ => 0,
        }
    }

    fn memory(&self, walk: &LocalState) -> Vec<(String, String)> {
        vec![
            walk.restarts_used(self.most_restarts),
            ("Repairs in this attempt".into(), grouped(self.repairs as u64)),
            ("Attacked queens".into(), grouped(self.attacked(walk).len() as u64)),
        ]
    }

    fn marks(&self, walk: &LocalState) -> Vec<Mark> {
        let shown = self
            .candidates(walk)
            .filter(|(square, _)| !walk.progress.solved && !self.queens.contains(square));
        shown.map(|(square, count)| Mark::Attackers { square, count }).collect()
    }

    fn queens(&self, _walk: &LocalState) -> Vec<Square> {
        self.queens.clone()
    }

    fn turn(&self, walk: &LocalState) -> Option<Turn> {
        match self.phase {
            Phase::Test | Phase::Place => self.first_empty_row(walk).map(|row| Turn::PlaceIn { row }),
            Phase::Lift => Some(Turn::Lift),
            Phase::Clear => None,
        }
    }

    fn objection(&self, walk: &LocalState, square: Square, labels: Labels) -> Option<String> {
        let (name, attackers) = (labels.square(square), self.attackers_of(walk, square));
        match self.first_empty_row(walk) {
            None if !self.queens.contains(&square) => {
                Some(labels.wording("every <row> has its queen, so one must be lifted first."))
            }
            None => (attackers == 0).then(|| format!("the queen on {name} is not attacked, so she stays.")),
            Some(row) if row != square.row => {
                Some(format!("it is the turn of {}, the first empty one.", labels.row(row)))
            }
            Some(_) => {
                let fewest = walk.squares_beside(square).map(|other| self.attackers_of(walk, other)).min()?;
                (fewest < attackers).then(|| {
                    labels.wording(&format!(
                        "{name} has {}, and another square of its <row> has {fewest}.",
                        counted(attackers, "attacker")
                    ))
                })
            }
        }
    }
}
