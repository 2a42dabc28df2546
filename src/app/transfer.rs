//! A save or an open on its thread, with its progress.

use std::time::{Duration, Instant};

use crate::cancel::Cancel;
use crate::jobs::{Job, Workers};
use crate::message::Message;

const REPORT_EVERY: Duration = Duration::from_millis(40);
/// The seconds that pass before the time left is estimated.
const SETTLING_SECONDS: f64 = 0.3;

enum TransferMessage<T> {
    Progress(f64),
    Done(T),
}

pub struct Transfer<T> {
    pub title: Message,
    pub fraction: f64,
    started: Instant,
    job: Job<TransferMessage<T>>,
}

impl<T: Send + 'static> Transfer<T> {
    pub fn start(
        title: Message,
        workers: &Workers,
        work: impl FnOnce(&Cancel, &mut dyn FnMut(f64)) -> T + Send + 'static,
    ) -> Self {
        let job = workers.spawn(|outbox| {
            let mut reported = Instant::now();
            let outcome = work(&outbox.cancel, &mut |fraction| {
                if reported.elapsed() >= REPORT_EVERY {
                    reported = Instant::now();
                    outbox.offer(TransferMessage::Progress(fraction.clamp(0.0, 1.0)));
                }
            });
            outbox.send(TransferMessage::Done(outcome));
        });
        Self { title, fraction: 0.0, started: Instant::now(), job }
    }

    pub(crate) fn seconds_left(&self) -> Option<f64> {
        let elapsed = self.started.elapsed().as_secs_f64();
        if self.fraction > 0.0 && elapsed > SETTLING_SECONDS {
            Some(elapsed * (1.0 - self.fraction) / self.fraction)
        } else {
            None
        }
    }

    /// Updates the progress of the transfer in `slot`. Once that is over, empties the slot and returns the result.
    pub(crate) fn outcome(slot: &mut Option<Self>) -> Option<T> {
        let transfer = slot.as_mut()?;
        let mut outcome = None;
        for message in transfer.job.take() {
            match message {
                TransferMessage::Progress(fraction) => transfer.fraction = fraction,
                TransferMessage::Done(done) => outcome = Some(done),
            }
        }
        if outcome.is_some() || transfer.job.is_over() {
            *slot = None;
        }
        outcome
    }

    /// Asks the work to stop. Its result still arrives, once it has tidied up.
    pub fn cancel(&self) {
        self.job.cancel();
    }

    /// Cancels, and waits until the work has removed its temporary file.
    pub fn close(self) {
        self.job.close();
    }
}
