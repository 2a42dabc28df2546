//! Brute force: every board with one queen in each row is built, and only then judged.

use std::sync::Arc;

use crate::board::{Attacks, Labels, Position, Size, Square, bits};
use crate::trace::strategy::{Ability, Family, PanelCounter, Sign, Strategy};
use crate::trace::tier::{Fate, Tier};
use crate::trace::{Ending, Search, SearchProgress, Step, Tuning, narration};
use crate::words::{Caption, counted};

pub(super) static STRATEGY: Strategy = Strategy {
    name: "brute-force",
    title: "Brute force",
    summary: "Puts a queen on every square of each <row> in turn, attacked or not, and judges only the full \
              boards. It shows how much backtracking saves.",
    code: &[
        "solve(<row>):",
        "  for <column> in <1 to N>:",
        "    place a queen",
        "    if not full:",
        "      solve(next <row>)",
        "    elif no pair attacks:",
        "      a solution",
        "    take the queen back",
        "  return",
    ],
    family: Family::Baseline,
    abilities: &[Ability::FindsAll, Ability::TriesEveryBoard],
    parameters: &[],
    counters: &[PanelCounter::PLACEMENTS, FULL_BOARDS, PanelCounter::SOLUTIONS],
    legend: &[(Sign::Attacked, "Attacked"), (Sign::Tried, "Tried"), (Sign::Ring, "Conflict")],
    plot: None,
    colour: 9,
    start: BruteForce::start,
};

const FULL_BOARDS: PanelCounter = PanelCounter {
    name: "Full boards judged",
    value: |search| match search.position().empty_rows().count_ones() {
        0 => 0,
        levels => search.progress().placements_by_level[levels as usize - 1],
    },
};

/// A queen that was placed, with the counters just before that.
#[derive(Clone, Copy)]
struct Placed {
    square: Square,
    steps: u64,
    placements: u64,
    solutions: u64,
    /// What she and the search's queens before her attack.
    attacks: Attacks,
    /// Whether any queen attacks another, once she stands.
    has_conflict: bool,
}

/// What stays the same through a search.
struct Plan {
    position: Position,
    empty_rows: Vec<usize>,
    /// The squares of each row that the given queens leave safe.
    options: Vec<u64>,
}

#[derive(Clone)]
struct BruteForce {
    plan: Arc<Plan>,
    standing: Vec<Placed>,
    /// For each level, the queens that have been taken back since its call began, as nodes of the tree.
    finished: Vec<Vec<(Square, Fate, Option<u64>)>>,
    progress: SearchProgress,
}

impl BruteForce {
    fn start(position: &Position, _: Tuning) -> Box<dyn Search> {
        let empty_rows: Vec<_> = bits(position.empty_rows()).collect();
        let mut search = Self {
            finished: vec![Vec::new(); empty_rows.len()],
            plan: Arc::new(Plan { position: position.clone(), empty_rows, options: position.options() }),
            standing: Vec::new(),
            progress: SearchProgress::starting_from(position),
        };
        if (0..search.finished.len()).any(|level| search.untried(level) == 0) {
            search.progress.ending.get_or_insert(Ending::Exhausted);
        }
        Box::new(search)
    }

    fn is_full(&self) -> bool {
        self.standing.len() == self.plan.empty_rows.len()
    }

    /// The columns of a level that are not blocked, and whose queens have yet to be taken back.
    fn untried(&self, level: usize) -> u64 {
        let Plan { position, empty_rows, .. } = &*self.plan;
        let unblocked = position.size().full_row() & !position.blocked.row(empty_rows[level]);
        match self.finished[level].last() {
            Some((latest, ..)) => unblocked & (u64::MAX << latest.column << 1),
            None => unblocked,
        }
    }

    fn is_row_used_up(&self) -> bool {
        !self.is_full() && self.untried(self.standing.len()) == 0
    }

    fn place(&mut self) {
        let level = self.standing.len();
        let square = Square::at(self.plan.empty_rows[level], self.untried(level).trailing_zeros() as usize);
        let above = self.standing.last();
        let attacks = above.map_or(Attacks::default(), |above| above.attacks);
        let safe_columns = self.plan.options[square.row] & !attacks.in_row(square.row);
        let has_conflict =
            safe_columns >> square.column & 1 == 0 || above.is_some_and(|above| above.has_conflict);
        let counters = self.progress.counters;
        self.standing.push(Placed {
            square,
            steps: counters.steps(),
            placements: counters.placements,
            solutions: counters.solutions,
            attacks: attacks.with(square),
            has_conflict,
        });
        self.progress.counters.tests += 1;
        self.progress.placed_at_level(square, level, self.is_full() && !has_conflict);
    }

