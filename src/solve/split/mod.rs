//! Counts the solutions of an empty board by splitting it into its two colours, and each colour in two.
//!
//! Queens on light and dark squares never share a diagonal. So the total is the sum, over every choice
//! of the rows and columns that the light queens take, of (light placements on those) × (dark placements
//! on the rest). This is Sergey Chere's colour split. Each colour falls in turn into its queens in even
//! rows and its queens in odd rows, which share no row or column. Those quarters have few placements,
//! so they are listed, and a [`Cut`] counts the pairs that share no diagonal. `docs/counting.md` explains it.

mod bitset;
mod choice;
mod cut;
mod kept;
mod listed;
mod quarter;
mod strips;
#[cfg(test)]
mod tests;
mod tiles;

use std::marker::PhantomData;
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use self::choice::{Choice, Lines};
use self::cut::{Class, Counts, Cut, Task};
use self::kept::Kept;
use self::listed::Listed;
use self::quarter::Quarter;
use self::strips::Strips;
use self::tiles::Tiles;
use super::Engine;
use super::method::{Meter, Method};
use super::simd::Backend;
use crate::cancel::{Cancel, Cancelled};

/// Below this, a board has more symmetries than are allowed for; above, one list can outgrow memory.
pub(super) const SIDES: RangeInclusive<usize> = 4..=26;
/// From here on tiles are faster than strips.
const FIRST_TILED: usize = 21;

/// The fastest method for this side.
pub(super) fn method(side: usize, families: bool, engine: Engine) -> Box<dyn Method> {
    if side >= FIRST_TILED {
        Box::new(Split::<Tiles>::new(side, families, engine))
    } else {
        Box::new(Split::<Strips>::new(side, families, engine))
    }
}

/// The method that earlier releases took for this side, if it is another.
pub(super) fn former_method(side: usize, families: bool, engine: Engine) -> Option<Box<dyn Method>> {
    (side >= FIRST_TILED).then(|| Box::new(Split::<Strips>::new(side, families, engine)) as _)
}

struct Split<C> {
    lines: Lines,
    families: bool,
    backend: Backend,
    classes: Vec<Class>,
    /// Each with the number of its class.
    tasks: Vec<(usize, Task)>,
    /// By quarter, rows and range of column sets.
    kept: Kept<(Quarter, u16, Range<usize>)>,
    cut: PhantomData<fn() -> C>,
}

impl<C: Cut> Split<C> {
    fn new(side: usize, families: bool, engine: Engine) -> Self {
        let lines = Lines::new(side);
        let classes = Class::all(lines);
        let tasks_of = |(index, class)| C::tasks(lines, class).into_iter().map(move |task| (index, task));
        let mut tasks: Vec<_> = classes.iter().enumerate().flat_map(tasks_of).collect();
        let first = if C::STARTS_MIDWAY { tasks.len() / 2 } else { 0 };
        tasks.rotate_left(first);
        let kept = Kept::new(engine.memory_budget());
        Self { lines, families, backend: engine.backend, classes, tasks, kept, cut: PhantomData }
    }

    /// Rows and columns are given as the light queens take them.
    fn listed(
        &self,
        quarter: Quarter,
        rows: u16,
        columns: &[u16],
        cancel: &Cancel,
    ) -> Result<Arc<Listed>, Cancelled> {
        let make = || Listed::new(self.lines, quarter, rows, columns, cancel);
        self.kept.get_or_make((quarter, rows, 0..columns.len()), make, Listed::bytes)
    }

    fn sliced(
        &self,
        quarter: Quarter,
        rows: u16,
        class: &Class,
        task: &Task,
        cancel: &Cancel,
    ) -> Result<Arc<C::Sliced>, Cancelled> {
        let make = || C::slice(self.lines, quarter, rows, &class.odd[task.odd_columns.clone()], cancel);
        self.kept.get_or_make((quarter, rows, task.odd_columns.clone()), make, C::bytes)
    }

