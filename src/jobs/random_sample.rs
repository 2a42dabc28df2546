//! A sample of solutions that grows in the background, for where the order is out of reach.

use std::ops::ControlFlow;

use super::{Job, Workers};
use crate::solve::{Pool, Selection};

const MOST_DRAWN: usize = 1000;

#[derive(Default)]
pub(super) struct RandomSample {
    /// As columns counted from 0.
    pub solutions: Vec<Vec<u8>>,
    /// Whether there are no others.
    pub is_whole: bool,
    /// It sends `None` after the last that there is.
    task: Option<Job<Option<Vec<u8>>>>,
    is_over: bool,
}

impl RandomSample {
    pub fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    pub fn rest(&mut self) {
        self.task = None;
    }

    /// After a rest it goes on with the same draws.
    pub fn refresh(&mut self, selection: &Selection, workers: &Workers) {
        if self.is_over {
            return;
        }
        let (pool, known) = (Pool::Selected(selection.clone().into()), self.solutions.len());
        let task = self.task.get_or_insert_with(|| {
            workers.spawn(move |outbox| {
                let mut drawn = 0;
                let outcome = pool.draw(0, &outbox.cancel, |columns| {
                    drawn += 1;
                    if drawn > known {
                        outbox.send(Some(columns.iter().map(|&column| column as u8).collect()));
                    }
                    if drawn < MOST_DRAWN { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
                });
                if outcome.is_ok() && drawn < MOST_DRAWN {
                    outbox.send(None);
                }
            })
        });
        for solution in task.take() {
            self.is_whole = solution.is_none();
            self.solutions.extend(solution);
        }
        self.is_over = self.task.take_if(|task| task.is_over()).is_some();
    }
}