    fn take_back(&mut self) {
        let Some(queen) = self.standing.pop() else { return };
        let level = self.standing.len();
        let placements = self.progress.counters.placements - queen.placements;
        let solutions = self.progress.counters.solutions - queen.solutions;
        self.finished[level].push((
            queen.square,
            Fate::of_subtree(placements, solutions),
            Some(queen.steps + 1),
        ));
        if let Some(below) = self.finished.get_mut(level + 1) {
            below.clear();
        }
        self.progress.took_back(queen.square);
        if level == 0 && self.is_row_used_up() {
            self.progress.ending = Some(Ending::Exhausted);
        }
    }

    /// Compares each queen with those before her, until two attack. Returns how many checks that took.
    fn judge(&self) -> (u64, Option<[Square; 2]>) {
        let queens = self.plan.position.queens().chain(self.standing.iter().map(|queen| queen.square));
        let mut earlier = [Square::default(); Size::LARGEST];
        let mut checks = 0;
        for (count, queen) in queens.enumerate() {
            for &other in &earlier[..count] {
                checks += 1;
                if other.reach_in_row(queen.row) >> queen.column & 1 == 1 {
                    return (checks, Some([other, queen]));
                }
            }
            earlier[count] = queen;
        }
        (checks, None)
    }

    fn narrate_placement(&self, square: Square, labels: Labels) -> Caption {
        if !self.is_full() {
            return Caption::new(
                narration::place(square, labels),
                "Nothing is judged until the board is full.",
            );
        }
        let (_, Some([one, other])) = self.judge() else { return narration::solution(self, square, labels) };
        Caption::new(
            format!("A queen on {} fills the board, which is no solution.", labels.square(square)),
            format!("The queens in {} and {} attack each other.", labels.row(one.row), labels.row(other.row)),
        )
    }
}

impl Search for BruteForce {
    fn position(&self) -> &Position {
        &self.plan.position
    }

    fn progress(&self) -> &SearchProgress {
        &self.progress
    }

    fn queens(&self) -> Vec<Square> {
        self.standing.iter().map(|queen| queen.square).collect()
    }

    fn advance(&mut self, steps: u64) {
        for _ in 0..steps {
            if self.progress.ending.is_some() {
                return;
            }
            if self.is_full() || self.is_row_used_up() {
                self.take_back();
            } else {
                self.place();
            }
            if self.progress.solved {
                return;
            }
        }
    }

    fn narrate(&self, step: Step, labels: Labels) -> Caption {
        let Step::TakeBack(square) = step else {
            return self.narrate_placement(self.standing[self.standing.len() - 1].square, labels);
        };
        let row = labels.row(square.row);
        Caption::new(
            format!("The queen is taken back from {}.", labels.square(square)),
            if self.is_row_used_up() {
                format!("{row} is used up.")
            } else {
                format!("The search goes on along {row}.")
            },
        )
    }

    fn code_lines(&self, step: Step) -> Vec<usize> {
        match step {
            Step::TakeBack(_) if self.is_row_used_up() => vec![7, 8],
            Step::TakeBack(_) => vec![7],
            _ if self.progress.solved => vec![2, 5, 6],
            _ if self.is_full() => vec![2, 5],
            _ if self.progress.counters.steps() == 1 => vec![0, 1, 2, 3, 4],
            _ => vec![2, 3, 4],
        }
    }

    fn checks(&self, _step: Step) -> u64 {
        if !self.is_full() {
            return 0;
        }
        let (checks, _) = self.judge();
        checks
    }

    fn tiers(&self) -> Vec<Tier> {
        let tier = |(level, finished): (usize, &Vec<_>)| {
            let mut tier =
                Tier { nodes: finished.clone(), untested: self.untried(level).count_ones() as usize };
            if let Some(queen) = self.standing.get(level) {
                let is_solution = self.progress.solved && level + 1 == self.standing.len();
                let fate = if is_solution { Fate::Solution } else { Fate::Standing };
                tier.nodes.push((queen.square, fate, Some(queen.steps + 1)));
                tier.untested -= 1;
            }
            tier
        };
        self.finished.iter().enumerate().take(self.standing.len() + 1).map(tier).collect()
    }

    fn subtree_depth(&self) -> Option<usize> {
        Some(self.standing.len())
    }

    fn work_done(&self) -> String {
        counted(self.progress.counters.placements, "placement")
    }

    fn slice(&self) -> u64 {
        1 << 16
    }

    fn snapshot(&self) -> Box<dyn Search> {
        Box::new(self.clone())
    }
}
