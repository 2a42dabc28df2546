//! Work on a thread of its own, with its own channel and cancel flag.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::thread::JoinHandle;

use crate::cancel::Cancel;

/// Tells the owner of a task that there is something to take.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

const CAPACITY: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("some background work failed: {0}")]
pub struct Crashed(String);

/// Dropping it cancels the work without waiting, so nothing of it is ever heard again.
pub struct Task<T> {
    messages: Option<Receiver<Result<T, Crashed>>>,
    cancel: Cancel,
    thread: Option<JoinHandle<()>>,
}

/// The worker's end.
pub struct Outbox<T> {
    messages: SyncSender<Result<T, Crashed>>,
    wake: Waker,
    pub cancel: Cancel,
}

impl<T> Outbox<T> {
    /// Waits for room, so it is never lost while the task has an owner.
    pub fn send(&self, message: T) {
        self.messages.send(Ok(message)).ok();
        (self.wake)();
    }

    /// For progress, which a later message makes up for: dropped if the owner is behind.
    pub fn offer(&self, message: T) {
        self.messages.try_send(Ok(message)).ok();
        (self.wake)();
    }
}

impl<T: Send + 'static> Task<T> {
    pub fn spawn(wake: &Waker, work: impl FnOnce(&Outbox<T>) + Send + 'static) -> Self {
        let ((sender, messages), cancel) = (mpsc::sync_channel(CAPACITY), Cancel::default());
        let outbox = Outbox { messages: sender.clone(), wake: wake.clone(), cancel: cancel.clone() };
        let thread = std::thread::Builder::new().name("queens-task".into()).spawn(move || {
            if let Err(panic) = catch_unwind(AssertUnwindSafe(|| work(&outbox))) {
                let text =
                    panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
                outbox.messages.send(Err(Crashed(text.unwrap_or("unknown cause").into()))).ok();
            }
            // Woken after the channel closes, the owner sees that the work is over.
            let wake = outbox.wake.clone();
            drop(outbox);
            wake();
        });
        let thread = thread.inspect_err(|error| _ = sender.send(Err(Crashed(error.to_string())))).ok();
        Self { messages: Some(messages), cancel, thread }
    }

    /// For work with one result, or none if it was cancelled.
    pub fn compute(wake: &Waker, work: impl FnOnce(&Cancel) -> Option<T> + Send + 'static) -> Self {
        Self::spawn(wake, |outbox| work(&outbox.cancel).into_iter().for_each(|result| outbox.send(result)))
    }
}

impl<T> Task<T> {
    /// What has arrived, without waiting.
    pub fn take(&mut self) -> Result<Vec<T>, Crashed> {
        let mut arrived = Vec::new();
        while let Some(messages) = self.messages.as_ref().filter(|_| arrived.len() <= CAPACITY) {
            match messages.try_recv() {
                Ok(message) => arrived.push(message?),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.messages = None,
            }
        }
        Ok(arrived)
    }

    /// Takes from a task that may not exist, and empties the slot once the task is over.
    pub fn take_from(slot: &mut Option<Self>) -> Result<Vec<T>, Crashed> {
        let arrived = slot.as_mut().map_or(Ok(Vec::new()), Self::take);
        slot.take_if(|task| task.messages.is_none() || arrived.is_err());
        arrived
    }

    /// Asks the work to stop, and goes on listening.
    pub fn cancel(&self) {
        self.cancel.raise();
    }

    /// Cancels, and waits until the work has tidied up.
    pub fn stop(mut self) {
        let thread = self.thread.take();
        drop(self);
        thread.map(JoinHandle::join);
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.raise();
    }
}
