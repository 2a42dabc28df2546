//! The loop over the choices: it joins each colour's quarters, multiplies the two counts, and adds them up.
//!
//! With the rows fixed, each colour has one quarter on even columns, which is listed, and one on odd columns,
//! which is sliced. So one join for each colour serves every choice with those rows. It gives a table of
//! counts by even columns and odd columns, and the two tables are multiplied cell by cell.

use std::marker::PhantomData;
use std::ops::Range;
use std::sync::Arc;

use super::cache::ListCache;
use super::choice::LineChoice;
use super::class::ChoiceClass;
use super::join_method::{JoinMethod, JoinTask, PairCounts};
use super::lines::{LineMask, Lines};
use super::listed::ListedQuarter;
use super::quarter::Quarter;
use super::symmetry::{self, SYMMETRIES};
use crate::cancel::{Cancel, Cancelled};
use crate::solve::engine::Engine;
use crate::solve::method::{CountMethod, ProgressMeter};
use crate::solve::simd::Backend;

/// The count of one empty board, by the join `J`.
pub(super) struct QuarterJoin<J> {
    lines: Lines,
    one_per_family: bool,
    backend: Backend,
    classes: Vec<ChoiceClass>,
    tasks: Vec<TaskOfClass>,
    cache: ListCache<ListKey>,
    method: PhantomData<fn() -> J>,
}

struct TaskOfClass {
    /// An index into `classes`.
    class: usize,
    task: JoinTask,
}

/// Identifies a list of placements. The number of rows tells the class.
#[derive(Clone, PartialEq, Eq, Hash)]
struct ListKey {
    quarter: Quarter,
    light_rows: LineMask,
    /// A range of the class's masks.
    light_columns: Range<usize>,
}

/// A mask of even rows, with the masks of even columns that can go with it.
struct EvenLines<'a> {
    rows: LineMask,
    columns: &'a [LineMask],
}

impl<J: JoinMethod> QuarterJoin<J> {
    pub fn new(side: usize, one_per_family: bool, engine: Engine) -> Self {
        let lines = Lines::new(side);
        let classes = ChoiceClass::all(lines);
        let mut tasks = Vec::new();
        for (index, class) in classes.iter().enumerate() {
            tasks.extend(J::tasks(lines, class).into_iter().map(|task| TaskOfClass { class: index, task }));
        }
        if J::STARTS_MIDWAY {
            let middle = tasks.len() / 2;
            tasks.rotate_left(middle);
        }
        let cache = ListCache::new(engine.memory_budget());
        Self { lines, one_per_family, backend: engine.backend, classes, tasks, cache, method: PhantomData }
    }

    #[cfg(test)]
    pub fn cached_bytes(&self) -> usize {
        self.cache.bytes()
    }

    /// A quarter on even columns. `light_columns` must be the first of the class's even masks.
    fn listed(
        &self,
        quarter: Quarter,
        light_rows: LineMask,
        light_columns: &[LineMask],
        cancel: &Cancel,
    ) -> Result<Arc<ListedQuarter>, Cancelled> {
        let key = ListKey { quarter, light_rows, light_columns: 0..light_columns.len() };
        let make = || ListedQuarter::new(self.lines, quarter, light_rows, light_columns, cancel);
        self.cache.get_or_make(key, make, ListedQuarter::bytes)
    }

    /// A quarter on the task's odd columns.
    fn sliced(
        &self,
        quarter: Quarter,
        light_rows: LineMask,
        class: &ChoiceClass,
        task: &JoinTask,
        cancel: &Cancel,
    ) -> Result<Arc<J::Sliced>, Cancelled> {
        let key = ListKey { quarter, light_rows, light_columns: task.odd_columns.clone() };
        let light_columns = &class.odd_masks[task.odd_columns.clone()];
        let make = || J::slice(self.lines, quarter, light_rows, light_columns, cancel);
        self.cache.get_or_make(key, make, J::bytes)
    }

