//! Compare: what the user asks of the experiment, and its outcomes so far.

use crate::board::Position;
use crate::jobs::compare::{Experiment, Outcome, RUNS};
use crate::jobs::{Background, Workers};
use crate::trace::{STRATEGIES, Tuning};
use crate::words::Caption;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CompareChoices {
    pub runs: u32,
    pub to_all: bool,
    /// The chart's smallest size and its largest.
    pub sides: [usize; 2],
}

#[derive(Default)]
pub struct Comparison {
    pub choices: CompareChoices,
    on_position: Background<(Experiment, Position), Vec<Outcome>>,
    by_size: Background<(Experiment, [usize; 2]), Vec<Outcome>>,
}

impl Default for CompareChoices {
    fn default() -> Self {
        Self { runs: RUNS, to_all: false, sides: [4, 16] }
    }
}

impl Comparison {
    /// For the position that Watch starts from.
    pub fn on_position(&self) -> &[Outcome] {
        self.on_position.value().map_or(&[], Vec::as_slice)
    }

    pub fn by_size(&self) -> &[Outcome] {
        self.by_size.value().map_or(&[], Vec::as_slice)
    }

    pub fn is_busy(&self) -> bool {
        self.on_position.is_busy() || self.by_size.is_busy()
    }

    /// The chart's outcomes, after those of the position where they are not among them. `None` until all are in.
    pub fn table(&self) -> Option<impl Iterator<Item = &Outcome>> {
        let others = self.on_position().iter().filter(|outcome| !self.by_size().contains(outcome));
        let is_whole =
            !self.is_busy() && self.on_position.value().is_some() && self.by_size.value().is_some();
        is_whole.then(|| others.chain(self.by_size()))
    }

    pub(in crate::app) fn caption(&self) -> Caption {
        let (headline, failures) = match self.choices.to_all {
            true => ("The checks that each strategy takes to find all solutions.", ""),
            false => (
                "The checks that each strategy takes for a first solution.",
                "Unlike its bar, a local search's line counts its failed runs too. ",
            ),
        };
        let detail = match self.by_size().last().filter(|_| self.by_size.is_busy()) {
            Some(latest) => format!("{failures}Running, at size {}…", latest.size.get()),
            None => format!("{failures}A line has a gap where no run got there."),
        };
        Caption::new(headline, detail)
    }

    /// `shown` is the position, while Compare is on show. Otherwise the work is called off.
    pub(super) fn refresh(&mut self, shown: Option<&Position>, tuning: Tuning, workers: &Workers) {
        let CompareChoices { runs, to_all, sides } = self.choices;
        let Some(position) = shown else {
            if self.is_busy() {
                *self = Self { choices: self.choices, ..Self::default() };
            }
            return;
        };
        let experiment = Experiment { strategies: STRATEGIES.into(), tuning, runs, to_all };
        self.on_position.follow(
            Some((experiment.clone(), position.clone())),
            workers,
            |(experiment, position), outbox| {
                experiment.on(&position, &outbox.cancel, |so_far| _ = outbox.offer(so_far.into())).ok()
            },
        );
        self.by_size.follow(Some((experiment, sides)), workers, |(experiment, [least, most]), outbox| {
            experiment.over(least..=most, &outbox.cancel, |so_far| _ = outbox.offer(so_far.into())).ok()
        });
    }
}
