//! A save or an open on its thread, with its progress.

use std::time::{Duration, Instant};

use super::{Job, Workers};
use crate::cancel::Cancel;

const REPORT_EVERY: Duration = Duration::from_millis(40);

enum Message<T> {
    Progress(f64),
    Done(T),
}

pub struct Transfer<T> {
    pub title: String,
    pub fraction: f64,
    started: Instant,
    task: Job<Message<T>>,
}

impl<T: Send + 'static> Transfer<T> {
    pub fn start(
        title: String,
        workers: &Workers,
        work: impl FnOnce(&Cancel, &mut dyn FnMut(f64)) -> T + Send + 'static,
    ) -> Self {
        let task = workers.spawn(|outbox| {
            let mut reported = Instant::now();
            let outcome = work(&outbox.cancel, &mut |fraction| {
                if reported.elapsed() >= REPORT_EVERY {
                    reported = Instant::now();
                    outbox.offer(Message::Progress(fraction.clamp(0.0, 1.0)));
                }
            });
            outbox.send(Message::Done(outcome));
        });
        Self { title, fraction: 0.0, started: Instant::now(), task }
    }

    pub(crate) fn seconds_left(&self) -> Option<f64> {
        let elapsed = self.started.elapsed().as_secs_f64();
        (self.fraction > 0.0 && elapsed > 0.3).then(|| elapsed * (1.0 - self.fraction) / self.fraction)
    }

    /// Takes its progress. Once it is over, empties its place and returns how it ended.
    pub(crate) fn outcome(place: &mut Option<Self>) -> Option<T> {
        let (transfer, mut outcome) = (place.as_mut()?, None);
        for message in transfer.task.take() {
            match message {
                Message::Progress(fraction) => transfer.fraction = fraction,
                Message::Done(done) => outcome = Some(done),
            }
        }
        place.take_if(|transfer| outcome.is_some() || transfer.task.is_over());
        outcome
    }

    /// It goes on being listened to, until it has tidied up.
    pub fn cancel(&self) {
        self.task.cancel();
    }

    /// Waits until it has removed its temporary file.
    pub fn close(self) {
        self.task.close();
    }
}
