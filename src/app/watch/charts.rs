//! The charts of one search.

use super::state::Watch;
use super::tunings::{joined, setting};
use crate::app::picture::name_of_board;
use crate::message::{Message, message};
use crate::scene::chart::{Axis, Chart, Scale, Series, Style};
use crate::trace::{ConflictHistory, Plot, Search, Strategy};

impl Watch {
    pub(crate) fn charts_of_run(&self) -> Vec<Chart> {
        charts_of(self.search(), self.strategy(), self.run.furthest)
    }

    /// The same, with what was measured and with which settings.
    pub(super) fn charts_to_save(&self) -> Vec<Chart> {
        let measured =
            message!("chart-measured", run = self.title_of_run(), step = self.search().counters().steps());
        let mut charts = self.charts_of_run();
        for chart in &mut charts {
            chart.notes = vec![measured.clone(), joined(self.settings_of_run())];
        }
        charts
    }

    /// Such as "Hill climbing on the 8×8 board".
    pub(super) fn title_of_run(&self) -> Message {
        let board = name_of_board(self.search().position());
        message!("picture-tree-title", strategy = self.strategy().title, board)
    }

    /// The seed if the strategy follows one, and each setting that shapes its course.
    pub(super) fn settings_of_run(&self) -> Vec<Message> {
        let tuning = self.run.tuning();
        let side = self.search().position().size().get();
        let mut settings = Vec::new();
        if !self.strategy().is_complete() {
            settings.push(message!("compare-setting", name = message!("watch-seed"), value = tuning.seed));
        }
        let parameters = self.strategy().parameters.iter();
        settings.extend(parameters.filter_map(|parameter| setting(parameter, tuning, side)));
        settings
    }
}

/// The course of a local search, in one chart or two that have room up to `last_step`. Any other search has none.
pub fn charts_of(search: &dyn Search, strategy: &Strategy, last_step: u64) -> Vec<Chart> {
    let Some(conflict_history) = search.conflict_history() else { return Vec::new() };
    let steps = last_step.max(search.counters().steps()).max(10);
    let across =
        Axis { name: message!("watch-step-number"), least: 0.0, most: steps as f64, scale: Scale::Linear };
    match strategy.plot {
        None => vec![attacking_pairs(conflict_history, across)],
        Some(plot) if plot.replaces_pairs => vec![own_plot(plot, conflict_history, across)],
        Some(plot) => {
            vec![attacking_pairs(conflict_history, across.clone()), own_plot(plot, conflict_history, across)]
        }
    }
}

fn attacking_pairs(conflict_history: &ConflictHistory, across: Axis) -> Chart {
    let values = conflict_history.points().map(|(step, pairs)| Some([step as f64, pairs.into()])).collect();
    let most = conflict_history.points().map(|(_, pairs)| pairs).fold(4, u32::max);
    Chart {
        title: message!("chart-pairs"),
        across,
        up: Axis { name: message!("counter-pairs"), least: 0.0, most: most.into(), scale: Scale::Linear },
        series: vec![Series { name: Message::NONE, colour: 0, style: Style::Stairs, values }],
        notes: Vec::new(),
    }
}

fn own_plot(plot: Plot, conflict_history: &ConflictHistory, across: Axis) -> Chart {
    let line = |(index, name): (usize, &Message)| Series {
        name: name.clone(),
        colour: 2 * usize::from(index > 0 || !plot.replaces_pairs),
        style: Style::Curve,
        values: conflict_history
            .readings()
            .map(|(step, readings)| Some([step as f64, readings[index].into()]))
            .collect(),
    };
    let series: Vec<_> = plot.lines.iter().enumerate().map(line).collect();
    let heights = || series.iter().flat_map(|line| line.values.iter().flatten()).map(|&[_, height]| height);
    let most = heights().reduce(f64::max).unwrap_or(1.0).max(f64::MIN_POSITIVE);
    let lowest = heights().fold(most, f64::min);
    // Lines that are compared with each other keep close together, and need the whole height.
    let least = if series.len() > 1 { (lowest - 1.0).floor().max(0.0) } else { 0.0 };
    let scale = if most <= 2.0 { Scale::Decimal } else { Scale::Linear };
    Chart {
        title: plot.title.into(),
        across,
        up: Axis { name: plot.quantity.into(), least, most, scale },
        series,
        notes: Vec::new(),
    }
}
