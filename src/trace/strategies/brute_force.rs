//! Brute force: every board with one queen in each row is built, and only then judged.

use std::sync::Arc;

use crate::board::{Attacks, Position, Size, Square, bits, bits_above, has_bit};
use crate::message::message;
use crate::trace::pseudo_code::pseudo_code;
use crate::trace::remark::{Fact, Narration, Remark, remark};
use crate::trace::start_position::StartPosition;
use crate::trace::strategy::{Ability, Family, PanelCounter, Sign, Strategy};
use crate::trace::tier::{Fate, Tier, TierNode};
use crate::trace::{Counters, Ending, Search, SearchProgress, Step, Tuning, narration};

const STEPS_PER_SLICE: u64 = 1 << 16;

pseudo_code! {
    0 "code-solve"                   => SOLVE,
    1 "code-for-each-column"         => FOR_EACH_COLUMN,
    2 "code-place"                   => PLACE,
    2 "brute-force-code-if-not-full" => IF_NOT_FULL,
    3 "code-recurse"                 => RECURSE,
    2 "brute-force-code-judge"       => JUDGE,
    3 "code-solution"                => SOLUTION,
    2 "code-take-back"               => TAKE_BACK,
    1 "code-return"                  => RETURN,
}

pub(super) static STRATEGY: Strategy = Strategy {
    name: "brute-force",
    title: &message!("brute-force"),
    summary: &remark!("brute-force.summary"),
    code: &CODE,
    family: Family::Baseline,
    abilities: &[Ability::FindsAll, Ability::TriesEveryBoard],
    parameters: &[],
    counters: &[PanelCounter::PLACEMENTS, FULL_BOARDS, PanelCounter::SOLUTIONS],
    legend: &[Sign::Attacked, Sign::Tried, Sign::Conflict],
    plot: None,
    colour: 9,
    start: BruteForce::start,
};

const FULL_BOARDS: PanelCounter = PanelCounter {
    name: &message!("brute-force-counter"),
    value: |search| match search.position().empty_rows().count_ones() {
        0 => 0,
        levels => search.progress().placements_by_level[levels as usize - 1],
    },
};

/// A queen that the search has placed, and not yet taken back.
#[derive(Clone, Copy)]
struct StandingQueen {
    square: Square,
    /// The counters just before she was placed.
    before: Counters,
    /// What she and the search's queens before her attack.
    attacks: Attacks,
    /// Whether any queen attacks another, once she stands.
    has_conflict: bool,
}

impl StandingQueen {
    fn node(&self, fate: Fate) -> TierNode {
        TierNode { square: self.square, fate, step: Some(self.before.steps() + 1) }
    }
}

/// The result of comparing the queens of a full board pair by pair.
struct PairComparison {
    checks: u64,
    first_attacking_pair: Option<[Square; 2]>,
}

#[derive(Clone)]
struct BruteForce {
    start: Arc<StartPosition>,
    /// The row of each level of the recursion.
    empty_rows: Vec<usize>,
    /// The search's own queens, one for each level so far.
    standing: Vec<StandingQueen>,
    /// For each level, the queens that have been taken back since its call began, as nodes of the tree.
    finished: Vec<Vec<TierNode>>,
    progress: SearchProgress,
}

impl BruteForce {
    fn start(position: &Position, _: Tuning) -> Box<dyn Search> {
        let empty_rows: Vec<_> = bits(position.empty_rows()).collect();
        let mut progress = SearchProgress::starting_from(position);
        let has_blocked_row = empty_rows.iter().any(|&row| position.unblocked_columns(row) == 0);
        if has_blocked_row && progress.ending.is_none() {
            progress.ending = Some(Ending::Exhausted);
        }
        Box::new(Self {
            start: StartPosition::shared(position),
            standing: Vec::new(),
            finished: vec![Vec::new(); empty_rows.len()],
            empty_rows,
            progress,
        })
    }

    fn is_full(&self) -> bool {
        self.standing.len() == self.empty_rows.len()
    }

    /// The columns of a level that are not blocked, and whose queens have yet to be taken back.
    fn untried(&self, level: usize) -> u64 {
        let unblocked = self.start.position.unblocked_columns(self.empty_rows[level]);
        match self.finished[level].last() {
            Some(latest) => unblocked & bits_above(latest.square.column),
            None => unblocked,
        }
    }

    fn is_row_used_up(&self) -> bool {
        !self.is_full() && self.untried(self.standing.len()) == 0
    }

