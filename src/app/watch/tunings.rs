//! The settings that the user has chosen for each strategy.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::trace::{Strategy, Tuning};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tunings {
    /// All the strategies that follow a seed share it.
    pub seed: u64,
    /// By the strategy's name, and then the parameter's.
    chosen: BTreeMap<String, BTreeMap<String, f64>>,
}

impl Tunings {
    /// It holds only what the strategy heeds, so that nothing else tells its runs apart.
    pub fn of(&self, strategy: &Strategy) -> Tuning {
        let seed = if strategy.is_complete() { 0 } else { self.seed };
        let mut tuning = Tuning { seed, frees_queens: true, ..Tuning::default() };
        let chosen = self.chosen.get(strategy.name);
        for parameter in strategy.parameters {
            let own = chosen.and_then(|chosen| chosen.get(parameter.name)).copied();
            if let Some(value) = own.or(parameter.in_window) {
                tuning = tuning.with(parameter.name, value);
            }
        }
        tuning
    }

    pub(super) fn set(&mut self, strategy: &Strategy, name: &str, value: f64) {
        let chosen = self.chosen.entry(strategy.name.into()).or_default();
        // A switch that is put back must lead to the run that it left.
        if strategy.parameter(name).is_some_and(|parameter| parameter.is_as_at_first(value)) {
            chosen.remove(name);
        } else {
            chosen.insert(name.into(), value);
        }
    }

    /// Whether the user has changed any setting of this strategy.
    pub fn has_changed(&self, strategy: &Strategy) -> bool {
        self.chosen.get(strategy.name).is_some_and(|chosen| !chosen.is_empty())
    }

    pub(super) fn forget(&mut self, strategy: &Strategy) {
        self.chosen.remove(strategy.name);
    }
}