    /// The task's even lines that can be in a counted choice with these odd rows.
    fn even_lines<'a>(
        &self,
        class: &'a ChoiceClass,
        task: &JoinTask,
        odd_rows: LineMask,
    ) -> Vec<EvenLines<'a>> {
        let lowest_odd_columns = class.odd_masks[task.odd_columns.start];
        class.even_masks[task.even_rows.clone()]
            .iter()
            .filter(|&&rows| symmetry::may_be_greatest(self.lines, rows, odd_rows, lowest_odd_columns))
            .map(|&rows| EvenLines { rows, columns: class.even_columns(self.lines, rows) })
            .collect()
    }

    /// What the choices that differ from `choice` only in their odd columns add to the result. `light` and
    /// `dark` have each colour's count for each mask in `odd_columns`.
    fn contribution(&self, choice: LineChoice, odd_columns: &[LineMask], light: &[u32], dark: &[u32]) -> u64 {
        let ranked = symmetry::rank_choices(self.lines, choice, odd_columns);
        // A choice that is greater than its seven other images stands for them, so each of its solutions is a
        // family of eight.
        let counts = light[ranked.greatest].iter().zip(dark);
        let families: u64 = counts.map(|(&light, &dark)| u64::from(light) * u64::from(dark)).sum();
        let mut total = if self.one_per_family { families } else { SYMMETRIES * families };
        for index in ranked.tied {
            let solutions = u64::from(light[index]) * u64::from(dark[index]);
            if solutions > 0 {
                let choice = LineChoice { odd_columns: odd_columns[index], ..choice };
                total += symmetry::contribution_of_tie(self.lines, choice, solutions, self.one_per_family);
            }
        }
        total
    }
}

impl<J: JoinMethod> CountMethod for QuarterJoin<J> {
    fn name(&self) -> &'static str {
        J::NAME
    }

    fn tasks(&self) -> usize {
        self.tasks.len()
    }

    fn cost(&self, task: usize) -> f64 {
        self.tasks[task].task.cost
    }

    fn count(&self, task: usize, meter: &mut ProgressMeter) -> Result<u128, Cancelled> {
        let TaskOfClass { class, task } = &self.tasks[task];
        let class = &self.classes[*class];
        let cancel = meter.cancel();
        let odd_columns = &class.odd_masks[task.odd_columns.clone()];
        let width = J::counts_width(odd_columns.len());
        let mut method = J::new(self.backend);
        let mut cells = Vec::new();
        let mut total = 0;
        for &odd_rows in &class.odd_masks[task.odd_rows.clone()] {
            let even_lines = self.even_lines(class, task, odd_rows);
            let even_column_masks: usize = even_lines.iter().map(|even| even.columns.len()).sum();
            if even_column_masks == 0 {
                continue;
            }
            let cost_per_mask = task.cost / (task.odd_rows.len() * even_column_masks) as f64;
            let light_odd = self.sliced(Quarter::LIGHT_IN_ODD_ROWS, odd_rows, class, task, cancel)?;
            let dark_odd = self.listed(Quarter::DARK_IN_ODD_ROWS, odd_rows, &class.even_masks, cancel)?;
            for even in even_lines {
                let light_even = self.listed(Quarter::LIGHT_IN_EVEN_ROWS, even.rows, even.columns, cancel)?;
                let dark_even = self.sliced(Quarter::DARK_IN_EVEN_ROWS, even.rows, class, task, cancel)?;

                let table_length = even.columns.len() * width;
                cells.clear();
                cells.resize(2 * table_length, 0);
                let (light, dark) = cells.split_at_mut(table_length);
                method.join(&light_even, &light_odd, PairCounts { cells: light, width }, cancel)?;
                method.join(&dark_odd, &dark_even, PairCounts { cells: dark, width }, cancel)?;

                let table_rows = light.chunks_exact(width).zip(dark.chunks_exact(width));
                for (&even_columns, (light, dark)) in even.columns.iter().zip(table_rows) {
                    let choice = LineChoice { even_rows: even.rows, even_columns, odd_rows, odd_columns: 0 };
                    total += u128::from(self.contribution(choice, odd_columns, light, dark));
                }
                meter.add(cost_per_mask * even.columns.len() as f64)?;
            }
        }
        Ok(total)
    }
}
