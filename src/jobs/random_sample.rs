//! A sample of solutions that grows in the background, for boards whose order is out of reach.

use std::ops::ControlFlow;

use super::job::{Job, Outbox, Workers};
use crate::solve::{Pool, Selection};

const MOST_DRAWN: usize = 1000;
const SEED: u64 = 0;

enum SampleMessage {
    Solution(Vec<u8>),
    /// Every solution that exists has been sent.
    Exhausted,
}

#[derive(Default)]
pub(super) struct RandomSample {
    /// Each solution is the column of every row, counted from 0.
    pub solutions: Vec<Vec<u8>>,
    /// Whether there are no other solutions.
    pub is_whole: bool,
    job: Option<Job<SampleMessage>>,
    is_over: bool,
}

impl RandomSample {
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Stops drawing until the next [`Self::refresh`].
    pub fn rest(&mut self) {
        self.job = None;
    }

    /// Starts or resumes the drawing, and takes the solutions that have arrived.
    pub fn refresh(&mut self, selection: &Selection, workers: &Workers) {
        if self.is_over {
            return;
        }
        let job = self.job.get_or_insert_with(|| {
            let pool = Pool::Selected(selection.clone().into());
            let known = self.solutions.len();
            workers.spawn(move |outbox| draw(&pool, known, outbox))
        });
        for message in job.take() {
            match message {
                SampleMessage::Solution(columns) => self.solutions.push(columns),
                SampleMessage::Exhausted => self.is_whole = true,
            }
        }
        if job.is_over() {
            self.job = None;
            self.is_over = true;
        }
    }
}

/// Sends the solutions after the first `known`. The seed is fixed, so a resumed job repeats the same draws.
fn draw(pool: &Pool, known: usize, outbox: &Outbox<SampleMessage>) {
    let mut drawn = 0;
    let outcome = pool.draw(SEED, &outbox.cancel, |columns| {
        drawn += 1;
        if drawn > known {
            outbox.send(SampleMessage::Solution(columns.iter().map(|&column| column as u8).collect()));
        }
        if drawn < MOST_DRAWN { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    if outcome.is_ok() && drawn < MOST_DRAWN {
        outbox.send(SampleMessage::Exhausted);
    }
}