    /// The task's even rows that can be counted with these odd rows, each with its sets of even columns.
    fn even_lines<'a>(&self, class: &'a Class, task: &Task, odd_rows: u16) -> Vec<(u16, &'a [u16])> {
        let may_lead = |&&rows: &&u16| self.lines.may_lead(rows, odd_rows, class.odd[task.odd_columns.start]);
        let leaders = class.even[task.even_rows.clone()].iter().filter(may_lead);
        leaders.map(|&rows| (rows, class.even_columns(self.lines, rows))).collect()
    }

    /// What the choices that differ only in their odd columns add to the result.
    fn share(&self, choice: Choice, odd_columns: &[u16], light: &[u32], dark: &[u32]) -> u64 {
        let (plain, tied) = self.lines.plain_and_tied(choice, odd_columns);
        let product = |(&light, &dark): (&u32, &u32)| u64::from(light) * u64::from(dark);
        // A plain choice has eight different images, and is the only one of them that is counted.
        let families: u64 = light[..plain].iter().zip(dark).map(product).sum();
        let mut share = if self.families { families } else { 8 * families };
        for set in plain..tied {
            let (solutions, choice) =
                (product((&light[set], &dark[set])), Choice { odd_columns: odd_columns[set], ..choice });
            if solutions > 0 {
                share += self.lines.share(choice, solutions, self.families);
            }
        }
        share
    }
}

impl<C: Cut> Method for Split<C> {
    fn name(&self) -> &'static str {
        C::NAME
    }

    fn tasks(&self) -> usize {
        self.tasks.len()
    }

    fn cost(&self, task: usize) -> f64 {
        self.tasks[task].1.cost
    }

    fn count(&self, task: usize, meter: &mut Meter) -> Result<u128, Cancelled> {
        let ((class, task), cancel) = (&self.tasks[task], meter.cancel());
        let class = &self.classes[*class];
        let (odd_columns, width) = (&class.odd[task.odd_columns.clone()], C::width(task.odd_columns.len()));
        let (mut cut, mut cells, mut total) = (C::new(self.backend), Vec::new(), 0);
        for &odd_rows in &class.odd[task.odd_rows.clone()] {
            let even_lines = self.even_lines(class, task, odd_rows);
            let column_sets: usize = even_lines.iter().map(|(_, columns)| columns.len()).sum();
            if column_sets == 0 {
                continue;
            }
            let cost_of_a_set = task.cost / (task.odd_rows.len() * column_sets) as f64;
            let light_odd = self.sliced(Quarter::LIGHT_IN_ODD_ROWS, odd_rows, class, task, cancel)?;
            let dark_odd = self.listed(Quarter::DARK_IN_ODD_ROWS, odd_rows, &class.even, cancel)?;
            for (even_rows, even_columns) in even_lines {
                let light_even = self.listed(Quarter::LIGHT_IN_EVEN_ROWS, even_rows, even_columns, cancel)?;
                let dark_even = self.sliced(Quarter::DARK_IN_EVEN_ROWS, even_rows, class, task, cancel)?;
                cells.clear();
                cells.resize(2 * even_columns.len() * width, 0);
                let (light, dark) = cells.split_at_mut(even_columns.len() * width);
                cut.join(&light_even, &light_odd, Counts { cells: light, width }, cancel)?;
                cut.join(&dark_odd, &dark_even, Counts { cells: dark, width }, cancel)?;
                let rows = light.chunks_exact(width).zip(dark.chunks_exact(width));
                for (&even_columns, (light, dark)) in even_columns.iter().zip(rows) {
                    let choice = Choice { even_rows, even_columns, odd_rows, odd_columns: 0 };
                    total += u128::from(self.share(choice, odd_columns, light, dark));
                }
                meter.add(cost_of_a_set * even_columns.len() as f64)?;
            }
        }
        Ok(total)
    }
}
