//! The charts of one search.

use super::state::Watch;
use crate::board::Labels;
use crate::scene::chart::{Axis, Chart, Scale, Series, Style};
use crate::trace::{Course, Search};

impl Watch {
    /// The attacking pairs over time for a local search, and otherwise the placements in each row.
    pub(crate) fn chart_of_run(&self, labels: Labels) -> Chart {
        let search = self.search();
        match search.course() {
            Some(course) => attacking_pairs(search, course, self.run.furthest),
            None => placements(search, labels),
        }
    }
}

fn placements(search: &dyn Search, labels: Labels) -> Chart {
    let side = search.position().size().get();
    let counts = &search.progress().placements_by_row[..side];
    let most = counts.iter().copied().max().unwrap_or(0).max(1) as f64;
    let rows = (0..side).map(|row| labels.row_mark(row)).collect();
    let values = counts.iter().enumerate().map(|(row, &count)| Some([row as f64, count as f64])).collect();
    Chart {
        title: "Placements by row".into(),
        across: Axis { name: "Row".into(), least: -0.5, most: side as f64 - 0.5, scale: Scale::Named(rows) },
        up: Axis { name: "Queens placed".into(), least: 0.0, most: 1.12 * most, scale: Scale::Linear },
        series: vec![Series { name: String::new(), colour: 0, style: Style::Bars, values }],
    }
}

fn attacking_pairs(search: &dyn Search, course: &Course, furthest: u64) -> Chart {
    let values: Vec<_> = course.points().map(|(step, pairs)| Some([step as f64, pairs.into()])).collect();
    let most = course.points().map(|(_, pairs)| pairs).fold(4, u32::max);
    let steps = furthest.max(search.counters().steps()).max(10);
    let name = if search.population().is_some() { "Fewest pairs of any board" } else { "Attacking pairs" };
    Chart {
        title: "Attacking pairs over time".into(),
        across: Axis { name: "Step".into(), least: 0.0, most: steps as f64, scale: Scale::Linear },
        up: Axis { name: name.into(), least: 0.0, most: most.into(), scale: Scale::Linear },
        series: vec![Series { name: String::new(), colour: 0, style: Style::Stairs, values }],
    }
}