    fn place(&mut self) {
        let level = self.standing.len();
        let leftmost_untried = self.untried(level).trailing_zeros() as usize;
        let square = Square::at(self.empty_rows[level], leftmost_untried);
        // Noting each conflict as it arises spares comparing all the pairs of every full board.
        let previous = self.standing.last();
        let attacks = previous.map_or(Attacks::default(), |queen| queen.attacks);
        let is_safe = has_bit(self.start.safe_columns(square.row, attacks), square.column);
        let has_conflict = !is_safe || previous.is_some_and(|queen| queen.has_conflict);
        self.standing.push(StandingQueen {
            square,
            before: self.progress.counters,
            attacks: attacks.with(square),
            has_conflict,
        });
        self.progress.counters.tests += 1;
        self.progress.placed_at_level(square, level, self.is_full() && !has_conflict);
    }

    fn take_back(&mut self) {
        let Some(queen) = self.standing.pop() else { return };
        let level = self.standing.len();
        let placements = self.progress.counters.placements - queen.before.placements;
        let solutions = self.progress.counters.solutions - queen.before.solutions;
        self.finished[level].push(queen.node(Fate::of_subtree(placements, solutions)));
        if let Some(below) = self.finished.get_mut(level + 1) {
            below.clear();
        }
        self.progress.took_back(queen.square);
        if level == 0 && self.is_row_used_up() {
            self.progress.ending = Some(Ending::Exhausted);
        }
    }

    /// Compares each queen with those before her, until two attack.
    fn compare_pairs(&self) -> PairComparison {
        let queens = self.start.position.queens().chain(self.standing.iter().map(|queen| queen.square));
        let mut earlier = [Square::default(); Size::LARGEST];
        let mut checks = 0;
        for (count, queen) in queens.enumerate() {
            for &other in &earlier[..count] {
                checks += 1;
                if other.reaches(queen) {
                    return PairComparison { checks, first_attacking_pair: Some([other, queen]) };
                }
            }
            earlier[count] = queen;
        }
        PairComparison { checks, first_attacking_pair: None }
    }

    fn tier(&self, level: usize) -> Tier {
        let mut nodes = self.finished[level].clone();
        let mut untested = self.untried(level).count_ones() as usize;
        if let Some(queen) = self.standing.get(level) {
            let is_solution = self.progress.solved && level + 1 == self.standing.len();
            nodes.push(queen.node(if is_solution { Fate::Solution } else { Fate::Standing }));
            untested -= 1;
        }
        Tier { nodes, untested }
    }

    fn narrate_placement(&self, square: Square) -> Narration {
        if !self.is_full() {
            return Narration::new(narration::place(square), remark!("brute-force-not-judged"));
        }
        let Some([one, other]) = self.compare_pairs().first_attacking_pair else {
            return narration::solution(&self.board(), self.progress.counters.solutions, square);
        };
        Narration::new(
            remark!("brute-force-fails", square),
            remark!("brute-force-fails.detail", one = Fact::Row(one.row), other = Fact::Row(other.row)),
        )
    }
}

impl Search for BruteForce {
    fn position(&self) -> &Position {
        &self.start.position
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

    fn narrate(&self, step: Step) -> Narration {
        let Step::TakeBack(square) = step else {
            return self.narrate_placement(self.standing[self.standing.len() - 1].square);
        };
        let row = Fact::Row(square.row);
        Narration::new(
            remark!("brute-force-taken-back", square),
            if self.is_row_used_up() { remark!("step-used-up", row) } else { remark!("step-goes-on", row) },
        )
    }

    fn code_lines(&self, step: Step) -> Vec<usize> {
        if matches!(step, Step::TakeBack(_)) {
            return if self.is_row_used_up() {
                vec![line::TAKE_BACK, line::RETURN]
            } else {
                vec![line::TAKE_BACK]
            };
        }
        if self.progress.solved {
            vec![line::PLACE, line::JUDGE, line::SOLUTION]
        } else if self.is_full() {
            vec![line::PLACE, line::JUDGE]
        } else if self.progress.counters.steps() == 1 {
            vec![line::SOLVE, line::FOR_EACH_COLUMN, line::PLACE, line::IF_NOT_FULL, line::RECURSE]
        } else {
            vec![line::PLACE, line::IF_NOT_FULL, line::RECURSE]
        }
    }

    fn checks(&self, _step: Step) -> u64 {
        if self.is_full() { self.compare_pairs().checks } else { 0 }
    }

    fn tiers(&self) -> Vec<Tier> {
        let open_levels = self.finished.len().min(self.standing.len() + 1);
        (0..open_levels).map(|level| self.tier(level)).collect()
    }

    fn subtree_depth(&self) -> Option<usize> {
        Some(self.standing.len())
    }

    fn work_done(&self) -> Remark {
        remark!("brute-force-took", placements = self.progress.counters.placements)
    }

    fn steps_per_slice(&self) -> u64 {
        STEPS_PER_SLICE
    }

    fn snapshot(&self) -> Box<dyn Search> {
        Box::new(self.clone())
    }
}
