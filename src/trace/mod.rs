//! The searches that Watch shows: cloneable state machines that take one step at a time.
//!
//! A step is one test, one placement or one take-back. A new strategy is one file that implements
//! [`Search`] and describes itself in a [`Strategy`], listed in [`STRATEGIES`].

mod attacks;
mod backtracking;
mod breadth_first;
mod depth_first;
mod fewest_options;
mod forward_checking;
mod history;
mod min_conflicts;
pub mod narration;
pub mod tree;

pub use history::{Goal, History};

use crate::board::{Labels, Position, Size, Square, Verdict};
use crate::words::Caption;

/// The first is the default.
pub static STRATEGIES: [&Strategy; 5] = [
    &backtracking::STRATEGY,
    &breadth_first::STRATEGY,
    &forward_checking::STRATEGY,
    &fewest_options::STRATEGY,
    &min_conflicts::STRATEGY,
];

#[derive(Debug)]
pub struct Strategy {
    /// On the command line and in stored state.
    pub name: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    /// Pseudo-code, which [`Search::code_line`] points into.
    pub code: &'static [&'static str],
    /// Whether it finds every solution. One that does not is driven by its seed.
    pub complete: bool,
    pub start: fn(&Position, seed: u64) -> Box<dyn Search>,
}

impl Strategy {
    pub fn named(name: &str) -> Option<&'static Self> {
        STRATEGIES.into_iter().find(|strategy| strategy.name == name)
    }
}

impl PartialEq for Strategy {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

pub trait Search: Send {
    /// The queens and blocked squares that the search started from.
    fn position(&self) -> &Position;

    fn progress(&self) -> &Progress;

    /// The search's own queens, in the order placed.
    fn queens(&self) -> Vec<Square>;

    /// Takes this many steps, or fewer if one finds a solution or ends the search.
    fn advance(&mut self, steps: u64);

    /// This step, just taken, in words.
    fn narrate(&self, step: Step, labels: Labels) -> Caption;

    /// The line of [`Strategy::code`] that this step, just taken, ran.
    fn code_line(&self, step: Step) -> usize;

    /// What the search is holding in mind: its open calls, or what stands for them.
    fn memory(&self, labels: Labels) -> Vec<(String, String)>;

    /// The search tree along the current path. Empty for a search that has no tree.
    fn tiers(&self) -> Vec<tree::Tier>;

    fn marks(&self) -> Vec<Mark> {
        Vec::new()
    }

    /// How many of its own queens stand, if it searches below each before taking it back.
    fn subtree_depth(&self) -> Option<usize> {
        None
    }

    fn snapshot(&self) -> Box<dyn Search>;
}

impl dyn Search + '_ {
    pub fn counters(&self) -> Counters {
        self.progress().counters
    }

    /// The given queens and the search's own together.
    pub fn board(&self) -> Position {
        let mut board = self.position().clone();
        self.queens().into_iter().for_each(|queen| board.queens.set(queen, true));
        board
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Test { square: Square, safe: bool },
    Place(Square),
    TakeBack(Square),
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
    /// More partial boards were waiting than it allows.
    FrontierFull { limit: u64 },
}

/// What a strategy adds to the drawn board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// How many squares a row has left.
    Options { row: usize, count: u32 },
    /// How many queens attack a square.
    Attackers { square: Square, count: u32 },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Counters {
    pub tests: u64,
    pub placements: u64,
    pub solutions: u64,
    pub backtracks: u64,
}

impl Counters {
    pub fn steps(self) -> u64 {
        self.tests + self.moves()
    }

    /// The steps that change the board.
    pub fn moves(self) -> u64 {
        self.placements + self.backtracks
    }
}

/// What every strategy keeps track of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub counters: Counters,
    pub placements_by_row: [u64; Size::LARGEST],
    pub last: Option<Step>,
    /// Set with the last step, not after it.
    pub ending: Option<Ending>,
    /// Whether the board holds a solution now.
    pub solved: bool,
}

impl Progress {
    /// A position that is already full or wrong leaves nothing to search.
    fn starting_from(position: &Position) -> Self {
        let (ending, solved) = match position.verdict() {
            Verdict::Partial => (None, false),
            Verdict::Solution => (Some(Ending::Exhausted), true),
            Verdict::Conflict => (Some(Ending::Conflict), false),
        };
        let counters = Counters { solutions: solved.into(), ..Counters::default() };
        Self { counters, placements_by_row: [0; Size::LARGEST], last: None, ending, solved }
    }

    /// Records `count` tests, of which `square` was the last.
    fn tested(&mut self, count: u64, square: Square, safe: bool) {
        self.counters.tests += count;
        (self.last, self.solved) = (Some(Step::Test { square, safe }), false);
    }

    fn placed(&mut self, square: Square, solved: bool) {
        self.counters.placements += 1;
        self.counters.solutions += u64::from(solved);
        self.placements_by_row[square.row] += 1;
        (self.last, self.solved) = (Some(Step::Place(square)), solved);
    }

    fn took_back(&mut self, square: Square) {
        self.counters.backtracks += 1;
        (self.last, self.solved) = (Some(Step::TakeBack(square)), false);
    }
}
