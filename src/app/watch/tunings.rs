//! The settings that the user has chosen for each strategy.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::message::{Message, message};
use crate::trace::{Parameter, ParameterKind, Strategy, Tuning};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tunings {
    /// All the strategies that follow a seed share it.
    pub seed: u64,
    /// By the strategy's name, and then the parameter's.
    chosen: BTreeMap<String, BTreeMap<String, f64>>,
}

impl Tunings {
    /// A strategy that follows no seed is given none, so that the seed does not tell its runs apart.
    pub fn of(&self, strategy: &Strategy) -> Tuning {
        let seed = if strategy.is_complete() { 0 } else { self.seed };
        let settings = self.chosen.get(strategy.name).cloned().unwrap_or_default();
        Tuning { seed, settings, frees_queens: true }
    }

    /// A value that is the default on a board of this side is not kept, so that it goes on following the side.
    pub(in crate::app) fn set(&mut self, strategy: &Strategy, name: &str, value: f64, side: usize) {
        let Some(parameter) = strategy.parameter(name) else { return };
        let is_default = value == (parameter.default)(&self.of(strategy), side);
        let chosen = self.chosen.entry(strategy.name.into()).or_default();
        if is_default {
            chosen.remove(name);
        } else {
            chosen.insert(name.into(), value);
        }
    }

    /// Whether the user has changed any setting of this strategy.
    pub fn has_changed(&self, strategy: &Strategy) -> bool {
        self.chosen.get(strategy.name).is_some_and(|chosen| !chosen.is_empty())
    }

    /// Names the settings that are not the defaults and that change a search's course, if there are any.
    pub(crate) fn changes(&self, strategy: &Strategy, side: usize) -> Option<Message> {
        let tuning = self.of(strategy);
        let changed =
            strategy.parameters.iter().filter(|parameter| tuning.settings.contains_key(parameter.name));
        let changes: Vec<_> = changed.filter_map(|parameter| setting(parameter, &tuning, side)).collect();
        if changes.is_empty() { None } else { Some(joined(changes)) }
    }

    pub(super) fn forget(&mut self, strategy: &Strategy) {
        self.chosen.remove(strategy.name);
    }
}

/// Names a setting with its value, unless it is a switch that is off or has no bearing on a search's course.
pub(super) fn setting(parameter: &Parameter, tuning: &Tuning, side: usize) -> Option<Message> {
    if parameter.is_only_for_show {
        None
    } else if parameter.kind != ParameterKind::Switch {
        let value = parameter.shown(tuning.value(parameter, side));
        Some(message!("compare-setting", name = parameter.title, value))
    } else if tuning.is_on(parameter) {
        Some(parameter.title.into())
    } else {
        None
    }
}

pub(super) fn joined(settings: Vec<Message>) -> Message {
    settings.into_iter().reduce(|list, next| message!("compare-settings", list, next)).unwrap_or_default()
}
