//! How a strategy describes itself. The panel, the flags, Compare and the stored state are all made from this.

use super::pseudo_code::CodeLine;
use super::search::Search;
use super::tuning::{Parameter, Tuning};
use crate::board::Position;
use crate::message::{Message, message};
use crate::trace::remark::Remark;

/// The description of a strategy.
#[derive(Debug)]
pub struct Strategy {
    /// Its name on the command line and in stored state.
    pub name: &'static str,
    pub title: &'static Message,
    pub summary: &'static Remark,
    /// Pseudo-code, which [`Search::code_lines`] points into.
    pub code: &'static [CodeLine],
    pub family: Family,
    pub abilities: &'static [Ability],
    pub parameters: &'static [Parameter],
    pub counters: &'static [PanelCounter],
    /// The marks that it puts on the board.
    pub legend: &'static [Sign],
    /// A chart of its own, if it has one.
    pub plot: Option<Plot>,
    /// The index of its own colour in `SERIES_ON_LIGHT` (`scene/inks.rs`) and `SERIES_ON_DARK` (`ui/theme.rs`).
    pub colour: usize,
    /// Makes a search that has yet to take its first step.
    pub start: fn(&Position, Tuning) -> Box<dyn Search>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// It does not look ahead.
    Blind,
    /// It keeps the squares that each empty row has left.
    LookingAhead,
    /// It repairs a full board, and stops at one solution.
    Local,
    /// It shows what the others gain. `compare` runs it only when it is named.
    Baseline,
}

/// A property of a strategy that the rest of the program may depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ability {
    /// It finds every solution, and leaves nothing to chance. Any other strategy follows a seed.
    FindsAll,
    /// Its time to find all solutions follows their number.
    PrunesDepthFirst,
    /// It fills the rows in their order, so its first solution on a large board may be years away.
    GoesInOrder,
    /// Unless it is given a full board, it starts from a random one.
    DrawsFirstBoard,
    /// Its time follows the number of full boards.
    TriesEveryBoard,
    /// Its rules decide each move, but for ties, so that a student can make it.
    TakesTurns,
    /// On an empty board, it takes the very steps of the programs in `assets/programs`.
    FollowsPrograms,
}

/// A figure in the panel.
#[derive(Clone, Copy, Debug)]
pub struct PanelCounter {
    pub name: &'static Message,
    pub value: fn(&dyn Search) -> u64,
}

/// A kind of mark on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Attacked,
    /// A square that is being given a score.
    Tested,
    Passed,
    Failed,
    Tried,
    /// The queen who rules out the square under test.
    Attacker,
    Conflict,
    /// An arc has taken the square from its domain.
    Deleted,
    LookedAt,
    /// The second row of an arc.
    CheckedAgainst,
    DeadEnd,
    /// Each square has the attacking pairs that a move to it would leave.
    FewestPairs,
    /// Each square of a row has the number of its attackers.
    FewestAttacks,
}

/// A chart of the readings in a local search's [`ConflictHistory`](super::ConflictHistory).
#[derive(Clone, Copy, Debug)]
pub struct Plot {
    pub title: &'static Message,
    pub quantity: &'static Message,
    /// The name of each reading's line.
    pub lines: &'static [Message],
    /// Whether it says all that the chart of the attacking pairs would.
    pub replaces_pairs: bool,
}

impl PanelCounter {
    pub(super) const TESTS: Self =
        Self { name: &message!("counter-tests"), value: |search| search.counters().tests };
    pub(super) const PLACEMENTS: Self =
        Self { name: &message!("counter-placements"), value: |search| search.counters().placements };
    pub(super) const SOLUTIONS: Self =
        Self { name: &message!("counter-solutions"), value: |search| search.counters().solutions };
    pub(super) const MOVES: Self = Self {
        name: &message!("counter-moves"),
        value: |search| search.conflict_history().map_or(0, |history| history.moves),
    };
    pub(super) const PAIRS: Self =
        Self { name: &message!("counter-pairs"), value: |search| search.attacking_pairs() };
}

impl Strategy {
    pub fn can(&self, ability: Ability) -> bool {
        self.abilities.contains(&ability)
    }

    /// Whether it finds every solution.
    pub fn is_complete(&self) -> bool {
        self.can(Ability::FindsAll)
    }

    pub fn is_local(&self) -> bool {
        self.family == Family::Local
    }

    pub(crate) fn parameter(&self, name: &str) -> Option<&'static Parameter> {
        self.parameters.iter().find(|parameter| parameter.name == name)
    }

    /// The pseudo-code as these settings have it.
    pub fn listing(&self, tuning: &Tuning) -> Vec<CodeLine> {
        let mut listing = self.code.to_vec();
        let switched_on = self.parameters.iter().filter(|parameter| tuning.is_on(parameter));
        for rewrite in switched_on.flat_map(|parameter| parameter.rewrites) {
            for line in listing.iter_mut().filter(|line| line.text == rewrite.usual) {
                line.text = rewrite.instead;
            }
        }
        listing
    }
}

impl Eq for Strategy {}

impl PartialEq for Strategy {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
