//! Compare: what the user asks of the experiment, and its outcomes so far.

use super::command::CompareChoices;
use crate::board::Position;
use crate::jobs::compare::{Experiment, Outcome};
use crate::jobs::{Background, Workers};
use crate::scene::chart::{Axis, Chart, Scale, Series, Style};
use crate::trace::{STRATEGIES, Strategy, Tuning};
use crate::words::Caption;

#[derive(Default)]
pub struct Comparison {
    pub choices: CompareChoices,
    on_position: Background<(Experiment, Position), Vec<Outcome>>,
    by_size: Background<(Experiment, [usize; 2]), Vec<Outcome>>,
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

    pub(crate) fn chart(&self) -> Chart {
        let CompareChoices { to_all, sides: [least, most], .. } = self.choices;
        let entrants =
            STRATEGIES.into_iter().enumerate().filter(|(_, strategy)| strategy.is_complete() || !to_all);
        let line_of = |(colour, strategy): (usize, &Strategy)| {
            let own = self.by_size().iter().filter(|outcome| outcome.strategy == strategy);
            Series {
                name: strategy.title.into(),
                colour,
                style: if strategy.is_complete() { Style::Line } else { Style::DashedLine },
                values: own
                    .map(|outcome| Some([outcome.size.get() as f64, outcome.checks_per_success? as f64]))
                    .collect(),
            }
        };
        let series: Vec<_> = entrants.map(line_of).collect();
        let powers = || {
            series
                .iter()
                .flat_map(|line| line.values.iter().flatten())
                .map(|[_, checks]| checks.max(1.0).log10())
        };
        let up = Axis {
            name: "Checks, on a logarithmic scale".into(),
            least: 10f64.powf(powers().fold(2.0, f64::min).floor()),
            most: 10f64.powf(powers().fold(4.0, f64::max).ceil()),
            scale: Scale::Logarithmic,
        };
        let across = Axis {
            name: "Board size".into(),
            least: least as f64 - 0.3,
            most: most as f64 + 0.3,
            scale: Scale::Linear,
        };
        Chart { title: "Checks by size".into(), across, up, series }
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

    /// Stops work that is unfinished, and keeps outcomes that are whole.
    pub(super) fn call_off(&mut self) {
        if self.is_busy() {
            *self = Self { choices: self.choices, ..Self::default() };
        }
    }

    pub(super) fn refresh(&mut self, position: &Position, tuning: Tuning, workers: &Workers) {
        let CompareChoices { runs, to_all, sides } = self.choices;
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
