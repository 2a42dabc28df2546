//! The table of Compare, filled in the background while it is looked at.

use crate::board::Position;
use crate::jobs::compare::{self, Comparison};
use crate::jobs::{Crashed, Task, Waker};
use crate::trace::STRATEGIES;

#[derive(Default)]
pub struct Comparisons {
    subject: Option<(Position, u64)>,
    pub rows: Vec<Comparison>,
    task: Option<Task<Comparison>>,
    /// Set by the window for each frame that shows the table.
    pub is_shown: bool,
}

impl Comparisons {
    pub(super) fn tick(&mut self, position: &Position, seed: u64, wake: &Waker) -> Result<(), Crashed> {
        let subject = (position.clone(), seed);
        if self.subject.as_ref() != Some(&subject) || !self.is_shown && self.task.is_some() {
            *self = Self { is_shown: self.is_shown, ..Self::default() };
        }
        if self.is_shown && self.subject.is_none() {
            self.subject = Some(subject.clone());
            self.task = Some(Task::spawn(wake, move |outbox| {
                let rows = STRATEGIES
                    .into_iter()
                    .map_while(|strategy| compare::measure(strategy, &subject.0, seed, &outbox.cancel).ok());
                rows.for_each(|row| outbox.send(row));
            }));
        }
        self.rows.extend(Task::take_from(&mut self.task)?);
        Ok(())
    }

    pub(super) fn is_busy(&self) -> bool {
        self.task.is_some()
    }
}
