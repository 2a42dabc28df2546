//! What the user asks of Compare: which strategies, by which measure, at which sizes.

use serde::{Deserialize, Serialize};

use crate::board::Size;
use crate::jobs::compare::{MOST_RUNS, RUNS, StrategyResult};
use crate::message::{Message, message};
use crate::trace::{FIRST_COMPARED, Strategy};

/// What the table and the chart both show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    Checks,
    Moves,
    Solved,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct CompareChoices {
    /// The names of the strategies that are ticked.
    strategies: Vec<String>,
    pub measure: Measure,
    pub runs: u32,
    pub to_all: bool,
    /// The chart's smallest size and its largest.
    pub sides: [usize; 2],
}

impl Default for CompareChoices {
    fn default() -> Self {
        Self {
            strategies: FIRST_COMPARED.map(|strategy| strategy.name.into()).into(),
            measure: Measure::Checks,
            runs: RUNS,
            to_all: false,
            sides: [4, 16],
        }
    }
}

impl CompareChoices {
    /// Whether the strategy can take part: only a complete one goes on to all solutions.
    pub fn admits(&self, strategy: &Strategy) -> bool {
        strategy.is_complete() || !self.to_all
    }

    pub fn has(&self, strategy: &Strategy) -> bool {
        self.strategies.iter().any(|name| name == strategy.name)
    }

    pub fn tick(&mut self, strategy: &Strategy, is_ticked: bool) {
        self.strategies.retain(|name| name != strategy.name);
        if is_ticked {
            self.strategies.push(strategy.name.into());
        }
    }

    pub fn entrants(&self) -> impl Iterator<Item = &'static Strategy> {
        Strategy::all().filter(|strategy| self.has(strategy) && self.admits(strategy))
    }

    /// A stored file may hold any numbers.
    pub(super) fn within_limits(self) -> Self {
        let [least, most] = self.sides.map(|side| side.clamp(1, Size::LARGEST));
        Self { sides: [least, most.max(least)], runs: self.runs.clamp(1, MOST_RUNS), ..self }
    }
}

impl Measure {
    /// `None` where no run got there, unless it is the share of those that did.
    pub fn of(self, outcome: &StrategyResult) -> Option<f64> {
        match self {
            Self::Checks => outcome.checks_per_success.map(|checks| checks as f64),
            Self::Moves => outcome.moves_when_solved,
            Self::Solved => Some(100.0 * f64::from(outcome.solved) / f64::from(outcome.runs)),
        }
    }

    /// A share is never rounded to none or to all.
    pub fn shown(self, value: f64) -> Message {
        match self {
            Self::Solved if value > 0.0 && value < 1.0 => message!("compare-hardly-any"),
            Self::Solved if value < 100.0 => message!("percent", percent = value.min(99.0).round() as u64),
            Self::Solved => message!("percent", percent = 100_u64),
            Self::Moves if value < 100.0 && value.fract() != 0.0 => Message::decimal(value, 1),
            Self::Checks | Self::Moves => Message::from(value.round() as u64),
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Checks => message!("compare-checks"),
            Self::Moves => message!("compare-placements-or-moves"),
            Self::Solved => message!("compare-share-solved"),
        }
    }

    pub fn is_logarithmic(self) -> bool {
        self != Self::Solved
    }
}
