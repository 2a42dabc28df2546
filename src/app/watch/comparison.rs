//! Compare: the experiment on its threads, and the chart of its outcomes so far.

use super::compare_choices::{CompareChoices, Measure};
use super::tunings::Tunings;
use crate::app::shell::Shell;
use crate::board::Position;
use crate::jobs::Background;
use crate::jobs::compare::{Experiment, StrategyResult};
use crate::message::{Caption, message};
use crate::scene::chart::{Axis, Chart, Scale, Series, Style};
use crate::trace::Strategy;

#[derive(Default)]
pub struct Comparison {
    pub choices: CompareChoices,
    on_position: Background<(Experiment, Position), Vec<StrategyResult>>,
    by_size: Background<(Experiment, [usize; 2]), Vec<StrategyResult>>,
}

impl Comparison {
    pub(super) fn new(choices: CompareChoices) -> Self {
        Self { choices: choices.within_limits(), ..Self::default() }
    }

    /// For the position that Watch starts from.
    pub fn on_position(&self) -> &[StrategyResult] {
        self.on_position.value().map_or(&[], Vec::as_slice)
    }

    /// Whether the table is about a board that has queens or blocked squares on it.
    pub(crate) fn has_givens(&self) -> bool {
        self.on_position.key().is_some_and(|(_, position)| !position.is_empty())
    }

    pub fn by_size(&self) -> &[StrategyResult] {
        self.by_size.value().map_or(&[], Vec::as_slice)
    }

    pub fn is_busy(&self) -> bool {
        self.on_position.is_busy() || self.by_size.is_busy()
    }

    /// The chart's outcomes, after those of the position where they are not among them. `None` until all are in.
    pub fn table(&self) -> Option<impl Iterator<Item = &StrategyResult>> {
        let others = self.on_position().iter().filter(|outcome| !self.by_size().contains(outcome));
        let is_whole = !self.is_busy() && !self.on_position().is_empty() && !self.by_size().is_empty();
        if is_whole { Some(others.chain(self.by_size())) } else { None }
    }

    pub(crate) fn chart(&self) -> Chart {
        let CompareChoices { measure, sides: [least, most], .. } = self.choices;
        let line_of = |strategy: &Strategy| {
            let own = self.by_size().iter().filter(|outcome| outcome.strategy == strategy);
            Series {
                name: strategy.title.into(),
                colour: strategy.colour,
                style: if strategy.is_complete() { Style::Line } else { Style::DashedLine },
                values: own.map(|outcome| Some([outcome.size.get() as f64, measure.of(outcome)?])).collect(),
            }
        };
        let series: Vec<_> = self.choices.entrants().map(line_of).collect();
        let across = Axis {
            name: message!("board-size"),
            least: least as f64 - 0.3,
            most: most as f64 + 0.3,
            scale: Scale::Linear,
        };
        let title = message!("compare-title", measure = measure.name());
        Chart { title, across, up: axis_for(measure, &series), series, notes: Vec::new() }
    }

    /// The chart, with what was measured and with which settings.
    pub(super) fn chart_to_save(&self, tunings: &Tunings) -> Chart {
        let Caption { headline, detail } = self.explanation();
        let mut notes = vec![headline, detail];
        if self.choices.entrants().any(|strategy| !strategy.is_complete()) {
            notes.push(message!("compare-dashed", runs = self.choices.runs, seed = tunings.seed));
        }
        let [_, largest] = self.choices.sides;
        for strategy in self.choices.entrants() {
            if let Some(changes) = tunings.changes(strategy, largest) {
                notes.push(message!("name-and-value", name = strategy.title, value = changes));
            }
        }
        notes.push(message!("compare-defaults"));
        Chart { notes, ..self.chart() }
    }

    pub(in crate::app) fn caption(&self) -> Caption {
        if self.choices.entrants().next().is_none() {
            return Caption::new(message!("compare-none-chosen"), message!("compare-none-chosen.detail"));
        }
        let explanation = self.explanation();
        match self.by_size().last() {
            Some(latest) if self.by_size.is_busy() => {
                Caption::new(explanation.headline, message!("compare-running", side = latest.size.get()))
            }
            _ => explanation,
        }
    }

    fn explanation(&self) -> Caption {
        let to_all = self.choices.to_all;
        match self.choices.measure {
            Measure::Checks => {
                Caption::new(message!("compare-by-checks", to_all), message!("compare-by-checks.detail"))
            }
            Measure::Moves => {
                Caption::new(message!("compare-by-moves", to_all), message!("compare-by-moves.detail"))
            }
            Measure::Solved => {
                Caption::new(message!("compare-by-share", to_all), message!("compare-by-share.detail"))
            }
        }
    }

    /// Stops work that is unfinished, and keeps outcomes that are whole.
    pub(super) fn call_off(&mut self) {
        if self.is_busy() {
            *self = Self::new(self.choices.clone());
        }
    }

    pub(super) fn refresh(&mut self, position: Position, tunings: &Tunings, shell: &Shell) {
        let CompareChoices { runs, to_all, sides, .. } = self.choices;
        let entrants = self.choices.entrants().map(|strategy| (strategy, tunings.of(strategy))).collect();
        let experiment = Experiment { entrants, runs, to_all, convention: shell.settings.convention };
        self.on_position.follow(
            Some((experiment.clone(), position)),
            &shell.workers,
            |(experiment, position), outbox| {
                experiment.on(&position, &outbox.cancel, |so_far| _ = outbox.offer(so_far.into())).ok()
            },
        );
        self.by_size.follow(
            Some((experiment, sides)),
            &shell.workers,
            |(experiment, [least, most]), outbox| {
                experiment.over(least..=most, &outbox.cancel, |so_far| _ = outbox.offer(so_far.into())).ok()
            },
        );
    }
}

fn axis_for(measure: Measure, series: &[Series]) -> Axis {
    if !measure.is_logarithmic() {
        return Axis { name: message!("compare-axis-solved"), least: 0.0, most: 100.0, scale: Scale::Linear };
    }
    let values = series.iter().flat_map(|line| line.values.iter().flatten());
    let powers = values.map(|[_, value]| value.max(1.0).log10());
    let lowest = powers.clone().fold(2.0, f64::min).floor();
    let highest = powers.fold(lowest + 2.0, f64::max).ceil();
    Axis {
        name: message!("compare-axis-logarithmic", measure = measure.name()),
        least: 10f64.powf(lowest),
        most: 10f64.powf(highest),
        scale: Scale::Logarithmic,
    }
}
