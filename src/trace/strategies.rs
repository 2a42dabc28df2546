use super::local::{annealing, genetic, hill_climbing, min_conflicts};
use super::{
    Family, Strategy, arc_consistency, backtracking, breadth_first, fewest_options, forward_checking,
};

/// By family. The first is the default.
pub static STRATEGIES: [&Strategy; 9] = [
    &backtracking::STRATEGY,
    &breadth_first::STRATEGY,
    &forward_checking::STRATEGY,
    &fewest_options::STRATEGY,
    &arc_consistency::STRATEGY,
    &hill_climbing::STRATEGY,
    &min_conflicts::STRATEGY,
    &annealing::STRATEGY,
    &genetic::STRATEGY,
];

/// The likeliest to solve a full board that has conflicts.
pub static REPAIRER: &Strategy = &min_conflicts::STRATEGY;

impl Strategy {
    pub fn named(name: &str) -> Option<&'static Self> {
        STRATEGIES.into_iter().find(|strategy| strategy.name == name)
    }

    /// Whether it makes sideways moves and restarts as it is told.
    pub(crate) fn climbs(&self) -> bool {
        *self == hill_climbing::STRATEGY
    }

    pub(crate) fn checks_arcs(&self) -> bool {
        *self == arc_consistency::STRATEGY
    }

    /// Whether it is a depth-first search, whose time to find all solutions follows their number.
    pub(crate) fn goes_depth_first(&self) -> bool {
        self.is_complete() && *self != breadth_first::STRATEGY
    }

    /// Whether it goes depth first and from the top, and so finds the solutions in the order of a list.
    pub(crate) fn goes_in_order(&self) -> bool {
        self.goes_depth_first() && *self != fewest_options::STRATEGY
    }

    /// Whether it tests the squares of an empty row one by one.
    pub(crate) fn fills_rows(&self) -> bool {
        self.is_complete() || *self == min_conflicts::STRATEGY
    }
}

impl Family {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Blind => "Blind search",
            Self::LookingAhead => "Looking ahead",
            Self::Local => "Local search",
        }
    }
}
