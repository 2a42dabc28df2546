//! The strategies, a file each. Start with `backtracking.rs`.
//!
//! Each file has the pseudo-code that Watch shows, a `STRATEGY` that describes it, and then the algorithm. To add a
//! strategy, write such a file, and give it a `mod` line and a line in [`STRATEGIES`]. Its messages go into a file of
//! the same name in `assets/locales/en`.

mod annealing;
mod arc_consistency;
mod backtracking;
mod breadth_first;
mod brute_force;
mod fewest_options;
mod forward_checking;
mod genetic;
mod hill_climbing;
mod las_vegas;
mod min_conflicts;

use super::strategy::Strategy;
use super::tuning::Parameter;

/// All the strategies, grouped by family. The first is the default.
pub static STRATEGIES: &[&Strategy] = &[
    &backtracking::STRATEGY,
    &breadth_first::STRATEGY,
    &forward_checking::STRATEGY,
    &fewest_options::STRATEGY,
    &arc_consistency::STRATEGY,
    &hill_climbing::STRATEGY,
    &min_conflicts::STRATEGY,
    &annealing::STRATEGY,
    &genetic::STRATEGY,
    &brute_force::STRATEGY,
    &las_vegas::STRATEGY,
];

/// The strategy that is likeliest to solve a full board that has conflicts.
pub static REPAIRER: &Strategy = &min_conflicts::STRATEGY;

/// The strategy that the textbook shows on its board with 17 attacking pairs.
pub static CLIMBER: &Strategy = &hill_climbing::STRATEGY;

/// Compare starts with one of each of the textbook's families.
pub static FIRST_COMPARED: [&Strategy; 3] =
    [&backtracking::STRATEGY, &forward_checking::STRATEGY, &hill_climbing::STRATEGY];

impl Strategy {
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        STRATEGIES.iter().copied()
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|strategy| strategy.name == name)
    }
}

impl Parameter {
    /// The parameters of all the strategies, each name once.
    pub(crate) fn all() -> Vec<&'static Self> {
        let mut all: Vec<&Self> = Vec::new();
        for parameter in Strategy::all().flat_map(|strategy| strategy.parameters) {
            if all.iter().all(|known| known.name != parameter.name) {
                all.push(parameter);
            }
        }
        all
    }
}
