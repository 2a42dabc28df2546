//! How far a search has got: its last step, its counters and its ending.

use crate::board::{Position, Size, Square, Verdict};

/// What one step of a search did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Test {
        square: Square,
        safe: bool,
    },
    Place(Square),
    TakeBack(Square),
    /// Other work that leaves the board as it is. Only the strategy knows what it was.
    Look,
    /// Any other change to the board or to its domains.
    Change,
}

impl Step {
    /// Whether it leaves the board as it is. Watch can hide such steps.
    pub fn is_look(self) -> bool {
        matches!(self, Self::Test { .. } | Self::Look)
    }
}

/// Why a search has no next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Every possibility was tried.
    Exhausted,
    /// The queens that it was given attack each other.
    Conflict,
    /// It looks for one solution only, and has it.
    FoundOne,
    /// It stopped without an answer, which proves nothing.
    GaveUp,
    /// No move lowers the number of attacking pairs, which proves nothing either.
    Stuck(Impasse),
    /// More partial boards were waiting than it allows.
    FrontierFull { limit: u64 },
}

/// Where a climb has got stuck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impasse {
    /// Every move adds attacking pairs.
    LocalMinimum,
    /// The best move leaves as many as there are.
    Plateau,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Counters {
    pub tests: u64,
    pub placements: u64,
    pub solutions: u64,
    pub backtracks: u64,
    #[serde(skip)]
    pub arcs: u64,
    /// The steps that left the board as it was.
    #[serde(skip)]
    looks: u64,
    /// The steps that changed it.
    #[serde(skip)]
    changes: u64,
}

impl Counters {
    pub fn steps(self) -> u64 {
        self.looks + self.changes
    }

    /// The steps that change the board.
    pub fn moves(self) -> u64 {
        self.changes
    }
}

/// What every strategy keeps track of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchProgress {
    pub counters: Counters,
    /// The placements at each level of the search tree, where level 0 has the search's first queen.
    pub placements_by_level: [u64; Size::LARGEST],
    pub last: Option<Step>,
    /// This is set by the search's final step, and not only on an attempt to take another.
    pub ending: Option<Ending>,
    /// Whether the board holds a solution now.
    pub solved: bool,
}

impl SearchProgress {
    /// A position that is already full or wrong leaves nothing to search.
    pub(super) fn starting_from(position: &Position) -> Self {
        let verdict = position.verdict();
        let ending = match verdict {
            Verdict::Partial => None,
            Verdict::Solution => Some(Ending::Exhausted),
            Verdict::Conflict => Some(Ending::Conflict),
        };
        let solved = verdict == Verdict::Solution;
        let counters = Counters { solutions: if solved { 1 } else { 0 }, ..Counters::default() };
        Self { counters, placements_by_level: [0; Size::LARGEST], last: None, ending, solved }
    }

    /// Records `count` tests, of which `square` was the last.
    pub(super) fn tested(&mut self, count: u64, square: Square, safe: bool) {
        self.counters.tests += count;
        self.counters.looks += count;
        self.last = Some(Step::Test { square, safe });
        self.solved = false;
    }

    /// Records a placement by a search that has a tree, and `level` other queens standing.
    pub(super) fn placed_at_level(&mut self, square: Square, level: usize, solved: bool) {
        self.placements_by_level[level] += 1;
        self.placed(square, solved);
    }

    pub(super) fn placed(&mut self, square: Square, solved: bool) {
        self.counters.placements += 1;
        self.record(Step::Place(square), solved);
    }

    pub(super) fn took_back(&mut self, square: Square) {
        self.counters.backtracks += 1;
        self.record(Step::TakeBack(square), false);
    }

    /// Records any step. `solved` says whether the board holds a solution after it.
    pub(super) fn record(&mut self, step: Step, solved: bool) {
        if step.is_look() {
            self.counters.looks += 1;
        } else {
            self.counters.changes += 1;
        }
        if solved {
            self.counters.solutions += 1;
        }
        self.last = Some(step);
        self.solved = solved;
    }
}
